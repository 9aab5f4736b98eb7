"""Rooms and scenery as people write them, and the photos that they bring."""

import base64
import io

import pytest
from PIL import Image as Pillow

from game.logic.content import ContentError
from game.storage.mods import mods_of
from tests.mods import add_mod, modded, picture


def room_for(folder, written, photo=None):
    games = f"games:\n  ours:\n    based_on: uno\n    room: {written}\n"
    return (
        modded(folder, {"games.yaml": games, "art/den.jpg": photo or picture(kind="JPEG")}).game("ours").room
    )


@pytest.mark.parametrize(("written", "room"), [("Parlor", "parlour"), ("Tea House", "teahouse")])
def test_a_room_may_be_spelt_another_way(tmp_path, written, room):
    assert room_for(tmp_path, written) == room


def test_a_windows_path_names_a_picture(tmp_path):
    assert room_for(tmp_path / "one", r"Art\Den.JPG") == room_for(tmp_path / "two", "art/den.jpg")
    with pytest.raises(ContentError, match=r"room must be a \.png or \.jpg file"):
        room_for(tmp_path / "three", r"art\den")


def test_a_photo_is_stood_upright_and_loses_its_cameras_notes(tmp_path):
    photo, notes = Pillow.new("RGB", (360, 650), "red"), Pillow.Exif()
    photo.paste("blue", (0, 325, 360, 650))
    notes.update({0x112: 6, 0x10E: "Taken at home"})  # a quarter turn, and a description
    photo.save(file := io.BytesIO(), "JPEG", exif=notes, comment="Taken at home")
    kept = base64.b64decode(room_for(tmp_path, "art/den.jpg", file.getvalue()).data)
    upright = Pillow.open(io.BytesIO(kept))
    assert upright.size == (650, 360) and upright.getpixel((9, 9)) == pytest.approx((0, 0, 255), abs=4)
    assert b"Taken at home" not in kept


def test_scenery_on_a_card_without_a_type_is_warned_of(home):
    add_mod(home, "mod", "cards:\n  zed: {rank: Z, scenery: reef}")
    warnings = [str(each) for each in mods_of(home)["mod"].warnings]
    assert any(':2: zed: only a card with a "type" has "scenery"' in each for each in warnings)
