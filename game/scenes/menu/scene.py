"""The menu: a tile for each game, the Arcade Run, the last thing played, and the way to everything else."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.art.lettering import sign
from game.art.picture import Picture
from game.art.svg import emoji
from game.scenes import routes
from game.scenes.menu.quiet import Quiet
from game.scenes.menu.sheet import keep_sheet, recall_sheet
from game.scenes.menu.tiles import ContinueTile, GameTile, RunBanner, poster_cards
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

if TYPE_CHECKING:
    from game.scenes.menu.doors import Doors

_GAMES, _FOOT = Rect.between(74, 300, 1846, 700), Rect.between(74, 958, 1846, 1034)
_RUN, _CONTINUE = Rect.between(74, 748, 1246, 918), Rect.between(1276, 748, 1846, 918)
_NUMBERS = dict(enumerate(("Six", "Seven", "Eight", "Nine", "Ten"), 6))
_ICONS = {
    "LAN party": "📡", "Workshop": "🛠️", "Saved tables": "💾",
    "Replays": "🎞️", "Slot machine": "🍒", "Records": "🏆",
}  # fmt: skip
_CORNERS = {
    "Credits": ("🎬", Rect(174, 70, 200, 60)),
    "Settings": ("⚙️", Rect(1526, 70, 200, 60)),
    "Quit": ("🚪", Rect(1746, 70, 200, 60)),
}


class Menu(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._file = window.home.folder / "cache" / "menu.json"
        self._doors: Doors | None = None
        self._painted = False
        self._quiet = Quiet(window.rest)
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
        self.window.home.let_go()
        self._look_around()

    def _open(self, door: str) -> None:
        (self._doors or self._look_around()).open(door, self._sheet.posters[self._featured].game)

    def drop(self, file: Path) -> None:
        (self._doors or self._look_around()).drop(file)

    @property
    def _featured(self) -> int:
        """The place of the game last pointed at, whose blurb and rules are on offer."""
        return next((at for at, poster in enumerate(self._sheet.posters) if poster.game == self._game), 0)

    def pictures(self) -> Iterable[Picture]:
        shown = [card for poster in self._sheet.posters for card in poster_cards(poster)]
        icons = [emoji(icon, Tile.icon_size(_FOOT)) for icon in _ICONS.values()]
        icons += [emoji(icon, Tile.icon_size(rect)) for icon, rect in _CORNERS.values()]
        return [_title(), *shown, *icons, *RunBanner.pictures()]

    def back(self) -> None:
        self.move_focus("Quit")

    def controls(self) -> list[Control]:
        posters, time = self._sheet.posters, self.drift
        places = _GAMES.columns(len(posters), 30)
        controls: list[Control] = [
            GameTile(
                poster.title, rect, partial(self._open, poster.game), id=poster.game, poster=poster, time=time
            )
            for poster, rect in zip(posters, places, strict=True)
        ]
        tab = Rect(places[self._featured].x, _GAMES.bottom + 8, 200, 50)
        accent = Colour(*posters[self._featured].accent)
        controls.append(
            Tile(
                "Rules", tab, partial(self._open, "Rules"), colour=accent, chosen=True, shortcut=Action.RULES
            )
        )
        banner = _RUN if self._sheet.to_continue else _RUN._replace(x=_FOOT.x, width=_FOOT.width)
        controls.append(RunBanner("Arcade Run", banner, partial(self._open, "Arcade Run")))
        if self._sheet.to_continue:
            name, summary = self._sheet.to_continue
            controls.append(
                ContinueTile(
                    "Continue", _CONTINUE, partial(self._open, "Continue"), name=name, summary=summary
                )
            )
        for (label, icon), rect in zip(_ICONS.items(), _FOOT.columns(len(_ICONS), 30), strict=True):
            controls.append(Tile(label, rect, partial(self._open, label), icon=icon))
        for label, (icon, rect) in _CORNERS.items():
            controls.append(Tile(label, rect, partial(self._open, label), icon=icon))
        return controls

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._painted and not self._doors:
            self._look_around()
        if any(poster.game == self.focus for poster in self._sheet.posters):
            self._game = self.focus
        if self._quiet.calls_for_a_demo(seconds):
            self.window.go(routes.Demo())

    def paint(self, canvas: Canvas) -> None:
        self._painted = True
        posters = self._sheet.posters
        canvas.picture(_title(), MIDDLE, 104)
        tagline = f"{_NUMBERS.get(len(posters), len(posters))} card games, one couch"
        canvas.text(tagline, MIDDLE, 196, theme.Type(theme.STRONG.font, 32), theme.MIST)
        poster = posters[self._featured]
        if self.focus in (poster.game, "Rules"):
            canvas.text(poster.blurb, MIDDLE, 246, theme.NOTE, Colour(*poster.accent), room=_GAMES.width)
        self.paint_controls(canvas)


def _title() -> Picture:
    return sign("CARDCADE", 136, theme.PINK)
