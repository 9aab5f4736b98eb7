"""Choosing the game and mode of a round, with the rules of that very choice beside them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from game.art.picture import Picture
from game.logic.english import counted, ordinal
from game.logic.modes.arcade_run import BOT_LEVELS, ArcadeRun, Mode, prize
from game.logic.modes.scorecard import RunKind
from game.logic.rules_page import rules_page
from game.scenes.chooser.grid import GameChooser
from game.scenes.forms import back_button
from game.scenes.lesson_offer import LessonOffer
from game.scenes.poster import installed_posters, poster_of
from game.scenes.rules_sheet import rules_reader
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.pager import Tabs
from game.ui.scene import Scene
from game.ui.scrolling import Scroll
from game.ui.theme import Colour
from game.ui.window import Window

_GAMES, _MODES = Rect.between(74, 136, 954, 940), Rect.between(1000, 136, 1846, 192)
_FOOT_Y = 1004
_LEVEL = Rect(_GAMES.left + 400, _FOOT_Y + 3, 320, 76)
_PLAY = Rect(_MODES.right - 190, _FOOT_Y, 380, 76)
_LESSON = Rect.between(674, _FOOT_Y - 46, 1436, _FOOT_Y + 46)
_MODES_ACROSS, _MODES_A_PAGE = 4, 8


class GameChoice(Scene):
    def __init__(
        self, window: Window, run: ArcadeRun, level: str, begin: Callable[[Mode, str], None]
    ) -> None:
        super().__init__(window)
        self._card, self._picker, self._begin = run.card, run.card.people[run.turn], begin
        self._content, self._level = run.content, level
        self._lesson = LessonOffer(window, self._play)
        self._modes: dict[str, list[Mode]] = {}
        for mode in run.modes:
            self._modes.setdefault(mode.game, []).append(mode)
        posters = [
            poster._replace(company=self._company(self._modes[poster.game]))
            for poster in installed_posters(window.home, run.content)
            if poster.game in self._modes
        ]
        across, down = (4, 4) if len(posters) > 2 else (1, 2)
        self._chooser = GameChooser(self, posters, _GAMES, across, down)
        self.focus = posters[0].game
        self._open_game(self.focus)

    def pictures(self) -> Iterable[Picture]:
        return self._chooser.pictures()

    def _choose_game(self, game: str) -> None:
        if game != self._mode.game:
            self._open_game(game)

    def _open_game(self, game: str) -> None:
        modes = self._modes[game]
        self._tabs = Tabs("mode", [mode.name for mode in modes], _MODES_ACROSS, _MODES_A_PAGE)
        self._panel = _MODES.inset(top=self._tabs.height(_MODES) + 18, bottom=_MODES.bottom - _GAMES.bottom)
        self._choose(0, modes)

    def _choose(self, at: int, modes: Sequence[Mode]) -> None:
        self._mode, rules = modes[at], modes[at].rules(self._content)
        self._accent = Colour.of(rules.game.colour)
        self._reader = rules_reader(rules.game, rules_page(rules, is_one_deal=True), self._panel.grown(-26))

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

    def own_controls(self) -> Iterator[Control]:
        yield from self._chooser.controls(self._choose_game, self._mode.game)
        accent, modes = self._accent, self._modes[self._mode.game]
        yield from self._tabs.controls(_MODES, self._mode.name, partial(self._choose, modes=modes), accent)
        if self._mode.seats > len(self._card.people):
            label = f"Bots: {self._level.title()}"
            yield Tile(label, _LEVEL, self._switch_level, id="bots", icon="bot", colour=accent)
        yield from self._reader.controls()
        yield back_button(self, _GAMES.left, _FOOT_Y)
        yield from self._lesson.controls(self._mode.game, self._picker, _LESSON)
        yield Button("Play", _PLAY, self._play, id="play", colour=accent)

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
        heading = f"{self._card.stop}: {self._picker.name} picks the game"
        canvas.text(heading, MIDDLE, 46, theme.HEADING, room=_MODES.right - _GAMES.left)
        self._chooser.paint(canvas)
        canvas.panel(self._panel, self._accent, 30)
        self._reader.paint(canvas)
        poster = poster_of(self._mode.game, self._content)
        about = f"{poster.kind.capitalize()}, about {poster.minutes} min  ·  {self._pays()}"
        canvas.text(about, MIDDLE, 99, theme.STRONG, theme.MIST)
