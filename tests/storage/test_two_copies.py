"""Two copies of the game on one data folder."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat
from game.logic.modes.scorecard import RunKind
from game.room.run_room import RunRoom
from game.storage.records import load_records
from game.storage.runs import saved_runs
from game.storage.tables import delete_table, open_table
from tests.rooms import play_on, room_of, saved_tables

PRELUDE = """
from game.room.room import Room
from game.room.run_room import RunRoom
from game.storage.home import Home
from game.storage.runs import saved_runs
from game.storage.tables import open_table
from tests.rooms import saved_tables
from tests.rooms import play_on, room_of
home = Home.of_user()
"""


@contextmanager
def another_copy(first, then=""):
    """It has done the first thing on entry, and does the other when it is sent a line."""
    script = f"{PRELUDE}{first}\nprint(flush=True)\ninput()\n{then}"
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as copy:
        try:
            assert copy.stdout.readline()
            yield copy
        finally:
            copy.kill()


def test_every_deal_of_both_is_counted(home):
    deals = "for _ in range(25): play_on(room_of('crazy_eights', 'Mei', 'Tom', home=home, name='x', **SHORT))"
    short = "SHORT = dict(hands=['9H', '4D'], stock='5H 3C')"
    with another_copy(short, deals) as one, another_copy(short, deals) as other:
        for copy in (one, other):
            copy.stdin.write(b"\n")
            copy.stdin.flush()
        assert (one.wait(), other.wait()) == (0, 0)
    assert load_records(home).profiles[Seat("Mei").profile].games["crazy_eights"].deals == 50


def test_a_table_is_one_copys_until_that_ends_and_then_opens_as_it_was_left(home):
    room = room_of("uno", "Mei", "Tom", home=home)
    home.let_go()
    with another_copy("play_on(Room(open_table(home, next(saved_tables(home)).table), home), 3)"):
        for take in (open_table, delete_table):
            with pytest.raises(SetupError, match="open in another Cardcade"):
                take(home, room.table)
    assert len(open_table(home, room.table).recording.steps) == 1 + 3


def test_a_table_that_another_copy_has_is_never_written(home):
    room = room_of("uno", "Mei", "Tom", home=home)
    home.let_go()
    with another_copy("open_table(home, next(saved_tables(home)).table)"):
        before = (file := home.folder / "tables" / f"{room.table.id}.json").read_bytes()
        play_on(room, 1)
        assert file.read_bytes() == before and "another Cardcade" in home.trouble


def test_a_run_can_be_neither_continued_nor_replaced_while_another_copy_has_it(home):
    RunRoom.new(RunKind.CLASSIC, [Seat("Mei")], None, home)
    room_of("uno", "Mei", "Tom", home=home)  # sitting down elsewhere lets go of the run
    with another_copy("RunRoom.resume(next(saved_runs(home)), home)"):
        with pytest.raises(SetupError, match="Mei's run is open in another"):
            RunRoom.resume(next(saved_runs(home)), home)
        with pytest.raises(SetupError, match="Mei's run is open in another"):
            RunRoom.new(RunKind.CLASSIC, [Seat("Mei")], None, home)
    assert len(list(saved_tables(home))) == 1
