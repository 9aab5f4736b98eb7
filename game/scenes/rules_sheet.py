"""The rules page in the window: its examples as panels of cards, and then its paragraphs."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from game.art.cards import HEIGHT, WIDTH
from game.art.drawings import Frame
from game.art.faces import card_face
from game.art.picture import Picture
from game.art.svg import part, symbol
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.game import Game
from game.logic.rules_page import EXAMPLES_HEADING, Example, RulesPage
from game.scenes.suits import ground_and_ink, paint_symbol
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.dialogs import Page
from game.ui.geometry import Rect
from game.ui.layout import Box, Drawing, Panel, Text, column, row
from game.ui.motion import Pose
from game.ui.reader import Reader, Sections
from game.ui.theme import Colour
from game.ui.window import Window

_SCALE, _LEGIBLE = 0.44, 0.33
_INDEX = 0.26
"""The share of a card that must show for it to be read."""
_FANNED, _ARROW, _MARK = 34, 56, 24
_NARROWEST, _GAP, _PADDING = 340, 16, 16
ARROW = part("setup", Frame(-54, -54, 108, 108), ("leads-to",), scale=1 / 3)


class RulesOverlay(Page):
    def __init__(self, window: Window, game: Game, page: RulesPage) -> None:
        sections = _sections(game, page, self.TEXT)
        super().__init__(window, game.title, sections, Colour.of(game.colour), Action.RULES)
        self._faces = page.faces

    def pictures(self) -> Iterable[Picture]:
        return map(card_face, self._faces.values())


def rules_reader(game: Game, page: RulesPage, area: Rect) -> Reader:
    return Reader(_sections(game, page, area), area, Colour.of(game.colour))


def _sections(game: Game, page: RulesPage, area: Rect) -> Sections:
    if not page.examples:
        return page.sections
    pictures = {card: card_face(face) for card, face in page.faces.items()}
    return {EXAMPLES_HEADING: [game.blurb, *example_strips(page.examples, pictures, area)], **page.sections}


def example_strips(examples: Sequence[Example], pictures: Mapping[str, Picture], area: Rect) -> list[Box]:
    """Rows of panels, for a reader in that area."""
    if not examples:
        return []
    room = Reader.room_in(area)
    longest = max(len(each.before) + len(each.play) for each in examples)
    narrowest = max(
        _NARROWEST, 2 * _PADDING + _ARROW + _MARK + _LEGIBLE * WIDTH * (2 + _INDEX * (longest - 2))
    )
    rows = math.ceil(len(examples) / max(1, room // narrowest))
    across = math.ceil(len(examples) / rows)  # so that the rows are even
    width = (room - _GAP * (across - 1)) / across
    panels = [_panel(example, pictures, width) for example in examples]
    return [row(*panels[at : at + across], gap=_GAP) for at in range(0, len(panels), across)]


def _panel(example: Example, pictures: Mapping[str, Picture], width: float) -> Box:
    colour, room = theme.GREEN if example.is_allowed else theme.ROSE, width - 2 * _PADDING
    cards = Drawing(partial(paint_play, example, pictures), height=HEIGHT * _SCALE)
    if room > 2 * _NARROWEST:  # the caption goes beside the cards
        cards.width = _NARROWEST + 40
        words = Text(example.caption, theme.NOTE, align="left", wrap_at=room - cards.width - _GAP, grows=True)
        content = row(cards, words, gap=_GAP)
    else:
        content = column(cards, Text(example.caption, theme.NOTE, wrap_at=room, grows=True), gap=16)
    edge, fill = colour.toward(theme.INK, 0.45), theme.INK.toward(colour, 0.07)
    return Panel(content, edge, fill, padding=(_PADDING, 14), width=width)


def paint_play(
    example: Example,
    pictures: Mapping[str, Picture],
    canvas: Canvas,
    rect: Rect,
    arrow: Colour = theme.LILAC,
    labelled: Mapping[Card, Face] | None = None,
) -> None:
    """What lay on the table, an arrow, and the play with its mark. Long plays close up, and then shrink.

    A card that lies alone gets a label if it is among the `labelled`.
    """
    sides = [[piece.card for piece in side] for side in (example.before, example.play) if side]
    size = min(1, rect.height / (HEIGHT * _SCALE))
    is_short = labelled and all(len(side) == 1 for side in sides)
    gap, mark = _ARROW * size ** (0.5 if is_short else 1.3), _MARK * size
    fixed, covered = (gap if len(sides) > 1 else 0) + mark, sum(len(side) - 1 for side in sides)
    scale = min(_SCALE * size, (rect.width - fixed) / (WIDTH * (len(sides) + _INDEX * covered) or 1))
    card = WIDTH * scale
    step = min(_FANNED * size, (rect.width - fixed - card * len(sides)) / (covered or 1))
    left = rect.x - (fixed + card * len(sides) + step * covered) / 2
    for at, side in enumerate(sides):
        if at:
            canvas.picture(ARROW, left + gap / 2, rect.y, scale=min(1, gap / _ARROW), tint=arrow)
            left += gap
        for number, each in enumerate(side):
            paint_card(
                canvas, pictures[each], pose := Pose(left + card / 2 + step * number, rect.y, 0, scale)
            )
            if labelled and len(side) == 1:
                paint_label(canvas, labelled[each], pose)
        left += card + step * (len(side) - 1)
    is_allowed = example.is_allowed
    left, y = left + mark / 4, rect.y - HEIGHT * scale / 2 + mark
    canvas.disc(left, y, mark + 2, theme.INK)
    canvas.disc(left, y, mark - 1, theme.GREEN if is_allowed else theme.PINK)
    canvas.picture(symbol("tick" if is_allowed else "cross", 28), left, y, scale=size, tint=theme.INK)


def paint_label(canvas: Canvas, face: Face, pose: Pose) -> None:
    """Its rank and suit across the foot of a card that is too small for its index to be read."""
    if not face.suit or face.type or len(face.rank) > 2 or not face.palette or face.palette[0].is_colour:
        return
    suit, label = (
        face.palette[0],
        Rect(pose.x, pose.y + HEIGHT * pose.scale / 2 - 18, WIDTH * pose.scale - 8, 26),
    )
    ground, ink = ground_and_ink(suit, canvas.look.four_colours)
    canvas.panel(label, ground, 6, ground)
    canvas.text(
        face.rank, label.x - 11, label.y, theme.NOTE._replace(font=theme.LABEL.font, size=25), ink, room=22
    )
    paint_symbol(canvas, suit, label.x + 11, label.y, 22, ink)
