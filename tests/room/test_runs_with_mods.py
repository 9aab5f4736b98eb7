"""Mods reach a run only if its players ask for them, and it then sets no high score."""

import json
import shutil
from pathlib import Path

import pytest

from game.logic.content import shipped_content
from game.logic.kernel.codec import dump
from game.room.run_room import RunRoom
from game.storage.mods import installed_content
from game.storage.records import load_records
from game.storage.runs import RUN, saved_runs
from tests.mods import add_mod
from tests.rooms import play_on
from tests.runs import begin, play_to, run_of, shorten_deals

short_deals = pytest.fixture(autouse=True)(shorten_deals)
RELEASED_RUN = Path(__file__).parents[1] / "released/4cf84b6/home/runs/c0e0ee5327411151.json"
MEDDLER = """
games: {ours: {based_on: crazy_eights}}
suits: {hearts: {symbol: moon, colour: "#123456"}}
change: {nine: {points: 900, art: 🍀}}
back: 🍌
presets: {crazy_eights: {Tiny: {hand_size: 2}}}
"""


def resumed(home):
    return RunRoom(next(saved_runs(home)), home)


def ranked(home):
    return [entry.who.name for best in load_records(home).high_scores.values() for entry in best]


@pytest.mark.parametrize("names", [["Mei"], ["Mei", "Tom"]])
def test_a_run_is_the_same_whatever_is_installed(home, names):
    def offered(room):
        return [(mode, dump(mode.rules(room.run.content).pack)) for mode in room.run.modes]

    clean = offered(run_of(home, *names))
    add_mod(home, "meddler", MEDDLER)
    assert "meddler:ours" in installed_content(home).games
    assert offered(run_of(home, *names)) == offered(resumed(home)) == clean
    play_to(resumed(home)).wrap_up()
    assert sorted(ranked(home)) == names


def test_a_run_with_mods_deals_them_and_is_not_ranked_even_once_they_have_gone(home):
    add_mod(home, "meddler", MEDDLER)
    room = run_of(home, "Mei", "Tom", with_mods=True)
    assert play_on(begin(room, "meddler:ours")).match.rules.faces["9H"].points == 900
    room.settle()
    shutil.rmtree(home.folder / "mods")
    files = play_to(resumed(home)).wrap_up()
    assert files[0].read_text("utf-8").startswith("Cardcade Arcade Run: Game night with mods\n")
    assert ranked(home) == [] and list(saved_runs(home)) == []


def richer_machine(run):
    run["card"]["machine"]["pays"] = 9


def other_reels(run):
    run["card"]["machine"]["symbols"][0]["art"] = "🐚"


def wild_sevens(run):
    run["table"]["match"]["pack"]["faces"]["7H"]["wild"] = True


def between_rounds(run):
    run["table"] = None


@pytest.mark.parametrize(
    ("edit", "mod", "is_ranked"),
    [
        (other_reels, None, True),
        (richer_machine, None, False),
        (wild_sevens, None, False),
        (other_reels, MEDDLER, True),  # the round in play shows that the mod came later
        (between_rounds, None, True),
        (between_rounds, "change: {nine: {art: 🍀}}", True),
        (between_rounds, MEDDLER, False),
    ],
)
def test_a_released_run_finishes_and_is_ranked_unless_mods_changed_its_play(home, edit, mod, is_ranked):
    document = json.loads(RELEASED_RUN.read_bytes())  # whose jacks, queens and kings have a mod's looks
    document["data"]["card"]["machine"] = dump(shipped_content().machine)
    edit(document["data"])
    if mod:
        add_mod(home, "meddler", mod)
    room = RunRoom(RUN.decode(json.dumps(document).encode()), home)
    if room.run.playing:
        play_on(room.open_table())
        room.settle()
    assert play_to(room).wrap_up()
    assert bool(ranked(home)) == is_ranked
