"""Offers as buttons, and their places: in the bottom right corner, or on a pad if they are many."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.art.lettering import width_of
from game.logic.kernel.suits import Suit
from game.logic.table.model import WAYS_OUT, Offer
from game.scenes.suits import suit_button
from game.scenes.table.layout import BUTTONS, CENTRE
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, CachedControl, Control
from game.ui.geometry import Rect, side_by_side

PLAY, PICK, HINT = "play picked", "pick", "hint"
BUTTON_HEIGHT = 68
MAIN_ROW = BUTTONS.inset(bottom=BUTTONS.height - 88)
LOWER_ROW = BUTTONS.inset(top=BUTTONS.height - 66)
MOST_IN_THE_CORNER = 4
_GAP = 16
_PAD, _MOST_IN_A_ROW, _MOST_ROWS = Rect(CENTRE.x, CENTRE.y - 6, 700, 230), 9, 4
_LONGEST_NAME = 1.3
"""How much wider than its button a play's name may be, and still be narrowed on to one line."""
KEYS = {
    "pass": Action.PASS,
    "draw": Action.DRAW,
    "end": Action.END_TURN,
    "call": Action.CALL,
    "catch": Action.CATCH,
    "play": Action.JUMP_IN,
}


class Placeholder(CachedControl):
    """Stands where Play will be, and says how to get there."""

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 3)
        canvas.panel(rect, theme.EDGE.toward(theme.CREAM, highlight), 20, glow=highlight)
        canvas.text(self.label, rect.x, rect.y, theme.LABEL, theme.MIST, room=rect.width - 28)


class PlayButton(Button):
    """It names the play: "Play rocket"."""

    play: str

    def paint_label(self, canvas: Canvas, top: Rect) -> None:
        words, room = f"{self.label} {self.play}", top.width - 28
        if not self.play or top.width < MAIN_ROW.width:
            super().paint_label(canvas, top)
        elif width_of(words, *theme.TITLE) <= room * _LONGEST_NAME:
            canvas.text(words, top.x, top.y, theme.TITLE, self.ink, room=room)
        else:
            canvas.text(self.label, top.x, top.y - 18, theme.TITLE, self.ink)
            canvas.text(self.play, top.x, top.y + 22, theme.SMALL_LABEL, self.ink, room=room)


def name_of_play(offer: Offer) -> str:
    """To follow the word "Play". Only a card's own name keeps its capital."""
    label, gist = offer.label, offer.move.gist
    if offer.move.verb != "play" or not gist:
        return ""
    return label if label.startswith(gist.names) else label[:1].lower() + label[1:]


def sized_for(label: str) -> Rect:
    return Rect(0, 0, Button.width_for(label), BUTTON_HEIGHT)


def offer_button(offer: Offer, press: Callable[[], None], suit: Suit | None = None) -> Button:
    """`suit` is the one that it names, if any."""
    verb, rect = offer.move.verb, sized_for(offer.label)
    if suit:
        return replace(suit_button(suit, offer.label, offer.id, press), rect=rect)
    colour = theme.LILAC if verb in WAYS_OUT else theme.GOLD
    return Button(offer.label, rect, press, id=offer.id, colour=colour, shortcut=KEYS.get(verb), sound="")


def hint_button(press: Callable[[], None]) -> Button:
    return Button("Hint", sized_for("Hint"), press, id=HINT, colour=theme.CYAN, shortcut=Action.HINT)


def in_the_corner(main: Sequence[Control], lower: Sequence[Control]) -> list[Control]:
    """One that has the main row to itself is gold, whatever it offers."""
    for controls, place in ((main, MAIN_ROW), (lower, LOWER_ROW)):
        for control, rect in zip(controls, place.columns(len(controls) or 1, _GAP), strict=False):
            control.rect = rect
    if len(main) == 1 and isinstance(main[0], Button):
        main[0].colour, main[0].style = theme.GOLD, theme.TITLE
    return [*main, *lower]


def on_a_pad(keys: Sequence[Control], width: float) -> list[Control]:
    """In even rows across the middle of the table, each of them that wide if there is room."""
    most = min(_MOST_IN_A_ROW, int((_PAD.width + _GAP) // (0.6 * width + _GAP)))
    rows = min(_MOST_ROWS, math.ceil(len(keys) / most))
    across = math.ceil(len(keys) / rows)
    width = min(width, (_PAD.width + _GAP) / across - _GAP)
    step = min(100, (_PAD.height + _GAP) / rows)
    for row in range(rows):
        line, y = keys[row * across : (row + 1) * across], _PAD.y + step * (row - (rows - 1) / 2)
        for key, rect in zip(
            line, side_by_side([width] * len(line), _PAD.x, y, step - 22, _GAP), strict=True
        ):
            key.rect = rect
    return list(keys)
