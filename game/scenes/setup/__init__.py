"""Laying a table: who plays, by which rules, and for what."""
