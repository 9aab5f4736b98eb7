import pytest

from game.ui.controls import Button, Tile
from game.ui.geometry import Rect
from game.ui.scene import Scene

PLACE = Rect(500, 500, 300, 80)


def test_a_control_is_never_known_by_its_label():
    with pytest.raises(TypeError, match="id"):
        Button("Deal", PLACE)


def test_a_tile_is_painted_afresh_only_when_a_field_changes_even_one_of_a_subclass(pilot):
    painted = []

    class Badge(Tile):
        count: int

        def paint_inside(self, canvas, rect, edge, highlight):
            painted.append(self.count)

    scene = Scene(pilot.window)
    pilot.window.open_scene(scene)
    pilot.wait(0.5)
    for count in (1, 1, 2, 2):
        scene.own_controls = lambda count=count: [Badge("Chat", PLACE, id="chat", count=count)]
        pilot.window.paint()
    assert painted == [1, 2]


@pytest.mark.parametrize(("typed", "sent"), [("hello", ["hello"]), ("", [])])
def test_enter_submits_a_field_once_it_has_text(pilot, typed, sent):
    class Form(Scene):
        text = ""

        def own_controls(self):
            field = self.text_field(
                "line", "Say", PLACE, self.text, 20, lambda new: setattr(self, "text", new)
            )
            field.submit = lambda: submitted.append(self.text)
            return [field]

    submitted = []
    pilot.window.open_scene(Form(pilot.window))
    pilot.wait(0.1)
    pilot.click("line")
    pilot.type(typed)
    pilot.press("ENTER")
    assert submitted == sent
