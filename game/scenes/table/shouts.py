"""The buttons for moves out of turn, which any of the people at this screen may press."""

from functools import partial

from game.logic.kernel.moves import Move
from game.logic.table.model import seat_id
from game.scenes.table.animated import AnimatedTable
from game.scenes.table.buttons import BUTTON_HEIGHT, KEYS
from game.scenes.table.layout import BUTTONS
from game.ui import theme
from game.ui.controls import Button, Control, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.geometry import Rect

_CALL = Rect(BUTTONS.x, BUTTONS.top - 62, BUTTONS.width, BUTTON_HEIGHT)
SHOUT_PLACES = {
    "call": _CALL,
    "catch": Rect(358, 726, 200, BUTTON_HEIGHT),
    "play": Rect(1562, 726, 200, BUTTON_HEIGHT),
}
"""Each verb's own, which no other button ever takes."""


def shout_id(verb: str) -> str:
    return f"shout {verb}"


class Shouts:
    def __init__(self, table: AnimatedTable) -> None:
        self._table, self._hot_seat, self._view = table, table.hot_seat, table.view
        view = table.view
        self.moves: dict[str, dict[int, Move]] = {}
        """By verb, then by which of the people at this screen may try it."""
        for seat in () if view.outcome else table.connection.people:
            for move in table.connection.rules.shouts(view, seat):
                # Beside a hand, another person's call would have to name them, and so invite them to look.
                is_offered = view.seat is None or move.verb != "call"
                if move in view.legal_moves if seat == view.seat else is_offered:
                    self.moves.setdefault(move.verb, {}).setdefault(seat, move)

    def controls(self) -> list[Control]:
        return [
            Button(
                self._label(verb),
                SHOUT_PLACES.get(verb, _CALL),
                partial(self._shout, verb),
                id=shout_id(verb),
                colour=theme.ROSE,
                shortcut=KEYS.get(verb),
                sound="",
            )
            for verb, by_seat in self.moves.items()
            if not self._must_wait(verb) and (self._view.seat in by_seat or not self._hot_seat.is_lent)
        ]

    @property
    def _speaker(self) -> int | None:
        return self._hot_seat.speaker(self._view)

    def _must_wait(self, verb: str) -> bool:
        """Whoever has just played has a moment for a call of their own before the others may catch them."""
        seat, by_seat = self._speaker, self.moves[verb]
        may_call = any(seat in each and not each[seat].cards for each in self.moves.values())
        theirs = seat not in by_seat and not any(move.cards for move in by_seat.values())
        return may_call and theirs and not self._table.moment_has_passed

    def _shouter(self, verb: str) -> int:
        """A call is the same from anyone, but those who have just played have more need of theirs."""
        return min(self.moves[verb], key=lambda seat: (seat != self._speaker, seat == self._view.turn))

    def _label(self, verb: str) -> str:
        seat, by_seat = self._shouter(verb), self.moves[verb]
        if by_seat[seat].cards:
            return "Jump in"
        label = self._table.offer_of(by_seat[seat]).label
        is_named = self._view.seat is None and seat != self._speaker and (len(by_seat) == 1 or verb == "call")
        return f"{label} · {self._table.connection.table.names[seat]}" if is_named else label

    def _shout(self, verb: str) -> None:
        by_seat, seat, table = self.moves[verb], self._shouter(verb), self._table
        if not by_seat[seat].cards:
            table.send(by_seat[seat], seat)
        elif not self._hot_seat.needs_the_screen(seat):
            table.turn.commit(table.turn.picking.toward(table.offer_of(by_seat[seat])))
        elif len(by_seat) == 1:
            table.lend(seat)
        else:
            table.conceal()
            rect, label = UNPLACED._replace(width=480, height=72), table.description.target_label
            answers = [
                Tile(label(who), rect, partial(table.lend, who.seat), id=seat_id(who.seat), icon=who.avatar)
                for who in map(table.model.player, by_seat)
            ]
            table.window.open_scene(Question(table.window, "Who jumps in?", answers, table.accent, across=3))
