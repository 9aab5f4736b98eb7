"""`check`: find the mistakes in mods, games, cards and decks, and say what they hold."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import takewhile
from pathlib import Path
from typing import Annotated

import typer

from game.logic.content import Content, ContentError, shipped_content
from game.logic.content.changes import Change, changes_of
from game.logic.content.definitions import Deck
from game.logic.content.fitness import deck_size
from game.logic.content.layer import Layer, is_yaml
from game.logic.content.merging import merged
from game.logic.content.problems import MAY_BE_MORE, MOST_PROBLEMS
from game.logic.content.sources import blamed_on
from game.logic.content.warnings import warnings_of
from game.logic.english import counted, listed
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.logic.modes.lesson import lesson_file, read_lesson
from game.resources import CONTENT
from game.storage.home import Home
from game.storage.mod_files import ARCHIVES
from game.storage.mods import Mod, Mods, mods_of
from game.terminal.pages import glossary, section
from game.terminal.screen import Screen


def check(
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="PATH", help="A mod's folder or zip, a card file or a deck. Default: everything."
        ),
    ] = None,
) -> None:
    """Validate mods, games, cards and decks, and print what they hold."""
    mods, screen = mods_of(Home.of_user()), Screen(sys.stdout)
    if path is None or path.resolve() == CONTENT:
        warnings = _check_everything(mods, screen)
    else:
        warnings = _check_one(path, mods, screen)
    for warning in warnings:
        screen.say_unbroken(warning, "notice")
    screen.say(
        f"It all loads, with {counted(len(warnings), 'warning')}." if warnings else "No mistakes found."
    )


def _check_everything(mods: Mods, screen: Screen) -> list[str]:
    """Gives the warnings. Raises SetupError with the mistakes."""
    shipped = shipped_content()
    for game in shipped.games:
        if (file := lesson_file(game)).exists():
            read_lesson(game, file.read_bytes())
    screen.say(f"The game ships {counted(len(shipped.families), 'card definition')}.")
    _show_games([game for game in mods.content.games.values() if game.is_modded], mods.content, screen)
    _show_decks(list(mods.content.decks.values()), mods.content, screen)
    _show_notes(mods.content.decks.values(), screen)
    entries = [(mod.id, _standing(mod)) for mod in mods.installed]
    screen.show(section("Mods, in load order", glossary(entries) if entries else "None yet."))
    screen.say_unbroken(f"Mods go in {mods.folder}", "aside")
    if conflicts := [f"{each}." for mod in mods.installed for each in mod.conflicts if each.winner == mod.id]:
        screen.show(section("Conflicts", "\n".join(conflicts)))
    if broken := [mod for mod in mods.installed if mod.problems]:
        raise SetupError("\n".join(_mistakes(broken)))
    return []


def _mistakes(broken: list[Mod]) -> list[str]:
    """Where there are too many, each mod has its share."""
    too_many = sum(len(mod.problems) for mod in broken) >= MOST_PROBLEMS
    share = max(1, MOST_PROBLEMS // len(broken)) if too_many else None
    lines = [_from_mods_folder(mod, str(each)) for mod in broken for each in mod.problems[:share]]
    return [*lines[:MOST_PROBLEMS], MAY_BE_MORE] if too_many else lines


def _standing(mod: Mod) -> str:
    state = "off" if not mod.on else "on" if mod.loaded else "skipped"
    return f"{mod.name} ({state}): {counted(len(mod.problems), 'mistake') if mod.problems else mod.holds}"


def _from_mods_folder(mod: Mod, problem: str) -> str:
    return problem if problem.startswith(f"{mod.file}:") else f"{mod.file}/{problem}"


def _check_one(path: Path, mods: Mods, screen: Screen) -> list[str]:
    """On top of the other installed mods, whose cards it may name. Gives the warnings."""
    if not path.exists():
        raise SetupError(f"{path}: No such file or folder")
    path, part = path.resolve(), ""
    if folder := _mod_around(path, mods):
        part = path.relative_to(folder).as_posix()
        try:
            layer, base, content = _laid_on_the_rest(folder, mods)
        except ContentError as error:
            if (folder / "mod.yaml").exists() or any(each.file == part for each in error.problems):
                raise
            folder, part = None, ""  # the files around it may be nothing to do with it
    if not part:
        layer, base, content = _laid_on_the_rest(path, mods)
    mod = Mod(layer.id, folder or path, True, layer)
    screen.say(
        f"{path.name} is part of {mod.name}, which holds {mod.holds}."
        if part
        else f"{mod.name} holds {mod.holds}."
    )
    _show_games([content.games[file.game.id] for file in layer.games.values()], content, screen)
    if layer.suits:
        screen.show(section("Suits and colours", ", ".join(suit.name for suit in layer.suits)))
    if layer.cards:
        screen.show(section("New cards", ", ".join(_new_cards(layer, content))))
    _show_changes(changes_of(layer, content), screen)
    decks = [deck for key, deck in content.decks.items() if deck is not base.decks.get(key)]
    decks = [deck for deck in decks if deck.place.file == part] or decks
    _show_decks(decks, content, screen)
    if len(decks) == 1:  # a list may be written loosely, so show how it was understood
        screen.show(section(f"In {decks[0].name}", glossary(_holdings(decks[0], content))))
    _show_notes(decks, screen)
    return [*map(str, warnings_of(layer, content))]


def _mod_around(file: Path, mods: Mods) -> Path | None:
    """The folder of the mod that a file seems to be part of, since it may name that mod's cards."""
    if not file.is_file() or file.suffix.lower() in ARCHIVES:
        return None
    installed = {mod.path.resolve() for mod in mods.installed}
    for folder in file.parents:
        is_near = folder in file.parents[:2]
        if folder in installed or (is_near and (folder / "mod.yaml").exists()):
            return folder
    above = file.parent.parent
    has_cards = (above / "cards").is_dir() or any(is_yaml(each.name) for each in above.glob("*"))
    return above if file.parent.name.lower() == "decks" and has_cards else None


def _laid_on_the_rest(path: Path, mods: Mods) -> tuple[Layer, Content, Content]:
    """With the Content before and after. It takes the place of an installed mod of the same id."""
    for mod in mods.installed:
        if mod.problems and mod.path.resolve() == path:
            raise ContentError(mod.problems)
    layer, base = mods.read(path), mods.content
    loaded = [mod.layer for mod in mods.installed if mod.loaded and mod.layer]
    if any(other.id == layer.id for other in loaded):
        base = reduce(merged, takewhile(lambda other: other.id != layer.id, loaded), shipped_content())
    with blamed_on(path.name):
        return layer, base, merged(base, layer)


def _show_changes(changes: Sequence[Change], screen: Screen) -> None:
    if changes:
        screen.show(section("Changed cards", "\n".join(f"{change}." for change in changes)))
    if len({game.id for change in changes if change.alters_play for game in change.games}) > 1:
        screen.say(
            'To change one game alone, put the keys under "games", or make a game "based_on" it.', "aside"
        )


def _new_cards(layer: Layer, content: Content) -> Iterator[str]:
    for key in layer.cards:
        yield (
            f'{key} (beside the shipped one: to alter that, use "change:")'
            if key in content.families
            else key
        )


def _show_games(games: list[Game], content: Content, screen: Screen) -> None:
    def describe(game: Game) -> str:
        origin = f"based on {content.games[game.based_on[-1]].title}" if game.based_on else game.engine
        return f"{game.title}: {origin}, {game.players}, with the deck {content.decks[game.deck].name}"

    if games:
        screen.show(section(counted(len(games), "modded game"), glossary((g.id, describe(g)) for g in games)))


def _show_decks(decks: list[Deck], content: Content, screen: Screen) -> None:
    if decks:
        entries = ((deck.id, _describe(deck, content)) for deck in decks)
        screen.show(section(counted(len(decks), "deck"), glossary(entries)))


def _show_notes(decks: Iterable[Deck], screen: Screen) -> None:
    for deck in decks:
        for note in deck.notes:
            screen.say(f"{deck.name}: {note}", "notice")


def _describe(deck: Deck, content: Content) -> str:
    games = listed(game.title for game in content.games_dealing(deck)) or "no game"
    return f"{deck.name}: {counted(deck_size(deck, content.families), 'card')}, for {games}"


def _holdings(deck: Deck, content: Content) -> Iterator[tuple[str, str]]:
    game, *_ = *content.games_dealing(deck), *content.games.values()
    for key, count in deck.counts.items():
        faces = content.families[key].faces(game)
        yield str(count * len(faces)), faces[0].name
