"""The order that triggers fire in, and when they do not."""

from tests.positions import play
from tests.sorcery_positions import board, duel, log, with_cards

AIR, EARTH = "Air Elemental", "Earth Elemental"
LOOP = """\
echo: {type: minion, defence: 1, abilities: {when: enters, do: {destroy: self}}}
caller: {type: minion, defence: 1, abilities: {when: leaves, who: other minion, do: {summon: echo}}}
"""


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
    assert len(fired(events)) == 102 and match.turn == 0
    assert log(events)[-1] == "After 102 triggers the rest are dropped: Caller and Echo"


def test_a_loop_that_is_cut_short_robs_no_other_card_of_its_trigger(tmp_path):
    fuse = "fuse: {type: minion, defence: 1, abilities: {when: turn ends, do: {summon: echo}}}"
    match = duel("", "Fuse, Caller", "Eager Sapling", content=with_cards(tmp_path, LOOP + fuse))
    play(match, "end")
    assert board(match, 1) == "Eager Sapling 1/3"
