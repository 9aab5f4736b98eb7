"""`check`: find the mistakes in card and deck files, or say what they hold."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from game.logic.content import Content, load_content, shipped_content
from game.logic.content.definitions import Deck
from game.logic.errors import SetupError
from game.logic.games import GAMES
from game.logic.wording import counted, listed
from game.terminal.pages import glossary, section
from game.terminal.screen import Screen


def check(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="PATH", help="A folder, card file, deck or deck list. Default: all shipped."),
    ] = None,
) -> None:
    """Validate cards and decks, and print what they hold."""
    base = Content({}, {}) if path is None else shipped_content()
    content = shipped_content() if path is None else _load(path, base)
    cards = [key for key, family in content.families.items() if family is not base.families.get(key)]
    decks = [deck for key, deck in content.decks.items() if deck is not base.decks.get(key)]
    screen = Screen(sys.stdout)
    if cards:
        names = (f"{key} (replaces the shipped card)" if key in base.families else key for key in cards)
        screen.show(section(counted(len(cards), "card definition"), ", ".join(names)))
    if decks:
        entries = ((deck.id, _describe(deck, content)) for deck in decks)
        screen.show(section(counted(len(decks), "deck"), glossary(entries)))
    if len(decks) == 1:  # a list may be written loosely, so show how it was understood
        screen.show(section(f"In {decks[0].name}", glossary(_holdings(decks[0], content))))
    screen.say("No mistakes found." if cards or decks else "No mistakes found, but no cards or decks either.")


def _load(path: Path, base: Content) -> Content:
    try:
        path.stat()
        if not path.is_dir() and path.suffix.lower() == ".zip":
            raise SetupError(f"{path}: zips cannot be checked yet; unpack it and check the folder")
        return load_content(path, base)
    except OSError as error:
        raise SetupError(f"{error.filename or path}: {error.strerror}") from None


def _describe(deck: Deck, content: Content) -> str:
    size = sum(count * max(1, len(content.families[key].suits)) for key, count in deck.counts.items())
    games = listed(GAMES[game].game.title for game in deck.games) or "no game"
    return f"{deck.name}: {counted(size, 'card')}, for {games}"


def _holdings(deck: Deck, content: Content) -> Iterator[tuple[str, str]]:
    for key, count in deck.counts.items():
        faces = content.families[key].faces(deck.games[0] if deck.games else "")
        yield str(count * len(faces)), faces[0].name
