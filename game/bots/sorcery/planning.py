"""Trying out sequences of moves within one turn, on a budget counted in moves tried."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from game.bots.sorcery.evaluation import CARD, evaluator
from game.logic.games.sorcery import DuelMove, Sorcery, SorceryState
from game.logic.kernel.events import Drew

PLAN_WORK = 70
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


def worth_trying(rules: Sorcery, state: SorceryState, seat: int) -> Iterable[DuelMove]:
    """The plays, uses and attacks on minions, with one for any copies of a card."""
    moves: dict[object, DuelMove] = {}
    for move in rules.legal_moves(state, seat):
        if move.verb in ("play", "use", "attack") and not at_the_player(move):
            moves.setdefault((move.cards, move.aim) if move.verb == "play" else move, move)
    return moves.values()


class Planner:
    """Attacks on the player are not tried: each position is judged as if they came last."""

    def __init__(self, rules: Sorcery, state: SorceryState, seat: int) -> None:
        self.rules, self.seat, self._evaluator = rules, seat, evaluator(rules)
        self.work = 0
        self.start = Line(None, state)
        self.standing_pat = self.worth(self.start)
        self.first_lines = list(self._onward(self.start, until=_MOST_FIRST_MOVES))

    def worth(self, line: Line) -> float:
        return self._evaluator.worth(line.state, self.seat) + line.extra

    def plan(self) -> dict[DuelMove | None, float]:
        """For each first move, the worth of the best line found that begins with it."""
        best: dict[DuelMove | None, float] = {}
        for worth, line in self.best_first(self.first_lines, self.worth, until=PLAN_WORK):
            best[line.first] = max(worth, best.get(line.first, worth))
        return best

    def best_first(
        self, lines: Iterable[Line], judge: Callable[[Line], float], until: int
    ) -> Iterator[tuple[float, Line]]:
        """These lines and those that go on from the most promising, until so much work has been done."""
        frontier: list[tuple[float, int, Line]] = []
        seen, order = set[object](), count()
        while True:
            for line in lines:
                worth, state = judge(line), line.state
                yield worth, line
                position = (
                    *state.life,
                    *state.magic,
                    *state.boards,
                    *state.rituals,
                    *state.hands[self.seat],
                )
                if line.certain and state.turn == self.seat and position not in seen:
                    seen.add(position)
                    heapq.heappush(frontier, (-worth, next(order), line))
            if not frontier or self.work >= until:
                return
            lines = self._onward(heapq.heappop(frontier)[2], until)

    def _onward(self, line: Line, until: int) -> Iterator[Line]:
        for move in worth_trying(self.rules, line.state, self.seat):
            if self.work >= until:
                return
            yield self.after(line, move)

    def after(self, line: Line, move: DuelMove) -> Line:
        state, extra = line.state.copy(), line.extra - _STEP
        events = list(self.rules.resolve(state, self.seat, move))
        self.work += 1 + len(events) // 10
        for event in events:
            if isinstance(event, Drew) and event.seat == self.seat:
                for card in event.cards:  # only guesses, so no plan may lean on them
                    if card in state.hands[self.seat]:
                        state.hands[self.seat].remove(card)
                        extra += CARD
        return Line(
            line.first or move, state, extra, line.certain and state.dice.rolls == line.state.dice.rolls
        )
