"""The slot machine."""
