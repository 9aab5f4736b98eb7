"""President's rules, a sentence at a time."""

import pytest

from game.bots import make_bot
from game.logic import Match, SetupError
from game.logic.content import load_content, shipped_content
from game.logic.kernel.events import Cleared, Gave, Skipped
from tests.positions import legal, play, position, refusal, roles, sizes


def table(*hands, previous=None, **rules):
    return position("president", *hands, rules=rules, **({"previous": previous} if previous else {}))


def trick(match):
    return match.view(None).trick


# The deal.


@pytest.mark.parametrize(("seats", "each"), [(3, 17), (4, 13), (5, 10), (6, 8), (7, 7), (8, 6)])
def test_the_cards_are_dealt_evenly_and_leftovers_stay_out(seats, each):
    match = Match.new("president", seats, seed=1)
    assert sizes(match) == [each] * seats
    assert match.view(0).stock_size == 52 - each * seats


@pytest.mark.parametrize("seats", [2, 9])
def test_the_game_is_for_three_to_eight(seats):
    with pytest.raises(SetupError, match="3–8 players"):
        Match.new("president", seats)


def test_every_option_is_off_by_default():
    rules = Match.new("president").rules
    assert not any(getattr(rules.options, key) for key in rules.game.options)


def test_seat_zero_leads_and_play_goes_up_the_seats():
    match = table("3S 9S", "4S 9H", "5S 9D")
    assert refusal(match, "4S", seat=1) == "It is not your turn."
    turns = []
    for move in ("3S", "4S", "5S"):
        turns.append(match.turn)
        play(match, move)
    assert (turns, match.turn) == ([0, 1, 2], 0)


def test_ranks_run_from_three_up_to_ace_then_two():
    ladder = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S"
    match = table("3H 9H", " ".join(reversed(ladder.split())), "4H")
    assert " ".join(match.view(1).hand) == ladder
    play(match, "9H")
    assert legal(match) == ["10S", "JS", "QS", "KS", "AS", "2S", "pass"]


# Plays.


def test_a_play_is_one_to_four_cards_of_a_rank():
    match = table("9S 9H 9C 9D 4S", "5S", "6S")
    assert legal(match) == ["4S", "9S", "9S 9H", "9S 9H 9C", "9S 9H 9C 9D"]
    assert refusal(match, "9S 4S") == "Play one to four cards of the same rank."


def test_any_cards_that_behave_alike_may_be_played_though_one_set_is_listed():
    match = table("9S 9H 9C 9D", "5S", "6S")
    play(match, "9d  9C")
    assert match.view(0).hand == ("9S", "9H")


def test_ranks_alone_will_do():
    match = table("9S 9H 4S", "5S", "6S")
    assert refusal(match, "9 9 9") == "You do not have that many 9s."
    play(match, "9 9")
    assert trick(match) == (("9S", "9H"),)


def test_only_cards_in_the_hand_may_be_played_and_each_once():
    match = table("9S 4S", "5S", "6S")
    assert refusal(match, "5S") == "You have no 5 of spades."
    assert refusal(match, "9S 9S") == "You have no other 9 of spades."


def test_a_low_pair_beats_a_high_single():
    match = table("AS 4S", "3S 3H KS", "6S")
    play(match, "AS")
    assert legal(match) == ["3S 3H", "pass"]


def test_as_many_cards_must_be_strictly_higher():
    match = table("9S 9H 4S", "8S 8H 9C 9D 10S 10H", "6S")
    play(match, "9 9")
    assert legal(match) == ["10S 10H", "pass"]
    assert refusal(match, "9 9") == "That does not beat a pair of 9s."


def test_fewer_cards_do_not_beat_the_pile():
    match = table("3S 3H 4S", "AS KS", "6S")
    play(match, "3 3")
    assert refusal(match, "AS") == "You need at least 2 cards to beat a pair of 3s."


def test_only_a_higher_bomb_beats_a_bomb():
    match = table("5S 5H 5C 5D 3S", "4S 4H 4C 4D 6S 6H 6C 6D AS AH AC 2S 2H 2C", "7S")
    play(match, "5 5 5 5")
    assert legal(match) == ["6S 6H 6C 6D", "pass"]
    assert refusal(match, "2S") == "Only a higher bomb beats a bomb."


@pytest.mark.parametrize("twos", ["2", "2 2", "2 2 2"])
def test_any_number_of_twos_clear_the_pile_and_lead_again(twos):
    match = table("AS AH AC 3S", "2S 2H 2C 4S", "6S")
    events = play(match, "A A A", twos)
    assert (events[-1], match.turn, trick(match)) == (Cleared(1), 1, ())


def test_a_led_two_clears_too():
    match = table("2S 3S", "4S", "6S")
    play(match, "2S")
    assert (match.turn, trick(match)) == (0, ())


def test_four_twos_are_the_highest_bomb():
    match = table("AS AH AC AD 3S", "2S 2H 2C 2D 4S", "6S")
    play(match, "A A A A", "2 2 2 2")
    assert (match.turn, trick(match)) == (1, ())


# Passing.


def test_the_leader_may_not_pass():
    assert refusal(table("3S", "4S", "5S"), "pass") == "You lead, so you cannot pass."


def test_a_seat_may_pass_though_it_could_play_and_play_later_in_the_trick():
    match = table("3S 4H", "KS 4S", "5S 4D")
    play(match, "3S", "pass", "5S", "pass", "KS")
    assert trick(match) == (("3S",), ("5S",), ("KS",))


def test_once_all_others_pass_in_a_row_the_last_player_leads():
    match = table("3S 4H", "KS 4S", "5S 4D")
    play(match, "3S", "KS", "pass")
    assert trick(match)
    assert play(match, "pass")[-1] == Cleared(1)
    assert (match.turn, trick(match)) == (1, ())


def test_everyone_answers_a_last_card_and_then_the_next_seat_leads():
    match = table("KS", "4S 4H", "5S 4D")
    play(match, "KS", "pass")
    assert (match.turn, len(trick(match))) == (2, 1)
    play(match, "pass")
    assert (match.turn, trick(match)) == (1, ())


def test_going_out_on_a_two_hands_the_lead_to_the_next_seat():
    match = table("3S 3H", "2S", "5S 4D")
    play(match, "3S", "2S")
    assert (match.turn, trick(match)) == (2, ())


def test_a_seat_that_is_out_is_passed_over():
    match = table("3S", "4S 9S 10S", "5S 4D")
    play(match, "3S", "4S", "5S")
    assert match.turn == 1


# The end of a deal.


def test_play_goes_on_until_one_seat_holds_cards_and_points_are_seats_minus_place():
    match = table("3S 3H", "4S", "5S 5H", "6S")
    play(match, "3S", "4S", "pass", "6S", "pass", "pass")
    assert match.outcome is None
    play(match, "3H")
    assert (match.outcome.places, match.outcome.points) == ((3, 1, 4, 2), (1, 3, 0, 2))
    assert refusal(match, "5S", seat=2) == "The deal is over."


@pytest.mark.parametrize(
    "titles",
    [
        ("President", "Citizen", "Scum"),
        ("President", "Vice-President", "Vice-Scum", "Scum"),
        ("President", "Vice-President", "Citizen", "Vice-Scum", "Scum"),
    ],
)
def test_places_earn_titles_with_vices_from_four_seats(titles):
    hands = ["3S", "4S", "5S", "6S", "7S"][: len(titles)]
    match = table(*hands)
    play(match, *hands[:-1])
    assert roles(match) == titles


def test_the_next_deal_is_played_in_finishing_order():
    match = table("5S 9S", "4S 9H", "3S 9D", previous=[2, 1, 0])
    assert match.turn == 2
    play(match, "3S")
    assert match.turn == 1


# Options.


def test_same_count_lets_only_as_many_follow_bombs_and_twos_aside():
    match = table("5S 5H 3S", "4S 4H 4C 4D 6S 6H 6C 2S", "7S", same_count=True)
    play(match, "5 5")
    assert legal(match) == ["4S 4H 4C 4D", "6S 6H", "2S", "pass"]
    assert refusal(match, "6 6 6") == "You need exactly 2 cards to beat a pair of 5s."


def test_exchange_sends_scums_two_best_to_the_president_who_gives_back_any_two():
    match = table("3S AS 2S KS", "4S 5S", "6S 7S", previous=[2, 1, 0], exchange=True)
    assert match.view(2).hand == ("6S", "7S", "AS", "2S")
    assert refusal(match, "6S") == refusal(match, "give 6S") == "First give back 2 cards."
    play(match, "give 2S 6S")
    assert match.view(0).hand == ("3S", "6S", "KS", "2S")
    assert (match.view(1).hand, match.turn) == (("4S", "5S"), 2)
    assert refusal(match, "give 7S AS") == "There is nothing to give now."


def test_exchange_has_the_vices_swap_one():
    match = table("3S 3H", "4S 4H", "5S KS", "6S 7S 8S", previous=[0, 1, 2, 3], exchange=True)
    play(match, "give 3S 3H")
    assert match.turn == 1
    play(match, "give 4S")
    assert (match.view(1).hand, match.view(2).hand, match.turn) == (("4H", "KS"), ("4S", "5S"), 0)


def test_only_the_two_seats_of_an_exchange_see_its_cards():
    match = table("3S", "4S", "5S KS AS", previous=[0, 1, 2], exchange=True)
    gift = next(event for event in match.opening if isinstance(event, Gave))
    assert [gift.seen_by(seat).cards for seat in (0, 1, 2)] == [("KS", "AS"), (), ("KS", "AS")]


def test_there_is_no_exchange_in_the_first_deal():
    assert legal(table("3S", "4S", "5S KS AS", exchange=True)) == ["3S"]


def test_equal_skips_allows_an_equal_play_and_skips_the_next_seat():
    match = table("5S 3S", "5H 3H", "9S 3C", "9H 3D", equal_skips=True)
    assert Skipped(2) in play(match, "5S", "5H")
    assert match.turn == 3


def test_equal_skips_does_not_skip_for_more_cards_of_the_same_rank():
    match = table("5S 3S", "5H 5C 3H", "9S 3C", equal_skips=True)
    play(match, "5S", "5 5")
    assert match.turn == 2


def test_a_skip_counts_as_a_pass():
    match = table("5S 3S", "5H 3H", "9S 3C", equal_skips=True)
    play(match, "5S", "5H", "pass")
    assert (match.turn, trick(match)) == (1, ())


def test_a_skip_never_locks_a_seat_out():
    match = table("5S 6S 3S", "5H 3H", "9S 3C", equal_skips=True, pass_locks=True)
    play(match, "5S", "5H", "6S", "pass")
    assert (match.turn, legal(match)) == (2, ["9S", "pass"])


def test_pass_locks_puts_a_passer_out_of_the_trick_until_it_clears():
    match = table("3S 6S 4H", "KS 4S", "5S 4D", pass_locks=True)
    play(match, "3S", "pass", "5S", "6S")
    assert match.turn == 2
    play(match, "pass", "4H")
    assert match.turn == 1


def test_a_revolution_reverses_three_to_ace_and_outlasts_the_trick():
    match = table("5S 5H 5C 5D 9S 9H", "3S 8S 10S AS", "7S", revolution=True)
    play(match, "5 5 5 5", "pass", "pass", "9S")
    assert legal(match) == ["3S", "8S", "pass"]
    assert refusal(match, "AS") == "That does not beat a 9: the ranks are upside down."


def test_a_revolution_reverses_bombs_too_and_the_next_bomb_ends_it():
    match = table("5S 5H 5C 5D 9S", "4S 4H 4C 4D 6S 6H 6C 6D", "3S 3H 3C 3D 7S 7H 7C 7D", revolution=True)
    play(match, "5 5 5 5")
    assert refusal(match, "6 6 6 6") == "Only a lower bomb beats a bomb."
    play(match, "4 4 4 4")
    assert legal(match) == ["7S 7H 7C 7D", "pass"]


def test_twos_still_clear_in_a_revolution():
    match = table("5S 5H 5C 5D 3S 9H", "2S 8S", "7S", revolution=True)
    play(match, "5 5 5 5", "pass", "pass", "3S", "2S")
    assert (match.turn, trick(match)) == (1, ())


def test_a_bomb_starts_no_revolution_without_the_option():
    match = table("5S 5H 5C 5D 9S 9H", "3S 10S", "7S")
    play(match, "5 5 5 5", "pass", "pass", "9S")
    assert legal(match) == ["10S", "pass"]


@pytest.mark.parametrize(("on", "turn"), [(True, 1), (False, 2)])
def test_eight_clears_makes_a_legal_play_of_eights_clear(on, turn):
    match = table("5S 3S", "8S 3H", "9S", eight_clears=on)
    play(match, "5S", "8S")
    assert (match.turn, trick(match) == ()) == (turn, on)


def test_eight_clears_does_not_let_an_eight_beat_a_higher_card():
    match = table("9S 3S", "8S 3H", "9H", eight_clears=True)
    play(match, "9S")
    assert legal(match) == ["pass"]


def test_two_finish_loses_gives_the_lowest_free_place():
    match = table("2S", "2H", "5S", "3S 4S", two_finish_loses=True)
    play(match, "2S", "2H", "5S")
    assert match.outcome.places == (4, 3, 1, 2)


def test_whole_deck_gives_the_leftovers_to_the_first_seats_to_play():
    rules = {"whole_deck": True}
    assert sizes(Match.new("president", 5, 1, rules)) == [11, 11, 10, 10, 10]
    later = Match.new("president", 5, 1, rules, setup={"previous": [4, 2, 0, 1, 3]})
    assert sizes(later) == [10, 10, 11, 10, 11]


@pytest.mark.parametrize("joker", ["BJ", "RJ", "fool"])
def test_a_joker_stays_highest_in_a_revolution(tmp_path, joker):
    (tmp_path / "cards.yaml").write_text("cards: {fool: {strength: 20, wild: true}}")
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks" / "jokers.yaml").write_text(
        "game: president\nbased_on: standard\ncards: {black_joker: 1, red_joker: 1, fool: 1}"
    )
    setup = {"hands": ["7S 7H 7D 7C 3S 4S", f"AS {joker}", "AH 3D BJ RJ 2S"]}
    content = load_content(tmp_path, shipped_content())
    match = Match.new("president", 3, 1, {"revolution": True}, setup=setup, decks="jokers", content=content)
    play(match, "7777", "pass", "pass", "3")
    assert legal(match)[0] == joker
    play(match, joker)
    assert legal(match) == ["2S", *["RJ"] * (joker == "BJ"), "pass"]
    assert "upside down" not in refusal(match, "3")
    for level in "easy", "normal", "expert":
        assert str(make_bot("president", level, 1, content=content).choose(match.view(2))) in legal(match)
