"""Moves as buttons."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.art.cards import PAINTS
from game.logic.kernel.cards import SUITS
from game.logic.kernel.moves import Move
from game.scenes.table import layout
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Rect, side_by_side
from game.ui.theme import Colour

PLAY, PICK, HINT = "play picked", "pick", "Hint"
_KEYS = {
    "pass": Action.PASS,
    "draw": Action.DRAW,
    "call": Action.CALL,
    "catch": Action.CATCH,
    "play": Action.JUMP_IN,
}
_SHOUT_PLACES = {"catch": (380, layout.BUTTONS_Y), "play": (1540, 496)}
_HEIGHT, _GAP, _PLAY_WIDTH = 68, 26, 250


class Placeholder(Control):
    """Stands where Play will be, and says how to get there."""

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        edge = theme.CREAM.faded(0.35 + 0.65 * heat)
        canvas.panel(self.rect.moved(0, 3), edge, 22, theme.NIGHT.faded(0.35))
        canvas.text(self.label, self.rect.x, self.rect.y + 3, theme.SMALL_LABEL)


def choice_button(choice: str, rect: Rect, press: Callable[[], None]) -> Button:
    """A suit in its ink on cream, or a colour with its symbol."""
    paint = Colour.of(PAINTS[choice])
    if choice in SUITS:
        return Button(choice.title(), rect, press, mark=choice, colour=theme.CREAM, ink=paint)
    ink = theme.INK if paint.green > 0.7 else theme.WHITE
    return Button(choice.title(), rect, press, mark=choice, colour=paint, ink=ink)


def move_button(move: Move, rect: Rect, press: Callable[[], None]) -> Button:
    if move.choice in PAINTS:
        button = choice_button(move.choice, rect, press)
        button.id = str(move)
        return button
    colour = theme.LILAC if move.verb in ("pass", "draw", "accept") else theme.GOLD
    return Button(
        move.label, rect, press, id=str(move), colour=colour, shortcut=_KEYS.get(move.verb), sound=""
    )


def turn_row(
    plain: Sequence[Move],
    play_label: str | None,
    *,
    send: Callable[[Move], None],
    play: Callable[[], None] | None,
    hint: Callable[[], None],
    browse: Callable[[], None],
    sets: bool,
) -> list[Control]:
    """The buttons of a turn. Play keeps its place while nothing is picked, so that the others stay put."""
    widths = [Button.width_for(move.label) for move in plain] + [_PLAY_WIDTH] * bool(play_label)
    *rects, last = side_by_side([*widths, Button.width_for(HINT)], MIDDLE, layout.BUTTONS_Y, _HEIGHT, _GAP)
    row: list[Control] = [move_button(move, rects[at], partial(send, move)) for at, move in enumerate(plain)]
    if play_label and play:
        row.append(Button(play_label, rects[-1], play, id=PLAY, sound=""))
    elif play_label:
        row.append(Placeholder("Pick cards" if sets else "Pick a card", rects[-1], browse, id=PICK, sound=""))
    return [*row, Button(HINT, last, hint, colour=theme.CYAN, shortcut=Action.HINT)]


def shout_buttons(labels: Mapping[str, str], shout: Callable[[str], None]) -> list[Control]:
    """A button for each out-of-turn verb. Each has a place of its own, clear of the turn's row."""
    return [
        Button(
            label,
            Rect(*_SHOUT_PLACES.get(verb, (1540, layout.BUTTONS_Y)), 210, _HEIGHT),
            partial(shout, verb),
            id=f"shout {verb}",
            colour=theme.ROSE,
            shortcut=_KEYS.get(verb),
            sound="",
        )
        for verb, label in labels.items()
    ]
