"""The text on a card with a type, generated from what it does so that the two cannot disagree."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.logic.english import counted, listed, sentence_case
from game.logic.kernel.cards import Ability, Card, Condition, Effect, Face
from game.logic.kernel.pronouns import aimed_at_it, choices_in, it_of, made_plain
from game.logic.kernel.targets import TARGETS
from game.logic.kernel.vocabulary import COUNTS, TRIGGERS, describe

_WHOSE_TURN = {"friendly": "turn", "enemy": "enemy turn", "": "any turn"}
_WHOSE_SPELL = {"friendly": "you play a spell", "enemy": "the enemy plays a spell", "": "a spell is played"}


def with_text(face: Face, names: Mapping[Card, str]) -> Face:
    """`names` has the cards that it may summon."""
    abilities = tuple(_worded(face, names))
    sentences = [", ".join(face.keywords)] if face.keywords else []
    for ability in abilities:
        heading = _heading(face, ability)
        sentences.append(f"{heading}: {ability.text}" if heading else ability.text)
    if face.upkeep:
        sentences.append(f"loses {counted(face.upkeep, 'charge')} a turn")
    return replace(face, abilities=abilities, text=" ".join(f"{sentence_case(s)}." for s in sentences))


def _worded(face: Face, names: Mapping[Card, str]) -> Iterator[Ability]:
    played: list[Ability] = []
    for written, ability in zip(face.abilities, made_plain(face), strict=True):
        is_chosen = ability.when == "played" and bool(choices_in(played))
        yield replace(written, text=_doing(face, ability, names, is_named=is_chosen or bool(ability.who)))
        if ability.when == "played" and not (ability.conditions or ability.option):
            played.append(ability)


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
    elif ability.when == "spell is played":
        heading = f"when {_WHOSE_SPELL[who.side]}"
    else:
        heading = f"when {_itself(face) if who.pick == 'self' else who.words} {ability.when}"
    return f"{heading} ({counted(ability.cost or 1, 'charge')})" if face.type == "ritual" else heading


def _itself(face: Face) -> str:
    return "its minion" if face.type == "enchantment" else "this"


def _doing(face: Face, ability: Ability, names: Mapping[Card, str], is_named: bool) -> str:
    """`is_named` is whether the card's text has said by now what "it" is."""
    sentences: list[list[str]] = []
    previous, subject = None, ""
    for effect in ability.do:
        again = previous is not None and _goes_where(face, ability, effect, previous)
        to = _target_words(face, ability, effect, again, is_named)
        clause = describe(effect, to, names.get(effect.what, ""), lasting=ability.when == "always")
        if again and subject and clause.startswith(f"{to} "):
            # "You gain 2 magic and draw 1 card", "it has +1/+1 and guard".
            verb, _, rest = clause.removeprefix(f"{to} ").partition(" ")
            sentences[-1].append(rest if f"{subject} {verb} " in sentences[-1][-1] else f"{verb} {rest}")
        else:
            sentences.append([clause])
            subject = to if clause.startswith(f"{to} ") else ""
        previous, is_named = effect, is_named or TARGETS[effect.to].pick == "chosen"
    tests = [f"{ability.option.replace('_', ' ')} is on"] if ability.option else []
    tests += map(_test, ability.conditions)
    doing = "; ".join(map(listed, sentences))
    return f"if {listed(tests)}, {doing}" if tests else doing


def _goes_where(face: Face, ability: Ability, effect: Effect, previous: Effect) -> bool:
    if effect.to == "it":
        return aimed_at_it(face, ability, previous)
    return effect.to == previous.to and TARGETS[effect.to].pick != "random"


def _target_words(face: Face, ability: Ability, effect: Effect, again: bool, is_named: bool) -> str:
    target = TARGETS[effect.to]
    match target.pick:
        case "self":
            return "it" if ability.who == "self" or (again and not is_named) else _itself(face)
        case "chosen" if is_named:
            return "it"
        case "neighbours" if is_named and ability.who != "self":
            return "its minion's neighbours" if face.type == "enchantment" else "this minion's neighbours"
        case "its owner" if (it := it_of(face, ability)) and "player" in it.kinds:
            return "it or its owner"
    return target.words


def _test(condition: Condition) -> str:
    number = condition.number
    bound = f"{number}+" if condition.at_least else f"at most {number}" if number else "no"
    text = COUNTS[condition.count].having.format(bound)
    return text.removesuffix("s") if bound == "at most 1" else text
