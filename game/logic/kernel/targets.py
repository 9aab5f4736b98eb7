"""Selectors, which say whom an effect reaches (`to`) and whom an ability watches (`who`).

A selector is how many, whose and what: "all / other friendly / minions". Cards store its phrase, and deal
codes hash that phrase, so a phrase never changes.
"""

from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Literal, Self, TypeAlias

from game.logic.english import keyword, with_article
from game.logic.wording import wording

Kind: TypeAlias = Literal["minion", "ritual", "player"]
Kinds: TypeAlias = tuple[Kind, ...]
Pick: TypeAlias = Literal[
    "self", "it", "neighbours", "its neighbours", "its owner", "the", "next", "previous", "leading",
    "trailing", "any", "chosen", "random", "all",
]  # fmt: skip
Side: TypeAlias = Literal["", "friendly", "enemy"]

MOST_AT_RANDOM = 5
MINION: Kinds = ("minion",)
PLAYER: Kinds = ("player",)
_KINDS: Kinds = ("minion", "ritual", "player")
_BY_RELATION: dict[Pick, Kinds] = {
    "self": ("minion", "ritual"), "it": _KINDS, "neighbours": MINION, "its neighbours": MINION,
    "its owner": PLAYER,
}  # fmt: skip
"""The picks that are whole phrases: the card itself, what was chosen, those beside either, and its owner."""
BY_HAND_SIZE = ("leading", "trailing")
"""The picks of the player with the fewest cards, and of the one with the most."""

_IDIOMS = {
    "friendly player": "you",
    "enemy player": "enemy",
    "friendly ritual": "your ritual",
    "all other players": "other players",
}
"""Phrases that nobody would say in full."""
_MEANINGS: dict[str, dict[str, Any]] = {
    **{
        pick: {"pick": pick}
        for pick in ("next", "previous", "leading", "trailing", "chosen", "random", "all")
    },
    **{word: {"pick": "all"} for word in ("every", "each")},
    **{word: {"side": "friendly"} for word in ("friendly", "your")},
    **{word: {"side": "enemy"} for word in ("enemy", "enemies")},
    **{word: {"other": True} for word in ("other", "another")},
    **{word: {} for word in ("a", "an", "the", "and", "or", *_KINDS, *(f"{kind}s" for kind in _KINDS))},
    "both": {"pick": "all", "number": 2},
}
"""What each word that people write says of a selector, apart from its kinds."""


@dataclass(frozen=True, slots=True)
class Selector:
    pick: Pick
    kinds: Kinds
    side: Side = ""
    other: bool = False
    """Whether the card that has the ability is left out or, of players alone, the one who plays it."""
    number: int = 1
    """How many are taken at random. With "all", 2 is "both"."""

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """What the words come to, which need not make sense. None if one of them is not known."""
        words, said = keyword(text).split("_"), dict[str, Any](pick="the")
        for word in words:
            if word.isdecimal() and len(word) <= 3:
                said["number"] = int(word)
            elif word in _MEANINGS:
                said |= _MEANINGS[word]
            else:
                return None
        kinds = tuple(kind for kind in _KINDS if kind in words or f"{kind}s" in words)
        if not kinds and said.get("side") == "enemy":
            kinds = ("minion", "player")
        return cls(kinds=kinds, **said) if kinds else None

    @property
    def spelt_out(self) -> str:
        """Its phrase with no idiom, which a file may use as well."""
        if self.pick in _BY_RELATION:
            return self.pick
        how_many: str = self.pick
        if self.pick == "the" or (self.pick == "any" and (self.side or self.other)):
            how_many = ""
        elif self.number > 1:
            how_many = "both" if self.pick == "all" else f"{self.number} {self.pick}"
        what = self._what(many=self.pick == "all" or self.number > 1)
        return _joined(how_many, "other" if self.other else "", self.side, what)

    @property
    def phrase(self) -> str:
        """As files write it and cards store it."""
        return _IDIOMS.get(self.spelt_out) or _shortened(self.spelt_out)

    @property
    def words(self) -> str:
        """As a card's text puts it."""
        if reading := wording("common")["targets"].get(self.phrase):
            return str(reading)
        if self.pick in ("the", "next", "previous"):
            return f"the {self.phrase}"
        random, other = "random" if self.pick == "random" else "", "other" if self.other else ""
        what = _shortened(_joined(random, self.side, self._what(many=self.number > 1)))
        if self.pick == "all" or self.number > 1:
            return _joined("every" if self.pick == "all" else str(self.number), other, what)
        return f"another {what}" if other else with_article(what)

    @property
    def is_plural(self) -> bool:
        """Whether its words take "gain" and not "gains", as "you" does and "every minion" does not."""
        if self.pick == "random":
            return self.number > 1
        return self.words == "you" or self.words.endswith(("minions", "neighbours"))

    @property
    def may_be_you(self) -> bool:
        among_players = (
            self.pick in ("the", "chosen", "random", "all", *BY_HAND_SIZE) and "player" in self.kinds
        )
        return among_players and self.side != "enemy" and not (self.other and self.kinds == PLAYER)

    def fault(self) -> tuple[str, Self] | None:
        """Why it makes no sense, with a selector that is a step nearer to making some."""
        one_each = "minion" not in self.kinds
        if {"ritual", "player"} <= {*self.kinds}:
            return "no effect reaches both a ritual and a player", replace(self, kinds=self.kinds[:-1])
        if self.pick in ("next", "previous") and self != Selector(self.pick, PLAYER):
            return f'"{self.pick}" goes with "player" alone', type(self)(self.pick, PLAYER)
        if self.pick in BY_HAND_SIZE and self != (plain := type(self)(self.pick, PLAYER, other=self.other)):
            return f'"{self.pick}" goes with "player" or "other player"', plain
        if one_each and self.side and self != Selector("the", self.kinds, self.side):
            return f"each side has one {self.kinds[0]}", type(self)("the", self.kinds, self.side)
        if self.pick == "the" and not (one_each and self.side):
            pick: Pick = "chosen" if self.number == 1 else "random"
            return "it must say how many: chosen, random or all", replace(self, pick=pick)
        if self.other and (self.side == "enemy" or (one_each and self.kinds != PLAYER)):
            return '"other" leaves nothing out here', replace(self, other=False)
        if self.pick == "chosen" and self.other and one_each:
            return '"other" adds nothing to a chosen player', replace(self, other=False)
        return self._miscounted()

    def _miscounted(self) -> tuple[str, Self] | None:
        if self.number == 1 or self == Selector("all", PLAYER, number=2):
            return None
        if self.pick != "random":
            reason = "a move has one target" if self.pick == "chosen" else 'only "random" takes a number'
            return reason, replace(self, number=1)
        if self.kinds == ("ritual",):
            return "there are two rituals at most", replace(self, pick="all", number=1)
        if not 1 <= self.number <= MOST_AT_RANDOM:
            number = MOST_AT_RANDOM if self.number else 1
            return f'"random" takes from 1 to {MOST_AT_RANDOM}', replace(self, number=number)
        return None

    def _what(self, *, many: bool) -> str:
        joint = " and " if self.pick == "all" else " or "
        return joint.join(f"{kind}s" if many else kind for kind in self.kinds)


def _joined(*words: str) -> str:
    return " ".join(filter(None, words))


def _shortened(words: str) -> str:
    """An enemy is either of the enemy's minion and its player."""
    for joint in ("and", "or"):
        words = words.replace(f"enemy minions {joint} players", "enemies")
        words = words.replace(f"enemy minion {joint} player", "enemy")
    return words


def _sensible(counts: list[tuple[Pick, int]], whats: list[Kinds]) -> dict[str, Selector]:
    whose: list[tuple[Side, bool]] = list(product(("", "friendly", "enemy"), (False, True)))
    every = (
        Selector(pick, kinds, side, other, number)
        for kinds, (pick, number), (side, other) in product(whats, counts, whose)
    )
    return {selector.phrase: selector for selector in every if not selector.fault()}


_COUNTS: list[tuple[Pick, int]] = [("the", 1), ("next", 1), ("previous", 1), ("chosen", 1), ("all", 1)]
_COUNTS += [("leading", 1), ("trailing", 1), ("all", 2)]
_COUNTS += [("random", number) for number in range(1, MOST_AT_RANDOM + 1)]
TARGETS: dict[str, Selector] = {
    **{pick: Selector(pick, kinds) for pick, kinds in _BY_RELATION.items()},
    **_sensible(_COUNTS, [PLAYER, MINION, ("minion", "player"), ("ritual",), ("minion", "ritual")]),
}
"""Every selector that makes sense after `to`, by its phrase."""
MINIONS_WATCHED = {"self": Selector("self", MINION), **_sensible([("any", 1)], [MINION])}
PLAYERS_WATCHED = {**_sensible([("the", 1)], [PLAYER]), "any player": Selector("any", PLAYER)}

_BY_SEAT = [
    phrase
    for phrase, each in TARGETS.items()
    if each.kinds == PLAYER
    and (
        each.other
        or each.pick in ("next", "previous", *BY_HAND_SIZE)
        or (each.pick == "random" and each.number > 1)
    )
]
IN_A_DUEL = tuple(phrase for phrase in TARGETS if phrase not in _BY_SEAT)
ROUND_A_TABLE = ("you", "chosen player", "all players", "random player", *_BY_SEAT)
"""Those for a game with any number of seats, and no sides. There, nobody chooses themselves."""
_OTHERS = tuple(to for to in ROUND_A_TABLE if to == "chosen player" or not TARGETS[to].may_be_you)
SEATS = {
    "": (),
    "any": ROUND_A_TABLE,
    "others": _OTHERS,
    "one other": tuple(to for to in _OTHERS if TARGETS[to].pick != "all" and TARGETS[to].number == 1),
}
"""By a verb's `seats`, the phrases that it may take round a table."""


def reaching(default: str, *kinds: Kind) -> tuple[str, ...]:
    """The phrases that a duel's effect on these kinds of thing may take, with its default first."""
    fitting = (
        phrase
        for phrase in IN_A_DUEL
        if (any if phrase in ("self", "it") else all)(kind in kinds for kind in TARGETS[phrase].kinds)
    )
    return tuple(dict.fromkeys((default, *fitting)))
