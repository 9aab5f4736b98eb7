"""The table in the window. It lays out the table model, and never asks which game that is of."""
