"""The end of a deal or a match, in any game: who came where, the score sheet, and the ways on."""

from collections.abc import Callable, Mapping

from game.art.faces import card_face
from game.art.lettering import sign
from game.logic.kernel.view import winners_of
from game.logic.modes.arcade_run import Payout
from game.logic.table.model import TableModel
from game.room.connection import Connection
from game.scenes.table.afterword import afterword
from game.scenes.table.celebration import SIGN_SIZE, Celebration
from game.scenes.table.results_board import ResultsBoard
from game.scenes.table.score_sheet import SheetView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Rect, side_by_side
from game.ui.layout import row
from game.ui.look import Look
from game.ui.scrolling import Scroll
from game.ui.theme import Colour
from game.ui.window import Window

_WIDTH, _WIDER, _WIDEST = 1240, 1640, 1860
_TOP, _ROOM, _GAP, _MARGIN = 250, 674, 24, 20
_SHEET_CAPTION = 44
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
        assert model.results
        self._model, self._results = model, model.results
        results, rules, people = model.results, connection.rules, connection.table.people
        self._accent = Colour.of(rules.game.colour)
        self._afterword = afterword(window, connection, model.deal)
        self._onward = results.onward if window.remote_play.has_a_say else ""
        self._board = ResultsBoard(model, payouts, self._accent, _ROOM)
        self._lay_out(self._board.panel(0, 0).size(Look.of(window.settings))[1])

        happy = any(seat in people or not people for seat in winners_of(results.places))
        has_scored = any(each.points for each in results.finishes) or model.deal > 1
        cards = [card_face(rules.faces[card]) for card in [*dict.fromkeys(rules.pack.cards)][::5][-12:]]
        super().__init__(window, next_deal, cards, happy=happy and (has_scored or not self._board.has_tiles))
        self.focus = "next" if self._onward else "home"

    def _lay_out(self, height: float) -> None:
        """From the second deal on, the score sheet stands beside the board."""
        is_itemised = any(finish.scores for finish in self._results.finishes)
        widths: list[float] = [_WIDER if is_itemised else _WIDTH]
        if (sheet := self._model.sheet) and len(sheet.rows) > 1:
            across, down = SheetView.size(sheet, widest=max(500, 240 + 76 * len(sheet.columns)))
            across += 2 * _MARGIN
            widths = [min(widths[0], _WIDEST - _GAP - across), across]
            height = max(height, min(_ROOM, down + 2 * _MARGIN + _SHEET_CAPTION))
        y = _TOP + max(0, _ROOM - height) / 3 + height / 2
        self._panel, *beside = side_by_side(widths, MIDDLE, y, height, _GAP)
        self._sheet_panel = next(iter(beside), None)
        self._sheet = self._sheet_panel and SheetView(
            self._model, self._sheet_panel.grown(-_MARGIN).inset(top=_SHEET_CAPTION), self._accent
        )

    def scrolls(self) -> list[Scroll]:
        return [self._sheet.scroll] if self._sheet else []

    def controls(self) -> list[Control]:
        window, onward = self.window, self._onward
        buttons = row(
            Button(window.way_home, _BUTTON, window.go_home, id="home", colour=theme.LILAC),
            Button("See the table", _BUTTON, self.back, id="table", colour=theme.LILAC),
            Button(onward, _BUTTON, self.deal_again, id="next", colour=self._accent) if onward else None,
            gap=32,
        )
        placed = buttons.controls_at(MIDDLE, self._panel.bottom + 74)
        return [*placed, *self._afterword, *self.chat_controls()]

    def paint_behind(self, canvas: Canvas) -> None:
        results, sheet, top = self._results, self._model.sheet, self._panel.top
        title = "GAME OVER" if results.is_final and sheet else "RESULTS"
        canvas.picture(sign(title, SIGN_SIZE, self._accent), MIDDLE, top - 168)
        letters = int(self.age * theme.LETTERS_A_SECOND / 2)
        canvas.text(results.headline, MIDDLE, top - 62, theme.HEADING, room=_WIDER, letters=letters)
        canvas.still(self._paint_board, min(self.age, 1), self.counted_share)
        if self._sheet and (panel := self._sheet_panel):
            canvas.panel(panel, theme.EDGE, 32)
            canvas.text("Score sheet", panel.x, panel.top + 38, theme.LABEL, self._accent)
            self._sheet.paint(canvas)

    def _paint_board(self, canvas: Canvas, age: float, counted: float) -> None:
        self._board.panel(age, counted).paint(canvas, self._panel)
