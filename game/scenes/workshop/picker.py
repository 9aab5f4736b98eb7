"""An overlay that picks one of any number of things, with a search box once there are many."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.art.picture import Picture
from game.art.svg import emoji
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.dialogs import Dialog
from game.ui.fields import scrolled
from game.ui.geometry import MIDDLE, Rect
from game.ui.scrolling import Scroll
from game.ui.theme import Colour
from game.ui.window import Window

T = TypeVar("T")
_STEP, _MOST_ROWS, _WIDTH = 72, 9, 1300


class Offer(NamedTuple, Generic[T]):
    value: T
    label: str
    icon: str = ""
    note: str = ""
    """Shown while it has the focus."""


class Picker(Dialog, Generic[T]):
    def __init__(
        self,
        window: Window,
        title: str,
        offers: Sequence[Offer[T]],
        now: T | None,
        pick: Callable[[T], object],
        accent: Colour,
        across: int = 3,
    ) -> None:
        rows = math.ceil(len(offers) / across)
        self._searchable = rows > _MOST_ROWS
        height, foot = min(rows, _MOST_ROWS) * _STEP, 84 if any(each.note for each in offers) else 36
        head = 170 if self._searchable else 104
        super().__init__(window, title, Rect(MIDDLE, 530, _WIDTH, head + height + foot), accent)
        self._all, self._now, self._pick, self._across = offers, now, pick, across
        area = Rect(MIDDLE, self.panel.top + head + height / 2, _WIDTH - 100, height)
        self._scroll = Scroll("offers", area, _STEP, is_one_stop=True)
        self._columns = self._scroll.row(0).grown(-6).columns(across, 12)
        self._is_wordless = self._columns[0].width < 2 * self._columns[0].height
        self._icon_size = Tile.icon_size(self._columns[0], wordless=self._is_wordless)
        self._search("")
        at = next((at for at, offer in enumerate(offers) if offer.value == now), 0)
        self.focus = f"offer {at}"
        self._scroll.reveal(self._scroll.row(at // across).y)

    def _search(self, words: str) -> None:
        self._words = words
        self._offers = [each for each in self._all if words.lower() in f"{each.label} {each.icon}".lower()]
        values = [offer.value for offer in self._offers]
        self._chosen = next((at for at, value in enumerate(values) if value == self._now), len(values))
        self._scroll.rows = math.ceil(len(self._offers) / self._across)
        self._scroll.go_to(0)

    def type(self, text: str) -> None:
        if self._searchable and text.strip():
            self.focus = "search"
        super().type(text)

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def pictures(self) -> Iterable[Picture]:
        return [emoji(offer.icon, self._icon_size) for offer in self._all if offer.icon]

    def controls(self) -> list[Control]:
        rows = self._scroll.near()
        return self._controls_for(range(rows.start * self._across, rows.stop * self._across))

    def _controls_for(self, places: Iterable[int]) -> list[Control]:
        tiles = [self._tile(at) for at in places if at < len(self._offers)]
        box = Rect(MIDDLE, self.panel.top + 128, self._scroll.area.width - 12, 58)
        search = [self.text_field("search", "Search", box, self._words, 40, self._search)] * self._searchable
        return [*search, *scrolled(self._scroll, tiles, self.accent), *super().controls()]

    def _tile(self, at: int) -> Control:
        offer, (row, column) = self._offers[at], divmod(at, self._across)
        x, _, width, height = self._columns[column]
        return Tile(
            offer.label, Rect(x, self._scroll.row(row).y, width, height),
            partial(self.answer, partial(self._pick, offer.value)), id=f"offer {at}", icon=offer.icon,
            colour=self.accent, chosen=offer.value == self._now, wordless=self._is_wordless,
        )  # fmt: skip

    @property
    def _focused(self) -> int:
        """Past the last offer, if the focus is on none."""
        return (
            int(self.focus.removeprefix("offer ")) if self.focus.startswith("offer ") else len(self._offers)
        )

    def paint_controls(self, canvas: Canvas, controls: Iterable[Control] | None = None) -> None:
        """Pictures come too many to a page to frame each, so only the chosen and the focused have a tile."""
        if self._is_wordless:
            with canvas.clipped(self._scroll.area):
                for row in self._scroll.near():
                    if self._scroll.shows(line := self._scroll.row(row)):
                        self._paint_row(canvas, row * self._across, line.y)
            controls = self._controls_for(sorted({self._focused, self._chosen}))
        super().paint_controls(canvas, controls)

    def _paint_row(self, canvas: Canvas, first: int, y: float) -> None:
        for offer, column in zip(self._offers[first : first + self._across], self._columns, strict=False):
            canvas.picture(emoji(offer.icon, self._icon_size), column.x, y)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self._offers:
            canvas.text("Nothing matches.", MIDDLE, self._scroll.area.y, theme.STRONG, theme.MIST)
        for offer in self._offers[self._focused : self._focused + 1]:
            canvas.text(offer.note, MIDDLE, self.panel.bottom - 44, theme.NOTE, theme.MIST, room=_WIDTH - 80)
