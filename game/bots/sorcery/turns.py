"""A beam search over the ways to finish one turn, in which moves made in another order are judged once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from game.bots.sorcery.evaluation import onslaught
from game.bots.sorcery.planning import worth_trying
from game.logic.games.sorcery import DuelMove, Sorcery, SorceryState, Spot
from game.logic.games.sorcery.moves import END
from game.logic.games.sorcery.options import MOST_MOVES

Evaluate: TypeAlias = Callable[[SorceryState, int], float]
"""The logarithm of the odds on a seat, if its ready minions now attack the player and its turn ends."""

WON = 1000.0
"""The odds of a position that is decided, beyond any that an evaluation gives."""
_STEP = 0.004
"""Charged for each move, so that a plan does nothing for nothing."""


@dataclass(slots=True, eq=False)
class Node:
    """Somewhere in the turn."""

    state: SorceryState
    odds: float
    onward: "list[TurnPlan] | None" = None


class TurnPlan(NamedTuple):
    """Some moves and where they lead. The last attacks on the player and the turn's end go without saying."""

    moves: tuple[DuelMove, ...]
    end: Node

    @property
    def odds(self) -> float:
        return self.end.odds - _STEP * len(self.moves)


class TurnSearch:
    """Its `work` counts the moves tried, and it tries no new ones beyond the `budget`."""

    def __init__(self, rules: Sorcery, evaluate: Evaluate, state: SorceryState, budget: int) -> None:
        assert state.turn is not None
        self._rules, self._evaluate = rules, evaluate
        self.seat, self.budget, self.work = state.turn, budget, 0
        self._known: dict[object, Node] = {}
        self.start = state

    def plans(self, *opening: DuelMove, width: int = 1, slack: float = 0) -> list[TurnPlan]:
        """Those that begin with the opening, best first. A move may lose `slack` on the way to better."""
        first = TurnPlan(opening, self._node(self.after(self.start, *opening)))
        found, beam = {first.end: first}, [first]
        while beam and beam[0].end.odds < WON:
            promising = []
            for plan in beam:
                for moves, end in self._onward(plan.end):
                    if end not in found:
                        found[end] = TurnPlan(plan.moves + moves, end)
                        if end.odds > plan.end.odds - slack:
                            promising.append(found[end])
            beam = sorted(promising, key=lambda plan: -plan.odds)[:width]
        return sorted(found.values(), key=lambda plan: -plan.odds)

    def after(self, state: SorceryState, *moves: DuelMove) -> SorceryState:
        """Stops early if the turn does."""
        state = state.copy()
        for move in moves:
            if state.turn == self.seat:
                self.work += 1 + len(list(self._rules.resolve(state, self.seat, move))) // 10
        return state

    def finished(self, state: SorceryState) -> SorceryState:
        """Once the ready minions have attacked the player and the turn has ended."""
        return self.after(state, *self.charge(state), END)

    def charge(self, state: SorceryState) -> list[DuelMove]:
        """Every attack on the player that is still to be had."""
        if not onslaught(state, self.seat)[0]:
            return []
        return [
            DuelMove("attack", place=place, aim=Spot(1 - self.seat, "player"))
            for place, minion in enumerate(state.boards[self.seat])
            for _ in range(min(minion.actions, MOST_MOVES) if minion.attack else 0)
        ]

    def _node(self, state: SorceryState) -> Node:
        boards = [
            sorted([(m.card, m.attack, m.defence, m.actions, m.keywords, m.enchantments) for m in board])
            for board in state.boards
        ]
        key = (
            *state.life, *state.magic, *map(tuple, boards), *map(len, state.decks), state.turn,
            *[tuple(sorted(hand)) for hand in state.hands], *[fallen[-2:] for fallen in state.graveyards],
            *[ritual and (ritual.card, ritual.charges) for ritual in state.rituals], state.dice.rolls,
        )  # fmt: skip
        if (node := self._known.get(key)) is None:
            node = self._known[key] = Node(state, self._odds(state))
        return node

    def _odds(self, state: SorceryState) -> float:
        seat = self.seat
        if state.outcome:
            return WON * (state.outcome.points[seat] - state.outcome.points[1 - seat])
        if state.turn == seat and onslaught(state, seat)[0] >= state.life[1 - seat]:
            return WON
        return self._evaluate(state, seat)

    def _onward(self, node: Node) -> list[TurnPlan]:
        if node.onward is None and node.state.turn == self.seat and self.work < self.budget:
            node.onward = list(self._steps(node.state))
        return node.onward or []

    def _steps(self, state: SorceryState) -> Iterator[TurnPlan]:
        ready = {minion.id for minion in state.boards[self.seat] if minion.actions and minion.attack}
        for move in worth_trying(self._rules, state, self.seat):
            if self.work >= self.budget:
                return
            after = self.after(state, move)
            yield TurnPlan((move,), self._node(after))
            # A card that costs the seat a ready minion may be better played once that has attacked.
            lost = move.cards and ready - {minion.id for minion in after.boards[self.seat]}
            if lost and (charge := self.charge(state)):
                charged = self.after(state, *charge)
                if move in self._rules.legal_moves(charged, self.seat):
                    yield TurnPlan((*charge, move), self._node(self.after(charged, move)))
