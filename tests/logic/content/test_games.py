"""The shipped games' files, which have no reader that would point out a mistake."""

from dataclasses import replace
from shutil import copytree

import pytest

from game.logic import Match, SetupError
from game.logic.content import ContentError, load_content, shipped_content
from game.logic.content.loading import read_game
from game.logic.engines import engine_of
from game.logic.match import rules_for
from game.resources import CONTENT
from tests.games import GAMES
from tests.mods import write


def check(game):
    """Raises SetupError or AssertionError at the first mistake."""
    content = replace(shipped_content(), games={**GAMES, game.id: game})
    engine_of(game)
    assert game.usual_seats in game.seats, "usual_seats is not among seats"
    assert game.deck in content.decks_for(game.id), f"there is no deck {game.deck} for it"
    assert {*game.showcase} <= {*content.pack(game.id, (game.deck,)).cards}, (
        "a showcase card is not in its deck"
    )
    for options in (*game.presets.values(), game.sandbox):
        Match.dealt(rules_for(game.id, game.usual_seats, options, content=content), 1, {})
    for seats in game.seats:
        Match.dealt(rules_for(game.id, seats, content=content), 1, {})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_shipped_game_can_be_played_as_its_file_says(game):
    check(game)


@pytest.mark.parametrize(
    ("game", "mistake", "message"),
    [
        ("uno", {"engine": "uni"}, 'unknown engine "uni"'),
        ("uno", {"presets": {"Party": {"staking": True}}}, "staking"),
        ("uno", {"presets": {"Big": {"hand_size": 99}}}, "hand_size"),
        ("sorcery", {"sandbox": {"test": True}}, '"test"'),
        ("uno", {"deck": "standard"}, "no deck standard"),
        ("uno", {"showcase": ("blue-11",)}, "showcase"),
        ("uno", {"usual_seats": 11}, "usual_seats"),
        ("uno", {"seats": range(2, 30)}, "not 11"),
        ("landlord", {"seats": range(3, 5)}, "not 4"),
        ("sorcery", {"seats": range(2, 4)}, "not 3"),
    ],
)
def test_a_mistake_in_a_game_is_caught(game, mistake, message):
    with pytest.raises((SetupError, AssertionError), match=message):
        check(replace(GAMES[game], **mistake))


def test_a_key_that_a_game_does_not_have_is_refused(tmp_path):
    write(tmp_path, {"uno.yaml": (CONTENT / "games/uno.yaml").read_bytes() + b"menu_plaec: 3"})
    with pytest.raises(ValueError, match="menu_plaec"):
        read_game(tmp_path / "uno.yaml")


def test_every_file_among_the_games_is_a_game_with_a_place_of_its_own():
    assert {file.name for file in (CONTENT / "games").glob("[!.]*")} == {f"{game}.yaml" for game in GAMES}
    assert len({game.menu_place for game in GAMES.values()}) == len(GAMES)


@pytest.mark.parametrize("file", ["games/uno.yaml", "games/mine.yaml", "rivals/cards.yaml", "art/icons.yaml"])
def test_cards_are_read_from_a_folder_named_like_one_that_ships(tmp_path, file):
    write(tmp_path, {file: "cards: {otter: {type: minion, defence: 1}}"})
    assert "otter" in load_content(tmp_path, shipped_content()).families


def test_a_copy_of_the_shipped_content_loads_and_a_change_to_its_games_is_not_passed_over(tmp_path):
    copy = copytree(CONTENT, tmp_path / "copy")
    assert load_content(copy).hash == shipped_content().hash
    write(copy, {"games/mau.yaml": (CONTENT / "games/uno.yaml").read_bytes()})
    with pytest.raises(ContentError, match=r"games/mau\.yaml:1"):
        load_content(copy)
