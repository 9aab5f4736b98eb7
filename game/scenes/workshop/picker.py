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
        self._search("")
        at = next((at for at, offer in enumerate(offers) if offer.value == now), 0)
        self.focus = f"offer {at}"
        self._scroll.reveal(self._scroll.row(at // across).y)

    def _search(self, words: str) -> None:
        self._words = words
        self._offers = [each for each in self._all if words.lower() in f"{each.label} {each.icon}".lower()]
        self._scroll.rows = math.ceil(len(self._offers) / self._across)
        self._scroll.go_to(0)

    def type(self, text: str) -> None:
        if self._searchable and text.strip():
            self.focus = "search"
        super().type(text)

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def pictures(self) -> Iterable[Picture]:
        rect = self._places(0)[0]
        size = Tile.icon_size(rect, wordless=_is_wordless(rect))
        return [emoji(offer.icon, size) for offer in self._all if offer.icon]

    def _places(self, row: int) -> list[Rect]:
        return self._scroll.row(row).grown(-6).columns(self._across, 12)

    def controls(self) -> list[Control]:
        tiles: list[Control] = []
        for row in self._scroll.near():
            first, places = row * self._across, self._places(row)
            for at, (offer, rect) in enumerate(zip(self._offers[first:], places, strict=False), first):
                press = partial(self.answer, partial(self._pick, offer.value))
                tiles.append(
                    Tile(
                        offer.label, rect, press, id=f"offer {at}", icon=offer.icon, colour=self.accent,
                        chosen=offer.value == self._now, wordless=_is_wordless(rect),
                    )
                )  # fmt: skip
        box = Rect(MIDDLE, self.panel.top + 128, self._scroll.area.width - 12, 58)
        search = [self.text_field("search", "Search", box, self._words, 40, self._search)] * self._searchable
        return [*search, *scrolled(self._scroll, tiles, self.accent), *super().controls()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self._offers:
            canvas.text("Nothing matches.", MIDDLE, self._scroll.area.y, theme.STRONG, theme.MIST)
        at = int(self.focus.removeprefix("offer ")) if self.focus.startswith("offer ") else len(self._offers)
        for offer in self._offers[at : at + 1]:
            canvas.text(offer.note, MIDDLE, self.panel.bottom - 44, theme.NOTE, theme.MIST, room=_WIDTH - 80)


def _is_wordless(tile: Rect) -> bool:
    return tile.width < 2 * tile.height
