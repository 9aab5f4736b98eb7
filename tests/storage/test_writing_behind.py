"""The window's saves are written by a thread, at most one move behind."""

import errno
import os
import threading

import pytest

from game.logic.kernel.seats import Seat
from game.logic.modes.scorecard import RunKind
from game.room.run_room import RunRoom
from game.storage.home import Home
from game.storage.runs import saved_runs
from game.storage.tables import delete_table
from tests.games import GAMES
from tests.rooms import play_on, room_of, saved_tables


@pytest.fixture
def late(home, monkeypatch):
    """Each write begins only when something waits for it, which is the latest that a thread could."""

    class PutOff:
        def __init__(self, write, *arguments):
            self.result = lambda: write(*arguments)

    home.writes_behind = True
    monkeypatch.setattr(home._writer, "submit", PutOff)
    return home


def after_a_kill(home, read=saved_tables):
    [saved] = read(Home(home.folder))
    return saved


@pytest.mark.parametrize("game", GAMES)
def test_a_kill_loses_only_the_last_move(late, game):
    room = room_of(game, *["bot:easy"] * max(2, GAMES[game].usual_seats), home=late)
    for made in range(6):
        position = room.match.to_json()
        play_on(room, 1)
        saved = after_a_kill(late)
        assert (saved.series.match.to_json(), len(saved.recording.steps)) == (position, made + 1)


def test_a_run_loses_only_the_last_move_too(late):
    run = RunRoom.new(RunKind.CLASSIC, [Seat("Mei")], None, late, seed=1)
    run.begin_round(run.run.modes[0])
    room = play_on(run.open_table(), 3)
    position = room.match.to_json()
    play_on(room, 1)
    assert after_a_kill(late, saved_runs).table.series.match.to_json() == position


def test_reading_sees_the_last_move_and_a_deleted_table_stays_deleted(late):
    room = play_on(room_of("uno", "Mei", "Tom", home=late), 2)
    [saved] = saved_tables(late)
    assert saved.series.match.to_json() == room.match.to_json()
    play_on(room, 1)
    delete_table(late, room.table)
    assert not list(saved_tables(late))


def test_a_write_that_fails_on_the_thread_is_told(home, monkeypatch):
    threads = set()

    def full(_):
        threads.add(threading.current_thread())
        raise OSError(errno.ENOSPC, "No space left on device")

    home.writes_behind = True
    monkeypatch.setattr(os, "fsync", full)
    play_on(room_of("uno", "Mei", "Tom", home=home), 3)
    home.finish_writing()
    assert "Could not save the table" in home.trouble and "No space left" in home.trouble
    assert threading.current_thread() not in threads
