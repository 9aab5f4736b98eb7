"""Landlord's table: the kitty and the counter of unseen cards are in the top bar, over the stake."""

from collections.abc import Iterable, Sequence

from game.art.picture import Picture
from game.logic.table.model import Fact
from game.room.connection import Connection
from game.scenes.games.landlord.animator import LandlordAnimator
from game.scenes.games.landlord.layout import KITTY, LandlordLayout
from game.scenes.table.card_table import CardTable
from game.scenes.table.top_bar import TopBar, fact_plate, plate
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.layout import Box, Drawing, Grid, Text, row
from game.ui.props import paint_seal, prop_pictures
from game.ui.theme import Colour, Type
from game.ui.window import Window

_CHIP = 38, 44
_RANK, _COUNT = Type(theme.LABEL.font, 30), Type(theme.LABEL.font, 25)
_SEAL_SCALE = 0.95


class LandlordTable(CardTable):
    def __init__(self, window: Window, connection: Connection) -> None:
        super().__init__(window, connection, LandlordAnimator)

    def pictures(self) -> Iterable[Picture]:
        return [*super().pictures(), *prop_pictures()]

    @property
    def bar(self) -> TopBar:
        return super().bar._replace(kept_clear=0)

    def paint_top(self, canvas: Canvas) -> None:
        facts, faces = {fact.id: fact for fact in self.hud.bar_facts}, self.connection.rules.faces
        if stake := facts.pop("stake", None):
            canvas.still(paint_seal, *LandlordLayout.stake, stake.value, stake.label, _SEAL_SCALE)
        sprites = self.shown.cards.zones.get(KITTY, ())
        kitty = tuple(faces[each.card].rank for each in sprites if each.card and each.glide.goal.scale < 0.5)
        canvas.still(_paint_bar, self.bar, kitty, facts.pop("counter", None), tuple(facts.values()))


def _paint_bar(
    canvas: Canvas, bar: TopBar, kitty: Sequence[str], counter: Fact | None, facts: Sequence[Fact]
) -> None:
    plates = [
        _counter(counter, bar.accent) if counter else None,
        _kitty(kitty, bar.accent) if kitty else None,
        *(fact_plate(fact, bar.accent) for fact in facts),
    ]
    bar.paint(canvas, filter(None, plates))


def _kitty(ranks: Sequence[str], accent: Colour) -> Box:
    def chip(rank: str) -> Box:
        def draw(canvas: Canvas, rect: Rect) -> None:
            canvas.box(rect._replace(height=_CHIP[1]), theme.CREAM, 6)
            canvas.text(rank, rect.x, rect.y, _RANK, theme.INK, room=rect.width - 3)

        return Drawing(draw, width=_CHIP[0])

    return plate(row(Text("Kitty ", theme.NOTE, theme.MIST), *map(chip, ranks), gap=4), accent)


def _counter(fact: Fact, accent: Colour) -> Box:
    names = [Text(name, _COUNT, theme.CREAM if left else theme.LILAC, width=34) for name, left in fact.counts]
    numbers = [
        Text(str(left or "–"), _COUNT, theme.GOLD if left >= 4 else theme.CYAN if left else theme.LILAC)
        for _, left in fact.counts
    ]
    return plate(
        row(Text(fact.label, theme.NOTE, theme.MIST), Grid([names, numbers], (2, -6)), gap=12), accent
    )
