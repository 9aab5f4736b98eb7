"""Daifugo's rules, a sentence at a time."""

from functools import partial

import pytest

from game.logic import Match
from game.logic.engines import description_of
from game.logic.games.climbing.state import Revolted, SuitsLocked
from game.logic.kernel.events import Cleared
from tests.logic.games.climbing import tables
from tests.positions import legal, model, play, refusal, roles, sizes

table, facing, beats, may_lead = (
    partial(each, "daifugo") for each in (tables.table, tables.facing, tables.beats, tables.may_lead)
)


def revolted(lead, hand, **rules):
    match = table(f"6S 6H 6C 6D {lead} KC", f"{hand} JC", rules=rules)
    play(match, "6 6 6 6", "pass", "pass", lead)
    return match


def locked(hand):
    match = table("4H KC", "5H KC", f"{hand} JC")
    assert SuitsLocked(("hearts",)) in play(match, "4H", "5H")
    return match


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_all_54_cards_are_dealt(seats):
    held = sizes(Match.new("daifugo", seats, 1))
    assert sum(held) == 54 and max(held) - min(held) <= 1


def test_a_run_is_three_or_more_in_one_suit():
    assert may_lead("4H 5H 6H") and may_lead("4H 5H 6H 7H 8H 9H") and not may_lead("4H 5H")
    assert refusal(table("4H 5H 6S", "KC"), "4H 5H 6S") == "A run must be all of one suit."


def test_a_play_is_followed_by_the_same_shape_and_size():
    assert beats("4H 5H 6H", "5S 6S 7S") and not beats("4H 5H 6H", "4S 5S 6S")
    assert not beats("4H 5H 6H", "7S 8S 9S 10S") and not beats("4H", "9S 9H")
    said = refusal(facing("4H 5H 6H", "9S 9H 9D"), "9S 9H 9D")
    assert said == "You need a play of the same shape to beat a run from 4 to 6."


def test_a_2_may_end_a_run_but_no_run_turns_the_corner():
    assert may_lead("KH AH 2H") and not may_lead("AH 2H 3H")
    assert not may_lead("KH AH 2H", two_in_runs=False)


def test_2s_are_only_high():
    assert beats("AS", "2H") and not beats("4S 4H", "2H")
    assert facing("2S", "4H").turn == 1


def test_sets_are_of_four_at_most_and_are_no_bombs():
    assert not may_lead("9S 9H 9C 9D BJ") and may_lead("9S 9H 9C 9D BJ", largest_set=6)
    assert not beats("4S", "9S 9H 9C 9D") and beats("4S", "9S 9H 9C 9D", bombs=True)


def test_a_joker_joins_a_set_and_fills_a_run():
    assert beats("4S 4H", "5S BJ") and not beats("6S 6H", "5S BJ")
    assert beats("4S 5S 6S", "5H BJ 7H") and may_lead("5H BJ RJ 8H")


def test_jokers_are_highest_alone_and_neither_beats_the_other():
    assert beats("2S", "BJ") and beats("2S 2H", "BJ RJ")
    assert not beats("BJ", "RJ") and not beats("RJ", "2S")


def test_the_3_of_spades_beats_a_lone_joker_and_clears():
    match = facing("RJ", "3S 3H")
    assert legal(match) == ["3S", "pass"]
    assert play(match, "3S")[-1] == Cleared(1)


def test_the_3_of_spades_is_otherwise_a_plain_3():
    assert not beats("4S", "3S") and not beats("BJ RJ", "3S 3H") and not beats("BJ", "3S RJ")
    assert facing("3S", "4H").turn == 1


@pytest.mark.parametrize("cards", ["8H", "8H 8S", "7H 8H 9H"])
def test_an_8_clears_in_a_set_or_a_run(cards):
    assert facing(cards, "KS").turn == 0
    assert facing(cards, "KS", eight_clears=False).turn == 1


def test_with_only_sets_act_an_8_in_a_run_does_not_clear():
    assert [facing(cards, "KS", only_sets_act=True).turn for cards in ("8H 8S", "7H 8H 9H")] == [0, 1]


def test_a_joker_that_stands_for_an_8_does_not_clear():
    assert facing("7H BJ 9H", "KS").turn == 1


def test_a_revolution_turns_2s_over_but_not_jokers():
    assert legal(revolted("9S", "3H 10H 2H RJ")) == ["3H", "RJ", "pass"]
    assert "AH" in legal(revolted("2S", "AH"))
    assert model(revolted("9S", "3H")).fact("revolution")


def test_a_revolution_turns_runs_over():
    assert legal(revolted("9S 10S JS", "3H 4H 5H QH KH AH")) == ["3H 4H 5H", "pass"]


def test_only_a_set_makes_a_revolution():
    def revolts(cards, **rules):
        return Revolted(True) in play(table(f"{cards} KC", "KS", rules=rules), cards)

    assert revolts("5S 5H 5C BJ") and not revolts("3H 4H 5H 6H")
    assert revolts("3H 4H 5H 6H", run_revolution=True) and not revolts("3H 4H 5H", run_revolution=True)


def test_two_plays_running_in_the_same_suit_lock_the_trick_until_it_clears():
    match = locked("9H 9S")
    assert legal(match) == ["9H", "pass"]
    assert refusal(match, "9S") == "The trick is locked to hearts."
    assert model(match).fact("suit_lock").text == "Locked to hearts"
    play(match, "pass", "pass")
    assert not model(match).fact("suit_lock")


def test_pairs_lock_both_their_suits_and_only_if_both_are_the_same():
    match = table("4H 4S KC", "5H 5S KC", "9H 9S 9D BJ")
    play(match, "4H 4S", "5H 5S")
    assert legal(match) == ["9S 9H", "9S BJ", "9H BJ", "pass"]
    match = table("4H 4S KC", "5H 5D KC")
    play(match, "4H 4S", "5H 5D")
    assert match.view(None).suit_lock == ()


def test_runs_lock_too():
    match = table("3H 4H 5H KC", "9H 10H JH KC", "QS KS AS QH KH AH")
    play(match, "3H 4H 5H", "9H 10H JH")
    assert legal(match) == ["QH KH AH", "pass"]


def test_a_joker_takes_any_suit_under_a_lock_and_makes_none():
    assert "RJ" in legal(locked("RJ"))
    match = table("4H BJ KC", "5H RJ KC")
    play(match, "4H BJ", "5H RJ")
    assert match.view(None).suit_lock == ()


def test_the_3_of_spades_beats_a_lone_joker_even_under_a_lock():
    match = table("4H 3S KC", "5H KC", "RJ JC")
    assert play(match, "4H", "5H", "RJ", "3S")[-1] == Cleared(0)


def test_a_passer_may_play_later():
    match = table("4H KC", "AS KS", "5S JC")
    play(match, "4H", "pass", "5S", "pass", "AS")
    assert match.view(None).last_player == 1


def test_a_joker_with_two_readings_is_asked_about():
    match = table("5H 6H BJ KC", "KS")
    shown = model(match, 0)
    picking = description_of(match.rules).picking(shown)
    picking = picking.of([piece.id for piece in shown.hand if piece.card != "KC"])
    assert picking.question.answers == {"run-5-7": "A run, 5 to 7", "run-4-6": "A run, 4 to 6"}
    play(match, picking.answered("choice", "run-4-6").move)
    assert [piece.card for piece in model(match).zone("pile").pieces] == ["BJ", "5H", "6H"]
    assert model(match).situation == "Beat a run from 4 to 6 from A"


def test_the_reading_that_was_chosen_is_the_one_to_beat():
    assert beats("5H 6H BJ run-4-6", "5S 6S 7S") and not beats("5H 6H BJ run-5-7", "5S 6S 7S")


def test_typed_without_a_reading_a_joker_is_the_stronger():
    def read(match, text):
        return match.checked(match.turn, text).choice

    assert read(table("5H 6H BJ", "KS"), "5H 6H BJ") == "run-5-7"
    assert read(revolted("9S 10S JS", "5H 6H BJ"), "5H 6H BJ") == "run-4-6"
    match = table("5H BJ RJ", "KS")
    assert [read(match, f"5H BJ RJ {words}") for words in ("", "run", "RUN-3")] == [
        "set-5",
        "run-5-7",
        "run-3-5",
    ]
    assert refusal(match, "5H BJ run") == "Those cards can only be 5H BJ."


def test_ranks_alone_will_do_where_only_one_play_fits():
    match = table("4H 4S 5H 6H 6D", "KS")
    assert str(match.checked(0, "456")) == "4H 5H 6H" and str(match.checked(0, "4 4")) == "4S 4H"
    assert refusal(match, "6") == "Say which suits, as in 6H or 6D."
    assert str(locked("9S 9H").checked(2, "9")) == "9H"
    assert refusal(facing("9D 10D JD", "4S 4H 5H 6H"), "456") == "That does not beat a run from 9 to Jack."


def test_it_has_presidents_titles_and_exchange():
    match = table("4S", "5S", "6S KS RJ", previous=[0, 1, 2])
    assert roles(match) == ("President", "Citizen", "Scum")
    assert match.view(0).hand == ("4S", "KS", "RJ")
    assert match.view(0).legal_moves[0].label == "Give 4♠ and K♠"


def test_the_two_jokers_are_a_pair_of_jokers():
    match = table("BJ RJ 4S", "5S", "6S")
    assert match.play(0, "BJ RJ")[0].tell("ABC") == "A plays a pair of Jokers"
