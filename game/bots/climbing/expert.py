"""The climbing `expert` for any rules: it tries its best few moves in guessed deals, played to plans."""

from functools import cached_property

from game.bots import general
from game.bots.climbing.heuristics import Normal
from game.bots.climbing.odds import SURE, Odds
from game.bots.climbing.planning import Planner
from game.bots.climbing.reasons import ClimbingReasons
from game.bots.reasons import Reason
from game.logic.games.climbing import Climbing, ClimbingState, ClimbingView
from game.logic.games.climbing.plays import Play
from game.logic.kernel.cards import Cards
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.state import State


class Expert(general.Expert):
    """Work is counted in moves made, and in the steps of planning at a fraction of that."""

    rules: Climbing
    view: ClimbingView

    baseline = Normal
    WIDTH = 4
    WORK = 7500
    MOST_GUESSES = 96
    EVIDENCE = 0.8
    WOBBLE = 0.2

    CLOSE = 2.5
    """How near the favourite's merit a move must come to be searched."""
    BUDGET, STEPS_A_MOVE = 60, 2
    FEW = 3
    """With so few plays of its own left, or cards in a rival's hand, a seat holds nothing back."""

    def shortlist(self) -> list[Move]:
        merits = {move: self._normal.merit(move) for move in self.prior[: self.WIDTH]}
        best = max(merits.values())
        if self.view.debts or best >= Normal.DECISIVE:
            return self.prior[:1]
        return [move for move, merit in merits.items() if best - merit < self.CLOSE]

    def reason(self, move: Move) -> Reason:
        return ClimbingReasons(self.rules, self.view, move).best()

    def playout_move(self, state: State, seat: int) -> Move:
        assert isinstance(state, ClimbingState)
        rules, hand = self.rules, state.hands[seat]
        if state.debts or state.must_open:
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
        return min(rules.moves_of([play], seat, sizes), key=lambda move: sizes[move.target or 0])

    def _answer(
        self, state: ClimbingState, seat: int, plan: list[Play], fewest: int, odds: Odds
    ) -> Play | None:
        rules, hand = self.rules, state.hands[seat]
        is_late = min(len(plan), fewest) <= self.FEW
        if answers := rules.allowed(state, seat, hand, plan):
            if fewest == answers[0].size == 1:
                return answers[-1]
            return (
                answers[0] if is_late or odds.holds(answers[0]) < SURE or self.random.random() < 0.5 else None
            )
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
