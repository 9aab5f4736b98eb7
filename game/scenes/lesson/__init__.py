"""Lessons in the window: a coach at the real table, and the offer that leads there."""
