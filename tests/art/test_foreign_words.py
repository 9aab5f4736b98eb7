"""What a mod or a host writes stays text in a picture's SVG."""

import xml.etree.ElementTree as ET
from dataclasses import replace

import pytest

from game.art.cast import bust
from game.art.faces import card_face
from game.art.rooms import thumbnail
from game.logic.content import shipped_content
from game.logic.kernel.cards import Image

DRAGON = shipped_content().typed_faces("sorcery")["slag-dragon"]
ODD = ['"/><foreign a="', "<foreign>&", "a\uffff\x01", "😀" * 90]


def pictures_holding(words):
    fields = "name", "art", "type", "scenery", "text"
    yield from (card_face(replace(DRAGON, **{field: words})) for field in fields)
    yield from (bust(words), thumbnail(Image(words)))


@pytest.mark.parametrize("words", ODD, ids=["quotes", "tag", "not XML", "long"])
def test_odd_words_add_nothing_to_a_drawing_and_do_not_stop_it(words):
    for picture in pictures_holding(words):
        assert ET.fromstring(picture.recipe).find(".//{*}foreign") is None
        assert picture.draw(0.1).getbbox()
