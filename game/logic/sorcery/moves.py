"""Sorcery's moves and their notation. Places count from 0 in a move, and from 1 when it is typed."""

import re
from dataclasses import dataclass

from game.logic.cards import Cards
from game.logic.errors import IllegalMove
from game.logic.moves import Move
from game.logic.targets import Kind
from game.logic.wording import plain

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

    def __str__(self) -> str:
        if self.place is None:
            return self.verb
        source = f"{self.verb} {self.place + 1}" + (f".{self.ability + 1}" if self.ability else "")
        match self.verb, self.aim:
            case "attack", Spot(_, "minion", place):
                return f"{source} {place + 1}"
            case "play" | "use", Spot(seat, kind, place):
                return f"{source} {seat + 1} {place + 1 if kind == 'minion' else kind[0]}"
        return source


END = DuelMove("end", label="End turn")
FORFEIT = DuelMove("forfeit", label="Forfeit")
DRAW = DuelMove("draw", label="Draw")

_PLACE = "([0-9]{1,3})"
_AIM = "(?: ([12]) ([0-9]{1,3}|r|p))?"
_FORMS = {
    "play": (_PLACE + _AIM, '"play 2", or "play 2 1 3" to aim card 2 at player 1\'s third minion'),
    "use": (
        rf"{_PLACE}(?:\.{_PLACE})?{_AIM}",
        '"use 1", "use 1.2" for a second ability, or "use 1 2 3" to aim',
    ),
    "attack": (f"{_PLACE}(?: {_PLACE})?", '"attack 1" for the other player, or "attack 1 2" for a minion'),
    "discard": (_PLACE, '"discard 2"'),
    "end": ("", '"end" alone'),
    "forfeit": ("", '"forfeit" alone'),
    "draw": ("", '"draw" alone'),
}


def how_to_type(verb: str) -> str:
    if verb not in _FORMS:
        return "A move starts with play, use, attack, end or forfeit."
    return f"Type {_FORMS[verb][1]}."


def parse_move(text: str, hand: Cards) -> DuelMove:
    verb, *rest = plain(text).lower().split() or [""]
    found = re.fullmatch(_FORMS[verb][0], " ".join(rest)) if verb in _FORMS else None
    if found is None:
        raise IllegalMove(how_to_type(verb))
    if not rest:
        return DuelMove(verb)
    place = int(found[1]) - 1
    if verb == "attack":
        aim = Spot(OPPOSITE, "minion", int(found[2]) - 1) if found[2] else Spot(OPPOSITE, "player")
        return DuelMove(verb, place=place, aim=aim)
    if verb == "use":
        return DuelMove(verb, place=place, ability=int(found[2] or 1) - 1, aim=_spot(found[3], found[4]))
    cards = hand[place : place + 1] if place >= 0 else ()
    return DuelMove(verb, cards, place=place, aim=_spot(found[2], found[3]) if verb == "play" else None)


def _spot(player: str | None, what: str) -> Spot | None:
    if player is None:
        return None
    if what.isdecimal():
        return Spot(int(player) - 1, "minion", int(what) - 1)
    return Spot(int(player) - 1, "ritual" if what == "r" else "player")
