"""The phrases that say whom an ability watches (`who`) and whom an effect reaches (`to`)."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["minion", "ritual", "player"]
Pick: TypeAlias = Literal["self", "it", "the", "chosen", "random", "all"]


@dataclass(frozen=True, slots=True)
class Target:
    pick: Pick
    kinds: tuple[Kind, ...]
    words: str
    """As rules text puts it."""
    side: Literal["", "friendly", "enemy"] = ""
    other: bool = False
    """Whether the card that has the ability is left out."""


_MINION: tuple[Kind, ...] = ("minion",)
_PLAYER: tuple[Kind, ...] = ("player",)
_EITHER: tuple[Kind, ...] = ("minion", "player")

TARGETS = {
    "self": Target("self", ("minion", "ritual"), "this"),
    "it": Target("it", ("minion", "ritual", "player"), "it"),
    "you": Target("the", _PLAYER, "you", "friendly"),
    "enemy": Target("the", _PLAYER, "the enemy", "enemy"),
    "both players": Target("all", _PLAYER, "each player"),
    "chosen player": Target("chosen", _PLAYER, "a player"),
    "chosen minion": Target("chosen", _MINION, "a minion"),
    "chosen friendly minion": Target("chosen", _MINION, "a friendly minion", "friendly"),
    "chosen enemy minion": Target("chosen", _MINION, "an enemy minion", "enemy"),
    "chosen minion or player": Target("chosen", _EITHER, "a minion or player"),
    "chosen minion or ritual": Target("chosen", ("minion", "ritual"), "a minion or ritual"),
    "random minion": Target("random", _MINION, "a random minion"),
    "random friendly minion": Target("random", _MINION, "a random friendly minion", "friendly"),
    "random enemy minion": Target("random", _MINION, "a random enemy minion", "enemy"),
    "random enemy": Target("random", _EITHER, "a random enemy", "enemy"),
    "all minions": Target("all", _MINION, "every minion"),
    "all friendly minions": Target("all", _MINION, "your minions", "friendly"),
    "all enemy minions": Target("all", _MINION, "enemy minions", "enemy"),
    "all other minions": Target("all", _MINION, "every other minion", other=True),
    "all other friendly minions": Target("all", _MINION, "your other minions", "friendly", other=True),
    "all enemies": Target("all", _EITHER, "every enemy", "enemy"),
    "your ritual": Target("the", ("ritual",), "your ritual", "friendly"),
    "enemy ritual": Target("the", ("ritual",), "the enemy's ritual", "enemy"),
}

MINIONS_WATCHED = {
    "self": Target("self", _MINION, "this"),
    "any minion": Target("all", _MINION, "a minion"),
    "other minion": Target("all", _MINION, "another minion", other=True),
    "friendly minion": Target("all", _MINION, "a friendly minion", "friendly"),
    "other friendly minion": Target("all", _MINION, "another friendly minion", "friendly", other=True),
    "enemy minion": Target("all", _MINION, "an enemy minion", "enemy"),
}
TURNS_WATCHED = {
    "you": Target("the", _PLAYER, "turn", "friendly"),
    "enemy": Target("the", _PLAYER, "enemy turn", "enemy"),
    "any player": Target("all", _PLAYER, "any turn"),
}


def reaching(default: str, *kinds: Kind) -> tuple[str, ...]:
    """The phrases that an effect on these kinds of thing may take, with its default first."""
    fitting = (
        phrase
        for phrase, target in TARGETS.items()
        if (any if target.pick in ("self", "it") else all)(kind in kinds for kind in target.kinds)
    )
    return tuple(dict.fromkeys((default, *fitting)))
