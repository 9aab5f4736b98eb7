"""UNO's moves, with the labels that its buttons carry."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from game.logic.cards import Face
from game.logic.moves import Move
from game.logic.wording import sentence_case

CALL = Move("call", label="UNO!")
CATCH = Move("catch", label="Catch!")
CHALLENGE = Move("challenge", label="Challenge")


@cache
def accepting(penalty: int) -> Move:
    return Move("accept", label=f"Draw {penalty}")


def naming(colour: str) -> Move:
    return Move("colour", choice=colour, label=sentence_case(colour))


def playing(face: Face, colours: Iterable[str]) -> tuple[Move, ...]:
    """The card itself, or for a wild, the card with each colour that it may name."""
    plain = Move("play", (face.card,), label=sentence_case(face.title))
    if not face.wild:
        return (plain,)
    return tuple(replace(plain, choice=colour, label=f"{plain.label}, naming {colour}") for colour in colours)


def jumping_in(face: Face) -> Move:
    return Move("play", (face.card,), label="Jump in")
