"""Content files to a Content that every game it names can play with."""

from functools import cache
from pathlib import Path
from typing import TypeVar

from game.logic.cards import Face
from game.logic.content.catalogue import Content
from game.logic.content.definitions import MAX_DECK, Deck, Family, read_deck, read_family
from game.logic.content.machine import read_machine
from game.logic.content.nodes import MAX_BYTES, Node, keyword
from game.logic.content.problems import ContentError, Problem
from game.logic.games import GAMES
from game.logic.rules import Game
from game.logic.wording import unknown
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
            _enter(read_deck(keyword(file.stem), root), decks)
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
                    _enter(read_family(key, node), families)
    if base:
        families, decks = {**base.families, **families}, {**base.decks, **decks}
    if all_read:  # or else every card of the unread file would be reported missing
        problems += [problem for deck in decks.values() for problem in _deck_problems(deck, families)]
    if problems:
        raise ContentError(problems)
    return Content(families, decks, machine)


def _enter(entry: T, found: dict[str, T]) -> None:
    first = found.setdefault(entry.id, entry)
    if first is not entry:
        where = f"{first.source.file}, line {first.source.line}"
        entry.source.about("").complain(f'"{entry.id}" is given twice; it is also in {where}')


def _files(path: Path) -> dict[str, Path]:
    if not path.is_dir():
        return {path.name: path}
    # Names that start with a dot are editors' locks and the shadows that macOS leaves on other disks.
    files = sorted(file for file in path.rglob("[!.]*") if file.suffix.lower() in (".yaml", ".yml"))
    if not files:
        raise ContentError([Problem(path.name, 1, "this folder holds no .yaml files")])
    return {file.relative_to(path).as_posix(): file for file in files}


def _deck_problems(deck: Deck, families: dict[str, Family]) -> list[Problem]:
    if len(deck.entries) > MAX_DECK:  # before a suggestion is sought for each
        return [_wrong_size(deck, len(deck.entries))]
    found = [
        Problem(entry.file, entry.line, unknown("card", card, families))
        for card, entry in deck.entries.items()
        if card not in families
    ]
    held = [families[card] for card, count in deck.counts.items() if card in families and count]
    size = sum(deck.counts[family.id] * max(1, len(family.suits)) for family in held)
    if size > MAX_DECK or not (size or found):
        found.append(_wrong_size(deck, size))
    for game in deck.games:
        written = {verb: f'the move "{verb}"' for verb in ("play", *GAMES[game].game.verbs)}
        for family in held:
            for face in family.faces(game):
                twin = written.setdefault(face.card.lower(), family.id)
                clash = f"would be written {face.card}, just like {twin}" if twin != family.id else None
                if fault := clash or _unusable(face, GAMES[game].game) or GAMES[game].objection(face):
                    found.append(Problem(family.source.file, family.source.line, f"{family.id}: {fault}"))
    return found


def _wrong_size(deck: Deck, size: int) -> Problem:
    message = f"a deck holds from 1 to {MAX_DECK} cards, and this one has {size}"
    return Problem(deck.source.file, deck.source.line, message)


def _unusable(face: Face, game: Game) -> str | None:
    words = [trait for trait in ("wild", "trump") if getattr(face, trait)]
    for word in words + [effect.verb for ability in face.abilities for effect in ability.do]:
        if word not in game.words:
            return f'{game.title} cannot use "{word}"; put it under "games:" for the games that can'
    for ability in face.abilities:
        if ability.option and ability.option not in game.options.model_fields:
            return unknown(f"{game.title} option", ability.option, game.options.model_fields)
    return None
