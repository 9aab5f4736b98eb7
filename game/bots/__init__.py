"""Computer players. They are handed a View and see nothing else. These names are the public API."""

from game.bots.bot import Bot, make_bot

__all__ = ["Bot", "make_bot"]
