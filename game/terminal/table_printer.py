"""Follows a connection's updates, telling what happens and showing how things stand."""

from collections.abc import Callable

from game.logic.engines import description_of
from game.logic.table.model import TableModel
from game.room.connection import Connection, Update
from game.room.hot_seat import Covering, HotSeat
from game.terminal.layout import TextLayout, log_line
from game.terminal.score_sheet import score_sheet
from game.terminal.screen import Screen
from game.terminal.tricks import last_trick


class TablePrinter:
    def __init__(
        self, connection: Connection, hot_seat: HotSeat, screen: Screen, cover: Callable[[Covering], None]
    ) -> None:
        """`cover` takes a hand off the screen, and is called before anyone else's turn is told."""
        self.hot_seat, self.screen, self._cover = hot_seat, screen, cover
        self.connection, self.description = connection, description_of(connection.rules)
        self._hands_shown: dict[int | None, set[str]] = {}
        self.beat = 0.0
        """Seconds for which the last thing told should be left in peace."""
        first = hot_seat.receive()
        assert first, "a connection opens with an update"
        self._tell(first)

    def catch_up(self) -> None:
        while update := self.hot_seat.receive():
            if not isinstance(update, Covering):
                self._tell(update)
                continue
            if update.last_look:
                self._tell(update.last_look)
                self.show_hand()
            self.view, self.standings = update.view, update.standings
            self._cover(update)
            if not update.last_look:
                self._tell(update)

    @property
    def model(self) -> TableModel:
        return self.description.describe(self.view, self.connection.table, self.standings)

    def show_table(self) -> None:
        if results := (model := self.model).results:
            self.screen.show(TextLayout(model, self.screen.width).results(results))
        else:
            self.show_board()
            self.show_hand()

    def show_board(self) -> None:
        self.screen.show(TextLayout(self.model, self.screen.width).board())

    def show_scores(self) -> None:
        if sheet := (model := self.model).sheet:
            self.screen.show(score_sheet(sheet, model.deal_word, self.screen.width))
        else:
            self.screen.say(f"This {model.deal_word} is no part of a match.", "aside")

    def show_last_trick(self) -> None:
        if zone := (model := self.model).zone("last"):
            self.screen.show(last_trick(model, zone))
        else:
            self.screen.say("No trick has been taken yet.", "aside")

    def show_hand(self) -> bool:
        """With what it has gained since it was last shown. Say whether there was one."""
        model = self.model
        if not (model.hand or model.offers):
            return False
        before = self._hands_shown.get(model.seat)
        new = [piece for piece in model.hand if piece.tag or (before is not None and piece.id not in before)]
        self.screen.show(TextLayout(model, self.screen.width).hand(new))
        self._hands_shown[model.seat] = {piece.id for piece in model.hand}
        return True

    def _tell(self, update: Update) -> None:
        self.view, self.standings = update.view, update.standings
        if update.is_new_deal:
            self._hands_shown.clear()
        for event in update.events:
            self.beat = self.description.beat_after(event)
            self.screen.show(log_line(self.description.log_line(event, self.connection.table.names)))
