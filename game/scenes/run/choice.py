"""Choosing the game and mode of a round, with the rules of that very choice beside them."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.art.picture import Picture
from game.logic.english import counted, ordinal
from game.logic.modes.arcade_run import BOT_LEVELS, ArcadeRun, Mode, prize
from game.logic.modes.scorecard import RunKind
from game.logic.rules_page import rules_page
from game.scenes.forms import back_button
from game.scenes.lesson_offer import LessonOffer
from game.scenes.poster import PosterRow, poster_of
from game.scenes.rules_sheet import rules_reader
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

_GAMES = Rect.between(74, 158, 1846, 450)
_MODES, _RULES = Rect.between(74, 476, 644, 940), Rect.between(674, 476, 1846, 940)
_FOOT_Y = 1004
_LEVEL = Rect(_MODES.right - 160, _FOOT_Y + 3, 320, 76)
_PLAY = Rect(_RULES.right - 190, _FOOT_Y, 380, 76)
_LESSON = Rect.between(_RULES.left, _FOOT_Y - 46, 1436, _FOOT_Y + 46)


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
        self._choose(run.modes[0])
        self.focus = self._mode.game
        self._posters = [
            poster_of(game, run.content)._replace(players=self._company(modes))
            for game, modes in self._modes.items()
        ]
        self._row = PosterRow(self._posters, _GAMES, self._mode.game)

    def pictures(self) -> Iterable[Picture]:
        return [card for poster in self._posters for card in poster.pictures()]

    def _choose(self, mode: Mode) -> None:
        self._mode, self._accent = mode, Colour.of(self._content.games[mode.game].colour)
        rules = mode.rules(self._content)
        self._reader = rules_reader(rules.game, rules_page(rules, is_one_deal=True), _RULES.grown(-30))

    def scroll(self, lines: int) -> None:
        self._reader.scroll(2 * lines)

    def _choose_game(self, game: str) -> None:
        self._choose(self._mode if game == self._mode.game else self._modes[game][0])

    def own_controls(self) -> Iterator[Control]:
        yield from self._row.tiles(self._choose_game, self.drift, self._mode.game)
        accent, modes = self._accent, self._modes[self._mode.game]
        step = min(80, (_MODES.height - 92) / len(modes))
        for row, mode in enumerate(modes):
            rect = Rect(_MODES.x, _MODES.top + 78 + step * (row + 0.5), _MODES.width - 48, step - 10)
            choose, chosen = partial(self._choose, mode), mode == self._mode
            yield Tile(mode.name, rect, choose, id=f"mode {row}", colour=accent, chosen=chosen)
        if self._mode.seats > len(self._card.people):
            label = f"Bots: {self._level.title()}"
            yield Tile(label, _LEVEL, self._switch_level, id="bots", icon="bot", colour=accent)
        yield from self._row.controls(_GAMES.right, 104)
        yield from self._reader.controls()
        yield back_button(self, _MODES.left, _FOOT_Y)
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
        canvas.text(heading, MIDDLE, 46, theme.HEADING, room=_GAMES.width)
        canvas.headed_panel(_MODES, "Mode", self._accent)
        canvas.panel(_RULES, radius=30)
        self._reader.paint(canvas)
        canvas.text(self._pays(), MIDDLE, 99, theme.STRONG, theme.MIST)
