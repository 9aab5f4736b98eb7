"""Runs a series for its seats: people, bots, the clock and autosave."""
