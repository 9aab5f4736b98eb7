"""What the table model holds in a game of tricks."""

import pytest

from game.logic.table.bearings import bearings
from tests.models import model_of, picking_of
from tests.positions import play, position
from tests.trick_tables import HANDS, crowd_room

OPPOSITE = {"s": "n", "w": "e", "sw": "ne", "nw": "se"}


def tags(model):
    return {zone.seat: piece.tag for zone in model.trick for piece in zone.pieces}


def test_each_card_lies_before_its_seat_and_only_the_best_is_marked():
    match = position("whist", *HANDS, trumps="spades")
    play(match, "2C", "KC", "5C")
    assert tags(model_of(match, 3)) == {0: "", 1: "winning", 2: ""}


def test_the_last_trick_tells_who_played_each_card_and_who_took_them():
    match = position("whist", *HANDS, trumps="spades")
    play(match, "2C", "KC", "5C", "7C", "3H", "4H", "QH", "9H")
    last = (model := model_of(match, None)).zone("last")
    assert (last.played_by, last.taker, tags(model)) == ((1, 2, 3, 0), 3, {})
    assert [piece.card for piece in last.pieces if piece.tag] == ["QH"]


def test_a_bid_is_good_once_it_is_made_and_bad_once_it_cannot_be():
    match = position("spades", *HANDS, bags=[4, 0])
    play(match, "bid 3", "bid 1", "bid 0", "bid 1", "2C", "KC", "5C", "7C")
    model = model_of(match, 0)
    seats = [(fact.value, fact.mood) for fact in (model.fact("tricks", seat) for seat in range(4))]
    assert seats == [("0/3", "bad"), ("1/1", "good"), ("0/nil", ""), ("0/1", "")]
    sides = [(fact.seats, fact.value, fact.note, fact.mood) for fact in model.facts if fact.seats]
    assert sides == [((0, 2), "0 of 3", "4 bags", "bad"), ((1, 3), "1 of 2", "", "")]


def test_a_gift_waits_face_down_and_is_marked_as_new_until_the_first_trick_is_taken():
    match = position("hearts", *HANDS, rules={"pass_size": 1})
    play(match, "give AS", "give 4D", "give 5D")
    assert [zone.face_down for zone in model_of(match, 1).trick] == [0, 1, 1, 1]
    play(match, "give 6D")
    assert [piece.card for piece in model_of(match, 1).hand if piece.tag] == ["AS"]
    play(match, "2C", "KC", "5C", "7C")
    assert not any(piece.tag for piece in model_of(match, 1).hand)


def test_picking_a_gift_counts_down_to_its_name():
    picking = picking_of(position("hearts", *HANDS), 0)
    ids = [piece.id for piece in picking.model.hand]
    labels = [picking.of(ids[:count]).label for count in range(4)]
    assert labels == ["Pick 3 cards", "Pick 2 more", "Pick 1 more", "Give A♠, 9♥ and 2♣"]


def test_red_and_black_suits_take_turns_in_a_hand():
    match = position("whist", "2D 2C 2H AS 2S", *(f"{n}D {n}C {n}H {n}S {n + 3}S" for n in (3, 4, 5)))
    assert [piece.card for piece in model_of(match, 0).hand] == ["2S", "AS", "2H", "2C", "2D"]


@pytest.mark.parametrize("count", [4, 6, 8])
def test_partners_face_each_other_from_every_seat(tmp_path, count):
    match = crowd_room(tmp_path, count).match
    for viewer in range(count):
        points = bearings(model_of(match, viewer))
        assert points[viewer] == "s"
        for side in match.rules.partnerships:
            assert {points[seat] for seat in side} in [set(pair) for pair in OPPOSITE.items()]
