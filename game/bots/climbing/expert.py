"""The climbing `expert` for any rules: it tries its best few moves in guessed deals, played to plans."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache, cached_property

from game.bots import search
from game.bots.climbing.heuristics import Normal
from game.bots.climbing.odds import SURE, Odds
from game.bots.climbing.planning import Planner
from game.bots.climbing.reasons import ClimbingReasons
from game.bots.reasons import Reason
from game.logic.games.climbing import Climbing, ClimbingState, ClimbingView
from game.logic.games.climbing.plays import Play
from game.logic.kernel.cards import Cards
from game.logic.kernel.moves import PASS, Move


class Expert(search.Expert[Climbing, ClimbingView, ClimbingState]):
    """Work is counted in moves made, and in the steps of planning at a fraction of that."""

    baseline = Normal
    WIDTH = 3
    WORK = 7500
    STUDY = 0.5
    MOST_GUESSES = 96
    EVIDENCE = 0.7
    WOBBLE = 0.2

    CLOSE = 2.0
    """How near the favourite's merit a move must come to be searched."""
    TRUST = 0.06
    """What a unit of merit counts for beside the playouts, which are too few to be followed blindly."""
    BUDGET, STEPS_A_MOVE = 60, 2
    """Of planning a guessed hand."""
    FEW = 3
    """With so few plays of its own left, or cards in a rival's hand, a seat holds nothing back."""
    BIG_WIN = 40
    """In points, where cards are scored."""

    def shortlist(self) -> list[Move]:
        if self.view.debts or self.view.request or self._merit(self.prior[0]) >= Normal.DECISIVE:
            return self.prior[:1]
        return [move for move in self.prior[: self.WIDTH] if self._shortfall(move) < self.CLOSE]

    def reason(self, move: Move) -> Reason:
        return ClimbingReasons(self.rules, self.view, move).best()

    def look_ahead(self, guess: ClimbingState, moves: Sequence[Move]) -> list[float]:
        ends = [self._played_on(guess.copy(), move) for move in moves]
        if self.is_studying:
            return [end.places[self.seat] == 1 for end in ends]
        return [
            self._value(end) - self.TRUST * self._shortfall(m) for end, m in zip(ends, moves, strict=True)
        ]

    def _played_on(self, state: ClimbingState, move: Move) -> ClimbingState:
        """Until its own result is known."""
        seat, waits = self.seat, self.rules.options.scoring == "cards"
        while True:
            deque(self.rules.resolve(state, seat, move), maxlen=0)
            self.work += 1
            if state.turn is None or (state.places[self.seat] and not waits):
                return state
            seat, move = state.turn, self._planned_move(state, state.turn)

    def _value(self, end: ClimbingState) -> float:
        """A match is won on points, so they count for as much as first place."""
        place, seats = end.places[self.seat], self.rules.seats
        if end.outcome and self.rules.options.scoring == "cards":
            return ((place == 1) + end.outcome.points[self.seat] / self.BIG_WIN) / 2
        return ((place == 1) + (seats - place) / (seats - 1)) / 2

    def _shortfall(self, move: Move) -> float:
        return self._merit(self.prior[0]) - self._merit(move)

    def _planned_move(self, state: ClimbingState, seat: int) -> Move:
        rules, hand = self.rules, state.hands[seat]
        if state.debts or state.request or state.must_open:
            return rules.legal_moves(state, seat)[0]
        plan, sizes = self._plan(seat, tuple(hand), state.upside_down), [*map(len, state.hands)]
        fewest = min(size for other, size in enumerate(sizes) if size and other != seat)
        odds = self._normal.odds(state.upside_down)
        play = self._answer(state, seat, plan, fewest, odds) if state.trick else _lead(plan, fewest, odds)
        if play is None:
            return PASS
        if play in plan:
            left, rest = hand.copy(), plan.copy()
            rest.remove(play)
            for card in play.cards:
                left.remove(card)
            self._plans[seat, tuple(left), state.upside_down] = rest
        return min(rules.moves_of(state, seat, hand, [play]), key=lambda move: sizes[move.target or 0])

    def _answer(
        self, state: ClimbingState, seat: int, plan: list[Play], fewest: int, odds: Odds
    ) -> Play | None:
        rules, hand = self.rules, state.hands[seat]
        is_late = min(len(plan), fewest) <= self.FEW
        if answers := rules.allowed(state, seat, hand, plan):
            if fewest == answers[0].size == 1:
                return answers[-1]
            # A play that wins the lead is kept until few of the others need one.
            weak = sum(odds.holds(play) < SURE for play in plan)
            return answers[0] if is_late or odds.holds(answers[0]) < SURE or weak <= 2 * self.FEW else None
        if is_late and len(state.trick[-1]) == 1:
            singles = [rules.shapes[seat].read((card,), "", state.upside_down) for card in hand]
            best = max(rules.allowed(state, seat, hand, singles), key=odds.worth, default=None)
            return best if best and (fewest <= self.FEW or odds.holds(best) >= SURE) else None
        return None

    def _plan(self, seat: int, hand: Cards, upside_down: bool) -> list[Play]:
        if (key := (seat, hand, upside_down)) not in self._plans:
            planner = Planner(
                self.rules, seat, hand, upside_down, self._normal.odds(upside_down), self.BUDGET
            )
            self._plans[key] = planner.plan(hand)
            self.work += len(hand) + planner.work // self.STEPS_A_MOVE
        return self._plans[key]

    @cached_property
    def prior(self) -> list[Move]:
        return self._normal.ranked()

    @cached_property
    def _merit(self) -> Callable[[Move], float]:
        return cache(self._normal.merit)

    @cached_property
    def _normal(self) -> Normal:
        return Normal(self.rules, self.view, self.random)

    @cached_property
    def _plans(self) -> dict[tuple[int, Cards, bool], list[Play]]:
        return {}


def _lead(plan: list[Play], fewest: int, odds: Odds) -> Play:
    """The weakest, unless all but one are sure, or a rival could go out on it."""
    if len(plan) > 1 and all(odds.holds(play) >= SURE for play in plan[1:]):
        return plan[1]
    return next((play for play in plan if play.size != fewest or fewest > 2), plan[-1])
