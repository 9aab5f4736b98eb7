"""Passing one screen round: when a hand must be covered, whom to call, and what they missed."""

from game.logic.view import View
from game.room.connection import Connection


class HotSeat:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._seen: dict[int, int] = {}

    def should_cover(self, view: View) -> bool:
        """Whether a hand is on show although its turn has passed, and someone else must not see it."""
        if view.seat is None or view.turn in (None, view.seat):
            return False
        others = [seat for seat in self._connection.people if seat != view.seat]
        return view.turn in others or any(view.hand_sizes[seat] for seat in others)

    def awaited(self, view: View) -> int | None:
        """The person to pass the screen to, while the cover is down."""
        return view.turn if view.seat is None and view.turn in self._connection.people else None

    def cover(self, view: View) -> None:
        if view.seat is not None:
            self._seen[view.seat] = len(view.history)
        self._connection.look(None)

    def reveal(self, seat: int) -> None:
        self._connection.look(seat)

    def recap(self, view: View, seat: int) -> list[str]:
        """What has happened since this person last held the screen."""
        return [event.tell(self._connection.table.names) for event in view.history[self._seen.get(seat, 0) :]]

    def next_deal(self) -> None:
        self._seen.clear()
        self._connection.next_deal()
