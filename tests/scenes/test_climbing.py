"""What the climbing games add to the table in the window."""

from game.scenes.table.hand_input import slot_id
from game.ui.geometry import MIDDLE
from tests.scenes.players import Mouse, picked_cards

SEATS = ["Mei", "bot:easy", "bot:easy"]


def play(pilot, cards):
    pilot.wait_for_person()
    Mouse(pilot).play_cards([pilot.scene.shown.hand.cards.index(card) for card in cards.split()])


def test_every_reading_of_the_jokers_is_offered_within_the_screen(pilot):
    pilot.sit("daifugo", SEATS, hands=["5H BJ RJ 4D", "6D", "7S"])
    play(pilot, "5H BJ RJ")
    assert all(map(pilot.sees, ["Three 5s", "A run, 3 to 5", "A run, 4 to 6", "A run, 5 to 7"]))
    assert pilot.scene.panel.width < 2 * MIDDLE
    pilot.click("A run, 4 to 6")
    assert pilot.scene.view.reading == "run-4-6"


def test_a_lock_and_a_revolution_stay_in_sight(pilot):
    pilot.sit("daifugo", SEATS, hands=["9S 9H 9C 9D 4S 4H 7D", "6D KC", "KS AS"])
    play(pilot, "9S 9H 9C 9D")
    play(pilot, "7D")
    pilot.wait_for_person()
    assert pilot.sees("Revolution: low beats high") and pilot.sees("Locked to diamonds")


def test_a_sweep_picks_five_cards(pilot):
    pilot.sit("big_two", [*SEATS, "bot:easy"], hands=["3D 4H 5C 6D 7S 2S", "KD", "KC", "KH"])
    pilot.wait_for_person()
    pilot.drag(slot_id(0), slot_id(4))
    assert picked_cards(pilot) == ["3D", "4H", "5C", "6D", "7S"]
    assert pilot.sees("A straight to the 7 of spades")


def test_a_chop_has_its_banner(pilot):
    pilot.sit("tien_len", SEATS[:2], hands=["3S 7S 7H 7C 7D 9D", "2S 2H"])
    play(pilot, "3S")
    play(pilot, "7S 7H 7C 7D")
    pilot.wait_until(lambda: pilot.sees("CHOP!"), seconds=3)


def test_the_cards_given_back_are_the_ones_that_leave_the_hand(pilot):
    pilot.sit("daifugo", SEATS, hands=["3D 4H 9S", "6D KC", "5S KS AS"], previous=[0, 1, 2])
    play(pilot, "3D 4H")
    pilot.wait_for_person()
    assert (pilot.scene.shown.hand.cards, picked_cards(pilot)) == (["9S", "KS", "AS"], [])
