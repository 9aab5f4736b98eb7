"""Mods from the command line."""

import shlex
import shutil
from collections import Counter

import pytest

from game.storage.mods import installed_content, mods_of
from tests.games import GAMES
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
    _, game, *deck = printed_command(cardcade("mod", "new", "--", name))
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


def printed_command(ran):
    [line] = (line for line in ran.out.splitlines() if "Play it" in line)
    return shlex.split(line.removeprefix("Play it with: "))[1:]


def test_a_starter_fits_every_game(home):
    install_games(home)
    mods_of(home).create("First", game=GAMES["uno"])
    for number, parent in enumerate([*installed_content(home).games.values()]):
        made = mods_of(home).create(f"Ours {number}", game=parent)
        game = made.after.games[f"{made.id}:{made.id}"]
        has_gremlin = any("gremlin" in card for card in made.after.usual_pack(game).cards)
        assert (made.problems, made.warnings, game.based_on[-1]) == ((), (), parent.id)
        assert has_gremlin == (parent.engine in ("matching", "climbing", "sorcery"))
        file = made.path / "games.yaml"
        file.write_bytes(file.read_bytes().replace(b"# rules:", b"rules:"))
        assert not mods_of(home)[made.id].problems
        shutil.rmtree(made.path)


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("uno", "uno"),
        ("Standard", "hearts"),
        ("Nul", "president"),
        ("火龙: #1 $deck", "whot"),
        ("x" * 40, "sorcery"),
    ],
)
def test_the_command_that_a_new_game_prints_plays_it_here_and_at_a_friends(
    cardcade, monkeypatch, tmp_path, name, game
):
    command = printed_command(cardcade("mod", "new", name, "--game", game))
    sent = cardcade("mod", "export", name).out.removeprefix("Exported as ").strip()
    monkeypatch.setenv("CARDCADE_HOME", str(tmp_path / "friend"))
    assert "1 game" in cardcade("mod", "install", sent).out
    ran = cardcade(*command, "--text", script="rules\nquit\n")
    assert (ran.code, ran.err) == (0, "") and name[:30] in ran.out


def test_a_starter_for_an_unknown_game_makes_nothing(cardcade, home):
    assert 'did you mean "uno"' in cardcade("mod", "new", "ours", "--game", "unno").err
    assert not mods_of(home).installed


def test_list_gives_each_mods_id_name_state_and_holdings(cardcade, home):
    assert cardcade("mod", "list").out == ""
    add_mod(home, "a", "mod: {name: Tall Tales}\nback: 🎈")
    add_mod(home, "b", "change: {two: {points: 3}}")
    add_mod(home, "c", "cards: [")
    mods_of(home).switch("b", False)
    assert [" ".join(line.split()) for line in cardcade("mod", "list").out.splitlines()] == [
        "a Tall Tales on a card back",
        "b B off 1 change",
        "c C skipped 1 mistake (see cardcade check)",
    ]


def test_a_removed_mod_can_be_got_back_and_its_saved_table_still_opens(cardcade, home):
    install_games(home)
    cardcade("play", "sky:stargazer", "--text", script="quit\n")
    removed = cardcade("mod", "remove", "SKY").out
    assert "The Cousins depended on Sky" in removed and "sky:" not in cardcade("games").out
    assert cardcade("resume", "--text", script="quit\n").code == 0
    cardcade("mod", "install", removed.splitlines()[1].removeprefix("To get it back, install "))
    assert "sky:stargazer" in cardcade("games").out


@pytest.mark.parametrize("name", ["..", "", "twin", "../mods"])
def test_remove_takes_only_a_name_that_means_one_mod(cardcade, home, name):
    for folder in ("mod", "b"):
        add_mod(home, folder, "mod: {name: Twin}")
    assert cardcade("mod", "remove", name).code == 2 and len(mods_of(home).installed) == 2


def test_an_example_that_is_installed_again_is_up_to_date(cardcade):
    cardcade("mod", "install", "mayhem")
    assert cardcade("mod", "install", "mayhem").out == "Mayhem is already up to date.\n"


def test_install_warns_of_a_card_that_cannot_work(cardcade, tmp_path):
    ran = cardcade("mod", "install", zipped(tmp_path / "a.zip", {"c.yaml": "cards:\n  imp: {wild: on}"}))
    assert ran.code == 0 and "Warning: a/c.yaml:2: no deck holds imp" in ran.out
