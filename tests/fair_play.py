"""What must hold all through any deal. The shared suite asks it of a few, and benchmarks/soak.py of many."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property
from itertools import chain

from game.logic.games.sorcery.events import Entered, Transformed
from game.logic.kernel.events import (
    DiscardedCards,
    DiscardedSuit,
    DrawnCardActs,
    Drew,
    Gave,
    HandsMoved,
    Revealed,
)
from tests.random_play import exchanged


def cards_in(state):
    return sorted(chain(*state.zones()))


def cards_made(events):
    """Those that came from no deck."""
    return [
        event.minion.card
        for event in events
        if isinstance(event, Transformed) or (isinstance(event, Entered) and event.how == "summoned")
    ]


def cards_named(values, faces):
    """However deep in them."""
    found, waiting = set(), list(values)
    for value in waiting:
        if not value or isinstance(value, int):
            continue
        if isinstance(value, str):
            found.add(value)
        elif names := getattr(value, "__dataclass_fields__", None):
            waiting += [getattr(value, name) for name in names]
        elif isinstance(value, dict):
            waiting += value.items()
        elif isinstance(value, Collection):
            waiting += value
    return found & faces.keys()


class Table:
    """The cards that a spectator sees at one moment. They are looked for only if they are asked for."""

    def __init__(self, match):
        self._view, self._faces = match.view(None), match.rules.faces

    @cached_property
    def cards(self):
        names = self._view.__dataclass_fields__.keys() - {"history"}
        return cards_named([getattr(self._view, name) for name in names], self._faces)


def check_the_end(match):
    places, seats = match.outcome.places, match.rules.seats
    assert match.turn is None and len(match.outcome.points) == seats
    assert min(places) == 1 and max(places) <= seats
    assert not any(match.view(seat).legal_moves for seat in range(seats))
    assert all(event == event.seen_by(None) for event in match.view(0).history)


def check_view(match, chance):
    """Of one seat, or of a spectator."""
    seat = chance.choice([None, *range(match.rules.seats)])
    assert exchanged(match, seat, chance).view(seat) == match.view(seat), f"seat {seat} sees hidden cards"


class Referee:
    """Makes a new deal's moves, checking after each the cards, the turn and what every seat is told."""

    def __init__(self, match):
        self.match, self._faces, self._seats = match, match.rules.faces, range(match.rules.seats)
        self._cards = sorted(match.rules.pack.cards)
        self._laid_aside = [set() for _ in self._seats]
        """What each seat has chosen to give, which may travel only later."""
        held = [set() for _ in self._seats]
        for gift in (event for event in match.opening if isinstance(event, Gave)):
            held[gift.seat].update(gift.cards)
            held[gift.to].update(gift.cards)
        self._tables = [Table(match)]
        """After the last move, and before it."""
        self._check(match.opening, held, ())

    def play(self, seat, move):
        held = [*map(tuple, self.match.state.hands)]
        if move.verb == "give":
            self._laid_aside[seat].update(move.cards)
        events = self.match.play(seat, move)
        self._tables = [Table(self.match), self._tables[0]]
        self._check(events, held, move.cards if move.verb == "play" else ())

    def _check(self, events, held, played):
        match = self.match
        if made := cards_made(events):
            self._cards = sorted(self._cards + made)
        if (cards := cards_in(match.state)) != self._cards:
            now, before = Counter(cards), Counter(self._cards)
            raise AssertionError(f"cards were lost, {[*before - now]}, or made, {[*now - before]}")
        assert match.outcome or match.view(match.turn).legal_moves, f"seat {match.turn} has no move"
        for event in events:
            if isinstance(event, Drew | Gave):
                taker = event.to if isinstance(event, Gave) else event.seat
                held[taker] = (*held[taker], *event.cards)
            elif isinstance(event, HandsMoved):
                held = [(*before, *now) for before, now in zip(held, event.hands, strict=True)]
            self._check_event(event, held, played)

    def _check_event(self, event, held, played):
        """`held` is what each seat has had in hand during the move."""
        if isinstance(event, Revealed | DrawnCardActs | DiscardedCards | DiscardedSuit):
            cards = {event.card} if isinstance(event, DrawnCardActs) else {*event.cards}
            assert cards <= {*held[event.seat]}, f"{event} shows the cards of another"
            return
        if not (named := cards_named([event], self._faces).difference(played)):
            return
        for seat in (None, *self._seats):
            if isinstance(event, Drew) and event.seat == seat:
                continue
            seen = event.seen_by(seat)
            shown = set(named) if seen is event else cards_named([seen], self._faces).difference(played)
            if shown and seat is not None:
                shown -= {*held[seat], *self.match.view(seat).hand, *self._laid_aside[seat]}
            for table in self._tables:
                shown = shown and shown - table.cards
            assert not shown, f"seat {seat} is shown {sorted(shown)} by {event}"
