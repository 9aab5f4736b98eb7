"""Saving and resuming tables, and what happens when their files go wrong."""

import json
import os

import pytest

from game.logic.errors import SetupError
from game.room.room import Room
from game.storage.formats import Format
from game.storage.tables import TABLE, delete_table, listed_tables, open_table
from tests.rooms import play_on, room_of, saved_tables


@pytest.fixture
def room(home):
    return play_on(room_of("crazy_eights", "Mei", "bot:easy", home=home), 3)


@pytest.fixture
def file(home, room):
    return home.folder / "tables" / f"{room.table.id}.json"


def resumed(home):
    return Room(next(saved_tables(home)), None)


def edit(file, where, value):
    document = part = TABLE.parse(file.read_bytes(), {})
    *parents, last = where.split(".")
    for key in parents:
        part = part[key]
    part[last] = value
    file.write_text(json.dumps(document))


@pytest.mark.parametrize(
    ("game", "rules"), [("president", {"exchange": True}), ("crazy_eights", {"action_cards": True})]
)
def test_a_resumed_table_is_the_very_position_and_plays_on_identically(game, rules, home):
    room = play_on(room_of(game, "美", "bot:random", "bot:easy", home=home, rules=rules, name="Lunch"), 5)
    twin = resumed(home)
    assert (twin.table, twin.match.state, twin.bot_due) == (room.table, room.match.state, room.bot_due)
    for each in (room, twin):
        play_on(each).next_deal()
        play_on(each, 4)
    assert twin.match.state == room.match.state == resumed(home).match.state
    assert twin.series.standings == room.series.standings == resumed(home).series.standings


def test_tables_are_listed_last_played_first_and_can_be_deleted(home, room, file):
    newer = room_of("crazy_eights", "Tom", "Ann", home=home)
    os.utime(file, (0, 0))
    assert [saved.table for saved in saved_tables(home)] == [newer.table, room.table]
    delete_table(home, room.table)
    assert [path.stem for path in file.parent.iterdir()] == [newer.table.id]


def test_the_summary_says_who_leads(home):
    room = room_of("crazy_eights", "Mei", "Tom", home=home, hands=["9H", "4D"], stock="5H 3C")
    assert next(listed_tables(home)).summary == "Crazy Eights · deal 1"
    play_on(room).next_deal()
    assert next(listed_tables(home)).summary == "Crazy Eights · deal 2 · Mei leads by 50"


def test_no_name_becomes_a_path(home):
    room = room_of("crazy_eights", "../Mei", "a/b", home=home, name="../Lunch")
    written = [path for path in home.folder.parent.rglob("*") if path.is_file()]
    name = f"{room.table.id}.json"
    [note] = home.folder.glob("cache/tables/" + "[0-9a-f]" * 64)
    assert set(written) <= {
        home.folder / "tables" / name,
        home.folder / "locks" / f"tables-{name}.lock",
        note,
    }


DAMAGE = {
    "empty": lambda file: file.write_bytes(b""),
    "truncated": lambda file: file.write_bytes(file.read_bytes()[:5000]),
    "zeroed": lambda file: file.write_bytes(bytes(4096)),
    "not text": lambda file: file.write_bytes(b"\x89PNG\xff\xfe"),
    "nested": lambda file: file.write_bytes(b"[" * 100_000),
    "another format": lambda file: edit(file, "format", "cardcade settings"),
    "unknown card": lambda file: edit(file, "data.match.state.stock", ["1X"]),
    "turn off the table": lambda file: edit(file, "data.match.state.turn", 7),
    "seat missing": lambda file: edit(file, "data.table.seats", [{"name": "Mei"}]),
    "id that is a path": lambda file: edit(file, "data.table.id", "../x"),
    "no recording": lambda file: edit(file, "data.recording.steps", []),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_reported_and_no_move_is_lost(damage, home, file):
    DAMAGE[damage](file)
    damaged = file.read_bytes()
    assert resumed(home).moves_made == 3
    [notice] = home.take_notices()
    assert f"set aside as {file.name}.damaged1" in notice
    assert file.with_suffix(".json.damaged1").read_bytes() == damaged


def test_a_table_with_both_copies_damaged_does_not_hide_the_others(home, file):
    other = room_of("crazy_eights", "Tom", "Ann", home=home)
    for path in (file, file.with_suffix(".json.bak")):
        path.write_text("{")
    assert [saved.table for saved in saved_tables(home)] == [other.table]
    assert len(home.take_notices()) == 2


def test_a_write_cut_short_between_its_renames_leaves_the_spare(home, file):
    file.replace(file.with_suffix(".json.tmp"))
    assert (resumed(home).moves_made, home.take_notices()) == (3, [])


@pytest.mark.parametrize(
    ("where", "value"),
    [
        ("version", 99),
        ("novelty", 1),
        ("data.match.state.novelty", 1),
        ("data.recording.opening.version", 99),
        ("data.recording.opening.game.engine", "canasta"),
        ("data.recording.opening.options.jokers", True),
    ],
)
def test_a_file_from_a_newer_version_is_left_alone_and_reported_once(where, value, home, room, file):
    edit(file, where, value)
    newer = file.read_bytes()
    assert list(saved_tables(home)) == list(saved_tables(home)) == []
    play_on(room, 1)
    assert file.read_bytes() == newer
    [notice] = home.take_notices()
    assert "newer Cardcade" in notice


@pytest.mark.parametrize(
    ("where", "value", "message"),
    [
        ("data.recording.opening.state.novelty", 1, "holds 'novelty'"),
        ("data.table.seats", [{"name": "Mei"}, {"name": "Fox", "bot": "master"}], "master"),
    ],
)
def test_what_a_list_of_tables_passes_over_is_refused_on_sitting_down(
    where, value, message, home, room, file
):
    edit(file, where, value)
    with pytest.raises(SetupError, match=message):
        Room(open_table(home, room.table), home)


def test_a_file_that_cannot_be_read_is_left_alone_and_reported(home):
    (home.folder / "tables" / "abc.json").mkdir(parents=True)
    assert list(saved_tables(home)) == []
    [notice] = home.take_notices()
    assert "Could not read tables/abc.json" in notice


def test_tables_begun_on_one_day_have_names_of_their_own(home):
    names = [room_of("uno", "Mei", "Tom", home=home).table.name for _ in range(3)]
    assert names == [names[0], f"{names[0]} #2", f"{names[0]} #3"]


def test_an_older_file_is_brought_up_to_date_as_it_is_read(home):
    first = Format("note", dict, dict)
    second = Format("note", dict, dict, upgrades=(lambda data: {"lines": [data["text"]]},))
    home.write("note.json", first, {"text": "hello"})
    assert home.read("note.json", second) == {"lines": ["hello"]}
