"""A card that a mod has changed shows it on its face."""

import pytest

from game.art.faces import card_face
from game.art.fonts import Font, has_letters
from game.art.svg import emoji
from game.logic.content import shipped_content
from game.logic.content.artwork import PLAIN_SIGNS, is_emoji
from game.logic.modes.deal_code.fingerprints import meaning
from tests.mods import modded, picture


def face_in(content, game, card="seven"):
    return content.families[card].faces(content.game(game))[0]


@pytest.mark.parametrize(
    ("change", "game", "banner"),
    [
        ("value: 9", "make24", "COUNTS 9"),
        ("games: {president: {strength: 20}}", "president", "HIGHER"),
        ("strength: 1", "hearts", "LOWER"),
        ("points: 40", "crazy_eights", "40 POINTS"),
        ("trump: true, trick_points: -5", "whist", "TRUMP · −5 IF TAKEN"),
        ("not_last: true", "crazy_eights", "NOT LAST"),
        ("not_on: ace", "crazy_eights", "LIMITED"),
        ("beats_joker: true", "president", "BEATS JOKER"),
    ],
)
def test_a_change_shows_in_the_games_where_it_counts(tmp_path, change, game, banner):
    content = modded(tmp_path, {"cards.yaml": f"change: {{seven: {{{change}}}}}"})
    assert all(f">{tag}<" in card_face(face_in(content, game)).recipe for tag in banner.split(" · "))
    elsewhere = "crazy_eights" if game != "crazy_eights" else "president"
    assert face_in(content, elsewhere).altered == ()


def test_a_familys_game_shows_what_it_changes_and_not_what_it_inherits(tmp_path):
    content = modded(
        tmp_path, {"g.yaml": "games: {ours: {based_on: hearts, cards: {seven of spades: {trick_points: 2}}}}"}
    )
    spades, hearts, *_ = content.families["seven"].faces(content.game("ours"))
    assert (spades.altered, hearts.altered, hearts.trick_points) == (("trick_points",), (), -1)


def test_a_new_card_shows_a_value_that_its_rank_does_not_tell(tmp_path):
    content = modded(
        tmp_path, {"c.yaml": "cards: {x: {rank: X, suits: spades, value: 12}, y: {rank: 12, value: 12}}"}
    )
    assert [face_in(content, "make24", card).altered for card in ("mod:x", "mod:y")] == [("value",), ()]


def test_the_banner_changes_no_deal_code_and_no_shipped_card_has_one(tmp_path):
    face = face_in(modded(tmp_path, {"c.yaml": "change: {seven: {value: 9}}"}), "make24")
    assert "altered" not in meaning(face)
    content = shipped_content()
    assert not any(
        face.altered for game in content.games.values() for face in content.usual_pack(game).faces.values()
    )


def test_a_card_under_a_picture_still_shows_what_it_does(tmp_path):
    change = "change: {seven: {face: p.png, abilities: {when: played, do: {draw: 2, to: next player}}}}"
    content = modded(tmp_path, {"c.yaml": change, "p.png": picture()})
    assert ">+2<" in card_face(face_in(content, "crazy_eights")).recipe


@pytest.mark.parametrize(
    "card", ["wild: true", "suits: spades, art: 👵", "suits: spades", "rank: G, wild: true"]
)
def test_a_card_with_no_rank_or_no_suit_has_each_of_its_signs_once(tmp_path, card):
    does = "abilities: {when: played, do: [{draw: 2, to: next player}, reverse]}"
    content = modded(tmp_path, {"c.yaml": f"cards: {{gran: {{{card}, {does}}}}}"})
    drawn = card_face(face_in(content, "crazy_eights", "mod:gran")).recipe
    assert (drawn.count(">+2<"), drawn.count('href="#reverse"')) == (1, 1)


def test_a_plain_sign_is_drawn_as_itself():
    assert all(is_emoji(sign) and has_letters(Font.CJK, sign) for sign in PLAIN_SIGNS)
    star, note, unknown = (emoji(art, 40).draw(1).tobytes() for art in ("★", "♪", "unknown"))
    assert len({star, note, unknown}) == 3
