"""What bots say at big moments. It is drawn from what a spectator sees, so it can tell on no hand."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from game.logic.games.make24.scoring import QUICK_POINTS, Answered
from game.logic.games.matching.events import Caught, Challenged
from game.logic.games.sorcery import SorceryView
from game.logic.games.sorcery.events import PlayerDamaged
from game.logic.games.tricks import Tricks, TricksView
from game.logic.games.tricks.events import ShotMoon, TookTrick
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.events import Cleared, Dealt, Drew, Event, Played, Skipped, WentOut
from game.logic.kernel.rivals import PLAIN_VOICE, RIVALS
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Table
from game.logic.kernel.view import View, winners_of

QUIET_EVENTS = 16
"""After a remark, so many events pass before the next, unless the deal ends."""
_BIG_DRAW, _BIG_DAMAGE = 4, 5
_BOMBS = ("bomb", "rocket")


class Moment(StrEnum):
    """In order of who gets to speak."""

    WON = auto()
    LOST = auto()
    CAUGHT = auto()
    HIT = auto()
    COUP = auto()
    LAST_CARD = auto()
    STUMPED = auto()


_CHANCES = dict.fromkeys(Moment, 0.6) | {Moment.LOST: 0.35, Moment.LAST_CARD: 0.3}


class Reaction(NamedTuple):
    seat: int
    words: str


def moments(events: Sequence[Event], view: View) -> Iterator[tuple[Moment, int]]:
    """The big things that one change to the table held, and the seat that each happened to."""
    for event in events:
        match event:
            case Played(seat, kind=kind):
                if kind in _BOMBS:
                    yield from ((Moment.HIT, at) for at in _beaten(view, len(events)) if at != seat)
                    yield Moment.COUP, seat
                if view.hand_sizes[seat] == 1 and not isinstance(view, TricksView):
                    yield Moment.LAST_CARD, seat
            case ShotMoon(seats):
                yield Moment.COUP, seats[0]
            case Drew(seat, count, forced=True) if count >= _BIG_DRAW:
                yield Moment.HIT, seat
            case PlayerDamaged(seat, amount) if amount >= _BIG_DAMAGE:
                yield Moment.HIT, seat
            case Caught(seat, by) | Challenged(by, seat, guilty=True):
                yield from ((Moment.CAUGHT, seat), (Moment.COUP, by))
            case WentOut(seat, 1) if not view.outcome:
                yield Moment.WON, seat
            case Answered(seat, skipped=True):
                yield Moment.STUMPED, seat
            case Answered(seat, base=base) if base >= QUICK_POINTS:
                yield Moment.COUP, seat
    if events and view.outcome and len(places := view.outcome.places) > 1 and (winners := winners_of(places)):
        earlier = view.history[: -len(events)]
        has_crowed = {event.seat for event in earlier if isinstance(event, WentOut)}
        for seat, place in enumerate(places):
            if (seat in winners or place == max(places)) and seat not in has_crowed:
                yield Moment.WON if seat in winners else Moment.LOST, seat


def setbacks(events: Sequence[Event]) -> Iterator[int]:
    """The seats that were hurt by these events, however little."""
    for event in events:
        match event:
            case Drew(seat, forced=True) | Skipped(seat) | PlayerDamaged(seat):
                yield seat


def tricks_taken(events: Sequence[Event], rules: AnyRules) -> Iterator[tuple[Moment, int]]:
    """A trick is a coup, unless the game counts against it. Then it is a blow, if it holds any points."""
    for event in events:
        if isinstance(event, TookTrick) and isinstance(rules, Tricks):
            if not rules.counts_down:
                yield Moment.COUP, event.seat
            elif any(rules.deck.points[card] for card in event.cards):
                yield Moment.HIT, event.seat


def side_of(teams: Sequence[Sequence[int]], seat: int) -> Sequence[int]:
    """Its team, or the seat alone."""
    return next((team for team in teams if seat in team), (seat,))


def in_danger(view: View, teams: Sequence[Sequence[int]]) -> list[int]:
    """The seats that anyone can see are near a loss: low on life, or with a rival at a last card."""
    if isinstance(view, SorceryView):
        return [seat for seat, life in enumerate(view.life) if life <= _BIG_DAMAGE]
    if isinstance(view, TricksView):
        return []
    last = [seat for seat, size in enumerate(view.hand_sizes) if size == 1]
    sides = [side_of(teams, seat) for seat in last]
    return [
        seat for seat in view.order if view.hand_sizes[seat] > 1 and any(seat not in side for side in sides)
    ]


def _beaten(view: View, latest: int) -> Iterator[int]:
    """Whose play lay on the pile before the latest events, if anyone's did."""
    for event in reversed(view.history[:-latest]):
        if isinstance(event, Played):
            yield event.seat
        if isinstance(event, Played | Cleared):
            return


class Banter:
    """One table's talk. The same play draws the same remarks, on every screen."""

    def __init__(self, table: Table) -> None:
        self._seats = table.seats
        self._quiet_until, self._last = 0, ""

    def hear(self, events: Sequence[Event], view: View) -> Reaction | None:
        """What a bot says of these events, which led to this view. Mostly nothing."""
        if any(isinstance(event, Dealt) for event in events):
            self._quiet_until = 0
        now = len(view.history)
        if now < self._quiet_until and not view.outcome:
            return None
        order = list(Moment)
        for moment, seat in sorted(moments(events, view), key=lambda each: order.index(each[0])):
            who = self._seats[seat]
            if not who.bot or (view.open_hands and view.open_hands[seat]):  # a bubble would hide those cards
                continue
            random = Random(derive_seed(who.name, moment, now, *view.pile[-3:], *view.hand_sizes))
            if random.random() < _CHANCES[moment]:
                lines = (RIVALS[who.rival].voice if who.rival in RIVALS else PLAIN_VOICE)[moment]
                lines = [line for line in lines if line != self._last] or lines
                self._quiet_until, self._last = now + QUIET_EVENTS, lines[int(random.random() * len(lines))]
                return Reaction(seat, self._last)
        return None
