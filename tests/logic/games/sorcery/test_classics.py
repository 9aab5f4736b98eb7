"""Ideas that players know from other duel games, written as a modder would write them, and played."""

import pytest

from tests.positions import legal, play
from tests.sorcery_positions import board, duel, with_cards

AIR, EARTH, MAMMOTH = "Air Elemental", "Earth Elemental", "Hill Mammoth"
CARDS = """\
big_cinder: {type: spell, cost: 4, abilities: {when: played, do: {damage: 6, to: chosen minion or player}}}
hatchling: {type: minion, cost: 1, attack: 1, defence: 1}
hasty_harold:
  {type: minion, cost: 5, attack: 6, defence: 2, keywords: rush,
   abilities: {when: played, do: {summon: hatchling, count: 2, to: enemy}}}
spiteful_widow:
  {type: minion, cost: 6, attack: 5, defence: 5,
   abilities: {when: dies, do: {take control: random enemy minion}}}
furnace_king:
  {type: minion, cost: 8, attack: 8, defence: 8, keywords: pacifism,
   abilities: {when: turn ends, do: {damage: 8, to: random enemy}}}
ewe: {type: minion, cost: 1, attack: 1, defence: 1}
woolly_hex: {type: spell, cost: 4, abilities: {when: played, do: {transform: ewe, to: chosen minion}}}
plate_spinner:
  {type: minion, cost: 2, attack: 3, defence: 2,
   abilities: {when: enters, who: other friendly minion, do: {damage: 1, to: random enemy}}}
pub_regular:
  {type: minion, cost: 5, attack: 3, defence: 3,
   abilities: {when: survives damage, do: {summon: pub_regular}}}
cold_snap: {type: spell, cost: 3, abilities: {when: played, do: {freeze: all enemy minions}}}
drill_sergeant:
  {type: minion, cost: 4, attack: 2, defence: 3,
   abilities: {when: played, do: [{gain: +1/+1, to: neighbours}, {give: guard, to: neighbours}]}}
rare_orchid: {type: spell, cost: 0, abilities: {when: played, do: {magic: 3}}}
clean_slate: {type: spell, cost: 4, abilities: {when: played, do: {destroy: all minions}}}
early_pension:
  {type: spell, cost: 1,
   abilities: {when: played, do: [{exile: chosen minion}, {heal: 1, per: its attack, to: its owner}]}}
old_diary: {type: spell, cost: 1, abilities: {when: played, do: {draw: 3, to: chosen player}}}
"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    content = with_cards(tmp_path_factory.mktemp("cards"), CARDS)
    return lambda *cards, **more: duel(*cards, content=content, **more)


def test_none_of_them_has_a_flaw(table):
    rules = table().rules
    assert [flaw for face in rules.faces.values() for flaw in rules.flaws(face)] == []


def test_damage_to_any_target(table):
    match = table("Big Cinder, Big Cinder", theirs=MAMMOTH)
    play(match, "play 1 2 1", "play 1 2 p")
    assert (board(match, 1), match.view(0).life) == (f"{MAMMOTH} 7/1", (20, 14))


def test_a_charger_that_gives_the_enemy_two_minions(table):
    match = table("Hasty Harold")
    play(match, "play 1", "attack 1")
    assert (board(match, 1), match.view(0).life) == ("Hatchling 1/1, Hatchling 1/1", (20, 14))


def test_a_minion_that_steals_as_it_dies_but_not_as_it_is_returned(table):
    match = table("Unsummon, Banish", "Spiteful Widow, Spiteful Widow", EARTH)
    play(match, "play 1 1 1")
    assert board(match, 1)
    play(match, "play 1 1 1")
    assert (board(match, 0), board(match, 1)) == (f"{EARTH} 4/4", "")


def test_a_giant_that_never_attacks_and_burns_a_random_enemy(table):
    match = table(mine="Furnace King")
    assert legal(match) == ["end", "forfeit"]
    play(match, "end")
    assert match.view(0).life == (20, 12)


def test_turning_a_minion_into_a_harmless_one(table):
    match = table("Woolly Hex", theirs=f"{MAMMOTH} + Enrage")
    play(match, "play 1 2 1")
    assert board(match, 1) == "Ewe 1/1"


def test_a_pinprick_for_each_friend_that_arrives(table):
    match = table("Plate Spinner, Feeding Time")
    play(match, "play 1", "play 1")
    assert match.view(0).life == (20, 18)


def test_a_minion_that_calls_a_twin_whenever_it_survives_damage(table):
    match = table("Blizzard, Blizzard", "Pub Regular")
    play(match, "play 1", "play 1")
    assert board(match, 0) == "Pub Regular 3/1, Pub Regular 3/3"


def test_freezing_every_enemy_minion(table):
    match = table("Cold Snap", AIR, f"{EARTH}, {MAMMOTH}")
    play(match, "play 1", "attack 1", "end")
    assert legal(match) == ["end", "forfeit"]


def test_strengthening_the_minions_on_either_side(table):
    match = table("Drill Sergeant", f"{AIR}, {AIR}, {EARTH}")
    play(match, "play 1 1 3")
    assert board(match, 0) == f"{AIR} 1/1, {AIR} 2/2, Drill Sergeant 2/3, {EARTH} 5/5"
    assert [minion.keywords for minion in match.view(0).boards[0]] == [(), ("guard",), (), ("guard",)]


def test_free_magic(table):
    match = table(f"Rare Orchid, {EARTH}", magic=0)
    play(match, "play 1", "play 1")
    assert board(match, 0) == f"{EARTH} 4/4"


def test_clearing_the_board_whatever_shields_there_are(table):
    match = table("Clean Slate", EARTH, "Figure Skater")
    play(match, "play 1")
    assert match.view(0).boards == ((), ())


def test_removing_a_minion_for_good_and_paying_its_owner_in_life(table):
    match = table("Early Pension", theirs="Spiteful Widow + Giant Strength", mine=AIR, life=(9, 9))
    play(match, "play 1 2 1")
    assert (board(match, 1), match.view(0).life, match.view(0).graveyards) == ("", (9, 16), ((), ()))


def test_three_cards_for_either_player(table):
    match = table(", ".join(["Old Diary", *[AIR] * 8]))
    del match.state.hands[0][1:]
    play(match, "play 1 1 p")
    assert match.view(0).hand_sizes == (3, 0)
