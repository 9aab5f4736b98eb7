"""Moves out of turn: who at this screen may try one now, and whose move a typed line is."""

from dataclasses import dataclass

from game.logic.english import listed
from game.logic.errors import IllegalMove
from game.logic.kernel.moves import Move
from game.logic.kernel.seat_names import named_in, readings_of, with_seat_numbers
from game.logic.kernel.view import View
from game.room.connection import Connection
from game.room.hot_seat import HotSeat


@dataclass(frozen=True, slots=True)
class TypedMove:
    seat: int
    move: str


class TypedShouts:
    def __init__(self, connection: Connection, hot_seat: HotSeat, view: View) -> None:
        self._rules, self._names, self._view = connection.rules, connection.table.names, view
        self._shared, self._speaker = hot_seat.is_shared, hot_seat.speaker(view)
        self._open = {seat: moves for seat in connection.people if (moves := self._of(seat))}

    def __bool__(self) -> bool:
        return any(self._view.seat in (None, seat) for seat in self._open)

    def __contains__(self, seat: int) -> bool:
        return seat in self._open

    def __str__(self) -> str:
        """As they would be typed. Beside a hand, only its owner's, since others must not look."""
        takers: dict[Move, list[str]] = {}
        for seat, moves in self._open.items():
            for move in moves if self._view.seat in (None, seat) else ():
                takers.setdefault(move, []).append(self._names[seat])
        is_named = self._view.seat is None
        offers = (
            f'"{names[0] if len(names) == 1 else "NAME"}: {move}"' if is_named else f'"{move}"'
            for move, names in takers.items()
        )
        return listed(offers, "or")

    def read(self, text: str) -> TypedMove:
        """Whose move the line is, with seats for the names in it. Raises IllegalMove if that is not clear."""
        typed = self._claimed(text)
        move = with_seat_numbers(self._rules, self._view, typed.seat, self._names, typed.move)
        return TypedMove(typed.seat, move)

    def _claimed(self, text: str) -> TypedMove:
        name, colon, move = (part.strip() for part in text.replace("：", ":").rpartition(":"))
        if colon:
            return TypedMove(self._seat_called(name), move)
        holder = self._speaker
        takers = [seat for seat in self._open if self.named_by(TypedMove(seat, move))]
        if holder is not None and (holder in takers or holder == self._view.turn or not takers):
            return TypedMove(holder, move)
        if len(takers) == 1:
            return TypedMove(takers[0], move)
        if takers:
            raise IllegalMove(f'Say who, as in "{self._names[takers[0]]}: {move}".')
        raise IllegalMove("The hands are covered. Press Enter to go on.")

    def named_by(self, typed: TypedMove) -> Move | None:
        """The one of that seat's shouts that it is, if any."""
        hand = self._view.hand if typed.seat == self._view.seat else ()
        meant = [
            (move.verb, move.cards)
            for move in readings_of(self._rules, hand, self._names, typed.move).values()
        ]
        return next(
            (shout for shout in self._open.get(typed.seat, ()) if (shout.verb, shout.cards) in meant), None
        )

    def _of(self, seat: int) -> tuple[Move, ...]:
        view = self._view
        if view.outcome:
            return ()
        if self._shared and seat != view.seat:  # a prompt that depended on a hand would tell on it
            return self._rules.shouts(view, seat)
        if view.turn != seat:
            return view.legal_moves
        return tuple(move for move in self._rules.shouts(view, seat) if move in view.legal_moves)

    def _seat_called(self, name: str) -> int:
        if name in self._names:
            return self._names.index(name)
        seats = [seat for before, seat, after in named_in(name, self._names) if not before + after]
        if len(seats) == 1:
            return seats[0]
        if seats:
            raise IllegalMove(f"That could be {listed((self._names[seat] for seat in seats), 'or')}.")
        raise IllegalMove(f'Nobody here is called "{name[:20]}".')
