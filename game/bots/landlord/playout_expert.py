"""The `expert` for two packs or wild cards: it plays `normal`'s best few moves out in guessed deals."""

from collections.abc import Sequence
from functools import cached_property

from game.bots.landlord.heuristics import Normal
from game.bots.landlord.playouts import Playout, wins_as_landlord
from game.bots.landlord.quick_split import quick_split
from game.bots.landlord.staking import StakingExpert
from game.logic.games.landlord import LandlordState
from game.logic.games.landlord.combinations import Combination, Counts
from game.logic.games.landlord.state import left_of
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import Move


class PlayoutExpert(StakingExpert):
    """Work is counted in moves played out."""

    WORK = 50_000
    STUDY = 0.5
    EVIDENCE = 1.0
    RIVALS_TRIED = 1
    """A playout is won or lost, so the best of several would nearly always be won."""
    SURENESS, LANDLORD_SHIFT, PEASANT_SHIFT, EARLY_SHIFT = 0.6, 0, 0, -0.5
    MOST_GUESSES = 240
    GUESS_WORK = 120
    """What dealing and splitting a guess costs, in moves."""

    def guess(self, dice: Dice) -> LandlordState:
        self.work += self.GUESS_WORK
        return super().guess(dice) if self.is_staking else self.rules.guess(self.view, dice)

    def play_merits(self) -> dict[Move, float]:
        return {move: self._normal.merit(move) for move in self.view.legal_moves}

    def as_landlord(self, guesses: Sequence[LandlordState], seat: int) -> list[float]:
        return [wins_as_landlord(self.rules, guess, seat) for guess in guesses]

    def chances_after(self, guesses: Sequence[LandlordState], moves: Sequence[Move]) -> list[list[float]]:
        dealt = ([self._split(self.rules.ladder.counts(hand)) for hand in guess.hands] for guess in guesses)
        return [[self._wins_after(move, splits) for move in moves] for splits in dealt]

    def _wins_after(self, move: Move, splits: list[list[Combination]]) -> bool:
        view, own = self.view, self._split(self._normal.left_by(move))
        assert view.landlord is not None
        top, holder = self._normal.read(move), self.seat
        if view.to_beat and not top:
            top, holder = view.to_beat.combination, view.to_beat.seat
        splits = [own if seat == self.seat else split for seat, split in enumerate(splits)]
        playout = Playout(splits, view.landlord, self.rules.ladder.packs)
        landlord_wins = playout.landlord_wins(left_of(self.seat, self.rules.seats), top, holder)
        self.work += playout.moves
        return landlord_wins == (self.seat == view.landlord)

    def _split(self, hand: Counts) -> list[Combination]:
        return quick_split(hand, self.rules.ladder.packs, self.view.wild)

    @cached_property
    def _normal(self) -> Normal:
        return Normal(self.rules, self.view, self.random)
