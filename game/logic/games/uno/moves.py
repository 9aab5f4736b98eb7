"""UNO's moves, with the labels that its buttons carry."""

from functools import cache

from game.logic.english import sentence_case
from game.logic.kernel.cards import Face
from game.logic.kernel.moves import Move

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
