"""A game's poster, with its showcase cards in a fan, and the row of them from which a game is picked."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from game.art import cards
from game.art.picture import Picture
from game.art.svg import symbol, whole_svg_picture
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Control
from game.ui.geometry import Point, Rect, side_by_side
from game.ui.motion import Pose
from game.ui.pager import Pager
from game.ui.theme import Colour

if TYPE_CHECKING:
    from game.logic.content import Content

_A_PAGE, _WIDEST, _GAP = 6, 571, 30


class Poster(NamedTuple):
    """Plain data, so that the menu can keep it in the cache."""

    game: str
    title: str
    blurb: str
    players: str
    colour: str
    cards: tuple[str, ...]
    """As SVG."""

    @property
    def accent(self) -> Colour:
        return Colour.of(self.colour)

    def pictures(self) -> list[Picture]:
        return [whole_svg_picture("poster card", svg, cards.WIDTH, cards.HEIGHT) for svg in self.cards]

    def paint_fan(
        self, canvas: Canvas, at: Point, scale: float, highlight: float = 0, time: float = 0
    ) -> None:
        """The cards spread and bob as `highlight` rises."""
        for number, card in enumerate(self.pictures()):
            side = number - (len(self.cards) - 1) / 2
            x = at.x + scale * side * (70 + 10 * highlight)
            y = at.y + scale * (14 * abs(side) - 6 + 6 * highlight * math.sin(3 * time + number))
            paint_card(canvas, card, Pose(x, y, side * (11 + 2 * highlight), scale))


@lru_cache(maxsize=64)
def poster_of(game_id: str, content: "Content") -> Poster:
    from game.art.faces import card_face  # for start-up time: it loads the games

    game = content.games[game_id]
    faces = content.pack(game.id, (game.deck,)).faces
    shown = [faces[card] for card in game.showcase if card in faces] or list(faces.values())[:3]
    recipes = tuple(card_face(face).recipe for face in shown)
    return Poster(game.id, game.title, game.blurb, game.players, game.colour, recipes)


class PosterRow(Pager[Poster]):
    def __init__(self, posters: Sequence[Poster], area: Rect, game: str) -> None:
        """It opens at the page that shows `game`."""
        super().__init__("games", posters, _A_PAGE)
        self._area = area
        self._width = min(_WIDEST, area.columns(min(len(posters), _A_PAGE), _GAP)[0].width)
        self.turn(next((at for at, poster in enumerate(posters) if poster.game == game), 0) // _A_PAGE)

    def places(self) -> list[tuple[Poster, Rect]]:
        area = self._area
        rects = side_by_side([self._width] * len(self.shown), area.x, area.y, area.height, _GAP)
        return list(zip(self.shown, rects, strict=True))

    def tiles(self, pick: Callable[[str], object], time: float, chosen: str = "") -> Iterator[Control]:
        for poster, rect in self.places():
            game, press = poster.game, partial(pick, poster.game)
            yield _GameTile(
                poster.title, rect, press, id=game, poster=poster, time=time, chosen=game == chosen
            )


class _GameTile(Control):
    poster: Poster
    time: float
    chosen: bool

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        looks = self.poster, self.label, self.rect, self.chosen, highlight, pushed, highlight and self.time
        canvas.repeat(looks, self._paint, canvas, highlight, pushed)

    def _paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, accent = self.rect.moved(0, (5 if pushed else 0) - 18 * highlight), self.poster.accent
        canvas.panel(rect, accent, 30, theme.PANEL.toward(accent, 0.16 if self.chosen else 0), glow=highlight)
        window = rect.inset(left=14, top=14, right=14, bottom=128)
        canvas.box(window, accent.faded(0.3 + 0.15 * highlight), 20, to=accent.faded(0.1), radial=True)
        scale = min(window.height / 350, rect.width / 450)
        self.poster.paint_fan(canvas, Point(window.x, window.y), scale, highlight, self.time)
        if self.chosen:
            canvas.disc(rect.right - 20, rect.top + 20, 28, accent)
            canvas.picture(symbol("tick", 34), rect.right - 20, rect.top + 20, tint=theme.INK)
        canvas.text(self.label, rect.x, rect.bottom - 90, theme.TITLE, accent, room=rect.width - 24)
        canvas.text(
            self.poster.players, rect.x, rect.bottom - 46, theme.STRONG, theme.MIST, room=rect.width - 24
        )
