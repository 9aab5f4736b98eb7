"""A suit or a colour away from its cards: as a symbol, and as a button."""

from collections.abc import Callable

from game.art import suits
from game.logic.kernel.suits import Suit
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button
from game.ui.dialogs import UNPLACED
from game.ui.geometry import Rect
from game.ui.theme import Colour

_SYMBOL, _INDENT = 42, 52


def ground_and_ink(suit: Suit, four_colours: bool = False) -> tuple[Colour, Colour]:
    ground, ink = suits.ground_and_ink(suit, four_colours)
    return Colour.of(ground), Colour.of(ink)


def paint_symbol(canvas: Canvas, suit: Suit, x: float, y: float, size: float, ink: Colour) -> None:
    canvas.picture(suits.suit_symbol(suit, size), x, y, tint=ink if suits.is_drawn(suit) else theme.WHITE)


class SuitButton(Button):
    suit: Suit

    def paint_label(self, canvas: Canvas, top: Rect) -> None:
        _, ink = ground_and_ink(self.suit, canvas.look.four_colours)
        room = top.width - 28 - _INDENT
        width = canvas.text(self.label, top.x + _INDENT / 2, top.y, self.style, ink, room=room)
        paint_symbol(canvas, self.suit, top.x - width / 2 - 4, top.y, _SYMBOL, ink)


def suit_button(suit: Suit, label: str, control_id: str, press: Callable[[], None]) -> Button:
    return SuitButton(label, UNPLACED, press, id=control_id, suit=suit, colour=ground_and_ink(suit)[0])
