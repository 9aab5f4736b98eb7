"""Games as files."""

from shutil import copytree

import pytest

from game.logic.content import load_content, shipped_content
from game.resources import CONTENT
from tests.games import GAMES
from tests.mods import write


def test_every_file_among_the_games_is_a_game_with_a_place_of_its_own():
    assert {file.name for file in (CONTENT / "games").glob("[!.]*")} == {f"{game}.yaml" for game in GAMES}
    assert len({game.menu_place for game in GAMES.values()}) == len(GAMES)


@pytest.mark.parametrize("file", ["games/uno.yaml", "games/mine.yaml", "rivals/cards.yaml", "art/icons.yaml"])
def test_cards_are_read_from_a_folder_named_like_one_that_ships(tmp_path, file):
    write(tmp_path, {file: "cards: {otter: {type: minion, defence: 1}}"})
    assert "otter" in load_content(tmp_path, shipped_content()).families


def test_a_copy_of_the_shipped_content_loads(tmp_path):
    assert load_content(copytree(CONTENT, tmp_path / "copy")).hash == shipped_content().hash
