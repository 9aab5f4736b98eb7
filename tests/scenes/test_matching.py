"""The matching games' own moments in the window."""

import pytest

from game.scenes.table.hand_input import slot_id
from game.scenes.table.layout import CENTRE

BOT = "bot:normal"


def pick(pilot, *cards):
    for card in cards:
        pilot.click(slot_id(pilot.scene.shown.hand.cards.index(card)))


@pytest.mark.parametrize("drags", [False, True])
def test_a_set_goes_down_in_the_order_that_it_was_clicked(pilot, drags):
    room = pilot.sit("switch", ["Mei", BOT], hands=["5H 5C 5D 9S 9C", "4C 6S"], stock="9H 3D 4D")
    pilot.wait_for_person()
    pick(pilot, "5H", "5D", "5C")
    assert pilot.sees("Three 5s, clubs on top")
    if drags:
        pilot.drag(slot_id(pilot.scene.shown.hand.cards.index("5D")), CENTRE)
    else:
        pilot.click("play picked")
    assert room.match.state.pile == ["9H", "5H", "5D", "5C"]


def test_a_shuffle_a_roulette_and_a_knock_out_are_acted_out(pilot):
    hands = ["wild-shuffle " + "red-1 " * 22, "wild-roulette " * 23, "red-2 " * 24]
    room = pilot.sit("last_stand", ["Mei", BOT, BOT], hands=hands, stock="red-9 " + "wild " * 9)
    pilot.wait_for_person()
    pick(pilot, "wild-shuffle")
    pilot.click("Blue")
    for words in ("shuffled together", "faces the roulette", "is knocked out with 25 cards"):
        pilot.wait_until(lambda words=words: words in pilot.scene.shown.news.words)
    pilot.wait_for_person()
    assert pilot.sees("Knocked out") and sorted(pilot.scene.shown.hand.cards) == sorted(
        room.match.view(0).hand
    )
