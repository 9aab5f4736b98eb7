"""Seeded nonsense: random clicks, drags, keys and waits must never raise, and never leave a table stuck."""

import random

import pytest
from arcade import key

from game.logic.games import GAMES
from game.scenes.table.play import PlayScene
from game.ui.geometry import Point

KEYS = [
    "LEFT",
    "RIGHT",
    "UP",
    "DOWN",
    "TAB",
    "SPACE",
    "DELETE",
    "BACKSPACE",
    "ESCAPE",
    "PAGEDOWN",
    *"PDSRLUCJEI",
]
WAYS_OUT = ("Save and leave", "Quit Cardcade", "Menu", "Full screen")


def fidget(pilot, chance):
    controls = [each for each in pilot.scene.controls() if each.label not in WAYS_OUT]

    def somewhere():
        if controls and chance.random() < 0.85:
            rect = chance.choice(controls).rect
            return Point(rect.left + chance.random() * rect.width, rect.top + chance.random() * rect.height)
        return Point(chance.uniform(0, 1920), chance.uniform(0, 1080))

    def is_way_out(control):
        return control and control.label in WAYS_OUT

    point, roll = somewhere(), chance.random()
    if is_way_out(pilot.scene.control_at(point)) or is_way_out(pilot.scene.control(pilot.scene.focus)):
        pilot.press("TAB")
    elif roll < 0.3:
        pilot.click(point)
    elif roll < 0.4:
        pilot.drag(point, somewhere(), drop=chance.random() < 0.8)
    elif roll < 0.65:
        pilot.press(chance.choice(KEYS), modifiers=key.MOD_SHIFT * (chance.random() < 0.1))
    elif roll < 0.85:
        pilot.press(*["H"] * bool(pilot.find("Hint")), "ENTER")
    else:
        pilot.wait(chance.random())


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 7))])
@pytest.mark.parametrize("game", GAMES)
def test_no_input_breaks_a_table(pilot, hasty_experts, game, seed):
    chance, about = random.Random(f"{game}{seed}"), GAMES[game].game
    seats = ["Mei", *(chance.choice([f"Guest {at}", "bot:easy"]) for at in range(1, about.usual_seats))]
    rules = {each.key: chance.choice(each.choices) for each in about.options.described()}
    pilot.window.settings.speed = chance.choice(["1x", "4x", "instant"])
    room = pilot.sit(game, seats, rules=rules, seed=seed)
    table = pilot.scene
    for step in range(1200 if seed else 200):
        fidget(pilot, chance)
        if step % 10 == 0:
            pilot.window.paint()
    assert room.moves_made or room.series.scores
    if isinstance(table, PlayScene) and not room.match.outcome:
        while pilot.scene is not table:
            pilot.window.close_scene()
        pilot.wait_for_person()
        assert room.match.outcome or room.match.turn in room.table.people
