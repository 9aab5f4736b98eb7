"""The end of a run: the winner, a chart of the scores, and where the result file is."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count, pairwise
from pathlib import Path

from game.art.cards import card_back
from game.art.picture import Picture
from game.logic.english import counted, ordinal
from game.logic.kernel.view import is_draw
from game.logic.modes.arcade_run import Payout
from game.logic.modes.scorecard import Scorecard
from game.logic.table.model import Role
from game.scenes.portrait import paint_portrait
from game.scenes.run.scoreboard import Scoreboard
from game.scenes.table.finishers import Finisher, pose_at
from game.scenes.table.stage import Stage
from game.storage.records import load_records
from game.ui import theme
from game.ui.backdrop import Backdrop
from game.ui.canvas import Canvas
from game.ui.controls import Button
from game.ui.desktop import show_on_desktop
from game.ui.geometry import Point, Rect
from game.ui.layout import Box, Panel, Paragraph, Text, column, row, spring
from game.ui.motion import ease_out
from game.ui.window import Window

_BUTTON, _MENU = Rect(0, 0, 170, 64), Rect(0, 0, 300, 84)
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


class Finale(Stage):
    """It opens on the podium, and turns to the chart and the scoreboard on request."""

    def __init__(
        self, window: Window, card: Scorecard, files: Sequence[Path], again: Callable[[], None]
    ) -> None:
        super().__init__(window, again, Backdrop(), _headline(card), list(_finishers(card)))
        self._card, self._files = card, files
        self._board = Scoreboard(card)
        self._chart = Chart(card, self._board)
        self._charted_at: float | None = None
        high_scores = load_records(window.home).high_scores.get(card.kind, [])
        self._rank = next((at for at, entry in enumerate(high_scores, 1) if entry.began == card.began), None)
        self.focus = "menu"

    def pictures(self) -> Iterable[Picture]:
        return [*super().pictures(), card_back()]

    def arrange(self) -> Box:
        quiet, is_charted = partial(Button, colour=theme.LILAC), self._charted_at is not None
        folder = partial(show_on_desktop, *self._files[:1])
        foot = row(
            quiet("The podium" if is_charted else "Round by round", _BUTTON, self._turn_over, id="chart"),
            quiet("Open the folder", _BUTTON, folder, id="folder") if self._files else None,
            spring(),
            quiet("Run again", _BUTTON, self.deal_again, id="again") if self._files else None,
            Button("Menu", _MENU, self.back, id="menu", key="Enter"),
            gap=20,
        )
        title = Panel(Text("Run complete", theme.LABEL, theme.GOLD), theme.GOLD, height=_BUTTON.height)
        asides = (None, None) if is_charted else (self._verdict(), self._where_saved())
        return self.framed((title, None), asides, foot)

    def _turn_over(self) -> None:
        self._charted_at = self.age if self._charted_at is None else None

    def paint_podium(self, canvas: Canvas) -> None:
        if self._charted_at is None:
            super().paint_podium(canvas)
            return
        drawn = ease_out((self.age - self._charted_at) / theme.CHART_SECONDS)
        canvas.still(self._paint_chart, 1 if self.window.settings.reduced_motion else drawn)
        self._board.paint(canvas)

    def _paint_chart(self, canvas: Canvas, drawn: float) -> None:
        area = self._board.above
        canvas.panel(area, theme.GOLD, 30)
        self._chart.paint(canvas, drawn)
        self._verdict().paint_at(canvas, area.left + 200, area.y, room=350)

    def _verdict(self) -> Box:
        if self._rank:
            news = "A new high score!" if self._rank == 1 else f"{ordinal(self._rank)} in the high scores"
        else:
            news = "With mods: no high score" if self._card.with_mods else ""
        return column(
            Text(self._card.title, theme.STRONG, theme.MIST),
            Text(counted(max(self._card.scores), "point"), theme.HEADING, theme.GOLD),
            Text(news, theme.LABEL, theme.GREEN if self._rank else theme.MIST),
            gap=6,
        )

    def _where_saved(self) -> Box:
        if not self._files:
            note = "The result file could not be written. Continue this run to try again."
            return Paragraph(note, theme.NOTE, theme.ROSE)
        first, *others = self._files
        copies = ", and a copy for each other player" if others else ""
        folder = Paragraph(f"in {first.parent}", theme.NOTE, theme.MIST)
        return column(Paragraph(first.name + copies, theme.NOTE), folder)


def _is_blank(card: Scorecard) -> bool:
    """A run played alone is lost only by scoring nothing."""
    return len(card.people) == 1 and not any(card.scores)


def _headline(card: Scorecard) -> str:
    leaders = card.leaders
    if is_draw(card.places):
        return "A draw"
    if len(leaders) > 1:
        return f"{len(leaders)} share the win"
    return f"{leaders[0].name} {'wins' if card.people[1:] else 'finishes'} the run"


def _finishers(card: Scorecard) -> Iterator[Finisher]:
    places, is_level = card.places, is_draw(card.places)
    for at in sorted(range(len(places)), key=places.__getitem__):
        pose = pose_at(places[at], places, is_defeat=_is_blank(card), is_here=True)
        yield Finisher(
            name=card.people[at].name,
            avatars=(card.people[at].avatar,),
            place=0 if is_level or _is_blank(card) else places[at],
            pose=pose,
            role=Role(title="Draw" if is_level else ""),
            payout=Payout(card.scores[at], card.scores[at]),
            headings=("", "Points"),
            leads=pose == "cheering",
        )
