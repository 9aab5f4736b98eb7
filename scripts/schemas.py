"""JSON Schemas of card and deck files, which offer editors each word in its usual spelling."""

from collections.abc import Iterable
from typing import Any

from game.logic.content import shipped_content
from game.logic.content.definitions import BY_SUIT, MAX_DECK, NUMBERS, SWITCHES, TRAITS
from game.logic.content.game_files import GAME_KEYS
from game.logic.content.layer import ABOUT
from game.logic.content.reading import MACHINE_NUMBERS, MOST_SYMBOLS
from game.logic.content.suit_files import FRAMES, SUIT_KEYS
from game.logic.engines import ENGINES, engine_of, option_words
from game.logic.kernel.cards import SCENERIES, Effect
from game.logic.kernel.game import ROOMS, Game
from game.logic.kernel.options import Option
from game.logic.kernel.suits import SHAPES
from game.logic.kernel.targets import TARGETS
from game.logic.kernel.vocabulary import (
    CARD_TESTS,
    COUNTS,
    KEYWORDS,
    MAX_AMOUNT,
    TRIGGERS,
    TYPES,
    VERBS,
    describe,
)

Schema = dict[str, Any]

MEANINGS = {
    "name": "What players read. By default the rank, or else the id.",
    "flavour": "A line to enjoy, of up to 200 characters, shown when a player looks closely at the card.",
    "rank": "One to three letters or digits, for the corner and for typing, as in 10H. By default the id.",
    "typed": "What players type for a card with no rank. By default the id.",
    "suits": "Makes one card for each, such as spades, hearts, clubs and diamonds.",
    "colours": "Makes one card for each, such as red, yellow, green and blue. In place of suits.",
    "art": "An emoji, or a PNG or JPEG beside the file; or one for each suit or colour.",
    "face": "A PNG or JPEG that covers the whole card; or one for each suit or colour.",
    "scenery": "What is drawn behind the art of a card with a type. By default one is picked for it.",
    "strength": "Orders cards from low to high. Climbing games, tricks and Landlord need it.",
    "points": "What the card is worth to the winner if you are left holding it.",
    "value": "The card's number in Make 24.",
    "wild": "It goes on anything and names a suit or colour. In a climbing game it joins cards of any rank.",
    "trump": "Any number of them go on anything but a bomb. In tricks it is a trump, whatever its suit.",
    "not_on": "The ids of the cards that it may not be played on.",
    "not_last": "Nobody may go out with it.",
    "beats_joker": "Alone, it beats a lone joker and clears the pile.",
    "leads": "Whoever holds it leads it to the first trick.",
    "trick_points": "What it scores for whoever takes it in a trick. It may be negative.",
    "type": "minion, spell, enchantment or ritual.",
    "cost": "The magic it takes to play.",
    "attack": "A minion's attack.",
    "defence": "A minion's defence.",
    "charges": "What a ritual has to spend on its triggers.",
    "upkeep": "The charges that a ritual loses each turn.",
    "keywords": "A minion's keywords.",
    "abilities": "What it does: a list of when, who, if, cost and do.",
    "games": "For each game's id, keys that apply only in that game.",
}
_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_SWITCH: Schema = {"enum": [True, False, "on", "off", "yes", "no"]}


def _object(keys: dict[str, Schema], *required: str) -> Schema:
    schema = {"type": "object", "properties": keys, "additionalProperties": False}
    return schema | ({"required": list(required)} if required else {})


def _each(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _one_or_more(entry: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": entry}, entry]}


def _words(words: Iterable[str]) -> Schema:
    return {"enum": list(dict.fromkeys(words))}


def _number(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _named(definition: str) -> Schema:
    return {"$ref": f"#/definitions/{definition}"}


def _spellings(phrases: Iterable[str]) -> Iterable[str]:
    return dict.fromkeys(form for phrase in phrases for form in (phrase, TARGETS[phrase].spelt_out))


def _effect() -> Schema:
    values = {
        "number": _number(1, MAX_AMOUNT),
        "change": _number(-MAX_AMOUNT, MAX_AMOUNT),
        "pair": {"type": "string"},
        "card": {"type": "string"},
        "keyword": _words(KEYWORDS),
    }
    verbs = {
        name: values.get(verb.takes, {"enum": [*_spellings(verb.targets), True]})
        | {"description": describe(Effect(name, to=verb.targets[0], defence=1, what="…"))}
        for name, verb in VERBS.items()
    }
    picked = {"type": "string", "pattern": "^[0-9]+ ?(chosen|random)$"}
    verbs |= {
        name: {"anyOf": [verbs[name], values["number"], picked]} for name in ("give", "discard", "steal")
    }
    extras = {
        "to": _words(_spellings(TARGETS)),
        **dict.fromkeys(("from", "at", "with"), _named("effect/anyOf/1/properties/to")),
        "per": _words(form for name, count in COUNTS.items() for form in (name, count.one)),
        "count": _number(1, MAX_AMOUNT),
    }
    bare = _words(name for name, verb in VERBS.items() if verb.takes in ("", "number", "change"))
    return {"anyOf": [bare, _object(verbs | extras)]}


def _ability() -> Schema:
    options = _words(
        key for about in shipped_content().games.values() for key in engine_of(about).options_type.described()
    )
    bound = _one_or_more({"type": "string", "examples": ["3 friendly minions"]})
    tests = dict.fromkeys(CARD_TESTS, _one_or_more(_TEXT))
    keys = {
        "when": _words(TRIGGERS),
        "who": _words(who for watched in TRIGGERS.values() for who in watched),
        "if": _object({"option": options, "at least": bound, "at most": bound} | tests),
        "cost": _number(0, MAX_AMOUNT),
        "do": _one_or_more(_named("effect")),
    }
    return _object(keys, "when", "do")


def _suit_name(kind: str) -> Schema:
    shipped = shipped_content().suits.values()
    return {"type": "string", "examples": [suit.name for suit in shipped if suit.kind == kind]}


def _suits(section: str) -> Schema:
    keys = {"symbol": {"type": "string", "examples": [*SHAPES]}, "frame": _words(FRAMES)}
    return _each(_object({key: keys.get(key, _TEXT) for key in SUIT_KEYS[section]}))


def _card_keys() -> dict[str, Schema]:
    keys = {
        **dict.fromkeys(("name", "flavour", "rank", "typed"), _TEXT),
        **dict.fromkeys(("art", "face"), _TEXT),
        **dict.fromkeys(SWITCHES, _SWITCH),
        **{key: _number(*span) for key, span in NUMBERS.items()},
        "suits": _one_or_more(_suit_name("suit")),
        "colours": _one_or_more(_suit_name("colour")),
        "not_on": _one_or_more({"type": "string"}),
        "type": _words(TYPES),
        "scenery": _words(SCENERIES),
        "keywords": _one_or_more(_words(KEYWORDS)),
        "abilities": _one_or_more(_named("ability")),
        "games": _each(_named("in_one_game")),
    }
    keys |= {key: {"anyOf": [keys[key], _each(keys[key])]} for key in BY_SUIT}
    return {key: {"description": meaning, **keys[key]} for key, meaning in MEANINGS.items()}


def _option(game: Game, option: Option) -> Schema:
    values = {"enum": list(option.choices)} if option.choices else _TEXT
    if isinstance(option.choices, range):
        values = _number(option.choices[0], option.choices[-1])
    elif isinstance(option.default, bool):
        values = {"enum": list(dict.fromkeys([*_SWITCH["enum"], *option.choices]))}
    return {"description": option_words(game)[option.key].about, **values}


def _rules() -> Schema:
    """Those of every engine, since a game that is based on another does not say which it has."""
    rules: dict[str, list[Schema]] = {}
    for game in {game.engine: game for game in shipped_content().games.values()}.values():
        for option in engine_of(game).options_type.described().values():
            if (schema := _option(game, option)) not in rules.setdefault(option.key, []):
                rules[option.key].append(schema)
    return _object({key: {"anyOf": ways} if ways[1:] else ways[0] for key, ways in rules.items()})


def _game() -> Schema:
    keys = {
        **dict.fromkeys(GAME_KEYS, _TEXT),
        "engine": _words(ENGINES),
        "based_on": _game_id(),
        **dict.fromkeys(("rules", "sandbox"), _named("rules")),
        "options": _one_or_more(_words(_rules()["properties"])),
        "presets": _each(_named("preset")),
        "cards": _each(_named("in_one_game")),
        "cards_give_way": _SWITCH,
        "room": {
            "description": "Where it is played: one of the rooms, or a PNG or JPEG beside the file.",
            "anyOf": [_words(ROOMS), {"type": "string", "pattern": r"\.([pP][nN]|[jJ][pP][eE]?)[gG]$"}],
        },
        "showcase": _one_or_more(_TEXT),
    }
    return _object(keys)


def _game_id() -> Schema:
    return {"type": "string", "examples": list(shipped_content().games)}


def cards_schema() -> Schema:
    card, art = _card_keys(), {"type": "string"}
    symbol = {"anyOf": [art, _object({"art": art, "weight": _number(1, 100)}, "art")]}
    reels = {"symbols": {"type": "array", "items": symbol, "minItems": 2, "maxItems": MOST_SYMBOLS}}
    sections = {
        "mod": _object(dict.fromkeys(ABOUT, _TEXT)),
        "games": _each(_game()) | {"description": "New games, by id."},
        **{section: _suits(section) for section in SUIT_KEYS},
        "cards": _each(_named("card")) | {"description": "New cards, by id."},
        "change": _each(_named("card")) | {"description": "Existing cards, with only the keys that change."},
        "back": {"anyOf": [art, _each(art)]},
        "presets": _each(_each(_named("preset"))),
        "slot_machine": _object(reels | {key: _number(*span) for key, span in MACHINE_NUMBERS.items()}),
    }
    definitions = {
        "card": _object(card),
        "in_one_game": _object({key: _named(f"card/properties/{key}") for key in TRAITS}),
        "rules": _rules(),
        "preset": _object(
            {key: _named(f"rules/properties/{key}") for key in _rules()["properties"]} | {"deck": _TEXT}
        ),
        "ability": _ability(),
        "effect": _effect(),
    }
    return _DRAFT | {"title": "Cardcade cards"} | _object(sections) | {"definitions": definitions}


def deck_schema() -> Schema:
    keys = {
        "name": _TEXT,
        "game": _one_or_more(_game_id()),
        "based_on": {"type": "string", "description": "A deck whose cards this one starts from."},
        "cards": _each(_number(0, MAX_DECK))
        | {"description": "How many of each suit or colour, by card id."},
    }
    return _DRAFT | {"title": "Cardcade deck"} | _object(keys)
