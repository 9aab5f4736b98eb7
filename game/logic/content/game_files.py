"""Reads the entries under `games:`, noting each mistake."""

import colorsys
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.logic.content.artwork import ROOM_SIZE, ModImages
from game.logic.content.nodes import Fields, Node
from game.logic.content.problems import Place, unknown_in_mods
from game.logic.engines import ENGINES, engine_of
from game.logic.english import keyword, listed, plain, unknown
from game.logic.kernel.cards import Art
from game.logic.kernel.game import LONGEST_NAME, LONGEST_SENTENCE, ROOMS, Game
from game.logic.kernel.options import MATCH_LENGTH, Value

MAX_GAMES = 100
LONGEST_ID = 30
GAME_KEYS = (
    "name", "about", "engine", "based_on", "seats", "usual_seats", "minutes", "deck", "rules", "options",
    "presets", "cards", "cards_give_way", "colour", "room", "showcase", "deal_word", "menu_place", "sandbox",
)  # fmt: skip
_TEXTS = {
    "name": ("title", LONGEST_NAME), "about": ("blurb", LONGEST_SENTENCE), "deal_word": ("deal_word", 12),
}  # fmt: skip
_DARKEST = 0.6
_NUMBERS = {"minutes": (1, 120), "menu_place": (0, 999)}


@dataclass(frozen=True)
class GameFile:
    """A game as it was written. Its deck and cards are checked once the layer is laid over others."""

    game: Game
    place: Place
    keys: Fields
    preset_places: Mapping[str, Place] = field(default_factory=dict)
    """Where each of its own presets names a deck."""

    def place_of(self, *keys: str) -> Place:
        """Of the first of these that the file has."""
        return next((self.keys[key].place for key in keys if key in self.keys), self.place)


class WrittenPreset(NamedTuple):
    mix: dict[str, Value]
    deck: str
    """Its id as written, if it names one."""
    place: Place
    """Of that id."""


def read_preset(node: Node, game: Game) -> WrittenPreset:
    fields = node.fields()
    options = (each.option(game, key) for key, each in fields.items() if key != "deck")
    mix = {key: value for option in options for key, value in option.items()}
    return WrittenPreset(mix, keyword(fields["deck"].text()), fields["deck"].place)


class GameReader:
    """Reads the games of one layer, each after the one that it is based on."""

    def __init__(
        self, nodes: Mapping[str, Node], earlier: Mapping[str, Game], prefix: str, images: ModImages
    ) -> None:
        self._nodes, self._earlier, self._prefix, self._images = nodes, earlier, prefix, images
        self._read: dict[str, GameFile | None] = {}

    def files(self) -> dict[str, GameFile | None]:
        """By the id as it is written. None for one whose engine cannot be told."""
        return {key: self._file(key, ()) for key in self._nodes}

    def _file(self, key: str, children: tuple[str, ...]) -> GameFile | None:
        if key not in self._read:
            node = self._nodes[key].about(key)
            if not re.fullmatch(f"[a-z0-9_]{{1,{LONGEST_ID}}}", key):
                node.complain(f"a game's id is up to {LONGEST_ID} plain letters, digits and underscores")
            fields = node.fields((*GAME_KEYS, "players"))
            fields["players"].complain('write "seats", and not "players"')
            start = self._start(key, node, fields, children)
            if start and "room" in fields:
                start = replace(start, room=self._room(fields["room"]) or start.room)
            self._read[key] = _with_presets(_filled_in(start, fields), node.place, fields) if start else None
        return self._read[key]

    def _room(self, node: Node) -> Art | None:
        is_file = not {*"./\\"}.isdisjoint(node.text())
        return self._images.image(node, "room", ROOM_SIZE) if is_file else node.word(ROOMS, "room")

    def _start(self, key: str, node: Node, fields: Fields, children: tuple[str, ...]) -> Game | None:
        """The game before its own keys are read."""
        own: dict[str, Any] = {"id": self._prefix + key, "title": key.replace("_", " ").title()}
        if "based_on" in fields:
            parent = self._parent(fields["based_on"], (*children, key))
            engine = fields["engine"].word(ENGINES, "engine")
            if parent and engine not in ("", parent.engine):
                fields["engine"].complain(
                    f'{parent.title} has the engine "{parent.engine}"; delete this line'
                )
            return parent and replace(
                parent, **own, based_on=(*parent.based_on, parent.id), menu_place=Game.menu_place
            )
        if node.is_mapping and "engine" not in fields:
            node.complain(f'a game needs "based_on", or an "engine": {listed(ENGINES, "or")}')
            return None
        node.require("a game", fields, "seats", "deck")
        if engine := fields["engine"].word(ENGINES, "engine"):
            seats = ENGINES[engine].rules.seat_counts
            return Game(
                **own, engine=engine, blurb="A game of your own.", seats=seats, usual_seats=4, deck=""
            )
        return None

    def _parent(self, node: Node, children: tuple[str, ...]) -> Game | None:
        """A game that is based on its own id means the earlier game of that id."""
        named = keyword(node.text())
        own = named.removeprefix(self._prefix)
        if own in self._nodes and not (named == children[-1] and named in self._earlier):
            if own not in children:
                file = self._file(own, children)
                return file.game if file else None
            ring = " is based on ".join((*children[children.index(own) :], own))
            node.complain(f'{ring}; give one of them an "engine", or base it on another game')
        elif named and named not in self._earlier:
            node.complain(unknown_in_mods("game", named, {*self._earlier, *self._nodes} - {*children}))
        return self._earlier.get(named)


def _filled_in(game: Game, fields: Fields) -> Game:
    said: dict[str, Any] = {"rules": game.rules | _read_rules(game, fields["rules"])}
    for key, node in fields.items():
        match key:
            case "name" | "about" | "deal_word":
                name, longest = _TEXTS[key]
                if len(text := node.text()) > longest:
                    node.complain(f"{key} can have {longest} characters at most")
                said[name] = text[:longest] or getattr(game, name)
            case "minutes" | "menu_place":
                said[key] = node.number(key, *_NUMBERS[key])
            case "seats":
                said[key] = _read_seats(game, node)
            case "deck":
                said[key] = keyword(node.text())
            case "colour":
                said[key] = _legible(node.colour() or game.colour)
            case "options" if node.is_mapping:
                node.complain(
                    'options lists the rules that players may switch; give their values under "rules"'
                )
            case "options":
                said[key] = tuple(
                    dict.fromkeys(filter(None, (_read_switch(game, n) for n in node.entries())))
                )
    game = replace(game, **said)
    usual = min(max(game.usual_seats, game.seats[0]), game.seats[-1])
    if "usual_seats" in fields:
        usual = fields["usual_seats"].number("usual_seats", game.seats[0], game.seats[-1])
    switchable = {*game.options, *MATCH_LENGTH}
    game = game.without_presets({name for name, mix in game.presets.items() if mix.keys() - switchable})
    sandbox = {key: value for key, value in game.sandbox.items() if key in switchable}
    return replace(game, usual_seats=usual, sandbox=sandbox | fields["sandbox"].options(game))


def _with_presets(game: Game, place: Place, fields: Fields) -> GameFile:
    """Its own take the place of those that it inherits."""
    if "presets" not in fields:
        return GameFile(game, place, fields)
    read = {each.key: read_preset(each, game) for each in fields["presets"].fields().values()}
    decks = {name: preset.deck for name, preset in read.items() if preset.deck}
    game = replace(game, presets={name: preset.mix for name, preset in read.items()}, preset_decks=decks)
    return GameFile(game, place, fields, {name: read[name].place for name in decks})


def _legible(colour: str) -> str:
    """A game's name is written in it, on a dark ground."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    parts = colorsys.hls_to_rgb(hue, max(lightness, _DARKEST), saturation)
    return f"#{bytes(round(255 * part) for part in parts).hex()}"


def _read_seats(game: Game, node: Node) -> range:
    text, able = plain(node.text()), engine_of(game).seat_counts
    found = re.fullmatch(r"([0-9]{1,3})(?: ?(?:[-–—]|to) ?([0-9]{1,3}))?", text.lower())
    seats = range(int(found[1]), int(found[2] or found[1]) + 1) if found else None
    if seats and seats[0] in able and seats[-1] in able:
        return seats
    if seats:
        node.complain(f'the engine "{game.engine}" is for {replace(game, seats=able).players}, not {text}')
    elif text:
        node.complain(f'seats is a number or the fewest and the most, as in 2-5, not "{text}"')
    return game.seats


def _is_rule(game: Game, key: str, node: Node) -> bool:
    known = engine_of(game).options_type.described()
    owners = [name for name, engine in ENGINES.items() if key in engine.rules.options_type.described()]
    if key and not owners:
        node.complain(unknown("rule", key, known))
    elif key and key not in known:
        node.complain(
            f'"{key}" is a rule of the {listed(owners, "or")} engine, and this game\'s is {game.engine}; '
            "delete it, or start from another game"
        )
    return key in known


def _read_rules(game: Game, node: Node) -> dict[str, Value]:
    rules = {key: value for key, value in node.fields().items() if _is_rule(game, key, value)}
    open_to_all = replace(game, options=tuple(rules))
    return {
        key: value for name, each in rules.items() for key, value in each.option(open_to_all, name).items()
    }


def _read_switch(game: Game, node: Node) -> str:
    if not _is_rule(game, key := keyword(node.text()), node) or key in MATCH_LENGTH:
        return ""
    if not engine_of(game).options_type.described()[key].choices:
        node.complain(f'players cannot switch "{key}", which is text; set it under "rules"')
        return ""
    return key
