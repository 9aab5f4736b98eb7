"""Which sentences of the vocabulary make sense on which type of card, told to whoever wrote it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.logic.english import listed, with_article
from game.logic.kernel.cards import Ability, Effect, Face
from game.logic.kernel.targets import MINION, TARGETS
from game.logic.kernel.vocabulary import TRIGGERS, TYPES, VERBS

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
    played = [ability for ability in face.abilities if ability.when == "played"]
    for ability in face.abilities:
        yield from _ability_faults(face, ability)
        chosen = _chosen(played if ability.when == "played" else [ability])
        if len(chosen) > 1:
            yield f"a move has one target, so it cannot have both {listed(chosen)}"
        for effect in ability.do:
            yield from _effect_faults(face, ability, effect, aimed=bool(chosen))


def _chosen(abilities: Sequence[Ability]) -> list[str]:
    phrases = (effect.to for ability in abilities for effect in ability.do)
    return [f'"{phrase}"' for phrase in dict.fromkeys(phrases) if TARGETS[phrase].pick == "chosen"]


def _ability_faults(face: Face, ability: Ability) -> Iterator[str]:
    if not ability.do:
        yield 'an ability needs an effect under "do"'
    if face.type == "spell" and ability.when != "played":
        yield 'a spell is gone once cast, so it takes only "when: played"'
    if face.type == "ritual" and ability.when == "activated":
        yield "only a minion can be activated; give a ritual a trigger"
    if face.type == "ritual" and ability.who == "self":
        yield f'a ritual must say who {ability.when}, as in "who: any minion"'
    if ability.cost and ability.when != "activated" and not (face.type == "ritual" and ability.who):
        yield '"cost" goes with "when: activated", or with a ritual\'s trigger'


def _effect_faults(face: Face, ability: Ability, effect: Effect, aimed: bool) -> Iterator[str]:
    verb, target = VERBS[effect.verb], TARGETS[effect.to]
    watched = TRIGGERS[ability.when][ability.who].kinds[0] if ability.who else ""
    enchanting = face.type == "enchantment" and ability.when == "played"
    if ability.when == "always" and not verb.lasting:
        lasting = listed((name for name in VERBS if VERBS[name].lasting), "or")
        yield f'"{effect.verb}" happens once; "when: always" takes {lasting}'
    if ability.when != "always" and not verb.once:
        yield f'"{effect.verb}" lasts while its card is in play, so it needs "when: always"'
    if effect.verb == "multiply" and min(effect.amount, effect.defence) < 0:
        yield '"multiply" takes no negative numbers'
    match target.pick:
        case "chosen" if ability.when not in ("played", "activated"):
            yield f'nobody chooses on "{ability.when}"; in place of "{effect.to}" use random, all, self or it'
        case "chosen" if enchanting and (target.kinds != MINION or target.other):
            yield f'an enchantment is aimed at its minion, so it cannot have "{effect.to}"'
        case "chosen" | "random" if target.other and face.type not in ("enchantment", *target.kinds):
            plainly = replace(target, other=False).phrase
            yield f'a {face.type} is no minion, so "other" leaves nothing out; write "{plainly}"'
        case "random" if ability.when == "always":
            yield '"when: always" cannot have a random target'
        case "it" if not (aimed or enchanting or ability.who):
            yield '"it" is what was chosen or what set off the trigger, and here there is neither'
        case "it" if ability.when == "leaves":
            yield '"it" has left by then, and is out of reach'
        case "it" if ability.who and f"chosen {watched}" not in verb.targets:
            yield f'"{effect.verb}" cannot go to "it", which here is a {watched}'
        case "self" if face.type == "spell":
            yield f'a spell has no "self"; say whom "{effect.verb}" goes to, as in "to: chosen minion"'
        case "self" if f"chosen {'ritual' if face.type == 'ritual' else 'minion'}" not in verb.targets:
            yield f'"{effect.verb}" cannot go to {with_article(face.type)} itself; say whom it goes "to"'
