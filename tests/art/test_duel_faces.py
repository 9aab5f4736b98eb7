"""Sorcery's faces: their scenery, and words that keep to their room."""

from dataclasses import replace

import pytest

from game.art.drawings import source
from game.art.duel_faces import duel_card, scenery_of, text_block
from game.art.fonts import Font, font_for
from game.art.lettering import width_of
from game.logic.content import ContentError, shipped_content
from game.logic.kernel.cards import SCENERIES
from game.logic.modes.deal_code.fingerprints import meaning
from tests.sorcery_positions import with_cards

FACES = shipped_content().typed_faces("sorcery")
DRAGON = FACES["slag-dragon"]


def test_every_scenery_is_drawn_and_every_shipped_card_names_one():
    drawn = source("sorcery/sceneries")
    assert all(f'id="{name}"' in drawn and f'id="{name}-front"' in drawn for name in SCENERIES)
    assert {face.scenery for face in FACES.values()} == set(SCENERIES)


def test_a_modder_chooses_the_scenery_and_is_told_of_a_slip(tmp_path):
    imp = "imp: {type: minion, art: 👺, cost: 1, attack: 1, defence: 1, scenery: %s}"
    face = with_cards(tmp_path, imp % "Volcano").typed_faces("sorcery")["imp"]
    assert 'href="#volcano"' in duel_card(face)
    with pytest.raises(ContentError, match=r'vulcano.*"volcano"'):
        with_cards(tmp_path, imp % "vulcano")


def test_a_scenery_that_is_left_to_us_is_always_the_same_whatever_the_name():
    plain = replace(DRAGON, scenery="")
    assert scenery_of(plain) == scenery_of(replace(plain, name="Other", scenery="moon")) == "glacier"


def test_scenery_changes_no_deal():
    assert meaning(DRAGON) == meaning(replace(DRAGON, scenery="reef"))


@pytest.mark.parametrize(
    "words", ["Guard.", "Deal 2 damage. " * 9, "Draw. " * 300, "W" * 200, "山は静かで、" * 30]
)
def test_rules_of_any_length_keep_to_the_parchment_and_clear_of_the_badges(words):
    font = font_for(words, Font.BOLD)
    lines, size, top, rise = text_block(words, font, has_badges=True)
    assert top >= 180 - rise
    for row, line in enumerate(lines, 1):
        foot = top + 1.05 * size * row
        assert foot <= 254.1 and width_of(line, font, size) <= (157 if foot <= 229.1 else 101)
    assert lines[-1].endswith("…") or "".join(lines).replace(" ", "") == words.replace(" ", "")


def test_no_shipped_card_has_small_print():
    blocks = (text_block(face.text, Font.BOLD, has_badges=face.type != "spell") for face in FACES.values())
    assert min(block.size for block in blocks) >= 14


def test_a_card_without_rules_shows_its_flavour_as_text():
    assert "&lt;Zzz&gt;" in duel_card(replace(DRAGON, text="", flavour="<Zzz>"))
    assert "Zzz" not in duel_card(replace(DRAGON, flavour="<Zzz>"))
