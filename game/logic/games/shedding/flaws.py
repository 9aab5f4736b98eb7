"""Why an action card that loads could not do what its text says, each with a way to mend it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, combinations
from typing import Generic, TypeVar

from game.logic.english import listed, unknown
from game.logic.games.shedding.table import (
    BY_SUIT,
    DISCARDING,
    GIVING,
    HAND_MOVES,
    TAKING,
    TURN_KEEPERS,
    WILD,
    AnyTable,
    gains_cards,
)
from game.logic.kernel.cards import Ability, Condition, Effect, Face
from game.logic.kernel.targets import TARGETS
from game.logic.kernel.vocabulary import COUNTS, HOLDING, ON

TableT = TypeVar("TableT", bound=AnyTable)

_NEED_A_HAND = (*HAND_MOVES, *GIVING, *TURN_KEEPERS, "shuffle hands", "discard colour")
_TO_YOUR_HAND = (*DISCARDING, "reveal", "miss turn")
_NEED_PLAY_TO_GO_ON = ("skip", "miss turn", "reverse", "roulette", "flip ranks", "reveal")
_WITH_NO_CARDS = {"leading player": "you", "trailing player": "trailing other player"}
"""Whom these mean on a last card."""
_UNDONE_BY = {
    "shuffle hands": (*HAND_MOVES, *GIVING, *TAKING, "reveal", "shuffle hands"),
    "flip ranks": ("flip ranks",),
}
"""For an effect, those that it undoes wherever they stand before it."""


class Flaws(ABC, Generic[TableT]):
    """It judges by every table that the game offers, so a rule that players may switch counts either way."""

    def __init__(self, rules: TableT) -> None:
        self.rules, self.faces, self.most_seats = rules, rules.faces.values(), rules.game.seats[-1]

    # What an engine must say.

    @abstractmethod
    def goes_on(self, face: Face, under: Face) -> bool: ...

    @property
    @abstractmethod
    def most_played(self) -> int:
        """Cards in one play."""

    def of_the_engine(self, face: Face, ability: Ability, effects: Sequence[Effect]) -> Iterator[str]:
        """`effects` are the ability's, among those of the card that always happen with them."""
        yield from ()

    def lies_on_top_of_a_draw(self, under: Face) -> bool:
        return True

    def last_card_acts(self) -> bool:
        return True

    def range_of(self, count: str, ability: Ability) -> tuple[int, int]:
        """The least and the most that a count can come to."""
        cards = len(self.rules.pack.cards) - 1
        if count == "cards in hand":
            return 0, 0 if ability.when == "last card" else cards
        if count == "cards played":
            return (0, 0) if ability.when == "drawn" else (1, self.most_played)
        return (2, self.most_seats) if count == "players" else (int(bool(COUNTS[count].whose)), cards)

    # What it may ask.

    def may_be(self, rule: str, *, on: bool = True) -> bool:
        return bool(getattr(self.rules.options, rule)) == on or rule in self.rules.game.options

    def abilities(self, face: Face) -> list[Ability]:
        return [each for each in face.abilities if not each.option or self.may_be(each.option)]

    @cached_property
    def in_the_deck(self) -> list[tuple[Face, str, Effect]]:
        """Each effect, with its card and its trigger."""
        return [
            (f, each.when, effect) for f in self.faces for each in self.abilities(f) for effect in each.do
        ]

    def is_last_card(self, ability: Ability) -> bool:
        is_empty = ability.when == "played" and self._bounds("cards in hand", ability)[1] == 0
        return ability.when == "last card" or is_empty

    def reaches_all(self, effect: Effect) -> bool:
        """All the other players, at least, even at the largest table."""
        target = TARGETS[effect.to]
        return target.pick == "all" or target.number >= self.most_seats - target.other

    # The flaws.

    def of(self, face: Face) -> list[str]:
        found = [
            f'"{each.option}" is off and players cannot turn it on; list it under "options", or delete it'
            for each in face.abilities
            if each not in self.abilities(face)
        ]
        for ability in self.abilities(face):
            effects = self._together(face, ability)
            found += self._of_conditions(face, ability)
            found += (flaw for effect in ability.do for flaw in self._of_effect(face, ability, effect))
            found += self._of_an_empty_hand(ability, effects)
            found += [*self._undoing(effects), *self.of_the_engine(face, ability, effects)]
        return list(dict.fromkeys(found))

    def _together(self, face: Face, ability: Ability) -> list[Effect]:
        triggers = {ability.when, "played" if ability.when == "last card" and self.last_card_acts() else ""}
        sure = ((), ability.conditions)
        alike = (each for each in self.abilities(face) if each.when in triggers and each.conditions in sure)
        return [effect for each in alike if each.option in ("", ability.option) for effect in each.do]

    def _of_effect(self, face: Face, ability: Ability, effect: Effect) -> Iterator[str]:
        verb, target = effect.verb, TARGETS[effect.to]
        names_one = face.card in self.rules.wilds and self.rules.suits and ability.when != "drawn"
        if verb in BY_SUIT and not (face.suit or names_one):
            yield f'"{verb}" has no suit or colour to go by; give the card "suits" or "colours"'
        if effect.per and self._bounds(effect.per, ability)[1] == 0:
            yield f'"{effect.per}" is always 0 here, so "{verb}" does nothing; delete "per"'
        reach = effect.amount if verb == "skip" else target.number
        if reach > (most := self.most_seats - (verb == "skip" or target.other)):
            yield f'"{verb}" cannot reach {reach} players, since there are {most} at most; lower the number'
        if verb == "miss turn" and target.may_be_you and self.reaches_all(effect):
            yield 'if everyone misses a turn, nobody does; write "to: other players"'

    def _of_conditions(self, face: Face, ability: Ability) -> Iterator[str]:
        conditions = ability.conditions
        for count in dict.fromkeys(each.count for each in conditions if not each.what):
            least, most = self._bounds(count, ability)
            if least > most:
                low, high = self.range_of(count, ability)
                span = f"is always {low}" if low == high else f"runs from {low} to {high}"
                yield f'its condition on "{count}" can never hold, since that {span} here; change the number'
        known = {WILD, *self.rules.pack.suits}.union(*self.rules.known_as.values())
        if strangers := [what for each in conditions for what in each.what if what not in known]:
            ids = {WILD, *self.rules.pack.suits, *(each.family for each in self.faces)}
            yield from (
                f"the deck has no such thing: {unknown('suit or card', what, ids)}" for what in strangers
            )
        elif not any(self.may_lie_under(face, ability, under) for under in (None, *self.faces)):
            yield 'it can never be played where "on" and "not on" ask; name a card or suit that it goes on'
        elif not self._may_hold(face, ability):
            yield 'no hand can meet its "holding" and "lacking" beside the card itself; delete or change one'

    def _bounds(self, count: str, ability: Ability) -> tuple[int, int]:
        """As the ability's conditions narrow them."""
        least, most = self.range_of(count, ability)
        for each in (each for each in ability.conditions if each.count == count):
            least, most = (
                (max(least, each.number), most) if each.at_least else (least, min(most, each.number))
            )
        return least, most

    def _is_named(self, face: Face | None, condition: Condition) -> bool:
        return bool(face and {face.suit, *self.rules.known_as[face.card]} & {*condition.what})

    def may_lie_under(self, face: Face, ability: Ability, under: Face | None) -> bool:
        """None is an empty pile. It is enough that the card meets the condition in one of its suits."""
        tests = [each for each in ability.conditions if each.count == ON]
        least, most = self._bounds("cards in pile", ability)
        if under is None or not tests:
            return not tests or (least == 0 and not any(each.at_least for each in tests))
        is_drawn = ability.when == "drawn"
        twins = (twin for twin in self.faces if twin.family == face.family)
        return (
            most > 0
            and all(self._is_named(under, each) == each.at_least for each in tests)
            and (
                self.lies_on_top_of_a_draw(under)
                if is_drawn
                else any(self.goes_on(twin, under) for twin in twins)
            )
        )

    def _may_hold(self, face: Face, ability: Ability) -> bool:
        tests = [each for each in ability.conditions if each.count == HOLDING]
        least, most = self._bounds("cards in hand", ability)
        cards = self.rules.pack.cards if tests else []
        others = [f for f in self.faces if tests and (f != face or cards.count(face.card) > 1)]
        allowed = [
            f for f in others if not any(self._is_named(f, each) for each in tests if not each.at_least)
        ]
        wanted = [each for each in tests if each.at_least]
        can_find = all(most and any(self._is_named(f, each) for f in allowed) for each in wanted)
        return not tests or (can_find and bool(allowed or not least))

    def _of_an_empty_hand(self, ability: Ability, effects: Sequence[Effect]) -> Iterator[str]:
        """For a last card, or one whose effects leave its player nothing."""
        is_last = self.is_last_card(ability)
        if is_last and ability.when == "played" and not self.last_card_acts():
            yield 'a last card does not act here; write "when: last card" in place of the condition'
        ends_deal = not self.may_be("first_out_wins", on=False) or self.most_seats == 2
        at_first = self._bounds("cards in hand", ability)[1] + (ability.when == "drawn")
        aimed = [
            replace(each, to=_WITH_NO_CARDS.get(each.to, each.to)) if is_last else each for each in effects
        ]
        held = [*accumulate(aimed, self._most_held_after, initial=at_first)]
        for at, effect in ((at, effect) for at, effect in enumerate(effects) if effect in ability.do):
            verb, is_yours = effect.verb, aimed[at].to == "you"
            is_empty = not (held[-1] if verb in (*TURN_KEEPERS, "miss turn") else held[at])
            if is_empty and (verb in _NEED_A_HAND or (verb in _TO_YOUR_HAND and is_yours)):
                yield f'"{verb}" needs you to hold cards, and by then you hold none; delete it, or draw first'
            elif is_empty and verb == "miss turn" and self.reaches_all(effect):
                yield "once you are out, everyone misses the turn, so nobody does; aim it at fewer players"
            elif ends_deal and not held[-1] and verb in _NEED_PLAY_TO_GO_ON:
                yield f'"{verb}" comes too late, since going out ends the deal; delete it'

    def _most_held_after(self, held: int, effect: Effect) -> int:
        target, many = TARGETS[effect.to], len(self.rules.pack.cards)
        reach = self.most_seats - 1 if target.pick == "all" else target.number
        if gains_cards(effect):
            is_open_ended = effect.per or effect.verb in BY_SUIT
            return many if is_open_ended else held + effect.amount * (reach if effect.verb in TAKING else 1)
        if effect.verb in GIVING:
            return max(0, held - effect.amount * reach)
        if effect.verb in DISCARDING and effect.to in ("you", "all players"):
            return max(0, held - effect.amount)
        return many if held and effect.verb in (*HAND_MOVES, "shuffle hands") else held

    def _undoing(self, effects: Sequence[Effect]) -> Iterator[str]:
        for (at, first), (later, second) in combinations(enumerate(effects), 2):
            between = effects[at + 1 : later]
            if first.verb in _UNDONE_BY.get(second.verb, ()) or (first == second and _undoes(first, between)):
                yield f'"{second.verb}" undoes the "{first.verb}" before it; delete one'
        verbs = {effect.verb for effect in effects}
        for verb in verbs & {"skip", "flip ranks"} if "clear" in verbs else ():
            yield f'"clear" begins afresh, which undoes "{verb}"; delete one'
        if (keepers := verbs & {*TURN_KEEPERS}) and any(
            (e.verb, e.to) == ("miss turn", "you") for e in effects
        ):
            yield f'you would miss the very turn that "{listed(sorted(keepers))}" gives you; delete one'


def _undoes(effect: Effect, between: Sequence[Effect]) -> bool:
    """Whether doing it again, after these, leaves the table as if neither had been done."""
    match effect.verb:
        case "reverse":
            return not any(
                each.verb == "skip" or TARGETS[each.to].pick in ("next", "previous") for each in between
            )
        case "swap hands":
            return not between and TARGETS[effect.to].pick != "random"
    return effect.verb == "pass hands" and [each.verb for each in between] == ["reverse"]
