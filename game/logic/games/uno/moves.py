"""UNO's moves, other than playing a card in turn."""

from functools import cache

from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Gist

CALL = Move("call", gist=Gist("uno.call"))
CATCH = Move("catch", gist=Gist("uno.catch"))
CHALLENGE = Move("challenge", gist=Gist("uno.challenge"))


@cache
def accepting(penalty: int) -> Move:
    return Move("accept", gist=Gist("uno.accept", number=penalty))


def naming(colour: str) -> Move:
    return Move("colour", choice=colour, gist=Gist("uno.colour"))


def jumping_in(card: Card) -> Move:
    return Move("play", (card,), gist=Gist("uno.jump"))
