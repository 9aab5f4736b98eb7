"""Sorcery's moves and their notation. Places count from 0 in a move, and from 1 when it is typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.logic.errors import IllegalMove
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.moves import Move
from game.logic.kernel.notation import SEAT, words_of
from game.logic.kernel.targets import Kind
from game.logic.kernel.telling import Gist
from game.logic.wording import Refusal

OPPOSITE = -1
"""The seat in a typed attack, until it is known who typed it."""


@dataclass(frozen=True, slots=True)
class Spot:
    """Somewhere to aim: a seat's player, its ritual, or the minion at a place on its board."""

    seat: int
    kind: Kind
    place: int = 0


@dataclass(frozen=True, slots=True)
class DuelMove(Move):
    place: int | None = None
    """The source: a place in the hand for `play` and `discard`, on the board for `attack` and `use`."""
    ability: int = 0
    """For `use`, which of the minion's activated abilities."""
    aim: Spot | None = None
    """Its target or, for a minion that minds its place, the friendly minion that it goes to the left of."""
    places: tuple[int, ...] = ()
    """For `swap`, those in the hand, from the left."""
    is_friendly: bool = field(default=False, compare=False)
    """For the label: whether it is aimed at the mover's own side."""

    def answers_to(self, typed: Move) -> bool:
        """Whether this is the typed move, once what that leaves unsaid of its aim is filled in."""
        if self.verb != typed.verb:
            return False
        at_the_enemy = self.aim and self.verb == "attack" and replace(self.aim, seat=OPPOSITE)
        return typed in (self, replace(self, aim=at_the_enemy or None))

    def __str__(self) -> str:
        if self.place is None:
            return " ".join((self.verb, *(str(place + 1) for place in self.places)))
        source = f"{self.verb} {self.place + 1}" + (f".{self.ability + 1}" if self.ability else "")
        match self.verb, self.aim:
            case "attack", Spot(_, "minion", place):
                return f"{source} {place + 1}"
            case "play" | "use", Spot(seat, kind, place):
                return f"{source} {seat + 1} {place + 1 if kind == 'minion' else kind[0]}"
        return source


END = DuelMove("end", gist=Gist("sorcery.end"))
FORFEIT = DuelMove("forfeit", gist=Gist("sorcery.forfeit"))
KEEP = DuelMove("keep", gist=Gist("sorcery.keep"))
DRAW = DuelMove("draw", gist=Gist("common.draw"))

_PLACE = "([0-9]{1,3})"
_AIM = f"(?:(?: {SEAT})? ([12]) ([0-9]{{1,3}}|r|ritual|p|player)| {SEAT} ([12]))?"
_FORMS = {
    "play": _PLACE + _AIM,
    "use": rf"{_PLACE}(?:\.{_PLACE})?{_AIM}",
    "attack": f"{_PLACE}(?: {SEAT} ([12]))?(?: {_PLACE})?",
    "discard": _PLACE,
    "swap": f"{_PLACE}(?: {_PLACE})*",
    **dict.fromkeys(("keep", "end", "forfeit", "draw"), ""),
}


def swap(hand: Sequence[Card], places: Sequence[int]) -> DuelMove:
    cards = tuple(hand[place] for place in places if 0 <= place < len(hand))
    return DuelMove("swap", cards, gist=Gist("sorcery.swap", number=len(places)), places=tuple(places))


def how_to_type(verb: str) -> Refusal:
    if verb not in _FORMS:
        return Refusal("sorcery.no_verb")
    return Refusal(f"sorcery.type_{verb}") if _FORMS[verb] else Refusal("sorcery.type_alone", verb=verb)


def parse_move(text: str, hand: Cards) -> DuelMove:
    verb, *rest = re.sub("^([a-z]+)(?=[0-9])", r"\1 ", " ".join(words_of(text))).split() or [""]
    found = re.fullmatch(_FORMS[verb], " ".join(rest)) if verb in _FORMS else None
    if found is None:
        raise IllegalMove(str(how_to_type(verb)))
    if not rest:
        return DuelMove(verb)
    if verb == "swap":
        return swap(hand, sorted({int(number) - 1 for number in rest}))
    place = int(found[1]) - 1
    if verb == "attack":
        seat = int(found[2]) - 1 if found[2] else OPPOSITE
        aim = Spot(seat, "minion", int(found[3]) - 1) if found[3] else Spot(seat, "player")
        return DuelMove(verb, place=place, aim=aim)
    if verb == "use":
        return DuelMove(verb, place=place, ability=int(found[2] or 1) - 1, aim=_spot(*found.groups()[2:]))
    cards = hand[place : place + 1] if place >= 0 else ()
    return DuelMove(verb, cards, place=place, aim=_spot(*found.groups()[1:]) if verb == "play" else None)


def _spot(player: str | None, what: str, player_alone: str | None) -> Spot | None:
    if player is None:
        return Spot(int(player_alone) - 1, "player") if player_alone else None
    if what.isdecimal():
        return Spot(int(player) - 1, "minion", int(what) - 1)
    return Spot(int(player) - 1, "ritual" if what[0] == "r" else "player")
