"""`check`: find the mistakes in mods, games, cards and decks, and say what they hold."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from game.logic.content import Content, shipped_content
from game.logic.content.definitions import Deck
from game.logic.content.fitness import deck_size
from game.logic.content.problems import MAY_BE_MORE, MOST_PROBLEMS
from game.logic.content.sources import readable
from game.logic.english import counted, listed
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.logic.modes.lesson import lesson_file, read_lesson
from game.resources import CONTENT
from game.storage.home import Home
from game.storage.mod_checking import tried
from game.storage.mods import Mod, Mods, mods_of
from game.terminal.pages import glossary, section
from game.terminal.screen import Screen

_FOR_ONE_GAME = 'To change one game alone, put the keys under "games", or make a game "based_on" it.'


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
    count = counted(len(warnings), "warning")
    screen.say(f"It all loads, with {count}." if warnings else "No mistakes found.")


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
    for mod in mods.installed:
        _show_changes(mod, screen)
    if broken := [mod for mod in mods.installed if mod.problems]:
        raise SetupError("\n".join(_mistakes(broken)))
    return [mod.locate(warning) for mod in mods.installed for warning in mod.warnings]


def _mistakes(broken: list[Mod]) -> list[str]:
    """Where there are too many, each mod has its share."""
    too_many = sum(len(mod.problems) for mod in broken) >= MOST_PROBLEMS
    share = max(1, MOST_PROBLEMS // len(broken)) if too_many else None
    lines = [mod.locate(each) for mod in broken for each in mod.problems[:share]]
    return [*lines[:MOST_PROBLEMS], MAY_BE_MORE] if too_many else lines


def _standing(mod: Mod) -> str:
    holds = counted(len(mod.problems), "mistake") if mod.problems else mod.holds
    return f"{mod.name} ({mod.state}): {holds}"


def _check_one(path: Path, mods: Mods, screen: Screen) -> list[str]:
    """Gives the warnings. Raises SetupError with the mistakes."""
    if not path.exists():
        raise SetupError(f"{path}: No such file or folder")
    mod = tried(path := path.resolve(), mods)
    layer, base, content = mod.layer, mod.before, mod.after
    assert layer and base and content
    part = path.relative_to(mod.path.resolve()).as_posix()
    whole = mod.name if part == "." else f"{readable(path.name)} is part of {mod.name}, which"
    screen.say(f"{whole} holds {mod.holds}.")
    _show_games([content.games[file.game.id] for file in layer.games.values()], content, screen)
    if layer.suits:
        screen.show(section("Suits and colours", ", ".join(suit.name for suit in layer.suits)))
    if layer.cards:
        screen.show(section("New cards", ", ".join(_new_card(key, content) for key in layer.cards)))
    _show_changes(mod, screen)
    decks = [deck for key, deck in content.decks.items() if deck is not base.decks.get(key)]
    decks = [deck for deck in decks if deck.place.file == part] or decks
    _show_decks(decks, content, screen)
    if len(decks) == 1:  # a list may be written loosely, so show how it was understood
        screen.show(section(f"In {decks[0].name}", glossary(_holdings(decks[0], content))))
    _show_notes(decks, screen)
    return [*map(str, mod.warnings)]


def _show_changes(mod: Mod, screen: Screen) -> None:
    if mod.changes:
        screen.show(section(f"Cards that {mod.name} changes", "\n".join(f"{each}." for each in mod.changes)))
    if len({game.id for change in mod.changes if change.alters_play for game in change.games}) > 1:
        screen.say(_FOR_ONE_GAME, "aside")


def _new_card(key: str, content: Content) -> str:
    return f'{key} (beside the shipped one: to alter that, use "change:")' if key in content.families else key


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
