"""Refusals, and what an interface is given to build and preview moves with."""

import pytest

from game.logic import Match, SetupError
from game.logic.games.sorcery import Spot
from tests.positions import play, refusal
from tests.sorcery_positions import duel

AIR, EARTH = "Air Elemental", "Earth Elemental"
FIVE = ", ".join([AIR] * 5)


# Refusals.


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        ({"hand": EARTH, "magic": 2}, "play 1", "Earth Elemental costs 3 magic, and you have 2."),
        ({"hand": AIR, "mine": FIVE}, "play 1", "a board holds five"),
        ({"hand": AIR}, "play 2", "There is no card 2: you hold 1 card."),
        ({"hand": AIR}, "play 0", "There is no card 0"),
        ({"hand": AIR}, "play 1 2 p", "Air Elemental takes no target."),
        ({"hand": "Banish"}, "play 1", "Banish needs a minion or ritual, and there is none."),
        ({"hand": "Banish", "mine": AIR}, "play 1 2 p", "must be aimed at a minion or ritual"),
        ({"hand": "Banish", "mine": AIR}, "play 1 2 r", "The enemy has no ritual."),
        ({"hand": "Haste", "mine": AIR}, "play 1 1 2", "You have no minion 2."),
        ({"hand": "Recharge"}, "play 1", "You have no ritual"),
        ({"hand": "Raise Dead"}, "play 1", "Your graveyard is empty."),
        ({"hand": "Disenchant", "mine": AIR}, "play 1 1 1", "Air Elemental has no enchantment."),
        ({"hand": "Unsummon", "theirs": AIR, "their_hand": FIVE}, "play 1 2 1", "its owner's hand is full"),
        ({"hand": "Better Offer", "mine": FIVE, "theirs": AIR}, "play 1 2 1", "a board holds five"),
        ({"mine": f"Master Summoner, {AIR}, {AIR}, {AIR}, {AIR}"}, "use 1", "a board holds five"),
        ({"mine": "Master Summoner", "magic": 1}, "use 1", "costs 2 magic"),
        ({"mine": "Master Summoner + Silence"}, "use 1", "Master Summoner is silenced."),
        ({"mine": "Master Summoner"}, "use 1.2", "has no ability 2"),
        ({"mine": AIR}, "use 1", "has no ability to use"),
        ({"mine": AIR, "theirs": f"{AIR}, Gate Tortoise"}, "attack 1 1", "a guard first: Gate Tortoise."),
        ({"mine": AIR}, "attack 1 1", "The enemy has no minion 1."),
        ({}, "attack 1", "There is no minion 1: you have 0 minions."),
        ({}, "draw", "only in testing mode"),
        ({}, "play 1 3 1", 'Type "play 2"'),
        ({}, "", "A move starts with"),
    ],
)
def test_a_refusal_says_why_and_costs_nothing(table, move, reason):
    match = duel(**table)
    assert reason in refusal(match, move)


def test_a_spell_makes_room_in_the_hand_for_the_minion_it_returns():
    match = duel(f"Unsummon, {FIVE}", EARTH)
    play(match, "play 1 1 1")
    assert match.view(0).hand[-1] == "earth-elemental"


def test_a_setup_names_cards_in_any_case_and_suggests_a_spelling():
    assert Match.new("sorcery", setup={"decks": [["AURA OF power"], ["hot_rivet"]]}).view(1).hand == (
        "hot-rivet",
    )
    with pytest.raises(SetupError, match='did you mean "blizzard"'):
        Match.new("sorcery", setup={"decks": [["Blizard"], []]})


# For interfaces.


def test_a_move_carries_its_source_its_target_and_a_label():
    moves = {str(move): move for move in duel("Banish", "Kiln Keeper", "Dark Ritual").view(0).legal_moves}
    banish, grow = moves["play 1 2 r"], moves["use 1.2"]
    assert (banish.place, banish.aim, banish.label) == (0, Spot(1, "ritual"), "Play Banish on Dark Ritual")
    assert (grow.place, grow.ability, grow.aim, moves["attack 1"].aim) == (0, 1, None, Spot(1, "player"))


def test_a_preview_gives_what_would_change():
    match = duel(mine=EARTH, theirs=f"Short Fuse, {AIR}")
    preview = match.rules.preview(match.view(0), match.checked(0, "attack 1 1"))
    assert [(each.seat, each.change, each.chance) for each in preview.life] == [(0, -2, False)]
    assert [(each.id, each.fate, each.defence) for each in preview.minions] == [
        (1, "stays", 3),
        (2, "dies", -3),
    ]


def test_a_preview_marks_chance_and_does_not_know_the_dice():
    matches = [duel("Loose Spark", theirs=f"{AIR}, {EARTH}", seed=seed) for seed in range(4)]
    [preview] = {match.rules.preview(match.view(0), match.checked(0, "play 1")) for match in matches}
    assert [(each.fate, each.chance) for each in preview.minions] == [("dies", True), ("stays", True)]
    assert [(each.change, each.chance) for each in preview.life] == [(-1, True)]


def test_a_guess_keeps_a_returned_minion_in_its_hand():
    match = duel("Unsummon", theirs="Hill Mammoth")
    play(match, "play 1 2 1")
    assert match.rules.guess(match.view(0), match.state.dice).hands[1] == ["hill-mammoth"]


def test_a_save_holds_only_the_cards_that_can_come_into_play():
    saved = Match.from_json(duel("Yard Hen").to_json())
    assert "cross-chick" in saved.rules.faces and "slag-dragon" not in saved.rules.faces
