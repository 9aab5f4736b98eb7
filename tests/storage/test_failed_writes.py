"""What the disk refuses is kept, and told of, until it has been written."""

import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.logic.kernel.cards import Image
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.logic.modes.scorecard import RunKind
from game.room.room import Room
from game.room.run_room import RunRoom
from game.storage.home import SAVED_AGAIN, Home
from game.storage.records import load_records, welcome
from game.storage.replays import replay_files
from game.storage.runs import saved_runs
from game.storage.tables import delete_table
from tests.rooms import play_on, room_of, saved_tables


def moves_in(home):
    return [len(saved.recording.steps) - 1 for saved in saved_tables(home)]


def on_disk(home):
    return Home(home.folder)


def test_a_full_disk_spoils_no_save_and_a_retry_writes_every_move(home, full_disk):
    room = play_on(room_of("crazy_eights", "Mei", "bot:easy", home=home), 3)
    full_disk.fill()
    play_on(room, 2)
    assert not home.retry() and "No space left on device" in home.trouble
    assert (moves_in(on_disk(home)), moves_in(home)) == ([3], [5])
    assert not list(home.folder.rglob("*.tmp"))
    full_disk.empty()
    assert home.retry() and home.trouble is None
    assert (moves_in(on_disk(home)), home.take_notices()) == ([5], [SAVED_AGAIN])


def test_where_no_folder_can_be_made_a_table_can_still_be_left_and_continued(tmp_path):
    (tmp_path / "a file").touch()
    home = Home(tmp_path / "a file" / "home")
    room = play_on(room_of("crazy_eights", "Mei", "bot:easy", home=home), 3)
    assert "Could not save the table" in home.trouble and moves_in(home) == [3]
    delete_table(home, room.table)
    assert home.trouble is None


def test_deals_finished_on_a_full_disk_reach_the_records_and_replays_once(home, full_disk):
    room = room_of("crazy_eights", "Mei", "bot:easy", home=home)
    full_disk.fill()
    play_on(room).next_deal()
    play_on(room).next_deal()
    full_disk.empty()
    welcome(on_disk(home), [Seat("Tom")])
    play_on(room, 1)
    assert "records" in home.trouble and "replay" in home.trouble, "a good save of the table mends no other"
    assert home.retry()
    records = load_records(on_disk(home))
    assert {who.name for who in records.people} == {"Mei", "Tom"} and len(replay_files(home)) == 2
    assert records.profiles[Seat("Mei").profile].games["crazy_eights"].deals == 2


def test_a_run_is_kept_too(home, full_disk):
    full_disk.fill()
    room = RunRoom.new(RunKind.CLASSIC, [Seat("Mei")], None, home, seed=1)
    room.begin_round(room.run.modes[0])
    position = play_on(room.open_table(), 3).match.to_json()
    full_disk.empty()
    assert home.retry()
    assert next(saved_runs(on_disk(home))).table.series.match.to_json() == position


def refusing(monkeypatch, method, name, times):
    """As Windows does while another program has the file open."""
    real, refusals = getattr(Path, method), [PermissionError(13, "Sharing violation")] * times

    def refuse(path, *arguments):
        if name in path.name and refusals:
            raise refusals.pop()
        return real(path, *arguments)

    monkeypatch.setattr("game.storage.disk.time.sleep", lambda _: None)
    monkeypatch.setattr(Path, method, refuse)
    return refusals


@pytest.mark.parametrize("method", ["replace", "read_bytes"])
def test_a_file_that_a_scanner_holds_for_a_moment_is_waited_for(method, home, monkeypatch):
    welcome(home, [Seat("Mei")])
    refusals = refusing(monkeypatch, method, "records", 3)
    welcome(home, [Seat("Tom")])
    assert not refusals and home.trouble is None and len(load_records(on_disk(home)).people) == 2


def test_records_that_cannot_be_read_for_a_while_are_not_written_over(home, monkeypatch):
    welcome(home, [Seat("Mei")])
    refusals = refusing(monkeypatch, "read_bytes", "records", 100)
    welcome(home, [Seat("Tom")])
    assert "Sharing violation" in home.trouble
    refusals.clear()
    assert home.retry() and len(load_records(on_disk(home)).people) == 2


def test_a_table_that_could_not_be_written_is_saved_later_with_its_pictures(home, monkeypatch):
    usual = rules_for("uno", 2)
    rules = type(usual)(usual.game, 2, usual.options, replace(usual.pack, back=Image("back", "AAAA")))
    refusals = refusing(monkeypatch, "replace", ".json", 100)
    Room.new(rules, Table((Seat("Mei"), Seat("Tom"))), home)
    assert home.trouble and moves_in(on_disk(home)) == []
    refusals.clear()
    assert home.retry() and next(saved_tables(on_disk(home))).series.match.rules.pack.back.data == "AAAA"


def test_a_failed_save_is_tried_again_though_nobody_asks(home, full_disk, quick_retries):
    full_disk.fill()
    play_on(room_of("crazy_eights", "Mei", "bot:easy", home=home), 3)
    time.sleep(0.03)  # so that some tries fail first
    full_disk.empty()
    while home.trouble:
        time.sleep(0.01)
    assert moves_in(on_disk(home)) == [3]


def test_a_runs_result_is_written_once_there_is_room(home, full_disk):
    full_disk.fill()
    assert home.write_new("results", "Mei", "500 points", keep_trying="result") is None
    full_disk.empty()
    assert "the result" in home.trouble and home.retry()
    assert [file.read_text() for file in (home.folder / "results").iterdir()] == ["500 points"]
