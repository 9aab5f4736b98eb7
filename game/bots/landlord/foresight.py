"""Puts a seat's view, and guesses at the other hands, to the trained networks."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

import numpy as np

from game.bots.landlord import features
from game.bots.landlord.deals import PLAYS, Deals
from game.bots.landlord.networks import Networks
from game.bots.landlord.packed import Numbers, Words, at_least, pack
from game.bots.network import load, weights_file
from game.logic.games.landlord import Landlord, LandlordState, LandlordView, TookKitty
from game.logic.games.landlord.combinations import RUN_RANKS
from game.logic.games.landlord.state import SEATS
from game.logic.kernel.cards import Card
from game.logic.kernel.events import Passed, Played
from game.logic.kernel.moves import Move

_CHEAP = 3 * pack(RUN_RANKS)
"""The ranks that nobody would hold back for later, in both bits of `Deals.denied`."""


@cache
def _trained() -> Networks:
    return Networks(*load(weights_file("landlord"), np.float32))


class Foresight:
    def __init__(self, rules: Landlord, view: LandlordView) -> None:
        self._ladder, self._view = rules.ladder, view

    def gains(self, guess: LandlordState) -> list[float]:
        """What the player network makes of each legal move. It reads only the sum of the other hands."""
        deals, plays = self._deals([guess]), self._plays(self._view.legal_moves)
        row = np.zeros_like(plays)
        gains = _trained().gains(features.position(deals), row, features.plays(deals, row, plays))
        return [float(gain) for gain in gains]

    def chances(
        self, guesses: Sequence[LandlordState], moves: Sequence[Move], plies: int
    ) -> list[list[float]]:
        """In each guess, the seat's chance after each move and so many more by the player network."""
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
                plays = _trained().choose(deals)
            else:
                judged = _trained().chances(features.table(deals))
                chances[deals.number] = judged if (deals.turn == 0) == landlord_moves else 1 - judged
        return [[float(chance) for chance in row] for row in chances.reshape(len(guesses), -1)]

    def as_landlord(self, guesses: Sequence[LandlordState], seat: int) -> list[float]:
        """During the auction, the seat's chance in each guess were it to take the kitty."""
        hands, kitty = self._hands(guesses, seat), np.array([self._pack(guess.stock) for guess in guesses])
        hands[:, 0] += kitty
        return [float(chance) for chance in _trained().chances(features.table(Deals.dealt(hands, kitty)))]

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
