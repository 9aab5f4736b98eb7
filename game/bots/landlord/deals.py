"""Many deals of Landlord played in step, as arrays, for training and for looking ahead.

Seats count from the landlord. A play is an index into `PLAYS`, where 0 is a pass.
"""

from dataclasses import dataclass, fields, replace
from itertools import groupby
from typing import Self

import numpy as np

from game.bots.landlord.packed import ONES, Flags, Numbers, Words, holds, pack, sizes
from game.logic.games.landlord.combinations import EXPLOSIVES, RANKS, SHAPES, Combination, Kind
from game.logic.games.landlord.holding import OWN_RANK, Holding
from game.logic.games.landlord.ladder import FULL_DECK
from game.logic.games.landlord.state import left_of

SEATS = 3
DECK = [rank for rank in RANKS for _ in range(FULL_DECK[rank])]


class Plays:
    """Every play there is, grouped by body. Bodies that can beat each other lie together, low to high."""

    def __init__(self) -> None:
        found = Holding(DECK, OWN_RANK, distinct_kickers=False).leads()
        groups = [(Combination(*body), list(plays)) for body, plays in groupby(found, lambda play: play[:3])]
        bodies = [body for body, _ in groups]
        self.cards: Words = np.array([0, *(pack(play[3]) for play in found)])
        self.size = sizes(self.cards)
        self.index = {cards: play for play, cards in enumerate(self.cards.tolist())}

        self.count: Numbers = np.array([1, *(len(plays) for _, plays in groups)])
        self.first: Numbers = np.cumsum(self.count) - self.count
        self.body: Numbers = np.repeat(np.arange(len(self.count)), self.count)
        self.body_cards: Words = np.array([0, *(SHAPES[b.kind].width * pack(b.body) for b in bodies)])
        self.kind: Numbers = np.array([0, *(1 + list(Kind).index(body.kind) for body in bodies)])
        tops = {(body.kind, body.length): at for at, body in enumerate(bodies, 1)}
        self.highest: Numbers = np.array([0, *(tops[body.kind, body.length] for body in bodies)])
        """The top body of the same kind and length."""
        self.denies: Words = np.array([0, *map(_denied_by_passing, bodies)])

        each = np.arange(len(self.count))
        explosive = np.array([False, *(body.kind in EXPLOSIVES for body in bodies)])
        higher = each > each[:, None]
        self.answers: Flags = higher & ((each <= self.highest[:, None]) | explosive)
        """By the body on the table, those that may follow. On a clear table that is all but a pass."""
        self.answers[0], self.answers[:, 0] = True, each > 0


def _denied_by_passing(body: Combination) -> int:
    """The ranks that would have beaten a single, or in their second bit a pair."""
    above = ONES - pack(range(body.rank + 1))
    return {Kind.SINGLE: above, Kind.PAIR: above << 1}.get(body.kind, 0)


PLAYS = Plays()


@dataclass
class Deals:
    turn: int
    """The same in every deal, since a pass is a move too."""
    number: Numbers
    """Which deal each row is, for finished ones are dropped."""
    hands: Words
    """A column for each seat, as in `played` and `denied`."""
    played: Words
    denied: Words
    """What a seat would have needed to beat the other side's singles and pairs that it passed on."""
    kitty: Words
    top: Numbers
    """The play to beat."""
    holder: Numbers
    """Who made it."""

    @classmethod
    def dealt(cls, hands: Words, kitty: Words) -> Self:
        """The landlord's hand holds the kitty already."""
        blank, none = np.zeros_like(hands), np.zeros_like(kitty)
        return cls(0, np.arange(len(hands)), hands, blank, blank.copy(), kitty, none, none.copy())

    def __len__(self) -> int:
        return len(self.number)

    def rows(self, which: Numbers | Flags) -> Self:
        return replace(self, **{field.name: getattr(self, field.name)[which] for field in fields(self)[1:]})

    def legal_plays(self) -> tuple[Numbers, Numbers]:
        """Rows and their plays, in pairs, row by row."""
        hand = self.hands[:, self.turn]
        row, body = np.nonzero(holds(hand[:, None], PLAYS.body_cards) & PLAYS.answers[PLAYS.body[self.top]])
        count = PLAYS.count[body]
        play = np.arange(count.sum()) + np.repeat(PLAYS.first[body] - np.cumsum(count) + count, count)
        row = np.repeat(row, count)
        held = holds(hand[row], PLAYS.cards[play])
        return row[held], play[held]

    def play(self, plays: Numbers) -> Flags:
        """Make one play in each deal, and say in which the seat went out."""
        seat, passed = self.turn, plays == 0
        self.hands[:, seat] -= PLAYS.cards[plays]
        self.played[:, seat] += PLAYS.cards[plays]
        on_a_rival = passed & ((self.holder == 0) | (seat == 0))
        self.denied[:, seat] |= np.where(on_a_rival, PLAYS.denies[PLAYS.body[self.top]], 0)
        self.turn = left_of(seat, SEATS)
        self.holder = np.where(passed, self.holder, seat)
        self.top = np.where(passed, np.where(self.holder == self.turn, 0, self.top), plays)
        out: Flags = self.hands[:, seat] == 0
        return out

    @property
    def seats(self) -> list[int]:
        """In the order of play, from the one to move."""
        return [(self.turn + ahead) % SEATS for ahead in range(SEATS)]
