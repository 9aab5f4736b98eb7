"""Exact play of a deal's last cards, with every hand open and the peasants as one side."""

from functools import cache
from typing import TypeAlias

from game.logic.games.landlord.combinations import Combination, Rank
from game.logic.games.landlord.holding import OWN_RANK, Holding
from game.logic.games.landlord.state import left_of
from game.logic.kernel.state import with_entry

Ranks: TypeAlias = tuple[Rank, ...]
"""One entry for each card, from low to high."""
Hands: TypeAlias = tuple[Ranks, ...]


class TooDeep(Exception):
    """The search has looked at all the positions that it may."""


class Endgame:
    """Serves one decision, whose guesses share what has been solved."""

    def __init__(self, landlord: int, distinct_kickers: bool, most_positions: int) -> None:
        self._landlord, self._distinct, self._most = landlord, distinct_kickers, most_positions
        self._solved: dict[tuple[Hands, int, Combination | None, int], bool] = {}
        self._plays = cache(self._find_plays)

    def landlord_wins(self, hands: Hands, turn: int, top: Combination | None, holder: int) -> bool:
        """`holder` played `top`. Raises TooDeep."""
        if holder == turn:
            top = None
        position = hands, turn, top, holder
        if (known := self._solved.get(position)) is None:
            if len(self._solved) >= self._most:
                raise TooDeep
            mine = turn == self._landlord
            known = self._solved[position] = mine if self._mover_wins(*position) else not mine
        return known

    def _mover_wins(self, hands: Hands, turn: int, top: Combination | None, holder: int) -> bool:
        mine, following = turn == self._landlord, left_of(turn, len(hands))
        for left, play in self._plays(hands[turn], top):
            if not left or self.landlord_wins(with_entry(hands, turn, left), following, play, turn) == mine:
                return True
        return top is not None and self.landlord_wins(hands, following, top, holder) == mine

    def _find_plays(self, hand: Ranks, top: Combination | None) -> list[tuple[Ranks, Combination]]:
        """What each play leaves, and its body. The longest come first, since they settle a line soonest."""
        holding, plays = Holding(hand, OWN_RANK, self._distinct), []
        for kind, rank, length, cards in holding.answers(top) if top else holding.leads():
            left = list(hand)
            for card in cards:
                left.remove(card)
            plays.append((tuple(left), Combination(kind, rank, length)))
        return sorted(plays, key=lambda play: len(play[0]))
