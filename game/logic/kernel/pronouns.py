"""What `it` stands for on a card with a type. The card's text and the duel both ask here, so they agree."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from game.logic.kernel.cards import Ability, Effect
from game.logic.kernel.targets import PLAYER, TARGETS, Selector
from game.logic.kernel.vocabulary import TRIGGERS, VERBS

REMOVALS = ("destroy", "return", "exile")
"""The effects that take a minion off the board."""
PARTINGS = ("leaves", "dies")
"""The triggers that fire when their minion has gone."""


@dataclass(frozen=True, slots=True)
class Reading:
    """An ability as it is to be understood on its card."""

    ability: Ability
    """With `its owner` for each `it` that cannot take an effect which a player can."""
    choices: tuple[Selector, ...]
    """What its move is aimed at. All that happens when a card is played is one move."""
    it: Selector | None
    """What set off the trigger, or else what was chosen."""
    it_is_self: bool

    def aims_at_it(self, effect: Effect) -> bool:
        pick = TARGETS[effect.to].pick
        return pick in ("it", "chosen") or (pick == "self" and self.it_is_self)


def choices_in(abilities: Iterable[Ability]) -> tuple[Selector, ...]:
    phrases = dict.fromkeys(effect.to for ability in abilities for effect in ability.do)
    return tuple(TARGETS[phrase] for phrase in phrases if TARGETS[phrase].pick == "chosen")


def is_certain(ability: Ability) -> bool:
    return not (ability.conditions or ability.option)


@lru_cache(maxsize=256)
def readings(card_type: str, abilities: tuple[Ability, ...]) -> tuple[Reading, ...]:
    """One for each ability of a card."""
    when_played = choices_in(each for each in abilities if each.when == "played")
    found, gone_when_played = [], False
    for ability in abilities:
        is_played = ability.when == "played"
        choices = when_played if is_played else choices_in([ability])
        is_enchanting = is_played and card_type == "enchantment"
        it = next(iter(choices), TARGETS["chosen minion"] if is_enchanting else None)
        it = TRIGGERS[ability.when][ability.who] if ability.who else it
        reading = Reading(ability, choices, it, is_enchanting or ability.who == "self")
        effects, is_gone = [], is_played and gone_when_played
        for effect in ability.do:
            for_owner = it and effect.to == "it" and _falls_to_owner(effect, it, is_gone)
            effects.append(replace(effect, to="its owner") if for_owner else effect)
            is_gone |= effect.verb in REMOVALS and reading.aims_at_it(effect)
        if is_played and is_certain(ability):
            gone_when_played = is_gone
        found.append(replace(reading, ability=replace(ability, do=tuple(effects))))
    return tuple(found)


def _falls_to_owner(effect: Effect, it: Selector, is_gone: bool) -> bool:
    reached = VERBS[effect.verb].reaches
    if "player" not in reached or it.kinds == PLAYER:
        return False
    if "player" in it.kinds:
        return "minion" not in reached
    return is_gone or not any(kind in reached for kind in it.kinds)
