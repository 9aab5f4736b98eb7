"""What is Crazy Eights' own in following a deal."""

from collections.abc import Sequence

from game.bots.shedding.matching import MatchingEye
from game.logic.games.crazy_eights import CrazyEights, CrazyEightsState
from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move

NEARLY_DRY = 2
"""With no more stock than this, drawing is a way to end the deal."""


class CrazyEightsEye(MatchingEye[CrazyEights, CrazyEightsState]):
    def to_match(self, state: CrazyEightsState) -> tuple[str, str]:
        return state.suit, state.rank

    def to_match_after(self, card: Card, named: str, rank_before: str) -> tuple[str, str]:
        return self.rules.to_match_after(card, named, rank_before)

    def places(self, state: CrazyEightsState) -> Sequence[int]:
        return state.outcome.places if state.outcome else (0,) * self.rules.seats

    def candidates(self, state: CrazyEightsState, seat: int) -> Sequence[Move]:
        moves = self.rules.legal_moves(state, seat)
        plays = moves[:-1]
        return (
            moves
            if self._draws_left(state) <= NEARLY_DRY or self.may_hold_back(state, seat, plays)
            else plays
        )

    def own_numbers(self, state: CrazyEightsState, seat: int) -> list[float]:
        options, left = self.rules.options, self._draws_left(state)
        return [
            options.draw_until_playable,
            options.action_cards,
            min(left, 40) / 20,
            2 / (1 + left),
            left <= 1,
        ]

    def _draws_left(self, state: CrazyEightsState) -> int:
        return len(state.stock) + self.rules.spent_cards(state)
