"""The window and what is drawn in it. Nothing here knows of any game."""
