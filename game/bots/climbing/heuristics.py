"""The climbing bots that go by rules of thumb, under any rules."""

import math
from functools import cached_property

from game.bots.climbing.odds import Odds
from game.bots.climbing.planning import Planner
from game.bots.shedding.heuristics import SheddingStrategy
from game.logic.games.climbing import Climbing, ClimbingView
from game.logic.games.climbing.plays import Play
from game.logic.kernel.cards import Cards
from game.logic.kernel.moves import Move


class Easy(SheddingStrategy[Climbing, ClimbingView]):
    """Plays about its lowest cards whenever it can, and thinks nothing of breaking up a set."""

    TOSS_UP = 1.0

    def merit(self, move: Move) -> float:
        if not move.cards:
            return -1000
        strength = sum(self.rules.faces[card].strength for card in move.cards) / len(move.cards)
        return -strength + self.gain(move) + self.random.uniform(0, 3)


class ClimbingStrategy(SheddingStrategy[Climbing, ClimbingView]):
    TOSS_UP = 0.15
    DECISIVE = 100.0
    """What it is worth to go out, or costs to go out in disgrace."""
    TRADE = 1.5
    """What each card is worth by which the hand shrinks when hands move."""

    @cached_property
    def rivals(self) -> list[int]:
        """How many cards each holds, of those that are still in."""
        return [size for seat, size in enumerate(self.view.hand_sizes) if size and seat != self.seat] or [1]

    def play_of(self, move: Move) -> Play:
        return self.rules.shapes[self.seat].read(move.cards, move.choice, self.view.upside_down)


class Normal(ClimbingStrategy):
    """Plans its hand into combinations, sheds the weakest, and keeps the strong ones to win the lead back."""

    BUDGET = 1500
    TEMPO = 0.15
    """What any play gains over a pass."""
    URGENCY = 2.5
    """What it gains beyond that when a rival is down to one card; less while they hold more."""
    LEAD = 0.6
    """What it is worth to win a trick that another seat led."""
    LONG = 0.05
    """For each card of a lead, since long plays seldom get the chance to follow."""
    BLOCK = 1.5
    """What it costs to leave a play that a rival could go out on."""
    RUN_OUT = 4.0
    """What it is worth to win the lead with sure plays to follow, and one of any kind to finish on."""
    WAY_OUT = 8.0
    """What is added to that as it becomes certain."""
    WAY_BACK = 0.7
    """The chance to play a sure single in time, once the lead is lost."""

    def merit(self, move: Move) -> float:
        rules, view, left = self.rules, self.view, self.hand_after(move)
        traded = self.TRADE * (self.shed_by_trading(move, len(left)) + self.gain(move))
        if move.verb != "play":
            top = rules.top(view)
            return self.planner(view.upside_down).worth(left) - self.BLOCK * (
                bool(top and top.size in self.rivals)
            )
        play = self.play_of(move)
        if not left:
            return traded + (-self.DECISIVE if rules.disgraces(self.seat, play) else self.DECISIVE)
        is_upside_down = view.upside_down != rules.revolts(play)
        holds = self.odds(view.upside_down).holds(play)
        merit = self.planner(is_upside_down).worth(left) + traded + self._outlook(left, is_upside_down, holds)
        if play.size in self.rivals:
            merit -= self.BLOCK * (1 - self.odds(view.upside_down).height(play) ** 2)
        if view.trick:
            return merit + self.TEMPO + self.URGENCY / min(self.rivals) + self.LEAD * holds
        return merit + self.LONG * play.size

    def _outlook(self, left: Cards, upside_down: bool, holds: float) -> float:
        """What it is worth that a play with this chance to hold leaves the way out in sight, or bars it."""
        plan, odds = self.planner(upside_down).plan(left), self.odds(upside_down)
        if all(self.rules.disgraces(self.seat, play) for play in plan):
            return -self.DECISIVE / 2
        _, *others = sorted(plan, key=odds.holds)
        way_back = max((odds.holds(play) / play.size for play in others), default=0)
        chance = (holds + (1 - holds) * self.WAY_BACK * way_back) * math.prod(map(odds.holds, others))
        return self.RUN_OUT * chance + self.WAY_OUT * chance**4

    def odds(self, upside_down: bool) -> Odds:
        if upside_down not in self._odds:
            self._odds[upside_down] = Odds(self.rules, self.rules.unseen(self.view), self.rivals, upside_down)
        return self._odds[upside_down]

    def planner(self, upside_down: bool) -> Planner:
        if upside_down not in self._planners:
            odds, hand = self.odds(upside_down), self.view.hand
            self._planners[upside_down] = Planner(self.rules, self.seat, hand, upside_down, odds, self.BUDGET)
        return self._planners[upside_down]

    @cached_property
    def _odds(self) -> dict[bool, Odds]:
        return {}

    @cached_property
    def _planners(self) -> dict[bool, Planner]:
        return {}
