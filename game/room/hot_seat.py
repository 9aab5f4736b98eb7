"""Passing one screen round. The one rule: a hand is face up only while its owner has the screen.

A person has the screen from when they ask for their cards until their turn passes or they hide them.
An interface takes its updates and sends its moves through here, so it is never given a hand together with
another person's turn, and no refusal can tell of a hand that is covered.
"""

from collections import Counter
from dataclasses import dataclass

from game.logic.errors import IllegalMove
from game.logic.kernel.moves import Move
from game.logic.kernel.view import View
from game.room.connection import Connection, Update

REST_SECONDS = 3
"""For which the keys must rest before the next hand can be asked for, after a turn was cut short."""


@dataclass(frozen=True, slots=True)
class Covering(Update):
    """The update at which a hand must go face down, before anything else in it is shown."""

    seat: int
    last_look: Update | None
    """The same change as its owner sees it, if their move brought them cards. While it shows, nobody else
    may be named or offered anything."""


class HotSeat:
    def __init__(self, connection: Connection, *, covers: bool = True) -> None:
        """Without `covers`, as for one author's script of moves, anyone's move is taken at any time."""
        self._connection, self._covers = connection, covers
        self.is_shared = len(connection.people) > 1
        self.hides_hands = self.is_shared and not connection.rules.timed
        """A puzzle is nobody's hand, and hiding it would stop its clock."""
        self.caller: int | None = None
        """Whose turn has just passed. They have a moment to call, face down, until `pass_on`."""
        self.was_cut_short = False
        """Whether the last holder lost the turn by no move of theirs, and so may still be pressing."""
        self._borrower: int | None = None
        """Who has asked for the screen out of turn."""
        self._view: View | None = None
        self._has_moved = self._must_hide = False
        self._seen: dict[int, int] = {}

    # What the screen may show.

    def receive(self) -> Update | None:
        update = self._connection.receive()
        if update is None or not self.is_shared:
            return update
        before, view, has_moved = self._view, update.view, self._has_moved
        if update.events:
            self._borrower, self._has_moved = None, False
        if update.is_new_deal:
            self._seen.clear()
            self.caller = None
        holder = view.seat if view.seat is not None else before.seat if before else None
        if holder is not None and (view.seat is None or self._must_hide or not self._may_keep(view)):
            self.was_cut_short = bool(update.events) and not has_moved
            has_gained = has_moved and before and Counter(view.hand) - Counter(before.hand)
            update = self._covering(update, holder, last_look=bool(has_gained) and not view.outcome)
        self._view = update.view
        return update

    def _may_keep(self, view: View) -> bool:
        """The last person with cards has nobody to hide them from."""
        others = [seat for seat in self._connection.people if seat != view.seat]
        is_alone = view.turn not in (None, *others) and not any(view.hand_sizes[seat] for seat in others)
        return view.seat in (view.turn, self._borrower) or is_alone

    def _covering(self, update: Update, seat: int, *, last_look: bool) -> Covering:
        own, events = update, update.events
        if update.view.seat is not None:
            self._seen[seat] = len(update.view.history)
            self.caller = seat if events and not update.view.outcome else None
            self._connection.look(None)
        while update.view.seat is not None:
            later = self._connection.receive()
            assert later, "a look is followed by an update"
            update, events = later, events + later.events
        self._must_hide, public = False, tuple(event.seen_by(None) for event in events)
        return Covering(public, update.view, update.standings, seat, own if last_look else None)

    @property
    def holder(self) -> int | None:
        """Whose hand is face up at a shared screen."""
        return self._view.seat if self._view else None

    @property
    def is_lent(self) -> bool:
        """Whether the screen is held, or asked for, out of turn."""
        return self._borrower is not None

    @property
    def awaited(self) -> int | None:
        """The person to pass the screen to, while the cover is down."""
        if self._view is None or self._view.seat is not None:
            return None
        seat = self._view.turn if self._borrower is None else self._borrower
        return seat if seat in self._connection.people else None

    @property
    def may_call(self) -> bool:
        """Whether the caller has anything to use their moment for."""
        return self.caller is not None and bool(self._calls(self.caller))

    def speaker(self, view: View) -> int | None:
        """Whose shout it is, when none is named."""
        return self.caller if view.seat is None else view.seat

    def recap(self, seat: int) -> list[str]:
        """What has happened since this person last held the screen."""
        history = self._view.history if self._view else ()
        return [event.tell(self._connection.table.names) for event in history[self._seen.get(seat, 0) :]]

    # What people do.

    def reveal(self, seat: int) -> None:
        self.caller, self.was_cut_short = None, False
        self._connection.look(seat)

    def hide(self) -> None:
        """Cover any hand, and give the screen back to whoever has the turn."""
        self._borrower = None
        if self.holder is not None:
            self._must_hide = True
            self._connection.look(self.holder)

    def lend(self, seat: int) -> None:
        """Call a person to the screen out of turn, so that only they learn whether they can jump in."""
        self.hide()
        self.caller, self._borrower = None, seat

    def pass_on(self) -> None:
        self.caller = None

    def needs_the_screen(self, seat: int) -> bool:
        """Whether that person could play a card only after `lend`."""
        return self.is_shared and self._covers and seat != self.holder

    def send(self, seat: int, move: Move | str) -> None:
        """Raises IllegalMove."""
        is_covered = self.needs_the_screen(seat) and seat in self._connection.people
        if is_covered and move not in self._calls(seat):
            raise IllegalMove(f"{self._connection.table.names[seat]}'s cards are covered.")
        self._connection.send(seat, move)
        self._has_moved = seat == self.holder

    def _calls(self, seat: int) -> list[Move]:
        """What the seat may do with its cards face down. Everyone can see that it may."""
        shouts = self._connection.rules.shouts(self._view, seat) if self._view else ()
        return [move for move in shouts if not move.cards]
