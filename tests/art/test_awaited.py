"""A card whose image has yet to come."""

import base64
import io
from dataclasses import replace

import pytest
from PIL import Image as Pillow

from game.art.cards import card_back
from game.art.faces import card_face
from game.art.svg import awaited_in, with_images
from game.logic.content import shipped_content
from game.logic.kernel.cards import Image

MAGENTA = (255, 0, 255, 255)
SEVEN = shipped_content().pack("president", ("standard",)).faces["7H"]


def shows_magenta(picture):
    return MAGENTA in {colour for _, colour in picture.draw(1).getcolors(10**6)}


@pytest.mark.parametrize(
    "card",
    [
        lambda image: card_face(replace(SEVEN, art=image)),
        lambda image: card_face(replace(SEVEN, backdrop=image)),
        lambda image: card_face(replace(SEVEN, art=image, type="minion")),
        card_back,
    ],
)
def test_it_is_plain_until_its_image_is_supplied(card):
    Pillow.new("RGBA", (8, 8), MAGENTA).save(file := io.BytesIO(), "PNG")
    data = base64.b64encode(file.getvalue()).decode()
    plain = card(Image("abc"))
    assert awaited_in(plain) == ["abc"] and not shows_magenta(plain)
    assert with_images(plain, {"other": data}) is plain
    supplied = with_images(plain, {"abc": data})
    assert shows_magenta(supplied) and supplied.recipe == card(Image("abc", data)).recipe
