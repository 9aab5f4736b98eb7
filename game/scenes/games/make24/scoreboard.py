"""The end of a round: each seat's questions, times, points and grade."""

from collections.abc import Callable, Mapping

from game.art.lettering import sign
from game.logic.english import counted, listed, signed
from game.logic.games.make24 import Make24View
from game.logic.games.make24.scoring import Answered, clock_text, marks_of
from game.logic.kernel.view import Standings, winners_of
from game.logic.modes.arcade_run import Payout
from game.room.connection import Connection
from game.scenes.games.make24 import layout
from game.scenes.games.make24.hud import colour_of
from game.scenes.portrait import earns_a_medal, paint_place, paint_portrait
from game.scenes.replay.afterword import afterword
from game.scenes.table.celebration import SIGN_SIZE, Celebration
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Rect, side_by_side
from game.ui.motion import ease_out, overshoot
from game.ui.window import Window

NEXT_ROUND = "Next round"
_WIDTHS = {1: 1040, 2: 860, 3: 580, 4: 446}
_ROWS = 5


class Scoreboard(Celebration):
    def __init__(
        self,
        window: Window,
        connection: Connection,
        view: Make24View,
        standings: Standings,
        payouts: Mapping[int, Payout],
        next_round: Callable[[], None],
    ) -> None:
        assert view.outcome
        table = connection.table
        self._table, self._places = table, view.outcome.places
        tallies = {seat: f"Tally {total}" for seat, total in enumerate(standings.tally)}
        paid = {seat: f"{signed(payout.points)} for the run" for seat, payout in payouts.items()}
        self._totals = paid or tallies
        self._cards = [marks_of(view.history, seat) for seat in view.order]
        winners = winners_of(self._places)
        best = max(card.points for card in self._cards)
        happy = best > 0 and any(seat in table.people or not table.people for seat in winners)
        super().__init__(window, next_round, [], happy=happy)
        names = listed(table.names[seat] for seat in winners)
        verb = "scores" if len(view.order) == 1 else "wins with" if len(winners) == 1 else "tie on"
        points = counted(best, "point")
        self._headline = f"{names} {verb} {points}" if winners else f"A draw, at {points} each"
        self._afterword = afterword(window, connection, standings.deal)
        self._deals_on = not standings.over and window.companion.has_a_say
        self.focus = NEXT_ROUND if self._deals_on else window.way_home

    def controls(self) -> list[Control]:
        home, again = side_by_side([340] * 2, MIDDLE, 1004, 76, 32)
        if not self._deals_on:
            alone = Button(self.window.way_home, home._replace(x=MIDDLE), self.back, colour=layout.ACCENT)
            return [alone, *self._afterword, *self.chat_controls()]
        return [
            Button(self.window.way_home, home, self.back, colour=theme.LILAC),
            Button(NEXT_ROUND, again, self.deal_again, colour=layout.ACCENT),
            *self._afterword,
            *self.chat_controls(),
        ]

    def back(self) -> None:
        self.window.go_home()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.picture(sign("RESULTS", SIGN_SIZE, layout.ACCENT), MIDDLE, 82)
        letters = int(self.age * theme.LETTERS_A_SECOND / 2)
        canvas.box(Rect(MIDDLE, 176, 1400, 60), theme.NIGHT.faded(0.6), 30, blur=30)
        canvas.text(self._headline, MIDDLE, 176, theme.HEADING, room=1320, letters=letters)
        seats = sorted(range(len(self._cards)), key=self._places.__getitem__)
        panels = side_by_side([_WIDTHS[len(seats)]] * len(seats), MIDDLE, 566, 670, 22)
        for column, (seat, panel) in enumerate(zip(seats, panels, strict=True)):
            entered = ease_out((self.age - 0.08 * column) / 0.3)
            with canvas.layer(down=50 * (1 - entered), opacity=entered):
                self._paint_card(canvas, seat, panel)
        if self._table.wager:
            canvas.pill(f"The wager: {self._table.wager}", MIDDLE, 932, theme.NOTE, theme.GOLD)
        self.paint_controls(canvas)

    def _paint_card(self, canvas: Canvas, seat: int, panel: Rect) -> None:
        who, card, place = self._table.seats[seat], self._cards[seat], self._places[seat]
        left, right = panel.left + 22, panel.right - 22
        won = seat in winners_of(self._places)
        canvas.panel(panel, layout.ACCENT if won else theme.EDGE, 32, glow=0.5 * won)
        paint_portrait(canvas, who.avatar, left + 38, panel.top + 62, 38, theme.EDGE)
        if len(self._cards) > 1 and earns_a_medal(self._places, seat):
            canvas.disc(left + 70, panel.top + 88, 25, theme.INK)
            paint_place(canvas, place, left + 70, panel.top + 88, 48)
        canvas.text(who.name, left + 98, panel.top + 62, theme.TITLE, align="left", room=right - left - 98)
        for row, answered in enumerate(card.answers[-_ROWS:]):
            _paint_answer(canvas, answered, Rect(panel.x, panel.top + 154 + 72 * row, right - left, 64))
        y = panel.bottom - 96
        grade = overshoot((self.counted_share - 0.8) / 0.2)
        canvas.disc(left + 72, y, 68, theme.INK)
        canvas.disc(left + 72, y, 70, theme.GOLD, outline=5)
        with canvas.layer(opacity=min(1, grade), down=20 * (1 - grade)):
            canvas.text(card.grade, left + 72, y, layout.GRADE, theme.GOLD, room=108)
        canvas.text(str(round(card.points * self.counted_share)), right, y - 34, layout.GRADE, align="right")
        notes = [f"{card.base} + {card.points - card.base} bonus", self._totals.get(seat, "")]
        for row, note in enumerate(notes):
            canvas.text(note, right, y + 28 + 32 * row, theme.NOTE, theme.MIST, align="right")


def _paint_answer(canvas: Canvas, answered: Answered, rect: Rect) -> None:
    """With room, the whole working; otherwise just the cards."""
    canvas.box(rect, theme.INK, 16)
    words = answered.working if rect.width > 700 else ", ".join(map(str, answered.values))
    colour = theme.LILAC if answered.skipped else theme.CREAM
    canvas.text(words, rect.left + 16, rect.y, theme.LABEL, colour, align="left", room=rect.width - 196)
    time = "Skipped" if answered.skipped else clock_text(answered.seconds)
    canvas.text(time, rect.right - 74, rect.y, theme.NOTE, theme.MIST, align="right")
    canvas.text(str(answered.points), rect.right - 36, rect.y, theme.LABEL, colour_of(answered.base))
