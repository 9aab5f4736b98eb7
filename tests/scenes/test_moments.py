"""The big moments at a table, and the weight of a card in the hand."""

from game.logic.games.tricks.events import ShotMoon
from game.scenes.table.cards import BEATEN, PILE, SHOWCASE
from game.scenes.table.layout import CENTRE
from game.ui.geometry import Point

SEATS = ["Mei", "bot:normal", "bot:normal"]


def play(pilot, cards):
    for card in cards.split():
        pilot.click(card)
    pilot.press("ENTER")


def await_props(pilot, *names):
    pilot.wait_until(lambda: {f"props {name}" for name in names} <= set(pilot.shown()), seconds=4)


def test_a_bomb_is_shown_large_scatters_the_pile_and_turns_the_world_over_and_then_all_is_calm(pilot):
    hands = ["9S 9H 9D 9C 3S KH 5D", "4S 5S", "6S 7S"]
    pilot.sit("president", SEATS, rules={"revolution": True}, hands=hands)
    pilot.wait_for_person()
    play(pilot, "3S")
    pilot.wait_for_person()
    play(pilot, "9S 9H 9D 9C")
    await_props(pilot, "starburst", "ribbon-band")
    pilot.wait(0.6)
    zones = pilot.scene.shown.cards.zones
    assert [sprite.glide.pose.scale > 1.1 for sprite in zones[SHOWCASE]] == [True] * 4
    assert zones[BEATEN] and all(abs(sprite.glide.pose.x - CENTRE.x) > 300 for sprite in zones[BEATEN])
    await_props(pilot, "globe", "crown")
    assert pilot.sees("REVOLUTION!") and len(zones[PILE]) == 4 and not zones[SHOWCASE]
    pilot.wait_for_person()
    pilot.wait(0.5)
    assert not [name for name in pilot.shown() if name.startswith("props ")]


def test_a_wild_draw_is_hurled_at_its_victim_once_and_a_dragged_card_leans_until_it_stops(pilot):
    hands = ["wild-draw4 blue-2 red-3", "red-5 red-6", "blue-5 blue-6"]
    stock = "green-3 red-7 red-8 red-9 yellow-9 yellow-3 yellow-1 yellow-2"
    pilot.sit("uno", SEATS, rules={"challenge": False}, hands=hands, stock=stock)
    pilot.wait_for_person()
    pilot.wait(0.1)
    sprites = {sprite.card: sprite for sprite in pilot.scene.shown.hand.sprites}
    assert sprites["red-3"].halo and not sprites["blue-2"].halo
    pilot.drag("red-3", aside := Point(1500, 900), drop=False, steps=6)
    assert 3 < sprites["red-3"].tilt <= 12
    pilot.wait(0.3)
    assert sprites["red-3"].tilt == 0
    pilot.drag(aside, aside)

    pilot.click("wild-draw4")
    pilot.click("Blue")
    await_props(pilot, "comet", "beam")
    assert pilot.sees("DRAW 4!")
    pilot.wait_until(lambda: "+4" in pilot.shown(), seconds=1)
    pilot.wait(0.5)
    while pilot.scene.animator.busy:
        assert "props comet" not in pilot.shown()
        pilot.wait(0.2)


def test_a_moon_rises_for_whoever_shoots_it_and_the_hand_still_takes_a_click(pilot):
    pilot.sit("hearts", [*SEATS, "bot:normal"])
    pilot.wait_for_person()
    shown = pilot.scene.shown
    list(pilot.scene.animator.perform(ShotMoon((0,))))
    await_props(pilot, "moon", "cloud")
    pilot.click(card := shown.hand.cards[0])
    assert pilot.sees("MOON SHOT!") and [sprite.card for sprite in shown.hand.picked] == [card]
