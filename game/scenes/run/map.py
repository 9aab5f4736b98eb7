"""The map of a run: where it stands, the scores so far, and the way into the next round or spin."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.kernel.seats import Seat
from game.logic.modes.arcade_run import BOT_LEVELS, ArcadeRun, Mode
from game.logic.modes.scorecard import ROUNDS, RunKind
from game.room.run_room import RunRoom, content_for_run
from game.scenes import routes
from game.scenes.forms import refusal_toasted, side_button
from game.scenes.portrait import paint_portrait, portrait
from game.scenes.poster import poster_of
from game.scenes.run.choice import GameChoice
from game.scenes.run.finale import Finale
from game.scenes.run.scoreboard import Scoreboard
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import Point, Rect
from game.ui.motion import ease_out
from game.ui.pane import TitleSign
from game.ui.scene import Scene
from game.ui.window import Window

_FOOT_Y = 1004
_LAMP, _ICON = 58, 76
_MACHINE, _TROPHY = "slot_machine", "trophy"


class Road:
    """It winds past a lamp for each stop, and a marker hops along it."""

    def __init__(self, run: ArcadeRun, board: Scoreboard) -> None:
        self._run, self._room = run, board.step
        area, stops = board.above, len(run.card.route)
        swing = min(104, (area.height - 310) / 2)
        self._middle = area.y
        self._places = [
            Point(board.x_of(at), area.y + (swing if at % 2 == 0 else -swing)) for at in range(stops)
        ]
        self._places.append(Point(area.right - 96, area.y - swing))

    def pictures(self) -> Iterator[Picture]:
        yield from (emoji(_MACHINE, _ICON), emoji(_TROPHY, _ICON))
        yield from (portrait(seat.avatar) for seat in self._run.card.people)
        for game, _ in filter(None, map(self._run.played_at, range(len(self._run.card.route)))):
            yield from poster_of(game, self._run.content).pictures()

    def paint(self, canvas: Canvas, hop: float, time: float) -> None:
        """`hop` runs from 0 to 1 as the marker arrives from the stop before."""
        card, places = self._run.card, self._places
        here = places[max(0, card.passed - 1)].toward(places[card.passed], ease_out(hop))
        for at, (start, end) in enumerate(pairwise(places), 1):
            canvas.still(_paint_dots, start, end)
            if at <= card.passed:
                end = here if at == card.passed else end
                canvas.stroke(start, end, theme.ORANGE.faded(0.6), 22, blur=14)
                canvas.stroke(start, end, theme.GOLD, 10)
        for at in range(len(card.route)):
            canvas.still(
                self._paint_stop, at, card.passed, self._run.played_at(at), time if at == card.passed else 0
            )
        canvas.disc(*places[-1], _LAMP, theme.GOLD.faded(0.3), blur=30)
        canvas.picture(emoji(_TROPHY, _ICON), *places[-1], scale=1.2)
        if card.stop:
            turn = self._run.turn
            # The marker keeps to the inside of each bend, and the captions to the outside.
            inward = self._middle - here.y
            tip = Point(here.x, here.y + inward / abs(self._middle - places[0].y) * _LAMP)
            y = tip.y + (tip.y - here.y) * 0.8 + 4 * math.sin(3 * time)
            canvas.stroke(Point(here.x, y), tip, theme.PLAYERS[turn], 6)
            paint_portrait(canvas, card.people[turn].avatar, here.x, y, 30, theme.PLAYERS[turn], ring=4)

    def _paint_stop(
        self, canvas: Canvas, at: int, passed: int, played: tuple[str, str] | None, time: float
    ) -> None:
        stop, place = self._run.card.route[at], self._places[at]
        colour = theme.EDGE if at > passed else theme.PINK if stop.is_spin else theme.GOLD
        if played:
            colour = poster_of(played[0], self._run.content).accent
        if at == passed:
            canvas.disc(*place, _LAMP + 12, colour.faded(0.55 + 0.2 * math.sin(3 * time)), blur=26)
        canvas.disc(*place, _LAMP, theme.INK.toward(colour, 0.18))
        canvas.disc(*place, _LAMP + 2, colour, outline=5)
        if played:
            poster = poster_of(played[0], self._run.content)
            outward = math.copysign(1, place.y - self._middle)
            y = place.y + outward * (_LAMP + 22)
            poster.paint_fan(canvas, place, 0.25)
            canvas.pill(poster.title, place.x, y, colour=colour, edge=colour, room=self._room + 16)
            canvas.text(played[1], place.x, y + 42 * outward, theme.NOTE, theme.MIST, room=self._room + 60)
        elif stop.is_spin:
            canvas.picture(emoji(_MACHINE, _ICON), *place)
        else:
            canvas.text(str(stop.number), *place, theme.HEADING, theme.CREAM if at == passed else theme.LILAC)


def _paint_dots(canvas: Canvas, start: Point, end: Point) -> None:
    for dot in range(1, 12):
        canvas.disc(*start.toward(end, dot / 12), 4, theme.LILAC.faded(0.6))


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
        self._road = Road(self._run, self._board)
        self._passed, self._hop = self._card.passed, 1.0
        self._level = BOT_LEVELS[0]
        self.resume()

    def pictures(self) -> Iterable[Picture]:
        return self._road.pictures()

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

    def own_controls(self) -> Iterator[Control]:
        if self._card.stop:
            (label, press, _), area = self._next_step(), self._board.above
            leave = "Leave" if self.window.home.trouble else "Save and leave"
            yield side_button(leave, Rect(area.left + 160, _FOOT_Y, 320, 72), self.back, id="back")
            yield Button(label, Rect(area.right - 190, _FOOT_Y, 380, 76), press, id="onward")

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
        card, area = self._card, self._board.above
        canvas.panel(area, theme.ORANGE, 30)
        self._road.paint(canvas, self._hop, self.drift)
        self._board.paint(canvas, self._run.turn if card.stop and not self._run.playing else None)
        if stop := card.stop:
            news = Rect(area.left + 220, area.y, 380, 290)
            canvas.box(news, theme.INK, 24)
            canvas.text(card.title, news.x, news.top + 44, theme.LABEL, theme.ORANGE, room=news.width - 30)
            if card.with_mods:
                canvas.pill("No high score", news.x, news.bottom, colour=theme.MIST, edge=theme.LILAC)
            heading = "Slot machine" if stop.is_spin else f"{stop} of {ROUNDS}"
            canvas.text(heading, news.x, news.top + 106, theme.HEADING, room=news.width - 30)
            words = news.inset(left=20, top=150, right=20, bottom=16)
            canvas.paragraph(self._next_step()[2], words, theme.STRONG, theme.MIST, "centre")
