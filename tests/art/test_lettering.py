"""Text that mixes our own fonts' letters with borrowed ones."""

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, features

from game.art.fonts import Font, typeface
from game.art.lettering import line


def test_a_sentence_with_a_chinese_name_keeps_its_own_font_and_its_last_word():
    plain, mixed = (line(f"Round 4 is picked by {name}", Font.NAME, 40).draw(1) for name in ("", "李雷"))
    start = (0, 0, plain.getbbox()[2], plain.height)
    assert mixed.crop(start).getchannel("A").tobytes() == plain.crop(start).tobytes()
    ending = line("李雷 picks the game", Font.NAME, 40).draw(1)
    assert ending.getbbox()[2] < ending.width


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow's other layout rounds each letter's advance")
@pytest.mark.parametrize("font", Font)
def test_a_line_set_from_kept_letters_is_within_a_pixel_of_freetypes(font):
    words = "To Zoë: AVA's jig, “Yes” – 10%"
    ours = line(words, font, 40).draw(1)
    theirs = Image.new("L", ours.size)
    ImageDraw.Draw(theirs).text((8, 44), words, 255, typeface(font, 40), "ls")
    for one, other in ((ours, theirs), (theirs, ours)):
        assert ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(3))).getextrema()[1] < 100
