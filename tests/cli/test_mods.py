"""Mods from the command line."""

import shlex
from collections import Counter

import pytest

from tests.modded_games import install_games, remove_games
from tests.mods import add_mod, zipped
from tests.net.parties import Evening


def test_a_new_mod_can_be_played_at_once(cardcade):
    assert "play uno --deck my_mod" in cardcade("mod", "new", "My Mod").out
    assert "Tornado" in cardcade("rules", "uno", "--deck", "my_mod").out


def test_an_example_is_installed_by_its_id_and_brings_its_preset(cardcade):
    assert "6 cards" in cardcade("mod", "install", "mayhem").out
    assert "stacking=on" in cardcade("rules", "uno", "--preset", "mayhem").out


def test_check_gives_the_load_order_who_won_and_each_mistake(cardcade, home):
    add_mod(home, "a", "slot_machine: {pays: 3}")
    add_mod(home, "b", "slot_machine: {pays: 4}")
    add_mod(home, "c", "slot_machine:\n  pay: 5")
    ran = cardcade("check")
    assert "b loads later, and wins" in ran.out and "C (skipped): 1 mistake" in ran.out
    assert ran.code == 2 and ran.err.startswith("c/cards.yaml:2: ")


def test_check_says_what_a_zip_holds_and_which_cards_would_go_unplayed(cardcade, tmp_path):
    files = {"m/c.yaml": "cards: {imp: {strength: 1}, elf: {}, two: {}}"}
    files["m/tiny.yaml"] = "game: president\ncards: {imp: 2, ace: 1}"
    shown = " ".join(cardcade("check", zipped(tmp_path / "m.zip", files)).out.split())
    assert 'imp, elf, two (beside the shipped one: to alter that, use "change:")' in shown
    assert "c.yaml:1: no deck holds elf and two, so they are never dealt" in shown
    assert "tiny: 6 cards, for President" in shown and "Standard" not in shown


def test_check_refuses_half_a_zip(cardcade, tmp_path):
    (tmp_path / "mod.zip").touch()
    ran = cardcade("check", tmp_path / "mod.zip")
    assert ran.code == 2 and "not a whole zip" in ran.err


def test_a_broken_mod_is_reported_and_the_game_starts(cardcade, home):
    add_mod(home, "a", "cards: [")
    ran = cardcade("play", "uno", "--text", script="quit\n")
    assert ran.code == 0 and 'The mod "A" is skipped' in ran.err


def test_the_terminal_says_what_a_modded_card_in_the_hand_does(cardcade, home):
    cards = "cards: {spy: {strength: 20, abilities: {when: played, do: swap hands}}}"
    add_mod(home, "a", {"c.yaml": cards, "decks/d.yaml": "game: president\ncards: {spy: 40, ace: 1}"})
    shown = cardcade("play", "president", "--deck", "d", "--text", "--seed", 1, script="quit\n").out
    assert "Spy: Ranks just above an Ace; you swap hands with a player you choose" in shown


@pytest.mark.parametrize(
    "name", ["uno", "Standard", "Nul", '-Mei\'s $HOME; "deck"', "½ 火龙 İ", "x" * 40, "decks"]
)
def test_the_command_that_a_new_mod_prints_deals_its_deck(cardcade, monkeypatch, name):
    monkeypatch.setenv("COLUMNS", "30")
    [line] = (line for line in cardcade("mod", "new", "--", name).out.splitlines() if "Play it" in line)
    _, _, game, *deck = shlex.split(line.removeprefix("Play it with: "))
    assert "Tornado" in cardcade("rules", game, *deck).out


def test_check_shares_a_hundred_mistakes_among_the_broken_mods(cardcade, home):
    for mod in "abcd":
        add_mod(home, mod, "".join(f"imp{n}: {{}}\n" for n in range(300)))
    *mistakes, last = cardcade("check").err.splitlines()
    assert Counter(line[0] for line in mistakes) == dict.fromkeys("abcd", 25) and "may be more" in last


def test_check_says_that_a_sideboard_is_not_dealt(cardcade, tmp_path):
    (tmp_path / "mine.txt").write_text("4 Banish\nSB: 2 Haste")
    assert "mine: The sideboard is not dealt: 2 cards." in cardcade("check", tmp_path / "mine.txt").out


def test_check_lists_the_games_and_suits_of_mods(cardcade, home):
    install_games(home)
    everything, one = (
        " ".join(cardcade("check", *path).out.split()) for path in ([], [home.folder / "mods/sky"])
    )
    assert "sky:family Moon Eights: based on Crazy Eights, 2–3 players" in everything
    assert "the_cousins:family Cousins: based on Moon Eights" in everything
    assert "2 modded games" in one and "moons, comets" in one and "for Moon Eights and Stargazer" in one


def test_a_modded_game_is_played_as_text_and_resumed_without_its_mod(cardcade, home):
    install_games(home)
    assert "☾" in cardcade("play", "sky:stargazer", "--text", "--seed", "1", script="quit\n").out
    remove_games(home)
    ran = cardcade("resume", "--text", script="rules\nquit\n")
    assert (ran.code, ran.err) == (0, "") and "Stargazer" in ran.out and "☾" in ran.out


def test_a_hosted_table_is_found_by_a_game_that_is_no_longer_installed(cardcade, home, window):
    install_games(home)
    with Evening(home) as evening:
        evening.table("sky:family", "Mei")
    remove_games(home)
    ran = cardcade("host", "family", "--reopen", "--bind", "127.0.0.1", "--port", "0")
    assert ran.code == 0 and "Hosting Moon Eights" in ran.out and "host sky:family --table" in ran.out
