"""The words that every game's abilities are written in, and what each effect says on a card."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from game.logic.english import counted, listed, plural, signed, with_article
from game.logic.kernel.cards import Ability, Card, Effect, Face
from game.logic.kernel.targets import (
    MINIONS_WATCHED,
    ROUND_A_TABLE,
    TARGETS,
    TURNS_WATCHED,
    Selector,
    reaching,
)

MAX_AMOUNT = 20
TYPES = ("minion", "spell", "enchantment", "ritual")
TRAIT_WORDS = ("wild", "trump", "type", "cost", "attack", "defence", "charges", "upkeep", "keywords")
"""The keys of a card that only some games can use."""

TRIGGERS: dict[str, Mapping[str, Selector]] = {
    "played": {},
    "activated": {},
    "always": {},
    "enters": MINIONS_WATCHED,
    "leaves": MINIONS_WATCHED,
    "turn starts": TURNS_WATCHED,
    "turn ends": TURNS_WATCHED,
}
"""What may follow `when`, and for each what may follow `who`. The first is the default."""

KEYWORDS = {
    "guard": "Enemies must attack a guard while there is one.",
    "rush": "It has an action on the turn it enters.",
    "drain": "The damage it deals in a fight heals its owner.",
    "venom": "A minion that it damages in a fight dies.",
}


@dataclass(frozen=True)
class Count:
    """Something that `per` multiplies by, and that `at least` and `at most` test."""

    one: str
    each: str
    having: str


COUNTS = {
    "friendly minions": Count("friendly minion", "friendly minion", "you have {} minions"),
    "enemy minions": Count("enemy minion", "enemy minion", "the enemy has {} minions"),
    "cards in hand": Count("card in hand", "card in your hand", "you hold {} cards"),
    "fallen minions": Count("fallen minion", "minion in your graveyard", "your graveyard has {} minions"),
    "charges": Count("charge", "charge on your ritual", "your ritual has {} charges"),
    "magic": Count("magic", "magic you have", "you have {} magic"),
    "life": Count("life", "life you have", "you have {} life"),
}


@dataclass(frozen=True)
class Clause:
    """An effect, with the words that stand for its target and its card or keyword."""

    effect: Effect
    to: str
    what: str = ""
    lasting: bool = False

    @property
    def n(self) -> int:
        return self.effect.amount

    @property
    def is_plural(self) -> bool:
        return TARGETS[self.effect.to].is_plural

    def does(self, verb: str, once: str = "") -> str:
        """The target and a verb that agrees with it. `once` is the verb for an effect that does not last."""
        verb = verb if self.lasting else once or verb
        return f"{self.to} {verb if self.is_plural else 'has' if verb == 'have' else f'{verb}s'}"

    def changes(self, what: str) -> str:
        return f"{self.does('gain' if self.n >= 0 else 'lose')} {what}"


@dataclass(frozen=True)
class Verb:
    describe: Callable[[Clause], str]
    takes: Literal["", "number", "change", "pair", "card", "keyword"] = ""
    """What follows its colon. A change is a number that may be negative."""
    targets: tuple[str, ...] = ("you",)
    """What may follow `to`. The first is the default."""
    once: bool = True
    lasting: bool = False
    """Whether it may stand under `when: always`."""
    scales: bool = False
    """Whether it takes `per`."""
    repeats: bool = False
    """Whether it takes `count`."""
    example: str = ""


def _skip(c: Clause) -> str:
    return "the next player is skipped" if c.n == 1 else f"{c.n} players are skipped"


def _gain(c: Clause) -> str:
    minus = min(c.n, c.effect.defence) < 0
    pair = "/".join(signed(n) if n else "−0" if minus else "+0" for n in (c.n, c.effect.defence))
    return f"{c.does('have', 'get' if minus else 'gain')} {pair}"


def _actions(c: Clause) -> str:
    actions = counted(abs(c.n), "more action" if c.n >= 0 else "fewer action")
    return f"{c.does('have')} {actions}{' each turn' if c.lasting else ''}"


def _surcharge(c: Clause) -> str:
    return f"{c.does('pay')} {abs(c.n)} {'more' if c.n >= 0 else 'less'} for activated abilities"


def _summon(c: Clause) -> str:
    minions = with_article(c.what) if c.n == 1 else f"{c.n} {plural(c.what)}"
    return f"summon {minions}" if c.effect.to == "you" else f"{c.does('summon')} {minions}"


def _return(c: Clause) -> str:
    return f"return {c.to} to its owner's hand" if c.to.endswith("minion") else f"return {c.to} to hand"


def _revive(c: Clause) -> str:
    return f"revive your last {'fallen minion' if c.n == 1 else f'{c.n} fallen minions'} with 1 defence"


_PLAYERS = reaching("you", "player")
_OWN_MINION = reaching("self", "minion")
_A_MINION = reaching("chosen minion", "minion")

VERBS = {
    "draw": Verb(
        lambda c: f"{c.does('draw')} {counted(c.n, 'card')}",
        "number",
        tuple(dict.fromkeys(_PLAYERS + ROUND_A_TABLE)),
        scales=True,
    ),
    "skip": Verb(_skip, "number"),
    "reverse": Verb(lambda _: "play changes direction"),
    "clear": Verb(lambda _: "the pile clears and you lead again"),
    "swap hands": Verb(lambda _: "you swap hands with a player you choose", targets=("chosen player",)),
    "pass hands": Verb(lambda _: "everyone passes their hand along", targets=("next player",)),
    "discard colour": Verb(lambda _: "you discard every card of its suit or colour"),
    "play again": Verb(lambda _: "you play again"),
    "discard": Verb(
        lambda c: f"{c.does('discard')} {counted(c.n, 'random card')}", "number", _PLAYERS, scales=True
    ),
    "magic": Verb(lambda c: c.changes(f"{abs(c.n)} magic"), "change", _PLAYERS, scales=True),
    "damage": Verb(
        lambda c: f"deal {c.n} damage to {c.to}", "number", reaching("enemy", "minion", "player"), scales=True
    ),
    "heal": Verb(
        lambda c: f"{c.does('heal')} {c.n}", "number", reaching("you", "minion", "player"), scales=True
    ),
    "gain": Verb(_gain, "pair", _OWN_MINION, lasting=True, scales=True, example="+1/+2"),
    "give": Verb(
        lambda c: f"{c.does('have', 'gain')} {c.what}", "keyword", _OWN_MINION, lasting=True, example="guard"
    ),
    "actions": Verb(_actions, "change", _OWN_MINION, lasting=True),
    "multiply": Verb(
        lambda c: f"{c.does('have')} ×{c.n}/×{c.effect.defence}",
        "pair",
        _OWN_MINION,
        once=False,
        lasting=True,
        example="2/2",
    ),
    "surcharge": Verb(_surcharge, "change", _OWN_MINION, once=False, lasting=True),
    "silence": Verb(
        lambda c: f"{c.does('have')} no activated or triggered abilities",
        targets=_OWN_MINION,
        once=False,
        lasting=True,
    ),
    "destroy": Verb(lambda c: f"destroy {c.to}", targets=reaching("chosen minion", "minion", "ritual")),
    "return": Verb(_return, targets=_A_MINION),
    "disenchant": Verb(
        lambda c: f"{c.does('lose')} {'their' if c.is_plural else 'its'} newest enchantment",
        targets=_A_MINION,
    ),
    "take control": Verb(
        lambda c: f"take control of {c.to}", targets=reaching("chosen enemy minion", "minion")
    ),
    "transform": Verb(
        lambda c: f"turn {c.to} into {with_article(c.what)}", "card", _A_MINION, example="a minion's id"
    ),
    "summon": Verb(_summon, "card", _PLAYERS, scales=True, repeats=True, example="a minion's id"),
    "revive": Verb(_revive, "number"),
    "charge": Verb(
        lambda c: c.changes(counted(abs(c.n), "charge")),
        "change",
        reaching("your ritual", "ritual"),
        scales=True,
    ),
}


def describe(effect: Effect, to: str = "", what: str = "", lasting: bool = False) -> str:
    clause = Clause(effect, to or TARGETS[effect.to].words, what or effect.what, lasting)
    return VERBS[effect.verb].describe(clause) + (f" per {COUNTS[effect.per].each}" if effect.per else "")


def describe_effects(effects: Iterable[Effect]) -> str:
    return listed(map(describe, effects))


def summoned(face: Face) -> Iterator[Card]:
    """The cards that its effects bring into play."""
    effects = (effect for ability in face.abilities for effect in ability.do)
    return (effect.what for effect in effects if VERBS[effect.verb].takes == "card")


def ability_words(ability: Ability) -> Iterator[str]:
    """Defaults, such as `when: played`, go without saying."""
    words = ["" if ability.when == "played" else ability.when, "cost" if ability.cost else ""]
    words += [condition.count for condition in ability.conditions]
    for effect in ability.do:
        words += [effect.verb, effect.per, "" if effect.to == VERBS[effect.verb].targets[0] else effect.to]
    return filter(None, words)
