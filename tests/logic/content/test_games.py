"""Games as files."""

import os
import subprocess
import sys
from shutil import copytree

import pytest

from game.logic import Match, SetupError
from game.logic.content import ContentError, load_content, shipped_content
from game.logic.content.game_files import MAX_GAMES
from game.logic.engines import ENGINES
from game.resources import CONTENT
from tests.games import GAMES
from tests.mods import modded, write


def test_every_file_among_the_games_is_a_game_with_a_place_of_its_own():
    assert {file.name for file in (CONTENT / "games").glob("[!.]*")} == {f"{game}.yaml" for game in GAMES}
    assert len({game.menu_place for game in GAMES.values()}) == len(GAMES)


@pytest.mark.parametrize("file", ["games/uno.yaml", "games/mine.yaml", "rivals/cards.yaml", "art/icons.yaml"])
def test_cards_are_read_from_a_folder_named_like_one_that_ships(tmp_path, file):
    write(tmp_path, {file: "cards: {otter: {type: minion, defence: 1}}"})
    assert "otter" in load_content(tmp_path, shipped_content()).families


def test_a_copy_of_the_shipped_content_loads(tmp_path):
    assert load_content(copytree(CONTENT, tmp_path / "copy")).hash == shipped_content().hash


def test_the_hash_is_the_same_in_another_process():
    """Which lists a set of strings in another order."""
    script = "from game.logic.content import shipped_content; print(shipped_content().hash)"
    told = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "1"})
    assert told.decode().strip() == shipped_content().hash


FAMILY = """\
games:
  family:
    based_on: crazy_eights
    rules: {reshuffle: on}
    cards:
      seven: {wild: true}
"""


def game_of(folder, text):
    return modded(folder, {"games.yaml": text}).game("family")


def wilds(content, game):
    faces = Match.new(game, content=content).rules.faces
    return {face.rank for face in faces.values() if face.wild}


def test_a_game_based_on_another_names_only_what_differs(tmp_path):
    content = modded(tmp_path, {"games.yaml": FAMILY})
    game, parent = content.games["mod:family"], GAMES["crazy_eights"]
    assert (game.title, game.seats, game.deck, game.options) == (
        "Family",
        parent.seats,
        "standard",
        parent.options,
    )
    assert list(content.games) == [*GAMES, "mod:family"]
    assert (wilds(content, "family"), wilds(content, "crazy_eights")) == ({"7", "8"}, {"8"})
    options = Match.new("Mod:Family", content=content).view(0).options
    assert options.reshuffle and options.rank_survives


def test_a_game_may_be_based_on_one_that_is_written_after_it_or_on_the_one_whose_id_it_takes(tmp_path):
    files = {
        "a.yaml": "games: {cousins: {based_on: family}, uno: {based_on: uno, seats: 2}}",
        "b.yaml": FAMILY,
    }
    content = modded(tmp_path, files)
    assert wilds(content, "cousins") == {"7", "8"}
    assert (content.game("uno"), content.game("mod:uno").seats) == (GAMES["uno"], range(2, 3))


def test_a_game_inherits_the_mods_own_deck_but_not_one_that_only_shares_an_id(tmp_path):
    games = """games:
      small: {based_on: president, deck: standard, seats: 3}
      child: {based_on: small}
      plain: {based_on: president}"""
    deck = "game: small\ncards: {jack: 1, queen: 1, king: 1}"
    content = modded(tmp_path, {"games.yaml": games, "decks/standard.yaml": deck})
    assert [content.game(game).deck for game in ("small", "child", "plain")] == [
        *["mod:standard"] * 2,
        "standard",
    ]
    assert set(content.game("small").showcase) <= set(Match.new("small", content=content).rules.faces)


def test_a_game_has_its_parents_decks_unless_it_names_another(tmp_path):
    content = modded(
        tmp_path, {"a.yaml": "games: {a: {based_on: sorcery}, b: {based_on: sorcery, deck: crypt}}"}
    )
    assert content.decks_for("mod:a") == content.decks_for("sorcery")
    assert list(content.decks_for("mod:b")) == ["crypt"]


def test_cards_are_named_by_family_by_suit_or_one_by_one_and_the_narrowest_wins(tmp_path):
    cards = "{Queen of Hearts: {points: 30}, hearts: {points: 20}, queen: {points: 15}}"
    content = modded(
        tmp_path, {"games.yaml": f"games: {{family: {{based_on: crazy_eights, cards: {cards}}}}}"}
    )
    faces = Match.new("family", content=content).rules.faces
    assert [faces[card].points for card in ("QH", "3H", "QS", "3S")] == [30, 20, 15, 3]


def test_a_change_to_a_card_in_all_games_leaves_what_a_games_own_file_says(tmp_path):
    files = {"games.yaml": FAMILY, "change.yaml": "change: {seven: {wild: false}, eight: {wild: false}}"}
    content = modded(tmp_path, files)
    assert (wilds(content, "family"), wilds(content, "crazy_eights")) == ({"7"}, set())


def test_a_change_to_a_card_in_one_game_reaches_what_its_file_says(tmp_path):
    files = {"games.yaml": FAMILY, "change.yaml": "change: {seven: {games: {family: {wild: false}}}}"}
    assert wilds(modded(tmp_path, files), "family") == {"8"}


def test_players_switch_only_the_listed_options_and_the_length_of_the_match(tmp_path):
    content = modded(tmp_path, {"games.yaml": FAMILY + "    options: [action cards]"})
    assert list(content.presets_for("mod:family")) == ["House rules"]
    assert (
        Match.new("family", rules={"action_cards": "on", "deals": 3}, content=content).rules.options.deals
        == 3
    )
    with pytest.raises(SetupError, match='Family has no option "reshuffle"'):
        Match.new("family", rules={"reshuffle": False}, content=content)


@pytest.mark.parametrize("seats", ["2-4", "2 - 4", "2–4", "2 to 4", "２-４"])
def test_seats_are_read_as_people_type_them(tmp_path, seats):
    assert game_of(tmp_path, f"{FAMILY}    seats: {seats}").seats == range(2, 5)


def test_a_game_as_people_save_it_is_the_same_game(tmp_path):
    untidy = FAMILY.title().replace("Based_On", "Based on").replace("_", " ").replace("\n", "\r\n\r\n")
    assert game_of(tmp_path / "a", untidy.encode("utf-16")) == game_of(tmp_path / "b", FAMILY)


@pytest.mark.parametrize(
    ("written", "shown"), [("#ff9ecb", "#ff9ecb"), ("#000000", "#999999"), ("#004000", "#33ff33")]
)
def test_a_colour_too_dark_to_read_is_lightened(tmp_path, written, shown):
    assert game_of(tmp_path, f"{FAMILY}    colour: '{written}'").colour == shown


def mistakes(folder, text):
    with pytest.raises(ContentError) as caught:
        modded(folder, {"games.yaml": text})
    assert {problem.file for problem in caught.value.problems} == {"games.yaml"}
    return [(problem.line, problem.message) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("parent", "line", "message"),
    [
        ("uno", "rules: {staking: on}", 'unknown rule "staking"; did you mean "stacking"?'),
        ("uno", "rules: {pass_locks: on}", '"pass_locks" is a rule of the'),
        ("uno", "options: [spring]", '"spring" is a rule of the landlord engine'),
        ("uno", "rules: {hand_size: 99}", 'takes 1 to 21, not "99"'),
        ("uno", "rules: {hand_size: 21}", "(seats: 1-4 would do)"),
        ("uno", "seats: 2-30", "is for 1–10 players, not 2-30"),
        ("uno", "seats: 5-2", "the fewest and the most"),
        ("uno", "usual_seats: 11", "from 1 to 10"),
        ("uno", "deck: unno", 'did you mean "uno"?'),
        ("uno", "deck: default", "needs colours, or to be wild"),
        ("president", "deck: default", "will not do"),
        ("uno", "deck: other:uno", 'the mod "other" must be on'),
        ("uno", "showcase: [blue-11]", 'did you mean "blue-1"?'),
        ("uno", "colour: pinkish", "a colour is written as in"),
        ("uno", f"name: {'x' * 31}", "30 characters at most"),
        ("uno", "presets: {Party: {staking: on}}", 'did you mean "stacking"?'),
        ("uno", "engine: landlord", "delete this line"),
        ("uno", "menu_plaec: 3", 'did you mean "menu_place"?'),
        ("president", "cards: {sevne: {wild: true}}", 'did you mean "seven"?'),
        ("president", "cards: {7: {wild: true}}", 'write "seven"'),
        ("president", "cards: {seven of red: {wild: true}}", "and not in red"),
        ("president", "cards: {hearts: {cost: 3}}", 'cannot use "cost"'),
        ("hearts", "cards: {QS: {trick_points: -5}}", 'write "queen of spades"'),
        ("hearts", "players: 3-5", 'write "seats"'),
        ("hearts", "options: {moon: none}", 'give their values under "rules"'),
        ("spades", "seats: 4-6", "(seats: 4 would do)"),
        ("hearts", "cards: {king of spades: {points: 10}}", 'did you mean "trick_points"?'),
        ("hearts", "cards: {red: {trick_points: -1}}", 'no deck of this game holds "red"'),
        ("hearts", "cards: {seven of diamonds: {leads: true}}", 'add "two of clubs: {leads: false}"'),
        ("whist", "rules: {nil: on}", '"nil" needs "bidding"; set that too'),
        ("big_two", "rules: {bombs: on}", 'needs a "largest_set" of 4 or more'),
        ("big_two", "rules: {chops: on, largest_set: 4}", '"chops" needs "pair_runs"'),
        ("daifugo", "rules: {suit_order: clubs spades}", 'needs "suits_rank"'),
        ("president", "rules: {double_from: 9}", 'needs "scoring: cards"'),
        ("landlord", "cards: {seven: {abilities: [{when: played, do: [reverse]}]}}", 'cannot use "reverse"'),
    ],
)
def test_a_mistake_is_told_with_its_line_and_likely_fix(tmp_path, parent, line, message):
    [(at, told)] = mistakes(tmp_path, f"games:\n  mine:\n    based_on: {parent}\n    {line}")
    assert at == 4 and message in told


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "games: {a: {based_on: b}, b: {based_on: c}, c: {based_on: a}}",
            "a is based on b is based on c is based on a",
        ),
        ("games: {a: {based_on: a}}", "a is based on a"),
        ("games: {a: {based_on: presdent}}", 'did you mean "president"?'),
        ("games: {a: {engine: landlrd, seats: 3, deck: landlord}}", 'did you mean "landlord"?'),
        ("games: {a: {engine: landlord, seats: 3}}", 'a game needs "deck"'),
        ("games: {a: {name: A}}", 'a game needs "based_on", or an "engine"'),
        ("games: {a/b: {based_on: uno}}", "a game's id is"),
        ("based_on: uno\nrules: {stacking: on}", 'go under "games:"'),
    ],
)
def test_a_game_that_cannot_be_made_out_says_why(tmp_path, text, message):
    [(_, told)] = mistakes(tmp_path, text)
    assert message in told


def test_a_joker_that_nobody_could_play_is_a_mistake_until_it_is_wild(tmp_path):
    text = "games: {family: {based_on: switch, deck: with_jokers, cards: {black_joker: {wild: true}}}}"
    assert mistakes(tmp_path / "a", text) == [
        (1, 'family: red_joker has no suit to match; under "cards", give it "wild: true"')
    ]
    assert game_of(tmp_path / "b", text.replace("cards: {", "cards: {red_joker: {wild: true}, "))


@pytest.mark.parametrize(
    ("parent", "rules", "read"),
    [
        ("whist", "trumps: Top card", {"trumps": "top_card"}),
        ("whist", "trumps: top-card", {"trumps": "top_card"}),
        ("big_two", "suit_order: [clubs, spades]", {"suit_order": "clubs spades"}),
        ("president", "suit_order: clubs spades", {"suit_order": "clubs spades"}),  # `suits_rank` is offered
        ("spades", "bidding: none, trick_score: 1, nil: off", {"bidding": "none", "bags": True}),
    ],
)
def test_rules_are_read_as_people_write_them_and_may_leave_a_parents_idle(tmp_path, parent, rules, read):
    game = game_of(tmp_path, f"games: {{family: {{based_on: {parent}, rules: {{{rules}}}}}}}")
    assert read.items() <= game.rules.items()


@pytest.mark.parametrize("engine", ENGINES)
def test_what_a_rule_needs_is_a_rule_of_its_engine(engine):
    options = ENGINES[engine].rules.options_type
    needed = {rule for needs in options.needs.values() for need in needs for rule in need}
    assert {*options.needs, *needed} <= options.described().keys()


def test_every_mistake_is_told_at_once(tmp_path):
    text = """games:
      one:
        based_on: uno
        rules: {hand_size: 21, spring: on}
        cards: {skpi: {points: 1}}
      two: {based_on: three}
      three: {based_on: two}"""
    assert [line for line, _ in mistakes(tmp_path, text)] == [4, 4, 5, 7]


def test_a_long_line_of_parents_loads_and_too_many_games_are_refused(tmp_path):
    def line(length):
        return "games:\n" + "".join(f"  g{at}: {{based_on: g{at + 1}}}\n" for at in range(length))

    last = f"  g{MAX_GAMES - 1}: {{based_on: make24, seats: 1}}"
    assert modded(tmp_path / "a", {"games.yaml": line(MAX_GAMES - 1) + last}).game("g0").engine == "make24"
    assert mistakes(tmp_path / "b", line(MAX_GAMES + 1)) == [(1, f"over the limit of {MAX_GAMES} games")]
