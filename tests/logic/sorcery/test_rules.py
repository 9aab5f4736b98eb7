"""The rules of the duel, a sentence at a time."""

import pytest

from game.logic import Match, SetupError
from game.logic.match import rules_for
from game.logic.series import Series
from game.logic.sorcery import Spot
from tests.positions import legal, play, refusal
from tests.sorcery_positions import board, duel, log, with_cards

AIR, EARTH = "Air Elemental", "Earth Elemental"
FIVE = ", ".join([AIR] * 5)
LOOP = """\
echo: {type: minion, defence: 1, abilities: {when: enters, do: {destroy: self}}}
caller: {type: minion, defence: 1, abilities: {when: leaves, who: other minion, do: {summon: echo}}}
"""


# Turns.


def test_a_duel_starts_with_five_cards_and_the_first_turn_gains_magic_too():
    view = Match.new("sorcery", seed=1).view(0)
    assert (view.life, view.magic, view.hand_sizes, view.deck_sizes) == ((20, 20), (4, 3), (5, 5), (17, 17))


def test_a_turn_draws_to_the_right_of_a_hand_of_fewer_than_five():
    match = duel(f"Banish, {AIR}, Haste, Enrage, Silence, Blizzard, Recharge")
    play(match, "play 2", "end", "end", "end", "end")
    assert match.view(0).hand == ("banish", "haste", "enrage", "silence", "blizzard")


def test_seats_take_turns_to_start_and_the_second_gets_the_extra_magic():
    series = Series.new(rules_for("sorcery", 2, {"second_magic": 2}), seed=1)
    assert (series.match.turn, series.match.view(0).magic) == (0, (4, 5))
    play(series.match, "forfeit")
    series.next_deal()
    assert (series.match.turn, series.match.view(0).magic, series.standings.tally) == (1, (5, 4), (0, 1))


def test_refill_tops_magic_up_to_a_limit_that_grows_to_ten():
    match = Match.new("sorcery", rules={"refill": True}, setup={"decks": [[EARTH], []]})
    magic = [match.view(0).magic[0]]
    play(match, "play 1")
    for _ in range(8):
        play(match, "end", "end")
        magic.append(match.view(0).magic[0])
    assert magic == [3, 4, 5, 6, 7, 8, 9, 10, 10]


def test_fatigue_grows_from_the_thirtieth_turn():
    match, calm = duel(), duel(rules={"fatigue": False})
    play(match, *["end"] * 57)
    assert match.view(0).life == (20, 20)
    play(match, *["end"] * 5)
    play(calm, *["end"] * 70)
    assert (match.view(0).life, calm.view(0).life) == ((14, 17), (20, 20))


def test_a_turn_ends_by_itself_after_a_hundred_moves(tmp_path):
    content = with_cards(
        tmp_path, "top: {type: minion, defence: 1, abilities: {when: activated, do: actions}}"
    )
    match = duel(mine="Top", content=content)
    play(match, *["use 1"] * 99)
    assert match.turn == 0
    assert "Ann has no moves left this turn" in log(play(match, "use 1")) and match.turn == 1


def test_testing_mode_draws_discards_and_overspends_from_an_unshuffled_deck():
    match = Match.new("sorcery", rules={"testing": True})
    assert match.view(0).hand[:2] == ("air-elemental", "earth-elemental")
    assert "a hand holds five" in refusal(match, "draw")
    play(match, "discard 1", "draw", "play 1", "play 1")
    assert (board(match, 0), match.view(0).magic[0]) == (f"{EARTH} 4/4, Bone Golem 1/3", 0)
    assert match.view(0).hand[-1] == "novice-pyromancer" and match.view(0).graveyards == ((), ())


# Winning.


def test_a_seat_loses_at_no_life():
    match = duel(mine=EARTH, life=(20, 4))
    assert log(play(match, "attack 1"))[-1] == "Ben is defeated"
    assert (match.outcome.places, match.outcome.points, match.turn) == ((1, 2), (1, 0), None)


def test_both_falling_at_once_is_a_draw(tmp_path):
    content = with_cards(
        tmp_path, "boom: {type: spell, abilities: {when: played, do: {damage: 20, to: both players}}}"
    )
    match = duel("Boom", content=content)
    play(match, "play 1")
    assert (match.outcome.places, match.outcome.points) == ((1, 1), (0, 0))


def test_no_trigger_fires_once_the_duel_is_won():
    match = duel("Slag Dragon", theirs="Short Fuse", life=(1, 2))
    play(match, "play 1")
    assert match.outcome.points == (1, 0)


# Minions and rituals.


def test_numbers_are_gains_then_enchantments_then_auras_less_damage():
    match = duel("Enrage, Downhill Run, Howling Aunt", EARTH, AIR)
    play(match, "attack 1 1", "play 1 1 1", "play 1", "play 1")
    minion = match.view(0).boards[0][0]
    assert (minion.attack, minion.defence, minion.full_defence, minion.printed) == (11, 9, 10, (4, 4))


def test_losing_an_enchantment_can_be_fatal():
    match = duel("Disenchant", f"{AIR} + Giant Strength", AIR)
    play(match, "attack 1 1", "play 1 1 1")
    assert match.view(0).graveyards[0] == ("air-elemental",)


def test_a_minion_that_leaves_loses_enchantments_damage_and_gains():
    match = duel("Downhill Run, Unsummon", f"{EARTH} + Enrage", AIR)
    play(match, "play 1", "attack 1 1", "play 1 1 1", "play 1")
    assert board(match, 0) == f"{EARTH} 4/4" and "enrage" in match.view(0).pile


@pytest.mark.parametrize(("attacks", "left"), [(0, 1), (1, 0), (2, 0)])
def test_removing_haste_takes_an_unspent_action_back(attacks, left):
    match = duel("Haste, Disenchant", AIR)
    play(match, "play 1 1 1", *["attack 1"] * attacks, "play 1 1 1")
    assert match.view(0).boards[0][0].actions == left


def test_haste_lets_a_new_minion_act():
    match = duel(f"{AIR}, Haste")
    play(match, "play 1", "play 1 1 1")
    assert legal(match) == ["attack 1", "end", "forfeit"]


def test_an_enchantments_ability_comes_after_the_minions_own():
    match = duel(mine="Kiln Keeper + Borrowed Tongs + Magic Fatigue", theirs=EARTH)
    assert [ability.cost for ability in match.view(0).boards[0][0].abilities] == [2, 3, 2]
    play(match, "use 1.3 2 1")
    assert (board(match, 0), board(match, 1)) == ("Kiln Keeper 1/3", f"{EARTH} 4/2")


def test_a_summoner_summons_as_many_as_fit():
    match = duel(mine=f"Master Summoner, {AIR}, {AIR}, {AIR}")
    play(match, "use 1")
    assert len(match.view(0).boards[0]) == 5


def test_a_new_ritual_replaces_the_old():
    match = duel("Dark Ritual", "Standstill")
    assert log(play(match, "play 1"))[1:] == ["Standstill ends", "Dark Ritual begins with 5 charges"]


def test_healing_stops_at_the_start():
    match = duel("Moss Doctor", life=(19, 20))
    play(match, "play 1")
    assert match.view(0).life == (20, 20)


# Triggers.


def fired(events):
    return [line.removesuffix(" triggers") for line in log(events) if line.endswith(" triggers")]


def test_triggers_fire_active_minions_then_ritual_then_the_other_seats(tmp_path):
    content = with_cards(
        tmp_path, "spy: {type: minion, defence: 1, abilities: {when: enters, who: other minion, do: magic}}"
    )
    match = duel(
        their_hand=EARTH,
        mine="Bent Mirror, Fire Elemental, Spy",
        theirs="Aura of Power, Spy",
        content=content,
    )
    assert fired(play(match, "end", "play 1")) == [
        "Ben's Spy",
        "Ben's Aura of Power",
        "Ann's Fire Elemental",
        "Ann's Spy",
        "Ann's Bent Mirror",
    ]


def test_triggers_that_triggers_cause_wait_their_turn():
    match = duel(AIR, "Bone Golem", "Fire Elemental, Standstill")
    assert fired(play(match, "play 1")) == ["Ben's Fire Elemental", "Ben's Standstill", "Ann's Bone Golem"]


def test_minions_die_together_so_one_cannot_feed_on_the_other():
    match = duel("Blizzard", "Bone Golem", f"{AIR}, {AIR}")
    assert fired(play(match, "attack 1 1", "play 1")) == ["Ann's Bone Golem"] * 2
    match = duel("Blizzard, Blizzard", "Bone Golem", EARTH)
    assert fired(play(match, "play 1", "play 1")) == [] and board(match, 0) == ""


def test_a_trigger_about_its_own_leaving_fires_in_its_place():
    match = duel("Banish", "Bone Golem, Short Fuse, Night Sexton")
    assert fired(play(match, "play 1 1 2")) == ["Ann's Bone Golem", "Ann's Short Fuse", "Ann's Night Sexton"]


def test_returning_to_hand_is_leaving_and_a_silenced_minion_leaves_quietly():
    match = duel("Unsummon, Banish", "Short Fuse, Short Fuse + Silence")
    play(match, "play 1 1 1", "play 1 1 1")
    assert match.view(0).life == (20, 18)


def test_a_ritual_with_too_few_charges_lies_idle_until_recharged():
    match = duel(f"{AIR}, {AIR}, Recharge, {AIR}, {EARTH}", "Standstill")
    play(match, "play 1", "play 1", "play 1", "play 1", "play 1")
    assert (board(match, 0), match.view(0).rituals[0].charges) == (f"{EARTH} 4/4", 1)


def test_cards_that_feed_each_other_stop_at_the_limit_and_are_named(tmp_path):
    match = duel("Echo", "Caller", content=with_cards(tmp_path, LOOP))
    events = play(match, "play 1")
    assert len(fired(events)) == 1000 and match.turn == 0
    assert log(events)[-1] == "After 1,000 triggers the rest are dropped: Caller and Echo"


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
    assert reason in match.rules.why_not(match.view(0), move)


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
