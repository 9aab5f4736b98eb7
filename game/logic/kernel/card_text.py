"""The text on a card with a type, generated from what it does so that the two cannot disagree."""

from collections.abc import Mapping
from dataclasses import replace

from game.logic.english import counted, listed, sentence_case
from game.logic.kernel.cards import Ability, Card, Condition, Effect, Face
from game.logic.kernel.targets import TARGETS
from game.logic.kernel.vocabulary import COUNTS, TRIGGERS, describe

_WHOSE_TURN = {"friendly": "turn", "enemy": "enemy turn", "": "any turn"}


def with_text(face: Face, names: Mapping[Card, str]) -> Face:
    """`names` has the cards that it may summon."""
    abilities = tuple(replace(each, text=_doing(face, each, names)) for each in face.abilities)
    sentences = [", ".join(face.keywords)] if face.keywords else []
    for ability in abilities:
        heading = _heading(face, ability)
        sentences.append(f"{heading}: {ability.text}" if heading else ability.text)
    if face.upkeep:
        sentences.append(f"loses {counted(face.upkeep, 'charge')} a turn")
    return replace(face, abilities=abilities, text=" ".join(f"{sentence_case(s)}." for s in sentences))


def _heading(face: Face, ability: Ability) -> str:
    match ability.when:
        case "played":
            return "" if face.type == "spell" else "when played"
        case "always":
            return "while charged" if face.type == "ritual" else ""
        case "activated":
            return f"pay {ability.cost}"
    who = TRIGGERS[ability.when][ability.who]
    if ability.when.startswith("turn"):
        heading = f"{_WHOSE_TURN[who.side]} {'start' if ability.when == 'turn starts' else 'end'}"
    else:
        heading = f"when {_itself(face) if who.pick == 'self' else who.words} {ability.when}"
    return f"{heading} ({counted(ability.cost or 1, 'charge')})" if face.type == "ritual" else heading


def _itself(face: Face) -> str:
    return "its minion" if face.type == "enchantment" else "this"


def _doing(face: Face, ability: Ability, names: Mapping[Card, str]) -> str:
    sentences: list[list[str]] = []
    previous, subject = "", ""
    for effect in ability.do:
        again = effect.to in (previous, "it") and TARGETS[effect.to].pick != "random"
        to = _target_words(face, ability, effect, again)
        clause = describe(effect, to, names.get(effect.what, ""), lasting=ability.when == "always")
        if again and subject and clause.startswith(f"{to} "):
            # "You gain 2 magic and draw 1 card", "it has +1/+1 and guard".
            verb, _, rest = clause.removeprefix(f"{to} ").partition(" ")
            sentences[-1].append(rest if f"{subject} {verb} " in sentences[-1][-1] else f"{verb} {rest}")
        else:
            sentences.append([clause])
            subject = to if clause.startswith(f"{to} ") else ""
        previous = effect.to
    tests = [f"{ability.option.replace('_', ' ')} is on"] if ability.option else []
    tests += map(_test, ability.conditions)
    doing = "; ".join(map(listed, sentences))
    return f"if {listed(tests)}, {doing}" if tests else doing


def _target_words(face: Face, ability: Ability, effect: Effect, again: bool) -> str:
    target = TARGETS[effect.to]
    if effect.to == "self":
        return "it" if again or ability.who == "self" else _itself(face)
    return "it" if again and target.pick == "chosen" else target.words


def _test(condition: Condition) -> str:
    number = condition.number
    bound = f"{number}+" if condition.at_least else f"at most {number}" if number else "no"
    text = COUNTS[condition.count].having.format(bound)
    return text.removesuffix("s") if bound == "at most 1" else text
