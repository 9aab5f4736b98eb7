"""The end of a deal or a match, in any game: who won and by which cards, the points, and the ways on."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.descriptions.base import WINNER
from game.logic.kernel.view import is_draw, places_by, winners_of
from game.logic.modes.arcade_run import Payout
from game.logic.table.model import Finish, Role, TableModel
from game.room.connection import Connection
from game.scenes.backdrops import backdrop_of
from game.scenes.table.afterword import afterword
from game.scenes.table.finishers import Finisher, pose_at
from game.scenes.table.score_sheet import SCORES, SheetDialog
from game.scenes.table.stage import Stage
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import FIT, Rect
from game.ui.layout import Box, Drawing, Figure, Panel, Paragraph, Text, column, row, spring
from game.ui.motion import Pose
from game.ui.theme import Colour
from game.ui.window import Window

_BUTTON, _ONWARD, _CHAT = Rect(0, 0, 170, 64), Rect(0, 0, 380, 92), Rect(0, 0, 64, 64)
_CARD_SCALE, _LONE_CARD_SCALE = 0.56, 0.76


class ResultsScene(Stage):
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
        results, rules = model.results, connection.rules
        self._accent = Colour.of(rules.game.colour)
        self._afterword = afterword(window, connection, model.deal)
        self._onward = results.onward if window.remote_play.has_a_say else ""
        pieces = results.clincher.pieces if results.clincher else ()
        self._cards = [card_face(rules.faces[piece.card]) for piece in pieces]
        finishers = list(_finishers(model, payouts, connection.people))
        super().__init__(window, next_deal, backdrop_of(rules.game), results.headline, finishers, self._cards)
        self.focus = "next" if self._onward else "home"

    def pictures(self) -> Iterable[Picture]:
        return [*super().pictures(), *self._cards]

    def arranged_for(self) -> object:
        return self._chat()

    def arrange(self) -> Box:
        window, onward, afterword = self.window, self._onward, self._afterword
        ways_back = (
            Button(window.way_home, _BUTTON, window.go_home, id="home", colour=theme.LILAC),
            Button("See the table", _BUTTON, self.back, id="table", colour=theme.LILAC),
        )
        foot = row(
            row(*ways_back, spring(), gap=20, grows=True, width=700),
            Button(onward, _ONWARD, self.deal_again, id="next", key="Enter") if onward else None,
            row(spring(), *(replace(each) for each in afterword.buttons), gap=20, grows=True, width=700),
            gap=20,
            height=_ONWARD.height,
        )
        corners = row(self._standing(), *self._chat(), gap=12), afterword.code and replace(afterword.code)
        return self.framed(corners, (self._clincher(), self._notes()), foot)

    def _chat(self) -> list[Control]:
        return self.window.remote_play.controls(_CHAT)

    def _standing(self) -> Box | Control:
        model = self._model
        if not (sheet := model.sheet):
            return Panel(Text(model.title, theme.LABEL, self._accent), self._accent, height=_CHAT.height)
        standing = sheet.standing if sheet.goal else f"{model.title} · {sheet.progress}"
        opens = partial(SheetDialog, self.window, lambda: model, self._accent)
        return Tile(
            "Score sheet",
            FIT,
            lambda: self.window.open_scene(opens()),
            id=SCORES,
            note="Game over" if self._results.is_final else standing,
            shortcut=Action.SCORES,
            colour=self._accent,
        )

    def _clincher(self) -> Box | None:
        if not (clincher := self._results.clincher):
            return None
        title = Paragraph(clincher.title, theme.SMALL_LABEL, theme.GOLD, "centre")
        text = Paragraph(clincher.text, theme.NOTE, align="centre")
        if not self._cards:
            return column(title, text, gap=4)
        first, *others = self._cards
        if not others:
            return row(Figure(first, _LONE_CARD_SCALE), column(title, text, gap=6, grows=True), gap=14)
        fan = Drawing(partial(_paint_fan, self._cards), height=first.height * _CARD_SCALE + 10)
        return column(title, fan, text, gap=4)

    def _notes(self) -> Box | None:
        notes = [Paragraph(note, theme.STRONG, theme.CREAM, "centre") for note in self._results.notes]
        return column(*notes, gap=8) if notes else None


def _paint_fan(cards: Sequence[Picture], canvas: Canvas, rect: Rect) -> None:
    scale = (rect.height - 10) / cards[0].height
    width, gaps = cards[0].width * scale, max(1, len(cards) - 1)
    step, turn = min(0.8 * width, (rect.width - width - 16) / gaps), min(4, 12 / gaps)
    for at, card in enumerate(cards):
        along = at - (len(cards) - 1) / 2
        paint_card(canvas, card, Pose(rect.x + step * along, rect.y, turn * along, scale))


def is_defeat(model: TableModel, people: Sequence[int]) -> bool:
    """For the people at a screen. Alone, it is to have neither won nor scored."""
    assert model.results
    if len(model.players) == 1:
        return model.players[0].role != WINNER and model.players[0].tally <= 0
    winners = winners_of(model.results.places)
    return bool(people and winners) and {*people}.isdisjoint(winners)


def _finishers(model: TableModel, payouts: Mapping[int, Payout], people: Sequence[int]) -> Iterator[Finisher]:
    assert model.results
    places, has_lost = model.results.places, is_defeat(model, people)
    finishes = [each for side in model.results.finishes for each in _apart(side, model, payouts)]
    headings = ("Run points", "Run total") if payouts else (f"This {model.deal_word}", "Total")
    payouts = payouts or {
        seat: Payout(each.points, model.player(seat).tally) for each in finishes for seat in each.seats
    }
    standing = places_by([-each.total for each in payouts.values()])
    leaders = [[*payouts][at] for at in winners_of(standing)]
    for finish in finishes:
        seats, place = finish.seats, places[finish.seats[0]]
        role = model.player(seats[0]).role
        yield Finisher(
            name=finish.name,
            avatars=tuple(model.player(seat).avatar for seat in seats),
            place=0 if is_draw(places) or (has_lost and len(places) == 1) else place,
            pose=pose_at(place, places, is_defeat=has_lost, is_here=not {*people}.isdisjoint(seats)),
            role=Role(title=finish.place) if is_draw(places) and not role.title else role,
            payout=next((payouts[seat] for seat in seats if seat in payouts), None),
            headings=headings,
            leads=not {*leaders}.isdisjoint(seats),
            scores=finish.scores,
        )


def _apart(side: Finish, model: TableModel, payouts: Mapping[int, Payout]) -> list[Finish]:
    """Two people of a run have a total each, even as partners."""
    if len(payouts.keys() & side.seats) < 2:
        return [side]
    return [replace(side, seats=(seat,), name=model.player(seat).name) for seat in side.seats]
