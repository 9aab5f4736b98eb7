"""Trying out sequences of moves within one turn, on a budget counted in moves tried."""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from game.bots.sorcery.appraisal import CARD, appraiser, guarding, ready_attack
from game.logic.events import Drew
from game.logic.sorcery import DuelMove, Sorcery, SorceryState, Spot

PLAN_WORK = 70
LETHAL_WORK = 150
_MOST_FIRST_MOVES = 250
_STEP = 0.02
"""Charged for each move, so that a plan does nothing for nothing."""


@dataclass(slots=True)
class Line:
    """Some moves, and where they lead."""

    first: DuelMove | None
    state: SorceryState
    extra: float = 0
    """What it has gained or spent that the state does not show."""
    certain: bool = True


def at_the_player(move: DuelMove) -> bool:
    return move.verb == "attack" and move.aim is not None and move.aim.kind == "player"


class Planner:
    """Attacks on the player are not tried: each position is judged as if they came last."""

    def __init__(self, rules: Sorcery, state: SorceryState, seat: int) -> None:
        self._rules, self._seat, self._appraiser = rules, seat, appraiser(rules)
        self._work = 0
        self._start = Line(None, state)
        self.standing_pat = self.worth(self._start)
        self.first_lines = list(self._onward(self._start, until=_MOST_FIRST_MOVES))

    def worth(self, line: Line) -> float:
        return self._appraiser.worth(line.state, self._seat) + line.extra

    def plan(self) -> dict[DuelMove | None, float]:
        """For each first move, the worth of the best line found that begins with it."""
        best: dict[DuelMove | None, float] = {}
        for worth, line in self._best_first(self.worth, until=PLAN_WORK):
            best[line.first] = max(worth, best.get(line.first, worth))
        return best

    def lethal(self) -> DuelMove | None:
        """The first move of a line that wins this turn whatever the dice do."""
        if blow := self._finishing_blow(self._start):
            return blow
        if not self._might_be_lethal():
            return None
        for _, line in self._best_first(self._progress, until=self._work + LETHAL_WORK):
            if line.certain and (self._has_won(line) or self._finishing_blow(line)):
                return line.first
        return None

    def _best_first(self, judge: Callable[[Line], float], until: int) -> Iterator[tuple[float, Line]]:
        frontier: list[tuple[float, int, Line]] = []
        seen, order = set[object](), count()
        lines = iter(self.first_lines)
        while True:
            for line in lines:
                worth, state = judge(line), line.state
                yield worth, line
                position = (
                    *state.life,
                    *state.magic,
                    *state.boards,
                    *state.rituals,
                    *state.hands[self._seat],
                )
                if line.certain and state.turn == self._seat and position not in seen:
                    seen.add(position)
                    heapq.heappush(frontier, (-worth, next(order), line))
            if not frontier or self._work >= until:
                return
            lines = self._onward(heapq.heappop(frontier)[2], until)

    def _onward(self, line: Line, until: int) -> Iterator[Line]:
        tried: set[object] = set()
        for move in self._rules.legal_moves(line.state, self._seat):
            alike = (move.cards, move.aim) if move.verb == "play" else move  # two copies of a card
            if move.verb in ("play", "use", "attack") and not at_the_player(move) and alike not in tried:
                if self._work >= until:
                    return
                tried.add(alike)
                yield self._after(line, move)

    def _after(self, line: Line, move: DuelMove) -> Line:
        state, extra = line.state.copy(), line.extra - _STEP
        events = list(self._rules.resolve(state, self._seat, move))
        self._work += 1 + len(events) // 10
        for event in events:
            if isinstance(event, Drew) and event.seat == self._seat:
                for card in event.cards:  # only guesses, so no plan may lean on them
                    if card in state.hands[self._seat]:
                        state.hands[self._seat].remove(card)
                        extra += CARD
        return Line(
            line.first or move, state, extra, line.certain and state.dice.rolls == line.state.dice.rolls
        )

    # Winning this turn.

    def _has_won(self, line: Line) -> bool:
        return line.state.outcome is not None and line.state.outcome.points[self._seat] > 0

    def _shortfall(self, line: Line) -> int:
        """The life that the enemy would keep if every ready minion could reach them."""
        return line.state.life[1 - self._seat] - ready_attack(line.state.boards[self._seat])

    def _progress(self, line: Line) -> float:
        # Guards count a little over their defence, so that wearing one down is a step forward.
        short = self._shortfall(line) + 1.1 * min(guarding(line.state.boards[1 - self._seat]), 999)
        return 0.01 * line.state.magic[self._seat] - short

    def _might_be_lethal(self) -> bool:
        """A generous bound, which spares most positions the search. Threefold, since effects may multiply."""
        short = self._shortfall(self._start)
        gains: dict[object, int] = {}
        for line in self.first_lines:
            assert line.first
            source = line.first.cards or line.first.place
            copies = self._start.state.hands[self._seat].count(line.first.cards[0]) if line.first.cards else 1
            gains[source] = max(gains.get(source, 0), copies * (short - self._shortfall(line)))
        return short <= 3 * sum(gains.values()) or any(map(self._has_won, self.first_lines))

    def _finishing_blow(self, line: Line) -> DuelMove | None:
        """An attack on the player, if such attacks alone will win."""
        state = line.state
        if state.turn != self._seat or guarding(state.boards[1 - self._seat]) or self._shortfall(line) > 0:
            return None
        place = next(
            at for at, minion in enumerate(state.boards[self._seat]) if minion.actions and minion.attack
        )
        return DuelMove("attack", place=place, aim=Spot(1 - self._seat, "player"))
