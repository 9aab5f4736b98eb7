"""Offers as buttons."""

from collections.abc import Callable
from dataclasses import replace

from game.logic.kernel.suits import Suit
from game.logic.table.model import WAYS_OUT, Offer
from game.scenes.suits import suit_button
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import Rect

PLAY, PICK, HINT = "play picked", "pick", "hint"
BUTTON_HEIGHT = 68
PLAY_SIZE = Rect(0, 0, 250, BUTTON_HEIGHT)
KEYS = {
    "pass": Action.PASS,
    "draw": Action.DRAW,
    "end": Action.END_TURN,
    "call": Action.CALL,
    "catch": Action.CATCH,
    "play": Action.JUMP_IN,
}


class Placeholder(Control):
    """Stands where Play will be, and says how to get there."""

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        edge = theme.CREAM.faded(0.35 + 0.65 * highlight)
        canvas.panel(self.rect.moved(0, 3), edge, 22, theme.NIGHT.faded(0.35))
        canvas.text(self.label, self.rect.x, self.rect.y + 3, theme.SMALL_LABEL)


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
