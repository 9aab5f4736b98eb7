"""Reads the games' own files. They come before the cards and decks, which name games."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml

from game.logic.kernel.codec import load
from game.logic.kernel.game import Game
from game.resources import CONTENT


def read_game(file: Path) -> Game:
    return load(Game, {"id": file.stem, **yaml.safe_load(file.read_bytes())})


@cache
def shipped_games() -> Mapping[str, Game]:
    games = map(read_game, sorted((CONTENT / "games").glob("*.yaml")))
    return {game.id: game for game in sorted(games, key=lambda game: game.menu_place)}
