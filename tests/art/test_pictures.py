from dataclasses import replace

import pytest

from game.art.cards import card_back
from game.art.faces import card_face
from game.art.fonts import Font
from game.art.lettering import fitted, line, width_of
from game.art.picture_cache import PictureCache
from game.logic.match import rules_for
from tests.games import GAMES

SEVEN = rules_for("crazy_eights", 2).faces["7H"]


@pytest.mark.parametrize("game", GAMES)
def test_no_two_cards_of_a_deck_look_alike(game):
    faces = rules_for(game, GAMES[game].usual_seats).faces.values()
    assert len({card_face(face).recipe for face in faces}) == len(faces)


def test_a_change_to_a_card_draws_it_anew(tmp_path):
    picture_cache = PictureCache(tmp_path)
    plain = picture_cache.image(card_face(SEVEN), 1)
    wild = card_face(replace(SEVEN, wild=True))
    assert picture_cache.is_printed(card_face(SEVEN), 0.5) and not picture_cache.is_printed(wild, 1)
    assert picture_cache.image(wild, 1).tobytes() != plain.tobytes()


@pytest.mark.parametrize("keep", [0, 20, 900])
def test_a_broken_file_in_the_cache_is_drawn_again(tmp_path, keep):
    picture_cache = PictureCache(tmp_path)
    whole = picture_cache.image(card_back(), 1)
    file = next(tmp_path.iterdir())
    file.write_bytes(file.read_bytes()[:keep])
    assert picture_cache.image(card_back(), 1).tobytes() == whole.tobytes()


def test_a_cache_that_cannot_be_written_still_gives_pictures(tmp_path):
    (tmp_path / "cache").write_text("in the way")
    assert PictureCache(tmp_path / "cache").image(card_back(), 2).size == (380, 532)


@pytest.mark.parametrize("name", ['</text><a href="x">&', "$marks", "李雷"])
def test_names_stay_text_on_cards_and_in_lines(name):
    assert card_face(replace(SEVEN, suit="", name=name)).draw(1).getbbox()
    assert line(f"李 {name}", Font.BOLD, 28).draw(1).getbbox()


def test_a_long_name_is_narrowed_before_it_is_cut_and_never_overflows():
    assert fitted("Wolfgang Amadeus Moz", Font.NAME, 30, 224)[0] == "Wolfgang Amadeus Moz"
    text, size, squeeze = fitted("W" * 20, Font.NAME, 30, 224)
    assert text.endswith("…") and size == 24 and width_of(text, Font.NAME, size) * squeeze <= 224.01
