"""What one mod, or the shipped content, says: read without a mistake, but not yet laid over anything."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, TypeVar

from game.logic.content.artwork import ModImages, Shrink, shrunk
from game.logic.content.deck_lists import SUFFIXES
from game.logic.content.definitions import Deck, Family
from game.logic.content.nodes import Node
from game.logic.content.problems import MOST_PROBLEMS, ContentError, Place, Problem
from game.logic.content.reading import read_deck, read_family, read_machine
from game.logic.content.sources import File, Source, refusal
from game.logic.engines import engine_of
from game.logic.english import keyword
from game.logic.kernel.cards import Art
from game.logic.kernel.game import Game
from game.logic.kernel.options import Options
from game.resources import CONTENT

MAX_CARDS = 5000
SECTIONS = ("mod", "cards", "change", "back", "presets", "slot_machine")
ABOUT = ("name", "about", "author")
_READ_ELSEWHERE = ("games/", "rivals/", "art/", "wording/")
T = TypeVar("T", Family, Deck)


@dataclass
class Layer:
    id: str
    """What its own cards and decks are prefixed with. With none, they replace any of the same id."""
    about: dict[str, str] = field(default_factory=dict)
    cards: dict[str, Family] = field(default_factory=dict)
    changes: dict[str, Family] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    lists: dict[str, bytes] = field(default_factory=dict)
    """Deck lists by file. They name cards as players do, so they wait until every card is known."""
    backs: dict[str, Art] = field(default_factory=dict)
    presets: dict[tuple[str, str], Options] = field(default_factory=dict)
    """By game and name."""
    machine: dict[str, Any] = field(default_factory=dict)
    machine_place: Place = field(default=Place("", 1))
    problems: list[Problem] = field(default_factory=list)
    """Slips that spoil only their own card or deck. Merging reports them along with its own findings."""


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def read_layer(source: Source, games: Mapping[str, Game], mod: str = "", shrink: Shrink = shrunk) -> Layer:
    """Raises ContentError if a whole file cannot be made out, and OSError if one cannot be read."""
    layer, images, all_read = Layer(mod), ModImages(source, shrink), True
    files = [file for file in source.files if _is_content(file, source)]
    if not mod:
        files = [file for file in files if not _has_its_own_reader(file)]
    if not files:
        raise refusal(source.title, "this folder holds no .yaml files")
    for file in files:
        try:
            _read_file(file, layer, games, images)
        except ContentError as error:
            layer.problems[:] = {*layer.problems, *error.problems}
            all_read = False
        if len(layer.problems) >= MOST_PROBLEMS:
            raise ContentError(layer.problems)
    if not all_read:  # or else every card of the unread file would be reported missing
        raise ContentError(layer.problems)
    return layer


def enter(entry: T, found: dict[str, T], problems: list[Problem]) -> None:
    first = found.setdefault(entry.id, entry)
    if first is not entry:
        also = f"{first.place.file}, line {first.place.line}"
        problems.append(entry.place.problem(f'"{entry.id}" is given twice; it is also in {also}'))


def _has_its_own_reader(file: File) -> bool:
    """A modder may keep cards in a folder of the same name, so only the very files that ship are skipped."""
    if file.name.startswith(_READ_ELSEWHERE):
        shipped = CONTENT / file.name
        return shipped.is_file() and shipped.read_bytes() == file.read()
    return file.name.startswith("lessons/")


def _in_decks(path: PurePosixPath) -> bool:
    return path.parent.name.lower() == "decks"


def _is_content(file: File, source: Source) -> bool:
    path = PurePosixPath(file.name)
    is_list = path.suffix.lower() in SUFFIXES and _in_decks(path) and path.stem.lower() != "readme"
    misnamed = is_yaml(path.stem) and path.suffix.lower() in (".txt", ".rtf")
    return is_yaml(file.name) or is_list or misnamed or file.name == source.title


def _read_file(file: File, layer: Layer, games: Mapping[str, Game], images: ModImages) -> None:
    path, data = PurePosixPath(file.name), file.read_text_file()
    if not is_yaml(file.name):
        if is_yaml(path.stem):
            raise refusal(file.name, f'to be read as YAML, the file must be named "{path.stem}"')
        layer.lists[file.name] = data
        return
    root = Node.parse(file.name, data, layer.problems)
    if _in_decks(path) or {"game", "based_on"} & root.fields().keys():
        enter(read_deck(keyword(path.stem), root, games), layer.decks, layer.problems)
        return
    for section, node in root.fields(SECTIONS).items():
        if node.is_blank:
            continue
        match section:
            case "mod":
                layer.about |= {key: value.text() for key, value in node.fields(ABOUT).items()}
            case "cards" | "change":
                _read_cards(node, layer.cards if section == "cards" else layer.changes, games, images)
            case "back":
                by_game = node.fields(games, "game") if node.is_mapping else dict.fromkeys(games, node)
                layer.backs |= {game: images.art(art, "back") for game, art in by_game.items()}
            case "presets":
                _read_presets(node, games, layer)
            case "slot_machine":
                layer.machine |= read_machine(node)
                layer.machine_place = node.place


def _read_cards(
    section: Node, found: dict[str, Family], games: Mapping[str, Game], images: ModImages
) -> None:
    cards = section.fields()
    if len(found) + len(cards) > MAX_CARDS:
        raise ContentError([section.place.problem(f"over the limit of {MAX_CARDS:,} cards")])
    for key, node in cards.items():
        enter(read_family(key, node, games, images), found, section.problems)


def _read_presets(section: Node, games: Mapping[str, Game], layer: Layer) -> None:
    for game, presets in section.fields(games, "game").items():
        options = engine_of(games[game]).options_type
        for preset in presets.fields().values():
            layer.presets[game, preset.key] = options.read(preset.about(preset.key).options(options))
