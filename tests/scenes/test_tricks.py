"""The trick table in the window."""

from itertools import combinations, permutations, product

import pytest

from game.scenes import routes
from game.scenes.table.hand_input import slot_id
from game.ui.card_sprite import card_rect
from game.ui.geometry import Rect
from tests.rooms import play_on
from tests.scenes.players import REVEAL, Controller, Keyboard, Mouse, picked_cards
from tests.scenes.test_layout import overlap
from tests.trick_tables import HANDS, crowd_room

SEATS = ["Mei", "bot:easy", "bot:easy", "bot:easy"]


def sit(pilot, game, seats=SEATS, **setup):
    room = pilot.sit(game, seats, **setup)
    pilot.wait_for_person()
    return room


def click_card(pilot, card):
    pilot.click(slot_id(pilot.scene.shown.hand.cards.index(card)))


@pytest.mark.parametrize("player", [Mouse, Keyboard, Controller])
def test_a_bid_is_made_on_a_pad_of_numbers(pilot, player):
    room = sit(pilot, "spades")
    assert {"Nil", *map(str, range(1, 14)), "Trumps: spades", "With you"} <= set(pilot.shown())
    player(pilot).use("bid 11")
    pilot.wait(1)
    assert room.match.view(0).bids[0] == 11 and "0/11" in pilot.shown()


@pytest.mark.parametrize(("digits", "bid"), [("4", 4), ("13", 13), ("15", 5), ("0", 0)])
def test_typed_digits_point_at_a_bid_and_enter_makes_it(pilot, digits, bid):
    room = sit(pilot, "spades")
    pilot.type(digits)
    assert not room.moves_made
    pilot.press("ENTER")
    assert room.match.view(0).bids[0] == bid


def test_a_whole_trick_is_seen_with_its_winner_before_it_is_gathered(pilot):
    room = sit(pilot, "whist", hands=[HANDS[0], "KC 2H 3H", *HANDS[2:]], trumps="spades")
    click_card(pilot, "2C")
    pilot.wait_until(lambda: room.moves_made == 4)
    pilot.wait(1.2)
    assert {"2C", "KC", "5C", "7C"} <= set(pilot.cards()) and room.moves_made == 4
    assert pilot.sees("Fox takes the trick") and pilot.sees("crown")
    pilot.wait_for_person()
    assert "KC" not in pilot.cards() and "1 trick" in pilot.shown()
    pilot.wait(0.1)
    assert [sprite.card for sprite in pilot.scene.shown.hand.sprites if sprite.dimmed] == ["AS"]
    pilot.press("I")
    assert pilot.sees("Last trick, to Fox") and {"2C", "KC", "5C", "7C"} <= set(pilot.cards())


def test_a_gift_is_counted_down_and_what_arrives_is_marked(pilot):
    room = sit(pilot, "hearts", hands=HANDS, rules={"pass_size": 2})
    click_card(pilot, "AS")
    assert pilot.find("Pick 1 more") and not pilot.find("Give")
    click_card(pilot, "9H")
    pilot.click("Give")
    pilot.wait_for_person()
    assert pilot.shown().count("New") == 2 and {*room.match.view(0).received} <= {*pilot.cards()}


def test_enter_picks_the_cards_of_a_gift_and_only_then_gives_them(pilot):
    room = sit(pilot, "hearts", hands=HANDS, rules={"pass_size": 2})
    pilot.press("RIGHT", "ENTER", "RIGHT", "ENTER")
    assert picked_cards(pilot) == ["AS", "9H"] and not room.moves_made
    pilot.press("ENTER")
    assert room.match.view(0).given == ("AS", "9H")


def test_a_gift_is_face_down_from_the_moment_that_the_screen_changes_hands(pilot):
    sit(pilot, "hearts", ["Mei", "Tom", "Ann", "Bo"], hands=HANDS, rules={"pass_size": 1})
    pilot.click(REVEAL)
    pilot.wait(0.5)
    click_card(pilot, "AS")
    pilot.click("Give")
    assert not pilot.cards()
    pilot.wait_for_person()
    pilot.click(REVEAL)
    pilot.wait(0.5)
    assert sorted(pilot.cards()) == ["3H", "4D", "KC"]


@pytest.mark.parametrize("count", range(2, 9))
def test_the_cards_the_seats_the_prompt_and_the_coach_each_have_their_own_room(pilot, tmp_path, count):
    pilot.window.go(routes.Play(room := play_on(crowd_room(tmp_path, count), 3 * count - 1)))
    pilot.wait(0.1)
    layout = pilot.scene.shown.layout
    layout.has_coach = count <= 4
    cards = [card_rect(layout.slot(seat)) for seat in range(count)]
    coach = [layout.coach_place] if layout.has_coach else []
    indices = [Rect(card.left + 20, card.top + 40, 40, 80) for card in cards]
    coach_and_seats = [*map(layout.seat_area, range(count)), *coach]
    for one, other in (*combinations(coach_and_seats, 2), *product(cards, coach_and_seats)):
        assert not overlap(one, other)
    assert not any(overlap(indices[one], cards[other]) for one, other in permutations(range(count), 2) if one)
    assert max(card.bottom for card in cards) < layout.prompt_place.y
    assert {*room.match.view(0).trick.cards} <= {*pilot.cards()}
