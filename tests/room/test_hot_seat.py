from game.room.connection import LocalConnection
from game.room.hot_seat import HotSeat
from tests.rooms import room_of


class Screen:
    """One screen at a table of President, which remembers the last view it was sent."""

    def __init__(self, *seats, hands=("3S 2S 9S", "4S 9H", "5S 9D")):
        self.connection = LocalConnection(room_of("president", *seats, hands=hands))
        self.hot_seat = HotSeat(self.connection)

    @property
    def view(self):
        while update := self.connection.receive():
            self._view = update.view
        return self._view

    def take_turn(self, seat, move):
        self.hot_seat.reveal(seat)
        self.connection.send(seat, move)


def test_several_people_begin_under_the_cover():
    screen = Screen("Mei", "Tom", "bot:easy")
    assert (screen.view.hand, screen.hot_seat.awaited(screen.view)) == ((), 0)
    screen.hot_seat.reveal(0)
    assert (screen.view.hand, screen.hot_seat.awaited(screen.view)) == (("3S", "9S", "2S"), None)


def test_a_lone_person_is_never_covered():
    screen = Screen("Mei", "bot:easy", "bot:easy")
    assert screen.view.hand
    screen.connection.send(0, "3S")
    assert not screen.hot_seat.should_cover(screen.view)


def test_a_hand_is_covered_when_its_turn_passes_and_the_next_person_is_called():
    screen = Screen("Mei", "Tom", "bot:easy")
    screen.take_turn(0, "3S")
    assert screen.hot_seat.should_cover(screen.view)
    screen.hot_seat.cover(screen.view)
    assert (screen.view.hand, screen.hot_seat.awaited(screen.view)) == ((), 1)


def test_a_person_who_leads_again_keeps_the_screen():
    screen = Screen("Mei", "Tom", "bot:easy")
    screen.take_turn(0, "2S")
    assert not screen.hot_seat.should_cover(screen.view)


def test_nobody_is_called_while_a_bot_thinks():
    screen = Screen("Mei", "bot:easy", "Tom")
    screen.take_turn(0, "3S")
    screen.hot_seat.cover(screen.view)
    assert screen.hot_seat.awaited(screen.view) is None
    screen.connection.tick(5)
    assert screen.hot_seat.awaited(screen.view) == 2


def test_the_last_person_with_cards_needs_no_cover():
    screen = Screen("Mei", "Tom", "bot:easy", hands=("3S", "4S 9H", "5S 9D"))
    screen.take_turn(0, "3S")
    screen.take_turn(1, "4S")
    assert not screen.hot_seat.should_cover(screen.view)


def test_the_recap_tells_what_a_person_missed():
    screen = Screen("Mei", "Tom", "Ann")
    for seat, move in enumerate(["3S", "4S", "pass"]):
        screen.take_turn(seat, move)
        screen.hot_seat.cover(screen.view)
    assert screen.hot_seat.recap(screen.view, 0) == ["Tom plays a 4", "Ann passes"]


def test_the_next_deal_begins_under_the_cover_with_a_fresh_recap():
    screen = Screen("Mei", "Tom", "Ann", hands=("3S", "4S", "5S"))
    screen.take_turn(0, "3S")
    screen.hot_seat.cover(screen.view)
    screen.take_turn(1, "4S")
    screen.hot_seat.next_deal()
    assert screen.view.hand == ()
    assert screen.hot_seat.recap(screen.view, 0) == ["The cards are dealt"]
