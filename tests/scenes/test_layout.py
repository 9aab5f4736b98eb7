from itertools import combinations

import pytest

from game.scenes.table import layout
from game.ui.card_sprite import card_rect
from game.ui.geometry import HEIGHT, WIDTH, Point, Rect


@pytest.mark.parametrize("seats", range(1, 11))
def test_seats_stay_on_screen_and_apart(seats):
    boxes = [Rect(spot.x, spot.y - 6, 250, 240) for spot in layout.spots(range(seats), 0).values()]
    assert all(box.left > 0 and box.top > 0 and box.right < WIDTH and box.bottom < HEIGHT for box in boxes)
    assert all(abs(a.x - b.x) >= a.width or abs(a.y - b.y) >= a.height for a, b in combinations(boxes, 2))


def test_play_runs_clockwise_from_the_near_seat():
    sides = {seat: spot.side for seat, spot in layout.spots([2, 0, 3, 1], near=3).items()}
    assert sides == {3: "near", 1: "left", 2: "top", 0: "right"}


@pytest.mark.parametrize("count", [1, 2, 13, 20, 21, 22, 30, 31, 40, 60, 61, 90])
def test_every_corner_index_in_a_hand_is_on_screen_and_uncovered(count):
    poses = layout.near_hand(count)
    assert len(poses) == count
    for at, pose in enumerate(poses):
        corner = complex(-52, -95) * pose.scale * 1j ** (pose.angle / 90)  # the index's right edge
        index = Point(pose.x + corner.real, pose.y + corner.imag)
        assert 320 < index.x < 1600 and layout.HAND_TOP < index.y < HEIGHT - 40
        assert not any(card_rect(later).holds(index, later.angle) for later in poses[at + 1 :])
