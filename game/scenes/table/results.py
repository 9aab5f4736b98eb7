"""The end of a deal: the leaderboard, the tally, and a shower of coins."""

from collections.abc import Callable, Mapping

from game.art.lettering import sign
from game.art.svg import emoji
from game.logic.english import listed, sentence_case, signed
from game.logic.kernel.view import Standings, View, finish_of, is_draw, places_by, winners_of
from game.logic.modes.arcade_run import Payout
from game.room.connection import Connection
from game.scenes.portrait import paint_finish, paint_portrait
from game.scenes.replay.afterword import afterword
from game.scenes.table.celebration import SIGN_SIZE, Celebration
from game.scenes.table.hud import BADGE_SIZE
from game.scenes.table.presenter import AnyPresenter
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Rect, side_by_side
from game.ui.motion import ease_out
from game.ui.theme import Colour
from game.ui.window import Window

_WIDTH, _NOTE = 1240, 52


class Results(Celebration):
    def __init__(
        self,
        window: Window,
        connection: Connection,
        presenter: AnyPresenter,
        view: View,
        standings: Standings,
        payouts: Mapping[int, Payout],
        next_deal: Callable[[], None],
    ) -> None:
        """`payouts` are a run's, which then stand in place of the deal's own points."""
        assert view.outcome
        table = connection.table
        self._table, self._presenter, self._roles = table, presenter, presenter.rules.roles(view)
        self._payouts = payouts or dict(enumerate(map(Payout, view.outcome.points, standings.tally)))
        # A lone deal keeps its own places, which can part seats that scored alike.
        by_tally = standings.over and standings.deal > 1
        self._places = order = standings.places if by_tally else view.outcome.places
        self._title = sign("GAME OVER" if by_tally else "RESULTS", SIGN_SIZE, presenter.accent)
        self._seats = sorted(range(len(order)), key=order.__getitem__)
        self._word = presenter.rules.game.deal_word
        self._columns = ("Run points", "Run total") if payouts else (f"This {self._word}", "Tally")
        self._notes = presenter.rules.highlights(view, table.names) + [f"The wager: {table.wager}"] * bool(
            table.wager
        )
        self._row = min(92, (590 - _NOTE * len(self._notes)) / len(order))
        height = 84 + self._row * len(order) + _NOTE * len(self._notes)
        self._panel = Rect(MIDDLE, 250 + height / 2 + (674 - height) / 3, _WIDTH, height)

        winners = winners_of(self._places)
        names = listed(table.names[seat] for seat in winners)
        won = f"{self._word} {standings.deal}"
        if payouts:
            won = "the round"
        elif standings.over:
            won = "the game" if presenter.rules.ends_series(standings.tally) else f"the {self._word}"
        verb = "wins" if len(winners) == 1 else "win"
        self._headline = f"{names} {verb} {won}" if winners else f"{sentence_case(won)} is a draw"
        happy = any(seat in table.people or not table.people for seat in winners)
        super().__init__(window, next_deal, presenter.tableau.pictures[::5], happy=happy)
        self._afterword = afterword(window, connection, standings.deal)
        self._deals_on = not standings.over and window.companion.has_a_say
        self.focus = f"Next {self._word}" if self._deals_on else window.way_home

    def controls(self) -> list[Control]:
        choices: list[tuple[str, Callable[[], None], Colour]] = [
            (self.window.way_home, self.window.go_home, theme.LILAC),
            ("See the table", self.back, theme.LILAC),
        ]
        if self._deals_on:
            choices.append((f"Next {self._word}", self.deal_again, self._presenter.accent))
        rects = side_by_side([300] * len(choices), MIDDLE, self._panel.bottom + 74, 76, 32)
        buttons = [
            Button(label, rect, press, colour=colour)
            for (label, press, colour), rect in zip(choices, rects, strict=True)
        ]
        return [*buttons, *self._afterword, *self.chat_controls()]

    def paint(self, canvas: Canvas) -> None:
        panel, accent = self._panel, self._presenter.accent
        super().paint(canvas)
        canvas.picture(self._title, MIDDLE, panel.top - 168)
        letters = int(self.age * theme.LETTERS_A_SECOND / 2)
        canvas.text(self._headline, MIDDLE, panel.top - 62, theme.HEADING, room=_WIDTH, letters=letters)
        canvas.panel(panel, accent, 32, glow=0.4)
        for words, x in zip(self._columns, (panel.right - 270, panel.right - 100), strict=True):
            canvas.text(words, x, panel.top + 36, theme.NOTE, theme.MIST)
        for row, seat in enumerate(self._seats):
            entered = ease_out((self.age - 0.05 * row) / 0.3)
            with canvas.layer(across=60 * (1 - entered), opacity=entered):
                self._paint_row(
                    canvas,
                    seat,
                    Rect(MIDDLE, panel.top + 62 + self._row * (row + 0.5), _WIDTH - 48, self._row - 8),
                )
        for row, note in enumerate(reversed(self._notes)):
            canvas.text(
                note, MIDDLE, panel.bottom - 42 - _NOTE * row, theme.STRONG, theme.GOLD, room=_WIDTH - 60
            )
        self.paint_controls(canvas)

    def _paint_row(self, canvas: Canvas, seat: int, rect: Rect) -> None:
        who = self._table.seats[seat]
        won = seat in winners_of(self._places)
        role = self._roles[seat]
        accent, left, y = self._presenter.accent, rect.left, rect.y
        canvas.panel(rect, accent if won else theme.INK, 18, theme.INK.toward(accent, 0.16 * won))
        paint_finish(canvas, seat, self._places, left + 52, y, rect.height)
        paint_portrait(canvas, who.avatar, left + 136, y, min(34, rect.height / 2 - 3), theme.EDGE)
        canvas.text(who.name, left + 190, y, theme.LABEL, align="left", room=400)
        if badge := self._presenter.badges.get(role):
            canvas.picture(emoji(badge, BADGE_SIZE), left + 632, y, scale=0.62)
        if role != finish_of(self._places, seat):
            canvas.text(role, left + 664, y, theme.STRONG, theme.MIST, align="left", room=220)
        if seat in self._payouts:
            self._paint_points(canvas, self._payouts[seat], rect)

    def _paint_points(self, canvas: Canvas, payout: Payout, rect: Rect) -> None:
        (points, total), y = payout, rect.y
        counted = round(points * self.counted_share)
        colour = theme.GREEN if points > 0 else theme.ROSE if points < 0 else theme.MIST
        canvas.text(signed(counted), rect.right - 246, y, theme.LABEL, colour)
        totals = [each.total for each in self._payouts.values()]
        leads = total == max(totals) and not is_draw(places_by(totals))
        so_far = str(total - points + counted).replace("-", "−")
        canvas.text(so_far, rect.right - 76, y, theme.TITLE, theme.GOLD if leads else theme.CREAM)
