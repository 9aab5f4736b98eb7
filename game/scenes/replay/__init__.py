"""Replays: the list of them, the viewer with its review, and deal codes."""
