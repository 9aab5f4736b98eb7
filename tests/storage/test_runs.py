"""Saving and continuing runs, and the files that a finished one leaves."""

import json
import os
from dataclasses import replace

import pytest

from game.logic.modes.scorecard import RunKind
from game.room.run_room import RunRoom
from game.storage.records import load_records
from game.storage.results import details_of
from game.storage.runs import RUN, last_played, saved_runs
from tests.games import GAMES
from tests.rooms import play_on, room_of, saved_tables
from tests.runs import begin, play_to, run_of, shorten_deals

short_deals = pytest.fixture(autouse=True)(shorten_deals)
AWKWARD = ["Zoë", "李雷", "a/b", "a%2Fb", "a\\b", "CON", "..", "../../x", "mei", "Mei", "😀" * 20]


def continued(home):
    return RunRoom(next(saved_runs(home)), home)


def test_every_move_saves_the_run_and_no_table_of_its_own(home):
    table = play_on(begin(run_of(home, "Mei")), 2)
    assert continued(home).open_table().match.state == table.match.state
    assert list(saved_tables(home)) == []


@pytest.mark.parametrize("game", GAMES)
def test_any_game_of_a_game_night_is_continued_finished_and_paid(home, monkeypatch, game):
    play_on(begin(run_of(home, "Mei", "Tom"), game), 1)
    room = continued(home)
    monkeypatch.setattr(os, "fsync", lambda _: None)  # a whole deal is saved move by move
    play_on(room.open_table())
    room.settle()
    [played] = continued(home).run.card.entries
    assert (
        played.game == game
        and list(details_of(played))
        and all(0 <= points <= 100 for points in played.points)
    )


def test_leaving_a_timed_round_hands_no_time_back(home):
    begin(run_of(home, "Mei"), "make24").tick(7)
    assert continued(home).open_table().waited == 7


def test_a_spin_is_on_disk_as_soon_as_it_is_decided(home):
    spin = play_to(run_of(home, "Mei"), "Spin 1").spin(30)
    assert continued(home).spin(1) == spin


def test_a_run_keeps_the_machine_it_began_with(home):
    room = run_of(home, "Mei")
    room.run.card.machine = generous = replace(room.run.card.machine, copy_percent=100, pays=5)
    play_to(room, "Spin 1")
    assert continued(home).run.card.machine == generous and continued(home).spin(10).change == 40


def test_joining_a_friends_game_night_ends_no_run_of_ones_own(home):
    run_of(home, "Tom")
    run_of(home, "Mei", "Tom")
    assert {saved.run.card.kind for saved in saved_runs(home)} == set(RunKind)


def test_continue_offers_whichever_was_played_last(home):
    run_of(home, "Mei")
    table = room_of("crazy_eights", "Mei", "Tom", home=home).table
    os.utime(next(home.folder.glob("runs/*.json")), (0, 0))
    assert last_played(home).table == table
    os.utime(next(home.folder.glob("tables/*.json")), (0, 0))
    run_of(home, "Tom")
    assert last_played(home).run.card.people[0].name == "Tom"


def test_awkward_names_keep_their_own_runs_and_results_inside_the_folder(home):
    rooms = [run_of(home, name, machine=False) for name in AWKWARD]
    assert sorted(saved.run.card.people[0].name for saved in saved_runs(home)) == sorted(AWKWARD)
    files = [file for room in rooms for file in play_to(room).wrap_up()]
    assert {file.parent for file in files} == {home.folder / "results"}
    assert len({file.name.casefold() for file in files}) == len(AWKWARD)
    assert [file.name for file in files[1:3]] == ["[Game result] 李雷.txt", "[Game result] a%2Fb.txt"]
    for name, file in zip(AWKWARD, files, strict=True):
        assert f"Played by {name}," in file.read_text(encoding="utf-8")
    assert list(home.folder.parent.iterdir()) == [home.folder]
    assert len(load_records(home).profiles) == len(AWKWARD)


def test_a_result_file_never_overwrites_an_earlier_one(home):
    [first] = play_to(run_of(home, "Mei")).wrap_up()
    kept = first.read_bytes()
    [second] = play_to(run_of(home, "Mei"), bet=5).wrap_up()
    assert (second.name, first.read_bytes()) == ("[Game result] Mei (2).txt", kept)


def test_a_run_killed_as_it_ends_leaves_one_file_and_one_high_score(home):
    room, twin = play_to(run_of(home, "Mei")), continued(home)
    assert room.wrap_up() == twin.wrap_up()
    assert len(load_records(home).high_scores[RunKind.CLASSIC]) == 1 and list(saved_runs(home)) == []


def test_a_run_whose_result_cannot_be_written_is_kept_to_try_again(home):
    room = play_to(run_of(home, "Mei"))
    (home.folder / "results").touch()
    assert room.wrap_up() == [] and "Could not save the result" in home.trouble
    (home.folder / "results").unlink()
    assert len(continued(home).wrap_up()) == 1


@pytest.mark.parametrize(
    ("damage", "notice"),
    [
        (lambda card: card.update(people=[]), "damaged"),
        (lambda card: card["entries"][0].update(points=[1, 2]), "damaged"),
        (lambda card: card["entries"][0]["ending"]["game"].update(engine="canasta"), "newer Cardcade"),
    ],
)
def test_a_run_that_will_not_open_is_reported(home, damage, notice):
    play_to(run_of(home, "Mei"), "Round 2")
    file = next(home.folder.glob("runs/*.json"))
    document = RUN.parse(file.read_bytes(), {})
    damage(document["data"]["card"])
    file.write_text(json.dumps(document))
    list(saved_runs(home))
    assert notice in home.take_notices()[0]


@pytest.mark.parametrize("names", [["Mei"], ["Mei", "Tom"]])
def test_a_run_and_its_high_scores_are_stored_as_facts_and_told_afresh(home, names):
    play_to(run_of(home, *names))
    stored = next(home.folder.glob("runs/*.json")).read_text(encoding="utf-8")
    told = continued(home).wrap_up()[0].read_text(encoding="utf-8")
    stored += (home.folder / "records.json").read_text(encoding="utf-8")
    kind, mode = ("Game night", "House rules") if names[1:] else ("Classic", "Against one bot")
    assert f"Run: {kind}" in told and f"Crazy Eights, {mode}\n    1st: Mei (Winner), " in told
    assert not any(words in stored for words in ("Game night", mode, "Winner", "in the deal"))


def test_a_result_tells_each_answer_of_make_24_with_its_bonuses(home):
    room = run_of(home, "Mei")
    play_on(begin(room, "make24"))
    room.settle()
    _, answer = details_of(room.run.card.entries[0])
    assert answer.startswith("  1, 2, 3, 4: ") and answer.endswith("(0.0 s), 20 points, quick +2")
