"""A whole scene painted smaller, toward the canvas's top left corner."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from typing import Any

from game.art.picture import Picture
from game.ui.canvas import Canvas, Facts
from game.ui.geometry import Rect
from game.ui.theme import Colour


class Inset(Canvas):
    """Everything that a canvas paints comes down to boxes and pictures, which this shrinks and passes on."""

    def __init__(self, outer: Canvas, scale: float) -> None:
        self._outer, self._scale = outer, scale

    def __getattr__(self, name: str) -> Any:
        return getattr(self._outer, name)

    def _shrunk(self, rect: Rect) -> Rect:
        return Rect(*(length * self._scale for length in rect))

    def repeat(self, looks: Hashable, paint: Callable[[*Facts], None], *arguments: *Facts) -> None:
        self._outer.repeat((self._scale, looks), paint, *arguments)

    def layer(self, across: float = 0, down: float = 0, opacity: float = 1) -> AbstractContextManager[None]:  # type: ignore[override]
        return self._outer.layer(across * self._scale, down * self._scale, opacity)

    def clipped(self, rect: Rect) -> AbstractContextManager[None]:  # type: ignore[override]
        return self._outer.clipped(self._shrunk(rect))

    def box(
        self,
        rect: Rect,
        colour: Colour,
        radius: float = 0,
        *,
        outline: float = 0,
        blur: float = 0,
        **how: Any,
    ) -> None:
        by = self._scale
        self._outer.box(self._shrunk(rect), colour, radius * by, outline=outline * by, blur=blur * by, **how)

    def picture(self, picture: Picture, x: float, y: float, *, scale: float = 1, **how: Any) -> None:
        by = self._scale
        self._outer.picture(picture, x * by, y * by, scale=scale * by, **how)
