"""What must hold all through any deal. The shared suite asks it of a few, and benchmarks/soak.py of many."""

from collections import Counter
from dataclasses import is_dataclass
from itertools import chain

from game.logic.games.sorcery.events import Entered, Transformed
from game.logic.kernel.events import Drew, Gave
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
        if isinstance(value, str):
            found.add(value)
        elif isinstance(value, tuple | list | set | frozenset):
            waiting += value
        elif isinstance(value, dict):
            waiting += value.items()
        elif is_dataclass(value):
            waiting += [getattr(value, name) for name in value.__dataclass_fields__]
    return found & faces.keys()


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
        self._check(match.opening, held, (), match.view(None))

    def play(self, seat, move):
        held, table = [*map(tuple, self.match.state.hands)], self.match.view(None)
        if move.verb == "give":
            self._laid_aside[seat].update(move.cards)
        self._check(self.match.play(seat, move), held, move.cards if move.verb == "play" else (), table)

    def _check(self, events, held, played, table):
        match = self.match
        if made := cards_made(events):
            self._cards = sorted(self._cards + made)
        if (cards := cards_in(match.state)) != self._cards:
            now, before = Counter(cards), Counter(self._cards)
            raise AssertionError(f"cards were lost, {[*before - now]}, or made, {[*now - before]}")
        assert match.outcome or match.view(match.turn).legal_moves, f"seat {match.turn} has no move"
        for event in events:
            self._check_event(event, held, played, table)

    def _check_event(self, event, held, played, table):
        """`held` and `table` are the hands and a spectator's view before it."""
        if not (named := cards_named([event], self._faces).difference(played)):
            return
        for seat in (None, *self._seats):
            if isinstance(event, Drew) and event.seat == seat:
                continue
            seen = event.seen_by(seat)
            shown = set(named) if seen is event else cards_named([seen], self._faces).difference(played)
            if shown and seat is not None:
                shown -= {*held[seat], *self.match.view(seat).hand, *self._laid_aside[seat]}
            if shown:
                shown -= self._face_up(table) | self._face_up(self.match.view(None))
            assert not shown, f"seat {seat} is shown {sorted(shown)} by {event}"

    def _face_up(self, view):
        names = view.__dataclass_fields__.keys() - {"history"}
        return cards_named([getattr(view, name) for name in names], self._faces)
