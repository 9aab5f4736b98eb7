"""Sorcery as players see it, and as they are told of it."""

from game.logic.descriptions.sorcery import log
from game.logic.descriptions.sorcery.table import SorceryDescription, card_details, piece_id

__all__ = ["SorceryDescription", "card_details", "log", "piece_id"]
