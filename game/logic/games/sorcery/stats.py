"""A minion as it stands: printed numbers and gains, then enchantments from the oldest, auras, and damage."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from game.logic.games.sorcery.abilities import AbilityIndex, Cause, holds, targets_of, times
from game.logic.games.sorcery.state import Minion, Ritual, SorceryState
from game.logic.kernel.cards import Effect, Face

Influence: TypeAlias = tuple[Effect, int, bool]
"""A lasting effect, how many times over it counts, and whether it is from an enchantment on the minion."""


def as_printed(face: Face, seat: int, minion_id: int) -> Minion:
    return Minion(
        id=minion_id,
        seat=seat,
        card=face.card,
        name=face.name,
        attack=face.attack,
        defence=face.defence,
        full_defence=face.defence,
        printed=(face.attack, face.defence),
        keywords=face.keywords,
    )


def influences(state: SorceryState, index: AbilityIndex) -> dict[int, list[Influence]]:
    """By minion id, in the order they apply: what the minion and its enchantments say, then auras."""
    own: dict[int, list[Influence]] = {}
    auras: dict[int, list[Influence]] = {}
    sources: list[Minion | Ritual] = [*state.boards[0], *state.boards[1]]
    sources += [ritual for ritual in state.rituals if ritual and ritual.charges]
    for source in sources:
        for at, ability in enumerate(index.of(source, "always")):
            cause, is_enchantment = (
                Cause(source.seat, source),
                at >= len(index.of_card(source.card, "always")),
            )
            for effect in ability.do if holds(state, ability, cause) else ():
                influence = effect, times(state, effect, cause), is_enchantment and effect.to == "self"
                for piece in targets_of(state, effect, cause):
                    if isinstance(piece, Minion):
                        (own if effect.to == "self" else auras).setdefault(piece.id, []).append(influence)
    for minion_id, found in auras.items():
        own.setdefault(minion_id, []).extend(found)
    return own


def restated(minion: Minion, lasting: Sequence[Influence], index: AbilityIndex) -> Minion:
    """The very same object, if nothing about it has changed."""
    attack, defence = minion.printed[0] + minion.gains[0], minion.printed[1] + minion.gains[1]
    keywords = index.faces[minion.card].keywords + minion.given
    allowance, once_ready, surcharge, silenced = 0, 1, 0, False
    for effect, over, is_enchantment in lasting:
        match effect.verb:
            case "gain":
                attack, defence = attack + effect.amount * over, defence + effect.defence * over
            case "multiply":
                attack, defence = attack * effect.amount, defence * effect.defence
            case "give":
                keywords += (effect.what,)
            case "actions" if is_enchantment or effect.amount < 0:
                allowance += effect.amount
            case "actions":
                once_ready += effect.amount
            case "surcharge":
                surcharge += effect.amount
            case "silence":
                silenced = True
    attack = max(0, attack)
    broken = min(minion.broken_shields, keywords.count("shield"))
    if broken and broken == keywords.count("shield"):
        keywords = tuple([word for word in keywords if word != "shield"])
    keywords = tuple(dict.fromkeys(keywords)) if len(keywords) > 1 else keywords
    allowance = max(0, allowance + (once_ready if not minion.fresh or "rush" in keywords else 0))
    usable = () if silenced else index.of(minion, "activated")
    prices = tuple([max(0, each.cost + surcharge) for each in usable])
    before = minion.attack, minion.full_defence, minion.keywords, minion.allowance, minion.silenced
    is_same = before == (attack, defence, keywords, allowance, silenced)
    if is_same and prices == minion.prices and broken == minion.broken_shields:
        return minion
    return replace(
        minion,
        attack=attack,
        defence=defence - minion.damage,
        full_defence=defence,
        keywords=keywords,
        actions=max(0, minion.actions + allowance - minion.allowance),
        allowance=allowance,
        silenced=silenced,
        prices=prices,
        broken_shields=broken,
    )
