"""Reading card and deck files: mistakes, YAML's traps, limits, and files as people save them."""

import pytest

from game.logic import Match
from game.logic.content import ContentError, load_content, shipped_content
from game.resources import CONTENT
from tests.games import GAMES

CARDS = (CONTENT / "cards.yaml").read_text(encoding="utf-8")
DECK = "game: crazy_eights\ncards: {imp: 20}\n"


@pytest.fixture
def read(tmp_path):
    """Load a folder of a cards.yaml and any decks."""

    def read(cards, base=None, **decks):
        (tmp_path / "cards.yaml").write_bytes(cards.encode() if isinstance(cards, str) else cards)
        (tmp_path / "decks").mkdir(exist_ok=True)
        for name, text in decks.items():
            (tmp_path / "decks" / f"{name}.yaml").write_text(text, encoding="utf-8")
        return load_content(tmp_path, base)

    return read


@pytest.fixture
def errors(read):
    def errors(*arguments, **decks):
        with pytest.raises(ContentError) as error:
            read(*arguments, **decks)
        return str(error.value).splitlines()

    return errors


def imp(*lines):
    """A card file whose one card has these lines, from line 3."""
    return "cards:\n  imp:\n" + "".join(f"    {line}\n" for line in lines)


def face(content, family="imp"):
    return content.families[family].faces(GAMES["crazy_eights"])[0]


def test_the_standard_deck_is_thirteen_families_of_four():
    pack = shipped_content().pack("president", ("standard",))
    assert (len(pack.families), len(pack.cards), len(set(pack.cards))) == (13, 52, 52)


def test_a_deck_file_can_be_played_on_top_of_the_shipped_cards(tmp_path):
    (tmp_path / "Low Cards.yml").write_text("game: Crazy Eights\ncards: {three: 2, four: 2, black joker: 1}")
    content = load_content(str(tmp_path / "Low Cards.yml"), shipped_content())
    assert Match.new("crazy_eights", 2, decks="low cards", content=content).view(0).stock_size == 2


def test_the_hash_follows_what_a_file_says_and_not_its_layout(read):
    first = read(imp("points: 3", "wild: true")).hash
    assert read("# A comment\ncards: {imp: {wild: yes, points: 3}}").hash == first
    assert read(imp("points: 4", "wild: true")).hash != first


# Mistakes.


def test_all_mistakes_come_at_once_with_file_line_card_and_suggestion(errors):
    cards = imp("strenght: 3", "suits: [spades, harts]", "abilities:", "  - {when: playd, do: [{drew: 1}]}")
    assert errors(cards, mine="game: presidnet\ncards:\n  impp: 1\n") == [
        'cards.yaml:3: imp: unknown key "strenght"; did you mean "strength"?',
        'cards.yaml:4: imp: unknown suit "harts"; did you mean "hearts"?',
        'cards.yaml:6: imp: unknown effect "drew"; did you mean "draw"?',
        'cards.yaml:6: imp: unknown trigger "playd"; did you mean "played"?',
        'decks/mine.yaml:1: unknown game "presidnet"; did you mean "president"?',
        'decks/mine.yaml:3: unknown card "impp"; did you mean "imp"?',
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("points: true", 'points must be a whole number from 0 to 999, not "true"'),
        ("points: 1.5", "points must be a whole number"),
        ("points: -1", "points must be a whole number"),
        ("wild: 1", 'wild must be true or false, not "1"'),
        ("name: #ff0000", 'one that starts with "#" needs quotes'),
        ("name: [a, b]", "expected one value here"),
        ('name: "\\e[2J"', "control character"),
        ("rank: four", "a rank is one to three letters or digits"),
        ("abilities: [{do: [reverse]}]", 'an ability needs "when"'),
        ("abilities: [{when: played, do: [{draw: 21}]}]", "draw must be a whole number from 1 to 20"),
        ("abilities: [{when: played, do: [{draw: 1, skip: 1}]}]", "exactly one effect"),
        ("abilities: [{when: played, do: [{reverse: 2}]}]", '"reverse" takes no amount'),
        ("abilities: [{when: played, do: [{draw: 1, to: next}]}]", 'unknown target "next"'),
    ],
)
def test_a_bad_value_is_refused_on_its_line(errors, line, message):
    [error] = errors(imp("strength: 1", line))
    assert error.startswith("cards.yaml:4: imp: ") and message in error


@pytest.mark.parametrize(
    ("cards", "deck", "message"),
    [
        (imp("trump: true"), DECK, 'Crazy Eights cannot use "trump"'),
        (imp("points: 1"), DECK.replace("crazy_eights", "president"), "needs a strength"),
        (imp("abilities: {when: played, if: {option: action_card}, do: skip}"), DECK, 'mean "action_cards"'),
        (imp("rank: X") + "  elf: {rank: X}", DECK.replace("imp", "elf: 1, imp"), "X, just like elf"),
        ("cards:\n  draw: {}", DECK.replace("imp", "draw"), 'just like the move "draw"'),
    ],
)
def test_a_card_that_its_decks_game_cannot_use_is_refused(errors, cards, deck, message):
    [error] = errors(cards, mine=deck)
    assert error.startswith(("cards.yaml:2: ", "cards.yaml:3: ")) and message in error


def test_an_unreadable_card_file_is_not_blamed_on_the_decks(errors):
    [error] = errors("cards:\n  imp: {points: 3\n  elf: {}\n", mine=DECK)
    assert error.startswith("cards.yaml:3: not valid YAML") and "from line 2" in error


@pytest.mark.parametrize("art", ["🔨", "❤️", "♠", "👍🏽", "👨‍👩‍👧", "🇯🇵", "7️⃣", "🃏", "🏳️‍🌈"])
def test_art_is_one_emoji(read, art):
    assert face(read(imp(f"art: {art}"))).art == art


@pytest.mark.parametrize("art", ["hammer", "7", "🔨🔨", "🔨 imp", "王", "🂡"])
def test_other_art_is_refused(errors, art):
    assert errors(imp(f"art: {art}")) == [
        f'cards.yaml:3: imp: art must be one emoji, such as 🔨, or a .png or .jpg file, not "{art}"'
    ]


# YAML's traps.


@pytest.mark.parametrize("name", ["No", "on", "null", "010", "1e3", "12:30"])
def test_a_name_stays_as_it_was_written(read, name):
    assert face(read(imp(f"name: {name}"))).name == name


def test_a_leading_zero_does_not_make_a_number_octal(read):
    assert face(read(imp("points: 010"))).points == 10


def test_a_key_given_twice_is_refused(errors):
    assert errors(imp("points: 1", "Points: 2")) == [
        'cards.yaml:4: imp: "Points" is given twice; it is also on line 3'
    ]


def test_a_card_given_in_two_files_is_refused(errors, tmp_path):
    (tmp_path / "more.yaml").write_text(imp("points: 2"))
    assert errors(imp("points: 1")) == ['more.yaml:2: "imp" is given twice; it is also in cards.yaml, line 2']


def test_a_card_replaces_its_namesake_in_the_base(read):
    assert face(read("cards: {seven: {points: 1}}", read(CARDS)), "seven").points == 1


def test_merge_keys_copy_fields_and_a_cards_own_win(read):
    content = read(
        "cards:\n"
        "  elf: &elf {points: 1, strength: 1}\n"
        "  orc: &orc {points: 2, strength: 2, wild: true}\n"
        "  imp: {points: 3, <<: [*elf, *orc]}\n"
    )
    assert (face(content).points, face(content).strength, face(content).wild) == (3, 1, True)


def test_a_merge_of_anything_but_pairs_is_refused(errors):
    assert errors(imp("<<: elf")) == ['cards.yaml:3: imp: expected "key: value" pairs here']


def test_a_python_tag_is_never_obeyed(errors):
    [error] = errors(imp("name: !!python/object/apply:builtins.str [Imp]"))
    assert "expected one value here" in error


# Limits.


def aliases(count, shape):
    return "a0: &a0 {x: 1}\n" + "".join(
        f"a{n + 1}: &a{n + 1} {shape.replace('@', f'*a{n}')}\n" for n in range(count)
    )


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("#" * 4_000_001, "4 MB", id="bytes"),
        pytest.param("[" * 100_000, "32 levels", id="brackets"),
        pytest.param(aliases(900, "{<<: @}"), "32 levels", id="chain of aliases"),
        pytest.param(aliases(12, "[@, @, @, @, @, @, @, @]"), "1,000,000 values", id="fan of aliases"),
        pytest.param("cards: &loop {imp: *loop}", "1,000,000 values", id="alias to itself"),
        pytest.param("cards:\n" + "".join(f"  c{n}: {{}}\n" for n in range(5001)), "5,000 cards", id="cards"),
    ],
)
def test_a_file_past_a_limit_is_refused_by_its_name(errors, text, limit):
    [error] = errors(text)
    assert error.startswith("cards.yaml:") and error.endswith(f"over the limit of {limit}")


@pytest.mark.parametrize(
    ("cards", "size"), [("imp: 126", 504), ("imp: 0", 0), (", ".join(f"c{n}: 1" for n in range(501)), 501)]
)
def test_a_deck_holds_one_to_five_hundred_cards(errors, cards, size):
    assert errors(imp("colours: [red, yellow, green, blue]"), mine=DECK.replace("imp: 20", cards)) == [
        f"decks/mine.yaml:1: a deck holds from 1 to 500 cards, and this one has {size}"
    ]


# Files as people save them.


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(CARDS.replace("\n", "\r\n").encode("utf-8-sig"), id="Notepad"),
        pytest.param(CARDS.encode("utf-16"), id="PowerShell"),
        pytest.param(f"---\n{CARDS.rstrip()}".replace("\n", "  \n"), id="loose ends"),
        pytest.param(CARDS.replace("rank:", "Rank:").replace("spades", "SPADES"), id="capitals"),
        pytest.param(
            CARDS.replace("next player", "next_player").replace("true", "Yes"), id="other spellings"
        ),
        pytest.param(CARDS.replace("BJ", "ＢＪ").replace(": 50", ": ５０"), id="full width"),
    ],
)
def test_the_way_a_file_was_saved_changes_nothing(read, saved):
    assert read(saved).hash == read(CARDS).hash


@pytest.mark.parametrize(
    ("saved", "line", "cause"),
    [
        (imp("points: 1", "name: Zoë").encode("cp1252"), 4, "save it as UTF-8"),
        ("cards:\n\timp: {}", 2, "indented with a tab"),
        (imp("points:\xa01", "wild: true"), 3, "no-break space"),
        ("```yaml\ncards: {}\n```", 1, "Markdown fence"),
        (b"\n", 1, "the file is empty"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(errors, saved, line, cause):
    [error] = errors(saved)
    assert error.startswith(f"cards.yaml:{line}: ") and cause in error


def test_hidden_files_in_a_folder_are_passed_over(read, tmp_path):
    (tmp_path / "._cards.yaml").write_bytes(b"\x00\x05\x16\x07")
    assert list(read(imp("points: 1")).families) == ["imp"]
