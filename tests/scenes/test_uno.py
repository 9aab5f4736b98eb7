import pytest

from tests.scenes.players import REVEAL

STOCK = "red-9 " + "yellow-1 yellow-2 yellow-3 yellow-4 " * 5


def sit(pilot, seats, *hands, **rules):
    room = pilot.sit("uno", seats, rules=rules, hands=hands, stock=STOCK)
    pilot.wait_for_person()
    if pilot.find(REVEAL):
        pilot.press("ENTER")
        pilot.wait(0.5)
    return room


def sizes(room):
    return list(room.match.view(None).hand_sizes)


def test_a_wild_asks_for_a_colour_which_is_then_shown_by_name_and_symbol(pilot):
    sit(pilot, ["Mei", "bot:normal"], "wild red-1 red-2", "blue-1 blue-2")
    pilot.click("wild")
    pilot.click("Green")
    pilot.wait_until(lambda: {"Green", "green"} <= set(pilot.shown()), seconds=1)
    assert pilot.scene.view.suit == "green"


def test_the_rim_takes_the_colour_in_force_and_next_up_follows_the_way_of_play(pilot):
    sit(
        pilot,
        ["Mei", "Tom", "Ann", "Bo"],
        "red-reverse red-1 red-2",
        "green-1 blue-1",
        "green-2 blue-2",
        "green-3 blue-3",
    )
    table = pilot.scene
    assert table.hud.next_up() == 1 and {"Your turn", "Next up"} <= set(pilot.shown())
    assert table.backdrop.glow.red == 1 > table.backdrop.glow.green
    pilot.click("red-reverse")
    pilot.wait_for_person()
    assert (table.shown.turn, table.hud.next_up()) == (3, 2)


def test_a_last_wild_asks_for_no_colour(pilot):
    room = sit(pilot, ["Mei", "bot:normal"], "wild", "blue-1 blue-2")
    pilot.click("wild")
    assert room.match.outcome.places == (1, 2)
    pilot.wait_until(lambda: pilot.find("Next deal"))


def test_a_seven_asks_for_no_player_when_there_is_one(pilot):
    room = sit(pilot, ["Mei", "bot:normal"], "red-7 red-1 red-2", "blue-1 blue-2 blue-3", seven_zero=True)
    pilot.click("red-7")
    assert sizes(room) == [3, 2]


@pytest.mark.parametrize("speed", ["1x", "instant"])
def test_a_person_has_time_to_call_before_a_bot_catches_them_at_any_speed(pilot, speed):
    pilot.window.settings.speed = speed
    room = sit(pilot, ["Mei", "bot:normal"], "red-1 blue-2", "green-5 green-6 green-7")
    pilot.click("red-1")
    pilot.wait(1)
    pilot.press("U")
    pilot.wait_for_person()
    assert sizes(room)[0] == 1


def test_a_person_who_never_calls_is_caught(pilot):
    room = sit(pilot, ["Mei", "bot:normal"], "red-1 blue-2", "green-5 green-6 green-7")
    pilot.click("red-1")
    pilot.wait_until(lambda: "CAUGHT!" in pilot.shown(), seconds=5)
    assert sizes(room)[0] == 3


def test_in_hot_seat_there_is_a_moment_to_call_before_the_cover(pilot):
    sit(pilot, ["Mei", "Tom", "bot:normal"], "red-1 blue-2", "green-5 green-6", "blue-5 blue-6")
    pilot.click("red-1")
    pilot.wait(2.4)
    assert not pilot.find("shout catch")
    pilot.click("UNO!")
    pilot.wait_for_person()
    assert pilot.sees("Pass to Tom") and not pilot.find("shout catch")


def test_in_hot_seat_the_next_person_has_the_chance_to_catch_before_any_bot(pilot):
    room = sit(pilot, ["Mei", "Tom", "bot:normal"], "red-1 blue-2", "green-5 green-6", "blue-5 blue-6")
    pilot.click("red-1")
    pilot.wait(10)
    assert pilot.sees("Pass to Tom") and sizes(room)[0] == 1
    pilot.press("ENTER", "C")
    assert sizes(room)[0] == 3 and pilot.sees("Tom catches Mei")


def test_a_stacked_penalty_mounts_on_the_table(pilot):
    room = sit(
        pilot, ["Mei", "bot:normal"], "red-draw2 red-1 red-2", "blue-draw2 blue-1 blue-2", stacking=True
    )
    pilot.click("red-draw2")
    pilot.wait_for_person()
    assert "+4" in pilot.shown()
    pilot.click("Draw 4")
    assert sizes(room)[0] == 6


@pytest.mark.parametrize(("kept", "verdict"), [("red-1", "BLUFF!"), ("blue-1", "NO BLUFF!")])
def test_a_challenge_ends_in_a_verdict(pilot, kept, verdict):
    sit(pilot, ["Mei", "Tom"], f"wild-draw4 blue-2 {kept}", "green-5 green-6")
    pilot.click("wild-draw4")
    pilot.click("Blue")
    pilot.wait_for_person()
    pilot.press("ENTER")
    pilot.wait(0.5)
    pilot.click("Challenge")
    pilot.wait_until(lambda: verdict in pilot.shown(), seconds=3)
    assert kept not in pilot.shown()


def test_a_seven_asks_whom_to_swap_with(pilot):
    sit(
        pilot,
        ["Mei", "bot:easy", "bot:easy"],
        "red-7 blue-2 blue-3",
        "green-5 green-6",
        "green-1 green-2",
        seven_zero=True,
    )
    pilot.press("H")
    assert pilot.sees("Red 7, swapping with") and not pilot.sees("with seat")
    pilot.click("red-7")
    assert pilot.sees("Choose a player") and "swap" in " ".join(pilot.shown()).partition("Choose a player")[2]
    pilot.click("aim seat 2")
    pilot.wait_until(lambda: not pilot.scene.animator.busy)
    pilot.wait(0.3)
    assert {"green-1", "green-2"} <= set(pilot.shown()) and "blue-2" not in pilot.shown()


def test_every_card_of_a_forty_card_hand_can_be_clicked(pilot):
    hand = [f"{colour}-{number}" for colour in ("red", "yellow", "green", "blue") for number in range(10)]
    room = sit(pilot, ["Mei", "bot:easy"], hand, "green-5 green-6")
    assert [pilot.scene.control_at(pilot.point_of(card)).label for card in hand] == hand
    pilot.click("blue-9")
    assert room.match.view(0).pile[-1] == "blue-9"


def test_an_open_hand_can_be_seen_close_up(pilot):
    sit(pilot, ["Mei", "bot:easy"], "red-1 red-2", "green-5 green-6", open_hands=True)
    pilot.wait(0.3)
    pilot.click("Fox holds")
    assert pilot.sees("Fox holds") and pilot.shown().count("green-5") == 2


def test_a_game_to_500_ends_with_no_next_deal(pilot):
    sit(pilot, ["Mei", "bot:easy"], "red-1", "wild " * 10, first_out_wins=True)
    pilot.click("red-1")
    pilot.wait(5)
    assert pilot.sees("Mei wins the game") and not pilot.find("Next deal")


def test_a_player_who_keeps_the_turn_uncalled_can_be_caught_once_the_moment_has_passed(pilot):
    room = sit(pilot, ["Mei", "Tom"], "red-skip blue-2", "green-5 green-6")
    pilot.click("red-skip")
    pilot.press("C")
    assert sizes(room)[0] == 1
    pilot.wait(4)
    pilot.press("C")
    assert sizes(room)[0] == 3


def test_the_plates_give_the_places_once_the_deal_is_over(pilot):
    sit(pilot, ["Mei", "bot:easy"], "red-1", "green-5 green-6")
    pilot.click("red-1")
    pilot.wait_until(lambda: pilot.sees("1st · +1") and pilot.sees("2nd · 0"), seconds=3)
