import pytest

from game.bots.bot import ranked_moves
from tests.bots.choices import choices
from tests.positions import play, position


def on_the_five_of_hearts(hand, other="3D 4D 6D JD KD", **rules):
    return position("crazy_eights", hand, other, rules=rules, stock="5H 3C 4C 6C 7C")


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_a_bot_draws_only_when_it_cannot_play(level):
    assert choices(on_the_five_of_hearts("9H 9S"), level) == {"9H"}
    assert choices(on_the_five_of_hearts("9S"), level) == {"draw"}


def test_easy_plays_an_eight_last_and_names_its_longest_suit():
    assert choices(on_the_five_of_hearts("8C 9H 4S"), "easy") == {"9H"}
    assert choices(on_the_five_of_hearts("8C 9D 4S 3S"), "easy") == {"8C spades"}


def test_normal_saves_its_eight():
    assert choices(on_the_five_of_hearts("8H 5S 9C 10C JC")) == {"5S"}


def test_normal_names_a_suit_it_can_follow():
    assert choices(on_the_five_of_hearts("8H 9S 10S JS")) == {"8H spades"}


def test_normal_keeps_the_card_that_bridges_to_another_suit():
    assert choices(on_the_five_of_hearts("9H 10H 9S 4S")) == {"10H"}


def test_normal_names_the_suit_that_the_next_seat_drew_on():
    match = on_the_five_of_hearts("5S 8H 9S 9C", other="3D 4D")
    play(match, "5S", "draw", "draw", "draw")
    assert match.view(0).hand == ("4C", "9S", "9C", "8H")
    eights = [move for move in ranked_moves(match.rules, match.view(0)) if move.choice]
    assert str(eights[0]) == "8H spades"


def test_normal_hits_a_seat_that_is_nearly_out():
    assert choices(on_the_five_of_hearts("2H 9H 2S 4S", other="3D", action_cards=True)) == {"2H"}


def test_normal_sheds_the_dearer_card_when_cards_are_scored():
    assert choices(on_the_five_of_hearts("AH KH", penalty_scoring=True)) == {"KH"}
