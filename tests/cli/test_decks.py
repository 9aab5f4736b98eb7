"""Naming decks on the command line."""

import json
import os

import pytest

from game.logic.content import loading
from tests.rooms import saved_tables


@pytest.fixture
def deck_list(tmp_path):
    (tmp_path / "Old Bones.txt").write_text("3 Bone Golem\nblizzard x2\nBanish\n")
    return tmp_path / "Old Bones.txt"


def decks_dealt(home):
    return next(saved_tables(home)).series.match.rules.pack.deck_names


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        (["sorcery", "--deck2", "Crypt"], ("Default", "Crypt")),
        (["sorcery", "--deck", "forge", "--deck1", "grove"], ("Grove", "Forge")),
        (["president", "--deck", "standard 52"], ("Standard 52",)),
    ],
)
def test_a_deck_is_named_by_its_id_or_its_name(cardcade, home, arguments, names):
    assert cardcade("play", *arguments, "--text", "--seed", 1).code == 0
    assert decks_dealt(home) == names


def test_a_deck_list_is_read_once(cardcade, deck_list, monkeypatch):
    read, source_at = [], loading.source_at
    monkeypatch.setattr(loading, "source_at", lambda path: read.append(path) or source_at(path))
    assert cardcade("play", "sorcery", "--deck1", deck_list, "--deck2", deck_list, "--text").code == 0
    assert read.count(deck_list) == 1


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_taken_for_an_empty_list(cardcade, tmp_path):
    os.mkfifo(tmp_path / "list.txt")
    assert "this is a pipe" in cardcade("play", "sorcery", "--deck", tmp_path / "list.txt", "--text").err


def test_a_table_outlives_the_file_that_its_deck_came_from(cardcade, home, deck_list):
    cardcade("play", "sorcery", "--deck1", deck_list, "--text", "--seed", 1)
    deck_list.unlink()
    assert "Bone Golem" in cardcade("resume", "--text", script="hint\nend\n").out
    assert decks_dealt(home) == ("Old Bones", "Default")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["president", "--deck1", "standard"], "choose it with --deck"),
        (["sorcery", "--deck1", "crpyt"], 'did you mean "crypt"?'),
        (["sorcery", "--deck2", "gone.txt"], "gone.txt: "),
        (["uno", "--deck", "crypt"], 'unknown deck "crypt"'),
    ],
)
def test_a_deck_that_will_not_do_is_refused_with_the_reason(cardcade, arguments, message):
    ran = cardcade("play", *arguments, "--text")
    assert ran.code == 2 and message in ran.err


def test_in_a_simulation_each_deck_goes_round_with_its_player(cardcade, tmp_path):
    (tmp_path / "harmless.txt").write_text("10 Recharge\n")
    arguments = "simulate", "sorcery", "--seats", "easy,easy", "--games", 4
    arguments += "--deck1", tmp_path / "harmless.txt", "--deck2", "stampede"
    players = json.loads(cardcade(*arguments, "--json").out)["players"]
    assert [(each["deck"], each["win_rate"]) for each in players] == [("harmless", 0), ("Stampede", 1)]
    assert "Stampede" in cardcade(*arguments).out


def test_check_shows_how_a_deck_list_was_understood(cardcade, deck_list):
    shown = " ".join(cardcade("check", deck_list).out.split())
    assert "Old Bones: 6 cards, for Sorcery" in shown and "3 Bone Golem 2 Blizzard 1 Banish" in shown


def test_check_names_the_line_of_a_misspelt_card(cardcade, deck_list):
    deck_list.write_text("Banish\nBlizard\n")
    ran = cardcade("check", deck_list)
    assert ran.code == 2 and 'Old Bones.txt:2: unknown card "Blizard"' in ran.err


def test_playing_a_list_says_that_its_sideboard_is_left_out(cardcade, tmp_path):
    (file := tmp_path / "mine.txt").write_text("20 Air Elemental\n\nSideboard\n2 Banish\n")
    played = cardcade("play", "sorcery", "--deck", file, "--text")
    assert played.code == 0 and played.err == "mine: The sideboard is not dealt: 2 cards.\n"
