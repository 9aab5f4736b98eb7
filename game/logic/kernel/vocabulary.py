"""The words that every game's abilities are written in, and what each effect says on a card."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal

import yaml

from game.logic.english import listed, signed
from game.logic.kernel.cards import Ability, Card, Effect, Face
from game.logic.kernel.targets import (
    MINIONS_WATCHED,
    PLAYERS_WATCHED,
    ROUND_A_TABLE,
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


@dataclass(frozen=True)
class Count:
    """Something that `per` multiplies by, and that `at least` and `at most` test."""

    one: str
    each: str
    having: str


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
    round_a_table: bool = False
    """Whether it may also go to seats by their order, in a game with no sides."""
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
        by_seat = ROUND_A_TABLE if self.round_a_table else ()
        return tuple(dict.fromkeys(reaching(self.to, *self.reaches) + by_seat))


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


@lru_cache(maxsize=1024)
def describe(effect: Effect, to: str = "", what: str = "", lasting: bool = False) -> str:
    """`to` and `what` are words to stand for its target, and for its card or keyword."""
    target, n, minus = TARGETS[effect.to], effect.amount, min(effect.amount, effect.defence) < 0
    to = to or target.words
    pair = "/".join(signed(each) if each else "−0" if minus else "+0" for each in (n, effect.defence))
    s, have, its = ("", "have", "their") if target.is_plural else ("s", "has", "its")
    facts = {"to": to, "to_you": effect.to == "you", "to_one_minion": to.endswith("minion")}
    facts |= {"s": s, "have": have, "its": its, "what": what or effect.what, "lasting": lasting}
    numbers = {"n": n, "size": abs(n), "one": n == 1, "negative": n < 0}
    pairs = {"pair": pair, "minus": minus, "defence": effect.defence}
    said = filled(VERBS[effect.verb].says, {**facts, **numbers, **pairs})
    return f"{said} per {COUNTS[effect.per].each}" if effect.per else said


def describe_effects(effects: Iterable[Effect]) -> str:
    """A draw and its skip name their victim once: "the next player draws 2 cards and is skipped"."""
    clauses, victim = list[str](), ""
    for effect in effects:
        clause = describe(effect)
        if victim and effect.verb == "skip" and clause.startswith(victim):
            clauses[-1] += f" and{clause.removeprefix(victim)}"
        else:
            clauses.append(clause)
        victim = TARGETS[effect.to].words if effect.verb == "draw" else ""
    return listed(clauses)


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
