"""Landlord's `expert`: trained networks propose and evaluate, and the last cards are solved exactly."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from game.bots.landlord.endgame import Endgame, TooDeep
from game.bots.landlord.playout_expert import PlayoutExpert
from game.bots.landlord.staking import StakingExpert
from game.logic.games.landlord import Landlord, LandlordState
from game.logic.games.landlord.combinations import Combination
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import Move

if TYPE_CHECKING:
    from game.bots.landlord.networks import Lookahead


class Expert(StakingExpert):
    """Work is counted in moves tried, once for each guess."""

    fallback = PlayoutExpert
    WORK = 96
    STUDY = 2.0
    ROUND = AT_ONCE = 24
    EVIDENCE = 0.3
    WOBBLE = 0.1
    SURENESS, LANDLORD_SHIFT, PEASANT_SHIFT, EARLY_SHIFT = 0.55, 0.2, -0.55, -1.6
    """Fitted to deals between `normal` bots."""

    CLOSE = 0.04
    """How near the network's favourite a move must come, in chance, to be searched."""
    PLIES = 3
    """Moves played on before the table is evaluated."""
    TRUST = 0.4
    """The network's own opinion of a move, as a share of the verdict."""
    LAST_CARDS = 16
    """With so few left in all, guesses are solved exactly too."""
    MOST_POSITIONS = 12_000
    EXACTNESS = 0.35
    """The solution's share of the verdict. Real rivals cannot see every hand, so it is not the whole."""

    @classmethod
    def fits(cls, rules: Landlord) -> bool:
        """The networks know one pack with no wild cards, and their packed hands have no room for more."""
        return rules.ladder.packs == 1 and not rules.options.wild_rank

    def shortlist(self) -> list[Move]:
        best, *others = super().shortlist()
        reach = 3 * self.CLOSE if self._near_the_end else self.CLOSE
        return [best, *(move for move in others if self.merits[best] - self.merits[move] < reach)]

    def guess(self, dice: Dice) -> LandlordState:
        """Once cards are in play, the likeliest of a few deals, in which a passer lacked a cheap answer."""
        if self.is_staking:
            return super().guess(dice)
        return min((self.rules.guess(self.view, dice) for _ in range(3)), key=self._networks.missed_answers)

    def as_landlord(self, guesses: Sequence[LandlordState], seat: int) -> list[float]:
        return self._networks.as_landlord(guesses, seat)

    def play_merits(self) -> dict[Move, float]:
        gains = self._networks.gains(self.rules.guess(self.view, Dice(0)))
        return {
            move: gain + (len(move.cards) == len(self.view.hand))
            for move, gain in zip(self.view.legal_moves, gains, strict=True)
        }

    def look_ahead_in(self, guesses: Sequence[LandlordState], moves: Sequence[Move]) -> list[list[float]]:
        self.work += len(guesses) * len(moves)
        return super().look_ahead_in(guesses, moves)

    def chances_after(self, guesses: Sequence[LandlordState], moves: Sequence[Move]) -> list[list[float]]:
        verdicts = []
        for guess, values in zip(guesses, self._networks.chances(guesses, moves, self.PLIES), strict=True):
            # The network knows only how moves differ, so its opinion hangs from the first one's chance.
            opinions = [values[0] + self.merits[move] - self.merits[moves[0]] for move in moves]
            chances = _blend(values, [min(1, max(0, each)) for each in opinions], self.TRUST)
            verdicts.append(_blend(chances, self._solve(guess, moves) or chances, self.EXACTNESS))
        return verdicts

    # The last cards.

    @property
    def _near_the_end(self) -> bool:
        return sum(self.view.hand_sizes) <= self.LAST_CARDS

    def _solve(self, guess: LandlordState, moves: Sequence[Move]) -> list[float] | None:
        """Whether each move wins against best play; None if that is too much work to tell."""
        if not self._near_the_end:
            return None
        try:
            return [self._wins_after(guess.copy(), move) for move in moves]
        except TooDeep:
            return None

    def _wins_after(self, state: LandlordState, move: Move) -> bool:
        self.rules.apply(state, self.seat, move)
        if state.turn is None:
            return True
        hands = tuple(tuple(sorted(self.rules.ladder.ranks(hand))) for hand in state.hands)
        top = state.to_beat
        body, holder = (Combination(*top.combination[:3]), top.seat) if top else (None, state.turn)
        return self._endgame.landlord_wins(hands, state.turn, body, holder) == (self.seat == state.landlord)

    @cached_property
    def _endgame(self) -> Endgame:
        assert self.view.landlord is not None
        return Endgame(self.view.landlord, self.view.options.distinct_kickers, self.MOST_POSITIONS)

    @cached_property
    def _networks(self) -> "Lookahead":
        from game.bots.landlord.networks import Lookahead  # numpy is slow to load, and only thinking needs it

        return Lookahead(self.rules, self.view)


def _blend(chances: Sequence[float], others: Sequence[float], share: float) -> list[float]:
    return [chance + share * (other - chance) for chance, other in zip(chances, others, strict=True)]
