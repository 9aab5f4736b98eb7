"""Reads a mod's presets: named sets of options for a game."""

from collections.abc import Mapping

from game.logic.content.nodes import Node
from game.logic.engines import engine_of
from game.logic.kernel.game import Game
from game.logic.kernel.options import Options


def read_presets(section: Node, games: Mapping[str, Game]) -> dict[tuple[str, str], Options]:
    """By game and name."""
    read = {}
    for key, presets in section.fields(games, "game").items():
        game = games[key]
        for preset in presets.fields().values():
            mix = preset.about(preset.key).options(game)
            read[game.id, preset.key] = engine_of(game).read_options(game, mix)
    return read
