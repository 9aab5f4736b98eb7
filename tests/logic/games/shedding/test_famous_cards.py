"""Cards of the kinds that well-known shedding games have, written as a modder would, each in play."""

import pytest

from game.logic import Match
from tests.mods import modded
from tests.positions import legal, model, play, refusal, sizes

CARDS = """
cards:
  bully: {wild: true, abilities: [{when: played, do: [{draw: 4, to: next player}, skip]}]}
  trade: {wild: true, abilities: [{when: played, do: [{swap hands: chosen player}]}]}
  sniper: {wild: true, abilities: [{when: played, do: [{draw: 2, to: chosen player}]}]}
  deluge: {wild: true, abilities: [{when: played, do: [draw until colour, skip]}]}
  sweep: {colours: [red], abilities: [{when: played, do: [discard colour]}]}
  knave: {wild: true, not_on: [knave]}
  parry: {colours: [blue], abilities: [{when: played, do: [cancel]}]}
  beggar: {colours: [red], abilities: [{when: played, do: [{demand: 1, from: chosen player}]}]}
  oracle: {colours: [red], abilities: [{when: played, do: [{peek stock: 3}, play again]}]}
  bonfire: {wild: true, abilities: [{when: played, do: [clear]}]}
change:
  seven: {games: {daifugo: {abilities: [{when: played, do: [{give: 1, to: next player, per: card played}]}]}}}
  ten: {games: {daifugo: {abilities: [{when: played, do: [{discard: 1 chosen, per: card played}]}]}}}
  jack: {games: {daifugo: {abilities: [{when: played, do: [flip ranks]}]}}}
"""
DECK = "based_on: uno\ncards: {bully: 1, trade: 1, sniper: 1, deluge: 1, sweep: 1, knave: 2, parry: 1, "
DECK += "beggar: 1, oracle: 1, bonfire: 1}"


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("famous"), {"cards.yaml": CARDS, "decks/d.yaml": DECK})


@pytest.fixture
def uno(content):
    def dealt(card, second="green-1 green-2"):
        hands = [f"{card} red-1 red-2 blue-3", second, "yellow-1 yellow-2 yellow-3 yellow-4 yellow-5"]
        setup = {"hands": hands, "stock": "red-9 green-4 green-5 blue-6 green-7 green-8 green-9"}
        return Match.new("uno", 3, 1, {"challenge": card == "bully"}, setup=setup, decks="d", content=content)

    return dealt


@pytest.fixture
def daifugo(content):
    def dealt(hand):
        setup = {"hands": [hand, "4D KD AD", "5C 6C QC"], "first": 0}
        return Match.new("daifugo", 3, 1, setup=setup, content=content)

    return dealt


@pytest.mark.parametrize(
    ("card", "move", "held", "turn"),
    [
        ("trade", "trade red 2", [5, 2, 3], 1),
        ("sniper", "sniper red 2", [3, 2, 7], 1),
        ("deluge", "deluge blue", [3, 5, 5], 2),
        ("red-sweep", "red-sweep", [1, 2, 5], 1),
    ],
)
def test_a_card_that_moves_cards_at_once(uno, card, move, held, turn):
    play(match := uno(card), move)
    assert (sizes(match), match.turn) == (held, turn)


def test_a_wild_draw_that_may_be_a_bluff(uno):
    play(accepted := uno("bully"), "bully red", "accept")
    play(challenged := uno("bully"), "bully red", "challenge")
    assert [(sizes(each), each.turn) for each in (accepted, challenged)] == [([3, 6, 5], 2), ([7, 2, 5], 1)]


def test_a_wild_that_may_not_go_on_its_own_kind(uno):
    play(match := uno("knave", "knave green-1"), "knave green")
    assert "may not go on" in refusal(match, "knave red") and "green-1" in legal(match)


def test_a_card_that_cancels_a_penalty(uno):
    play(match := uno("red-draw2", "blue-parry green-1"), "red-draw2", "blue-parry")
    assert (sizes(match), match.turn) == ([3, 1, 5], 2)


def test_a_favour_that_the_giver_picks(uno):
    play(match := uno("red-beggar"), "red-beggar 2")
    assert match.turn == 2 and model(match, 2).situation == "Give a card to A"
    play(match, "give yellow-4")
    assert "yellow-4" in match.view(0).hand and (sizes(match), match.turn) == ([4, 2, 4], 1)


def test_a_look_at_the_next_three_cards(uno):
    play(match := uno("red-oracle"), "red-oracle")
    assert [piece.card for piece in model(match, 0).zone("peek").pieces] == ["green-4", "green-5", "blue-6"]
    assert not (model(match, 1).zone("peek") or model(match).zone("peek"))
    play(match, "done", "draw")
    assert "green-4" in match.view(0).hand


def test_a_card_that_goes_on_anything_and_burns_the_pile(uno):
    play(match := uno("bonfire"), "bonfire")
    assert match.turn == 0 and not model(match).zone("pile").pieces and "blue-3" in legal(match)


def test_each_seven_passes_a_card_on(daifugo):
    play(match := daifugo("7S 7H 3S 4S 9H"), "7S 7H", "give 3S", "give 9H")
    assert match.view(0).hand == ("4S",) and {"3S", "9H"} < {*match.view(1).hand} and match.turn == 1


def test_each_ten_throws_a_card_away(daifugo):
    play(match := daifugo("10S 10H 3S 4S 9H"), "10S 10H", "discard 3S", "discard 4S")
    assert match.view(0).hand == ("9H",) and (sizes(match), match.turn) == ([1, 3, 3], 1)


def test_a_jack_turns_the_ranks_over_for_one_trick(daifugo):
    play(match := daifugo("JS 3H 9H"), "JS")
    assert legal(match) == ["4D", "pass"]
    play(match, "pass", "pass", "9H")
    assert legal(match) == ["KD", "AD", "pass"]
