"""The menu: a tile for each game, the last table to continue, and the way to everything else."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from game.art.cards import card_face
from game.art.lettering import sign
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.content import shipped_content
from game.logic.games import GAMES
from game.logic.match import rules_for
from game.logic.rulebook import rules_page
from game.logic.rules import Game
from game.scenes.credits import CREDITS
from game.scenes.dialogs import Page
from game.scenes.presenters import PRESENTERS
from game.scenes.saved_tables import SavedTables
from game.scenes.settings import SettingsScene
from game.scenes.setup.scene import SetupScene
from game.scenes.sitting import resume_table
from game.storage.tables import saved_tables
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

_GAMES, _FOOT = Rect.between(74, 292, 1846, 704), Rect.between(74, 958, 1846, 1034)
_ABOUT, _CONTINUE = Rect.between(74, 748, 1846, 918).columns(2, 30)
_NUMBERS = ("One", "Two", "Three", "Four", "Five", "Six")
_ICONS = {"Saved tables": "💾", "Settings": "⚙️", "Credits": "🎬", "Quit": "🚪"}


@dataclass(kw_only=True)
class GameTile(Control):
    game: Game
    accent: Colour
    cards: list[Picture]
    time: float

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect = self.rect.moved(0, -18 * heat + 5 * pushed)
        canvas.panel(rect, self.accent, 30, glow=heat)
        window = Rect.between(rect.left + 14, rect.top + 14, rect.right - 14, rect.bottom - 128)
        canvas.box(window, self.accent.faded(0.3 + 0.15 * heat), 20, to=self.accent.faded(0.1), radial=True)
        reach = min(76, rect.width / 6)
        for at, card in enumerate(self.cards):
            side = at - (len(self.cards) - 1) / 2
            bob = 4 * heat * math.sin(3 * self.time + at)
            x, y = window.x + side * reach * (1 + 0.2 * heat), window.y + 10 * abs(side) - 4 + bob
            paint_card(canvas, card, Pose(x, y, side * (11 + 4 * heat), min(0.74, rect.width / 440)))
        canvas.text(self.label, rect.x, rect.bottom - 86, theme.TITLE, self.accent, room=rect.width - 24)
        canvas.text(self.game.players, rect.x, rect.bottom - 40, theme.STRONG, theme.MIST)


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
        self._showcases = {game: _showcase(game) for game in GAMES}
        self._game = window.settings.last_game if window.settings.last_game in GAMES else next(iter(GAMES))
        self.focus = self._game
        self.resume()

    def resume(self) -> None:
        unfinished = (saved for saved in saved_tables(self.window.home) if not saved.series.standings.over)
        self._last = next(unfinished, None)
        self._summary = self._last.summary if self._last else ""

    def pictures(self) -> Iterable[Picture]:
        cards = [card for cards in self._showcases.values() for card in cards]
        return [_title(), *cards, *(emoji(icon, Tile.icon_size(_FOOT)) for icon in _ICONS.values())]

    def back(self) -> None:
        self.move_focus("Quit")

    def controls(self) -> list[Control]:
        window, time = self.window, 0 if self.window.settings.reduced_motion else self.age
        controls: list[Control] = [
            GameTile(
                GAMES[game].game.title,
                rect,
                partial(self._set_up, game),
                id=game,
                game=GAMES[game].game,
                accent=PRESENTERS[game].accent,
                cards=self._showcases[game],
                time=time,
            )
            for game, rect in zip(GAMES, _GAMES.columns(len(GAMES), 30), strict=True)
        ]
        rules = Rect(self._about.right - 130, _ABOUT.y - 2, 190, 68)
        controls.append(
            Button(
                "Rules", rules, self._open_rules, colour=PRESENTERS[self._game].accent, shortcut=Action.RULES
            )
        )
        if last := self._last:
            press = partial(resume_table, window, last)
            controls.append(
                ContinueTile("Continue", _CONTINUE, press, name=last.table.name, summary=self._summary)
            )
        presses = [
            lambda: window.open_scene(SavedTables(window)),
            lambda: window.open_scene(SettingsScene(window)),
            lambda: window.open_scene(Page(window, "Credits", CREDITS, theme.PINK)),
            window.on_close,
        ]
        for (label, icon), press_tile, rect in zip(
            _ICONS.items(), presses, _FOOT.columns(4, 30), strict=True
        ):
            controls.append(Tile(label, rect, press_tile, icon=icon))
        return controls

    @property
    def _about(self) -> Rect:
        return _ABOUT if self._last else _FOOT._replace(y=_ABOUT.y, height=_ABOUT.height)

    def _set_up(self, game: str) -> None:
        self.window.open_scene(SetupScene(self.window, GAMES[game].game))

    def _open_rules(self) -> None:
        game = GAMES[self._game].game
        page = rules_page(rules_for(game.id, game.usual_seats))
        self.window.open_scene(Page(self.window, game.title, page, PRESENTERS[game.id].accent, Action.RULES))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.focus in GAMES:
            self._game = self.focus

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(_title(), MIDDLE, 116)
        tagline = f"{_NUMBERS[len(GAMES) - 1]} card games, one couch"
        canvas.text(tagline, MIDDLE, 212, theme.Type(theme.STRONG.font, 32), theme.MIST)
        game, accent, about = GAMES[self._game].game, PRESENTERS[self._game].accent, self._about
        canvas.panel(about, accent, 30)
        canvas.text(game.title, about.left + 40, about.top + 46, theme.TITLE, accent, align="left")
        blurb = Rect.between(about.left + 40, about.top + 76, about.right - 250, about.bottom - 20)
        canvas.paragraph(game.blurb, blurb, theme.Type(theme.STRONG.font, 26), theme.MIST)
        self.paint_controls(canvas)


def _title() -> Picture:
    return sign("CARDCADE", 136, theme.PINK)


def _showcase(game: str) -> list[Picture]:
    faces = shipped_content().pack(game, (GAMES[game].game.deck,)).faces
    wanted = [faces[card] for card in PRESENTERS[game].showcase if card in faces]
    return [card_face(face) for face in wanted or list(faces.values())[:3]]
