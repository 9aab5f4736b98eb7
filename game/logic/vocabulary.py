"""The words that abilities are written in, and the rules text they turn into."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.logic.cards import Effect
from game.logic.wording import counted, listed

TRIGGERS = ("played",)
MAX_AMOUNT = 20


@dataclass(frozen=True)
class Verb:
    describe: Callable[[Effect], str]
    counts: bool = False
    """Whether it takes a number."""
    targets: tuple[str, ...] = ("you",)
    """What may follow `to`. The first is the default."""


def _draw(effect: Effect) -> str:
    who = {"you": "you draw", "next player": "the next player draws"}.get(effect.to, "everyone else draws")
    return f"{who} {counted(effect.amount, 'card')}"


def _skip(effect: Effect) -> str:
    return "the next player is skipped" if effect.amount == 1 else f"{effect.amount} players are skipped"


VERBS = {
    "draw": Verb(_draw, counts=True, targets=("you", "next player", "other players")),
    "skip": Verb(_skip, counts=True),
    "reverse": Verb(lambda _: "play turns round"),
    "clear": Verb(lambda _: "the pile clears and you lead again"),
    "swap hands": Verb(lambda _: "you swap hands with a player you choose", targets=("chosen player",)),
    "pass hands": Verb(lambda _: "everyone passes their hand along", targets=("next player",)),
}


def describe_effects(effects: Iterable[Effect]) -> str:
    return listed(VERBS[effect.verb].describe(effect) for effect in effects)
