from collections import Counter

import pytest

from game.logic.games import GAMES
from game.logic.sorcery.events import Cast
from game.logic.view import View
from game.scenes.table.play import PlayScene
from game.ui.geometry import Point
from tests.scenes.players import REVEAL, Mouse
from tests.scenes.test_playthroughs import SHORT_DEALS, TABLE_GAMES


def seats_for(game):
    return ["Mei", "Tom", *["bot:normal"] * (GAMES[game].game.usual_seats - 2)]


@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.full)])
@pytest.mark.parametrize("game", TABLE_GAMES)
def test_no_frame_shows_a_hand_to_anyone_but_the_person_holding_the_screen(pilot, game, whole):
    room = pilot.sit(game, seats_for(game), **({} if whole else SHORT_DEALS[game]))
    match, holder, seen_own = room.match, [None], set()

    def inspect_frame():
        if not isinstance(pilot.scene, PlayScene):
            return
        shown = pilot.shown()
        if any(words.startswith("Pass to") for words in shown):
            holder[0] = None
        public: View = match.view(None)
        allowed = Counter([*public.pile, *getattr(public, "kitty", ()) * 2, *sum(public.open_hands, ())])
        allowed += Counter(event.card for event in public.history * 2 if isinstance(event, Cast))
        faces = Counter(pilot.cards())
        # A card that is pointed at in a duel is shown a second time, close up.
        own = Counter(() if holder[0] is None else match.state.hands[holder[0]] * 2)
        assert not faces - allowed - own
        if faces - allowed:
            seen_own.add(holder[0])

    class Honest(Mouse):
        def use(self, name):
            if name == REVEAL:
                assert pilot.sees(f"Pass to {room.table.names[match.turn]}")
                holder[0] = match.turn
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
