"""The mods that bear on a table, each with a switch and a line on what it does there."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.lettering import width_of
from game.logic.english import counted, listed
from game.storage.table_mods import TableMod
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Hotspot, Switch, Tile
from game.ui.dialogs import FittedDialog
from game.ui.fields import scrolled
from game.ui.geometry import FIT, Rect
from game.ui.layout import Box, Controls, Drawing, Paragraph, column
from game.ui.reader import Reader
from game.ui.scrolling import Scroll
from game.ui.theme import Colour
from game.ui.window import Window

_WIDTH, _MOST_ROWS, _BAR, _DETAILS = 1300, 4.5, 28, 290
_SQUEEZE = 0.8


def mods_tile(mods: Sequence[TableMod], rect: Rect, press: Callable[[], object], accent: Colour) -> Tile:
    names = [mod.name for mod in mods if mod.in_force]
    label = f"{counted(len(names), 'mod')} in force" if names else "No mods in force"
    named = f"Mod{'s' if names[1:] else ''}: {listed(names)}" if names else label
    if _SQUEEZE * width_of(named, *theme.SMALL_LABEL) <= rect.width - 24:
        label = named
    return Tile(label, rect, press, id="mods", chosen=bool(names), colour=accent)


def _paint_words(canvas: Canvas, mod: TableMod, row: Rect, accent: Colour) -> None:
    left, room = row.left + 20, row.width - 220
    name, line = (accent, theme.CREAM) if mod.in_force else (theme.CREAM, theme.MIST)
    canvas.text(mod.name, left, row.y - 0.21 * row.height, theme.LABEL, name, align="left", room=room)
    canvas.text(mod.summary, left, row.y + 0.22 * row.height, theme.NOTE, line, align="left", room=room)


class _ModSwitch(Switch):
    mod: TableMod

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        Switch("", self.rect, id=self.id, on=self.on, colour=self.colour).paint(canvas, highlight, pushed)
        _paint_words(canvas, self.mod, self.rect, self.colour)


class _ModLine(Hotspot):
    mod: TableMod
    colour: Colour

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        super().paint(canvas, highlight, pushed)
        _paint_words(canvas, self.mod, self.rect, self.colour)


class ModsDialog(FittedDialog):
    def __init__(
        self,
        window: Window,
        listing: Callable[[], Sequence[TableMod]],
        switch: Callable[[TableMod], object] | None,
        accent: Colour,
    ) -> None:
        """Without `switch`, the mods are a LAN host's, and are only shown."""
        super().__init__(window, "Mods at this table", accent, _WIDTH)
        self._listing, self._switch = listing, switch
        self._mods = listing()
        self._scroll = Scroll("mods", FIT, self.look.height(theme.LABEL) + self.look.height(theme.NOTE) + 30)
        self._explain(self._mods[0])
        self.focus = f"mod {self._mods[0].id}"

    def _explain(self, mod: TableMod) -> None:
        self._explained = mod
        heading = f"What {mod.name} {'does' if mod.on else 'would do'} here"
        area = self.placed["details"].inset(left=20, top=14, right=14, bottom=14)
        self._reader = Reader({heading: mod.details or [mod.summary]}, area, self.accent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if (mods := self._listing()) != self._mods:
            self._mods = mods
            self.rearrange()
        focused = next((mod for mod in self._mods if self.focus == f"mod {mod.id}"), self._explained)
        if focused != self._explained:
            self._explain(focused)

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def body(self) -> Box:
        note = (
            "A switch holds for every game, as it does in the Workshop. Saved tables keep their cards."
            if self._switch
            else "These are the host's mods, which the host can switch in the Workshop."
        )
        return column(
            Controls(self._rows, height=self._scroll.step * min(_MOST_ROWS, len(self._mods)), grows=True),
            Drawing(lambda canvas, rect: canvas.box(rect, theme.PANEL, 16), height=_DETAILS, name="details"),
            Paragraph(note, theme.NOTE, theme.MIST, "centre"),
            gap=14,
        )

    def own_controls(self) -> list[Control]:
        return [*super().own_controls(), *self._reader.controls()]

    def _rows(self, area: Rect) -> Sequence[Control]:
        mods, scroll = self._mods, self._scroll
        scroll.area, scroll.rows = area.inset(right=_BAR), len(mods)
        return scrolled(
            scroll, [self._row(mods[at], scroll.row(at).grown(-4)) for at in scroll.near()], self.accent
        )

    def _row(self, mod: TableMod, rect: Rect) -> Control:
        name, accent = f"mod {mod.id}", self.accent
        if self._switch:
            return _ModSwitch(
                mod.name, rect, partial(self._switch, mod), id=name, mod=mod, on=mod.on, colour=accent
            )
        return _ModLine(mod.name, rect, id=name, mod=mod, colour=accent)

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        self._reader.paint(canvas)
