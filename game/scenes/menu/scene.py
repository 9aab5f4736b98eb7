"""The menu: a tile for each game, the last table to continue, and the way to everything else."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.art import cards
from game.art.lettering import sign
from game.art.picture import Picture
from game.art.svg import emoji, whole_svg_picture
from game.scenes.menu.sheet import Poster, keep_sheet, recall_sheet
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.motion import Pose
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

if TYPE_CHECKING:
    from game.scenes.menu.doors import Doors

_GAMES, _FOOT = Rect.between(74, 292, 1846, 704), Rect.between(74, 958, 1846, 1034)
_ABOUT, _CONTINUE = Rect.between(74, 748, 1846, 918).columns(2, 30)
_NUMBERS = ("One", "Two", "Three", "Four", "Five", "Six")
_ICONS = {"Saved tables": "💾", "Settings": "⚙️", "Credits": "🎬", "Quit": "🚪"}


@dataclass(kw_only=True)
class GameTile(Control):
    poster: Poster
    time: float

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect = self.rect.moved(0, -18 * heat + 5 * pushed)
        accent, shown = Colour(*self.poster.accent), _cards(self.poster)
        canvas.panel(rect, accent, 30, glow=heat)
        window = Rect.between(rect.left + 14, rect.top + 14, rect.right - 14, rect.bottom - 128)
        canvas.box(window, accent.faded(0.3 + 0.15 * heat), 20, to=accent.faded(0.1), radial=True)
        reach = min(76, rect.width / 6)
        for at, card in enumerate(shown):
            side = at - (len(shown) - 1) / 2
            bob = 4 * heat * math.sin(3 * self.time + at)
            x, y = window.x + side * reach * (1 + 0.2 * heat), window.y + 10 * abs(side) - 4 + bob
            paint_card(canvas, card, Pose(x, y, side * (11 + 4 * heat), min(0.74, rect.width / 440)))
        canvas.text(self.label, rect.x, rect.bottom - 86, theme.TITLE, accent, room=rect.width - 24)
        canvas.text(self.poster.players, rect.x, rect.bottom - 40, theme.STRONG, theme.MIST)


@dataclass(kw_only=True)
class ContinueTile(Control):
    name: str
    summary: str

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 3 * pushed)
        canvas.panel(rect, theme.GREEN, 30, glow=heat)
        left = rect.left + 40
        width = canvas.text(self.label, left, rect.y - 28, theme.HEADING, theme.GREEN, align="left")
        canvas.text(
            self.name,
            left + width + 24,
            rect.y - 24,
            theme.LABEL,
            align="left",
            room=rect.width - width - 104,
        )
        canvas.text(
            self.summary, left, rect.y + 34, theme.STRONG, theme.MIST, align="left", room=rect.width - 80
        )


class Menu(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._file = window.home.folder / "cache" / "menu.json"
        self._doors: Doors | None = None
        self._painted = False
        if sheet := recall_sheet(self._file):
            self._sheet = sheet
        else:
            self._look_around()
        self.focus = self._game = self._sheet.last_game

    def _look_around(self) -> "Doors":
        from game.scenes.menu.doors import Doors

        self._doors = Doors(self.window)
        self._sheet = self._doors.sheet
        keep_sheet(self._file, self._sheet)
        return self._doors

    def resume(self) -> None:
        self._look_around()

    def _open(self, door: str) -> None:
        (self._doors or self._look_around()).open(door, self._featured.game)

    @property
    def _featured(self) -> Poster:
        posters = self._sheet.posters
        return next((poster for poster in posters if poster.game == self._game), posters[0])

    def pictures(self) -> Iterable[Picture]:
        shown = [card for poster in self._sheet.posters for card in _cards(poster)]
        return [_title(), *shown, *(emoji(icon, Tile.icon_size(_FOOT)) for icon in _ICONS.values())]

    def back(self) -> None:
        self.move_focus("Quit")

    def controls(self) -> list[Control]:
        posters, time = self._sheet.posters, 0 if self.window.settings.reduced_motion else self.age
        controls: list[Control] = [
            GameTile(
                poster.title, rect, partial(self._open, poster.game), id=poster.game, poster=poster, time=time
            )
            for poster, rect in zip(posters, _GAMES.columns(len(posters), 30), strict=True)
        ]
        rules, accent = Rect(self._about.right - 130, _ABOUT.y - 2, 190, 68), Colour(*self._featured.accent)
        controls.append(
            Button("Rules", rules, partial(self._open, "Rules"), colour=accent, shortcut=Action.RULES)
        )
        if self._sheet.last_table:
            name, summary = self._sheet.last_table
            controls.append(
                ContinueTile(
                    "Continue", _CONTINUE, partial(self._open, "Continue"), name=name, summary=summary
                )
            )
        for (label, icon), rect in zip(_ICONS.items(), _FOOT.columns(len(_ICONS), 30), strict=True):
            controls.append(Tile(label, rect, partial(self._open, label), icon=icon))
        return controls

    @property
    def _about(self) -> Rect:
        return _ABOUT if self._sheet.last_table else _FOOT._replace(y=_ABOUT.y, height=_ABOUT.height)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._painted and not self._doors:
            self._look_around()
        if any(poster.game == self.focus for poster in self._sheet.posters):
            self._game = self.focus

    def paint(self, canvas: Canvas) -> None:
        self._painted = True
        canvas.picture(_title(), MIDDLE, 116)
        tagline = f"{_NUMBERS[len(self._sheet.posters) - 1]} card games, one couch"
        canvas.text(tagline, MIDDLE, 212, theme.Type(theme.STRONG.font, 32), theme.MIST)
        poster, about = self._featured, self._about
        canvas.panel(about, accent := Colour(*poster.accent), 30)
        canvas.text(poster.title, about.left + 40, about.top + 46, theme.TITLE, accent, align="left")
        blurb = Rect.between(about.left + 40, about.top + 76, about.right - 250, about.bottom - 20)
        canvas.paragraph(poster.blurb, blurb, theme.Type(theme.STRONG.font, 26), theme.MIST)
        self.paint_controls(canvas)


def _title() -> Picture:
    return sign("CARDCADE", 136, theme.PINK)


def _cards(poster: Poster) -> list[Picture]:
    return [whole_svg_picture("poster card", svg, cards.WIDTH, cards.HEIGHT) for svg in poster.cards]
