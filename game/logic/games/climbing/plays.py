"""What some cards are when they go down together: a set, a run, a five-card hand, or nothing."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from game.logic.games.climbing.ladder import Height, Ladder
from game.logic.games.climbing.options import ClimbingOptions
from game.logic.kernel.cards import JOKERS, Card, Cards, Face
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Gist

BOMB, HAND, FEWEST_PAIRS = 4, 5, 3
"""The cards in the least bomb and in a five-card hand, and the pairs in the shortest run of them."""
SETS = ("single", "pair", "trio", "four")
REMEMBERED = 8192
"""Answers kept of each question about plays, which a search asks over and over."""


class Shape(StrEnum):
    """In the order that cards are read when their player does not say which they are."""

    SET = "set"
    STRAIGHT_FLUSH = "straight_flush"
    QUADS = "quads"
    FULL_HOUSE = "full_house"
    FLUSH = "flush"
    STRAIGHT = "straight"
    PAIR_RUN = "pair_run"
    RUN = "run"


HANDS = (Shape.STRAIGHT, Shape.FLUSH, Shape.FULL_HOUSE, Shape.QUADS, Shape.STRAIGHT_FLUSH)
"""The five-card hands, from low to high."""


@dataclass(frozen=True, slots=True, eq=False)
class Play:
    """One reading of some cards."""

    move: Move
    cards: Cards
    shape: Shape
    size: int
    height: Height
    """Among plays of its shape and size."""
    lead: Face
    """A card of the rank that decides its height."""
    suits: tuple[str, ...]
    """Of those of its cards that are not wild and have one, sorted."""
    bomb: int
    """Its size if it is a bomb, and otherwise 0."""
    word: str
    """As it may be typed after the cards: set-5, run-4-6, full-house-K."""

    @property
    def gist(self) -> Gist:
        assert self.move.gist
        return self.move.gist

    @property
    def is_trump(self) -> bool:
        return self.height[0]


@dataclass(frozen=True, slots=True)
class _Reading:
    shape: Shape
    lead: Face
    suit: str = ""
    """The one that settles a tie."""
    foot: Face | None = None
    """A card of a run's lowest rank."""


class Shapes:
    """The plays that one seat's rules allow."""

    def __init__(self, faces: Mapping[Card, Face], ladder: Ladder, options: ClimbingOptions) -> None:
        self.faces, self.ladder, self.options = faces, ladder, options
        rank = options.wild_rank.upper()
        self.wilds = frozenset(card for card, face in faces.items() if face.wild or face.rank.upper() == rank)
        self.readings = lru_cache(REMEMBERED)(self._readings)

    def read(self, cards: Cards, choice: str, upside_down: bool) -> Play:
        """For cards that are known to be a play."""
        readings = self.readings(cards, upside_down)
        return next(play for play in readings if play.move.choice == choice) if choice else readings[0]

    def _readings(self, cards: Cards, upside_down: bool) -> tuple[Play, ...]:
        """The strongest first. Only wilds give more than one, and then each has its `choice`."""
        plain = [self.faces[card] for card in cards if card not in self.wilds]
        plays = [self._play(cards, plain, each, upside_down) for each in self._shapes(cards, plain)]
        if len(plays) < 2:
            return tuple(plays)
        plays.sort(key=lambda play: (-[*Shape].index(play.shape), play.height), reverse=True)
        return tuple(replace(play, move=replace(play.move, choice=play.word)) for play in plays)

    def laid_out(self, play: Play) -> Cards:
        """As it is best read on the table: a set before its fillers, and wilds in the gaps of a run."""
        wilds = [card for card in play.cards if card in self.wilds]
        plain = [card for card in play.cards if card not in self.wilds]
        if play.shape in (Shape.QUADS, Shape.FULL_HOUSE):
            body = [card for card in plain if self.faces[card].strength == play.lead.strength]
            return (*body, *wilds, *(card for card in plain if card not in body))
        if play.shape in (Shape.SET, Shape.FLUSH):
            return (*plain, *wilds)
        width, top = 2 if play.shape is Shape.PAIR_RUN else 1, play.lead.strength
        row: list[Card] = []
        for strength in self.ladder.spans(play.size // width, top, top)[0]:
            own = [card for card in plain if self.faces[card].strength == strength]
            row += own + [wilds.pop() for _ in range(width - len(own))]
        return tuple(row)

    def _shapes(self, cards: Cards, plain: list[Face]) -> Iterator[_Reading]:
        options, size = self.options, len(cards)
        if len({face.strength for face in plain}) <= 1 and 0 < size <= options.largest_set:
            # Wilds take the rank of the cards that they join. Alone, they have that of the lowest.
            faces = plain or [self.faces[card] for card in cards]
            yield _Reading(Shape.SET, faces[0], self._best_suit(faces, faces[0].strength))
        if not plain:
            return
        if size == HAND and options.five_card_hands:
            yield from self._hands(plain)
        elif options.runs and size >= options.shortest_run and (_suit(plain) or not options.suited_runs):
            yield from self._runs(Shape.RUN, plain, size, options.suited_runs)
        if options.pair_runs and size >= 2 * FEWEST_PAIRS and size % 2 == 0:
            yield from self._runs(Shape.PAIR_RUN, plain, size // 2, width=2)

    def _runs(
        self, shape: Shape, plain: list[Face], length: int, is_suited: bool = False, width: int = 1
    ) -> Iterator[_Reading]:
        ladder, counts = self.ladder, Counter(face.strength for face in plain)
        if max(counts.values()) <= width and all(face.card in ladder.runners for face in plain):
            for span in ladder.spans(length, min(counts), max(counts)):
                suit = _suit(plain) if is_suited and ladder.suits else self._best_suit(plain, span[-1])
                yield _Reading(shape, ladder.rungs[span[-1]], suit, ladder.rungs[span[0]])

    def _hands(self, plain: list[Face]) -> Iterator[_Reading]:
        suit, counts = _suit(plain), Counter(face.strength for face in plain)
        straights = [*self._runs(Shape.STRAIGHT_FLUSH if suit else Shape.STRAIGHT, plain, HAND, bool(suit))]
        yield from straights
        if suit and not straights:
            yield _Reading(Shape.FLUSH, max(plain, key=lambda face: face.strength), suit)
        for face in {face.strength: face for face in plain}.values() if len(counts) <= 2 else ():
            others = len(plain) - counts[face.strength]
            if others <= 1:
                yield _Reading(Shape.QUADS, face)
            if others <= 2 and counts[face.strength] <= 3:
                yield _Reading(Shape.FULL_HOUSE, face)

    def _best_suit(self, faces: Sequence[Face], strength: int) -> str:
        """Of the cards of that rank; "" if suits do not rank, or if a wild stands for it."""
        suits = (face.suit for face in faces if face.strength == strength)
        return max(suits, key=self.ladder.suit_height, default="") if self.ladder.suits else ""

    def _play(self, cards: Cards, plain: list[Face], reading: _Reading, upside_down: bool) -> Play:
        shape, lead, size = reading.shape, reading.lead, len(cards)
        rank, suit = self.ladder.rank_height(lead, upside_down), self.ladder.suit_height(reading.suit)
        height = (shape is Shape.SET and lead.trump, rank, suit)
        if shape is Shape.FLUSH and self.options.flush_by_suit:
            height = (False, suit, rank)
        bomb = size if shape is Shape.SET and size >= BOMB and self.options.bombs else 0
        suits = tuple(sorted(face.suit for face in plain if face.suit))
        move = Move("play", cards, gist=_gist(reading, size, bool(bomb)))
        word = "-".join([*shape.split("_"), *(face.rank for face in (reading.foot, lead) if face)])
        return Play(move, cards, shape, size, height, lead, suits, bomb, word)


def _suit(faces: Sequence[Face]) -> str:
    """The one that they all have, if they do."""
    return faces[0].suit if all(face.suit == faces[0].suit for face in faces) else ""


def _gist(reading: _Reading, size: int, is_bomb: bool) -> Gist:
    names = tuple(face.name for face in (reading.foot, reading.lead) if face)
    if reading.shape is not Shape.SET:
        return Gist(f"climbing.{reading.shape}", names, reading.suit)
    if size > 1 and reading.lead.rank in JOKERS:  # which may be one of each
        names = ("Joker",)
    if size > len(SETS):
        return Gist("climbing.set", names, number=size)
    if is_bomb:
        return Gist("climbing.bomb", names)
    return Gist(f"climbing.{SETS[size - 1]}", names, reading.suit if size < BOMB else "")
