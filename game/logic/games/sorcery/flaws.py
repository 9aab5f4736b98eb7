"""Why a card that loads can never do what its text says, told to whoever wrote it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product

from game.logic.english import counted, listed
from game.logic.games.sorcery.certainties import Certainties
from game.logic.games.sorcery.options import FULL_BOARD, FULL_HAND, LIFE
from game.logic.kernel.cards import Ability, Condition, Effect, Face
from game.logic.kernel.pronouns import PARTINGS, is_certain, readings
from game.logic.kernel.targets import TARGETS, Kind, Side
from game.logic.kernel.vocabulary import VERBS

_MEND = "change its target, the order of the effects or the condition"
_EMPTY_HANDED = Condition("cards in hand", at_least=False, number=0)
_TAKES_FROM = {"revive": "fallen minions", "discard": "cards in hand"}
_LOWERS = {"magic": "magic", "charge": "charges"}


def flaws_of(face: Face) -> tuple[str, ...]:
    alike = Face(card="", family="", name="", rank="", type=face.type, abilities=face.abilities)
    return _flaws_of(replace(alike, keywords=face.keywords, charges=face.charges, upkeep=face.upkeep))


@lru_cache(maxsize=256)
def _flaws_of(face: Face) -> tuple[str, ...]:
    """Cards that share their abilities through a YAML alias are read once."""
    flaws, so_far = list(_silent_triggers(face)), None
    for reading in readings(face.type, face.abilities):
        if reading.ability.when != "played":
            flaws += _idle_effects(Certainties(face, reading))
            continue
        so_far = so_far or Certainties(face, reading)
        flaws += _idle_effects(so_far.carried_to(reading))
        for effect in reading.ability.do:
            so_far.note(effect, is_sure=is_certain(reading.ability))
    return tuple(dict.fromkeys(flaws))


def _silent_triggers(face: Face) -> Iterator[str]:
    effects = (effect for ability in face.abilities for effect in ability.do)
    runs_down = face.type == "ritual" and not any(
        each.verb == "charge" and each.amount > 0 for each in effects
    )
    for ability in (ability for ability in face.abilities if ability.who):
        if (face.type, ability.when, ability.who) == ("enchantment", "enters", "self"):
            yield 'its minion enters before it is enchanted; write "when: played", or say "who" enters'
        left, cost = (
            max(0, face.charges - (face.upkeep if _starts_your_turn(ability) else 0)),
            ability.cost or 1,
        )
        if runs_down and left < cost:
            yield (
                f'its "when: {ability.when}" costs {counted(cost, "charge")}, and it has {left} by then '
                'unless another card adds some; give it more "charges"'
            )


def _starts_your_turn(ability: Ability) -> bool:
    return (ability.when, ability.who) == ("turn starts", "you")


def _idle_effects(known: Certainties) -> Iterator[str]:
    if unmet := known.meet_conditions():
        asked, found = ("at least", "at most") if unmet.at_least else ("at most", "at least")
        bound = (known.most if unmet.at_least else known.least)[unmet.count]
        yield (
            f'its condition "{asked}: {unmet.number} {unmet.count}" never holds, '
            f"since the count is {found} {bound:.0f} by then; change the number"
        )
        return
    for effect in known.ability.do:
        if reason := _why_idle(effect, known):
            yield f'its "{effect.verb}" does nothing, since {reason}'
        known.note(effect)


def _why_idle(effect: Effect, known: Certainties) -> str:
    if (effect.amount, effect.defence) == ((1, 1) if effect.verb == "multiply" else (0, 0)):
        return "its numbers leave everything as it is; change them"
    if effect.per and known.most[effect.per] <= 0:
        return (
            f'it counts "{effect.per}", which is 0 by then; change the order of the effects or the condition'
        )
    target, things, reaches = TARGETS[effect.to], known.things(effect.to), VERBS[effect.verb].reaches
    if things and (reason := _why_not_thing(effect, things[0], known)):
        return reason
    if not (kinds := [kind for kind in known.kinds(target) if kind in reaches or not reaches]):
        held = listed(known.kinds(target), "or")
        return f'"it" is a {held} here, and the effect is for a {reaches[0]}; say whom it goes "to"'
    reasons = [_why_not_side(effect, side, kind, known) for side, kind in product(known.sides(target), kinds)]
    return reasons[0] if all(reasons) else ""


def _why_not_thing(effect: Effect, thing: str, known: Certainties) -> str:
    taken_by = known.gone.get(thing)
    if taken_by is None or (effect.verb, taken_by) == ("return", "destroy"):
        return ""
    if not taken_by:
        return "the condition leaves no minion to choose; change one or the other"
    if known.ability.when in PARTINGS and known.ability.who == "self" and effect.verb != "return":
        return 'the minion has left by then; aim it at another, or bring this one back with "return"'
    return f"{_name(effect)} has left play by then; {_MEND}"


def _why_not_side(effect: Effect, side: Side, kind: Kind, known: Certainties) -> str:
    target = TARGETS[effect.to]
    if kind == "ritual" and side in known.lost_rituals:
        return f"that ritual has ended by then; {_MEND}"
    if kind == "minion":
        may_have_fallen = effect.verb == "return" and known.things(effect.to)
        if known.most_reached(target, side) <= 0 and not may_have_fallen:
            return f'there is no minion for "{effect.to}" by then; {_MEND}'
        if reason := _why_needless(effect, known.states_reached(target, side)):
            return reason
    board = "friendly minions" if effect.verb == "take control" else f"{side} minions"
    if effect.verb in ("summon", "revive", "take control") and known.least[board] >= FULL_BOARD:
        return f"the board is full by then; {_MEND}"
    return _why_not_for_you(effect, kind, known) if side == "friendly" else ""


def _why_not_for_you(effect: Effect, kind: Kind, known: Certainties) -> str:
    match effect.verb:
        case "take control":
            return 'it goes to a minion that is yours already; aim it at "random enemy minion"'
        case "draw" | "return" if known.least["cards in hand"] >= FULL_HAND:
            return f"your hand is full by then; {_MEND}"
        case "draw" if _starts_your_turn(known.ability) and _EMPTY_HANDED in known.ability.conditions:
            return 'you have just drawn, so an empty hand means an empty deck; write "when: turn ends"'
        case "heal" if kind == "player" and known.least["life"] >= LIFE:
            return f"you have all your life by then; {_MEND}"
    needed = (_LOWERS if effect.amount < 0 else _TAKES_FROM).get(effect.verb)
    return f"you have no {needed} by then; {_MEND}" if needed and known.most[needed] <= 0 else ""


def _name(effect: Effect) -> str:
    pick = TARGETS[effect.to].pick
    return {"self": '"self"', "it": '"it"', "chosen": '"it"'}.get(pick, "each minion that it reaches")


def _why_needless(effect: Effect, states: frozenset[str]) -> str:
    name = _name(effect)
    match effect.verb:
        case "heal" if "unhurt" in states:
            return f"{name} is new and has no damage yet; {_MEND}"
        case "disenchant" if "bare" in states:
            return f"{name} is new and has no enchantment yet; {_MEND}"
        case "freeze" if "frozen" in states:
            return f"{name} is frozen already; delete the effect"
        case "silence" | "surcharge" if "silenced" in states:
            return f"{name} is silenced already; delete the effect"
        case "give" if effect.what in states:
            return f"{name} has {effect.what} already; delete the effect"
        case "take control" if "taken" in states:
            return f"{name} is yours already, or there is no room for it; delete the effect"
    return ""
