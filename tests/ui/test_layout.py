from itertools import combinations
from random import Random

import pytest

from game.art.lettering import width_of
from game.storage.settings import Settings
from game.ui import theme
from game.ui.controls import Button, Tile
from game.ui.geometry import FIT, Rect
from game.ui.layout import Aligned, Box, Grid, Layout, Panel, Paragraph, Text, column, grid, row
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
    buttons = [Button(name, Rect(0, 0, 200, 70), id=name) for name in "ab"]
    assert [each.rect for each in column(*buttons, gap=10).controls_at(500, 100, down=1)] == [
        Rect(500, 135, 200, 70),
        Rect(500, 215, 200, 70),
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


@pytest.mark.parametrize("kind", [Button, Tile])
def test_a_control_grows_to_hold_its_label_at_any_text_size(kind):
    control = kind("Play on at this screen", FIT, id="play")
    box, largest = row(control), Look.of(Settings(text_size="largest"))
    large = box.controls_at(0, 0, look=largest)[0].rect
    usual = box.controls_at(0, 0)[0].rect
    assert large.width > largest.width(control.label, theme.LABEL) and large.height > usual.height
    assert width_of(control.label, *theme.LABEL) < usual.width < large.width


def test_a_paragraph_makes_its_column_as_tall_as_its_width_requires():
    box = Panel(column(Paragraph("word " * 40), Box(height=10)))
    assert box.height_in(300) > 2 * box.height_in(900)


def test_a_grid_has_even_columns_even_when_its_last_row_is_short():
    cells = places(
        grid([Box(width=10, height=10), Box(width=90), Box(height=10)], 2, 10), Rect(0, 0, 410, 30)
    )
    assert [cell.width for cell in cells[:3]] == [200] * 3 and cells[0].x == cells[2].x


def test_a_layout_tells_where_an_aligned_box_went():
    box = Aligned(Box(width=100, height=50, name="card"), 1, -1)
    assert Layout(box, Look.of(Settings()), Rect(0, 0, 400, 200))["card"] == Rect(150, -75, 100, 50)
