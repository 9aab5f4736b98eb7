"""The `expert` for two packs or wild cards: it plays `normal`'s best few moves out in guessed deals."""

import math
from collections.abc import Sequence
from functools import cached_property

from game.bots.landlord.heuristics import Normal
from game.bots.landlord.playouts import Playout
from game.bots.landlord.quick_split import quick_split
from game.bots.landlord.staking import StakingExpert
from game.logic.games.landlord import LandlordState
from game.logic.games.landlord.combinations import SUITED_RANKS, Combination, Rank
from game.logic.games.landlord.state import left_of
from game.logic.kernel.cards import Card
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import Move


class PlayoutExpert(StakingExpert):
    """Work is counted in moves played out."""

    WORK = 30_000
    STUDY = 0.5
    EVIDENCE = 1.0
    MOST_GUESSES = 160
    GUESS_WORK = 120
    """What dealing and splitting a guess costs, in moves."""

    def calibrated(self, chance: float) -> float:
        """Real players are less predictable than a playout's."""
        return 1 / (1 + math.pow(1 / chance - 1, 0.8)) if 0 < chance < 1 else chance

    def guess(self, dice: Dice) -> LandlordState:
        self.work += self.GUESS_WORK
        state = super().guess(dice) if self.is_staking else self.rules.guess(self.view, dice)
        if self.view.options.wild_rank and self.view.wild is None:
            state.wild = self.random.choice(SUITED_RANKS)
        return state

    def play_merits(self) -> dict[Move, float]:
        return {move: self._normal.merit(move) for move in self.view.legal_moves}

    def as_landlord(self, guesses: Sequence[LandlordState], seat: int) -> list[float]:
        chances = []
        for guess in guesses:
            hands = [hand + guess.stock if at == seat else hand for at, hand in enumerate(guess.hands)]
            splits = [self._split(hand, guess.wild) for hand in hands]
            chances.append(float(self._landlord_wins(splits, seat, seat, None, seat)))
        return chances

    def chances_after(self, guesses: Sequence[LandlordState], moves: Sequence[Move]) -> list[list[float]]:
        view, packs, following = self.view, self.rules.ladder.packs, left_of(self.seat, self.rules.seats)
        assert view.landlord is not None
        verdicts: list[list[float]] = []
        for guess in guesses:
            splits = [self._split(hand, view.wild) for hand in guess.hands]
            verdicts.append([])
            for move in moves:
                splits[self.seat] = quick_split(self._normal.left_by(move), packs, view.wild)
                top, holder = self._normal.read(move), self.seat
                if view.to_beat and not top:
                    top, holder = view.to_beat.combination, view.to_beat.seat
                won = self._landlord_wins(splits, view.landlord, following, top, holder)
                verdicts[-1].append(won == (self.seat == view.landlord))
        return verdicts

    def _landlord_wins(
        self, splits: list[list[Combination]], landlord: int, turn: int, top: Combination | None, holder: int
    ) -> bool:
        playout = Playout(splits, landlord, self.rules.ladder.packs)
        won = playout.landlord_wins(turn, top, holder)
        self.work += playout.moves
        return won

    def _split(self, hand: list[Card], wild: Rank | None) -> list[Combination]:
        return quick_split(self.rules.ladder.counts(hand), self.rules.ladder.packs, wild)

    @cached_property
    def _normal(self) -> Normal:
        return Normal(self.rules, self.view, self.random)
