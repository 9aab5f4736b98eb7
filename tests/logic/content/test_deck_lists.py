"""Decks from files, and text lists as people save them."""

import pytest

from game.bots import make_bot
from game.logic import Match, SetupError
from game.logic.content import load_content, shipped_content
from tests.sorcery_positions import with_cards

PLAIN = "Air Elemental\nAir Elemental\nAura of Power\n"
CARDS = ("air-elemental", "air-elemental", "aura-of-power")


@pytest.fixture
def deal(tmp_path):
    def deal(saved, name="mine.txt", content=None):
        (tmp_path / name).write_bytes(saved.encode() if isinstance(saved, str) else saved)
        return Match.new(
            "sorcery", rules={"testing": True}, decks=[str(tmp_path / name), None], content=content
        )

    return deal


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace("\n", "\r"),
        PLAIN.encode("utf-16"),
        "2 air elemental\n1 AURA OF POWER",
        "Deck\n\n2x Air Elemental  \n# rituals\n\t1 x Aura of Power  # the best\n",
        "Air Elemental x2\nAura\xa0of Power ×1\nBanish x0",
        "- Air Elemental (2)\n- aura_of_power: 1",
        "Air Elemental\t2\nAura of Power\t1\n\t\n",
        "2,Air Elemental\n1,Aura of Power",
        'sep=;\nName;Count;\n"Air Elemental";"2,0";\n;;\nAura of Power;1;\n',
        "Cost,Card,Qty\n0,Air Elemental,2\n1,Aura of Power,1",
        "Name\nAir Elemental,\nAir Elemental,\nAura of Power,",
        "２ Ａｉｒ Elemental\nAura of Power",
        ("# Zoë’s deck, très réussi\n" + PLAIN).encode("cp1252"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(deal, saved):
    assert deal(saved).view(0).hand == CARDS


def test_a_list_keeps_its_order(deal):
    assert deal("Banish\nHaste\nBanish").view(0).hand == ("banish", "haste", "banish")


def test_a_name_may_look_like_a_count_a_heading_or_two_columns(deal, tmp_path):
    names = {"spy": "007", "pack": "Deck", "twins": "2 Fast", "sir": "'Rex, the Bold'"}
    cards = "\n".join(f"{key}: {{name: {name}, type: minion, defence: 1}}" for key, name in names.items())
    match = deal("007,1\nDeck\n2 Fast\n2 Rex, the Bold", content=with_cards(tmp_path, cards))
    assert match.view(0).hand == ("spy", "pack", "twins", "sir", "sir")


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("Banish\n\n2 Blizard", 'mine.txt:3: unknown card "Blizard"; did you mean "blizzard"?'),
        ("Banish,two", 'mine.txt:1: "two" is not a count'),
        ("Banish,2,3", 'add the header "Name,Count"'),
        ("Name,Cost\nBanish,2", 'no column is headed "Count"'),
        ("Name,Count\nBanish,", "mine.txt:2: the count is missing"),
        ("Banish\n" * 20 + "\x1b[32mBanish", "control character"),
        ("501 Banish", "at most 500 cards"),
        ("300 Banish\n300 Haste", "this one has 600"),
        pytest.param("Bansh\n" * 100_000, "over the limit of 500 cards", id="endless"),
        ("# nothing yet", "this one has 0"),
        (b"PK\x03\x04" + bytes(range(256)) * 8, "not a text file"),
    ],
)
def test_a_list_that_is_wrong_or_ambiguous_says_where(deal, saved, message):
    with pytest.raises(SetupError) as error:
        deal(saved)
    assert message in str(error.value)


def test_a_bot_and_a_save_need_neither_the_file_nor_its_path(deal, tmp_path):
    match = deal("name: Mine\ngame: sorcery\ncards: {hot_rivet: 9}", "mine.yaml")
    (tmp_path / "mine.yaml").unlink()
    view = Match.from_json(match.to_json()).view(0)
    assert make_bot("sorcery", seed=1).choose(view) in view.legal_moves
    assert match.rules.pack.deck_names == ("Mine", "Default") and tmp_path.name not in view.to_json()


def test_a_folders_lists_may_name_its_own_cards(tmp_path):
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks" / "Imps.txt").write_text("3 Little Imp")
    (tmp_path / "notes.txt").write_text("Not a deck")
    (tmp_path / "imps.yaml").write_text("cards: {imp: {name: Little Imp, type: minion, defence: 1}}")
    content = load_content(tmp_path, shipped_content())
    assert Match.new("sorcery", decks="imps", content=content).view(1).hand == ("imp",) * 3


@pytest.mark.parametrize(
    ("decks", "message"),
    [
        ("forg", 'did you mean "forge"'),
        ("uno", 'unknown deck "uno"'),
        ("missing.txt", "missing.txt: No such file"),
        (["forge"] * 3, "one deck for each of its 2 seats"),
        ("Mine = nothing*1", 'unknown card "nothing"'),
    ],
)
def test_decks_that_will_not_do_are_refused(decks, message):
    with pytest.raises(SetupError, match=message):
        Match.new("sorcery", decks=decks)


NAMES = ["Air Elemental", "Bone Golem", "Fire Elemental", "Earth Elemental", "Blizzard", "Banish", "Unsummon"]


def numbered(*numbers):
    """None stands for a heading."""
    names = iter(NAMES)
    return "\n".join("Spells" if number is None else f"{number} {next(names)}" for number in numbers)


@pytest.mark.parametrize(
    ("numbers", "cause"),
    [
        ((1, 2, 3, 4, None, 1, 2, 3), "row numbers"),
        ((4, 7, 1, 3, 6, 2, 5), "row numbers"),
        ((1, 2, 3, 3, 4, 5, 6), "row numbers"),
        ((2, 3, 4, 5), "row numbers"),
        ((0, 2, 2, 3, 3, 2, 4), "costs"),
    ],
)
def test_untidy_row_numbers_and_costs_are_not_taken_for_counts(deal, numbers, cause):
    with pytest.raises(SetupError, match=f"may be {cause} or counts"):
        deal(numbered(*numbers))


@pytest.mark.parametrize(
    "numbers", [(4, 3, 2, 1), (1, 1, 2, 2, 3, 3, 4), (1, 2, None, 1, 2), (4, 4, 4, 4, 2)]
)
def test_ordinary_counts_are_counts(deal, numbers):
    assert len(deal(numbered(*numbers)).rules.pack.decks[0]) == sum(filter(None, numbers))


@pytest.mark.parametrize("heading", ["SB:", "Reserve:", "# Sideboard"])
def test_a_sideboard_ends_where_the_next_part_begins(deal, heading):
    saved = (
        f"2 Air Elemental\n{heading}\n3 Banish\n{heading[0] * (heading[0] == '#')}Rituals\n1 Aura of Power"
    )
    assert deal(saved).view(0).hand == CARDS


def test_a_card_with_a_colon_after_it_is_no_heading(deal):
    with pytest.raises(SetupError, match="Blizzard"):
        deal("Air Elemental: 2\nBlizzard:\nBone Golem: 3")
