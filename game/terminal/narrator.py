"""Follows a connection's updates, telling what happens and showing how things stand."""

from collections import Counter
from collections.abc import Callable

from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.events import Dealt
from game.room.connection import Connection, Update
from game.room.hot_seat import Covering, HotSeat
from game.terminal.pictures import pictures_for
from game.terminal.screen import Screen


class Narrator:
    def __init__(
        self, connection: Connection, hot_seat: HotSeat, screen: Screen, cover: Callable[[Covering], None]
    ) -> None:
        """`cover` takes a hand off the screen, and is called before anyone else's turn is told."""
        self._hot_seat, self._screen, self._cover = hot_seat, screen, cover
        self.pictures = pictures_for(connection.rules, connection.table)
        self._hands_shown: dict[int | None, Cards] = {}
        first = hot_seat.receive()
        assert first, "a connection opens with an update"
        self._tell(first)

    def catch_up(self) -> None:
        while update := self._hot_seat.receive():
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
    def new_cards(self) -> list[Card]:
        """What the viewer has gained since their hand was last shown."""
        before = self._hands_shown.get(self.view.seat, self.view.hand)
        return list((Counter(self.view.hand) - Counter(before)).elements())

    def show_table(self) -> None:
        if self.view.outcome:
            self._screen.show(self.pictures.results(self.view, self.view.outcome, self.standings))
        else:
            self.show_board()
            self.show_hand()

    def show_board(self) -> None:
        self._screen.show(self.pictures.board(self.view, self.standings))

    def show_hand(self) -> None:
        if self.view.hand or self.view.legal_moves:
            self._screen.show(self.pictures.hand(self.view, self.new_cards))
            self._hands_shown[self.view.seat] = self.view.hand

    def _tell(self, update: Update) -> None:
        self.view, self.standings = update.view, update.standings
        for event in update.events:
            if isinstance(event, Dealt):
                self._hands_shown.clear()
            self._screen.show(self.pictures.event(event))
