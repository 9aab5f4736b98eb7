"""A game's poster: what a player chooses it by, a view of its room, and its showcase cards in a fan."""

import math
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from game.art import cards
from game.art.picture import Picture
from game.art.rooms import thumbnail
from game.art.svg import whole_svg_picture
from game.storage.home import Home
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.geometry import Point, Rect
from game.ui.motion import Pose
from game.ui.theme import Colour

if TYPE_CHECKING:
    from game.logic.content import Content

_FAN, _FADED = 3, "#b9b0e8"
_VIEW = 480, 270
_FAN_WIDTH, _FAN_HEIGHT, _FAN_RISE = 440, 340, 140


class Poster(NamedTuple):
    """Plain data, so that the menu can keep it in the cache."""

    game: str
    title: str
    blurb: str
    colour: str
    kind: str = ""
    minutes: int = 0
    fewest: int = 0
    most: int = 0
    cards: tuple[str, ...] = ()
    room: str = ""
    """This and the cards are SVG."""
    company: str = ""
    """In place of the number of players, where the people are already known."""

    @classmethod
    def from_cache(cls, row: list[Any]) -> Self:
        """Raises TypeError if another version wrote it."""
        poster = cls._make(row)
        return poster._replace(cards=tuple(poster.cards))

    @property
    def accent(self) -> Colour:
        return Colour.of(self.colour)

    @property
    def seats(self) -> range:
        return range(self.fewest, self.most + 1)

    @property
    def players(self) -> str:
        span = f"{self.fewest}–" if self.fewest < self.most else ""
        usual = f"{span}{self.most} player{'s' if self.most > 1 else ''}" if self.most else "Not installed"
        return self.company or usual

    @property
    def facts(self) -> str:
        about = [self.kind.capitalize(), f"{self.minutes} min"] if self.kind else []
        return " · ".join([self.players, *about])

    def pictures(self) -> list[Picture]:
        faces = [whole_svg_picture("poster card", svg, cards.WIDTH, cards.HEIGHT) for svg in self.cards]
        return faces or [cards.card_back()] * _FAN

    @property
    def view(self) -> Picture | None:
        return whole_svg_picture("poster room", self.room, *_VIEW) if self.room else None

    def art(self) -> list[Picture]:
        """Its cards and its room."""
        return [*self.pictures(), *filter(None, [self.view])]

    def as_far_as_drawn(self, canvas: Canvas) -> "Poster":
        """Until all of its art has been drawn, its cards lie face down in no room."""
        waiting = [each for each in self.art() if not canvas.is_ready(each)]
        return self._replace(cards=(), room="") if waiting else self

    def paint_room(self, canvas: Canvas, rect: Rect, light: float = 1) -> None:
        """It covers the rectangle, and spills past its foot or its sides unless it is clipped."""
        if view := self.view:
            scale = max(rect.width / view.width, rect.height / view.height)
            y = rect.top + scale * view.height / 2
            canvas.picture(view, rect.x, y, scale=scale, tint=Colour(light, light, light))
        else:
            canvas.box(rect, theme.INK.toward(self.accent, 0.45 * light), to=theme.INK, radial=True)

    def paint_window(
        self, canvas: Canvas, rect: Rect, surround: Colour, highlight: float = 0, time: float = 0
    ) -> None:
        """Its cards in its room. The corners are rounded off in the colour that lies round it."""
        scale = min(rect.height / _FAN_HEIGHT, rect.width / _FAN_WIDTH)
        with canvas.clipped(rect):
            self.paint_room(canvas, rect, 0.85 + 0.15 * highlight)
            self.paint_fan(canvas, Point(rect.x, rect.bottom - _FAN_RISE * scale), scale, highlight, time)
            canvas.box(rect.grown(8), surround, 24, outline=9)

    def paint_fan(
        self, canvas: Canvas, at: Point, scale: float, highlight: float = 0, time: float = 0
    ) -> None:
        """The cards spread and bob as `highlight` rises. However many there are, the fan is no wider."""
        pictures = self.pictures()
        for number, card in enumerate(pictures):
            paint_card(canvas, card, fanned(number, len(pictures), at, scale, highlight, time))


def fanned(number: int, count: int, at: Point, scale: float, highlight: float, time: float) -> Pose:
    side = (2 * number + 1 - count) / max(_FAN - 1, count - 1)
    x = at.x + scale * side * (84 + 14 * highlight)
    y = at.y + scale * (14 * abs(side) - 6 + 8 * highlight * math.sin(3 * time + number))
    return Pose(x, y, side * (11 + 2 * highlight), scale)


@lru_cache(maxsize=512)
def poster_of(game_id: str, content: "Content") -> Poster:
    """Records and replays outlive a mod, so a game that has gone has a plain one."""
    # For start-up time: these load the games.
    from game.art.faces import card_face
    from game.logic.wording import kind_of

    if not (game := content.games.get(game_id)):
        mod, _, name = game_id.rpartition(":")
        whence = f"the mod “{mod}”, which is off or has gone" if mod else "another version of Cardcade"
        return Poster(game_id, name.replace("_", " ").title(), f"It came with {whence}.", _FADED)
    faces = content.pack(game.id, (game.deck,)).faces
    shown = [faces[card] for card in game.showcase if card in faces] or list(faces.values())[:_FAN]
    recipes = tuple(card_face(face).recipe for face in shown)
    facts = kind_of(game.engine), game.minutes, game.seats[0], game.seats[-1]
    return Poster(game.id, game.title, game.blurb, game.colour, *facts, recipes, thumbnail(game.room).recipe)


def installed_posters(home: Home, content: "Content") -> list[Poster]:
    """Of every game: the last played, then any that a mod has brought, then the rest."""
    from game.storage.choices import last_choices  # for start-up time: it loads the games

    modded = (game.id for game in content.games.values() if game.is_modded)
    games = dict.fromkeys([*last_choices(home), *modded, *content.games])
    return [poster_of(game, content) for game in games if game in content.games]
