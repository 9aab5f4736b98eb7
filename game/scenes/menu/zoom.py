"""The way into a cabinet: the hall goes dark, and the lit screen nears until it gives way to the scene."""

from collections.abc import Callable

from game.art.drawings import Frame
from game.art.hall import HALL
from game.art.picture import Picture
from game.art.rooms import WHOLE
from game.art.svg import part
from game.scenes.menu.exhibits import Exhibit
from game.scenes.menu.screens import paint_screen
from game.scenes.menu.stands import game_stands, stand
from game.scenes.poster import Poster
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.furniture import Stand
from game.ui.geometry import CANVAS, HEIGHT
from game.ui.window import Window

_SECONDS, _FADES_FROM = 0.42, 0.7
_DIM, _DARK = 0.5, 0.9
"""How far the lights are down at first, and at last."""
_DETAIL = 0.3
"""The hall is out of focus, so a small picture of it will do."""
_REACH = Frame(-150, -600, 300, 612)
"""Of the largest exhibit, from the point between its feet."""


def hall_view() -> Picture:
    return part(HALL, WHOLE, scale=_DETAIL)


def close_up(place: Stand) -> Picture:
    """What stands there, by itself and in focus."""
    rect = place.rect(_REACH)
    return part(HALL, Frame(*map(round, (rect.left, rect.top, rect.width, rect.height))), only=(place.name,))


def zoom_pictures() -> list[Picture]:
    others = map(stand, ("more-games", "golden-doors", "run-cabinet"))
    return [hall_view(), *map(close_up, (*game_stands().values(), *others))]


def zoom_into(
    window: Window, exhibit: Exhibit, poster: Poster | None, paint_lettering: Callable[[Canvas], None]
) -> None:
    """Over the top scene, which is already open and takes every press."""
    scene, place, opening = window.scene, exhibit.stand, exhibit.way_in
    if not all(map(window.scene_canvas.is_ready, (hall_view(), close_up(place)))):
        return

    def paint(canvas: Canvas, share: float) -> None:
        if share >= 1:
            return
        most = HEIGHT / opening.height
        size = most ** (share**1.6)
        # The opening nears the middle no faster than it grows, so that no edge of the hall comes into sight.
        near = ((1 - 1 / size) / (1 - 1 / most)) ** 1.5
        x, y = opening.x + (CANVAS.x - opening.x) * near, opening.y + (CANVAS.y - opening.y) * near
        opacity = min(1, (1 - share) / (1 - _FADES_FROM))
        with canvas.layer(x - opening.x * size, y - opening.y * size, opacity, size):
            canvas.picture(hall_view(), CANVAS.x, CANVAS.y, scale=1 / _DETAIL)
            if opacity == 1:
                paint_lettering(canvas)
            canvas.box(CANVAS.grown(WHOLE.width), theme.NIGHT.faded(_DIM + (_DARK - _DIM) * share))
            canvas.picture(close_up(place), *place.point(*_REACH.middle))
            if poster:
                paint_screen(canvas, poster, place, 0, 0, 1)
            exhibit.paint(canvas, 1, False)

    window.transition = scene, lambda canvas: paint(canvas, scene.age / _SECONDS)
    # Or else its pictures would wait their turn behind the scene's, and come late.
    with window.scene_canvas.rehearsal():
        for share in (0, _FADES_FROM):
            paint(window.scene_canvas, share)
