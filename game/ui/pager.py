"""A long list shown a page at a time."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from game.ui import theme
from game.ui.controls import Control, Tile
from game.ui.geometry import Rect
from game.ui.theme import Colour

T = TypeVar("T")
_ARROW = 52
_ARROWS = ("Earlier", "left", -1, _ARROW + 10), ("More", "right", 1, 0)


class Pager(Generic[T]):
    def __init__(self, name: str, entries: Sequence[T], a_page: int) -> None:
        self._name, self._entries, self._a_page = name, entries, a_page
        self._page, self._pages = 0, max(1, math.ceil(len(entries) / a_page))

    @property
    def shown(self) -> Sequence[T]:
        return self._entries[self._page * self._a_page :][: self._a_page]

    @property
    def has_more(self) -> bool:
        return self._pages > 1

    def turn(self, pages: int) -> None:
        """It wraps round, so that neither arrow ever vanishes from under the focus."""
        self._page = (self._page + pages) % self._pages

    def controls(self, right: float, y: float, colour: Colour = theme.CYAN) -> Iterator[Control]:
        name = self._name
        for label, mark, way, inset in _ARROWS if self.has_more else ():
            rect, turn = Rect(right - inset - _ARROW / 2, y, _ARROW, _ARROW), partial(self.turn, way)
            yield Tile(f"{label} {name}", rect, turn, id=f"{name} {way:+}", mark=mark, colour=colour)
