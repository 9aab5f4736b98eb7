"""A mod's presets, which are named sets of options for a game, and the decks that presets name."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from game.logic.content.catalogue import Content, ModPreset
from game.logic.content.game_files import GameFile, read_preset
from game.logic.content.nodes import Node
from game.logic.content.problems import Place, Problem, unknown_in_mods
from game.logic.engines import engine_of
from game.logic.kernel.game import Game


def read_presets(section: Node, games: Mapping[str, Game]) -> dict[tuple[str, str], ModPreset]:
    """By game and name."""
    read = {}
    for key, presets in section.fields(games, "game").items():
        game = games[key]
        for preset in presets.fields().values():
            mix, deck, place = read_preset(preset.about(preset.key), game)
            read[game.id, preset.key] = ModPreset(engine_of(game).read_options(game, mix), deck, place)
    return read


def with_preset_decks(
    content: Content,
    files: Collection[GameFile],
    presets: Mapping[tuple[str, str], ModPreset],
    prefix: str,
    problems: list[Problem],
) -> Content:
    """Finds the decks that a layer's presets and games name. A bare id is its own, or else a shipped one."""

    def full_id(deck: str) -> str:
        return prefix + deck if prefix + deck in content.decks else deck

    def check(game: str, preset: str, deck: str, place: Place) -> None:
        if fault := _fault(content, game, deck, prefix):
            problems.append(place.problem(f"{preset}: {fault}"))

    found = {
        key: replace(preset, deck=full_id(preset.deck)) for key, preset in presets.items() if preset.deck
    }
    for (game_id, name), preset in found.items():
        check(game_id, name, preset.deck, preset.place)
    games, writers = dict(content.games), {file.game.id for file in files if "presets" in file.keys}
    for file in files:
        game = games[file.game.id]
        is_own = writers & {game.id, *game.based_on}
        decks = {name: full_id(deck) if is_own else deck for name, deck in game.preset_decks.items()}
        for name, place in file.preset_places.items():
            check(game.id, name, decks[name], place)
        unfit = {name for name, deck in decks.items() if _fault(content, game.id, deck, prefix)}
        games[game.id] = replace(game, preset_decks=decks).without_presets(unfit)
    return replace(content, games=games, presets={**content.presets, **found})


def _fault(content: Content, game: str, deck: str, prefix: str) -> str:
    if deck not in content.decks:
        return unknown_in_mods("deck", deck, content.decks)
    if content.deals(game, content.decks[deck]):
        return ""
    title, name = content.games[game].title, content.decks[deck].name
    short_id = game.removeprefix(prefix)
    advice = (
        f'add {short_id} to the deck\'s "game"'
        if deck.startswith(prefix)
        else f'make a deck with "based_on: {deck}" and "game: {short_id}", and name that'
    )
    return f'the deck "{name}" is not for {title}; {advice}'
