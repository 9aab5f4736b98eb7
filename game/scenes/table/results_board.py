"""The board at the heart of the results: a row for each seat or side, with its points and their items."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.logic.english import signed, unsigned
from game.logic.kernel.view import is_draw, places_by, winners_of
from game.logic.modes.arcade_run import Payout
from game.logic.table.model import Finish, Score, TableModel
from game.scenes.portrait import paint_finish, paint_portrait
from game.scenes.table.hud import badge
from game.scenes.table.score_sheet import points_colour
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.layout import Box, Drawing, Figure, Panel, Text, column, row
from game.ui.motion import ease_out
from game.ui.theme import Colour

_NOTE, _NUMBER, _GAP, _TWO_LINES = 46, 130, 8, 66
_TALLEST_ROW, _LOWEST_WITH_TILES, _TILES, _MOST_TILES = 84, 44, 82, 5
_ROOMY = 1000
"""The width from which a role has its title beside its badge."""


class ResultsBoard:
    def __init__(self, model: TableModel, payouts: Mapping[int, Payout], accent: Colour, room: float) -> None:
        """`payouts` are a run's, which then stand in place of the deal's own points. `room` is its height."""
        assert model.results
        self._model, self._results, self._accent = model, model.results, accent
        self._finishes = finishes = [
            each for side in model.results.finishes for each in _apart(side, model, payouts)
        ]
        own = {
            seat: Payout(each.points, model.player(seat).tally) for each in finishes for seat in each.seats
        }
        self._payouts = payouts or own
        self._headings = ("Run points", "Run total") if payouts else (f"This {model.deal_word}", "Total")
        each = (room - 84 - _NOTE * len(model.results.notes)) / len(finishes) - _GAP
        self.has_tiles = any(finish.scores[1:] for finish in finishes) and each >= _LOWEST_WITH_TILES + _TILES
        """Whether each item of the points has a tile. A lone item, or those of many seats, take a line."""
        self._titles = max(Text(each.role.title, theme.STRONG).size()[0] for each in model.players)
        self._tiles = _TILES if self.has_tiles else 0
        self._height = min(_TALLEST_ROW, each - self._tiles)

    def panel(self, age: float, counted: float) -> Box:
        """The rows slide in with `age`, and the points run up to their `counted` share."""
        headings = (Text(words, theme.NOTE, theme.MIST, width=_NUMBER) for words in self._headings)
        rows = (
            Drawing(
                partial(self._slide_in, finish, ease_out((age - 0.05 * at) / 0.3), counted),
                height=self._height + self._tiles,
            )
            for at, finish in enumerate(self._finishes)
        )
        notes = (Text(note, theme.STRONG, theme.GOLD, height=_NOTE - _GAP) for note in self._results.notes)
        standing = Text(
            sheet.standing if (sheet := self._model.sheet) else "", theme.NOTE, theme.MIST, "left"
        )
        head = row(Box(width=1), standing, Box(grows=True), *headings, Box(width=1), gap=16, height=36)
        return Panel(column(head, *rows, *notes, gap=_GAP), self._accent, theme.PANEL, 32, (24, 22), glow=0.4)

    def _payout(self, finish: Finish) -> Payout | None:
        return next((self._payouts[seat] for seat in finish.seats if seat in self._payouts), None)

    def _slide_in(self, finish: Finish, entered: float, counted: float, canvas: Canvas, rect: Rect) -> None:
        points = payout.points if (payout := self._payout(finish)) else 0
        with canvas.layer(across=60 * (1 - entered), opacity=entered):
            looks = self, finish.seats, round(points * counted), rect
            canvas.repeat(looks, self._paint_row, canvas, finish, counted, rect)

    def _paint_row(self, canvas: Canvas, finish: Finish, counted: float, rect: Rect) -> None:
        seat, places, height = finish.seats[0], self._results.places, self._height
        role = self._model.player(seat).role
        picture = badge(role)
        name = Text(finish.name, theme.LABEL, align="left")
        items = Text("" if self.has_tiles else _in_brief(finish.scores), theme.NOTE, theme.MIST, "left")
        words = (
            column(name, items, grows=True)
            if height >= _TWO_LINES
            else row(name, items, Box(grows=True), gap=20, grows=True)
        )
        title = Text(role.title, theme.STRONG, theme.MIST, "left", width=self._titles)
        summary = row(
            Drawing(lambda canvas, at: paint_finish(canvas, seat, places, at.x, at.y, height), width=60),
            *(self._portrait(each) for each in finish.seats),
            words,
            Figure(picture, 0.62, width=42) if picture else Box(width=42),
            title if rect.width >= _ROOMY else None,
            *self._numbers(finish, counted),
            gap=16,
            height=height,
        )
        tiles = row(
            *map(_tile, finish.scores[-_MOST_TILES:]),
            Box() if not finish.scores else None,
            gap=_GAP,
            height=_TILES - _GAP,
        )
        lines = column(summary, tiles, Box(height=_GAP)) if self.has_tiles else summary
        won = seat in winners_of(places)
        edge, fill = (self._accent, theme.INK.toward(self._accent, 0.16)) if won else (theme.INK, theme.INK)
        Panel(lines, edge, fill, 18, (16, 0)).paint(canvas, rect)

    def _portrait(self, seat: int) -> Box:
        avatar, radius = self._model.player(seat).avatar, min(34, self._height / 2 - 3)
        return Drawing(
            lambda canvas, at: paint_portrait(canvas, avatar, at.x, at.y, radius, theme.EDGE),
            width=2 * radius,
        )

    def _numbers(self, finish: Finish, share: float) -> list[Box]:
        if (payout := self._payout(finish)) is None:
            return [Box(width=_NUMBER), Box(width=_NUMBER)]
        points, total = payout
        counted, totals = round(points * share), [each.total for each in self._payouts.values()]
        ink = theme.GOLD if total == max(totals) and not is_draw(places_by(totals)) else theme.CREAM
        return [
            Text(signed(counted), theme.LABEL, points_colour(points), width=_NUMBER),
            Text(unsigned(total - points + counted), theme.TITLE, ink, width=_NUMBER),
        ]


def _apart(side: Finish, model: TableModel, payouts: Mapping[int, Payout]) -> list[Finish]:
    """Two people of a run have a total each, even as partners."""
    if len(payouts.keys() & side.seats) < 2:
        return [side]
    return [replace(side, seats=(seat,), name=model.player(seat).name) for seat in side.seats]


def _in_brief(scores: Sequence[Score]) -> str:
    if len(scores) == 1:
        (only,) = scores
        return f"{only.label}: {only.working}" + (f" ({only.note})" if only.note else "")
    return " · ".join(f"{score.label} {signed(score.points)}" for score in scores)


def _tile(score: Score) -> Box:
    heading, caption = (
        (score.working or score.label, score.note) if score.note else (score.label, score.working)
    )
    worth = row(
        Text(caption, theme.NOTE, theme.MIST, "left", grows=True),
        Text(signed(score.points), theme.SMALL_LABEL, points_colour(score.points)),
        gap=12,
    )
    lines = column(Text(heading, theme.SMALL_LABEL, align="left"), worth)
    return Panel(lines, None, theme.NIGHT.faded(0.7), 14, (14, 4), grows=True)
