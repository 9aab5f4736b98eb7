"""Suits and colours as content."""

from collections import Counter

import pytest

from game.logic import IllegalMove, Match
from game.logic.content import ContentError, load_content, shipped_content
from game.logic.engines import description_of
from game.logic.kernel.codec import dump, load
from game.logic.kernel.notation import Notation
from game.logic.kernel.pack import Pack
from game.logic.modes.deal_code import Deal
from tests.mods import modded, write

SKY = {
    "suits.yaml": """\
suits:
  moons: {symbol: moon, colour: "#1a68d8"}
  comets: {symbol: ☄️, colour: "#a85a00", letter: X}
colours:
  violet: {symbol: ring, colour: "#6a35f0"}
""",
    "cards.yaml": """\
cards:
  sky_nine: {rank: 9, suits: [moons, comets], points: {comets: 30, others: 9}}
  violet_nine: {rank: 9, colours: [violet]}
""",
    "decks/sky.yaml": "{based_on: standard, game: crazy_eights, cards: {sky_nine: 1, violet_nine: 1}}",
}


def sky_match(folder, **setup):
    return Match.new("crazy_eights", 2, 1, decks="sky", content=modded(folder, SKY), setup=setup or None)


def whot_pack():
    return shipped_content().pack("whot", ("whot",))


def mistakes(folder, text):
    with pytest.raises(ContentError) as error:
        modded(folder, {"cards.yaml": text})
    return [str(problem) for problem in error.value.problems]


def test_the_whot_pack_has_five_uneven_suits_and_five_wilds():
    pack = whot_pack()
    sizes = Counter(pack.faces[card].suit for card in pack.cards)
    assert sizes == {"circles": 12, "triangles": 12, "crosses": 9, "squares": 9, "stars": 7, "": 5}
    for face in pack.faces.values():
        assert face.points == (20 if face.wild else int(face.rank) * (2 if face.suit == "stars" else 1))


def test_a_new_suit_has_its_notation_title_sign_and_points(tmp_path):
    faces = sky_match(tmp_path).rules.faces
    nines = [faces[card] for card in ("moons-9", "9X", "violet-9")]
    assert [face.title for face in nines] == ["9 of moons", "9 of comets", "violet 9"]
    assert [face.short for face in nines] == ["9☾", "9☄️", "violet-9"]
    assert [face.points for face in nines] == [9, 30, 0]


def test_new_suits_are_sorted_after_the_old_as_they_are_written(tmp_path):
    rules = sky_match(tmp_path).rules
    assert list(rules.pack.suits) == ["spades", "hearts", "clubs", "diamonds", "moons", "comets", "violet"]
    assert rules.in_order(["violet-9", "9X", "moons-9"]) == ["moons-9", "9X", "violet-9"]


def test_a_save_carries_its_suits(tmp_path):
    rules = (match := sky_match(tmp_path)).rules
    restored = Match.from_json(match.to_json()).rules
    assert (restored.pack.suits, restored.faces) == (rules.pack.suits, rules.faces)
    assert description_of(restored).piece("", "moons-9").tint == "#1a68d8"


def test_a_pack_with_a_card_that_lacks_its_suit_is_damaged():
    stored = dump(whot_pack())
    del stored["faces"]["stars-7"]["palette"]
    with pytest.raises(ValueError, match="lacks its suit"):
        load(Pack, stored)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("7 of crosses", "crosses-7"),
        ("cross 7", "crosses-7"),
        ("7ci", "circles-7"),
        ("sq 14", "squares-14"),
        ("7★", "stars-7"),
        ("10t", "triangles-10"),
        ("7s", "stars-7"),  # the only one of the two that is held
        ("whot st", "whot stars"),
        ("whot ▲", "whot triangles"),
        ("whot circle", "whot circles"),
    ],
)
def test_a_suit_is_typed_by_its_name_its_sign_or_enough_of_its_start(typed, move):
    assert str(Notation(whot_pack().faces, (), ranks_will_do=False).move(typed, ["stars-7"])) == move


@pytest.mark.parametrize(
    ("typed", "doubt"), [("whot c", "circles or crosses"), ("7c", "circles-7 or crosses-7")]
)
def test_an_initial_that_two_suits_share_is_asked_about(typed, doubt):
    with pytest.raises(IllegalMove, match=doubt):
        Notation(whot_pack().faces, (), ranks_will_do=False).move(typed, ["circles-7", "crosses-7"])


def test_a_suits_letter_is_its_own_though_another_begins_with_it(tmp_path):
    move = sky_match(tmp_path).rules.parse("8s c", ["8S"])
    assert (move.cards, move.choice) == (("8S",), "clubs")


def test_a_new_look_for_a_suit_reaches_its_cards_and_keeps_deal_codes(tmp_path):
    content = modded(tmp_path, {"look.yaml": 'suits: {hearts: {colour: "#ff00ff", symbol: 🌹}}'})
    plain, rosy = (Match.new("president", 3, 1, content=each).rules for each in (None, content))
    assert (rosy.faces["7H"].short, plain.faces["7H"].short) == ("7🌹", "7♥")
    assert Deal(rosy, 1, {}).code == Deal(plain, 1, {}).code


def test_a_mod_may_use_the_suits_of_an_earlier_one(tmp_path):
    later = write(tmp_path / "later", {"cards.yaml": "cards: {crater: {rank: 3, suits: [moons]}}"})
    assert load_content(later, modded(tmp_path, SKY), mod="later").families["later:crater"].suits == (
        "moons",
    )


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ("suits:\n  moons: {symbol: moon}", '2: moons: a new suit needs "colour"'),
        (
            "suits:\n  moons:\n    colour: '#000000'\n    symbol: mon",
            "4: moons: a symbol is one emoji, or spade",
        ),
        ("suits:\n  moons:\n    symbol: moon\n    colour: blue", '4: moons: a colour is written as in "#'),
        ("suits:\n  new moons: {symbol: moon, colour: '#000000'}", "2: new_moons: a name is one word"),
        ("suits:\n  red: {symbol: moon}", "2: red: this is a colour; choose another name"),
        ("suits:\n  hearts: {letter: L}", "2: hearts: its cards are already written as 7H"),
        ("colours:\n  red: {letter: R}", '2: red: unknown key "letter"'),
        ("cards:\n  x:\n    suits: [circels]", '3: x: unknown suit "circels"; did you mean "circles"?'),
        ("cards:\n  x:\n    colours: [pink]", 'or add it under "colours:"'),
        ("cards:\n  x:\n    suits: [red]", '3: x: "red" is a colour; write "colours:"'),
        ("cards:\n  x:\n    points: {star: 2}", '3: x: unknown suit "star"; did you mean "stars"?'),
        ("cards:\n  x:\n    points: {stars: many}", "3: x: points must be a whole number"),
    ],
)
def test_a_mistake_in_a_suit_has_its_line(tmp_path, text, mistake):
    [found] = mistakes(tmp_path, text)
    assert mistake in found


def test_two_suits_of_one_letter_cannot_share_a_deck(tmp_path):
    files = SKY | {"suits.yaml": SKY["suits.yaml"].replace('"#1a68d8"}', '"#1a68d8", letter: X}')}
    with pytest.raises(ContentError, match="would be written 9X, just like its twin in moons"):
        modded(tmp_path, files)


def test_a_deck_needs_a_game_unless_one_has_it_as_its_own(tmp_path):
    deck = {"decks/few.yaml": "cards: {three: 5, four: 5, eight: 1}"}
    with pytest.raises(ContentError, match='a deck needs "game"'):
        modded(tmp_path, deck)
    content = modded(tmp_path, deck | {"game.yaml": "games: {few: {based_on: crazy_eights, deck: few}}"})
    assert list(content.decks_for("mod:few")) == ["mod:few"]


def test_a_deck_based_on_a_games_own_is_for_that_game(tmp_path):
    content = modded(tmp_path, {"decks/wilder.yaml": "{based_on: whot, cards: {whot_wild: 9}}"})
    assert content.decks["mod:wilder"].games == ("whot",)
