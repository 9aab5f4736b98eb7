"""Text that mixes our own fonts' letters with borrowed ones."""

from game.art.fonts import Font
from game.art.lettering import line


def test_a_sentence_with_a_chinese_name_keeps_its_own_font_and_its_last_word():
    plain, mixed = (line(f"Round 4 is picked by {name}", Font.NAME, 40).draw(1) for name in ("", "李雷"))
    start = (0, 0, plain.getbbox()[2], plain.height)
    assert mixed.crop(start).getchannel("A").tobytes() == plain.crop(start).tobytes()
    ending = line("李雷 picks the game", Font.NAME, 40).draw(1)
    assert ending.getbbox()[2] < ending.width
