"""A save takes only what each move changed, and whatever befalls its file, no other position opens."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.logic.errors import SetupError
from game.room.room import Room
from game.storage import disk
from game.storage.home import Home
from game.storage.runs import last_played
from game.storage.tables import delete_table, find_table, listed_tables, open_table
from tests.games import GAMES
from tests.rooms import play_on, room_of

RELEASED = Path(__file__).parents[1] / "released/4cf84b6/home/tables"


@pytest.fixture
def room(home):
    return play_on(room_of("crazy_eights", "Mei", "美", home=home, name="Lunch"), 3)


@pytest.fixture
def file(home, room):
    return home.folder / "tables" / f"{room.table.id}.json"


def reopened(home, room):
    return Room(open_table(Home(home.folder), room.table), None)


def is_saved(home, room):
    twin = reopened(home, room)
    return (twin.match.state, twin.recording.steps) == (room.match.state, room.recording.steps)


@pytest.mark.parametrize("game", GAMES)
def test_each_move_adds_one_line_and_the_lines_add_up_to_the_position(home, game):
    room = room_of(game, *["bot:random"] * max(2, GAMES[game].usual_seats), home=home)
    [file] = home.folder.glob("tables/*")
    for _ in range(3):
        before = file.read_bytes()
        play_on(room, 1)
        assert file.read_bytes().startswith(before[:-2])
        assert file.read_bytes().count(b"\n") == before.count(b"\n") + 1
    assert is_saved(home, play_on(room, 25))


def test_a_long_deals_line_holds_nothing_of_its_past(home):
    room = play_on(room_of("uno", *["bot:random"] * 4, home=home), 60)
    [file] = home.folder.glob("tables/*.json")
    last = json.loads(file.read_bytes())["changes"][-1]
    grown = {keys[-1]: len(items) for keys, items, *start in last if start}
    assert (grown["steps"], grown["history"]) == (1, len(room.recording.steps[-1].events))


def test_a_line_torn_anywhere_loses_only_its_own_move(home, room, file):
    before, spare = file.read_bytes(), disk.spare(file).read_bytes()
    play_on(room, 1)
    after = file.read_bytes()
    disk.spare(file).write_bytes(spare)
    cuts = [*range(len(before) - 1, len(after) - 2, 97), len(after) - 3]
    tails = (
        bytes(500),
        after[len(before) :],
    )  # as a power cut leaves it, or as another copy reads it meanwhile
    for torn in [
        *(after[:cut] + before[cut:] for cut in cuts),
        *(before + tail for tail in tails),
        after[:-1],
    ]:
        file.write_bytes(torn)
        assert reopened(home, room).moves_made == (4 if torn == after[:-1] else 3)
    assert not list(home.folder.rglob("*.damaged*"))


def test_play_goes_on_after_a_torn_line(home, room, file):
    file.write_bytes(file.read_bytes()[:-2] + b',[[["match"')
    assert is_saved(home, play_on(Room(open_table(home, room.table), home), 2))


def test_lines_lost_from_the_end_are_had_from_the_spare(home, room, file):
    file.write_bytes(b"\n".join(file.read_bytes().split(b"\n")[:2]))
    assert is_saved(home, room)


@pytest.mark.parametrize("spoil", [lambda line: [], lambda line: [bytes(len(line))]], ids=["gone", "zeroed"])
def test_a_line_spoilt_in_the_middle_sets_the_file_aside(home, room, file, spoil):
    lines = file.read_bytes().split(b"\n")
    lines[1:2] = spoil(lines[1])
    file.write_bytes(b"\n".join(lines))
    assert is_saved(home, room) and file.with_suffix(".json.damaged1").exists()


@pytest.mark.parametrize("suffix", [".json", ".json.bak"])
@pytest.mark.parametrize("by_hand", ["deleted", "put back"])
def test_a_file_that_is_changed_by_hand_during_play_is_written_afresh(home, room, file, suffix, by_hand):
    touched, earlier = file.with_suffix(suffix), file.read_bytes()
    play_on(room, 2)
    touched.unlink() if by_hand == "deleted" else touched.write_bytes(earlier)
    assert is_saved(home, play_on(room, 2)) and file.read_bytes() == disk.spare(file).read_bytes()


def test_a_file_that_is_put_back_by_hand_opens_as_it_was(home, room, file):
    earlier = file.read_bytes()
    play_on(room, 2)
    file.write_bytes(earlier)
    assert reopened(home, room).moves_made == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_laid_out_still_opens(home, room, file, encoding):
    file.write_text(json.dumps(json.loads(file.read_bytes()), indent=2) + "\n", encoding, newline="\r\n")
    assert is_saved(home, room) and find_table(home, "lunch").table == room.table


def test_lists_and_continue_read_only_the_start_of_a_file(home, room, monkeypatch):
    play_on(room).next_deal()
    monkeypatch.setattr(Home, "read", None)
    [listed] = listed_tables(home)
    assert listed == last_played(home) and listed.standings == replace(room.series.standings, scores=None)


def test_a_released_table_is_found_by_name_without_reading_the_others(home, monkeypatch):
    shutil.copytree(RELEASED, home.folder / "tables")
    wanted, read, whole = json.loads((RELEASED / "d22f1d7c72c0.json").read_bytes()), Home.read, []
    monkeypatch.setattr(Home, "read", lambda self, name, kind: whole.append(name) or read(self, name, kind))
    found = find_table(home, wanted["data"]["table"]["name"].upper())
    assert (found.table.id, whole) == ("d22f1d7c72c0", ["tables/d22f1d7c72c0.json"])


def test_a_copy_under_another_name_is_told_of_and_never_taken_for_the_table(home, room, file):
    shutil.copy(file, file.with_name("copy.json"))
    assert [listed.table for listed in listed_tables(home)] == [room.table]
    assert "tables/copy.json is a copy of" in home.take_notices()[0]


def test_a_table_that_was_renamed_by_hand_gets_its_name_back_with_its_pictures(home):
    (tables := home.folder / "tables").mkdir(parents=True)
    for suffix in (".json", ".json.images"):
        shutil.copy(RELEASED / f"fdccb5446241{suffix}", tables / f"Friday (1){suffix}")
    [listed] = listed_tables(home)
    pictures = open_table(home, listed.table).series.match.rules.pack.images
    assert pictures and all(pictures.values())
    assert "given back its own name" in home.take_notices()[0]
    delete_table(home, listed.table)
    assert not list(tables.iterdir())


def test_a_copy_never_takes_the_place_of_a_table_that_only_its_spare_still_holds(home, room, file):
    shutil.copy(file, copy := file.with_name("copy.json"))
    play_on(room, 2)
    file.unlink()
    assert len(list(listed_tables(home))) == 1 and copy.exists() and is_saved(home, room)


def test_a_table_is_found_by_its_name_or_id_without_a_look_at_the_others(home, room, monkeypatch):
    room_of("uno", "Mei", "Tom", home=home, name="Dinner")
    monkeypatch.setattr(Home, "names_in", None)
    assert find_table(home, " LUNCH ").table == find_table(home, room.table.id).table == room.table


def test_of_two_tables_with_one_name_the_last_played_is_found(home, room):
    other = room_of("uno", "Mei", "Tom", home=home, name="lunch")
    assert find_table(home, "Lunch").table == other.table
    resumed = Room(open_table(home, room.table), home)
    assert find_table(home, "Lunch").table == other.table
    play_on(resumed, 1)
    assert find_table(home, "Lunch").table == room.table
    delete_table(home, room.table)
    assert find_table(home, "Lunch").table == other.table


@pytest.mark.parametrize("noted", [b"", b"../settings", b"abc123", b"\xff"])
def test_a_table_is_found_whatever_has_become_of_the_note_of_its_name(home, room, noted):
    [note] = home.folder.glob("cache/tables/*")
    note.write_bytes(noted)
    assert find_table(home, "Lunch").table == room.table and not home.take_notices()


def test_a_disk_that_fills_in_the_middle_of_a_line_leaves_the_file_as_it_was(home, room, file):
    resource, before = pytest.importorskip("resource"), file.read_bytes()
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 20, usual[1]))
    try:
        play_on(room, 1)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert home.trouble and file.read_bytes() == before
    assert home.retry() and is_saved(home, room)


def test_a_listed_table_that_will_not_open_says_why(home, room, file):
    file.write_bytes(file.read_bytes().replace(b'"seed":', b'"novelty":1,"seed":', 1))
    with pytest.raises(SetupError, match="holds 'novelty'"):
        open_table(home, next(listed_tables(home)).table)
