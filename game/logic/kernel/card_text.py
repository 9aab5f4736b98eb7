"""The text on a card with a type, generated from what it does so that the two cannot disagree."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from game.logic.english import counted, listed, sentence_case
from game.logic.kernel.cards import Ability, Card, Condition, Effect, Face
from game.logic.kernel.pronouns import Reading, choices_in, is_certain, readings
from game.logic.kernel.targets import TARGETS
from game.logic.kernel.vocabulary import COUNTS, TRIGGERS, describe, summoned

_WHOSE_TURN = {"friendly": "turn", "enemy": "enemy turn", "": "any turn"}
_WHOSE_SPELL = {"friendly": "you play a spell", "enemy": "the enemy plays a spell", "": "a spell is played"}


def with_text(face: Face, names: Mapping[Card, str]) -> Face:
    """`names` has the cards that it may summon."""
    called = tuple((card, names.get(card, "")) for card in dict.fromkeys(summoned(face)))
    abilities, told = _worded(face.type, face.abilities, called)
    keywords = [_sentence(", ".join(face.keywords))] if face.keywords else []
    upkeep = [_sentence(f"loses {counted(face.upkeep, 'charge')} a turn")] if face.upkeep else []
    return replace(face, abilities=abilities, text=" ".join((*keywords, *told, *upkeep)))


def _sentence(words: str) -> str:
    return f"{sentence_case(words)}."


@lru_cache(maxsize=256)
def _worded(
    card_type: str, abilities: tuple[Ability, ...], names: tuple[tuple[Card, str], ...]
) -> tuple[tuple[Ability, ...], tuple[str, ...]]:
    """Each with its text, and a sentence for each. Cards that share a YAML alias share the work."""
    worded, sentences, is_chosen, name_of = [], [], False, dict(names)
    for ability, reading in zip(abilities, readings(card_type, abilities), strict=True):
        is_played, heading = ability.when == "played", _heading(card_type, ability)
        text = _doing(card_type, reading, name_of, is_named=is_chosen if is_played else bool(ability.who))
        worded.append(replace(ability, text=text))
        sentences.append(_sentence(f"{heading}: {text}" if heading else text))
        is_chosen |= is_played and is_certain(ability) and bool(choices_in([ability]))
    return tuple(worded), tuple(sentences)


def _heading(card_type: str, ability: Ability) -> str:
    match ability.when:
        case "played":
            return "" if card_type == "spell" else "when played"
        case "always":
            return "while charged" if card_type == "ritual" else ""
        case "activated":
            return f"pay {ability.cost}"
    who = TRIGGERS[ability.when][ability.who]
    if ability.when.startswith("turn"):
        heading = f"{_WHOSE_TURN[who.side]} {'start' if ability.when == 'turn starts' else 'end'}"
    elif ability.when == "spell is played":
        heading = f"when {_WHOSE_SPELL[who.side]}"
    else:
        heading = f"when {_itself(card_type) if who.pick == 'self' else who.words} {ability.when}"
    return f"{heading} ({counted(ability.cost or 1, 'charge')})" if card_type == "ritual" else heading


def _itself(card_type: str) -> str:
    return "its minion" if card_type == "enchantment" else "this"


def _doing(card_type: str, reading: Reading, names: Mapping[Card, str], is_named: bool) -> str:
    """`is_named` is whether the card's text has said by now what "it" is."""
    sentences: list[list[str]] = []
    ability, previous, subject = reading.ability, None, ""
    for effect in ability.do:
        again = previous is not None and _goes_where(reading, effect, previous)
        to = _target_words(card_type, reading, effect, again, is_named)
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


def _goes_where(reading: Reading, effect: Effect, previous: Effect) -> bool:
    if effect.to == "it":
        return reading.aims_at_it(previous)
    return effect.to == previous.to and TARGETS[effect.to].pick != "random"


def _target_words(card_type: str, reading: Reading, effect: Effect, again: bool, is_named: bool) -> str:
    target, ability = TARGETS[effect.to], reading.ability
    match target.pick:
        case "self":
            return "it" if ability.who == "self" or (again and not is_named) else _itself(card_type)
        case "chosen" if is_named:
            return "it"
        case "neighbours" if is_named and ability.who != "self":
            return "its minion's neighbours" if card_type == "enchantment" else "this minion's neighbours"
        case "its owner" if reading.it and "player" in reading.it.kinds:
            return "it or its owner"
    return target.words


def _test(condition: Condition) -> str:
    number = condition.number
    bound = f"{number}+" if condition.at_least else f"at most {number}" if number else "no"
    text = COUNTS[condition.count].having.format(bound)
    return text.removesuffix("s") if bound == "at most 1" else text
