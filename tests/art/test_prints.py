import os
from concurrent.futures import wait
from dataclasses import replace

import pytest

from game.art import prints
from game.art.faces import card_face
from game.art.picture_cache import PictureCache
from game.logic.match import rules_for
from scripts.make_prints import shipped_pictures
from scripts.screenshots import FOLDER, shown_by_pages

KING = rules_for("president", 4).faces["KH"]


def undrawable(picture):
    return replace(picture, draw=lambda density: pytest.fail("it was drawn in the window's process"))


def test_the_shipped_prints_are_those_of_the_shipped_art():
    assert shipped_pictures().keys() == prints.shipped_prints().keys(), "run python -m scripts.make_prints"


def test_every_screenshot_is_shown_by_a_page():
    assert {file.name for file in FOLDER.iterdir()} == shown_by_pages()


def test_a_shipped_card_needs_no_drawing_and_no_cache(tmp_path):
    cache, king = PictureCache(tmp_path / "cache"), undrawable(card_face(KING))
    assert cache.prepare(king, 1) and cache.image(king, 1).size == (190, 266)
    assert not cache.folder.exists()


def test_a_mods_card_is_drawn_by_another_process(tmp_path):
    cache, card = PictureCache(tmp_path), undrawable(card_face(replace(KING, art="👵")))
    assert not cache.prepare(card, 1)
    cache.printer.order(card, 1).result()
    assert cache.prepare(card, 1) and cache.image(card, 1).size == (190, 266)


def test_a_dense_screen_shows_the_shipped_print_until_a_sharp_one_has_come(tmp_path):
    cache, king = PictureCache(tmp_path), undrawable(card_face(KING))
    soft = cache.image(king, 2)
    wait(cache._soft.values())
    assert cache.take_sharpened() == {king}
    sharp = cache.image(king, 2)
    assert sharp.size == soft.size == (380, 532) and sharp != soft and not cache.take_sharpened()


def test_a_cache_past_its_limit_loses_its_oldest_pictures_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setattr(prints, "MOST_CACHED_BYTES", 25)
    for written_at, name in enumerate(("menu.json", "old.png", "new.png", "newest.png")):
        (tmp_path / name).write_bytes(bytes(10))
        os.utime(tmp_path / name, (written_at, written_at))
    prints.prune(tmp_path)
    assert {file.name for file in tmp_path.iterdir()} == {"menu.json", "new.png", "newest.png"}
