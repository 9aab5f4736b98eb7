from typing import get_args

import pytest
from PIL import ImageChops

from game.art import cast
from game.art.icons import emoji_for
from game.logic.kernel.rivals import FACES, RIVALS


def test_every_rival_is_drawn_and_the_drawn_cast_comes_first_among_the_faces():
    assert all(cast.members()[rival.face] == rival.id for rival in RIVALS.values())
    assert {*FACES[:20], emoji_for("coach")} == {*cast.members()}


@pytest.mark.parametrize("avatar", [*cast.members(), "🐵"])
def test_each_mood_and_each_pose_is_a_picture_of_its_own(avatar):
    pictures = [cast.bust(avatar, mood) for mood in get_args(cast.Mood)]
    pictures += [cast.figure(avatar, pose) for pose in get_args(cast.Pose)]
    assert len({picture.recipe for picture in pictures}) == len(pictures)
    assert not any("filter" in picture.recipe for picture in pictures)


@pytest.mark.parametrize("avatar", cast.members())
def test_a_glance_covers_all_that_differs_from_the_calm_face(avatar):
    ahead, left, shut = (cast.glance(avatar, eyes).draw(0.3) for eyes in ("ahead", "left", "shut"))
    assert all(ImageChops.difference(ahead, other).convert("RGB").getbbox() for other in (left, shut))
    left_edge, top, right_edge, bottom = ahead.getbbox()
    assert left_edge > 0 and top > 0 and right_edge < ahead.width and bottom < ahead.height


@pytest.mark.parametrize("avatar", ["", "★", '"><g>&$head', "\x00\ud83d"])
def test_any_avatar_makes_a_portrait(avatar):
    assert cast.bust(avatar).draw(0.1).getbbox()
