"""YAML as people type it reads as they meant it, or the message names the slip."""

import pytest

from game.logic.content import ContentError
from game.logic.content import abilities as ability_reader
from game.logic.match import rules_for
from tests.mods import modded, picture

MINION = "    type: minion\n    cost: 1\n    attack: 1\n    defence: 1\n"


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-16")])
@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Potion #9", "Potion #9"),
        ("Potion #9  # the best one", "Potion #9"),
        ("Potion # 9 is next", "Potion"),
        ("Potion  #2 of the set", "Potion"),
        ("Potion #todo: rename", "Potion"),
        ("Warning: Storm", "Warning: Storm"),
        ("Gran's note: #1, at last", "Gran's note: #1, at last"),
        ("Note:", "Note:"),
        ('"Quoted: #1" #2', "Quoted: #1"),
    ],
)
def test_a_name_may_hold_a_colon_or_a_number_sign(tmp_path, line, name, saved):
    content = modded(tmp_path, {"cards.yaml": saved(f"cards:\n  imp:\n    name: {line}\n{MINION}")})
    assert content.families["mod:imp"].traits["name"] == name


def test_a_line_between_braces_is_still_yaml(tmp_path):
    text = "cards:\n  imp: {\n    name: Imp, points: 3,\n    flavour: Small, #1 of two\n    wild: true}"
    assert modded(tmp_path, {"cards.yaml": text}).families["mod:imp"].traits == {
        "name": "Imp", "points": 3, "flavour": "Small", "wild": True
    }  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "mod:\n  about: 'Cards by us, first\n    author: Gran #1 fan'\n",
        'mod:\n  about: "Cards by us,\n    name: Gran\'s #1"\n',
        "mod: {\n  name: Zed, 'about': Ours,\n  author: Us}\n",
    ],
)
def test_the_inside_of_a_longer_value_is_not_taken_for_a_name(tmp_path, text):
    assert "mod:imp" in modded(tmp_path, {"cards.yaml": text + "cards: {imp: {}}"}).families


def test_a_phones_photo_needs_no_scaling_first(tmp_path):
    files = {"cards.yaml": "cards: {imp: {art: gran.jpg}}", "gran.jpg": picture((5712, 600), "JPEG")}
    assert modded(tmp_path, files).families["mod:imp"].traits["art"].data


@pytest.mark.parametrize("listed", ["Potion #9", "Potion"])
def test_a_deck_list_finds_a_numbered_name_with_or_without_its_number(tmp_path, listed):
    files = {"cards.yaml": f"cards:\n  p:\n    name: Potion #9\n{MINION}", "decks/d.txt": f"20 {listed}"}
    assert modded(tmp_path, files).decks["mod:d"].counts == {"mod:p": 20}


def test_a_colon_needs_no_space_between_braces(tmp_path):
    cards = "cards: {imp: {colours: red, abilities: [{when:played, do: [{draw:2, to:next player}]}]}}"
    content = modded(
        tmp_path, {"cards.yaml": cards, "decks/d.yaml": "based_on: uno\ncards: {skip:3, mod:imp:2}"}
    )
    assert (content.decks["mod:d"].counts["skip"], content.decks["mod:d"].counts["mod:imp"]) == (3, 2)
    assert rules_for("uno", 2, decks="mod:d", content=content).kinds.penalties["red-imp"] == 2


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("cards:\n  imp: {name: Warning: Storm, wild: true}", 2, "need quotes"),
        ("cards:\n  imp: {name: Potion #9, wild: true}\n  elf: {}", 2, "need quotes"),
        ("cards:\n  imp:\n    name: Big, bad: wolf", 3, "need quotes"),
        ("cards:\n  imp:\n    wild: true\n    points:3\n    name: Imp", 4, "a space after its colon"),
        ("cards:\n  imp:\n    points:3", 2, "a space after each colon"),
    ],
)
def test_a_slip_that_has_no_one_reading_is_named(tmp_path, text, line, advice):
    with pytest.raises(ContentError) as refused:
        modded(tmp_path, {"cards.yaml": text})
    [problem] = refused.value.problems
    assert problem.line == line and advice in problem.message


def test_an_alias_is_read_once_however_many_cards_share_it(tmp_path, monkeypatch):
    read, original = [], ability_reader._read_effect
    monkeypatch.setattr(ability_reader, "_read_effect", lambda node: read.append(node) or original(node))
    first = "cards:\n  a: &a {type: spell, cost: 0, abilities: [&b {when: played, do: [draw]}, *b]}\n"
    content = modded(tmp_path, {"cards.yaml": first + "".join(f"  c{at}: *a\n" for at in range(50))})
    assert len(read) == 1 and len(content.families["mod:c49"].traits["abilities"]) == 2


def test_each_card_that_shares_an_alias_is_told_of_its_mistake(tmp_path):
    text = "cards:\n  a: &a {wild: true, abilities: {when: played, do: drew}}\n  b: *a"
    with pytest.raises(ContentError) as refused:
        modded(tmp_path, {"cards.yaml": text})
    assert [problem.message[:2] for problem in refused.value.problems] == ["a:", "b:"]
