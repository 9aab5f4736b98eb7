"""What `it` stands for on a card with a type. The card's text and the duel both ask here, so they agree."""

from collections.abc import Sequence
from dataclasses import replace

from game.logic.kernel.cards import Ability, Effect, Face
from game.logic.kernel.targets import PLAYER, TARGETS, Selector
from game.logic.kernel.vocabulary import TRIGGERS, VERBS

REMOVALS = ("destroy", "return", "exile")
"""The effects that take a minion off the board."""
PARTINGS = ("leaves", "dies")
"""The triggers that fire when their minion has gone."""


def sharing_a_move(face: Face, ability: Ability) -> Sequence[Ability]:
    """All that happens when a card is played has one target."""
    return (
        [each for each in face.abilities if each.when == "played"] if ability.when == "played" else [ability]
    )


def choices_in(abilities: Sequence[Ability]) -> list[Selector]:
    phrases = dict.fromkeys(effect.to for ability in abilities for effect in ability.do)
    return [TARGETS[phrase] for phrase in phrases if TARGETS[phrase].pick == "chosen"]


def it_of(face: Face, ability: Ability) -> Selector | None:
    """What set off the trigger, or else what was chosen."""
    if ability.who:
        return TRIGGERS[ability.when][ability.who]
    usual = TARGETS["chosen minion"] if _is_enchanting(face, ability) else None
    return next(iter(choices_in(sharing_a_move(face, ability))), usual)


def it_is_self(face: Face, ability: Ability) -> bool:
    return ability.who == "self" or _is_enchanting(face, ability)


def _is_enchanting(face: Face, ability: Ability) -> bool:
    return face.type == "enchantment" and ability.when == "played"


def aimed_at_it(face: Face, ability: Ability, effect: Effect) -> bool:
    pick = TARGETS[effect.to].pick
    return pick in ("it", "chosen") or (pick == "self" and it_is_self(face, ability))


def made_plain(face: Face) -> tuple[Ability, ...]:
    """Its abilities, with `its owner` for each `it` that cannot take an effect which a player can."""
    if not any(effect.to == "it" for ability in face.abilities for effect in ability.do):
        return face.abilities
    abilities, gone_when_played = [], False
    for ability in face.abilities:
        it, effects, is_gone = it_of(face, ability), [], gone_when_played and ability.when == "played"
        for effect in ability.do:
            for_owner = it and effect.to == "it" and _falls_to_owner(effect, it, is_gone)
            effects.append(replace(effect, to="its owner") if for_owner else effect)
            is_gone |= effect.verb in REMOVALS and aimed_at_it(face, ability, effect)
        if ability.when == "played" and not (ability.conditions or ability.option):
            gone_when_played = is_gone
        abilities.append(replace(ability, do=tuple(effects)))
    return tuple(abilities)


def _falls_to_owner(effect: Effect, it: Selector, is_gone: bool) -> bool:
    reached = VERBS[effect.verb].reaches
    if "player" not in reached or it.kinds == PLAYER:
        return False
    if "player" in it.kinds:
        return "minion" not in reached
    return is_gone or not any(kind in reached for kind in it.kinds)
