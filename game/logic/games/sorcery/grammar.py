"""Which sentences of the vocabulary make sense on which type of card, told to whoever wrote it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from game.logic.english import listed, with_article
from game.logic.kernel.cards import Ability, Effect, Face
from game.logic.kernel.pronouns import PARTINGS, Reading, readings
from game.logic.kernel.targets import MINION, PLAYER, TARGETS
from game.logic.kernel.vocabulary import TYPES, VERBS

_OWN_TRAITS = {"minion": ("defence", "attack", "keywords"), "ritual": ("charges", "upkeep")}
"""The first of each is required."""


def faults(face: Face) -> Iterator[str]:
    if not face.type:
        yield f"Sorcery needs a type: {listed(TYPES, 'or')}"
    if face.card != face.family.replace("_", "-"):
        yield "a card with a type has no rank, suits or colours"
    for kind, traits in _OWN_TRAITS.items():
        if kind == face.type and not getattr(face, traits[0]):
            yield f'a {kind} needs "{traits[0]}"'
        if kind != face.type:
            yield from (f'only a {kind} has "{trait}"' for trait in traits if getattr(face, trait))
    if face.type != "minion" and not face.abilities:
        yield f"{with_article(face.type)} needs an ability"
    if fault := _first_fault(face.type, face.abilities):
        yield fault


@lru_cache(maxsize=256)
def _first_fault(card_type: str, abilities: tuple[Ability, ...]) -> str:
    """Cards that share their abilities through a YAML alias are read once."""
    for reading in readings(card_type, abilities):
        of_effects = (
            fault
            for effect in reading.ability.do
            for fault in (
                *_effect_faults(reading.ability, effect),
                *_target_faults(card_type, reading, effect),
            )
        )
        if fault := next(chain(_ability_faults(card_type, reading), of_effects), ""):
            return fault
    return ""


def _ability_faults(card_type: str, reading: Reading) -> Iterator[str]:
    ability, it = reading.ability, reading.it
    if not ability.do:
        yield 'an ability needs an effect under "do"'
    if card_type == "spell" and ability.when != "played":
        yield 'a spell is gone once cast, so it takes only "when: played"'
    if card_type == "ritual" and ability.when == "activated":
        yield "only a minion can be activated; give a ritual a trigger"
    if card_type == "ritual" and ability.who == "self":
        yield f'a ritual must say who {ability.when}, as in "who: any minion"'
    if ability.cost and ability.when != "activated" and not (card_type == "ritual" and ability.who):
        yield '"cost" goes with "when: activated", or with a ritual\'s trigger'
    counts = {*(each.count for each in ability.conditions), *(effect.per for effect in ability.do)}
    if "its attack" in counts and not (it and "minion" in it.kinds):
        yield '"its attack" needs a minion that was chosen or set off the trigger, and here there is none'
    if len(chosen := [f'"{each.phrase}"' for each in reading.choices]) > 1:
        yield f"a move has one target, so it cannot have both {listed(chosen)}"


def _effect_faults(ability: Ability, effect: Effect) -> Iterator[str]:
    verb = VERBS[effect.verb]
    if ability.when == "always" and not verb.lasting:
        lasting = listed((name for name in VERBS if VERBS[name].lasting), "or")
        yield f'"{effect.verb}" happens once; "when: always" takes {lasting}'
    if ability.when != "always" and not verb.once:
        yield f'"{effect.verb}" lasts while its card is in play, so it needs "when: always"'
    if effect.verb == "multiply" and min(effect.amount, effect.defence) < 0:
        yield '"multiply" takes no negative numbers'


def _target_faults(card_type: str, reading: Reading, effect: Effect) -> Iterator[str]:
    verb, target, ability, it = VERBS[effect.verb], TARGETS[effect.to], reading.ability, reading.it
    enchanting = card_type == "enchantment" and ability.when == "played"
    match target.pick:
        case "chosen" if ability.when not in ("played", "activated"):
            yield f'nobody chooses on "{ability.when}"; in place of "{effect.to}" use random, all, self or it'
        case "chosen" if enchanting and (target.kinds != MINION or target.other):
            yield f'an enchantment is aimed at its minion, so it cannot have "{effect.to}"'
        case "chosen" | "random" if target.other and card_type not in ("enchantment", *target.kinds):
            plainly = replace(target, other=False).phrase
            yield f'a {card_type} is no minion, so "other" leaves nothing out; write "{plainly}"'
        case "random" if ability.when == "always":
            yield '"when: always" cannot have a random target'
        case "it" | "its owner" | "its neighbours" if not it:
            yield '"it" is what was chosen or what set off the trigger, and here there is neither'
        case "it" if ability.when in PARTINGS and "minion" in verb.reaches and effect.verb != "return":
            yield '"it" has left by then, and is out of reach; write "its owner" or "its neighbours"'
        case "it" if it and ability.who and not {*it.kinds, "player"} & {*verb.reaches}:
            yield f'"{effect.verb}" cannot go to "it", which here is a {it.kinds[0]}'
        case "its owner" if it and it.kinds == PLAYER:
            yield '"it" is a player here, and has no owner; write "it"'
        case "its neighbours" if it and "minion" not in it.kinds:
            yield f'"it" is a {it.kinds[0]} here, and only a minion has neighbours'
        case "neighbours" if card_type in ("spell", "ritual"):
            yield f'a {card_type} has no neighbours; for those of a minion write "its neighbours"'
        case "self" if card_type == "spell":
            yield f'a spell has no "self"; say whom "{effect.verb}" goes to, as in "to: chosen minion"'
        case "self" if f"chosen {'ritual' if card_type == 'ritual' else 'minion'}" not in verb.targets:
            yield f'"{effect.verb}" cannot go to {with_article(card_type)} itself; say whom it goes "to"'
