import json

import pytest

from game.logic import IllegalMove, SetupError
from game.logic.kernel.codec import dump, load
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.connection import LocalConnection, Update
from game.room.room import Room
from tests.rooms import play_on, room_of


def updates(connection):
    return list(iter(connection.receive, None))


def test_a_bot_waits_its_time_and_only_one_acts_in_a_tick():
    room = room_of("president", "bot:easy", "bot:easy", "Mei")
    due = room.bot_due
    room.tick(due / 2)
    assert (room.moves_made, room.bot_due) == (0, pytest.approx(due / 2))
    room.tick(60)
    assert room.moves_made == 1


def test_the_table_waits_for_a_person_however_long_they_take():
    room = room_of("crazy_eights", "Mei", "bot:easy")
    room.tick(3600)
    assert (room.moves_made, room.bot_due) == (0, None)


def test_a_refused_move_is_neither_recorded_nor_heard():
    room = room_of("president", "Mei", "Tom", "Ann")
    heard = []
    room.listeners.append(heard.append)
    with pytest.raises(IllegalMove):
        room.play(0, "pass")
    assert (room.moves_made, heard) == (0, [])


def test_the_seed_fixes_the_bots_play_at_any_frame_rate():
    smooth = room_of("crazy_eights", "bot:random", "bot:easy")
    while not smooth.match.outcome:
        smooth.tick(1 / 60)
    assert smooth.match.state == play_on(room_of("crazy_eights", "bot:random", "bot:easy")).match.state


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (Table((Seat(), Seat(bot="nromal"))), 'did you mean "normal"'),
        (Table((Seat(), Seat(), Seat())), "for 2 seats, and the table has 3"),
        (Table((Seat(), Seat()), name="x" * 21), "a table's name can have 20 characters"),
        (Table((Seat(), Seat()), wager="x" * 61), "a wager can have 60 characters"),
    ],
)
def test_a_table_that_will_not_do_is_refused_before_anything_is_saved(table, message, home):
    with pytest.raises(SetupError, match=message):
        Room.new(rules_for("crazy_eights", 2), table, home)
    assert not home.folder.exists()


@pytest.mark.parametrize("game", ["president", "crazy_eights"])
def test_updates_come_in_order_and_round_trip_through_json(game):
    room = room_of(
        game, "Mei", "bot:easy", "bot:normal", rules={"exchange": True} if game == "president" else {}
    )
    connection = LocalConnection(room)
    play_on(room)
    connection.next_deal()
    received = updates(connection)
    told = [len(update.view.history) for update in received[:-1]]
    assert told == sorted(set(told))
    assert [load(Update, json.loads(json.dumps(dump(update)))) for update in received] == received
    assert received[-1].standings.deal == 2


def test_an_update_shows_no_card_that_another_seat_holds_or_draws():
    room = room_of("crazy_eights", "Mei", "bot:easy", hands=["9H 9S", "4D"], stock="5H 3C 4C")
    connection = LocalConnection(room)
    play_on(room, 2)
    sent = "".join(json.dumps(dump(update)) for update in updates(connection))
    assert room.match.view(1).hand == ("3C", "4D")
    assert '"9S"' in sent and '"4D"' not in sent and '"3C"' not in sent


def test_a_connection_can_neither_see_nor_play_a_bots_seat():
    connection = LocalConnection(room_of("crazy_eights", "bot:easy", "Mei"))
    with pytest.raises(IllegalMove, match="not played from here"):
        connection.look(0)
    with pytest.raises(IllegalMove, match="not played from here"):
        connection.send(0, "draw")
