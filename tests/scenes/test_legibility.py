"""The screens round the games hold the largest text and the longest names."""

from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes import routes
from game.ui import theme
from game.ui.controls import Tile
from game.ui.geometry import Rect
from game.ui.scene import Scene
from tests.rooms import play_on
from tests.scenes.legibility import flaws

NAMES = "Wilhelmina Wordswort", "MMMMMMMMWWWWWWWWMMMM", "李小龍とさくらと김민준"
WALKS = {
    routes.Settings: ["Screen", "Cards"],
    routes.Records: ["player 1", "Game night", "delete"],
    routes.SavedTables: ["delete 0"],
    routes.Replays: ["code", "deal"],
    routes.Credits: [],
    routes.Workshop: [
        *(
            "Kind",
            "Minion",
            "Game maker",
            "Powers",
            "Draw 2",
            "Fine-tune",
            "Done",
            "Deck",
            "Add a card",
            "Wild",
        ),
        *("Seats", "YAML", "Room", "Card maker", "+  Ability", "+  If", "Decks", "start", "answer 1"),
        *("Balance lab", "Mods", "New mod", "Create"),
    ],
}


def test_nothing_overlaps_strays_or_is_cut_short_at_the_largest_text(pilot, home):
    pilot.window.settings.text_size = "largest"
    play_on(Room.new(rules_for("crazy_eights", 3), Table(tuple(map(Seat, NAMES)), NAMES[1]), home, 1))
    found = {}
    for route, steps in WALKS.items():
        pilot.window.go(route())
        pilot.wait(0.1)
        page = pilot.scene
        found[route.__name__] = flaws(pilot)
        for step in steps:
            pilot.click(step)
            found[f"{route.__name__}: {step}"] = flaws(pilot)
        if route is routes.Workshop:
            page.leave()
        else:
            pilot.window.go_home()
    assert not {place: each for place, each in found.items() if each}


def test_each_kind_of_flaw_is_found(pilot):
    class Muddle(Scene):
        def own_controls(self):
            return [Tile("", Rect(x, 900, 200, 60), id=name) for name, x in (("a", 300), ("b", 400))]

        def paint_behind(self, canvas):
            for words, x, room in (
                ("One", 500, 200),
                ("Other", 520, 200),
                ("Astray", 1920, 200),
                ("Long" * 9, 900, 80),
            ):
                canvas.text(words, x, 300, theme.LABEL, room=room)

    pilot.window.open_scene(Muddle(pilot.window))
    pilot.wait(0.1)
    assert flaws(pilot) == [
        f"{'Long' * 9!r} is cut short",
        "text 'Astray' leaves the canvas",
        "text 'One' overlaps 'Other'",
        "control 'a' overlaps 'b'",
    ]
