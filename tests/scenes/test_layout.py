from itertools import combinations

import pytest

from game.logic.match import rules_for
from game.logic.table.model import Fact
from game.scenes.table import layout
from game.scenes.table.prompt import Prompt, prompt_area
from game.scenes.table.shouts import SHOUT_PLACES
from game.scenes.table.top_bar import BAR, KEPT_CLEAR, TopBar, fact_plate, tool_place
from game.ui.card_sprite import card_rect
from game.ui.geometry import HEIGHT, WIDTH, Point, Rect
from game.ui.look import USUAL_LOOK
from game.ui.theme import GOLD, NOTE


def overlap(one, other):
    return (
        2 * abs(one.x - other.x) < one.width + other.width
        and 2 * abs(one.y - other.y) < one.height + other.height
    )


def seated(seats):
    places = layout.TableLayout(rules_for("uno", seats), has_coach=False)
    places.seat(range(seats), 0)
    return places


@pytest.mark.parametrize("seats", range(1, 11))
def test_the_seats_the_piles_the_prompt_the_hand_and_each_button_have_their_own_room(seats):
    places = seated(seats)
    faces = [Rect(x, y, 2 * radius, 2 * radius) for x, y, _, radius in places.spots.values()]
    plates = [spot.plate for spot in places.spots.values()]
    rest = [
        *(BAR, layout.HAND, layout.BUTTONS, places.prompt_place, *SHOUT_PLACES.values()),
        *map(card_rect, (places.stock, places.pile)),
    ]
    assert all(box.left > 0 and box.top > 0 and box.right < WIDTH and box.bottom < HEIGHT for box in plates)
    own = set(zip(faces, plates, strict=True))
    assert [
        pair for pair in combinations([*faces, *plates, *rest], 2) if overlap(*pair) and pair not in own
    ] == []


def test_the_fewer_the_rivals_the_larger_they_are():
    smallest = [min(spot.radius for spot in [*seated(seats).spots.values()][1:]) for seats in range(3, 11)]
    assert smallest == sorted(smallest, reverse=True) and smallest[0] >= 2 * smallest[-1]


@pytest.mark.parametrize("text_scale", [1, 1.5])
@pytest.mark.parametrize("kept_clear", [0, KEPT_CLEAR])
def test_the_top_bar_finds_every_fact_a_place_however_many_and_long(text_scale, kept_clear):
    look, words = USUAL_LOOK._replace(text_scale=text_scale), "Until the pile clears, low beats high"
    bar = TopBar("LAST STAND", GOLD, ("Deal 2 of 5", "Game to 500"), "Friday", words, 6, look, kept_clear)
    plates = [fact_plate(Fact("", words[:length]), GOLD) for length in (40, 8, 16, 12)]
    placed = list(bar.placed(plates))
    assert [box for box, _ in placed][:4] == plates and placed[4][0].content.words.endswith(words)
    rects = [bar.standing_place, *map(tool_place, range(6)), *(rect for _, rect in placed)]
    assert not any(overlap(*pair) for pair in combinations(rects, 2))
    assert not any(abs(rect.x - WIDTH / 2) < (rect.width + kept_clear) / 2 for rect in rects if kept_clear)


@pytest.mark.parametrize("text_scale", [1, 1.25, 1.5])
def test_a_prompt_of_two_rows_leaves_the_piles_in_sight(text_scale):
    places, look = seated(4), USUAL_LOOK._replace(text_scale=text_scale)
    places.make_room(text_scale)
    prompt = Prompt("Play green, a Draw Two or a wild", news="Wilhelmina Wordswort plays a green Draw Two")
    room = places.prompt_place
    area = prompt_area(prompt, room, look)
    assert area.width <= room.width and area.height > 2 * look.sized(NOTE).size
    assert max(card_rect(pose).bottom for pose in (places.stock, places.pile)) < area.top


def test_play_runs_clockwise_from_the_near_seat():
    sides = {seat: spot.side for seat, spot in layout.spots([2, 0, 3, 1], near=3).items()}
    assert sides == {3: "near", 1: "left", 2: "top", 0: "right"}


@pytest.mark.parametrize("count", [1, 2, 13, 20, 21, 22, 30, 31, 33, 40, 60, 61, 90])
def test_every_corner_index_in_a_hand_is_on_screen_and_uncovered(count):
    poses = layout.near_hand(count)
    assert len(poses) == count
    for at, pose in enumerate(poses):
        corner = complex(-52, -95) * pose.scale * 1j ** (pose.angle / 90)  # the index's right edge
        index = Point(pose.x + corner.real, pose.y + corner.imag)
        assert layout.HAND.left < index.x < layout.HAND.right and layout.HAND_TOP < index.y < HEIGHT - 40
        assert not any(card_rect(later).holds(index, later.angle) for later in poses[at + 1 :])
