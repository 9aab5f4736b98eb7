"""The text of an action card, generated from what it does so that the two cannot disagree."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import TypeAlias

from game.logic.english import listed
from game.logic.kernel.cards import Ability, Condition, Effect
from game.logic.kernel.targets import TARGETS
from game.logic.kernel.vocabulary import CHOSEN_AT_A_TABLE, COUNTS, ON, describe

Naming: TypeAlias = Callable[[str], str]
"""From a suit or card as a condition has it, to its words."""

_HEADINGS = {"played": "", "drawn": "when drawn", "last card": "as your last card"}


def by_its_id(what: str) -> str:
    return what.rpartition(":")[2].replace("_", " ")


def describe_abilities(abilities: Iterable[Ability], name: Naming = by_its_id) -> str:
    """Such as "you play again; when drawn, if you hold hearts, you draw 1 card". Options go unsaid."""
    parts = (", ".join(filter(None, (_HEADINGS.get(when), text))) for when, text in clauses(abilities, name))
    return "; ".join(parts)


def clauses(abilities: Iterable[Ability], name: Naming) -> Iterator[tuple[str, str]]:
    """For each run of abilities with the same trigger and conditions, that trigger and the rest in words."""
    for (when, conditions), alike in groupby(abilities, lambda each: (each.when, each.conditions)):
        if doing := describe_effects(effect for ability in alike for effect in ability.do):
            tests = listed(_test(each, when, name) for each in conditions)
            yield when, f"if {tests}, {doing}" if tests else doing


def describe_effects(effects: Iterable[Effect]) -> str:
    """A victim is named once: "the next player draws 2 cards and is skipped"."""
    said, subject, has_chosen, has_skipped = list[str](), "", False, False
    for effect in effects:
        target = TARGETS["next player" if effect.verb == "skip" else effect.to]
        to = target.words
        if target.pick == "chosen":
            to, has_chosen = "that player" if has_chosen else CHOSEN_AT_A_TABLE, True
        clause = describe(effect, to)
        if effect.verb == "skip":
            clause, has_skipped = _skipped_too(effect.amount) if has_skipped else clause, True
        is_about_them = clause.startswith(f"{to} ") and target.pick not in ("the", "random")
        if is_about_them and subject == target.phrase:
            said[-1] += f" and{clause.removeprefix(to)}"
        else:
            said.append(clause)
        subject = target.phrase if is_about_them else ""
    return listed(said)


def _skipped_too(count: int) -> str:
    return "1 more player is skipped" if count == 1 else f"{count} more players are skipped"


def _test(condition: Condition, when: str, name: Naming) -> str:
    if not condition.what:
        number = condition.number
        bound = f"at {'least' if condition.at_least else 'most'} {number}" if number else "no"
        text = COUNTS[condition.count].having.format(bound if number or not condition.at_least else "any")
        return text.removesuffix("s") if number == 1 else text
    things = listed(map(name, condition.what), "or")
    if condition.count != ON:
        return f"you {'hold' if condition.at_least else 'do not hold'} {things}"
    if when == "drawn":
        return f"the pile {'shows' if condition.at_least else 'does not show'} {things}"
    return f"it {'is' if condition.at_least else 'is not'} played on {things}"
