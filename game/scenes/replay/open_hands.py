"""Every hand in one column, with each card as large as the room allows and nothing over its index."""

import math
from collections.abc import Sequence

from game.art import cards as card_art
from game.art.faces import card_face
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Table
from game.logic.kernel.view import View
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

_INDEX, _WHOLE = (56, 112), (card_art.WIDTH + 4, card_art.HEIGHT + 4)
"""How much of a card must show for it to be told: its corner, or all of it."""


def fit(sizes: Sequence[int], area: Rect, shown: tuple[int, int], heading: float) -> tuple[float, int]:
    """The largest scale at which hands of these sizes fit, and how many cards then go in a row."""
    for percent in range(80, 0, -2):
        across = int(area.width / (shown[0] * percent / 100))
        rows = sum(math.ceil(size / across) for size in sizes)
        if heading * len(sizes) + rows * shown[1] * percent / 100 <= area.height:
            break
    return percent / 100, across


def paint_open_hands(canvas: Canvas, area: Rect, rules: AnyRules, table: Table, view: View) -> None:
    shown = _WHOLE if rules.own_decks else _INDEX
    heading = canvas.look.height(theme.NOTE) + 2
    scale, across = fit(view.hand_sizes, area, shown, heading)
    step, height = (length * scale for length in shown)
    top = area.top
    for seat in view.order:
        hand, colour = view.open_hands[seat], theme.GREEN if seat == view.turn else theme.CREAM
        y = top + heading / 2
        canvas.text(table.names[seat], area.left, y, theme.NOTE, colour, align="left", room=area.width - 60)
        canvas.text(str(len(hand)), area.right, y, theme.NOTE, theme.MIST, align="right", room=56)
        top += heading
        for start in range(0, len(hand), across):
            row = hand[start : start + across]
            y = top + card_art.HEIGHT * scale / 2
            with canvas.clipped(Rect.between(area.left, top, area.left + step * len(row), top + height - 2)):
                for at, card in enumerate(row):
                    x = area.left + step * at + card_art.WIDTH * scale / 2
                    canvas.picture(card_face(rules.faces[card]), x, y, scale=scale)
            top += height
