from io import BytesIO

import pytest
from PIL import Image

from game.logic import SetupError
from game.storage.photos import photo_bytes, photo_name, read_photo
from tests.mods import picture

ORIENTATION, MAKER, TURNED_RIGHT = 0x0112, 0x010F, 6


def dropped(tmp_path, data, name="photo"):
    (tmp_path / name).write_bytes(data)
    return read_photo(tmp_path / name)


@pytest.mark.parametrize("size", [(800, 600), (5000, 1200)])
@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_sideways_photo_of_any_size_comes_out_upright_small_and_without_its_tags(tmp_path, size, kind):
    photo, tags, data = Image.new("RGB", size, "blue"), Image.Exif(), BytesIO()
    photo.paste("red", (0, 0, size[0] // 2, size[1]))
    tags.update({ORIENTATION: TURNED_RIGHT, MAKER: "Gran's phone"})
    photo.save(data, kind, exif=tags)
    kept = Image.open(BytesIO(photo_bytes(dropped(tmp_path, data.getvalue()))))
    assert kept.width < kept.height <= 532 and not kept.getexif()
    assert kept.getpixel((5, 5))[0] > 200 > kept.getpixel((5, kept.height - 5))[0]


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "P"), ("PNG", "1"), ("PNG", "I;16"), ("PNG", "LA"), ("JPEG", "CMYK")]
)
def test_a_large_picture_is_scaled_whatever_its_colours(tmp_path, kind, mode):
    image = dropped(tmp_path, picture((4200, 420), kind, 1, mode))
    assert Image.open(BytesIO(photo_bytes(image))).width == 380


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is not a PNG or JPEG"),
        (picture(kind="GIF"), "is not a PNG or JPEG"),
        (picture(kind="JPEG")[:200], "is not a whole PNG or JPEG"),
        (picture((4200, 420), "JPEG")[:2000], "is not a whole PNG or JPEG"),
    ],
    ids=["empty", "gif", "cut short", "large and cut short"],
)
def test_anything_else_is_refused_by_name(tmp_path, data, message):
    with pytest.raises(SetupError, match=f"“a.jpg” {message}"):
        dropped(tmp_path, data, "a.jpg")


def test_a_file_that_has_gone_is_refused(tmp_path):
    with pytest.raises(SetupError, match="could not be read"):
        read_photo(tmp_path / "gone.png")


def test_a_photo_takes_no_other_files_name_but_keeps_its_own(tmp_path):
    image = dropped(tmp_path, picture(), "GRAN.JPG")
    assert photo_name(image, "gran", tmp_path) == "gran_2.jpg"
    (tmp_path / "gran_2.jpg").write_bytes(photo_bytes(image))
    assert photo_name(image, "gran", tmp_path) == "gran_2.jpg"
    assert photo_name(image, "nul", tmp_path) == "nul_.jpg"
