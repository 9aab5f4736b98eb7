"""Lists that other programs export, lists that can be read two ways, and lists in other encodings."""

import pytest

from game.logic.content import ContentError, load_content, shipped_content
from tests.sorcery_positions import with_cards

CARDS = {"air_elemental": 2, "banish": 1}
COD = """<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1">
    <deckname>Breezy</deckname>
    <zone name="main">
        <card number="2" name="Air Elemental"/>
        <card number="1" name="Banish" setShortName="ABC"/>
    </zone>
    <zone name="side"><card number="3" name="Blizzard"/></zone>
</cockatrice_deck>
"""
DEK = """<?xml version="1.0" encoding="utf-8"?>
<Deck><NetDeckID>0</NetDeckID>
  <Cards CatID="44" Quantity="2" Sideboard="false" Name="Air Elemental" />
  <Cards CatID="7" Quantity="1" Sideboard="false" Name="Banish" />
  <Cards CatID="9" Quantity="3" Sideboard="true" Name="Blizzard" />
</Deck>
"""


@pytest.fixture
def read(tmp_path):
    def read(saved, content=None):
        (tmp_path / "mine.txt").write_bytes(saved.encode() if isinstance(saved, str) else saved)
        return load_content(tmp_path / "mine.txt", content or shipped_content()).decks["mine"]

    return read


@pytest.mark.parametrize(
    "saved",
    [
        "About\nName Breezy 2\n\nDeck\n2 Air Elemental (ABC) 44\n1 Banish (2XM) 7\n",
        "Commander\n1 Banish (ABC) 7\n\nDeck\n2 Air Elemental (ABC) 44",
        "2 Air Elemental (PLST) ABC-44 *F*\n1 Banish (ABC) 7p *E* #!Commander #Removal",
        "2x Air Elemental (abc) 44 *F* [Creature,Ramp] ^Have,#37d67a^\n1x Banish (abc) 7 [Commander{top}]",
        "NAME:Breezy\n2 [ABC:44] Air Elemental\n1 [ABC:7] Banish\nLAYOUT MAIN:(1,1)(NONE,false,50)|([ABC:7])",
        "[metadata]\nName=Breezy\n[Main]\n2 Air Elemental|ABC|1\n1 Banish|ABC",
        "2 Air Elemental <foil> [ABC] (F)\n1 Banish [ABC]",
        "Creatures: 2\n2 Air Elemental ABC 44\n\nSpells: 1\n1 Banish ABC 7\n\nTotal Cards: 3",
        "Creatures (2)\n2 Air Elemental\nSorcery (1)\n1 Banish\n3 cards",
        "2 Minions\n2 Air Elemental\n-----\n== Removal ==\n1 Banish",
        "Cheap stuff:\nAir Elemental (ABC) 44\nAir Elemental (minion)\n**Spells**\nBanish",
        "### Breezy\n# Class: Mage\n# 2x (0) Air Elemental\n# 1x (2) Banish\n#\nAAEBAf0EAAAAAA==\n# Copy it",
        "# 2x (0) Air Elemental\n# 1x (2) Banish",
        "# 2x (3) Blizzard\n2 Air Elemental (0)\n(2) Banish x1",
        "1. Air Elemental\n2. Air Elemental\n3. Banish",
        "1) Air Elemental x2\n2) 1x Banish",
        "2xAir Elemental\nBanish (x1)",
        "2×Air Elemental\nx1 Banish",
        "Air Elemental – 2\nBanish = 1",
        "No.,Name,Count\n1,Air Elemental,2\n2,Banish,1",
        "#;Name;Qty\n1;Air Elemental;2\n2;Banish;1",
        ",Card,Copies\n0,Air Elemental,2\n1,Banish,1",
        "Name,Number\nAir Elemental,1\nAir Elemental,1\nBanish,1",
        "Deck\tCard\tQty\nBreezy\tAir Elemental\t2\nBreezy\tBanish\t1\nTotal\t\t3",
        "Breezy,,\nExported,2031,\n,,\nName,Cost,Count\nAir Elemental,0,2\nName,Cost,Count\nBanish,2,1",
        'Count,Name,Notes\n2,Air Elemental,"cheap,\nand good"\n1,Banish,',
        "Name,Notes,Count\nAir Elemental,my #1 pick,2\nBanish,this; that,1\nTotal,2,3",
        "| Name | Count |\n|---|---|\n| Air Elemental | 2 |\n| Banish | 1 |",
        "Qty  Name\n2    Air Elemental\n1    Banish",
        "# Sideboard\n2 Air Elemental\n# tokens\n1 Banish",
    ],
)
def test_an_export_gives_the_cards_of_a_clean_list(read, saved):
    deck = read(saved)
    assert (deck.counts, deck.notes) == (CARDS, ())


@pytest.mark.parametrize(
    "saved",
    [
        "Deck\n2 Air Elemental (ABC) 44\n1 Banish (ABC) 7\n\nSideboard\n3 Not Even A Card (ABC) 9",
        "Companion\n3 Blizzard\n\nDeck\n2 Air Elemental\n1 Banish",
        "2 Air Elemental\n1 Banish\n\nSIDEBOARD:\nSpells (2)\n2 Blizzard\n\nOther spells (1)\n1 Haste",
        "2 Air Elemental\n\nMaybeboard\n3 Blizzard\n\nSpells\n1 Banish",
        "2 Air Elemental\n1 Banish\nSideboard for Friday:\n3 Blizzard",
        "// 3 Maindeck\n// 2 Creature\n2 Air Elemental\n1 Banish\n\n// 3 Sideboard\nSB: 3 Blizzard",
        "2 Air Elemental\n1 Banish\n// Sideboard\n3 Blizzard",
        "SB:  3 [ABC:9] Blizzard\n2 Air Elemental\n1 Banish",
        "2x Air Elemental\n3x Blizzard (abc) 9 [Ideas{noDeck}{noPrice}]\n1x Banish",
        "# 2x (0) Air Elemental\n#   3x (3) Blizzard\n# 1x (2) Banish",
        "Card Name,Quantity,Collector #,Sideboarded\nAir Elemental,2,44,No\nBanish,1,7,No\nBlizzard,3,9,Yes",
        "Board,Qty,Name\nmain,2,Air Elemental\nside,3,Blizzard\nmain,1,Banish",
        COD,
        DEK,
    ],
)
def test_a_sideboard_is_not_dealt_and_a_note_says_so(read, saved):
    deck = read(saved)
    assert (deck.counts, deck.notes) == (CARDS, ("The sideboard is not dealt: 3 cards.",))


@pytest.mark.parametrize(
    ("saved", "note"),
    [
        ("Breezy\n2 Air Elemental\n1 Banish", '"Breezy"'),
        ("Air Elemental Rush\n\nAir Elemental\nAir Elemental\nBanish", '"Air Elemental Rush"'),
        ("Mei's deck, second try\nby Mei\n2 Air Elemental\n1 Banish", '"by Mei"'),
        ("2031 finals\nAir Elemental,2\nBanish,1", '"2031 finals"'),
        ("Ramp\n2x Air Elemental\n\nRemoval (1)\n1x Banish", '"Ramp" and "Removal (1)"'),
        (
            "2 Air Elemental\n\n1 Banish",
            'line 3 on are dealt, but may be a sideboard; if so, write "Sideboard"',
        ),
        ("Air Elemental (2)\nBanish (1)", "brackets are taken for counts"),
    ],
)
def test_a_likely_reading_is_taken_with_a_note(read, saved, note):
    deck = read(saved)
    assert deck.counts == CARDS and note in deck.notes[0]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (
            "Bone Golem (2)\nBlizzard (3)",
            'may be costs or counts; delete them or, for counts, write "2x Bone',
        ),
        ("(2) Bone Golem\n(4) Blizzard", "may be costs or counts"),
        ("Banish\nBone Golem [2]", "may be costs or counts"),
        ("Haste,1\nBlizzard,3\nBanish,2", "may be costs or counts"),
        (
            "1,Banish\n2,Blizzard\n3,Haste",
            'may be row numbers or counts; delete them or, for counts, write "1x',
        ),
        ("0 Banish\n1 Blizzard\n2 Haste", "may be row numbers or counts"),
        ("1\tBanish\n2\tBlizzard\n4\tHaste\n5\tEnrage\n7\tSilence", "may be row numbers or counts"),
        ("No.,Name\n2,Banish\n1,Blizzard", 'head their column "Count"'),
        ("#,Name\n1,Banish\n2,Blizzard", 'head their column "Count"'),
        ("Name,Set,Number\nBanish,ABC,7", 'no column is headed "Count"'),
        ("Name Cost\nBanish 2", 'no column is headed "Count"'),
        ("Name,Count,Qty\nBanish,1,2", "several columns could be the count"),
        ("4. Banish\n2. Blizzard", "do not number the lines in order"),
        ("1 Banish x4", 'unclear which number is the count; give only that, as in "2x Banish"'),
        ("Banish (foil) 2", "unclear which number is the count"),
        (
            "4 Banish (ABC) 7\n\n2 Haste (ABC) 9",
            "mine.txt:3: the cards from here on may be a sideboard; if so",
        ),
        ("60 Banish\n\n15 Haste", "or else delete the blank line"),
        ("AAEBAf0EAAAAAA==", "a Hearthstone deck code names no cards"),
        ("Blizard\n2 Banish", 'did you mean "blizzard"'),
        ("Blizzards\n2 Banish", 'did you mean "blizzard"'),
        ("Gremlin\nBanish", 'unknown card "Gremlin"'),
        ("2 Banish\nGremlin\n1 Haste", 'unknown card "Gremlin"'),
        ("2 Gremlin (ABC) 44\n1 Haste", 'unknown card "Gremlin"'),
        ('Name,Count\n"Banish,2\nHaste,1', "never closed"),
        (COD[:200], "not a whole deck file"),
        ('<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "not a whole deck file"),
        ("2 FÃ©e", "save the list as UTF-8"),
    ],
)
def test_a_list_that_can_be_read_two_ways_or_in_none_gets_one_mistake_with_the_way_out(read, saved, message):
    with pytest.raises(ContentError) as error:
        read(saved)
    assert message in str(error.value) and len(error.value.problems) == 1


@pytest.mark.parametrize(
    "saved", ["1x Haste\n2x Banish\n3x Blizzard", "Name,Count\nHaste,1\nBanish,2\nBlizzard,3"]
)
def test_the_way_out_works(read, saved):
    assert read(saved).counts == {"haste": 1, "banish": 2, "blizzard": 3}


@pytest.mark.parametrize("shape", ["4 {}\n", "4 {}\r\n10 Bone Golem\r\n", "Name,Count\n{},4\nBanish,1\n"])
@pytest.mark.parametrize(
    ("name", "of_windows"),
    [
        ("Fée", "cp1252"),
        ("Piñata", "cp1252"),
        ("Größe", "cp1252"),
        ("Čaroděj", "cp1250"),
        ("Ведьма", "cp1251"),
        ("骷髅法师", "gbk"),
        ("魔女", "cp932"),
    ],
)
def test_a_short_list_finds_its_card_in_unicode_and_in_the_encoding_of_windows(
    read, tmp_path, shape, name, of_windows
):
    content = with_cards(tmp_path, f"own: {{name: {name}, type: minion, defence: 1}}")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", of_windows):
        assert read(shape.format(name).encode(encoding), content).counts["own"] == 4, encoding


@pytest.mark.parametrize("saved", ["2× Air Elemental\r\n1× Banish", "Air Elemental ×2\nBanish"])
def test_the_multiplication_sign_of_windows_is_no_chinese_letter(read, saved):
    assert read(saved.encode("cp1252")).counts == CARDS


def test_accents_matter_only_where_they_tell_two_cards_apart(read, tmp_path):
    names = {"a": "Fée", "b": "Pâté", "c": "Pâte"}
    cards = "\n".join(f"{key}: {{name: {name}, type: minion, defence: 1}}" for key, name in names.items())
    content = with_cards(tmp_path, cards)
    assert read("Fee\nPâté\nPâte", content).counts == dict.fromkeys(names, 1)
    with pytest.raises(ContentError, match="unknown card"):
        read("Pate", content)
