"""How a scene gets its pictures as it opens."""

from PIL import Image

from game.art.picture import Picture
from game.ui.scene import Scene


class Dots(Scene):
    def __init__(self, window):
        super().__init__(window)
        self.drawn = []
        self.dots = [Picture("dot", 8, 8, self._draw) for _ in range(40)]

    def _draw(self, density):
        self.drawn.append(density)
        return Image.new("RGBA", (8, 8), "white")

    def paint(self, canvas):
        canvas.still(self._paint_dots)

    def _paint_dots(self, canvas):
        for at, dot in enumerate(self.dots):
            canvas.picture(dot, 20 * at, 20)


def test_they_come_a_few_a_frame_and_none_is_left_out_for_good(pilot, monkeypatch):
    monkeypatch.setattr("game.ui.arrival._LEAST_SECONDS", 0)
    window = pilot.window
    window.paint()
    window.open_scene(scene := Dots(window))
    pilot.wait(0.1)
    window.picture_cache.works_behind = True
    window.paint()
    assert len(scene.drawn) == 1
    for _ in range(200):
        window.paint()
    assert len(scene.drawn) == len(scene.dots)
