"""What one mod, or the shipped content, says: read without a mistake, but not yet laid over anything."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, TypeVar

from game.logic.content.artwork import ModImages, Shrink, shrunk
from game.logic.content.catalogue import ModPreset
from game.logic.content.deck_lists import SUFFIXES
from game.logic.content.definitions import Deck, Family
from game.logic.content.game_cards import CardRule, read_card_rules
from game.logic.content.game_files import MAX_GAMES, GameFile, GameReader
from game.logic.content.nodes import Fields, Node
from game.logic.content.presets import read_presets
from game.logic.content.problems import MOST_PROBLEMS, ContentError, Place, Problem
from game.logic.content.reading import read_deck, read_family, read_machine
from game.logic.content.sources import File, Source, refusal
from game.logic.content.suit_files import SuitEntry, read_suits
from game.logic.english import keyword
from game.logic.kernel.cards import Art
from game.logic.kernel.game import Game
from game.progress import steps
from game.resources import CONTENT

MAX_CARDS = 5000
SECTIONS = ("mod", "games", "suits", "colours", "cards", "change", "back", "presets", "slot_machine")
ABOUT = ("name", "about", "author")
_READ_ELSEWHERE = ("rivals/", "art/", "wording/")
_PARSING = 0.3
"""About how much of the time that reading takes goes on parsing."""
T = TypeVar("T", Family, Deck)


@dataclass
class Layer:
    id: str
    """What its own cards and decks are prefixed with. With none, they replace any of the same id."""
    about: dict[str, str] = field(default_factory=dict)
    games: dict[str, GameFile] = field(default_factory=dict)
    card_rules: list[CardRule] = field(default_factory=list)
    suits: list[SuitEntry] = field(default_factory=list)
    cards: dict[str, Family] = field(default_factory=dict)
    changes: dict[str, Family] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    lists: dict[str, bytes] = field(default_factory=dict)
    """Deck lists by file. They name cards as players do, so they wait until every card is known."""
    backs: dict[str, Art] = field(default_factory=dict)
    presets: dict[tuple[str, str], ModPreset] = field(default_factory=dict)
    """By game and name."""
    machine: dict[str, Any] = field(default_factory=dict)
    machine_place: Place = field(default=Place("", 1))
    problems: list[Problem] = field(default_factory=list)
    """Slips that spoil only their own card or deck. Merging reports them along with its own findings."""

    @property
    def prefix(self) -> str:
        return f"{self.id}:" if self.id else ""


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def read_layer(source: Source, games: Mapping[str, Game], mod: str = "", shrink: Shrink = shrunk) -> Layer:
    """Raises ContentError if a whole file cannot be made out, and OSError if one cannot be read."""
    layer, images, unread = Layer(mod), ModImages(source, shrink), list[str]()
    files = [file for file in source.files if _is_content(file, source)]
    if not mod:
        files = [file for file in files if not _has_its_own_reader(file)]
    if not files:
        raise refusal(source.title, "this folder holds no .yaml files")

    @contextmanager
    def carrying_on(file: str) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            layer.problems[:] = {*layer.problems, *error.problems}
            unread.append(file)
        if len(layer.problems) >= MOST_PROBLEMS:
            raise ContentError(layer.problems)

    decks: dict[str, Node] = {}
    others: dict[str, Fields] = {}
    for file in steps(files, _PARSING, lambda file: file.size):
        with carrying_on(file.name):
            if root := _parsed(file, layer):
                if _in_decks(PurePosixPath(file.name)) or {"game", "based_on"} & root.fields().keys():
                    decks[file.name] = _unless_a_game(root)
                else:
                    others[file.name] = _unless_a_game(root).fields(SECTIONS)
    games = {**games, **_read_games(others.values(), layer, games, images)}  # first, since the rest name them
    for name, root in decks.items():
        with carrying_on(name):
            enter(read_deck(keyword(PurePosixPath(name).stem), root, games), layer.decks, layer.problems)
    sizes = {file.name: file.size for file in files}
    for name, sections in steps(others.items(), 1 - _PARSING, lambda each: sizes[each[0]]):
        with carrying_on(name):
            _read_sections(sections, layer, games, images)
    if unread:  # or else every card of the unread file would be reported missing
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


def _parsed(file: File, layer: Layer) -> Node | None:
    """None for a deck list, which is kept as it is."""
    path, data = PurePosixPath(file.name), file.read_text_file()
    if is_yaml(file.name):
        return Node.parse(file.name, data, layer.problems)
    if is_yaml(path.stem):
        raise refusal(file.name, f'to be read as YAML, the file must be named "{path.stem}"')
    layer.lists[file.name] = data
    return None


def _unless_a_game(root: Node) -> Node:
    if {"engine", "rules", "seats"} & root.fields().keys():
        advice = 'a game\'s keys go under "games:" and its id, as in games: {my_game: {based_on: uno}}'
        raise ContentError([root.place.problem(advice)])
    return root


def _read_games(
    files: Iterable[Fields], layer: Layer, earlier: Mapping[str, Game], images: ModImages
) -> dict[str, Game]:
    """By each name that the layer may call them."""
    nodes: dict[str, Node] = {}
    for section in (file["games"] for file in files if not file["games"].is_blank):
        for key, node in section.fields().items():
            if (first := nodes.setdefault(key, node)) is not node:
                node.complain(f'"{key}" is given twice; it is also in {first.file}, line {first.line}')
        if len(nodes) > MAX_GAMES:
            raise ContentError([section.place.problem(f"over the limit of {MAX_GAMES} games")])
    read = GameReader(nodes, earlier, layer.prefix, images).files()
    layer.games = {key: file for key, file in read.items() if file}
    layer.card_rules = [rule for file in layer.games.values() for rule in read_card_rules(file, images)]
    return {name: file.game for key, file in layer.games.items() for name in (key, file.game.id)}


def _read_sections(sections: Fields, layer: Layer, games: Mapping[str, Game], images: ModImages) -> None:
    for section, node in sections.items():
        if node.is_blank:
            continue
        match section:
            case "mod":
                layer.about |= {key: value.text() for key, value in node.fields(ABOUT).items()}
            case "suits" | "colours":
                layer.suits += read_suits(section, node)
            case "cards" | "change":
                _read_cards(node, layer.cards if section == "cards" else layer.changes, games, images)
            case "back":
                by_game = node.fields(games, "game") if node.is_mapping else dict.fromkeys(games, node)
                layer.backs |= {games[game].id: images.art(art, "back") for game, art in by_game.items()}
            case "presets":
                layer.presets |= read_presets(node, games)
            case "slot_machine":
                layer.machine |= read_machine(node)
                layer.machine_place = node.place


def _read_cards(
    section: Node, found: dict[str, Family], games: Mapping[str, Game], images: ModImages
) -> None:
    cards = section.fields()
    if len(found) + len(cards) > MAX_CARDS:
        raise ContentError([section.place.problem(f"over the limit of {MAX_CARDS:,} cards")])
    for key, node in steps(cards.items()):
        enter(read_family(key, node, games, images), found, section.problems)
