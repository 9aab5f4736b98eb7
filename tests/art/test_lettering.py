"""Text that mixes our own fonts' letters with borrowed ones."""

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.art.faces import card_face
from game.art.fonts import Font, typeface
from game.art.lettering import emoji_in, line, sign, width_of, wrapped
from game.logic.kernel.cards import Face


def test_a_sentence_with_a_chinese_name_keeps_its_own_font_and_its_last_word():
    plain, mixed = (line(f"Round 4 is picked by {name}", Font.NAME, 40).draw(1) for name in ("", "李雷"))
    start = (0, 0, plain.getbbox()[2], plain.height)
    assert mixed.crop(start).tobytes() == plain.crop(start).tobytes()
    ending = line("李雷 picks the game", Font.NAME, 40).draw(1)
    assert ending.getbbox()[2] < ending.width


@pytest.mark.parametrize("font", Font)
def test_a_line_set_from_kept_letters_is_within_a_pixel_of_freetypes(font):
    words = "To Zoë: AVA's jig, “Yes” – 10%"
    ours = line(words, font, 40).draw(1)
    large = Image.new("L", (25 * ours.width, 25 * ours.height))  # since FreeType rounds each letter's advance
    ImageDraw.Draw(large).text((200, 1100), words, 255, typeface(font, 1000), "ls")
    theirs = large.reduce(25)
    for one, other in ((ours, theirs), (theirs, ours)):
        assert ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(3))).getextrema()[1] < 100


UNSPACED = [
    "输了的人请大家喝奶茶，（不许反悔！）好不好？一言为定。",
    "負けた人は「みんな」に、おごってください。",
    "진사람이모두에게커피를삽니다.",
]


@pytest.mark.parametrize("text", UNSPACED)
def test_text_without_spaces_wraps_and_keeps_its_punctuation_at_every_width(text):
    for room in range(130, 360, 14):
        lines = wrapped(text, Font.TEXT, 28, room)
        assert "".join(lines) == text and len(lines) > 1
        assert all(width_of(each, Font.TEXT, 28) <= room for each in lines)
        assert not [each for each in lines if each[0] in "，、。！？）」." or each[-1] in "（「"]


def test_words_and_names_stay_whole():
    assert wrapped("When played, 韩梅梅 draws", Font.TEXT, 28, 220) == ("When played,", "韩梅梅 draws")
    assert wrapped("The Vice-President wins", Font.TEXT, 28, 200) == ("The", "Vice-President", "wins")


@pytest.mark.parametrize("character", ["W", "q\u0303", "👨‍👩‍👧", "🇫🇷", "👍🏽", "1️⃣"])
def test_a_word_too_long_for_a_line_is_cut_between_whole_characters(character):
    lines = wrapped(character * 30, Font.BOLD, 24, 200)
    assert "".join(lines) == character * 30 and len(lines) > 1
    assert all(not each.replace(character, "") and width_of(each, Font.BOLD, 24) <= 200 for each in lines)


def test_an_emoji_of_any_length_is_one_picture_and_a_suit_is_type():
    assert len({width_of(each, Font.BOLD, 24) for each in ("🍕", "👨‍👩‍👧", "🇫🇷", "❤️", "1️⃣")}) == 1
    pictures = emoji_in("7♠ ★ 👨‍👩‍👧好⚽ 1️⃣ ❤", Font.BOLD, 24)
    assert [picture.name for picture, _ in pictures] == ["👨‍👩‍👧", "⚽", "1️⃣", "❤"]


@pytest.mark.parametrize("pair", ["李雷", "あカ", "한글"])
def test_chinese_japanese_and_korean_need_none_of_the_systems_fonts(pair, monkeypatch):
    draw = resvg_py.svg_to_bytes
    monkeypatch.setattr(resvg_py, "svg_to_bytes", lambda **how: draw(**how | {"skip_system_fonts": True}))
    for picture_of in (
        lambda words: line(words, Font.NAME, 40),
        lambda words: sign(words, 40, (1, 0, 0)),
        lambda words: card_face(Face(card="x", family="x", rank="", name=words, type="spell")),
        lambda words: card_face(Face(card="x", family="x", rank="", name="X", type="spell", text=words)),
    ):
        one, other = (picture_of(letter).draw(1).tobytes() for letter in pair)
        assert one != other
