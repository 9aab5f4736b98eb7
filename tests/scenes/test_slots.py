import pytest

from game.logic.content import shipped_content
from game.logic.content.slots import Machine, Spin, Symbol
from game.logic.kernel.seats import Seat
from game.scenes import routes
from game.scenes.slots.scene import SlotScene, practice_machine
from game.ui.geometry import Point
from tests.scenes.legibility import flaws


class House:
    """Opens a machine whose every spin shows these reels."""

    def __init__(self, pilot, score, reels=(2, 2, 2), **extras):
        self.bets, self.left, self.reels = [], False, reels
        machine, who = shipped_content().machine, Seat("Mei", "🐼")
        pilot.window.open_scene(
            SlotScene(pilot.window, routes.Slots(machine, who, score, self.spin, self.leave, **extras))
        )
        pilot.wait(0.2)

    def spin(self, bet):
        self.bets.append(bet)
        return Spin(bet, self.reels, (bet or 10) if len(set(self.reels)) == 1 else -bet)

    def leave(self):
        self.left = True


def numbers_on_the_line(pilot):
    reels = pilot.scene._reels
    return tuple(reels.position(reel, reels.time) % 3 + 1 for reel in range(3))


@pytest.mark.parametrize(
    ("reels", "sign", "score"), [((2, 2, 2), "JACKPOT!", "121"), ((3, 1, 3), "NO LUCK", "39")]
)
def test_the_reels_stop_on_the_decided_spin_and_the_score_follows(pilot, reels, sign, score):
    house = House(pilot, 80, reels)
    for step in ("Half", "Bet more", "Spin"):
        pilot.click(step)
    assert house.bets == [41] and "80" in pilot.shown()
    pilot.wait(5)
    assert numbers_on_the_line(pilot) == reels and {sign, score} <= set(pilot.shown())
    has_won = sign == "JACKPOT!"
    assert (
        bool(pilot.scene._payout) == ("lamp" in pilot.shown()) == (pilot.scene.backdrop.light == 1) == has_won
    )
    pilot.click("Carry on")
    assert house.left


def test_hammering_the_key_spins_once(pilot):
    house = House(pilot, 80)
    pilot.press(*["ENTER"] * 40)
    assert len(house.bets) == 1 and not house.left


def test_the_lever_can_be_pulled_and_a_bet_typed(pilot):
    house = House(pilot, 80)
    pilot.type("37")
    pilot.drag(Point(1473, 280), Point(1473, 620))
    assert house.bets == [37]


def test_a_player_with_no_points_spins_free(pilot):
    house = House(pilot, 0)
    assert pilot.sees("Free spin") and not pilot.find("Half") and not pilot.find("Bet more")
    assert pilot.sees("Win 10 4 chances in 9 Otherwise lose nothing 5 chances in 9")
    pilot.click("Spin")
    assert house.bets == [0]


def test_a_saved_spin_is_shown_again_and_not_decided_anew(pilot):
    house = House(pilot, 80, decided=Spin(30, (1, 1, 1), 30))
    pilot.wait(5)
    assert "110" in pilot.shown() and not house.bets


def test_the_practice_machine_spins_as_often_as_you_like(pilot):
    pilot.window.settings.speed = "instant"
    pilot.window.open_scene(practice_machine(pilot.window, shipped_content().machine))
    pilot.wait(0.1)
    for _ in range(6):
        if pilot.find("All in"):
            pilot.click("All in")
        pilot.click("Spin")
        pilot.wait_until(lambda: pilot.find("Spin"))
    pilot.click("Done")
    assert pilot.sees("CARDCADE")


def test_a_mods_machine_shows_its_own_symbols_and_odds_at_any_size_of_text(pilot):
    machine = Machine(tuple(map(Symbol, "🍒🔔💎🍋⭐🍀🍉🍇🐙")), copy_percent=0, pays=50, free_spin=10)
    pilot.window.settings.text_size = "largest"
    pilot.window.open_scene(practice_machine(pilot.window, machine))
    pilot.wait(0.3)
    assert {"cherry", "lemon", "🐙"} <= set(pilot.shown()) and not flaws(pilot)
    assert pilot.sees("Win 1225 1 chance in 81") and pilot.sees("80 chances in 81")
