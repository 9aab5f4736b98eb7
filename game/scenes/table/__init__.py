"""The table that every card game is played on. It never asks which game that is: a presenter tells it."""
