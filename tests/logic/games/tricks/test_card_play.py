"""What may be played to a trick, and who takes it."""

import pytest

from game.logic.games.tricks.events import BrokeSuit, TookTrick
from tests.positions import legal, play, position, refusal
from tests.trick_games import dealt


def whist(*hands, **more):
    return dealt("whist", *hands, **{"trumps": "hearts", **more})


def hearts(*hands, **more):
    return dealt("hearts", *hands, passing="none", **more)


def test_a_seat_must_follow_suit_if_it_can():
    match = whist("5C 6C", "2C AH", "3D 2H", "4C 7C")
    play(match, "5C")
    assert legal(match) == ["2C"]
    assert refusal(match, "AH") == "You hold clubs, so you must follow suit."
    play(match, "2C")
    assert legal(match) == ["2H", "3D"]


def test_without_follow_suit_any_card_may_be_played():
    match = whist("5C 6C", "2C AH", "3D 2H", "4C 7C", rules={"follow_suit": False})
    play(match, "5C")
    assert legal(match) == ["AH", "2C"]


@pytest.mark.parametrize(
    ("cards", "taker"),
    [("KC AC 2C 3C", 1), ("3C AD 2C KS", 0), ("AC KC 2H QC", 2), ("AC 3H 2H 4H", 3)],
    ids=["the ace is high and the 2 low", "a discard cannot win", "a trump wins", "the highest trump wins"],
)
def test_the_best_card_takes_the_trick_and_leads(cards, taker):
    match = whist(*(f"{card} {at + 5}S" for at, card in enumerate(cards.split())))
    assert play(match, *cards.split())[-1] == TookTrick(taker, tuple(cards.split()))
    assert match.turn == taker


def test_of_equal_cards_the_first_wins():
    match = whist("2C 2S", "AC 3S", "AC 4S", "3C 5S")
    play(match, "2C", "AC", "AC", "3C")
    assert match.turn == 1


def test_must_trump_binds_a_seat_that_cannot_follow():
    match = whist("5C 6C", "2D AH", "3D 2S", "4C 7H", rules={"must_trump": True})
    play(match, "5C")
    assert refusal(match, "2D") == "You have no clubs, so you must play a trump."
    play(match, "AH")
    assert legal(match) == ["2S", "3D"]
    play(match, "3D")
    assert legal(match) == ["4C"]


@pytest.mark.parametrize("how", [{"rules": {"trump_rank": "j"}}, {"traits": {"JC": {"trump": True}}}])
def test_a_card_that_is_always_a_trump_leaves_its_own_suit(how):
    match = whist("AC 6C", "JC 2C", "3D 2S", "4C 7H", **how)
    play(match, "AC")
    assert refusal(match, "JC").endswith("The Jack of clubs counts as a trump.")
    match = whist("AC 6C", "JC 2D", "3D 2S", "4C 7H", trumps="none", **how)
    play(match, "AC", "JC", "3D", "4C")
    assert match.turn == 1


def test_a_seat_may_have_trumps_and_freedoms_of_its_own():
    modifiers = [(1, "trump_rank", "7"), (1, "follow_suit", False)]
    match = whist("AC 6C", "7D 2C", "7S 2S", "4C 8D", rules={"modifiers": modifiers})
    play(match, "AC", "7D", "7S")
    assert legal(match) == ["4C"]
    play(match, "4C")
    assert match.turn == 1


def test_spades_wait_until_one_has_been_played():
    match = position("spades", "AH 2S 9C", "3S KS 3D", "4H 5D 6D", "5H 7D 8D")
    play(match, *["bid 1"] * 4)
    assert refusal(match, "2S") == "Spades may not be led until one has been played."
    assert BrokeSuit(("spades",)) in play(match, "AH", "3S", "4H", "5H")
    assert legal(match) == ["KS", "3D"]


@pytest.mark.parametrize(
    ("hand", "rules"),
    [("2S 3S", {}), ("2S 3H", {"trumps_wait": False}), ("2S 3H", {"modifiers": [(0, "trumps_wait", False)]})],
)
def test_spades_may_be_led_from_nothing_else_or_where_they_need_not_wait(hand, rules):
    match = position("spades", hand, "4H 5H", "6H 7H", "8H 9H", rules=rules)
    play(match, *["bid 1"] * 4)
    assert "2S" in legal(match)


def test_the_2_of_clubs_leads():
    match = hearts("3C 4D", "4C 5D", "2C AC", "5C 6D")
    assert (match.turn, legal(match)) == (2, ["2C"])
    assert refusal(match, "AC") == "You must lead the 2 of clubs to the first trick."


def test_without_the_2_of_clubs_the_lowest_club_leads_and_with_no_club_the_first_seat():
    match = hearts("9C 4D", "4C 5C", "KC AC", "6C 6D")
    assert (match.turn, legal(match)) == (1, ["4C"])
    match = hearts("9S 4D", "4S 5D", "KS AS", "6S 6D", first=3)
    assert (match.turn, legal(match)) == (3, ["6S", "6D"])


def test_no_penalty_goes_on_the_first_trick_unless_there_is_nothing_else():
    match = hearts("2C 3C 4C", "QS AH 5D", "2H 3H QS", "5C 6C 7C")
    play(match, "2C")
    assert legal(match) == ["5D"]
    assert refusal(match, "QS") == "The Queen of spades costs points, so it may not go on the first trick."
    play(match, "5D")
    assert legal(match) == ["QS", "2H", "3H"]


def test_a_penalty_may_go_on_the_first_trick_as_an_option():
    match = hearts("2C 3C", "QS 5D", "2H 3H", "5C 6C", rules={"clean_first_trick": False})
    play(match, "2C")
    assert legal(match) == ["QS", "5D"]


def leading_second(hand, rules=None):
    """Seat 1 has taken a clean first trick."""
    match = hearts("2C 2D 3D", f"AC {hand}", "3C 4D 5D", "4C 6D 7D", rules=rules)
    play(match, "2C", "AC", "3C", "4C")
    return match


def test_hearts_are_not_led_until_broken_unless_there_is_nothing_else():
    assert refusal(leading_second("2H 9D"), "2H") == (
        "Hearts may not be led until a heart or the Queen of spades has been played."
    )
    assert legal(leading_second("2H 3H")) == ["2H", "3H"]
    assert legal(leading_second("2H 9D", {"penalty_suit_waits": False})) == ["2H", "9D"]


def test_with_only_hearts_and_the_queen_the_queen_must_lead():
    assert legal(leading_second("2H QS")) == ["QS"]
    assert legal(leading_second("2H QS", {"penalty_hand_leads": True})) == ["QS", "2H"]


@pytest.mark.parametrize(
    ("discard", "any_penalty", "breaks"), [("5H", False, True), ("QS", True, True), ("QS", False, False)]
)
def test_a_heart_breaks_hearts_and_so_does_the_queen_unless_that_is_off(discard, any_penalty, breaks):
    hands = "2C 2D 3D 4D", "AC KC 2H 9D", f"3C {discard} 5D 6D", "4C 5C 7D 8D"
    match = hearts(*hands, rules={"any_penalty_breaks": any_penalty})
    play(match, "2C", "AC", "3C", "4C", "KC", discard, "5C", "2D")
    assert ("2H" in legal(match)) == breaks


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("5C 6C", "Play one card, and nothing else."),
        ("5C hearts", "Play one card, and nothing else."),
        ("give 5C", "There is nothing to give now."),
        ("bid 1", "There is no bidding in this game."),
    ],
)
def test_a_move_of_the_wrong_kind_is_refused(move, reason):
    assert refusal(whist("5C 6C", "2C AH", "3D 2H", "4C 7C"), move) == reason
