"""What a typed play may leave unsaid: the suits of its cards, and what its wilds stand for."""

from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from game.logic.errors import IllegalMove
from game.logic.games.climbing.plays import Shape
from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move
from game.logic.wording import refused

_SHAPE_WORDS = frozenset(word for shape in Shape for word in shape.split("_"))
_MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class ByRank(Move):
    """A move that names ranks, of which the hand holds cards that differ. It has the first that fit."""

    text: str = ""


def is_reading(word: str, ranks: Container[str]) -> bool:
    """A mod may have a card of such a name, and then the word is that."""
    return word.partition("-")[0] in _SHAPE_WORDS and word not in ranks


def names_reading(typed: str, choice: str) -> bool:
    """Its shape, with or without ranks: `run` and `run-6` both name run-4-6."""
    parts = typed.casefold().split("-")
    return not typed or (parts[0] in _SHAPE_WORDS and {*parts} <= {*choice.casefold().split("-")})


def meant(move: Move, legal: Iterable[Move], parse: Callable[[str, Sequence[Card]], Move]) -> Move:
    """With the cards of the only legal move that it can stand for. Raises IllegalMove if there are more."""
    if not isinstance(move, ByRank):
        return move
    ways = []
    for cards in dict.fromkeys(way.cards for way in legal if len(way.cards) == len(move.cards)):
        with suppress(IllegalMove):
            if sorted(parse(move.text, cards).cards) == sorted(cards):
                ways.append(cards)
    if len(ways) > 1:
        raise refused("climbing.which_suits", ways=[str(Move(move.verb, way)) for way in ways[:_MOST_NAMED]])
    return Move(move.verb, ways[0] if ways else move.cards, move.choice, move.target)
