"""The moves of a matching game, other than playing cards in turn."""

from functools import cache

from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Gist

CALL = Move("call")
"""Equal to any table's own, which `calling` gives with its words."""
CATCH = Move("catch", gist=Gist("matching.catch"))
CHALLENGE = Move("challenge", gist=Gist("matching.challenge"))


def calling(words: str) -> Move:
    return Move(CALL.verb, gist=Gist("matching.call", (words,)))


@cache
def accepting(penalty: int) -> Move:
    return Move("accept", gist=Gist("matching.accept", number=penalty))


def naming(suit: str) -> Move:
    return Move("colour", choice=suit, gist=Gist("matching.colour"))


def jumping_in(card: Card) -> Move:
    return Move("play", (card,), gist=Gist("matching.jump"))
