"""A draft as the short YAML that a person would write, and a saved game as a draft again."""

import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import yaml

from game.logic.content import shipped_content
from game.logic.content.abilities import with_full_ids
from game.logic.content.definitions import Traits
from game.logic.content.game_files import LONGEST_ID
from game.logic.content.layer import Layer, is_yaml
from game.logic.content.merging import full_id
from game.logic.errors import SetupError
from game.logic.kernel.cards import Image
from game.logic.kernel.game import Game
from game.scenes.workshop.game_maker.draft import Cards, GameDraft
from game.storage.authoring import file_in, id_for, is_untouched
from game.storage.file_names import endings
from game.storage.mods import Mod, Mods
from game.storage.photos import photo_bytes, photo_name, photo_of
from game.storage.yaml_text import OneLine, dumped, within, written_ability

_MOST_RULES_ON_A_LINE = 5


def new_id(draft: GameDraft) -> str:
    """In plain letters, and never one that would stand in for a game or deck that the draft builds on."""
    letters = unicodedata.normalize("NFKD", draft.name).encode("ascii", "ignore").decode()
    if not any(map(str.isalnum, letters)):
        letters = f"game {zlib.crc32(draft.name.encode()):x}"
    shipped, parent, wanted = shipped_content(), draft.parent, id_for(letters)
    built_on = *shipped.games, *shipped.decks, *parent.based_on, parent.id, draft.deck
    taken = {each.rpartition(":")[2] for each in built_on}
    choices = (wanted[: LONGEST_ID - len(ending)].rstrip("_") + ending for ending in endings("_{}"))
    return next(each for each in choices if each not in taken)


def files_of(draft: GameDraft, key: str, mod: str = "") -> dict[str, str | bytes]:
    """The game of that id, any deck of its own and any picture of its room, as written in that mod."""
    parent, rules, short = draft.parent, draft.written_rules, partial(within, mod)
    entries = {cards: traits for cards, traits in draft.traits.items() if draft.faces(cards)}
    fewest, most = draft.seats[0], draft.seats[-1]
    room, photos = draft.room != parent.room and draft.room, {}
    if isinstance(image := room, Image):
        room = photo_name(image, _room_stem(image), None)
        photos[f"games/{room}"] = photo_bytes(image)
    keys = {
        "name": draft.name.strip(),
        "about": draft.about != parent.blurb and draft.about.strip(),
        "based_on": short(parent.id),
        "seats": draft.seats != parent.seats and (f"{fewest}-{most}" if fewest < most else most),
        "usual_seats": draft.usual_seats != min(max(parent.usual_seats, fewest), most) and draft.usual_seats,
        "deck": key if draft.added else draft.deck != parent.deck and short(draft.deck),
        "room": room,
        "rules": OneLine(rules) if len(rules) <= _MOST_RULES_ON_A_LINE else rules,
        "cards": {_written(cards, mod): _traits(traits, mod) for cards, traits in entries.items()},
    }
    files: dict[str, str | bytes] = {f"games/{key}.yaml": dumped({"games": {key: _given(keys)}})}
    if draft.added:
        cards = {short(card): count for card, count in draft.added.items()}
        deck = {"name": keys["name"], "game": key, "based_on": short(draft.deck)}
        files[f"decks/{key}.yaml"] = dumped(
            _given({**deck, "cards": OneLine(cards) if draft.deck else cards})
        )
    return files | photos


def _room_stem(image: Image) -> str:
    return f"room_{image.key[:8]}"


def drop_unused_rooms(mod: Mod) -> None:
    """The pictures that the game maker put there, if they are unchanged and no file names them any longer."""
    with suppress(OSError):  # one that is left only takes up room
        for file in [*mod.path.glob("games/room_*")]:
            texts = (each for each in mod.path.rglob("*") if is_yaml(each.name) and each.is_file())
            is_named = any(file.stem.encode() in each.read_bytes().lower() for each in texts)
            if not is_named and file.is_file() and file.stem == _room_stem(photo_of(file.read_bytes())):
                file.unlink()


def _given(keys: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in keys.items() if value}


def _written(cards: Cards, mod: str) -> str:
    return " of ".join(filter(None, (within(mod, cards.family), cards.suit)))


def _traits(traits: Traits, mod: str) -> OneLine:
    if "abilities" in traits:
        return OneLine(traits, abilities=[written_ability(each, mod) for each in traits["abilities"]])
    return OneLine(traits)


def check_fits(draft: GameDraft, mod: str) -> None:
    """Raises SetupError if an id in its files would mean something else in that mod."""
    content, cards = draft.content, [*draft.added, *(each.family for each in draft.traits)]
    named = [(draft.parent.id, content.games), (draft.deck, content.decks)]
    for each, known in (*named, *((card, content.families) for card in cards)):
        if f"{mod}:{each}" in known:
            raise SetupError(f'in that mod "{each}" means one of its own; save the game into another')


class SavedGame(NamedTuple):
    mod: Mod
    game: Game

    @property
    def key(self) -> str:
        return self.game.id.rpartition(":")[2]

    @property
    def has_own_deck(self) -> bool:
        """And not merely another of the same name."""
        deck = self.mod.layer and self.mod.layer.decks.get(self.key)
        return bool(deck and deck.games == (self.game.id,) and self.game.deck == self.game.id)

    @property
    def file_names(self) -> list[str]:
        return [f"{folder}/{self.key}.yaml" for folder in ("games", "decks")[: 1 + self.has_own_deck]]


def saved_games(mods: Mods) -> Iterator[SavedGame]:
    """Those that the game maker wrote and nobody has edited since, so that it knows all that they say."""
    for mod in mods.installed:
        for file in mod.layer.games.values() if mod.layer and mod.loaded and mod.path.is_dir() else ():
            saved = SavedGame(mod, mods.content.games[file.game.id])
            if all(is_untouched(file_in(mod, name)) for name in saved.file_names):
                yield saved


def reopened(mods: Mods, saved: SavedGame) -> GameDraft:
    content, game, layer = mods.content, saved.game, saved.mod.layer
    assert layer
    parent = content.games[game.based_on[-1]]
    room = _room_photo(saved) if isinstance(game.room, Image) and game.room != parent.room else game.room
    draft = GameDraft(content, parent, game.title, game.blurb, game.seats, game.usual_seats, game.deck, room)
    for key, value in game.rules.items():
        draft = draft.with_rule(key, value)
    if saved.has_own_deck:
        deck = layer.decks[saved.key]
        start = layer.prefix + deck.based_on if deck.based_on in layer.decks else deck.based_on
        draft = replace(draft, deck=start, added={full_id(layer, card): n for card, n in deck.counts.items()})
    entries = {
        _written(cards, saved.mod.id).replace(" ", "_"): cards
        for face in draft.faces()
        for cards in (Cards(suit=face.suit), Cards(face.family, face.suit), Cards(face.family))
    }
    own = (rule for rule in layer.card_rules if rule.game == game.id and rule.cards in entries)
    return replace(draft, traits={entries[rule.cards]: _in_full(rule.traits, layer) for rule in own})


def _room_photo(saved: SavedGame) -> Image:
    """As its file has it. The loader's copy is compressed afresh, and would be saved as another file."""
    file = file_in(saved.mod, saved.file_names[0])
    try:
        name = yaml.safe_load(file.read_bytes())["games"][saved.key]["room"]
        return photo_of((file.parent / name).read_bytes())
    except OSError as error:
        raise SetupError(f"the picture of its room could not be read: {error.strerror}") from None


def _in_full(traits: Traits, layer: Layer) -> Traits:
    if "abilities" not in traits:
        return traits
    return {
        **traits,
        "abilities": tuple(with_full_ids(each, partial(full_id, layer)) for each in traits["abilities"]),
    }
