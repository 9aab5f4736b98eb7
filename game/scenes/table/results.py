"""The end of a deal, in any game: who came where, what they scored, and the tally."""

from collections.abc import Callable, Mapping
from functools import partial

from game.art.faces import card_face
from game.art.lettering import sign
from game.logic.english import signed
from game.logic.kernel.view import is_draw, places_by, winners_of
from game.logic.modes.arcade_run import Payout
from game.logic.table.model import Finish, Score, TableModel
from game.room.connection import Connection
from game.scenes.portrait import paint_finish, paint_portrait
from game.scenes.table.afterword import afterword
from game.scenes.table.celebration import SIGN_SIZE, Celebration
from game.scenes.table.hud import badge
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Rect
from game.ui.layout import Box, Drawing, Figure, Panel, Text, column, row
from game.ui.look import Look
from game.ui.motion import ease_out
from game.ui.theme import Colour
from game.ui.window import Window

_WIDTH, _WIDER = 1240, 1640
_TOP, _ROOM = 250, 674
_NOTE, _SCORE, _SCORES_SHOWN, _NUMBER = 52, 74, 5, 150
_BUTTON = Rect(0, 0, 300, 76)


class ResultsScene(Celebration):
    def __init__(
        self,
        window: Window,
        connection: Connection,
        model: TableModel,
        payouts: Mapping[int, Payout],
        next_deal: Callable[[], None],
    ) -> None:
        """`payouts` are a run's, which then stand in place of the deal's own points."""
        assert model.results
        self._model, self._results = model, model.results
        results, rules, people = model.results, connection.rules, connection.table.people
        self._accent = Colour.of(rules.game.colour)
        own = {each.seat: Payout(each.points, model.player(each.seat).tally) for each in results.finishes}
        self._payouts = payouts or own
        self._headings = ("Run points", "Run total") if payouts else (f"This {model.deal_word}", "Tally")
        self._afterword = afterword(window, connection, model.deal)
        self._deals_on = not results.is_final and window.remote_play.has_a_say

        notes, seats = _NOTE * len(results.notes), len(results.finishes)
        self._is_itemised = any(finish.scores for finish in results.finishes)
        self._row_height = min(
            84, (_ROOM - 84 - notes) / seats - 8 - (_SCORE + 8 if self._is_itemised else 0)
        )
        height = self._board(0, 0).size(Look.of(window.settings))[1]
        top = _TOP + max(0, _ROOM - height) / 3
        self._panel = Rect(MIDDLE, top + height / 2, _WIDER if self._is_itemised else _WIDTH, height)

        happy = any(seat in people or not people for seat in winners_of(results.places))
        happy = happy and not (self._is_itemised and not any(each.points for each in results.finishes))
        cards = [card_face(rules.faces[card]) for card in [*dict.fromkeys(rules.pack.cards)][::5][-12:]]
        super().__init__(window, next_deal, cards, happy=happy)
        self.focus = "next" if self._deals_on else "home"

    def controls(self) -> list[Control]:
        window, onward = self.window, f"Next {self._model.deal_word}"
        buttons = row(
            Button(window.way_home, _BUTTON, window.go_home, id="home", colour=theme.LILAC),
            Button("See the table", _BUTTON, self.back, id="table", colour=theme.LILAC),
            Button(onward, _BUTTON, self.deal_again, id="next", colour=self._accent)
            if self._deals_on
            else None,
            gap=32,
        )
        placed = buttons.controls_at(MIDDLE, self._panel.bottom + 74)
        return [*placed, *self._afterword, *self.chat_controls()]

    def paint_behind(self, canvas: Canvas) -> None:
        title = "GAME OVER" if self._results.is_final and self._model.deal > 1 else "RESULTS"
        canvas.picture(sign(title, SIGN_SIZE, self._accent), MIDDLE, self._panel.top - 168)
        letters = int(self.age * theme.LETTERS_A_SECOND / 2)
        canvas.text(
            self._results.headline, MIDDLE, self._panel.top - 62, theme.HEADING, room=_WIDTH, letters=letters
        )
        canvas.still(self._paint_board, min(self.age, 1), self.counted_share)

    def _paint_board(self, canvas: Canvas, age: float, counted: float) -> None:
        self._board(age, counted).paint(canvas, self._panel)

    def _board(self, age: float, counted: float) -> Box:
        headings = (Text(words, theme.NOTE, theme.MIST, width=_NUMBER) for words in self._headings)
        height = self._row_height + (_SCORE + 8 if self._is_itemised else 0)
        rows = (
            Drawing(
                partial(self._slide_in, finish, ease_out((age - 0.05 * at) / 0.3), counted), height=height
            )
            for at, finish in enumerate(self._results.finishes)
        )
        notes = (Text(note, theme.STRONG, theme.GOLD, height=_NOTE - 8) for note in self._results.notes)
        lines = column(row(Box(grows=True), *headings, Box(width=1), gap=16, height=36), *rows, *notes, gap=8)
        return Panel(lines, self._accent, theme.PANEL, 32, (24, 22), glow=0.4)

    def _slide_in(self, finish: Finish, entered: float, counted: float, canvas: Canvas, rect: Rect) -> None:
        points = self._payouts[finish.seat].points if finish.seat in self._payouts else 0
        with canvas.layer(across=60 * (1 - entered), opacity=entered):
            canvas.repeat(
                (self, finish.seat, round(points * counted), rect),
                self._paint_row,
                canvas,
                finish,
                counted,
                rect,
            )

    def _paint_row(self, canvas: Canvas, finish: Finish, counted: float, rect: Rect) -> None:
        seat, places, height = finish.seat, self._results.places, self._row_height
        who, won = self._model.player(seat), seat in winners_of(places)
        picture = badge(who.role)
        face = min(34, height / 2 - 3)
        summary = row(
            Drawing(lambda canvas, at: paint_finish(canvas, seat, places, at.x, at.y, height), width=70),
            Drawing(
                lambda canvas, at: paint_portrait(canvas, who.avatar, at.x, at.y, face, theme.EDGE), width=72
            ),
            Text(who.name, theme.LABEL, align="left", grows=True),
            Figure(picture, 0.62) if picture else None,
            Text(who.role.title, theme.STRONG, theme.MIST, "left", width=220),
            *self._numbers(seat, counted),
            gap=16,
            height=height,
        )
        scores = (
            Drawing(lambda canvas, at: canvas.still(_paint_scores, finish.scores, at), height=_SCORE)
            if self._is_itemised
            else None
        )
        edge, fill = (self._accent, theme.INK.toward(self._accent, 0.16)) if won else (theme.INK, theme.INK)
        lines = column(summary, scores, Box(height=8) if scores else None)
        Panel(lines, edge, fill, 18, (16, 0)).paint(canvas, rect)

    def _numbers(self, seat: int, share: float) -> list[Box]:
        if seat not in self._payouts:
            return [Box(width=_NUMBER), Box(width=_NUMBER)]
        points, total = self._payouts[seat]
        counted, totals = round(points * share), [each.total for each in self._payouts.values()]
        colour = theme.GREEN if points > 0 else theme.ROSE if points < 0 else theme.MIST
        leads = total == max(totals) and not is_draw(places_by(totals))
        so_far = signed(total - points + counted).removeprefix("+")
        return [
            Text(signed(counted), theme.LABEL, colour, width=_NUMBER),
            Text(so_far, theme.TITLE, theme.GOLD if leads else theme.CREAM, width=_NUMBER),
        ]


def _paint_scores(canvas: Canvas, scores: tuple[Score, ...], rect: Rect) -> None:
    row(*map(_score, scores[-_SCORES_SHOWN:]), gap=8).paint(canvas, rect)


def _score(score: Score) -> Box:
    colour = theme.GREEN if score.points else theme.LILAC
    worth = row(
        Text(score.note, theme.NOTE, theme.MIST, "left", grows=True),
        Text(str(score.points), theme.SMALL_LABEL, colour),
    )
    working = Text(score.working or score.label, theme.SMALL_LABEL, align="left")
    return Panel(column(working, worth), None, theme.NIGHT.faded(0.7), 14, (14, 4), grows=True)
