"""The ways that people write a card, a suit and a verb. Each is in lower case, with no space or hyphen."""

from collections.abc import Iterator
from itertools import product

from game.logic.kernel.cards import COLOURS, JOKERS, Face

_SYMBOLS = {"spades": "♠♤", "hearts": "♥♡", "diamonds": "♦♢", "clubs": "♣♧"}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_RANKS: dict[str, tuple[str, ...]] = {
    **{str(number): (word,) for number, word in enumerate(_NUMBERS)},
    "10": ("t", "0", "ten"),
    "BJ": ("小王", "joker"),
    "RJ": ("大王", "joker"),
    "draw2": ("+2", "d2", "plus2"),
    "wild": ("w",),
    "wild-draw4": ("+4", "w4", "w+4", "wd4", "d4", "wild4", "wild+4", "draw4", "drawfour", "plus4"),
}
_BESIDE_A_COLOUR = {"skip": ("s",), "reverse": ("r", "rev")}
_JOKER_LETTERS = dict(zip(JOKERS, "xd", strict=True))
"""As Dou Dizhu players write them, from xiao wang and da wang."""

VERBS = {"color": "colour", "uno": "call", "过": "pass", "不要": "pass", "不出": "pass"}
VERBS |= {"不叫": "pass", "不抢": "pass", "叫地主": "call", "抢地主": "rob"}
ROCKET = ("rocket", "王炸", "火箭", "双王", "大小王")
"""Both jokers."""
FILLERS = ("and", "with", "to", "swap")
"""Words that add nothing to a move."""


def squeezed(words: str) -> str:
    return "".join(words.casefold().replace("-", " ").replace("_", " ").split())


def of_suit(suit: str) -> tuple[str, ...]:
    return suit, suit.removesuffix("s"), suit[0], *_SYMBOLS.get(suit, "")


def of_rank(face: Face) -> tuple[str, ...]:
    return squeezed(face.rank), squeezed(face.name), *_RANKS.get(face.rank, ())


def of_rank_alone(face: Face) -> tuple[str, ...]:
    """Where suits do not matter, so that a D need not be diamonds."""
    return *of_rank(face), *_JOKER_LETTERS.get(face.rank, "")


def of_card(face: Face) -> Iterator[str]:
    if not face.suit:
        yield from of_rank(face)
        return
    initials = _BESIDE_A_COLOUR.get(face.rank, ()) if face.suit in COLOURS else ()
    for rank, suit in product((*of_rank(face), *initials), of_suit(face.suit)):
        if not (suit == "s" and rank.isalpha() and len(rank) > 2):  # "kings" is no spade
            yield rank + suit
        yield from (suit + rank, f"{rank}of{suit}")
