"""Codes that carry words, numbers and a mod's rules."""

import random

import pytest

from game.logic.content import load_content, shipped_content
from game.logic.errors import SetupError
from game.logic.match import rules_for
from game.logic.modes.deal_code import LONGEST, Deal
from game.logic.modes.series import Series
from tests.mods import write
from tests.random_play import any_move


def with_mod(folder, mod, body="", game="ours", base=None):
    text = f"games:\n  {game}:\n    based_on: spades\n    {body}\n"
    return load_content(write(folder, {"cards.yaml": text}), base or shipped_content(), mod=mod)


def read_back(deal, content=None, retyped=str):
    read = Deal.from_code(retyped(deal.code), content or shipped_content())
    assert (read.rules.game, read.rules.options) == (deal.rules.game, deal.rules.options)
    return read


@pytest.mark.parametrize(
    ("game", "rules", "key"),
    [("hearts", {}, "passing"), ("spades", {}, "bags"), ("whist", {"trumps": "rotating"}, "trumps")],
)
def test_a_code_carries_what_each_deal_of_tricks_hands_on(game, rules, key):
    series, chance, carried = Series.new(rules_for(game, 4, rules), 5), random.Random(1), set()
    for seed in range(6):
        match = series.match
        while not match.outcome:
            seat, move = any_move(match, chance)
            match.play(seat, "bid 2" if move.verb == "bid" else move)
        deal = Deal(match.rules, seed, match.rules.next_setup(match.state))
        series.match = deal.dealt()
        assert read_back(deal).dealt().state == series.match.state
        carried.add(str(deal.setup.get(key)))
    assert len(carried) >= 4


def test_a_shipped_game_that_hands_on_only_seats_keeps_the_code_that_it_had():
    setup = {"first_bidder": 0}
    rules = rules_for("landlord", 3, {"bidding": "call", "spring": False, "distinct_kickers": True})
    assert Deal(rules, 52834534091708, setup).code == "LANDLORD-XQGQ-BQ8Z-Q606-KQNP-KX3C-5DAQ-G2"


@pytest.mark.parametrize("mod", ["my_mod", "größe_à_l_ǰ", "家のルール", "a_very_long_name_" * 6, "hearts"])
def test_a_mod_of_any_name_has_codes(tmp_path, mod):
    game = "the_longest_id_a_game_may_have"
    content = with_mod(tmp_path, mod, game=game)
    deal = Deal(rules_for(f"{mod}:{game}", 4, content=content), 2**48 - 1, {"first": 3, "bags": [9, 4]})
    assert len(deal.code) <= LONGEST
    assert read_back(deal, content, str.lower).setup == deal.setup
    with pytest.raises(SetupError, match="needs its mod"):
        Deal.from_code(deal.code, shipped_content())


def test_a_code_may_be_typed_without_its_accents(tmp_path):
    content = with_mod(tmp_path, "café")
    deal = Deal(rules_for("café:ours", 4, content=content), 1, {})
    assert read_back(deal, content, lambda code: code.replace("É", "e")).seed == 1


def test_two_mods_whose_names_start_alike_are_told_apart(tmp_path):
    mods = "the_family_rules_of_1998", "the_family_rules_of_2004"
    content = with_mod(tmp_path / "b", mods[1], base=with_mod(tmp_path / "a", mods[0]))
    for mod in mods:
        assert read_back(Deal(rules_for(f"{mod}:ours", 4, content=content), 1, {}), content).seed == 1


@pytest.mark.parametrize(
    ("body", "matters"),
    [
        ("rules: {nil_score: 50}", True),
        ("rules: {trumps_wait: off}", True),
        ("rules: {nil_score: 100}", False),
        ("rules: {target: 300}", False),
        ("name: Renamed", False),
    ],
)
def test_a_code_is_refused_if_the_mods_rules_differ_from_the_readers(tmp_path, body, matters):
    code = Deal(rules_for("mod:ours", 4, content=with_mod(tmp_path / "a", "mod")), 1, {}).code
    theirs = with_mod(tmp_path / "b", "mod", body)
    if matters:
        with pytest.raises(SetupError, match="rules that differ from yours"):
            Deal.from_code(code, theirs)
    else:
        assert Deal.from_code(code, theirs).seed == 1


def test_options_with_hundreds_of_choices_come_back(tmp_path):
    content = with_mod(tmp_path, "mod", "options: [nil_score, bag_penalty, losing_score, bags, bid_bonus]")
    options = {"nil_score": 499, "bag_penalty": 1, "losing_score": 9999, "bags": False, "bid_bonus": 16}
    assert read_back(Deal(rules_for("mod:ours", 4, options, content=content), 1, {}), content).seed == 1
