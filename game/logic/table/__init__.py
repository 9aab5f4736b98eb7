"""The table model: what the window, the terminal and a phone all show, and how picks become a move."""
