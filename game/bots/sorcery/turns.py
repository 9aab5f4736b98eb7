"""A beam search over the ways to finish one turn, and with it a search for a sure win.

Moves made in another order are judged once.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from game.bots.sorcery.evaluation import guarding, onslaught, ready_attack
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
class TurnNode:
    """Somewhere in the turn."""

    state: SorceryState
    odds: float
    onward: "list[TurnPlan] | None" = None


class TurnPlan(NamedTuple):
    """Some moves and where they lead. The last attacks on the player and the turn's end go without saying."""

    moves: tuple[DuelMove, ...]
    end: TurnNode

    @property
    def odds(self) -> float:
        return self.end.odds - _STEP * len(self.moves)


_standing = attrgetter(
    "card", "attack", "defence", "actions", "keywords", "enchantments", "frozen", "next_actions"
)


def at_the_player(move: DuelMove) -> bool:
    return move.verb == "attack" and move.aim is not None and move.aim.kind == "player"


class TurnSearch:
    """Its `work` counts the moves tried. Attacks on the player are not: they are taken to come last."""

    FIRST_MOVES = 250
    """A budget that leaves out no first move, at any table but a modder's wildest."""

    def __init__(self, rules: Sorcery, evaluate: Evaluate, state: SorceryState) -> None:
        assert state.turn is not None
        self.rules, self._evaluate = rules, evaluate
        self.start, self.seat, self.work = state, state.turn, 0
        self._known: dict[object, TurnNode] = {}

    def plans(self, *opening: DuelMove, budget: int, width: int = 1, slack: float = 0) -> list[TurnPlan]:
        """Those that begin with the opening, best first. A move may lose `slack` on the way to better.

        Only the `budget` is spent on moves that no earlier call has tried.
        """
        until = self.work + budget
        first = TurnPlan(opening, self._node(self.after(self.start, *opening)))
        found, beam = {first.end: first}, [first]
        while beam and beam[0].end.odds < WON:
            promising = []
            for plan in beam:
                for moves, end in self._onward(plan.end, until):
                    if end not in found:
                        found[end] = TurnPlan(plan.moves + moves, end)
                        if end.odds > plan.end.odds - slack:
                            promising.append(found[end])
            beam = sorted(promising, key=lambda plan: -plan.odds)[:width]
        return sorted(found.values(), key=lambda plan: -plan.odds)

    def first_move(self, plan: TurnPlan) -> DuelMove:
        return (plan.moves or self.charge(self.start) or [END])[0]

    def after(self, state: SorceryState, *moves: DuelMove) -> SorceryState:
        """Stops early if the turn does."""
        state = state.copy()
        for move in moves:
            if state.turn == self.seat:
                self.work += 1 + len(list(self.rules.resolve(state, self.seat, move))) // 10
        return state

    def finished(self, state: SorceryState) -> SorceryState:
        """Once the ready minions have attacked the player and the turn has ended."""
        return self.after(state, *self.charge(state), END)

    def charge(self, state: SorceryState) -> list[DuelMove]:
        """Every attack on the player that is still to be had."""
        sources = filter(None, chain(*state.boards, state.rituals))
        if not any(self.rules.index.of(source, "attacks") for source in sources):
            return self._attacks_in_sight(state)
        made: list[DuelMove] = []  # each may change the board for the next
        while state.turn == self.seat and len(made) < MOST_MOVES and (left := self._attacks_in_sight(state)):
            made.append(left[0])
            state = self.after(state, left[0])
        return made

    def _attacks_in_sight(self, state: SorceryState) -> list[DuelMove]:
        if not onslaught(state, self.seat)[0]:
            return []
        return [
            DuelMove("attack", place=place, aim=Spot(1 - self.seat, "player"))
            for place, minion in enumerate(state.boards[self.seat])
            for _ in range(min(minion.attacks_left, MOST_MOVES) if minion.attack else 0)
        ]

    def _node(self, state: SorceryState) -> TurnNode:
        boards = [sorted(map(_standing, board)) for board in state.boards]
        key = (
            *state.life, *state.magic, *map(tuple, boards), *map(len, state.decks), state.turn,
            *[tuple(sorted(hand)) for hand in state.hands], *[fallen[-2:] for fallen in state.graveyards],
            *[ritual and (ritual.card, ritual.charges) for ritual in state.rituals], state.dice.rolls,
        )  # fmt: skip
        if (node := self._known.get(key)) is None:
            node = self._known[key] = TurnNode(state, self._odds(state))
        return node

    def _odds(self, state: SorceryState) -> float:
        seat = self.seat
        if state.outcome:
            return WON * (state.outcome.points[seat] - state.outcome.points[1 - seat])
        if state.turn == seat and onslaught(state, seat)[0] >= state.life[1 - seat]:
            return WON
        return self._evaluate(state, seat)

    def _onward(self, node: TurnNode, until: int) -> list[TurnPlan]:
        if node.onward is None and node.state.turn == self.seat and self.work < until:
            node.onward = list(self._steps(node.state, until))
        return node.onward or []

    def _steps(self, state: SorceryState, until: int) -> Iterator[TurnPlan]:
        ready = {minion.id for minion in state.boards[self.seat] if minion.attacks_left and minion.attack}
        moves: dict[object, DuelMove] = {}
        for move in self.rules.legal_moves(state, self.seat):
            if move.verb in ("play", "use", "attack") and not at_the_player(move):
                moves.setdefault(
                    (move.cards, move.aim) if move.verb == "play" else move, move
                )  # one copy will do
        for move in moves.values():
            if self.work >= until:
                return
            after = self.after(state, move)
            yield TurnPlan((move,), self._node(after))
            # A card that costs the seat a ready minion may be better played once that has attacked.
            lost = move.cards and ready - {minion.id for minion in after.boards[self.seat]}
            if lost and (charge := self.charge(state)):
                charged = self.after(state, *charge)
                if move in self.rules.legal_moves(charged, self.seat):
                    yield TurnPlan((*charge, move), self._node(self.after(charged, move)))


_WORK, _BEAM = 200, 3
_WITHIN_SIGHT = 4
"""A shortfall that is worth a search even if no single move narrows it."""


def winning_move(rules: Sorcery, start: SorceryState) -> DuelMove | None:
    """The first move of a sure win for the seat whose turn it is, whatever is rolled or drawn."""

    def progress(state: SorceryState, seat: int) -> float:
        if state.dice.rolls != start.dice.rolls:
            return -WON
        # Guards count a little over their defence, so that wearing one down is a step forward.
        return 0.01 * state.magic[seat] - _shortfall(state, seat) - 1.1 * guarding(state.boards[1 - seat])

    search = TurnSearch(rules, progress, start)
    plans = search.plans(budget=TurnSearch.FIRST_MOVES, width=0)
    if _might_be_lethal(search, plans):
        plans = search.plans(budget=_WORK, width=_BEAM, slack=math.inf)
    return next((search.first_move(plan) for plan in plans if _surely_wins(search, plan)), None)


def _shortfall(state: SorceryState, seat: int) -> int:
    """The life that the enemy would keep if every ready minion could reach them."""
    return state.life[1 - seat] - ready_attack(state.boards[seat])


def _might_be_lethal(search: TurnSearch, plans: list[TurnPlan]) -> bool:
    """A generous bound, which spares most positions the search. Threefold, since effects may multiply."""
    start, seat = search.start, search.seat
    short, gains = _shortfall(start, seat), Counter[object]()
    for moves, end in plans:
        for move in moves[-1:]:
            gain = max(start.life[1 - seat] - end.state.life[1 - seat], short - _shortfall(end.state, seat))
            source = move.cards or move.place
            copies = start.hands[seat].count(*move.cards) if move.cards else 1
            gains[source] = max(gains[source], copies * gain)
    return short <= _WITHIN_SIGHT + 3 * gains.total()


def _surely_wins(search: TurnSearch, plan: TurnPlan) -> bool:
    """Once the ready minions have attacked the player and the turn has ended."""
    start, seat, state = search.start, search.seat, plan.end.state
    if not state.outcome and _shortfall(state, seat) > _parting_damage(search, state):
        return False
    played = Counter(card for move in plan.moves for card in move.cards)
    needs_a_draw = state.decks != start.decks and played - Counter(start.hands[seat])
    end = search.finished(state)
    return bool(
        end.outcome and end.outcome.points[seat] and end.dice.rolls == start.dice.rolls and not needs_a_draw
    )


def _parting_damage(search: TurnSearch, state: SorceryState) -> int:
    """Roughly the most that the seat's cards deal as its turn ends."""
    sources = filter(None, (*state.boards[search.seat], state.rituals[search.seat]))
    abilities = (each for source in sources for each in search.rules.index.of(source, "turn ends"))
    effects = (effect for ability in abilities for effect in ability.do)
    return sum(effect.amount * (5 if effect.per else 1) for effect in effects if effect.verb == "damage")
