"""A choice that cannot matter is not asked for, though a move may still spell it out."""

from random import Random

import pytest

from game.bots import make_bot
from game.logic import Match
from game.logic.content import load_content, shipped_content
from tests.positions import legal, play, position, refusal, sizes

STOCK = "red-5 " + "yellow-1 " * 9
WILDS = """
cards:
  broom: {wild: true, abilities: [{when: played, do: [clear]}]}
  sieve: {wild: true, abilities: [{when: played, do: [discard colour, clear]}]}
  greed: {wild: true, abilities: [{when: played, do: [{draw: 1}]}]}
  heist: {wild: true, abilities: [{when: played, do: [swap hands]}]}
"""
DECKS = {"uno": "uno", "crazy_eights": "standard"}


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wilds")
    (folder / "cards.yaml").write_text(WILDS)
    (folder / "decks").mkdir()
    for game, deck in DECKS.items():
        (folder / "decks" / f"{game}_wilds.yaml").write_text(
            f"game: {game}\nbased_on: {deck}\ncards: {{broom: 6, sieve: 2, greed: 4, heist: 4}}"
        )
    content = load_content(folder, shipped_content())

    def deal(game, seats, seed=1, rules=None, **setup):
        return Match.new(game, seats, seed, rules, setup=setup, decks=f"{game}_wilds", content=content)

    deal.content = content
    return deal


def ways(match, card):
    return [move for move in legal(match) if move.split()[0] == card]


@pytest.mark.parametrize("move", ["8S", "8S clubs"])
def test_a_last_eight_names_no_suit(move):
    match = position("crazy_eights", "8S", "3H", "4H 5H", stock="5D 6D")
    assert legal(match) == ["8S", "draw"]
    play(match, move)
    assert match.outcome.places == (1, 2, 3)


@pytest.mark.parametrize("wild", ["wild", "wild-draw4"])
@pytest.mark.parametrize(
    ("rivals", "rules"), [(0, {}), (1, {"stacking": True}), (2, {"first_out_wins": True})]
)
def test_a_last_wild_that_ends_the_deal_names_no_colour(wild, rivals, rules):
    match = position("uno", wild, *["blue-1 wild-draw4"] * rivals, stock=STOCK, rules=rules)
    assert ways(match, wild) == [wild]
    play(match, wild)
    assert match.outcome.places[0] == 1


def test_a_colour_named_needlessly_stands_as_a_recording_has_it():
    match = position("uno", "wild", "blue-1", stock=STOCK)
    play(match, "wild green")
    assert match.outcome and match.view(None).history[-2].choice == "green"


def test_a_last_wild_names_a_colour_while_others_play_on():
    match = position("uno", "wild", "wild", "blue-2", stock=STOCK)
    assert "Name a colour" in refusal(match, "wild")
    play(match, "wild green")
    assert ways(match, "wild") == ["wild"]


def test_only_a_wild_may_name_a_colour_even_as_a_last_card():
    assert "Only a wild" in refusal(position("uno", "red-1", "blue-1", stock=STOCK), "red-1 green")
    assert "Only a wild" in refusal(position("crazy_eights", "5S", "3H", stock="5D 6D"), "5S hearts")


@pytest.mark.parametrize("move", ["red-7", "red-7 2"])
def test_a_seven_swaps_with_the_only_rival_left(move):
    hands = "red-1", "red-7 blue-1", "blue-3 blue-4 blue-5"
    match = position("uno", *hands, stock=STOCK, rules={"seven_zero": True})
    play(match, "red-1", move)
    assert sizes(match) == [0, 3, 1]


def test_a_seven_that_jumps_in_swaps_with_the_only_rival():
    rules = {"seven_zero": True, "jump_in": True}
    match = position("uno", "blue-3 blue-4 blue-5", "red-7 blue-1", stock="red-7 red-1", rules=rules)
    match.play(1, "red-7")
    assert sizes(match) == [1, 3]


@pytest.mark.parametrize(
    ("game", "other", "stock"), [("uno", "blue-1", STOCK), ("crazy_eights", "3H", "5D 6D 7D")]
)
def test_a_wild_that_clears_the_pile_names_nothing_unless_it_discards(modded, game, other, stock):
    match = modded(game, 2, hands=[f"broom sieve heist {other}", other], stock=stock)
    assert [len(ways(match, card)) for card in ("broom", "sieve", "heist")] == [1, 4, 4]
    assert str(match.checked(0, ways(match, "heist")[0].removesuffix(" 1"))) == ways(match, "heist")[0]
    play(match, "broom")
    assert other in legal(match, 0)


def test_a_last_wild_names_a_colour_if_it_draws_its_player_a_card(modded):
    assert len(ways(modded("uno", 2, hands=["greed", "blue-1"], stock=STOCK), "greed")) == 4


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
@pytest.mark.parametrize("game", DECKS)
def test_bots_play_on_after_wilds_that_name_nothing(modded, game, level):
    for seed in range(1 if level == "expert" else 10):
        rules = {"challenge": bool(seed % 2), "hand_size": 4} if game == "uno" else {}
        match = modded(game, Random(seed).choice([2, 3]), seed, rules)
        bot = make_bot(game, level, seed, content=modded.content)
        while match.turn is not None:
            match.play(match.turn, bot.choose(match.view(match.turn)))
        assert 1 in match.outcome.places


def test_a_spell_needs_no_aim_while_it_has_one_target():
    deck = ["Air Elemental", "Haste", "Air Elemental", "Silence"]
    match = Match.new("sorcery", setup={"decks": [deck, []]})
    play(match, "play 1")
    assert str(match.checked(0, "play 1")) == "play 1 1 1"
    play(match, "play 1", "play 1")
    assert "must be aimed" in refusal(match, "play 1")
