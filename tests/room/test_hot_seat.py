import pytest

from game.logic.engines import engine_of
from game.logic.errors import IllegalMove
from game.logic.kernel.seats import Seat, Table
from game.logic.modes.series import Series
from game.room.connection import LocalConnection
from game.room.hot_seat import Covering, HotSeat
from game.room.room import Room
from tests.games import GAMES
from tests.random_play import any_move, deal
from tests.rooms import room_of


class Screen:
    """One screen at a table, which remembers the last update that it was sent."""

    def __init__(self, *seats, game="president", hands=("3S 2S 9S", "4S 9H", "5S 9D"), **setup):
        self.connection = LocalConnection(room_of(game, *seats, hands=hands, **setup))
        self.hot_seat = HotSeat(self.connection)
        self.look()

    def look(self):
        while update := self.hot_seat.receive():
            self.update = update
        return self.update.view.hand, self.hot_seat.awaited

    def take_turn(self, seat, move):
        self.hot_seat.reveal(seat)
        self.look()
        self.hot_seat.send(seat, move)
        return self.look()


def test_several_people_begin_under_the_cover():
    screen = Screen("Mei", "Tom", "bot:easy")
    assert screen.look() == ((), 0)
    screen.hot_seat.reveal(0)
    assert screen.look() == (("3S", "9S", "2S"), None)


def test_a_lone_person_is_never_covered():
    screen = Screen("Mei", "bot:easy", "bot:easy")
    assert screen.take_turn(0, "3S") == (("9S", "2S"), None)
    screen.hot_seat.hide()
    assert screen.look() == (("9S", "2S"), None)


def test_a_hand_is_covered_as_its_turn_passes_and_the_next_person_is_called():
    screen = Screen("Mei", "Tom", "bot:easy")
    assert screen.take_turn(0, "3S") == ((), 1)
    assert isinstance(screen.update, Covering) and not screen.update.last_look


def test_only_a_move_that_brings_cards_earns_a_last_look():
    screen = Screen("Mei", "Tom", game="crazy_eights", hands=("3S", "4S"), stock="9H QD KD KC")
    assert screen.take_turn(0, "draw") == ((), 1)
    assert "QD" in screen.update.last_look.view.hand and screen.update.events[0].cards == ()


def test_a_person_who_leads_again_keeps_the_screen_until_they_hide():
    screen = Screen("Mei", "Tom", "bot:easy")
    assert screen.take_turn(0, "2S") == (("3S", "9S"), None)
    screen.hot_seat.hide()
    assert screen.look() == ((), 0)


def test_nobody_is_called_while_a_bot_thinks():
    screen = Screen("Mei", "bot:easy", "Tom")
    assert screen.take_turn(0, "3S") == ((), None)
    screen.connection.tick(5)
    assert screen.look() == ((), 2)


def test_the_last_person_with_cards_needs_no_cover():
    screen = Screen("Mei", "Tom", "bot:easy", hands=("3S", "4S 9H", "5S 9D"))
    screen.take_turn(0, "3S")
    assert screen.take_turn(1, "4S") == (("9H",), None)


def test_the_recap_tells_what_a_person_missed():
    screen = Screen("Mei", "Tom", "Ann")
    for seat, move in enumerate(["3S", "4S", "pass"]):
        screen.take_turn(seat, move)
    assert screen.hot_seat.recap(0) == ["Tom plays a 4", "Ann passes"]


def test_the_next_deal_begins_under_the_cover_with_a_fresh_recap():
    screen = Screen("Mei", "Tom", "Ann", hands=("3S", "4S", "5S"))
    screen.take_turn(0, "3S")
    screen.take_turn(1, "4S")
    screen.connection.next_deal()
    assert screen.look()[0] == ()
    assert screen.hot_seat.recap(0) == ["The cards are dealt"]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", [game for game in GAMES if not engine_of(GAMES[game]).timed])
def test_a_screen_is_given_a_hand_only_between_its_owners_asking_and_their_turns_passing(game, seed):
    seats = GAMES[game].usual_seats
    match, chance = deal(game, seats, seed)
    room = Room.laid(Table(tuple(Seat(f"P{at}") for at in range(seats))), Series(seed, match), None)
    hot_seat, asked, borrower = HotSeat(LocalConnection(room)), None, None
    for _ in range(400):
        while update := hot_seat.receive():
            view, borrower = update.view, None if update.events else borrower
            assert view.seat is None or (view.seat == asked and view.seat in (view.turn, borrower))
            assert all(event == event.seen_by(view.seat) for event in update.events)
            asked = view.seat
        if match.outcome:
            break
        (seat, move), deed = any_move(match, chance), chance.random()
        if deed < 0.1:
            hot_seat.hide()
        elif deed < 0.2:
            hot_seat.lend(borrower := seat)
        elif hot_seat.awaited is not None:
            hot_seat.reveal(asked := hot_seat.awaited)
        elif seat == hot_seat.holder:
            hot_seat.send(seat, move)
        elif move.cards:
            with pytest.raises(IllegalMove, match="cards are covered"):
                hot_seat.send(seat, move)
    assert room.moves_made > 5
