"""The words that every game's abilities are written in, and what each effect says on a card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal

import yaml

from game.logic.english import signed
from game.logic.kernel.cards import Ability, Card, Condition, Effect, Face
from game.logic.kernel.targets import (
    MINIONS_WATCHED,
    PLAYERS_WATCHED,
    SEATS,
    TARGETS,
    Kind,
    Selector,
    reaching,
)
from game.logic.wording import Template, filled
from game.resources import CONTENT

MAX_AMOUNT = 20
TYPES = ("minion", "spell", "enchantment", "ritual")
TRAIT_WORDS = (
    "wild", "trump", "not_on", "not_last", "beats_joker", "leads", "trick_points",
    "type", "cost", "attack", "defence", "charges", "upkeep", "keywords",
)  # fmt: skip
"""The keys of a card that only some games can use."""
CHOSEN_AT_A_TABLE = "a player you choose"
BOUNDS = {"at least": True, "at most": False}
"""The keys under `if` that take a count, each with whether it is a lower bound."""
ON, HOLDING = "on", "holding"
CARD_TESTS = {
    "on": (ON, True),
    "not on": (ON, False),
    "holding": (HOLDING, True),
    "lacking": (HOLDING, False),
}
"""The keys under `if` that name suits or cards, each with where it looks and whether it must find one."""


@dataclass(frozen=True)
class Count:
    """Something that `per` multiplies by, and that `at least` and `at most` test."""

    one: str
    each: str
    having: str
    whose: str = ""
    """The phrase for the player whose hand is counted, if that is another."""


@dataclass(frozen=True)
class Verb:
    says: Template
    """On a card. `describe` fills in the blanks."""
    takes: Literal["", "number", "change", "pair", "card", "keyword"] = ""
    """What follows its colon. A change is a number that may be negative."""
    example: str = ""
    to: str = "you"
    """Its default target."""
    reaches: Sequence[Kind] = ()
    """What else it may go to, in a duel."""
    seats: Literal["", "any", "others", "one other"] = ""
    """Whom it may go to in a game with no sides."""
    when: Sequence[str] = ()
    """The only triggers that it makes sense under, if it does not under all."""
    once: bool = True
    lasting: bool = False
    """Whether it may stand under `when: always`."""
    scales: bool = False
    """Whether it takes `per`."""
    repeats: bool = False
    """Whether it takes `count`."""

    @cached_property
    def targets(self) -> tuple[str, ...]:
        """What may follow `to`, the default first."""
        in_a_duel = reaching(self.to, *self.reaches) if self.reaches else (self.to,)
        return tuple(dict.fromkeys(in_a_duel + SEATS[self.seats]))


_FILES = [
    yaml.load((CONTENT / "wording" / name).read_bytes(), yaml.CSafeLoader)
    for name in ("vocabulary.yaml", "duel_vocabulary.yaml")
]
_WATCHED = {None: {}, "minions": MINIONS_WATCHED, "players": PLAYERS_WATCHED}


def _written(section: str) -> Iterator[tuple[str, Any]]:
    return (entry for file in _FILES for entry in file.get(section, {}).items())


TRIGGERS: dict[str, Mapping[str, Selector]] = {when: _WATCHED[whom] for when, whom in _written("triggers")}
"""What may follow `when`, and for each what may follow `who`. The first is the default."""
KEYWORDS: dict[str, str] = dict(_written("keywords"))
COUNTS: dict[str, Count] = {name: Count(**fields) for name, fields in _written("counts")}
VERBS: dict[str, Verb] = {name: Verb(**fields) for name, fields in _written("verbs")}
TABLE_TRIGGERS, TABLE_COUNTS = tuple(_FILES[0]["triggers"]), tuple(_FILES[0]["counts"])
DUEL_WORDS = frozenset(
    ("played", "cards in hand", "draw", "discard", *(word for part in _FILES[1].values() for word in part))
)


@lru_cache(maxsize=1024)
def describe(effect: Effect, to: str = "", what: str = "", lasting: bool = False) -> str:
    """`to` and `what` are words to stand for its target, and for its card or keyword."""
    target, n, minus = TARGETS[effect.to], effect.amount, min(effect.amount, effect.defence) < 0
    is_at_a_table = target.pick == "chosen" and VERBS[effect.verb].seats and not VERBS[effect.verb].reaches
    to = to or (CHOSEN_AT_A_TABLE if is_at_a_table else target.words)
    pair = "/".join(signed(each) if each else "−0" if minus else "+0" for each in (n, effect.defence))
    s, have, its = ("", "have", "their") if target.is_plural else ("s", "has", "its")
    facts = {"to": to, "to_you": effect.to == "you", "to_one_minion": to.endswith("minion")}
    facts |= {"s": s, "have": have, "its": its, "what": what or effect.what, "lasting": lasting}
    numbers = {"n": n, "size": abs(n), "one": n == 1, "negative": n < 0}
    pairs = {"pair": pair, "minus": minus, "defence": effect.defence}
    said = filled(VERBS[effect.verb].says, {**facts, **numbers, **pairs})
    return f"{said} per {COUNTS[effect.per].each}" if effect.per else said


def key_of(condition: Condition) -> str:
    """What it stands under, within `if`."""
    if condition.what:
        return next(key for key, test in CARD_TESTS.items() if test == (condition.count, condition.at_least))
    return "at least" if condition.at_least else "at most"


def summoned(face: Face) -> Iterator[Card]:
    """The cards that its effects bring into play."""
    effects = (effect for ability in face.abilities for effect in ability.do)
    return (effect.what for effect in effects if VERBS[effect.verb].takes == "card")


def ability_words(ability: Ability) -> Iterator[str]:
    """Defaults, such as `when: played`, go without saying."""
    words = ["" if ability.when == "played" else ability.when, "cost" if ability.cost else ""]
    words += [condition.count for condition in ability.conditions]
    for effect in ability.do:
        words += [effect.verb, effect.per, "" if effect.to == VERBS[effect.verb].to else effect.to]
    return filter(None, words)
