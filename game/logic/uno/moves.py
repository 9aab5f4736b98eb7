"""UNO's moves, with the labels that its buttons carry."""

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


def jumping_in(face: Face) -> Move:
    return Move("play", (face.card,), label="Jump in")
