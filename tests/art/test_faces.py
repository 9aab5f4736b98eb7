"""What a card's face shows of its suit, and of what it does."""

import re
from dataclasses import replace

import pytest
from PIL import ImageChops, ImageColor, ImageStat

from game.art.cards import CREAM, card_back, styled
from game.art.faces import card_face
from game.art.suits import contrast, ground_and_ink, suit_symbol
from game.logic.content import shipped_content
from game.logic.kernel.cards import Ability, Effect
from game.logic.kernel.suits import SHAPES, Suit
from game.storage.settings import BACKS

FANNED = 48
"""How much of a card's width shows in a hand of 25."""


def faces_of(game):
    content = shipped_content()
    return content.pack(game, (content.games[game].deck,)).faces


def colours_in(picture):
    return {pixel[:3] for _, pixel in picture.draw(0.5).getcolors(10**6)}


@pytest.mark.parametrize("game", ["last_stand", "whot"])
def test_the_strip_that_a_fan_shows_tells_every_card_apart(game):
    faces = [face for face in faces_of(game).values() if face.rank == "1" or not face.rank.isdecimal()]
    faces = [face for face in faces if face.suit not in ("green", "blue")]
    strips = {card_face(face).draw(0.5).crop((0, 0, FANNED / 2, 90)).tobytes() for face in faces}
    assert len(strips) == len(faces) > 5


def test_a_card_is_drawn_by_what_it_does_whatever_its_id():
    faces = faces_of("last_stand")
    six, ten = faces["wild-draw6"], faces["wild-draw10"]
    assert card_face(replace(six, abilities=ten.abilities)).recipe == card_face(ten).recipe


def test_a_numbered_card_has_a_badge_for_what_it_does_whatever_the_options():
    seven = faces_of("president")["7H"]
    draws = Ability("played", (Effect("draw", 2, "next player"),))
    assert ">+2<" in card_face(replace(seven, abilities=(draws,))).recipe
    optional = replace(seven, abilities=(replace(draws, option="action_cards"),))
    assert card_face(optional).recipe == card_face(seven).recipe


def test_a_star_says_that_it_counts_double():
    faces = faces_of("whot")
    assert ">×2<" in card_face(faces["stars-7"]).recipe
    assert ">×2<" not in card_face(faces["circles-7"]).recipe


def test_the_four_colour_deck_gives_each_shape_a_colour_of_its_own():
    faces = [face for face in faces_of("whot").values() if face.rank == "3"]
    assert len({face.own_suit.four_colour for face in faces}) == 5
    for face in faces:
        usual, own = (ImageColor.getrgb(ground_and_ink(face.own_suit, four)[1]) for four in (False, True))
        shown = colours_in(styled(card_face(face), four_colours=True))
        assert own in shown and usual not in shown


def test_every_shape_has_a_drawing_of_its_own():
    pictures = (suit_symbol(Suit(name="any", colour="#000000", symbol=shape), 24) for shape in SHAPES)
    drawn = [picture.draw(1) for picture in pictures]
    assert all(image.getbbox() for image in drawn)
    assert len({image.tobytes() for image in drawn}) == len(SHAPES)


@pytest.mark.parametrize("colour", ["#ffffff", "#ffee00", "#77ddff"])
def test_a_pale_suit_is_darkened_until_it_can_be_read(colour):
    ground, ink = ground_and_ink(Suit(name="suns", colour=colour, symbol="star"))
    assert ground == CREAM and contrast(ground, ink) >= 4.5


def test_the_four_colour_deck_changes_the_index_the_pips_and_the_court_of_a_diamond():
    faces = faces_of("president")
    for card, box in (("QD", (0, 0, 22, 50)), ("QD", (30, 40, 70, 90)), ("5D", (40, 60, 55, 72))):
        usual = card_face(faces[card])
        red, blue = (each.draw(0.5).crop(box) for each in (usual, styled(usual, four_colours=True)))
        assert warmth(red) > warmth(blue) + 20
    assert styled(card_face(faces["QH"]), four_colours=True) is card_face(faces["QH"])


def warmth(image):
    red, _, blue, _ = ImageStat.Stat(image).mean
    return red - blue


def test_a_court_is_drawn_in_any_suit_until_a_mod_gives_it_art():
    king = faces_of("president")["KH"]
    for symbol in ("heart", "moon", "🍕"):
        suit = Suit(name="any", colour="#9b30d0", symbol=symbol, place=9)
        assert 'id="king-head"' in card_face(replace(king, palette=(suit,))).recipe
    modded = card_face(replace(king, art="🐙")).recipe
    assert "emoji:🐙" in modded and "king-head" not in modded


def test_no_face_or_back_refers_to_a_part_that_is_not_there():
    faces = [face for game in ("landlord", "last_stand", "whot") for face in faces_of(game).values()]
    suits = (Suit(name="any", colour="#9b30d0", symbol=shape) for shape in SHAPES)
    faces += [replace(faces_of("president")["7H"], palette=(suit,)) for suit in suits]
    for picture in [*map(card_face, faces), *(styled(card_back(), back=back) for back in BACKS)]:
        wanted = set(re.findall(r'(?:href="|url\()#([\w-]+)', picture.recipe))
        assert wanted <= set(re.findall(r' id="([\w-]+)"', picture.recipe)), picture.name


def test_each_back_is_its_own_and_keeps_a_mods_emoji():
    backs = [styled(card_back(), back=back) for back in BACKS]
    assert len({back.draw(0.2).tobytes() for back in backs}) == len(BACKS) == 5
    assert all(styled(back, back="ocean") is back for back in backs)
    modded = styled(card_back("🎈"), back="ocean").recipe
    assert "emoji:🎈" in modded and '"#ocean-back"' in modded


@pytest.mark.parametrize(("game", "card"), [("president", "7H"), ("president", "QS"), ("uno", "red-5")])
def test_a_banner_and_badges_lie_wholly_in_the_strip_that_a_fan_shows(game, card):
    plain = faces_of(game)[card]
    does = (Ability("played", (Effect("draw", 2, "next player"), Effect("reverse"))),)
    changed = replace(plain, altered=("trump", "not_last"), abilities=does)
    before, after = (card_face(face).draw(1).convert("RGB") for face in (plain, changed))
    _, top, right, bottom = ImageChops.difference(before, after).getbbox()
    assert right <= FANNED + 3 and bottom - top > 140
