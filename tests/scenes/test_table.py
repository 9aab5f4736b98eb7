"""What a player can do at the table, and sees there."""

import pytest
from arcade import key

from game.scenes.table.cards import hand_of
from game.scenes.table.hand_input import slot_id
from game.scenes.table.results import ResultsScene
from game.ui.geometry import Point
from tests.scenes.players import picked_cards

BOTS = ["bot:normal", "bot:normal"]
FELT = Point(960, 420)


@pytest.fixture
def president(pilot):
    room = pilot.sit("president", ["Mei", *BOTS], hands=["3S 5S 5H 9D KC 2C", "4S 4H 7D QD", "6S 6H 8C JH"])
    pilot.wait_for_person()
    return room


@pytest.fixture
def eights(pilot):
    hands = ["5S 8D KC 9H", "9S 3D 4D 6D", "JS 3C 6C 7C"]
    room = pilot.sit("crazy_eights", ["Mei", *BOTS], hands=hands, stock="5H QH 10H 2H 7D 9D")
    pilot.wait_for_person()
    return room


def hand(pilot):
    return pilot.scene.shown.hand


def test_the_leader_is_offered_no_pass_and_no_play_until_a_card_is_picked(pilot, president):
    assert not pilot.find("Pass") and not pilot.find("Play")
    pilot.click("5S")
    pilot.click("5H")
    assert pilot.find("Play") and pilot.sees("A pair of 5s")


def test_any_card_of_a_rank_may_be_the_one_played(pilot, president):
    pilot.click("5H")
    pilot.click("Play")
    assert president.match.view(0).pile == ("5H",)


def test_a_refused_move_says_why_and_keeps_the_cards_picked(pilot, president):
    pilot.click("3S")
    pilot.click("9D")
    pilot.click("Play")
    assert pilot.sees("of the same rank") and picked_cards(pilot) == ["3S", "9D"]
    assert president.moves_made == 0


def test_dragging_one_picked_card_to_the_felt_plays_them_all(pilot, president):
    pilot.click("5S")
    pilot.click("5H")
    pilot.drag("5S", FELT)
    assert president.match.view(0).pile == ("5S", "5H")


def test_dragging_along_the_hand_reorders_it_and_sorting_undoes_that(pilot, president):
    pilot.drag("3S", "KC")
    assert hand(pilot).cards == ["5S", "5H", "9D", "KC", "3S", "2C"] and president.moves_made == 0
    pilot.press("S")
    assert hand(pilot).cards == ["3S", "5S", "5H", "9D", "KC", "2C"]
    pilot.press("S")
    assert hand(pilot).cards == ["3S", "5S", "5H", "KC", "2C", "9D"]


def test_keys_reorder_the_hand_too(pilot, president):
    pilot.press("RIGHT")
    pilot.press("RIGHT", "RIGHT", modifiers=key.MOD_SHIFT)
    assert hand(pilot).cards[:3] == ["5S", "5H", "3S"] and pilot.scene.focus == slot_id(2)


def test_arrows_lead_from_the_hand_to_the_buttons_and_back(pilot, eights):
    pilot.press("RIGHT", "UP")
    assert pilot.scene.focus == "draw"
    pilot.press("DOWN")
    assert pilot.scene.focus == "hint"
    pilot.press("DOWN")
    assert pilot.scene.focus.startswith("card ")


def test_a_card_picked_while_waiting_stays_picked(pilot, president):
    pilot.drag("3S", FELT)
    pilot.click("2C")
    pilot.wait_for_person()
    assert picked_cards(pilot) == ["2C"]


def test_a_click_during_an_animation_is_not_lost(pilot):
    room = pilot.sit("crazy_eights", ["bot:normal", "Mei"], hands=["5S 6D 7D", "9S 3C"], stock="5H QH 10H")
    pilot.wait_until(lambda: room.moves_made == 1)
    assert pilot.scene.animator.busy
    pilot.click("9S")
    assert room.match.view(1).hand == ("3C",)


def test_cards_that_cannot_be_played_are_dimmed_and_sit_lower(pilot, eights):
    pilot.wait(0.3)
    sprites = {sprite.card: sprite for sprite in hand(pilot).sprites}
    assert [card for card, sprite in sprites.items() if sprite.dimmed] == ["KC"]
    assert sprites["KC"].glide.pose.y > max(sprites[card].glide.pose.y for card in ("5S", "8D", "9H"))


def test_a_wild_card_asks_for_a_suit_and_can_be_taken_back(pilot, eights):
    pilot.click("8D")
    pilot.press("ESCAPE")
    assert eights.moves_made == 0
    pilot.click("8D")
    pilot.click("Clubs")
    pilot.wait_until(lambda: not pilot.scene.animator.busy)
    assert eights.match.view(0).suit == "clubs" and "Clubs" in pilot.shown()


def test_clicking_the_stock_draws(pilot, eights):
    pilot.click("Stock")
    assert "QH" in eights.match.view(0).hand


def test_a_hint_picks_the_bots_choice_and_enter_plays_it(pilot, president):
    pilot.press("H")
    picked = picked_cards(pilot)
    assert picked and pilot.sees("Hint:")
    pilot.press("ENTER")
    assert list(president.match.view(0).pile) == picked


def test_a_right_click_or_delete_puts_picked_cards_back(pilot, president):
    pilot.click("5S")
    pilot.press("DELETE")
    assert not hand(pilot).picked


def test_pausing_stops_the_bots_and_shows_the_rules_in_force(pilot):
    room = pilot.sit("president", [*BOTS, "Mei"], rules={"revolution": True})
    pilot.press("ESCAPE")
    pilot.wait(10)
    pilot.press("PAGEDOWN", "PAGEDOWN")
    assert room.moves_made == 0 and pilot.sees("Revolution: Four of a rank turns")


def test_the_log_uses_names(pilot, eights):
    pilot.click("5S")
    pilot.press("L")
    assert pilot.sees("Mei plays the 5 of spades")


def test_once_every_person_is_out_the_rest_can_be_skipped(pilot):
    hands = ["2S", "3S 4S 5S 6S 7S 8S 9S", "3H 4H 5H 6H 7H 8H 9H"]
    pilot.sit("president", ["Mei", *BOTS], hands=hands, wager="Scum buys lunch")
    pilot.wait_for_person()
    assert not pilot.find("Skip to results")
    pilot.drag("2S", FELT)
    pilot.click("Skip to results")
    pilot.wait(1.5)
    assert isinstance(pilot.scene, ResultsScene)
    assert pilot.sees("Mei wins deal 1") and pilot.sees("The wager: Scum buys lunch")


def test_skipped_moves_are_not_acted_out_but_the_table_ends_as_they_left_it(pilot, monkeypatch):
    room = pilot.sit("president", ["bot:normal"] * 4)
    table, sounds = pilot.scene, []
    pilot.click("Skip to results")
    assert pilot.sees("Skipping to the results")
    monkeypatch.setattr(pilot.window.audio, "play", sounds.append)
    pilot.wait_until(lambda: table.view.outcome)
    assert sounds == []
    assert table.shown.log[-1] == room.match.view(None).history[-1].tell(room.table.names)
    assert tuple(len(table.shown.cards.zones[hand_of(seat)]) for seat in range(4)) == table.view.hand_sizes
    assert not any(sprite.glide.left for zone in table.shown.cards.zones.values() for sprite in zone)


def test_the_exchange_is_made_on_screen(pilot):
    hands = ["3S 4S 9D", "5S 5H 6C", "7S AH 2C"]
    room = pilot.sit("president", ["Mei", *BOTS], rules={"exchange": True}, hands=hands, previous=[0, 1, 2])
    pilot.wait_for_person()
    assert pilot.sees("Give Owl any 2 cards")
    pilot.click("3S")
    pilot.click("4S")
    pilot.click("Give")
    assert room.match.view(0).hand == ("9D", "AH", "2C")


@pytest.mark.parametrize("size", [(640, 360), (1024, 768), (1900, 600), (700, 1000)])
def test_clicks_land_on_the_right_card_in_any_window(pilot, president, size):
    pilot.resize(*size)
    pilot.click("9D")
    pilot.wait(0.3)
    assert picked_cards(pilot) == ["9D"]
    pose, whole = hand(pilot).picked[0].glide.pose, pilot.window.scene_canvas.whole
    across, down = (pose.x - 75 - whole.left) / whole.width, (pose.y + 60 - whole.top) / whole.height
    assert min(pilot.screenshot().getpixel((int(across * size[0]), int(down * size[1])))) > 190  # cream


@pytest.mark.parametrize("speed", ["1x", "4x", "instant"])
def test_the_cards_on_screen_match_the_view_at_any_speed(pilot, speed):
    pilot.window.settings.speed = speed
    room = pilot.sit("president", [*BOTS, "Mei"], seed=4)
    pilot.wait_for_person()
    pilot.wait(0.5)
    view = room.match.view(2)
    faces = [name for name in pilot.shown() if name in room.match.rules.faces]
    assert sorted(faces) == sorted([*view.hand, *sum(view.trick, ())])
    assert pilot.shown().count("back") == sum(view.hand_sizes[:2])


@pytest.mark.parametrize("calm", [False, True])
def test_a_bomb_shakes_the_table_unless_motion_is_reduced(pilot, calm):
    pilot.window.settings.reduced_motion = calm
    pilot.sit("president", ["Mei", *BOTS], hands=["9S 9H 9D 9C 3S", "4S 5S", "6S 7S"])
    pilot.wait_for_person()
    for card in ("9S", "9H", "9D", "9C", "Play"):
        pilot.click(card)
    pilot.wait_until(lambda: "BOMB!" in pilot.shown())
    assert (pilot.scene.shown.fireworks.offset == (0, 0)) == calm
