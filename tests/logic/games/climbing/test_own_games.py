"""What the climbing engine offers beyond its shipped games: other mixes, seats' own rules, and huge hands."""

import random

import pytest

from game.logic import Match, SetupError
from game.logic.content.problems import ContentError
from game.logic.games.climbing.listing import MOST_LISTED
from game.logic.modes.series import Series
from tests.logic.games.climbing.tables import beats, facing, is_legal, may_lead, table
from tests.mods import modded
from tests.positions import how_to_play, legal, model, play, refusal, sizes
from tests.random_play import any_move


def own_game(folder, rules="", cards=""):
    game = f"engine: climbing, seats: 2-4, deck: standard, rules: {{{rules}}}, cards: {{{cards}}}"
    return modded(folder, {"games.yaml": f"games: {{own: {{{game}}}}}"})


def test_with_runs_president_lets_a_longer_run_beat_a_shorter_and_keeps_its_2s_out():
    assert beats("president", "9S 10S JS", "3S 4H 5S 6S", runs=True)
    assert not beats("president", "9S 10S JS", "3S 4H 5S 6S", runs=True, same_count=True)
    assert beats("president", "9S 10S JS", "2S", runs=True)
    assert not may_lead("president", "KS AS 2S", runs=True)


def test_a_lock_binds_neither_a_trump_nor_a_bomb_and_a_longer_set_must_have_its_suit():
    match = table("president", "4H KC", "5H KC", "9S 9D 10S 10H 2S 3S 3H 3C 3D", rules={"suit_lock": True})
    play(match, "4H", "5H")
    assert all(is_legal(match, cards) for cards in ("2S", "3S 3H 3C 3D", "10S 10H"))
    assert not is_legal(match, "9S 9D")


def test_hand_size_leaves_the_rest_out_and_is_refused_if_the_deck_is_too_small():
    assert sizes(Match.new("president", 4, 1, {"hand_size": 5, "whole_deck": True})) == [5] * 4
    with pytest.raises(SetupError, match="need 56 cards"):
        Match.new("president", 4, 1, {"hand_size": 14})


def test_titles_decide_the_lead_before_the_lowest_card_does():
    rules = {"lowest_leads": True}
    assert table("president", "9S", "3S 4S", rules=rules).turn == 1
    assert table("president", "9S", "3S 4S", rules=rules, previous=[2, 1, 0]).turn == 2


def test_with_neither_the_first_seat_moves_on_by_one_each_deal(tmp_path):
    rules = Match.new("own", 3, 1, content=own_game(tmp_path, "titles: off, hand_size: 2")).rules
    series, firsts = Series.new(rules, 1), []
    for _ in range(4):
        firsts.append(series.match.turn)
        while not series.match.outcome:
            series.match.play(*any_move(series.match, random.Random(1)))
        series.next_deal()
    assert firsts == [0, 1, 2, 0]


def test_a_card_that_leads_must_open_the_deal(tmp_path):
    content = own_game(tmp_path, cards="seven of diamonds: {leads: true}")
    match = table("mod:own", "3S", "7S 7D 9S", content=content)
    assert (match.turn, legal(match)) == (1, ["7D", "7S 7D"])
    assert "Whoever holds the 7 of diamonds leads the first deal" in how_to_play(match)
    assert table("mod:own", "9S", "3S", content=content).turn == 0


def test_eights_clear_by_the_rule_alone(tmp_path):
    match = table("mod:own", "8S 3S", content=own_game(tmp_path, "eight_clears: on"))
    play(match, "8S")
    assert match.turn == 0 and "When you play an 8, the pile clears" in how_to_play(match)


def test_one_card_of_a_family_may_have_an_effect_of_its_own(tmp_path):
    content = own_game(tmp_path, cards="nine of spades: {abilities: [{when: played, do: [clear]}]}")
    match = table("mod:own", "9S 9H 3S", content=content)
    assert legal(match) == ["3S", "9S", "9H", "9S 9H"]
    play(match, "9S 9H")
    assert match.turn == 0


def test_a_longer_bomb_beats_a_shorter():
    rules = {"bombs": True, "largest_set": 6, "revolution": False}
    assert beats("daifugo", "AS AH AC AD", "4S 4H 4C 4D BJ", **rules)
    said = refusal(facing("daifugo", "4S 4H 4C 4D BJ", "AS AH AC AD", **rules), "A A A A")
    assert said == "You need a bomb of at least 5 cards."


@pytest.mark.parametrize(
    ("rules", "fix"),
    [
        ("titles: off, exchange: on", 'turn "titles" on'),
        ("suits_rank: on, suit_order: clubs hearst", 'did you mean "hearts"'),
        ("wild_rank: seven", "such as 7 or K"),
    ],
)
def test_a_senseless_rule_is_refused_with_its_fix(tmp_path, rules, fix):
    with pytest.raises(ContentError, match=fix):
        own_game(tmp_path, rules)


@pytest.mark.parametrize(
    ("game", "rule", "value", "cards"),
    [
        ("president", "wild_rank", "7", "7S KS"),
        ("president", "runs", True, "4S 5H 6S"),
        ("president", "pair_runs", True, "4S 4H 5S 5H 6S 6H"),
        ("daifugo", "suited_runs", False, "4S 5H 6S"),
        ("big_two", "largest_set", 4, "4S 4H 4C 4D"),
    ],
)
def test_a_seat_may_have_plays_of_its_own(game, rule, value, cards):
    assert may_lead(game, cards, modifiers=[(0, rule, value)])
    assert not may_lead(game, cards, modifiers=[(1, rule, value)])


@pytest.mark.parametrize(
    ("game", "rule", "value", "top", "cards"),
    [
        ("big_two", "same_count", False, "AS", "4S 4H"),
        ("president", "equal_skips", True, "9S", "9H"),
        ("daifugo", "bombs", True, "AS", "4S 4H 4C 4D"),
        ("daifugo", "chops", True, "2S", "4S 4H 4C 4D"),
    ],
)
def test_a_seat_may_have_answers_of_its_own(game, rule, value, top, cards):
    assert beats(game, top, cards, modifiers=[(1, rule, value)])
    assert not beats(game, top, cards, modifiers=[(0, rule, value)])


def test_a_play_is_read_by_the_rules_of_the_seat_that_made_it():
    match = facing("president", "7S KS", "QS QH AS AH", modifiers=[(0, "wild_rank", "7")])
    assert legal(match) == ["AS AH", "pass"]
    assert refusal(match, "Q Q") == "That does not beat a pair of Kings."


def test_only_its_owner_is_told_that_a_card_is_wild_for_one_seat():
    match = table("president", "7S", "7H", rules={"modifiers": [(0, "wild_rank", "7")]})
    assert [model(match, seat).hand[0].text for seat in (0, 1)] == ["Wild for you.", ""]


def test_a_seat_may_need_longer_runs_or_be_spared_the_pass_lock():
    match = table("tien_len", "3S 4S 5S 6S", "KS", rules={"modifiers": [(0, "shortest_run", 4)]})
    assert legal(match) == ["3S", "3S 4S 5S 6S"] and "a run of four or more" in refusal(match, "3 4 5")
    match = table("tien_len", "3S 6S 4H", "KS 4S", "5S 4D", rules={"modifiers": [(1, "pass_locks", False)]})
    play(match, "3S", "pass", "5S", "6S")
    assert match.turn == 1


@pytest.mark.parametrize("game", ["daifugo", "big_two", "tien_len"])
def test_a_huge_hand_lists_some_of_each_shape_and_may_play_any(game):
    deck = Match.new(game).rules.pack.cards
    match = table(game, " ".join(deck * 3), "KS", first=0)
    assert len(legal(match)) < 2 * MOST_LISTED
    cards = "3H 4H 5H 6H 7H BJ BJ RJ" if game == "daifugo" else "3C 4H 5C 6D 7C"
    assert not any(move.startswith(cards) for move in legal(match))
    assert sorted(play(match, cards)[0].cards) == sorted(cards.split())


def test_even_thirteen_of_a_suit_are_listed_in_full():
    hand = " ".join(card for card in Match.new("big_two").rules.pack.cards if card.endswith("S"))
    assert len(legal(table("big_two", hand, first=0))) == 13 + 1287
