"""How the faces at a table look. They go by what a spectator sees, so no face can tell on a hand."""

from collections.abc import Callable, Sequence
from typing import Literal

from game.art.cast import Mood
from game.bots.banter import Moment, in_danger, moments, setbacks, tricks_taken
from game.logic.kernel.events import Dealt, Event, WentOut
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View, winners_of
from game.scenes.portrait import Expression
from game.ui.geometry import Point

_STIRRED: dict[Moment, Mood] = {
    Moment.WON: "smug",
    Moment.LOST: "beaten",
    Moment.CAUGHT: "shocked",
    Moment.HIT: "shocked",
    Moment.COUP: "smug",
    Moment.LAST_CARD: "smug",
    Moment.STUMPED: "beaten",
}
_SINKS_IN, _PASSES = 0.3, 2.2
"""The seconds after a move between which it shows on a face. At first its cards are still in the air."""
_BLINK, _BETWEEN_BLINKS = 0.13, 3.7
_STRAIGHT_AHEAD = 120
"""How far to one side a seat must be for eyes to turn to it."""


class Moods:
    def __init__(self, rules: AnyRules) -> None:
        self._rules, self._now = rules, 0.0
        self._turn: int | None = None
        self._lasting: dict[int, Mood] = {}
        self._passing: dict[int, tuple[Mood, float]] = {}
        """Each with the time of its cause."""
        self._coming: tuple[dict[int, Mood], float] = {}, 0

    def hear(self, events: Sequence[Event], view: View) -> None:
        """These events led to this view."""
        if any(isinstance(event, Dealt) for event in events):
            self._lasting, self._passing = {}, {}
        self._turn, self._coming = view.turn, (_lasting(view, self._rules.teams(view)), self._now)
        stirred: dict[int, Mood] = dict.fromkeys(setbacks(events), "shocked")
        big = sorted(moments(events, view), key=lambda each: -list(Moment).index(each[0]))
        stirred |= {seat: _STIRRED[moment] for moment, seat in (*tricks_taken(events, self._rules), *big)}
        self._passing |= {seat: (mood, self._now) for seat, mood in stirred.items()}

    def update(self, seconds: float) -> None:
        self._now += seconds
        if self._now - self._coming[1] >= _SINKS_IN:
            self._lasting = self._coming[0]

    def expression(self, seat: int, place_of: Callable[[int], Point], *, may_blink: bool) -> Expression:
        if (passing := self._passing.get(seat)) and _SINKS_IN <= self._now - passing[1] < _PASSES:
            return Expression(passing[0])
        if mood := self._lasting.get(seat, "thinking" if seat == self._turn else None):
            return Expression(mood)
        aside = 0 if self._turn is None else place_of(self._turn).x - place_of(seat).x
        gaze: Literal[-1, 0, 1] = 0 if abs(aside) < _STRAIGHT_AHEAD else 1 if aside > 0 else -1
        # Each seat keeps a pace of its own, so that a table never blinks as one.
        blinks = may_blink and (self._now + 1 + 1.3 * seat) % (_BETWEEN_BLINKS + 0.37 * seat) < _BLINK
        return Expression("calm", gaze, blinks)


def _lasting(view: View, teams: Sequence[Sequence[int]]) -> dict[int, Mood]:
    if view.outcome:
        places = view.outcome.places
        winners = winners_of(places)
        losers = [seat for seat, place in enumerate(places) if winners and place == max(places)]
        return {seat: "happy" if seat in winners else "beaten" for seat in (*losers, *winners)}
    moods: dict[int, Mood] = dict.fromkeys(in_danger(view, teams), "worried")
    if 0 in view.hand_sizes:
        moods |= {event.seat: "happy" for event in view.history if isinstance(event, WentOut)}
    return moods
