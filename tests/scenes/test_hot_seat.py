import random
from collections import Counter

import pytest

from game.logic.games.matching.events import KnockedOut
from game.logic.games.sorcery.events import Cast
from game.logic.games.tricks.events import ShowedTrumps
from game.logic.kernel.view import View
from game.scenes.table.animated import AnimatedTable
from game.scenes.table.cards import hand_of
from game.scenes.table.celebration import Celebration
from game.scenes.table.close_look import CloseLook
from game.ui.dialogs import Question
from game.ui.geometry import Point
from scripts.pilot import faces_among
from tests.games import GAMES
from tests.scenes.players import REVEAL, Mouse
from tests.scenes.test_playthroughs import SHORT_DEALS, TABLE_GAMES


def seats_for(game):
    return ["Mei", "Tom", *["bot:normal"] * (GAMES[game].usual_seats - 2)]


@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.full)])
@pytest.mark.parametrize("game", TABLE_GAMES)
def test_no_frame_shows_a_hand_to_anyone_but_the_person_holding_the_screen(pilot, game, whole):
    room = pilot.sit(game, seats_for(game), **({} if whole else SHORT_DEALS[game]))
    match, holder, seen_own = room.match, [None], set()
    pile, held = Counter(), Counter()  # as they were, while a refill or a swap is acted out

    def inspect_frame():
        if not isinstance(pilot.scene, AnimatedTable):
            return
        frame = pilot.pictures()
        if any(picture.name.startswith("Pass to") for picture in frame):
            holder[0] = None
        public: View = match.view(None)
        if not pilot.scene.animator.busy:
            pile.clear()
        pile.update(Counter(public.pile) - pile)
        allowed = pile + Counter([*getattr(public, "kitty", ()) * 2, *sum(public.open_hands, ())])
        told = [event.card for event in public.history if isinstance(event, Cast | ShowedTrumps)]
        told += [card for event in public.history if isinstance(event, KnockedOut) for card in event.cards]
        allowed += Counter(told * 2)
        faces = Counter(faces_among(frame))
        # A card that is pointed at in a duel is shown a second time, close up.
        own = Counter() if holder[0] is None else held | Counter(match.state.hands[holder[0]] * 2)
        assert not faces - allowed - own
        if faces - allowed:
            seen_own.add(holder[0])

    class Honest(Mouse):
        def use(self, name):
            if name == REVEAL:
                assert pilot.sees(f"Pass to {room.table.names[match.turn]}")
                holder[0] = match.turn
                held.clear()
                held.update(match.state.hands[match.turn])
            super().use(name)

    pilot.on_frame = inspect_frame
    Honest(pilot).play_to_the_results()
    assert seen_own == {0, 1}


@pytest.fixture
def table(pilot):
    room = pilot.sit("crazy_eights", ["Mei", "Tom"], hands=["5S 6S 7S", "9S 3D 4D"], stock="5H QH 10H 2H")
    pilot.wait_for_person()
    return room


def test_a_double_click_cannot_lift_the_next_persons_cover(pilot, table):
    button = pilot.point_of(REVEAL)
    pilot.click(REVEAL)
    pilot.wait(0.5)
    pilot.click("5S")
    pilot.wait_until(lambda: pilot.sees("Pass to Tom"))
    pilot.click(button)
    pilot.press("ENTER")
    assert pilot.sees("Pass to Tom") and "9S" not in pilot.shown()


def test_a_double_click_on_the_cover_does_not_play_the_card_beneath(pilot, table):
    pilot.click(REVEAL)
    pilot.click(Point(856, 960))
    assert table.moves_made == 0


def test_the_cover_recaps_what_was_missed_but_not_the_card_drawn(pilot, table):
    pilot.press("ENTER", "D")
    pilot.wait_until(lambda: "QH" in pilot.shown())
    pilot.wait_for_person()
    assert pilot.sees("Pass to Tom") and pilot.sees("Mei draws 1 card") and "QH" not in pilot.shown()


def test_a_resumed_table_opens_covered(launch):
    pilot = launch()
    pilot.sit("crazy_eights", ["Mei", "Tom"], hands=["5S 6S", "9S 3D"], stock="5H QH 10H")
    pilot.wait_for_person()
    pilot.press("ENTER")
    pilot = launch()
    pilot.on_frame = lambda: {"5S", "9S"}.isdisjoint(pilot.shown()) or pytest.fail("a hand showed")
    pilot.click("Continue")
    pilot.wait_for_person()
    assert pilot.sees("Pass to Mei")


def test_one_person_never_meets_a_cover(pilot):
    pilot.sit("crazy_eights", ["bot:normal", "Mei"])
    pilot.on_frame = lambda: pilot.sees("Pass to") and pytest.fail("a cover showed")
    pilot.wait_for_person()
    assert pilot.sees("Your turn")


def test_make_24s_cards_and_clock_wait_for_each_person(pilot):
    room = pilot.sit("make24", ["Mei", "Tom"], puzzles=["3 3 8 8", "1 5 5 5"])
    for name in ("Mei", "Tom"):
        pilot.wait_until(lambda: pilot.find("Ready"))
        pilot.press("ENTER")  # the second half of a double press
        pilot.wait(3)
        assert pilot.sees(f"Ready, {name}?") and not pilot.cards() and room.waited == 0
        pilot.press("ENTER")
        pilot.wait(1)
        assert len(pilot.cards()) == 4 and room.waited > 0
        pilot.click("Skip")
        pilot.wait(0.5)
        pilot.click("Next")


def jumping_table(pilot, *others):
    hands = ["blue-1 blue-2 blue-3", *others]
    room = pilot.sit(
        "uno",
        ["Mei", "Tom", "Zoë"][: len(hands)],
        rules={"jump_in": True},
        hands=hands,
        stock="red-9 red-8 red-7",
    )
    pilot.wait_for_person()
    pilot.press("ENTER")
    pilot.wait(0.5)
    return room


@pytest.mark.parametrize("has_twin", [True, False])
def test_whoever_jumps_in_takes_the_screen_and_nobody_else_learns_if_they_can(pilot, has_twin):
    room = jumping_table(pilot, "green-5 green-6", f"red-{9 if has_twin else 1} yellow-5 yellow-6")
    pilot.press("J")
    assert pilot.sees("Who jumps in?") and pilot.cards() == ["red-9"]
    pilot.click("seat 2")
    pilot.wait_for_person()
    assert pilot.sees("Pass to Zoë") and pilot.cards() == ["red-9"] and room.moves_made == 0
    pilot.press("ENTER")
    pilot.wait(0.5)
    assert "yellow-5" in pilot.cards() and not pilot.sees("Mei's turn")
    pilot.press("J" if has_twin else "X")
    pilot.wait_for_person()
    assert pilot.sees("Pass to Mei") and room.moves_made == has_twin and set(pilot.cards()) == {"red-9"}


def test_a_jump_can_be_taken_back_unseen(pilot):
    jumping_table(pilot, "red-9 green-6")
    pilot.press("J")
    pilot.wait_for_person()
    assert pilot.sees("Pass to Tom")
    pilot.click("Cancel")
    pilot.wait_for_person()
    assert pilot.sees("Pass to Mei") and pilot.cards() == ["red-9"]


def test_the_last_card_is_face_down_for_the_moment_to_call(pilot):
    pilot.sit("uno", ["Sam", "Mei", "Bart"], seed=5, rules={"hand_size": 2})
    pilot.wait_for_person()
    pilot.press("ENTER")
    pilot.wait(0.5)
    pilot.on_frame = lambda: "blue-8" in pilot.cards() and pytest.fail("the last card showed")
    pilot.click("blue-4")
    pilot.wait(2)
    assert pilot.find("UNO!") and not pilot.sees("Pass to")


LOOKING_AWAY = {
    "hide": lambda pilot: pilot.press("X"),
    "pause": lambda pilot: pilot.press("ESCAPE"),
    "log": lambda pilot: pilot.press("L"),
    "another window": lambda pilot: pilot.window.dispatch_event("on_deactivate"),
    "minimised": lambda pilot: pilot.window.dispatch_event("on_hide"),
}


def come_back(pilot):
    for event in ("on_show", "on_activate"):
        pilot.window.dispatch_event(event)
    pilot.window.dispatch_pending_events()
    if not isinstance(pilot.scene, AnimatedTable | Celebration):
        pilot.press("ESCAPE")


@pytest.mark.parametrize("way", ["another window", "minimised"])
def test_leaving_the_window_closes_a_close_up_of_a_card_in_the_hand(pilot, way):
    pilot.sit("sorcery", ["Mei", "Tom"])
    pilot.wait_for_person()
    pilot.press("ENTER")
    pilot.wait(0.5)
    pilot.hover("card 0")
    pilot.press("I")
    assert isinstance(pilot.scene, CloseLook)
    LOOKING_AWAY[way](pilot)
    pilot.window.dispatch_pending_events()
    assert isinstance(pilot.scene, AnimatedTable) and not pilot.cards()


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 6))])
@pytest.mark.parametrize("game", TABLE_GAMES)
def test_whenever_the_window_invites_someone_else_to_look_no_hand_is_face_up(pilot, game, seed):
    chance, seats = random.Random(f"{game}{seed}"), seats_for(game)
    rules = {"uno": {"jump_in": True, "seven_zero": True, "hand_size": 3}}.get(game)
    if len(seats) > 2 and chance.random() < 0.7:
        seats[2] = "Zoë"
    room = pilot.sit(game, seats, seed=seed, rules=rules)
    table, match, names, faces_seen = pilot.scene, room.match, room.table.names, set()

    def inspect_frame():
        zones = table.shown.cards.zones
        open_seats = [at for at in range(len(names)) if any(each.card for each in zones[hand_of(at)])]
        faces_seen.update(open_seats)
        for seat in open_seats if not match.view(None).open_hands else ():
            assert pilot.window.activity.is_focused and pilot.window.activity.is_shown
            assert pilot.scene is table or isinstance(pilot.scene, Question)
            words = " ".join(pilot.shown())
            others = [at for at in room.table.people if at != seat]
            assert "Pass to" not in words and "Who jumps" not in words and table.shown.turn not in others
            labels = " ".join(control.label for control in table.controls())
            assert not any(f"{names[at]}'s turn" in words or f"! · {names[at]}" in labels for at in others)

    pilot.on_frame, player = inspect_frame, Mouse(pilot)
    for way in [None, *LOOKING_AWAY, None] * (1 if seed == 1 else 4):
        pilot.wait_for_person()
        if match.outcome:
            break
        if way:
            if pilot.find(REVEAL):
                pilot.click(REVEAL)
            LOOKING_AWAY[way](pilot)
            pilot.window.dispatch_pending_events()
            assert not any(each.card for each in table.shown.hand.sprites)
            pilot.wait(0.1)
            come_back(pilot)
            pilot.wait_for_person()
        player.take_turn()
    assert faces_seen


@pytest.mark.parametrize("speed", ["1x", "instant"])
def test_a_hand_got_by_a_swap_is_seen_before_the_next_person_is_called(pilot, speed):
    pilot.window.settings.speed = speed
    hands = ["red-7 blue-2 blue-3", "green-5 green-6"]
    pilot.sit("uno", ["Mei", "Tom"], rules={"seven_zero": True}, hands=hands, stock="red-9 red-8")
    pilot.wait_for_person()
    pilot.press("ENTER")
    pilot.wait(0.5)
    pilot.click("red-7")
    pilot.wait_until(lambda: "green-5" in pilot.cards(), seconds=5)
    pilot.wait(0.5)
    assert "green-5" in pilot.cards() and "blue-2" not in pilot.cards() and not pilot.sees("Tom's turn")


def test_when_a_timer_takes_the_turn_its_owners_presses_do_not_open_the_next_hand(pilot, table):
    pilot.press("ENTER")
    table.play(0, "5S")  # as a host does for a player who is too slow
    for _ in range(6):
        pilot.wait(1.5)
        pilot.press("ENTER")
        assert "9S" not in pilot.cards()
    pilot.wait(3.1)
    pilot.press("ENTER")
    pilot.wait(0.5)
    assert "9S" in pilot.cards()
