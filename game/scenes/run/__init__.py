"""The Arcade Run in the window: name entry, the map, the choice of game, and the final results."""
