"""What a card's face shows of its suit, and of what it does."""

from dataclasses import replace

import pytest
from PIL import ImageColor

from game.art.cards import CREAM, styled
from game.art.faces import card_face
from game.art.suits import contrast, ground_and_ink, suit_symbol
from game.logic.content import shipped_content
from game.logic.kernel.cards import Ability, Effect
from game.logic.kernel.suits import SHAPES, Suit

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
