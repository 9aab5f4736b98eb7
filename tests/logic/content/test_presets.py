"""A preset may name its deck."""

import pytest

from game.cli.arguments import read_rules
from game.logic import Match
from game.logic.content import ContentError, load_content
from game.logic.modes.arcade_run import game_night_modes
from game.logic.rules_page import preset_name
from tests.mods import modded, write

DECKS = {
    "decks/pranks.yaml": "name: Pranks\nbased_on: uno\ncards: {wild: 12}",
    "decks/Golems.txt": "20 Bone Golem",
}
ADDED = "presets:\n  uno:\n    Slapstick:\n      stacking: on\n      deck: %s"
OWN = "games:\n  ours:\n    based_on: uno\n    presets:\n      Slapstick: {deck: %s, stacking: on}\n"


def mod(tmp_path, text):
    return modded(tmp_path, DECKS | {"c.yaml": text})


@pytest.mark.parametrize(("text", "game"), [(ADDED, "uno"), (OWN, "mod:ours")])
@pytest.mark.parametrize(("written", "meant"), [("Pranks", "mod:pranks"), ("uno", "uno")])
def test_a_bare_id_is_the_mods_own_deck_or_else_a_shipped_one(tmp_path, text, game, written, meant):
    content = mod(tmp_path, text % written)
    assert content.preset_decks_for(game) == {"Slapstick": meant}
    rules = read_rules(content, game, None, "slapstick", None)
    assert rules.pack.deck_ids == (meant,) and rules.options.stacking


@pytest.mark.parametrize("text", [ADDED, OWN])
@pytest.mark.parametrize(
    ("written", "mistake"),
    [
        ("prank", 'unknown deck "prank"; did you mean "mod:pranks"'),
        ("other:pranks", 'the mod "other" must be on'),
        ("standard", 'make a deck with "based_on: standard"'),
        ("golems", 'the deck "Golems" is not for'),
        ("[a, b]", "expected one value"),
    ],
)
def test_a_deck_that_will_not_do_is_a_mistake_at_its_line(tmp_path, text, written, mistake):
    with pytest.raises(ContentError) as refusal:
        mod(tmp_path, text % written)
    [problem] = refusal.value.problems
    assert (problem.file, problem.line) == ("c.yaml", 5) and mistake in problem.message


def test_a_deck_that_the_player_names_wins(tmp_path):
    content = mod(tmp_path, ADDED % "pranks" + "\n  sorcery: {Bones: {deck: golems}}")
    assert read_rules(content, "uno", None, "Slapstick", None, "uno").pack.deck_ids == ("uno",)
    assert read_rules(content, "sorcery", None, "Bones", None).pack.deck_ids == ("mod:golems",) * 2
    duel = read_rules(content, "sorcery", None, "Bones", None, None, (None, "default"))
    assert duel.pack.deck_ids == ("mod:golems", "default")


def test_a_preset_is_inherited_with_its_deck_unless_the_heir_cannot_deal_it(tmp_path):
    heirs = "  heir: {based_on: ours}\n  stranger: {based_on: ours, deck: mod:small}"
    small = {"decks/small.yaml": "based_on: uno\ncards: {wild: 1}"}
    first = modded(tmp_path, DECKS | small | {"c.yaml": OWN % "pranks" + heirs})
    later = write(tmp_path / "later", DECKS | {"c.yaml": "games: {cousin: {based_on: mod:ours}}"})
    content = load_content(later, first, mod="later")
    for game in ("mod:heir", "later:cousin"):
        assert content.preset_decks_for(game) == {"Slapstick": "mod:pranks"}
    assert list(content.presets_for("mod:stranger")) == ["House rules"]


def test_a_table_bears_a_presets_name_only_with_its_deck_and_keeps_it_when_saved(tmp_path):
    content = mod(tmp_path, OWN % "pranks")
    [mode] = (mode for mode in game_night_modes(content, 2) if mode.name == "Slapstick")
    match = Match.new("ours", rules={"stacking": True}, decks="pranks", content=content)
    assert preset_name(mode.rules(content)) == "Slapstick"
    assert preset_name(Match.from_json(match.to_json()).rules) == "Slapstick"
    assert preset_name(Match.new("ours", rules={"stacking": True}, content=content).rules) == "Custom rules"


def test_the_hash_changes_with_a_presets_deck(tmp_path):
    assert mod(tmp_path, ADDED % "pranks").hash != mod(tmp_path, ADDED % "uno").hash
