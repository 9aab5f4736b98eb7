from itertools import combinations
from random import Random

import pytest

from game.art.lettering import width_of
from game.storage.settings import Settings
from game.ui import theme
from game.ui.controls import Button
from game.ui.geometry import Rect
from game.ui.layout import Box, Grid, Panel, Text, column, row
from game.ui.look import Look


def places(box, rect):
    return [place for _, place in box.parts(rect, Look.of(Settings()))]


def test_a_row_is_as_large_as_its_content_and_leaves_out_what_is_absent():
    line = row(Box(width=100, height=20), None, Text(""), Box(width=50, height=40), gap=10)
    assert line.size() == (160, 40)
    assert places(line, line.at(0, 0, across=1)) == [Rect(50, 0, 100, 40), Rect(135, 0, 50, 40)]


def test_a_panel_grows_with_its_words_and_with_the_text_size():
    panel = Panel(Text("Stake", theme.NOTE), padding=(20, 5))
    assert panel.size()[0] == pytest.approx(width_of("Stake", *theme.NOTE) + 40, abs=1)
    assert panel.size(Look.of(Settings(text_size="largest")))[0] > panel.size()[0]


def test_wrapped_text_is_as_tall_as_its_lines():
    one, several = Text("word", wrap_at=200).size(), Text("word " * 12, wrap_at=200).size()
    assert several[0] <= 201 and several[1] >= 4 * one[1]


def test_what_grows_takes_the_spare_room_and_gives_way_first():
    line = row(Box(width=100), Box(width=100, grows=True))
    assert [place.width for place in places(line, Rect(0, 0, 500, 10))] == [100, 400]
    assert [place.width for place in places(line, Rect(0, 0, 150, 10))] == [100, 50]


def test_controls_keep_their_size_and_are_given_their_places():
    buttons = [Button(name, Rect(0, 0, 200, 60), id=name) for name in "ab"]
    assert [each.rect for each in column(*buttons, gap=10).controls_at(500, 100, down=1)] == [
        Rect(500, 130, 200, 60),
        Rect(500, 200, 200, 60),
    ]


@pytest.mark.parametrize("seed", range(30))
def test_the_cells_of_a_grid_never_overlap_or_leave_it(seed):
    chance = Random(seed)
    cells = [
        [Box(width=chance.uniform(1, 300), height=30, grows=chance.random() < 0.3) for _ in range(across)]
        for across in chance.choices(range(1, 6), k=4)
    ]
    rect = Rect(0, 0, chance.uniform(100, 2000), 200)
    found = places(Grid(cells, (8, 8)), rect)
    assert all(rect.grown(0.01).left <= each.left and each.right <= rect.grown(0.01).right for each in found)
    assert all(a.right <= b.left or a.bottom <= b.top or b.right <= a.left for a, b in combinations(found, 2))
