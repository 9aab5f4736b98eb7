"""What is sure to hold at any table, at each step of an ability. A `return` is taken to succeed."""

import math
from collections import defaultdict
from copy import copy
from typing import Self

from game.logic.games.sorcery.options import FULL_BOARD, FULL_HAND, LIFE
from game.logic.kernel.cards import Condition, Effect, Face
from game.logic.kernel.pronouns import PARTINGS, REMOVALS, Reading
from game.logic.kernel.targets import MINION, TARGETS, Kinds, Selector, Side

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
_MIDDLES = {"neighbours": "self", "its neighbours": "it"}
_ARRIVALS = ("summon", "revive", "take control")
_LEAVES_IT = {
    "freeze": {"frozen"}, "silence": {"silenced"}, "transform": {"unhurt", "bare"}, "take control": {"taken"}
}  # fmt: skip


class Certainties:
    """The two things that an ability can name are called "self" and "it" here."""

    def __init__(self, face: Face, reading: Reading) -> None:
        self.face, self.ability, self.it = face, reading.ability, reading.it
        self._it_is_self = reading.it_is_self
        self.least = defaultdict[str, float](int, life=1)
        self.most = defaultdict[str, float](lambda: math.inf, _LIMITS)
        """The bounds of each count."""
        self.gone: dict[str, str] = {}
        """The things that have left play, each with the effect that took it; "" if it was never there."""
        self.states = defaultdict[str, frozenset[str]](frozenset)
        """What each thing is: "unhurt", "bare" of enchantments, "frozen", "silenced", "taken", or a keyword.

        Under a side is what holds of its minions but `self`, and under "all" and a side, of every one.
        """
        self.lost_rituals: set[Side] = set()
        self._cleared: set[Side] = set()
        """The sides that have no minion left, unless it is `self`."""
        self._start_with_the_card()
        if self.it and self.ability.who:
            self._start_with_the_trigger(self.it)

    def _start_with_the_card(self) -> None:
        face, when = self.face, self.ability.when
        if face.type == "minion":
            is_new = when == "played"
            may_have_lost = (
                set() if is_new or (when == "always" and not self.ability.conditions) else {"shield"}
            )
            self.states["self"] |= ({*face.keywords} - may_have_lost) | (
                {"unhurt", "bare"} if is_new else set()
            )
        if when == "played":
            self.most["cards in hand"] = FULL_HAND - 1
        if face.type == "ritual":
            self.least["charges"] = face.charges if when == "played" else self.ability.cost or 1
            self.most["charges"] = face.charges if when == "played" else math.inf
        self.least["friendly minions"] = self._stands_on("friendly")

    def _start_with_the_trigger(self, it: Selector) -> None:
        when, side = self.ability.when, "friendly" if it.pick == "self" else it.side
        if (when, side) == ("turn starts", "friendly"):
            self.least["magic"] = 1
        elif when in PARTINGS:
            self.gone = dict.fromkeys(self.things("it"), "destroy")
            self.least["fallen minions"] = when == "dies" and side == "friendly"
            self.most[f"{side} minions"] = FULL_BOARD - 1
        elif it.kinds == MINION and when != "is damaged":
            self.least[f"{side} minions"] = 1 + (it.other and self._stands_on(side))
        for thing in self.things("it") if when == "enters" else ():
            self.states[thing] |= {"bare"}

    def carried_to(self, reading: Reading) -> Self:
        """A copy, for the next of the abilities that happen as a card is played."""
        twin = copy(self)
        vars(twin).update(
            {name: copy(each) for name, each in vars(self).items() if isinstance(each, dict | set)}
        )
        twin.ability = reading.ability
        return twin

    # What a target comes to.

    def things(self, phrase: str) -> tuple[str, ...]:
        thing = "it" if TARGETS[phrase].pick == "chosen" else phrase
        if thing not in ("self", "it"):
            return ()
        return ("self", "it") if self._it_is_self else (thing,)

    def kinds(self, target: Selector) -> Kinds:
        if target.pick == "self":
            return ("ritual",) if self.face.type == "ritual" else MINION
        return self.it.kinds if self.it and target.pick == "it" else target.kinds

    def sides(self, target: Selector) -> tuple[Side, ...]:
        is_its = target.pick in ("it", "its owner", "its neighbours")
        if self.it and (is_its or (target.pick in ("self", "neighbours") and self._it_is_self)):
            target = self.it
        if target.pick in ("self", "neighbours"):
            return ("friendly",)
        return (target.side,) if target.side else _SIDES

    def most_reached(self, target: Selector, side: Side) -> float:
        """Of a side's minions."""
        if target.pick not in _MIDDLES:
            return self._minions_on(side, others=target.other)
        if self.gone.get(middle := _MIDDLES[target.pick]) == "":
            return 0
        may_have_left = middle in self.gone or self.ability.when in (*PARTINGS, "is damaged")
        beside = self.most[f"{side} minions"] - (not may_have_left)
        return min(beside, self._minions_on(side, others=self._leaves_self_out(target)))

    def states_reached(self, target: Selector, side: Side) -> frozenset[str]:
        """What holds of every minion that it could reach there."""
        states = self.states[f"all {side}"]
        if things := self.things(target.phrase):
            return states | self.states[things[0]]
        if target.pick in _MIDDLES:
            states |= self.states[_MIDDLES[target.pick]] & {"taken"}
        if self.ability.when == "enters" and self.sides(TARGETS["it"]) == (side,) and "it" not in self.gone:
            states |= self.states["it"] if self.most[f"{side} minions"] <= 1 else set()
        if self._leaves_self_out(target) or not self._may_stand_on(side):
            return states | self.states[side]
        is_alone = not self._minions_on(side, others=True)
        return states | (self.states["self"] if is_alone else self.states["self"] & self.states[side])

    def _may_reach_self(self, target: Selector) -> bool:
        if target.pick in ("it", "chosen"):
            return self._it_may_be_self
        is_on_its_side = any(map(self._may_stand_on, self.sides(target)))
        return "minion" in self.kinds(target) and is_on_its_side and not self._leaves_self_out(target)

    def _leaves_self_out(self, target: Selector) -> bool:
        return (
            target.other
            or target.pick == "neighbours"
            or (target.pick == "its neighbours" and self._it_is_self)
        )

    def _minions_on(self, side: Side, others: bool) -> float:
        if others and side in self._cleared:
            return 0
        return max(0, self.most[f"{side} minions"] - (others and self._stands_on(side)))

    @property
    def _has_minion(self) -> bool:
        return self.face.type in ("minion", "enchantment") and "self" not in self.gone

    def _may_stand_on(self, side: Side) -> bool:
        """Of the minion that has the ability."""
        return self._has_minion and side in self.sides(TARGETS["self"])

    def _stands_on(self, side: Side) -> bool:
        may_have_fallen = self.ability.when in (*PARTINGS, "is damaged") and self._it_may_be_self
        return self._has_minion and not may_have_fallen and self.sides(TARGETS["self"]) == (side,)

    @property
    def _it_may_be_self(self) -> bool:
        is_apart = not self.it or self.it.other or self.it.side == "enemy" or self.ability.when == "played"
        return self._it_is_self or not is_apart

    # What follows from the conditions, and from each effect.

    def meet_conditions(self) -> Condition | None:
        """Take them as met, and the cost as paid. Gives one that cannot be met, if there is any."""
        for each in self.ability.conditions:
            least, most = self.least[each.count], self.most[each.count]
            if each.number > most if each.at_least else each.number < least:
                return each
            if each.at_least:
                self.least[each.count] = max(least, each.number)
            else:
                self.most[each.count] = min(most, each.number)
        if self.face.type == "ritual" and self.ability.who:
            self.least["charges"] -= self.ability.cost or 1
            self.most["charges"] -= self.ability.cost or 1
        if self.it and self.it.kinds == MINION and "it" not in self.gone:
            pools = (self._minions_on(side, others=not self._it_may_be_self) for side in self.sides(self.it))
            if not any(pools):
                self.gone |= dict.fromkeys(self.things("it"), "destroy" if self.ability.who else "")
        if self.ability.when == "leaves" and self.sides(TARGETS["it"]) == ("friendly",):
            self.gone = dict.fromkeys(self.gone, "destroy" if self.most["fallen minions"] else "exile")
        return None

    def note(self, effect: Effect, is_sure: bool = True) -> None:
        held = self.most["cards in hand"]
        self._forget(effect)
        if not is_sure:
            return
        if (effect.verb, effect.to, effect.per) == ("discard", "you", ""):
            self.most["cards in hand"] = held - effect.amount
        target, things = TARGETS[effect.to], self.things(effect.to)
        if is_sweep := target.pick in ("all", "the"):
            things = tuple(thing for thing in ("self", "it") if self._is_swept(thing, target))
        swept = self.sides(target) if is_sweep else ()
        for each in (*things, *swept, *(f"all {side}" for side in swept if not target.other)):
            self.states[each] |= (
                {effect.what} if effect.verb == "give" else _LEAVES_IT.get(effect.verb, set())
            )
        if effect.verb in REMOVALS:
            self._note_removal(effect, things, is_sweep)

    def _forget(self, effect: Effect) -> None:
        verb = effect.verb
        for count in _MAY_CHANGE.get(verb, ()):
            self.least[count] = 0
            if not (verb in REMOVALS and count in (*_BOARDS, "charges")):
                self.most[count] = _LIMITS.get(count, math.inf)
        if verb in _ARRIVALS:
            self._cleared.clear()
            self.states |= {each: frozenset() for side in _SIDES for each in (side, f"all {side}")}
        for each in self.states:
            if verb == "damage" and (each != "self" or self._may_reach_self(TARGETS[effect.to])):
                self.states[each] -= {"unhurt", "shield"}
            elif verb == "transform":
                self.states[each] &= {"unhurt", "bare", "taken"}

    def _note_removal(self, effect: Effect, things: tuple[str, ...], is_sweep: bool) -> None:
        target = TARGETS[effect.to]
        sides = self.sides(target)
        if ("self" in things and self.face.type == "ritual") or (is_sweep and "ritual" in target.kinds):
            self.lost_rituals.update(sides)
            if "friendly" in sides:
                self.most["charges"] = 0
        for side in sides if is_sweep and "minion" in target.kinds else ():
            self.most[f"{side} minions"] = target.other and self._may_stand_on(side)
            self._cleared.add(side)
        for thing in (thing for thing in things if "player" not in self.kinds(TARGETS[thing])):
            may_have_died = thing in self.gone or self.ability.when == "is damaged"
            self.gone[thing] = "destroy" if may_have_died and effect.verb != "return" else effect.verb

    def _is_swept(self, thing: str, sweep: Selector) -> bool:
        if thing in self.gone or (thing == "it" and not self.it):
            return False
        target = TARGETS[thing]
        is_spared = sweep.other and (thing == "self" or (self._it_may_be_self and self._has_minion))
        is_covered = {*self.sides(target)} <= {*self.sides(sweep)} and {*self.kinds(target)} <= {*sweep.kinds}
        return is_covered and not is_spared
