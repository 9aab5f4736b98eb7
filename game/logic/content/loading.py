"""Content files to a Content that every game it names can play with."""

from functools import cache
from pathlib import Path
from typing import TypeVar

from game.logic.content.catalogue import Content
from game.logic.content.definitions import Deck, Family, read_deck, read_family
from game.logic.content.fitness import deck_problems, typed_card_problems
from game.logic.content.machine import read_machine
from game.logic.content.nodes import MAX_BYTES, Node
from game.logic.content.problems import ContentError, Problem
from game.logic.wording import keyword
from game.resources import CONTENT

MAX_CARDS = 5000
T = TypeVar("T", Family, Deck)


@cache
def shipped_content() -> Content:
    return load_content(CONTENT)


def load_content(path: str | Path, base: Content | None = None) -> Content:
    """Read one YAML file, or a folder shaped like content/, on top of `base`.

    Raises ContentError with all the mistakes found, and OSError if a file cannot be read.
    """
    problems: list[Problem] = []
    families: dict[str, Family] = {}
    decks: dict[str, Deck] = {}
    machine = base.machine if base else None
    all_read = True
    for name, file in _files(Path(path)).items():
        try:
            with file.open("rb") as stream:
                root = Node.parse(name, stream.read(MAX_BYTES + 1), problems)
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
                cards = section.fields()
                if len(families) + len(cards) > MAX_CARDS:
                    raise ContentError(
                        [Problem(name, section.line, f"over the limit of {MAX_CARDS:,} cards")]
                    )
                for key, node in cards.items():
                    _enter(read_family(key, node), families, problems)
    if base:
        families, decks = {**base.families, **families}, {**base.decks, **decks}
    if all_read:  # or else every card of the unread file would be reported missing
        problems += [problem for deck in decks.values() for problem in deck_problems(deck, families)]
        problems += typed_card_problems(families, misread=problems)
    if problems:
        raise ContentError(problems)
    return Content(families, decks, machine)


def deck_id(named: str | Path, game: str, content: Content) -> str:
    return str(named)


def _enter(entry: T, found: dict[str, T], problems: list[Problem]) -> None:
    first = found.setdefault(entry.id, entry)
    if first is not entry:
        message = f'"{entry.id}" is given twice; it is also in {first.file}, line {first.line}'
        problems.append(Problem(entry.file, entry.line, message))


def _files(path: Path) -> dict[str, Path]:
    if not path.is_dir():
        return {path.name: path}
    # Names that start with a dot are editors' locks and the shadows that macOS leaves on other disks.
    files = sorted(file for file in path.rglob("[!.]*") if file.suffix.lower() in (".yaml", ".yml"))
    if not files:
        raise ContentError([Problem(path.name, 1, "this folder holds no .yaml files")])
    return {file.relative_to(path).as_posix(): file for file in files}
