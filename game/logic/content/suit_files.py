"""Reads the entries under `suits:` and `colours:`, and lays them over the suits that there are already."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.logic.content.artwork import is_emoji
from game.logic.content.definitions import OTHER_SUITS, Traits
from game.logic.content.nodes import Node
from game.logic.content.problems import Place, Problem
from game.logic.english import keyword, listed, plain, unknown
from game.logic.kernel.suits import LONGEST_SYMBOL, SHAPES, Suit

LONGEST_NAME, MAX_SUITS = 12, 100
FRAMES = ("pips", "emblem")
SUIT_KEYS = {
    "suits": ("symbol", "colour", "four_colour", "frame", "letter"),
    "colours": ("symbol", "colour"),
}


@dataclass(frozen=True)
class SuitEntry:
    """A new suit or colour, or a new look for one that there is."""

    name: str
    is_colour: bool
    said: Mapping[str, Any]
    place: Place


def read_suits(section: str, node: Node) -> Iterator[SuitEntry]:
    entries = node.fields()
    if len(entries) > MAX_SUITS:
        node.complain(f"over the limit of {MAX_SUITS} {section}")
        return
    for name, entry in entries.items():
        entry = entry.about(name)
        if not (name.isalpha() and len(name) <= LONGEST_NAME) or name == OTHER_SUITS:
            entry.complain(f'a name is one word of up to {LONGEST_NAME} letters, and not "{OTHER_SUITS}"')
            continue
        said = {key: _read_key(key, value) for key, value in entry.fields(SUIT_KEYS[section]).items()}
        yield SuitEntry(name, section == "colours", said, entry.place)


def _read_key(key: str, node: Node) -> str:
    """After a complaint, a value that will do, so that the cards of the suit can still be judged."""
    match key:
        case "symbol":
            if is_emoji(text := node.text()) and len(text) <= LONGEST_SYMBOL:
                return text
            drawn = [name for name, signs in SHAPES.items() if keyword(text) in (name, signs[0])]
            if text and not drawn:
                node.complain(f'a symbol is one emoji, or {listed(SHAPES, "or")}, and not "{text}"')
            return drawn[0] if drawn else "circle"
        case "frame":
            return node.word(FRAMES, "frame") or FRAMES[0]
        case "letter":
            letter = plain(node.text()).upper()
            if letter and not (letter.isalpha() and len(letter) == 1):
                node.complain(f'letter is one letter, such as the H of 7H, not "{letter}"')
            return letter[:1]
    return node.colour() or "#000000"


def with_suits(
    known: Mapping[str, Suit], entries: Iterable[SuitEntry], problems: list[Problem]
) -> dict[str, Suit]:
    suits = dict(known)
    for entry in entries:
        kind = "colour" if entry.is_colour else "suit"
        if not (suit := suits.get(entry.name)):
            missing = [f'"{key}"' for key in ("symbol", "colour") if key not in entry.said]
            faults = [f"a new {kind} needs {listed(missing)}"] if missing else []
            suit = Suit(name=entry.name, colour="#000000", symbol="circle", place=len(suits))
            suit = replace(suit, frame="colour") if entry.is_colour else suit
            suits[entry.name] = replace(suit, **entry.said)
        elif suit.kind != kind:
            faults = [f'this is a {suit.kind}; choose another name, or put it under "{suit.kind}s:"']
        elif entry.said.get("letter", suit.letter) != suit.letter:
            faults = [f"its cards are already written as {suit.card('7')}; delete its letter"]
        else:
            faults, suits[entry.name] = [], replace(suit, **entry.said)
        problems += [entry.place.problem(f"{entry.name}: {fault}") for fault in faults]
    return suits


def suit_faults(
    traits: Traits, places: Mapping[str, Place], suits: Mapping[str, Suit]
) -> Iterator[tuple[Place, str]]:
    """The suits that a card comes in, or gives a trait for, and that there are not."""
    for key, value in traits.items():
        if key == "suits":
            written = "colours" if "colours" in places else key
            known = [name for name, suit in suits.items() if f"{suit.kind}s" == written]
            for name in (name for name in value if name not in known):
                hint = (
                    f'"{name}" is a {suits[name].kind}; write "{suits[name].kind}s:"' if name in suits else ""
                )
                yield places[written], hint or _unknown(written.removesuffix("s"), name, known)
        elif isinstance(value, dict):
            named = (name for name in value if name not in (*suits, OTHER_SUITS))
            yield from ((places[key], unknown("suit", name, (*suits, OTHER_SUITS))) for name in named)


def _unknown(kind: str, name: str, known: Iterable[str]) -> str:
    message = unknown(kind, name, known)
    return message if message.endswith("?") else f'{message}, or add it under "{kind}s:" at the top of a file'
