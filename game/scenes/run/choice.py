"""Choosing the game and mode of a round, with the rules of that very choice beside them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.art.picture import Picture
from game.logic.english import counted, ordinal
from game.logic.modes.arcade_run import BOT_LEVELS, ArcadeRun, Mode, prize
from game.logic.modes.scorecard import RunKind
from game.logic.rules_page import rules_page
from game.scenes.chooser.grid import GameChooser
from game.scenes.lesson_offer import LessonOffer
from game.scenes.portrait import paint_portrait, portrait
from game.scenes.poster import Poster, installed_posters, poster_of
from game.scenes.rules_sheet import rules_reader
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import MIDDLE, Rect, at_least
from game.ui.layout import (
    Aligned,
    Box,
    Controls,
    Drawing,
    Panel,
    Paragraph,
    Pinned,
    Text,
    column,
    row,
    spring,
)
from game.ui.pager import Tabs
from game.ui.plates import GAP, page
from game.ui.scene import Scene
from game.ui.scrolling import Scroll
from game.ui.window import Window

_HEAD = Rect(MIDDLE, 60, 1480, 88)
_GAMES_WIDTH, _VIEW = 960, (256, 150)
_FACE, _LESSON = 32, at_least(760, 92)
_BUTTON = at_least(height=76)
_MODES_ACROSS, _MODES_A_PAGE = 4, 8


class GameChoice(Scene):
    def __init__(
        self, window: Window, run: ArcadeRun, level: str, begin: Callable[[Mode, str], None]
    ) -> None:
        super().__init__(window)
        self._card, self._picker, self._begin = run.card, run.card.people[run.turn], begin
        self._content, self._level = run.content, level
        self._lesson = LessonOffer(window, self._play)
        self._read: tuple[Mode, Rect] | None = None
        self._modes: dict[str, list[Mode]] = {}
        for mode in run.modes:
            self._modes.setdefault(mode.game, []).append(mode)
        posters = [
            poster._replace(company=self._company(self._modes[poster.game]))
            for poster in installed_posters(window.home, run.content)
            if poster.game in self._modes
        ]
        across, down = (4, 3) if len(posters) > 2 else (1, 2)
        self._chooser = GameChooser(self, posters, across, down)
        self.focus = posters[0].game
        self._open_game(self.focus)

    def pictures(self) -> Iterable[Picture]:
        return [*self._chooser.pictures(), portrait(self._picker.avatar, _FACE)]

    def _choose_game(self, game: str) -> None:
        if game != self._mode.game:
            self._open_game(game)

    def _open_game(self, game: str) -> None:
        modes = self._modes[game]
        self._tabs = Tabs("mode", [mode.name for mode in modes], _MODES_ACROSS, _MODES_A_PAGE)
        self._choose(0, modes)

    def _choose(self, at: int, modes: Sequence[Mode]) -> None:
        self._mode = modes[at]

    def _reader_controls(self, area: Rect) -> Iterable[Control]:
        """The reader keeps its place for as long as the mode and its own area stay as they are."""
        if self._read != (self._mode, area):
            rules = self._mode.rules(self._content)
            self._read = self._mode, area
            self._reader = rules_reader(rules.game, rules_page(rules, is_one_deal=True), area)
        return self._reader.controls()

    def scrolls(self) -> list[Scroll]:
        return [self._chooser.scroll]

    def scroll(self, lines: int) -> None:
        if self._chooser.scroll.area.holds(self.pointer):
            super().scroll(lines)
        else:
            self._reader.scroll(2 * lines)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._chooser.update()

    def arrange(self) -> Box:
        mode, poster = self._mode, poster_of(self._mode.game, self._content)
        face = Drawing(self._paint_picker, width=2 * _FACE + 10)
        words = Text(f"{self._card.stop}: {self._picker.name} picks the game", theme.TITLE, grows=True)
        heading = Panel(
            row(face, words, gap=14), theme.ORANGE, radius=44, padding=(28, 0), height=_HEAD.height
        )
        games = column(self._chooser.box(self._choose_game, mode.game), width=_GAMES_WIDTH)
        label = f"Bots: {self._level.title()}"
        bots = Tile(label, _BUTTON, self._switch_level, id="bots", icon="bot", colour=poster.accent)
        foot = row(
            bots if mode.seats > len(self._card.people) else None,
            self._lesson.box(mode.game, self._picker, _LESSON),
            spring(),
            Button("Play", _BUTTON._replace(width=380), self._play, id="play", colour=poster.accent),
            gap=GAP,
            height=_LESSON.height,
        )
        body = row(games, self._mode_plate(poster), gap=2 * GAP, grows=True)
        return page(column(Pinned(Aligned(heading), _HEAD), body), self.back, foot=foot)

    def _paint_picker(self, canvas: Canvas, rect: Rect) -> None:
        paint_portrait(canvas, self._picker.avatar, rect.x, rect.y + 2, _FACE, theme.ORANGE)

    def _mode_plate(self, poster: Poster) -> Box:
        choose = partial(self._choose, modes=self._modes[poster.game])
        view = Drawing(partial(poster.paint_window, surround=theme.INK), width=_VIEW[0], height=_VIEW[1])
        about = column(
            Text(poster.title, theme.SIGN, poster.accent, "left"),
            Paragraph(f"{poster.kind.capitalize()}, about {poster.minutes} min", theme.NOTE, theme.MIST),
            Paragraph(self._pays(), theme.NOTE, theme.GOLD),
            gap=4,
            grows=True,
        )
        inside = column(
            row(view, about, gap=GAP),
            self._tabs.box(self._mode.name, choose, poster.accent),
            Controls(self._reader_controls, grows=True),
            gap=GAP,
        )
        return Panel(inside, poster.accent, radius=26, padding=(24, 24), grows=True)

    def _switch_level(self) -> None:
        self._level = BOT_LEVELS[BOT_LEVELS.index(self._level) - 1]

    def _company(self, modes: list[Mode]) -> str:
        bots = sorted({mode.seats - len(self._card.people) for mode in modes})
        fewest = f"{bots[0]}–" if len(bots) > 1 else ""
        return f"With {fewest}{counted(bots[-1], 'bot')}" if bots[-1] else "No bots"

    def _pays(self) -> str:
        if self._card.kind is RunKind.CLASSIC:
            return "The points you score join your total."
        seats = self._mode.seats
        prizes = (f"{ordinal(place)} {prize(seats, place)}" for place in range(1, seats + 1))
        return "Pays  " + "  ·  ".join(prizes)

    def _play(self) -> None:
        self._lesson.meet(self._mode.game)
        self.window.close_scene()
        self._begin(self._mode, self._level)

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        self._reader.paint(canvas)
