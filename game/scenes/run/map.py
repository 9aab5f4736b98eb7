"""The map of a run: where it stands, the scores so far, and the way into the next round or spin."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.art.lettering import sign
from game.art.picture import Picture
from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat
from game.logic.modes.arcade_run import BOT_LEVELS, Mode
from game.logic.modes.scorecard import ROUNDS, RunKind
from game.room.run_room import RunRoom
from game.scenes import routes
from game.scenes.forms import side_button
from game.scenes.run.choice import GameChoice
from game.scenes.run.finale import Finale
from game.scenes.run.road import Road
from game.scenes.run.scoreboard import Scoreboard
from game.storage.mods import installed_content
from game.storage.runs import SavedRun
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Rect
from game.ui.scene import Scene
from game.ui.window import Window

_FOOT_Y = 1004


def run_title() -> Picture:
    return sign("ARCADE RUN", 76, theme.ORANGE)


def start_run(window: Window, kind: RunKind, people: Sequence[Seat]) -> None:
    machine = installed_content(window.home).machine if window.settings.slot_machine else None
    try:
        window.open_scene(RunMap(window, RunRoom.new(kind, people, machine, window.home)))
    except SetupError as refusal:
        window.toast(str(refusal))


def resumed_run(window: Window, saved: SavedRun) -> "RunMap":
    return RunMap(window, RunRoom.resume(saved, window.home))


class RunMap(Scene):
    way_home = "To the map"

    def __init__(self, window: Window, room: RunRoom) -> None:
        super().__init__(window)
        self._room, self._run, self._card = room, room.run, room.run.card
        self._board = Scoreboard(self._card)
        self._road = Road(self._run, self._board)
        self._passed, self._hop = self._card.passed, 1.0
        self._level = BOT_LEVELS[0]
        self.resume()

    def pictures(self) -> Iterable[Picture]:
        return [run_title(), *self._road.pictures()]

    def resume(self) -> None:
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
            again = partial(start_run, self.window, self._card.kind, self._card.people)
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

    def controls(self) -> list[Control]:
        if not self._card.stop:
            return []
        (label, press, _), area = self._next_step(), self._board.above
        leave = "Leave" if self.window.home.trouble else "Save and leave"
        return [
            side_button(leave, Rect(area.left + 160, _FOOT_Y, 320, 72), self.back, id="back"),
            Button(label, Rect(area.right - 190, _FOOT_Y, 380, 76), press, id="onward"),
        ]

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

    def paint(self, canvas: Canvas) -> None:
        card, area = self._card, self._board.above
        canvas.picture(run_title(), MIDDLE, 74)
        canvas.panel(area, theme.ORANGE, 30)
        self._road.paint(canvas, self._hop, self.drift)
        self._board.paint(canvas, self._run.turn if card.stop and not self._run.playing else None)
        if stop := card.stop:
            news = Rect(area.left + 220, area.y, 380, 290)
            canvas.box(news, theme.INK, 24)
            canvas.text(str(card.kind), news.x, news.top + 44, theme.LABEL, theme.ORANGE)
            heading = "Slot machine" if stop.is_spin else f"{stop} of {ROUNDS}"
            canvas.text(heading, news.x, news.top + 106, theme.HEADING, room=news.width - 30)
            words = Rect.between(news.left + 20, news.top + 150, news.right - 20, news.bottom - 16)
            canvas.paragraph(self._next_step()[2], words, theme.STRONG, theme.MIST, "centre")
        self.paint_controls(canvas)
