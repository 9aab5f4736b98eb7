"""The two networks that `scripts/train_landlord.py` trains by self-play, and looking ahead with them.

The policy network sees what one seat knows, and scores each play by how much it changes the side's chance.
The value network sees every hand and gives that chance, so at a real table it is only ever shown guesses.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.bots.landlord import features
from game.bots.landlord.deals import PLAYS, SEATS, Deals
from game.bots.landlord.packed import Numbers, Words, at_least, pack
from game.bots.network import Floats, Layers, logistic, onward, scores, trained
from game.logic.games.landlord import Landlord, LandlordState, LandlordView, TookKitty
from game.logic.games.landlord.combinations import RUN_RANKS
from game.logic.kernel.cards import Card
from game.logic.kernel.events import Passed, Played
from game.logic.kernel.moves import Move

GAIN_SCALE = 8
"""The policy's output is a gain in chance times this, to keep it near 1."""
_CHEAP = 3 * pack(RUN_RANKS)
"""The ranks that nobody would hold back for later, in both bits of `Deals.denied`."""


def inputs(words: Words) -> Floats:
    octets = words.astype("<i8").view(np.uint8)
    return np.unpackbits(octets, axis=1, bitorder="little").astype(np.float32)


def best_of_each(row: Numbers, merits: Floats) -> Numbers:
    """Where each row's highest merit is. The rows must count up from 0."""
    highest = np.maximum.reduceat(merits, np.flatnonzero(np.diff(row, prepend=-1)))
    best, found = np.empty(len(highest), np.int64), np.flatnonzero(merits == highest[row])
    best[row[found]] = found
    return best


class Networks(NamedTuple):
    policy: Layers
    value: Layers

    def gains(self, positions: Words, row: Numbers, plays: Words) -> Floats:
        """A position's share of the first layer is worked out once, for all its plays."""
        of_position, of_play = np.split(self.policy[0], [64 * features.POSITION_WORDS])
        first = (inputs(positions) @ of_position)[row] + inputs(plays) @ of_play
        return onward(self.policy, first)[-1] / GAIN_SCALE

    def chances(self, tables: Words) -> Floats:
        """For the side of the seat to move."""
        return logistic(scores(self.value, inputs(tables)))

    def choose(self, deals: Deals) -> Numbers:
        """The policy's best play in each deal."""
        row, play = deals.legal_plays()
        gains = self.gains(features.position(deals), row, features.plays(deals, row, play))
        return play[best_of_each(row, gains)]


class Lookahead:
    """Puts a seat's view, and guesses at the other hands, to the trained networks."""

    def __init__(self, rules: Landlord, view: LandlordView) -> None:
        self._ladder, self._view = rules.ladder, view
        self._networks = Networks(*trained(rules.game.engine, np.float32))

    def gains(self, guess: LandlordState) -> list[float]:
        """What the policy network makes of each legal move. It reads only the sum of the other hands."""
        deals, plays = self._deals([guess]), self._plays(self._view.legal_moves)
        row = np.zeros_like(plays)
        gains = self._networks.gains(features.position(deals), row, features.plays(deals, row, plays))
        return [float(gain) for gain in gains]

    def chances(
        self, guesses: Sequence[LandlordState], moves: Sequence[Move], plies: int
    ) -> list[list[float]]:
        """In each guess, the seat's chance after each move and so many more by the policy network."""
        deals = self._deals(guesses).rows(np.repeat(np.arange(len(guesses)), len(moves)))
        deals.number = np.arange(len(deals))
        plays, landlord_moves = np.tile(self._plays(moves), len(guesses)), deals.turn == 0
        chances = np.zeros(len(deals))
        for ply in range(plies, -1, -1):
            ours = (deals.turn == 0) == landlord_moves
            out = deals.play(plays)
            chances[deals.number[out]] = ours
            if not len(deals := deals.rows(~out)):
                break
            if ply:
                plays = self._networks.choose(deals)
            else:
                values = self._networks.chances(features.table(deals))
                chances[deals.number] = values if (deals.turn == 0) == landlord_moves else 1 - values
        return [[float(chance) for chance in row] for row in chances.reshape(len(guesses), -1)]

    def as_landlord(self, guesses: Sequence[LandlordState], seat: int) -> list[float]:
        """Before the first lead, the seat's chance in each guess were it to have the kitty."""
        hands = self._hands(guesses, seat)
        hands[:, 0] += np.array([self._pack(guess.stock) for guess in guesses])
        kitty = np.array([self._pack(guess.stock or guess.kitty) for guess in guesses])
        return [float(chance) for chance in self._networks.chances(features.table(Deals.dealt(hands, kitty)))]

    def missed_answers(self, guess: LandlordState) -> int:
        """How many lone cards and bare pairs the guess gives to seats that passed up a use for them."""
        assert self._view.landlord is not None
        hands = self._hands([guess], self._view.landlord)[0]
        ones, twos, threes = (at_least(hands, count) for count in (1, 2, 3))
        spare = ones & ~twos | (twos & ~threes) << 1
        return int(np.bitwise_count(spare & self._so_far.denied[0] & _CHEAP).sum())

    def _deals(self, guesses: Sequence[LandlordState]) -> Deals:
        assert self._view.landlord is not None
        deals = self._so_far.rows(np.zeros(len(guesses), np.int64))
        deals.hands = self._hands(guesses, self._view.landlord)
        return deals

    @cached_property
    def _so_far(self) -> Deals:
        """The public part of the deal, which is all but the hands."""
        history = self._view.history
        began = next(at for at, event in enumerate(history) if isinstance(event, TookKitty))
        deals = Deals.dealt(np.zeros((1, SEATS), np.int64), np.array([self._pack(self._view.kitty)]))
        for event in history[began:]:
            if isinstance(event, Played | Passed):
                deals.play(np.array([PLAYS.index[self._pack(getattr(event, "cards", ()))]]))
        return deals

    def _hands(self, guesses: Sequence[LandlordState], landlord: int) -> Words:
        hands = np.array([[self._pack(hand) for hand in guess.hands] for guess in guesses])
        return np.roll(hands, -landlord, axis=1)

    def _plays(self, moves: Sequence[Move]) -> Numbers:
        return np.array([PLAYS.index[self._pack(move.cards)] for move in moves])

    def _pack(self, cards: Iterable[Card]) -> int:
        # A fixed deal may hold more than four of a rank.
        return sum(min(count, 4) << 4 * rank for rank, count in enumerate(self._ladder.counts(cards)))
