"""Cards and decks, read from YAML."""

from game.logic.content.catalogue import Content
from game.logic.content.loading import load_content, shipped_content
from game.logic.content.problems import ContentError

__all__ = ["Content", "ContentError", "load_content", "shipped_content"]
