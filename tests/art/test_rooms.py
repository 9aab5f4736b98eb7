"""The drawings of the rooms, and the parts of them that live."""

import xml.etree.ElementTree as ET
from itertools import pairwise

import numpy as np
import pytest

from game.art.drawings import Frame, document
from game.art.life import MOTIONS, Pose, living_parts
from game.art.rooms import WHOLE, drawing_of, room_picture, table_frame
from game.art.svg import part, rasterise
from game.logic.kernel.game import ROOMS

every_room = pytest.mark.parametrize("room", ["hall", *ROOMS])


def spills(svg, frame, scale):
    """Whether anything plain to see lies just outside the frame."""
    margin, root = round(40 * scale), ET.fromstring(svg)
    inside = svg[svg.index(">") + 1 :].removesuffix("</svg>")
    wider = Frame(frame.left - 40, frame.top - 40, frame.width + 80, frame.height + 80)
    image = rasterise(document(inside, wider, **root.attrib), wider.width * scale, wider.height * scale)
    alpha = np.array(image.getchannel("A"))
    alpha[margin - 1 : 1 - margin, margin - 1 : 1 - margin] = 0
    return alpha.max() > 64


@every_room
def test_a_room_is_drawn_out_to_every_edge_and_behind_its_table(room):
    image = room_picture(room, has_table=False).draw(0.1)
    assert image.size == (WHOLE.width / 10, WHOLE.height / 10)
    assert np.array(image.getchannel("A")).min() > 180  # seams between shapes show through at so small a size


@pytest.mark.parametrize("room", ROOMS)
def test_a_tables_frame_cuts_nothing_off(room):
    frame = table_frame(room)
    assert not spills(part(drawing_of(room), frame, only=("table",)).recipe, frame, 0.1)


@every_room
def test_a_room_has_a_little_life_that_its_frames_do_not_cut_off(room):
    parts = living_parts(drawing_of(room))
    assert 5 <= len(parts) <= 40
    for picture in {each.picture for each in parts}:
        frame = Frame(*map(float, ET.fromstring(picture.recipe).get("viewBox").split()))
        assert picture.draw(0.5).getbbox() and not spills(picture.recipe, frame, 0.5), picture.recipe[:300]


@every_room
def test_nothing_in_a_room_jumps_or_flashes_three_times_a_second(room):
    for each in living_parts(drawing_of(room)):
        poses = [each.pose(frame / 30) for frame in range(360)]
        assert len(set(poses)) > 1
        comes_on = sum(a.opacity < 0.5 <= b.opacity for a, b in pairwise(poses))
        assert comes_on <= 3 * 12
        seen = [(a, b) for a, b in pairwise(poses) if min(a.opacity, b.opacity) > 0.2]
        assert all(abs(a.x - b.x) + abs(a.y - b.y) < 12 for a, b in seen)


def test_a_part_swings_about_its_origin_and_a_mirrored_one_the_other_way():
    swung, middle = MOTIONS["sway"].pose(0.25, 90), Pose(0, 100)
    assert Pose(500, 20, scale=2).carrying(swung).carrying(middle)[:3] == pytest.approx((300, 20, 90))
    assert Pose(500, 20, squeeze=-1).carrying(swung).carrying(middle)[:3] == pytest.approx((600, 20, -90))
