"""Choosing the game and mode of a round, with the rules of that very choice beside them."""

from collections.abc import Callable, Iterable
from functools import partial

from game.art.picture import Picture
from game.logic.english import counted, ordinal
from game.logic.kernel.rulebook import rules_page
from game.logic.modes.arcade_run import BOT_LEVELS, ArcadeRun, Mode, prize
from game.logic.modes.scorecard import RunKind
from game.scenes.lesson.offer import LessonOffer
from game.scenes.poster import GameTile, poster_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import MIDDLE, Rect, side_by_side
from game.ui.headings import paint_heading
from game.ui.reader import Reader
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

_GAMES = Rect.between(74, 158, 1846, 450)
_MODES, _RULES = Rect.between(74, 476, 644, 940), Rect.between(674, 476, 1846, 940)
_FOOT_Y, _GAP = 1004, 30
_LEVEL = Rect(_MODES.right - 160, _FOOT_Y + 3, 320, 76)
_LESSON = Rect.between(_RULES.left, _FOOT_Y - 46, 1436, _FOOT_Y + 46)


class GameChoice(Scene):
    def __init__(
        self, window: Window, run: ArcadeRun, level: str, begin: Callable[[Mode, str], None]
    ) -> None:
        super().__init__(window)
        self._card, self._picker, self._begin = run.card, run.card.people[run.turn], begin
        self._content, self._level = run.content, level
        self._offer = LessonOffer(window, self._play)
        self._modes: dict[str, list[Mode]] = {}
        for mode in run.modes:
            self._modes.setdefault(mode.game, []).append(mode)
        self._choose(run.modes[0])
        self.focus = self._mode.game

    def pictures(self) -> Iterable[Picture]:
        return [card for game in self._modes for card in poster_of(game, self._content).pictures()]

    def _choose(self, mode: Mode) -> None:
        self._mode, self._accent = mode, Colour.of(self._content.games[mode.game].colour)
        self._reader = Reader(rules_page(mode.rules(self._content)), _RULES.grown(-30), self._accent)

    def scroll(self, lines: int) -> None:
        self._reader.scroll(2 * lines)

    def controls(self) -> list[Control]:
        count, time = len(self._modes), self.drift
        width = min(571, (_GAMES.width + _GAP) / count - _GAP)
        places = side_by_side([width] * count, MIDDLE, _GAMES.y, _GAMES.height, _GAP)
        controls: list[Control] = []
        for (game, modes), rect in zip(self._modes.items(), places, strict=True):
            poster = poster_of(game, self._content)._replace(players=self._company(modes))
            chosen = game == self._mode.game
            choose = partial(self._choose, self._mode if chosen else modes[0])
            controls.append(
                GameTile(poster.title, rect, choose, id=game, poster=poster, time=time, chosen=chosen)
            )
        modes = self._modes[self._mode.game]
        step = min(80, (_MODES.height - 92) / len(modes))
        for row, mode in enumerate(modes):
            rect = Rect(_MODES.x, _MODES.top + 78 + step * (row + 0.5), _MODES.width - 48, step - 10)
            choose = partial(self._choose, mode)
            controls.append(Tile(mode.name, rect, choose, colour=self._accent, chosen=mode == self._mode))
        if self._mode.seats > len(self._card.people):
            label = f"Bots: {self._level.title()}"
            controls.append(
                Tile(label, _LEVEL, self._switch_level, id="bots", icon="🤖", colour=self._accent)
            )
        return [
            *controls,
            *self._reader.controls(),
            Button("Back", Rect(_MODES.left + 110, _FOOT_Y, 220, 72), self.back, colour=theme.LILAC),
            *self._offer.controls(self._mode.game, self._picker, _LESSON),
            Button("Play", Rect(_RULES.right - 190, _FOOT_Y, 380, 76), self._play, colour=self._accent),
        ]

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
        return "Pays  " + "  ·  ".join(
            f"{ordinal(place)} {prize(seats, place)}" for place in range(1, seats + 1)
        )

    def _play(self) -> None:
        self._offer.meet(self._mode.game)
        self.window.close_scene()
        self._begin(self._mode, self._level)

    def paint(self, canvas: Canvas) -> None:
        heading = f"{self._card.stop}: {self._picker.name} picks the game"
        canvas.text(heading, MIDDLE, 46, theme.HEADING, room=_GAMES.width)
        paint_heading(canvas, _MODES, "Mode", self._accent)
        canvas.panel(_RULES, radius=30)
        self._reader.paint(canvas)
        canvas.text(self._pays(), MIDDLE, 99, theme.STRONG, theme.MIST)
        self.paint_controls(canvas)
