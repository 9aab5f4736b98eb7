"""Crazy Eights' rules, a sentence at a time."""

import pytest

from game.logic import Match, SetupError
from game.logic.kernel.events import Refilled, Skipped
from tests.positions import legal, play, position, refusal, sizes

STOCK = "5H 3C 4C 6C 7C 9C 10C JC KC"


def table(*hands, stock=STOCK, **rules):
    return position("crazy_eights", *hands, rules=rules, stock=stock)


# The deal.


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_each_seat_gets_seven_and_one_is_turned_up(seats):
    view = Match.new("crazy_eights", seats, seed=1).view(0)
    assert (view.hand_sizes, len(view.pile), view.stock_size) == ((7,) * seats, 1, 51 - 7 * seats)
    assert view.turn == 0


@pytest.mark.parametrize("seats", [1, 6])
def test_the_game_is_for_two_to_five(seats):
    with pytest.raises(SetupError, match="2–5 players"):
        Match.new("crazy_eights", seats)


def test_only_rank_survives_is_on_by_default():
    rules = Match.new("crazy_eights").rules
    assert [key for key in rules.game.options if getattr(rules.options, key) is True] == ["rank_survives"]


def test_an_opening_eight_is_an_ordinary_card():
    assert legal(table("4H 4S", "9S", stock="8H 3C 4C")) == ["4H", "draw"]


# A turn.


def test_a_card_must_match_the_top_cards_suit_or_rank():
    match = table("5S 9H 9S", "4D")
    assert legal(match) == ["5S", "9H", "draw"]
    assert refusal(match, "9S") == "The 9 of spades does not fit: play hearts, a 5 or a wild."


def test_one_card_is_played_at_a_time_and_there_is_no_passing():
    match = table("5S 5D 9S", "4D")
    assert refusal(match, "5S 5D") == "Play one card at a time."
    assert refusal(match, "pass") == "There is no passing: play a card, or draw."


def test_drawing_is_always_allowed_and_ends_the_turn():
    match = table("9H", "4D", stock="5H 6H 3C 4C")
    play(match, "draw")
    assert (match.view(0).hand, match.turn) == (("6H", "9H"), 1)


def test_an_eight_goes_on_anything_and_must_name_a_suit():
    match = table("8S 9S", "4D")
    assert legal(match) == ["8S spades", "8S hearts", "8S clubs", "8S diamonds", "draw"]
    assert refusal(match, "8S") == "Name a suit with it, as in 8S spades."


def test_no_other_card_names_a_suit():
    assert refusal(table("9H 9S", "4D"), "9H clubs") == "Only a wild card names a suit."


def test_after_an_eight_comes_its_suit_another_eight_or_the_rank_under_it():
    match = table("8S 9S", "4C 4H 4S 5D 8D")
    play(match, "8s CLUBS")
    assert {move.split()[0] for move in legal(match)} == {"4C", "5D", "8D", "draw"}


def test_the_rank_survives_under_several_eights():
    match = table("8S 5D 4C", "8D 9S")
    play(match, "8S clubs", "8D spades")
    assert legal(match) == ["5D", "draw"]


def test_without_rank_survives_only_the_named_suit_follows():
    match = table("8S 9S", "4C 5D", rank_survives=False)
    play(match, "8S clubs")
    assert legal(match) == ["4C", "draw"]


# The end of a deal.


@pytest.mark.parametrize(("drawn", "points"), [(0, 50), (1, 50), (2, 49), (3, 49), (4, 48)])
def test_at_two_seats_the_winner_scores_fifty_less_half_the_cards_drawn(drawn, points):
    hearts = ["2H", "3H", "4H", "6H"][:drawn]
    match = table([*hearts, "9H"], "5S")
    for card in hearts:
        play(match, card, "draw")
    play(match, "9H")
    assert (match.outcome.places, match.outcome.points) == ((1, 2), (points, 0))


def test_at_more_seats_the_winner_scores_a_hundred_less_the_cards_drawn():
    match = table("9H 10H", "4S 4D", "3S")
    play(match, "9H", "draw", "draw", "10H")
    assert match.outcome.points == (98, 0, 0)


def test_the_others_are_placed_by_cards_left():
    match = table("9H", "4S 4D 4H", "3S", "6S", "7S 7D")
    play(match, "9H")
    assert match.outcome.places == (1, 5, 2, 2, 4)


@pytest.mark.parametrize(
    ("hands", "places", "points"),
    [
        (["3S 4S", "6S"], (2, 1), (0, 20)),
        (["3S", "6S 7S"], (1, 1), (10, 10)),
        (["3S 4S", "6S", "9S 10S"], (3, 1, 2), (0, 40, 0)),
        (["3S 4S", "6S", "9S"], (3, 1, 1), (0, 20, 20)),
        (["3S", "6S 7S", "9S 10S"], (1, 1, 1), (20, 20, 20)),
    ],
)
def test_drawing_the_last_card_ends_the_deal_and_fewest_cards_wins(hands, places, points):
    match = table(*hands, stock="5H 3C")
    play(match, "draw")
    assert (match.outcome.places, match.outcome.points) == (places, points)


# Options.


def test_draw_until_playable_draws_to_a_card_that_fits_and_keeps_the_turn():
    match = table("9S", "4D", stock="5H 3C 4C 6H 7H 9C", draw_until_playable=True)
    play(match, "draw")
    assert (sizes(match), match.turn, legal(match)) == ([4, 1], 0, ["6H", "draw"])


def test_draw_until_playable_ends_the_deal_if_the_stock_runs_out():
    match = table("9S", "4D", stock="5H 3C 4C", draw_until_playable=True)
    play(match, "draw")
    assert match.outcome.places == (2, 1)


def test_reshuffle_refills_the_stock_from_under_the_top_card():
    match = table("6H 9S", "7H 4D", stock="5H 3C", reshuffle=True)
    assert Refilled(2) in play(match, "6H", "7H", "draw")
    assert (match.view(0).pile, sorted(match.state.stock)) == (("7H",), ["5H", "6H"])
    assert match.outcome is None


def test_reshuffle_refills_twice_at_most():
    match = table("6H 7H 9H 10H", "4D", stock="5H 3C", reshuffle=True)
    events = play(match, "6H", "draw", "7H", "draw", "9H", "draw")
    assert events.count(Refilled(1)) == 2
    assert match.outcome.points == (20, 0)


def test_with_reshuffle_a_win_scores_at_least_ten():
    match = table("9H", "4D", "4S", reshuffle=True)
    match.state.cards_drawn = 95
    play(match, "9H")
    assert match.outcome.points == (10, 0, 0)


@pytest.mark.parametrize("card", ["QH", "AH", "2H"])
def test_action_cards_do_nothing_unless_the_option_is_on(card):
    match = table(f"{card} 9S", "4D", "4S")
    play(match, card)
    assert (match.turn, sizes(match)) == (1, [1, 1, 1])


def test_a_queen_skips():
    match = table("QH 9S", "4D", "4S", action_cards=True)
    assert Skipped(1) in play(match, "QH")
    assert match.turn == 2


def test_an_ace_reverses():
    match = table("AH 9S", "4D", "4S", action_cards=True)
    play(match, "AH")
    assert match.turn == 2
    play(match, "draw")
    assert match.turn == 1


def test_a_two_makes_the_next_seat_draw_two_without_skipping_it():
    match = table("2H 9S", "4D", "4S", action_cards=True)
    play(match, "2H")
    assert (match.turn, sizes(match)) == (1, [1, 3, 1])


def test_cards_drawn_for_a_two_count_against_the_winner():
    match = table("2H 9H", "4D", "4S", action_cards=True)
    play(match, "2H", "draw", "draw", "9H")
    assert match.outcome.points == (96, 0, 0)


def test_a_two_that_empties_the_stock_ends_the_deal():
    match = table("2H 9S", "4D", stock="5H 3C", action_cards=True)
    play(match, "2H")
    assert (sizes(match), match.outcome.points) == ([1, 2], (20, 0))


@pytest.mark.parametrize("card", ["QH", "AH", "2H"])
def test_an_opening_action_card_has_no_effect(card):
    match = table("9S", "4D", "4S", stock=f"{card} 3C 4C 6C", action_cards=True)
    assert (match.turn, sizes(match)) == (0, [1, 1, 1])
    play(match, "draw")
    assert match.turn == 1


def test_a_last_card_has_no_effect():
    match = table("2H", "4D", action_cards=True)
    play(match, "2H")
    assert (sizes(match), match.outcome.points) == ([0, 1], (50, 0))


def test_penalty_scoring_gives_the_winner_the_others_cards():
    match = table("9H", "8S JS QS KS", "AS 2S 7S 10S", penalty_scoring=True)
    play(match, "9H")
    assert match.outcome.points == (50 + 3 * 10 + 1 + 2 + 7 + 10, 0, 0)


def test_penalty_scoring_is_shared_by_tied_winners():
    match = table("8S 7S", "KS", "QS", stock="5H 3C", penalty_scoring=True)
    play(match, "draw")
    assert match.outcome.points == (0, 30, 30)
