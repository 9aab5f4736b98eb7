"""The way from the hall into a cabinet: its screen grows to fill the window, and fades into the scene."""

from game.art.hall import HALL
from game.art.picture import Picture
from game.art.rooms import WHOLE
from game.art.svg import part
from game.scenes.poster import Poster
from game.ui.canvas import Canvas
from game.ui.geometry import CANVAS, HEIGHT, Rect
from game.ui.window import Window

_SECONDS, _FADES_FROM = 0.36, 0.55
_DETAIL = 0.3
"""The hall rushes by, so a small picture of it will do."""


def hall_view() -> Picture:
    return part(HALL, WHOLE, scale=_DETAIL)


def zoom_into(window: Window, opening: Rect, poster: Poster | None) -> None:
    """Over the top scene, which is already open and takes every press."""
    scene, canvas = window.scene, window.scene_canvas
    if not canvas.is_ready(hall_view()):
        return
    window.transition = scene, lambda canvas: _paint(canvas, scene.age / _SECONDS, opening, poster)
    with canvas.rehearsal():  # or else its pictures would wait their turn behind the scene's, and come late
        for share in (0, _FADES_FROM):
            _paint(canvas, share, opening, poster)


def _paint(canvas: Canvas, share: float, opening: Rect, poster: Poster | None) -> None:
    if share >= 1:
        return
    most = HEIGHT / opening.height
    size = most**share
    # The opening nears the middle as fast as it grows, so that no edge of the hall comes into sight.
    near = (size - 1) / (most - 1)
    x, y = opening.x + (CANVAS.x - opening.x) * near, opening.y + (CANVAS.y - opening.y) * near
    with canvas.layer(opacity=min(1, (1 - share) / (1 - _FADES_FROM))):
        hall = x + (CANVAS.x - opening.x) * size, y + (CANVAS.y - opening.y) * size
        canvas.picture(hall_view(), *hall, scale=size / _DETAIL)
        if poster:
            with canvas.clipped(screen := Rect(x, y, opening.width * size, opening.height * size)):
                poster.paint_room(canvas, screen)
