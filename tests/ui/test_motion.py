"""How cards fly, and how long fireworks last."""

import pytest

from game.storage.settings import Settings
from game.ui import theme
from game.ui.fireworks import Fireworks
from game.ui.geometry import Point
from game.ui.motion import Glide, Pose
from game.ui.props import every_prop

STEP = 1 / 120


def poses_until_still(glide):
    while glide.left:
        glide.step(STEP)
        yield glide.pose


def test_a_thrown_card_rises_on_an_arc_is_squashed_as_it_lands_and_rests_on_its_goal():
    glide, goal = Glide(Pose(0, 500)), Pose(600, 500, 4)
    glide.throw(goal, theme.FLIGHT_SECONDS)
    poses = list(poses_until_still(glide))
    largest, smallest = (pick(poses, key=lambda pose: pose.scale) for pick in (max, min))
    assert min(pose.y for pose in poses) < 440
    assert largest.scale > 1.1 and smallest.scale < 0.96 and smallest[:3] == goal[:3]
    assert poses[-1] == goal and glide.height == 0


@pytest.mark.parametrize("flown", [0.1, 0.3])
def test_a_thrown_card_can_be_sent_elsewhere_in_the_air_or_as_it_lands(flown):
    glide = Glide(Pose(0, 500))
    glide.throw(Pose(600, 500), theme.FLIGHT_SECONDS)
    glide.step(flown)
    before = glide.pose
    glide.send(goal := Pose(500, 400), theme.SHIFT_SECONDS)
    poses = list(poses_until_still(glide))
    assert abs(poses[0].x - before.x) < 30 and poses[-1] == goal and glide.height == 0


def lives_shown(settings, pace):
    fireworks, lives = Fireworks(settings), []
    fireworks.banner("BOMB!", theme.GOLD)
    fireworks.show(lambda _, life: lives.append(life), 1, behind=True)
    frames = 0
    while fireworks.has_banner:
        fireworks.update(STEP, STEP * pace)
        fireworks.paint_behind(None)
        frames += 1
    return len(lives) * STEP, frames * STEP


@pytest.mark.parametrize("pace", theme.PACES.values())
def test_a_sight_keeps_to_the_speed_and_its_banner_stays_long_enough_to_read(pace):
    sight, banner = lives_shown(Settings(), pace)
    assert sight == pytest.approx(1 / pace, abs=0.02)
    assert banner == pytest.approx(1.2 if pace == 1 else 0.6, abs=0.02)


def test_reduced_motion_leaves_only_the_banner():
    settings = Settings(reduced_motion=True)
    assert lives_shown(settings, 1) == (0, pytest.approx(1.2, abs=0.02))
    (fireworks := Fireworks(settings)).shake()
    assert fireworks.offset == Point(0, 0)


def test_every_prop_is_drawn_and_fits_its_frame():
    for picture in every_prop():
        alpha = picture.draw(0.5).getchannel("A")
        width, height = alpha.size
        assert alpha.getbbox(), picture.name
        rims = (
            (0, 0, width, 1),
            (0, height - 1, width, height),
            (0, 0, 1, height),
            (width - 1, 0, width, height),
        )
        is_stretched = "ribbon-band" in picture.name
        assert is_stretched or all(alpha.crop(rim).getextrema()[1] < 200 for rim in rims), picture.name
