"""The map of a run: where it stands, the scores so far, and the way into the next round or spin."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.art.picture import Picture
from game.logic.kernel.seats import Seat
from game.logic.modes.arcade_run import BOT_LEVELS, Mode
from game.logic.modes.scorecard import ROUNDS, RunKind
from game.room.run_room import RunRoom, content_for_run
from game.scenes import routes
from game.scenes.forms import refusal_toasted, side_button
from game.scenes.portrait import Expression, paint_portrait
from game.scenes.run.choice import GameChoice
from game.scenes.run.finale import Finale
from game.scenes.run.road import Road
from game.scenes.run.scoreboard import Scoreboard
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button
from game.ui.geometry import Rect, at_least
from game.ui.layout import Box, Confined, Drawing, Panel, Paragraph, Pinned, Text, column, row, spring
from game.ui.pane import TitleSign
from game.ui.plates import GAP, rule
from game.ui.scene import Scene
from game.ui.window import Window

_FOOT, _NEWS_WIDTH = Rect.between(74, 956, 1846, 1056), 420
_LARGEST_FACE = 112


def start_run(window: Window, kind: RunKind, people: Sequence[Seat], with_mods: bool) -> None:
    content = content_for_run(window.home, with_mods=with_mods)
    machine = content.machine if window.settings.slot_machine else None
    with refusal_toasted(window):
        window.open_scene(
            RunMap(window, RunRoom.new(kind, people, machine, window.home, with_mods=with_mods))
        )


class RunMap(Scene):
    title_sign = TitleSign("ARCADE RUN", theme.ORANGE)
    way_home = "To the map"

    def __init__(self, window: Window, room: RunRoom) -> None:
        super().__init__(window)
        self._room, self._run, self._card = room, room.run, room.run.card
        self._board = Scoreboard(self._card)
        self._road = Road(self._run, self._board, self._board.above.inset(left=_NEWS_WIDTH + GAP))
        self._passed, self._hop = self._card.passed, 1.0
        self._level = BOT_LEVELS[0]
        self.resume()

    def pictures(self) -> Iterable[Picture]:
        return self._road.pictures()

    def resume(self) -> None:
        super().resume()
        self._room.settle()
        self.focus = "onward"
        if self._passed != self._card.passed:
            self._passed, self._hop = self._card.passed, float(self.window.settings.reduced_motion)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._hop = min(1, self._hop + seconds / theme.HOP_SECONDS)
        if not self._card.stop:
            files = self._room.wrap_up()
            self.window.close_scene()
            again = partial(
                start_run, self.window, self._card.kind, self._card.people, bool(self._card.with_mods)
            )
            self.window.open_scene(Finale(self.window, self._card, files, again))

    def _next_step(self) -> tuple[str, Callable[[], None], str]:
        """The label of the button that leads on, what it does, and what the map says about it."""
        run, card = self._run, self._card
        name = card.people[run.turn].name
        if run.playing:
            return "Resume the round", self._open_table, "The table is just as you left it."
        if run.decided:
            return "See the spin", self._open_machine, f"{name} has pulled the lever, and the spin stands."
        if card.stop and card.stop.is_spin:
            return "To the machine", self._open_machine, f"{name} may bet, or walk on."
        trails = " trails, and" if len(card.leaders) < len(card.people) else ""
        return "Pick a game", self._open_choice, f"{name}{trails} picks the game."

    def arranged_for(self) -> object:
        return bool(self.window.home.trouble)

    def arrange(self) -> Box:
        card = self._card
        if not (stop := card.stop):
            return Box()
        label, press, words = self._next_step()
        leave = "Leave" if self.window.home.trouble else "Save and leave"
        foot = row(
            side_button(leave, at_least(320, 72), self.back, id="back"),
            spring(),
            Button(label, at_least(380, 80), press, id="onward"),
        )
        news = column(
            Drawing(self._paint_face, height=190, grows=True),
            Text(card.title, theme.LABEL, theme.ORANGE),
            Text("Slot machine" if stop.is_spin else f"{stop} of {ROUNDS}", theme.HEADING),
            rule(),
            Paragraph(words, theme.STRONG, align="centre"),
            Text("No high score" if card.with_mods else "", theme.NOTE, theme.MIST),
            gap=8,
        )
        plates = row(
            Confined(Panel(news, theme.ORANGE, radius=26, padding=(24, 22)), width=_NEWS_WIDTH),
            Panel(Drawing(_paint_wall), theme.ORANGE, radius=26, padding=(4, 4), grows=True),
            gap=GAP,
        )
        return column(Pinned(plates, self._board.above), Pinned(foot, _FOOT))

    def _paint_face(self, canvas: Canvas, rect: Rect) -> None:
        """Of whoever the run waits for, as they feel about their place."""
        card, turn, radius = self._card, self._run.turn, min(_LARGEST_FACE, rect.height / 2.5)
        is_level = len(card.leaders) == len(card.people)
        face = Expression("calm" if is_level else "smug" if card.places[turn] == 1 else "worried", gaze=1)
        y = rect.y + 0.15 * radius  # which leaves room for a hat
        paint_portrait(canvas, card.people[turn].avatar, rect.x, y, radius, theme.PLAYERS[turn], 5, face)

    def _open_choice(self) -> None:
        self.window.open_scene(GameChoice(self.window, self._run, self._level, self._begin_round))

    def _begin_round(self, mode: Mode, level: str) -> None:
        self._level = level
        self._room.begin_round(mode, level)
        self._open_table()

    def _open_table(self) -> None:
        self.window.go(routes.Play(self._room.open_table(), self._run.payouts))

    def _open_machine(self) -> None:
        run, card = self._run, self._card
        assert card.machine
        who, score = card.people[run.turn], card.scores[run.turn]
        self.window.go(routes.Slots(card.machine, who, score, self._room.spin, self._move_on, run.decided))

    def _move_on(self) -> None:
        self._room.move_on()
        self.window.go_home()

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        self._road.paint(canvas, self._hop, self.drift)
        self._board.paint(canvas, self._run.turn if self._card.stop and not self._run.playing else None)


def _paint_wall(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, theme.INK, 22, to=theme.DUSK)
