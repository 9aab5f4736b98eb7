"""Places and points at the end of a deal of UNO."""

from collections.abc import Iterable, Mapping

from game.logic.games.uno.state import UnoState
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.events import Drew, Event
from game.logic.kernel.view import Outcome, places_by

GAME_POINTS = 500
PATIENCE_POINTS = 100
PATIENCE_COST = 2


def places(state: UnoState) -> tuple[int, ...]:
    """Those who went out, in that order; then the rest by cards left."""
    gone = {seat: at - len(state.out) for at, seat in enumerate(state.out)}
    return places_by([gone.get(seat, len(hand)) for seat, hand in enumerate(state.hands)])


def patience_points(history: Iterable[Event]) -> int:
    drawn = sum(event.count for event in history if isinstance(event, Drew))
    return max(0, PATIENCE_POINTS - PATIENCE_COST * drawn)


def patience(state: UnoState) -> Outcome:
    return Outcome((1,), (patience_points(state.history) if state.out else 0,))


def winner_collects(state: UnoState, faces: Mapping[Card, Face]) -> Outcome:
    """If the deal stalled, several seats may share first place, and the takings with it."""
    placed = places(state)
    takings = sum(
        faces[card].points for at, hand in enumerate(state.hands) if placed[at] > 1 for card in hand
    )
    return Outcome(placed, tuple(takings // placed.count(1) if place == 1 else 0 for place in placed))
