"""The trick table in the window."""
