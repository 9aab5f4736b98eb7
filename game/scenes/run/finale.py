"""The end of a run: the winner, a chart of the scores, and where the result file is."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count, pairwise
from pathlib import Path

from game.art.cards import card_back
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.english import counted, ordinal
from game.logic.kernel.view import is_draw
from game.logic.modes.scorecard import Scorecard
from game.scenes.forms import side_button
from game.scenes.portrait import medals, paint_portrait
from game.scenes.run.scoreboard import Scoreboard
from game.scenes.table.celebration import Celebration
from game.storage.records import load_records
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.desktop import show_on_desktop
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.motion import ease_out
from game.ui.pane import TitleSign
from game.ui.physics import coin
from game.ui.window import Window

_FOOT_Y, _PATH_ROOM = 1004, 976
_MOST_BANDS, _FACE = 4, 24


def _band(highest: int) -> int:
    """The smallest round number that covers the scores in a few bands."""
    sizes: Iterator[int] = (figure * 10**power for power in count() for figure in (10, 25, 50))
    return next(size for size in sizes if size * _MOST_BANDS >= highest)


class Chart:
    """A line for each person's score, stop by stop."""

    def __init__(self, card: Scorecard, board: Scoreboard) -> None:
        self._card, self._board = card, board
        self._plot = Rect.between(
            board.x_of(-0.5) + 30, board.above.top + 52, board.above.right - 40, board.above.bottom - 44
        )
        climbs = [card.climb_of(person) for person in range(len(card.people))]
        highest = max(1, *map(max, climbs))
        self._band = _band(highest)
        self._top = self._band * math.ceil(highest / self._band)
        places = [self._plot.left, *map(board.x_of, range(len(card.route)))]
        self._lines = [
            [Point(x, self._y_of(score)) for x, score in zip(places, climb, strict=True)] for climb in climbs
        ]

    def _y_of(self, score: int) -> float:
        return self._plot.bottom - self._plot.height * score / self._top

    def paint(self, canvas: Canvas, drawn: float) -> None:
        """`drawn` runs from 0 to 1 as the lines grow."""
        card, plot = self._card, self._plot
        for at, stop in enumerate(card.route):
            if stop.is_spin:
                lane = plot._replace(x=self._board.x_of(at), width=self._board.step / 2)
                canvas.box(lane.grown(12), theme.PINK.faded(0.1), 16)
        for score in range(0, self._top + 1, self._band):
            y = self._y_of(score)
            canvas.stroke(Point(plot.left, y), Point(plot.right, y), theme.EDGE, 2)
            canvas.text(str(score), plot.left - 16, y, theme.NOTE, theme.MIST, align="right")
        reach = drawn * len(card.route)
        tips = [self._paint_line(canvas, person, reach) for person in range(len(card.people))]
        if len(tips) == 1:  # several people's figures would cover each other, and the board has them
            for score, point in list(zip(card.climb_of(0), self._lines[0], strict=True))[1 : int(reach) + 1]:
                canvas.pill(str(score), *point, edge=theme.PLAYERS[0])
        for person, tip in enumerate(tips):
            # Faces that would hide each other stand side by side.
            crowd = sum(abs(other.y - tip.y) < 2 * _FACE for other in tips[:person])
            x = tip.x + _FACE + (50 if len(tips) == 1 else 14) + (2 * _FACE + 4) * crowd
            paint_portrait(canvas, card.people[person].avatar, x, tip.y, _FACE, theme.PLAYERS[person])

    def _paint_line(self, canvas: Canvas, person: int, reach: float) -> Point:
        """Returns its tip."""
        line, colour = self._lines[person], theme.PLAYERS[person]
        tip = line[0]
        for at, (start, end) in enumerate(pairwise(line[: math.ceil(reach) + 1])):
            tip = start.toward(end, min(1, reach - at))
            canvas.stroke(start, tip, colour.faded(0.35), 14, blur=10)
            canvas.stroke(start, tip, colour, 6)
            canvas.disc(*tip, 10, colour)
        return tip


class Finale(Celebration):
    title_sign = TitleSign("RUN COMPLETE", theme.GOLD)

    def __init__(
        self, window: Window, card: Scorecard, files: Sequence[Path], again: Callable[[], None]
    ) -> None:
        super().__init__(window, again, [], happy=not is_draw(card.places))
        self._card, self._files = card, files
        self._board = Scoreboard(card)
        self._chart = Chart(card, self._board)
        high_scores = load_records(window.home).high_scores.get(card.kind, [])
        self._rank = next((at for at, entry in enumerate(high_scores, 1) if entry.began == card.began), None)
        self.focus = "menu"

    def pictures(self) -> Iterable[Picture]:
        return [_emblem(self._card), coin(), card_back(), *medals()]

    def own_controls(self) -> Iterator[Control]:
        area = self._board.above
        if self._files:
            folder, again = Rect(area.left + 145, _FOOT_Y, 290, 72), Rect(area.right - 320, _FOOT_Y, 220, 72)
            yield side_button(
                "Open the folder", folder, partial(show_on_desktop, self._files[0]), id="folder"
            )
            yield side_button("Run again", again, self.deal_again, id="again")
        yield Button("Menu", Rect(area.right - 95, _FOOT_Y, 190, 72), self.back, id="menu")

    def paint_behind(self, canvas: Canvas) -> None:
        drawn = 1 if self.window.settings.reduced_motion else ease_out(self.age / theme.CHART_SECONDS)
        canvas.panel(self._board.above, theme.GOLD, 30, glow=0.4)
        canvas.still(self._chart.paint, drawn)
        canvas.still(self._paint_winner, drawn)
        self._board.paint(canvas)
        canvas.still(self._paint_path)

    def _paint_winner(self, canvas: Canvas, drawn: float) -> None:
        card, area = self._card, self._board.above
        plaque = Rect(area.left + 200, area.y, 350, area.height - 50)
        x, y, room = plaque.x, plaque.y, plaque.width - 24
        canvas.box(plaque, theme.INK, 24)
        canvas.disc(x, y - 110, 60, theme.GOLD.faded(0.3), blur=40)
        canvas.picture(_emblem(card), x, y - 110)
        leaders = card.leaders
        headline = leaders[0].name if len(leaders) == 1 else f"{len(leaders)} share the win"
        canvas.text("A draw" if is_draw(card.places) else headline, x, y - 12, theme.TITLE, room=room)
        canvas.text(
            counted(round(max(card.scores) * drawn), "point"), x, y + 52, theme.HEADING, theme.GOLD, room=room
        )
        if self._rank:
            news = "A new high score!" if self._rank == 1 else f"{ordinal(self._rank)} in the high scores"
            canvas.pill(news, x, y + 128, colour=theme.GREEN, edge=theme.GREEN, room=room)
        elif card.with_mods:
            canvas.pill(
                "With mods: no high score", x, y + 128, colour=theme.MIST, edge=theme.LILAC, room=room
            )

    def _paint_path(self, canvas: Canvas) -> None:
        strip = Rect(MIDDLE - 70, _FOOT_Y, _PATH_ROOM + 32, 88)
        canvas.box(strip, theme.INK, 18)
        if not self._files:
            note = "The result file could not be written. Continue this run to try again."
            canvas.text(note, strip.x, strip.y, theme.NOTE, theme.ROSE)
            return
        first, *others = self._files
        copies = ", and a copy for each other player" if others else ""
        canvas.text(first.name + copies, strip.x, strip.y - 18, theme.NOTE, room=_PATH_ROOM)
        canvas.text(f"in {first.parent}", strip.x, strip.y + 18, theme.NOTE, theme.MIST, room=_PATH_ROOM)


def _emblem(card: Scorecard) -> Picture:
    return emoji("tie" if is_draw(card.places) else "trophy", 120)
