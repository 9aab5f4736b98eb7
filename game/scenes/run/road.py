"""The winding road of a run, with a lamp for each stop and the marker that hops along it."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.modes.arcade_run import ArcadeRun
from game.scenes.portrait import paint_portrait, portrait
from game.scenes.poster import poster_of
from game.scenes.run.scoreboard import Scoreboard
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import ease_out

_LAMP, _ICON = 58, 76
_MACHINE, _TROPHY = "slot_machine", "trophy"


class Road:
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
        for mode in self._run.modes:
            yield from poster_of(mode.game, self._run.content).pictures()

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
