"""What `check` tells of a mod that loads: its warnings, and where its changes reach."""

import pytest

from tests.mods import add_mod, write

IMPS = {
    "imps.yaml": "cards:\n  imp: {type: minion, cost: 1, attack: 1, defence: 1}",
    "decks/imps.yaml": "game: sorcery\ncards: {imp: 20}",
}
LEAK = "change:\n  two: {abilities: [{when: played, do: [{draw: 2, to: next player}]}]}"


def words(ran):
    assert (ran.code, ran.err) == (0, "")
    return " ".join(ran.out.split())


@pytest.mark.parametrize("is_installed", [False, True])
def test_a_deck_is_checked_with_the_cards_of_its_own_mod(cardcade, home, tmp_path, is_installed):
    folder = add_mod(home, "imps", IMPS) if is_installed else write(tmp_path / "imps", IMPS)
    shown = words(cardcade("check", folder / "decks" / "imps.yaml"))
    assert "20 Imp" in shown and shown.endswith("No mistakes found.")


def test_a_deck_given_by_its_file_finds_an_installed_mods_cards(cardcade, home):
    deck = add_mod(home, "imps", IMPS) / "decks" / "imps.yaml"
    assert "Imp" in words(cardcade("play", "sorcery", "--deck", deck, "--text", script="quit\n"))


def test_files_that_only_lie_near_a_deck_are_not_held_against_it(cardcade, tmp_path):
    files = {"compose.yaml": "services: {}", "decks/mine.txt": "20 Bone Golem"}
    assert "20 Bone Golem" in words(cardcade("check", write(tmp_path / "work", files) / "decks" / "mine.txt"))


def test_a_mistake_in_a_mods_deck_is_reported_as_the_decks(cardcade, tmp_path):
    folder = write(tmp_path / "imps", IMPS | {"decks/imps.yaml": "game: sorcery\ncards: {imp: 20, ipm: 1}"})
    ran = cardcade("check", folder / "decks" / "imps.yaml")
    assert ran.code == 2 and ran.err.startswith('decks/imps.yaml:2: unknown card "ipm"')


@pytest.mark.parametrize("how", ["everything", "installed", "a copy"])
def test_a_change_is_listed_for_each_game_that_it_touches(cardcade, home, tmp_path, how):
    installed, copy = add_mod(home, "eights", LEAK), write(tmp_path / "eights", {"cards.yaml": LEAK})
    shown = words(cardcade("check", *{"everything": [], "installed": [installed], "a copy": [copy]}[how]))
    assert 'in President: "the next player draws 2 cards" replaces "the pile clears' in shown


def test_a_warning_has_its_file_and_line_and_is_no_failure(cardcade, home):
    add_mod(home, "imps", IMPS | {"imps.yaml": IMPS["imps.yaml"].replace("cost: 1, ", "")})
    shown = words(cardcade("check"))
    assert 'imps/imps.yaml:2: imp: it has no "cost"' in shown and shown.endswith("with 1 warning.")
