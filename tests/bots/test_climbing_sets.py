import pytest

from tests.bots.choices import choices
from tests.positions import play, position

OTHERS = "3C 4C 5C 6C 7C 8C 9C 10C JC QC", "3D 4D 5D 6D 7D 8D 9D 10D JD QD"
either_count = pytest.mark.parametrize("same_count", [False, True])


def leading(hand, **rules):
    return position("president", hand, *OTHERS, rules=rules)


def facing(top, hand, others=OTHERS, **rules):
    match = position("president", f"{top} {others[0]}", hand, others[1], rules=rules)
    play(match, top)
    return match


def test_random_picks_among_all_its_moves():
    assert choices(facing("5S", "6S KS"), "random") == {"6S", "KS", "pass"}


def test_easy_plays_low_whenever_it_can():
    assert choices(facing("5S", "6S KS 2S"), "easy") == {"6S"}


@either_count
def test_normal_leads_its_weakest_card(same_count):
    assert choices(leading("3S 9S 9H KS AS 2S", same_count=same_count)) == {"3S"}


@either_count
def test_normal_leads_a_low_set_whole(same_count):
    assert choices(leading("4S 4H 9S 9H KS KH 2S", same_count=same_count)) == {"4S 4H"}


@either_count
def test_normal_leads_no_two_bomb_or_broken_set_from_a_long_hand(same_count):
    match = leading("4S 4H 4C 6S 6H 6C 9S 9H 9C KS KH KC KD 2S", same_count=same_count)
    assert choices(match) <= {"4S 4H 4C", "6S 6H 6C", "9S 9H 9C"}


@either_count
def test_normal_follows_with_a_lone_card_and_keeps_its_pair(same_count):
    assert choices(facing("5S", "3S 6S 6H 9S AS 2S", same_count=same_count)) == {"9S"}


@either_count
def test_normal_keeps_a_bomb_and_a_two_while_the_deal_is_young(same_count):
    assert choices(facing("AS", "3S 4S 6S 8S KS KH KC KD 2S", same_count=same_count)) == {"pass"}


def test_normal_spends_one_two_to_stop_a_seat_that_is_nearly_out():
    assert choices(facing("AS", "3S 4S 6S 2S 2H", others=("5C", OTHERS[1]))) == {"2S"}


@either_count
@pytest.mark.parametrize(("hand", "move"), [("3S 2S", "2S"), ("9S 9H AS AH AC AD", "AS AH AC AD")])
def test_normal_keeps_the_lead_to_go_out(hand, move, same_count):
    assert choices(leading(hand, same_count=same_count)) == {move}


def test_normal_does_not_leave_itself_a_two_to_finish_on_when_that_loses():
    assert choices(facing("5S", "9S 2S", two_finish_loses=True)) == {"2S"}


def test_normal_leads_high_cards_first_in_a_revolution():
    match = leading("5S 5H 5C 5D 3S 9S AS", revolution=True)
    play(match, "5 5 5 5", "pass", "pass")
    assert choices(match) == {"AS"}


def test_normal_gives_back_its_lowest_lone_cards():
    hands = ("3S 3H 4S 6S KS AS", *OTHERS)
    match = position("president", *hands, rules={"exchange": True}, previous=[0, 1, 2])
    assert choices(match) == {"give 4S 6S"}
