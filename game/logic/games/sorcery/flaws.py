"""Why a card that loads can never do what its text says, told to whoever wrote it.

An ability is read from first effect to last, keeping what is sure to hold at any table: the least and most
of each count, and what has become of `self` and `it`. Only what is certain is reported.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from game.logic.english import counted
from game.logic.games.sorcery.options import FULL_BOARD, FULL_HAND, LIFE
from game.logic.kernel.cards import Ability, Effect, Face
from game.logic.kernel.pronouns import PARTINGS, REMOVALS, it_is_self, it_of, made_plain
from game.logic.kernel.targets import MINION, TARGETS, Kind, Selector, Side
from game.logic.kernel.vocabulary import VERBS

_SIDES: tuple[Side, ...] = ("friendly", "enemy")
_BOARDS = ("friendly minions", "enemy minions")
_LIMITS = {**dict.fromkeys(_BOARDS, FULL_BOARD), "cards in hand": FULL_HAND, "life": LIFE}
_MAY_CHANGE = {
    "damage": ("life",), "heal": ("life",), "magic": ("magic",), "charge": ("charges",),
    "draw": ("cards in hand",), "discard": ("cards in hand",), "gain": ("its attack",),
    "transform": ("its attack",), "disenchant": ("its attack",), "summon": _BOARDS, "take control": _BOARDS,
    "exile": _BOARDS, "revive": (*_BOARDS, "fallen minions"),
    "destroy": (*_BOARDS, "fallen minions", "charges"),
    "return": (*_BOARDS, "fallen minions", "cards in hand"),
}  # fmt: skip
_REORDER = "change its target, the order of the effects or the condition"


def flaws_of(face: Face) -> Iterator[str]:
    abilities = made_plain(face)
    for at, ability in enumerate(abilities):
        if reason := _why_never(face, ability):
            yield reason
            continue
        known = _Known(face, ability)
        for earlier in abilities[:at] if ability.when == "played" else ():
            for effect in earlier.do if earlier.when == "played" else ():
                known.note(effect, is_sure=not (earlier.conditions or earlier.option))
        if reason := known.meet_conditions():
            yield reason
            continue
        for effect in ability.do:
            if reason := known.why_idle(effect):
                yield f'"{effect.verb}" does nothing, since {reason}'
            known.note(effect)


def _why_never(face: Face, ability: Ability) -> str:
    if face.type == "enchantment" and (ability.when, ability.who) == ("enters", "self"):
        return 'its minion has entered before it can be enchanted; write "when: played", or say "who" enters'
    recharges = any(effect.verb == "charge" and effect.amount > 0 for a in face.abilities for effect in a.do)
    if face.type == "ritual" and ability.who and not recharges:
        left = face.charges - (face.upkeep if (ability.when, ability.who) == ("turn starts", "you") else 0)
        if left < (cost := ability.cost or 1):
            return (
                f'"when: {ability.when}" costs {counted(cost, "charge")}, and the ritual has {max(0, left)} '
                'by then unless another card adds some; give it more "charges"'
            )
    return ""


class _Known:
    """What is sure of the table as one ability resolves. Its two things are called "self" and "it"."""

    def __init__(self, face: Face, ability: Ability) -> None:
        self.face, self.ability, self.it = face, ability, it_of(face, ability)
        self.least = defaultdict[str, float](int, life=1)
        self.most = defaultdict[str, float](lambda: math.inf, _LIMITS)
        self.gone: dict[str, str] = {}
        """The things that have left play, each with the effect that took it."""
        self.states = defaultdict[str, set[str]](set)
        """What each thing is known to be: "unhurt", "bare" of enchantments, "frozen", or a keyword."""
        self.lost_rituals: set[Side] = set()
        self._start_with_the_card()
        if self.it and ability.who:
            self._start_with_the_trigger(self.it)

    def _start_with_the_card(self) -> None:
        face, when = self.face, self.ability.when
        if face.type == "minion":
            may_have_lost = () if when in ("played", "always") else ("shield",)
            self.states["self"] |= {*face.keywords} - {*may_have_lost}
        if when == "played":
            self.most["cards in hand"] = FULL_HAND - 1
            self.states["self"] |= {"unhurt", "bare"} if face.type == "minion" else set()
        if face.type == "ritual":
            self.least["charges"] = face.charges if when == "played" else self.ability.cost or 1
            self.most["charges"] = face.charges if when == "played" else math.inf
        self.least["friendly minions"] = self._stands_on("friendly")

    def _start_with_the_trigger(self, it: Selector) -> None:
        when, side = self.ability.when, "friendly" if it.pick == "self" else it.side
        if when == "turn starts" and side == "friendly":
            self.least["magic"] = 1
        elif when in PARTINGS:
            self.gone = dict.fromkeys(self._things("it"), "destroy")
            self.least["fallen minions"] = when == "dies" and side == "friendly"
            self.most[f"{side} minions"] = FULL_BOARD - 1
        elif it.kinds == MINION and when != "is damaged":
            self.least[f"{side} minions"] = 1 + (it.other and self._stands_on(side))
        for thing in self._things("it") if when == "enters" else ():
            self.states[thing].add("bare")

    def _stands_on(self, side: Side) -> bool:
        """Whether the minion that has the ability is sure to be on that side's board."""
        face, ability, it = self.face, self.ability, self.it
        if face.type not in ("minion", "enchantment") or "self" in self.gone:
            return False
        if ability.when in (*PARTINGS, "is damaged") and it and not it.other and it.side != "enemy":
            return False  # it may be the one that has fallen
        return self._sides(TARGETS["self"]) == (side,)

    def _things(self, phrase: str) -> tuple[str, ...]:
        thing = "it" if TARGETS[phrase].pick == "chosen" else phrase
        if thing not in ("self", "it"):
            return ()
        return ("self", "it") if it_is_self(self.face, self.ability) else (thing,)

    def _sides(self, target: Selector) -> tuple[Side, ...]:
        is_its = target.pick in ("it", "its owner", "its neighbours")
        is_own = target.pick in ("self", "neighbours")
        if is_its or (is_own and it_is_self(self.face, self.ability)):
            target = self.it or target
        if target.pick in ("self", "neighbours"):
            return ("friendly",)
        return (target.side,) if target.side else _SIDES

    def meet_conditions(self) -> str:
        """Take them as met, or say why they cannot be."""
        for each in self.ability.conditions:
            least, most = self.least[each.count], self.most[each.count]
            if each.number > most if each.at_least else each.number < least:
                written = f"{'at least' if each.at_least else 'at most'}: {each.number} {each.count}"
                bound = f"at most {most:.0f}" if each.at_least else f"at least {least:.0f}"
                return f'"{written}" never holds, since the count is {bound} by then; change the number'
            if each.at_least:
                self.least[each.count] = max(least, each.number)
            else:
                self.most[each.count] = min(most, each.number)
        if self.face.type == "ritual" and self.ability.who:
            self.least["charges"] -= self.ability.cost or 1
            self.most["charges"] -= self.ability.cost or 1
        if self.it and self.it.pick == "chosen" and self.it.kinds == MINION and "it" not in self.gone:
            is_apart = self.it.other or (self.face.type, self.ability.when) == ("minion", "played")
            if not any(self._minions_on(side, others=is_apart) for side in self._sides(self.it)):
                self.gone["it"] = ""
        return ""

    def _minions_on(self, side: Side, others: bool) -> float:
        return max(0, self.most[f"{side} minions"] - (others and self._stands_on(side)))

    # Whether an effect can do anything.

    def why_idle(self, effect: Effect) -> str:
        target, verb = TARGETS[effect.to], VERBS[effect.verb]
        is_nil = (effect.amount, effect.defence) == ((1, 1) if effect.verb == "multiply" else (0, 0))
        if is_nil:
            return "its numbers leave everything as it is; change them"
        if effect.per and self.most[effect.per] <= 0:
            return f'it counts "{effect.per}", which is 0 by then; change the order or the condition'
        for thing in self._things(effect.to)[:1]:
            if reason := self._why_not_thing(effect, thing):
                return reason
        held = self.it.kinds if self.it and target.pick == "it" else target.kinds
        if target.pick == "self":
            held = ("ritual",) if self.face.type == "ritual" else MINION
        if not (kinds := [kind for kind in held if kind in (verb.reaches or held)]):
            return f'"it" is a {" or ".join(held)} here; say whom it goes to, as in "to: {verb.to}"'
        reasons = [self._why_not_side(effect, *each) for each in product(self._sides(target), kinds)]
        return reasons[0] if all(reasons) else ""

    def _why_not_thing(self, effect: Effect, thing: str) -> str:
        state, name = self.states[thing], "this card" if effect.to == "self" else '"it"'
        if thing in self.gone and (effect.verb, self.gone[thing]) != ("return", "destroy"):
            if not self.gone[thing]:
                return "the condition leaves no minion to choose; change one or the other"
            if self.ability.when in PARTINGS and self.ability.who == "self":
                return 'the minion has left by then; aim it at another, or bring this one back with "return"'
            return f"{name} has left play by then; put this effect before the one that removes it"
        match effect.verb:
            case "heal" if "unhurt" in state:
                return f"{name} is new and has no damage yet; {_REORDER}"
            case "disenchant" if "bare" in state:
                return f"{name} is new and has no enchantment yet; {_REORDER}"
            case "freeze" if "frozen" in state:
                return f"{name} is frozen already; delete the effect"
            case "give" if effect.what in state:
                return f"{name} has {effect.what} already; delete the effect"
            case "take control" if "taken" in state:
                return f"{name} is yours already; delete the effect"
        return ""

    def _why_not_side(self, effect: Effect, side: Side, kind: Kind) -> str:
        target, least, most = TARGETS[effect.to], self.least, self.most
        if kind == "ritual" and side in self.lost_rituals:
            return f"that ritual has ended by then; {_REORDER}"
        if kind == "minion" and not self._things(effect.to) and self._at_most(target, side) <= 0:
            return f'there is no minion for "{effect.to}" by then; {_REORDER}'
        match effect.verb, side, kind:
            case "take control", "friendly", _:
                return 'it goes to a minion that is yours already; aim it at "random enemy minion"'
            case "take control", _, _ if least["friendly minions"] >= FULL_BOARD:
                return f"your board is full by then; {_REORDER}"
            case "summon" | "revive", _, _ if least[f"{side} minions"] >= FULL_BOARD:
                return f"the board is full by then; {_REORDER}"
            case "draw" | "return", "friendly", _ if least["cards in hand"] >= FULL_HAND:
                return f"your hand is full by then; {_REORDER}"
            case "heal", "friendly", "player" if least["life"] >= LIFE:
                return f"you have all your life by then; {_REORDER}"
        spent = _taken_from(effect) if side == "friendly" else ""
        return f"you have no {spent} by then; {_REORDER}" if spent and most[spent] <= 0 else ""

    def _at_most(self, target: Selector, side: Side) -> float:
        """How many of a side's minions it could reach."""
        if target.pick == "its neighbours":
            may_have_left = "it" in self.gone or self.ability.when == "is damaged"
            return 0 if self.gone.get("it") == "" else self.most[f"{side} minions"] - (not may_have_left)
        return self._minions_on(side, others=target.other or target.pick == "neighbours")

    # What follows from an effect.

    def note(self, effect: Effect, is_sure: bool = True) -> None:
        target, things, held = TARGETS[effect.to], self._things(effect.to), self.most["cards in hand"]
        is_removal = effect.verb in REMOVALS
        for count in _MAY_CHANGE.get(effect.verb, ()):
            self.least[count] = 0
            if not (is_removal and count in (*_BOARDS, "charges")):
                self.most[count] = _LIMITS.get(count, math.inf)
        if effect.verb in ("damage", "transform", "revive"):
            self.states.clear()
        if not is_sure:
            return
        if (effect.verb, effect.to, effect.per) == ("discard", "you", ""):
            self.most["cards in hand"] = held - effect.amount
        for thing in things:
            self.states[thing] |= _marks_left_by(effect)
        if is_removal:
            self._note_removal(effect, target, things)

    def _note_removal(self, effect: Effect, target: Selector, things: tuple[str, ...]) -> None:
        is_sweep = target.pick in ("all", "the")
        ends_own = "self" in things and self.face.type == "ritual"
        sides = self._sides(target)
        if ends_own or (is_sweep and "ritual" in target.kinds):
            self.lost_rituals |= {*sides}
            if "friendly" in sides:
                self.most["charges"] = 0
        if is_sweep:
            things = tuple(thing for thing in ("self", "it") if self._is_swept(thing, target))
            for side in sides if "minion" in target.kinds else ():
                may_stay = target.other and side in self._sides(TARGETS["self"]) and self._has_minion
                self.most[f"{side} minions"] = may_stay
        is_out_of_reach = self.it is not None and "player" in self.it.kinds
        for thing in (thing for thing in things if not (thing == "it" and is_out_of_reach)):
            if thing not in self.gone or effect.verb == "return":
                self.gone[thing] = effect.verb

    @property
    def _has_minion(self) -> bool:
        return self.face.type in ("minion", "enchantment") and "self" not in self.gone

    def _is_swept(self, thing: str, sweep: Selector) -> bool:
        it = self.it
        if thing in self.gone or (thing == "it" and not it):
            return False
        if it and thing == "it" and not it_is_self(self.face, self.ability):
            kinds, may_be_self = (
                it.kinds,
                not (it.other or it.side == "enemy" or self.ability.when == "played"),
            )
        else:
            kinds, may_be_self = ("ritual",) if self.face.type == "ritual" else MINION, True
        is_spared = sweep.other and may_be_self and (thing == "self" or self._has_minion)
        is_covered = {*self._sides(TARGETS[thing])} <= {*self._sides(sweep)} and {*kinds} <= {*sweep.kinds}
        return is_covered and not is_spared


def _taken_from(effect: Effect) -> str:
    """The count that an effect needs some of, when it goes to the card's own side."""
    if effect.amount < 0 and effect.verb in ("magic", "charge"):
        return _MAY_CHANGE[effect.verb][0]
    return {"revive": "fallen minions", "discard": "cards in hand"}.get(effect.verb, "")


def _marks_left_by(effect: Effect) -> set[str]:
    marks = {"freeze": {"frozen"}, "give": {effect.what}, "take control": {"taken"}}
    return {"unhurt", "bare"} if effect.verb == "transform" else marks.get(effect.verb, set())
