"""The rules page, and what it says of the match and of the preset."""

import pytest

from game.logic.match import rules_for
from game.logic.match_length import with_preset
from game.logic.rules_page import match_end, match_length, preset_name, rules_page
from tests.mods import modded


@pytest.mark.parametrize(
    ("game", "options", "length", "end"),
    [
        ("president", {}, "Play on", "for as long as you care to play"),
        ("president", {"deals": 1}, "1 deal", "ends after 1 deal,"),
        ("president", {"deals": 5, "target": 9}, "5 deals, or to 9", "reaches 9, or after 5 deals"),
        ("hearts", {}, "To −100", "someone falls to −100"),
        ("spades", {}, "To 500", "a side reaches 500"),
    ],
)
def test_the_page_says_how_the_match_ends(game, options, length, end):
    rules = rules_for(game, 4, options)
    assert match_length(rules) == length and end in match_end(rules)
    assert rules_page(rules).sections["The match"] == [match_end(rules)]


def test_a_round_of_a_run_is_told_of_no_match():
    assert "The match" not in rules_page(rules_for("hearts", 4), is_one_deal=True).sections


def test_the_length_of_a_match_does_not_make_rules_custom():
    assert preset_name(rules_for("hearts", 4, {"deals": 3})) == "House rules"
    assert preset_name(rules_for("hearts", 4, {"pass_size": 2})) == "Custom rules"


def test_a_preset_that_names_a_length_brings_it_and_is_known_by_it(tmp_path):
    content = modded(tmp_path, {"a.yaml": "games: {a: {based_on: hearts, presets: {Short: {target: 30}}}}"})
    rules = rules_for("mod:a", 4, {"deals": 3}, content=content)
    short = with_preset(rules.game, rules.options, content.presets_for("mod:a")["Short"])
    assert (short.deals, short.target) == (0, 30)
    assert preset_name(rules_for("mod:a", 4, short.model_dump(), content=content)) == "Short"
