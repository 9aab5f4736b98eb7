"""Choosing a game, wherever that is done. The menu starts with it, so it must not import `game.logic`."""
