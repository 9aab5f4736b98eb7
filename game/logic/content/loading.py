"""Content files to a Content that every game it names can play with."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.logic.content.catalogue import Content, spelt_out
from game.logic.content.deck_lists import SUFFIXES, read_list
from game.logic.content.definitions import Deck, Family, read_deck, read_family
from game.logic.content.fitness import deck_problems, typed_card_problems
from game.logic.content.machine import read_machine
from game.logic.content.nodes import Node
from game.logic.content.problems import ContentError, Problem
from game.logic.errors import SetupError
from game.logic.games import GAMES
from game.logic.wording import keyword
from game.resources import CONTENT

MAX_BYTES = 4_000_000
MAX_CARDS = 5000
T = TypeVar("T", Family, Deck)


@cache
def shipped_content() -> Content:
    return load_content(CONTENT)


def load_content(path: str | Path, base: Content | None = None) -> Content:
    """Read one YAML file or deck list, or a folder shaped like content/, on top of `base`.

    Raises ContentError with all the mistakes found, and OSError if a file cannot be read.
    """
    problems: list[Problem] = []
    families: dict[str, Family] = {}
    decks: dict[str, Deck] = {}
    machine = base.machine if base else None
    all_read = True
    for name, file in _files(Path(path)).items():
        try:
            data = _bytes_of(name, file)
            if not _is_yaml(file):
                if all_read:
                    known = {**base.families, **families} if base else families
                    _enter(_read_listed_deck(name, file, data, known, problems), decks, problems)
                continue
            root = Node.parse(name, data, problems)
        except ContentError as error:
            problems += error.problems
            all_read = False
            continue
        if file.parent.name.lower() == "decks" or "game" in root.fields():
            _enter(read_deck(keyword(file.stem), root), decks, problems)
        else:
            sections = root.fields(("cards", "slot_machine"))
            if "slot_machine" in sections:
                machine = read_machine(sections["slot_machine"])
            if section := sections.get("cards"):
                _read_cards(section, families, problems)
    if base:
        families, decks = {**base.families, **families}, {**base.decks, **decks}
    if all_read:  # or else every card of the unread file would be reported missing
        spoilt = {problem.file for problem in problems if not _is_yaml(Path(problem.file))}
        problems += typed_card_problems(families, misread=problems)
        for deck in decks.values():
            problems += [] if deck.file in spoilt else deck_problems(deck, families)
    if problems:
        raise ContentError(problems)
    return Content(families, decks, machine)


def deck_id(named: str | Path, game: str, content: Content) -> str:
    """The id of a deck that was named by its id or its file. Raises SetupError."""
    if isinstance(named, str) and content.knows_deck(named):
        return named
    path = Path(named)
    try:
        if isinstance(named, str) and not (path.suffix or len(path.parts) > 1 or path.is_file()):
            return named  # a misspelt id, for which the pack will suggest another
        deck = None if path.is_dir() else load_content(path, content).decks.get(keyword(path.stem))
    except OSError as error:
        raise SetupError(f"{named}: {error.strerror}") from None
    if deck is None or deck is content.decks.get(deck.id) or game not in deck.games:
        raise SetupError(f"{named}: this is not a deck for {GAMES[game].game.title}")
    return spelt_out(deck)


def _bytes_of(name: str, file: Path) -> bytes:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ContentError([Problem(name, 1, "the file is over the limit of 4 MB")])
    return data


def _read_cards(section: Node, families: dict[str, Family], problems: list[Problem]) -> None:
    cards = section.fields()
    if len(families) + len(cards) > MAX_CARDS:
        raise ContentError([Problem(section.file, section.line, f"over the limit of {MAX_CARDS:,} cards")])
    for key, node in cards.items():
        _enter(read_family(key, node), families, problems)


def _read_listed_deck(
    name: str, file: Path, data: bytes, families: Mapping[str, Family], problems: list[Problem]
) -> Deck:
    """A list names no game, so it is for those in which each seat brings a deck."""
    if _is_yaml(Path(file.stem)):
        raise ContentError([Problem(name, 1, f'to be read as YAML, the file must be named "{file.stem}"')])
    games = tuple(game for game, rules in GAMES.items() if rules.game.own_decks)
    faces = [
        face for game in games for family in families.values() for face in family.faces(game) if face.type
    ]
    names = {face.family.replace("_", " "): face.family for face in faces}
    names |= {face.name.lower(): face.family for face in faces}
    return Deck(keyword(file.stem), file.stem, games, tuple(read_list(name, data, names, problems)), name)


def _enter(entry: T, found: dict[str, T], problems: list[Problem]) -> None:
    first = found.setdefault(entry.id, entry)
    if first is not entry:
        message = f'"{entry.id}" is given twice; it is also in {first.file}, line {first.line}'
        problems.append(Problem(entry.file, entry.line, message))


def _is_yaml(file: Path) -> bool:
    return file.suffix.lower() in (".yaml", ".yml")


def _files(path: Path) -> dict[str, Path]:
    """Deck lists come last, since they name cards as players do and the cards must be read first."""
    if not path.is_dir():
        return {path.name: path}
    # Names that start with a dot are editors' locks and the shadows that macOS leaves on other disks.
    found = sorted(path.rglob("[!.]*"))
    lists = [
        file for file in found if file.parent.name.lower() == "decks" and file.suffix.lower() in SUFFIXES
    ]
    if not (files := [*filter(_is_yaml, found), *lists]):
        raise ContentError([Problem(path.name, 1, "this folder holds no .yaml files")])
    return {file.relative_to(path).as_posix(): file for file in files}
