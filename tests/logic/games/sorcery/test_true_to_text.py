"""Cards that once loaded and then did nothing, or something else: each does what its text says."""

import pytest

from game.logic.kernel.chance import Dice
from tests.positions import legal, play, refusal
from tests.sorcery_positions import board, duel, log, with_cards

AIR, EARTH = "Air Elemental", "Earth Elemental"
CARDS = """\
phoenix: {type: minion, defence: 1, abilities: {when: leaves, do: {return: self}}}
amulet: {type: enchantment, abilities: {when: leaves, do: {return: self}}}
frost: {type: spell, abilities: {when: played, do: {actions: -1, to: chosen enemy minion}}}
owl: {type: minion, attack: 1, defence: 1, abilities: {when: turn ends, do: {actions: 1}}}
coil: {type: spell, abilities: {when: played, do: [{damage: 1, to: chosen minion}, {draw: 1, to: it}]}}
swords: {type: spell, abilities: {when: played, do: [destroy, {heal: 3, to: it}]}}
bribe:
  {type: spell, abilities: {when: played, do: [{damage: 1, to: chosen minion or player}, {magic: 1, to: it}]}}
gale: {type: minion, attack: 2, defence: 3, abilities: {when: always, do: {actions: 1}}}
banner: {type: minion, defence: 3, abilities: {when: always, do: {actions: 1, to: all friendly minions}}}
panda: {type: minion, defence: 2, abilities: {when: played, do: [{return: chosen friendly minion}, magic]}}
parting: {type: spell, abilities: {when: played, do: [magic, {damage: 1, to: chosen minion}]}}
host:
  {type: minion, defence: 2, abilities: {when: enters, who: enemy minion, do: [heal, {gain: 1/1, to: it}]}}
twice: {type: spell, abilities: {when: played, do: [{damage: 1, to: chosen minion}, draw, freeze]}}
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return with_cards(tmp_path_factory.mktemp("cards"), CARDS)


def attacks(match):
    return [move for move in legal(match) if move.startswith("attack")]


def test_a_minion_that_returns_as_it_leaves_comes_back_from_the_graveyard(content):
    match = duel("Blizzard", f"Phoenix, {AIR}, {AIR} + Amulet", content=content)
    assert "Phoenix returns from the graveyard to Ann's hand" in log(play(match, "play 1"))
    view = match.view(1)
    assert (match.view(0).hand, view.graveyards[0]) == (("phoenix", "air-elemental"), ("air-elemental",))
    assert match.rules.guess(view, Dice(1)).hands[0] == ["phoenix", "air-elemental"]


def test_one_that_is_returned_alive_brings_no_twin_with_it(content):
    match = duel("Unsummon", "Phoenix", content=content)
    match.state.graveyards[0] = ("phoenix",)
    play(match, "play 1 1 1")
    assert (match.view(0).hand, match.view(0).graveyards[0]) == (("phoenix",), ("phoenix",))


def test_one_whose_owner_has_a_full_hand_stays_dead(content):
    match = duel(", ".join([AIR] * 5), "Phoenix", EARTH, content=content)
    play(match, "attack 1 1")
    assert match.view(0).graveyards[0] == ("phoenix",)


def test_an_action_lost_out_of_turn_is_lost_from_the_next_turn_alone(content):
    match = duel("Frost", theirs=EARTH, content=content)
    assert f"{EARTH} will have 1 fewer action next turn" in log(play(match, "play 1 2 1", "end"))
    assert not attacks(match)
    play(match, "end", "end")
    assert attacks(match)


def test_an_action_gained_as_the_turn_ends_is_kept_for_the_next(content):
    match = duel(mine="Owl", content=content)
    play(match, "end", "end", "attack 1", "attack 1")
    assert not attacks(match)


def test_an_effect_that_it_cannot_take_goes_to_its_owner(content):
    match = duel("Coil, Swords", theirs=EARTH, their_hand=", ".join([AIR] * 6), life=(9, 9), content=content)
    match.state.hands[1].clear()
    play(match, "play 1 2 1", "play 1 2 1")
    assert (match.view(0).hand_sizes, match.view(0).life) == ((0, 1), (9, 12))


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("coil", "Deal 1 damage to a minion; its owner draws 1 card."),
        ("swords", "Destroy a minion; its owner heals 3."),
        ("bribe", "Deal 1 damage to a minion or player; it or its owner gains 1 magic."),
        ("host", "When an enemy minion enters: you heal 1; it gains +1/+1."),
        ("twice", "Deal 1 damage to a minion; you draw 1 card; freeze it."),
    ],
)
def test_the_text_says_whom_each_effect_goes_to(content, card, text):
    assert content.typed_faces("sorcery")[card].text == text


@pytest.mark.parametrize("card", ["Gale", "Banner"])
def test_a_minions_extra_action_waits_until_it_may_act(content, card):
    match = duel(card, content=content)
    play(match, "play 1")
    assert "only just arrived" in refusal(match, "attack 1")
    play(match, "end", "end", "attack 1", "attack 1")


def test_a_minion_with_nothing_to_aim_at_is_still_played(content):
    match = duel("Panda, Panda", content=content)
    play(match, "play 1")
    assert (board(match, 0), match.view(0).magic[0]) == ("Panda 0/2", 11)
    assert legal(match) == ["play 1 1 1", "end", "forfeit"]


def test_a_spell_needs_a_target_only_for_its_first_effect(content):
    match = duel("Parting, Coil, Giant Strength", content=content)
    assert [move for move in legal(match) if move.startswith("play")] == ["play 1"]
    assert refusal(match, "play 2") == "Coil needs a minion, and there is none."
