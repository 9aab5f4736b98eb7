"""Reads an ability from its YAML, noting each mistake."""

import re
from collections.abc import Callable
from dataclasses import replace

import yaml

from game.logic.content.nodes import Node
from game.logic.english import keyword, listed, plain, unknown
from game.logic.kernel.cards import Ability, Condition, Effect
from game.logic.kernel.targets import TARGETS, Selector
from game.logic.kernel.vocabulary import (
    BOUNDS,
    CARD_TESTS,
    COUNTS,
    KEYWORDS,
    MAX_AMOUNT,
    TRIGGERS,
    VERBS,
    key_of,
)

_KEYS = ("when", "who", "if", "cost", "do")
_AIMS = ("to", "from", "at", "with")
"""They all say whom an effect reaches, so that each effect can have the word that suits it."""
_EXTRAS = (*_AIMS, "per", "count")
_YES = ("1", "true", "yes")
_PICKED = {
    ("give", ""): "give cards", ("give", "chosen"): "give cards", ("give", "random"): "give random",
    ("discard", "chosen"): "discard chosen", ("discard", "random"): "discard", ("steal", "random"): "steal",
}  # fmt: skip
"""The verb that is meant by another with a number and perhaps a word, as in {discard: 2 chosen}."""


def _bare(text: str) -> str:
    """A count's name as it is compared: "cards in the next player's hand" needs no article or apostrophe."""
    return keyword(re.sub(r"['’]|\bthe\b", "", text.lower()))


_COUNT_SPELLINGS = {_bare(form): name for name, count in COUNTS.items() for form in (name, count.one)}


def read_ability(node: Node) -> Ability:
    if effect := _effect_in_place_of_an_ability(node):
        node.complain(
            f"an effect goes inside an ability, as in abilities: [{{when: played, do: [{effect}]}}]"
        )
        return Ability("played", ())
    fields = node.fields(_KEYS)
    for key in (key for key in ("when", "do") if node.is_mapping and key not in fields):
        node.complain(f'an ability needs "{key}", as in {{when: played, do: [{{draw: 1}}]}}')
    when = fields["when"].word(TRIGGERS, "trigger")
    if "if" in fields and not fields["if"].is_mapping:
        fields.pop("if").complain('"if" takes pairs, as in if: {at most: 2 cards in hand}')
    tests = fields["if"].fields(("option", *map(keyword, (*BOUNDS, *CARD_TESTS))), "condition")
    watched = TRIGGERS.get(when, {})
    if "who" in fields and when and not watched:
        fields["who"].complain(f'"who" goes with {listed(filter(TRIGGERS.get, TRIGGERS), "or")}')
    effects = ((entry, entry.once(_read_effect)) for entry in fields["do"].entries())
    return Ability(
        when=when,
        do=tuple(_fitting(effect, when, entry) for entry, effect in effects if effect),
        option=keyword(tests["option"].text()),
        who=(fields["who"].word(watched, '"who"') or next(iter(watched))) if watched else "",
        conditions=tuple(
            each
            for key, test in tests.items()
            if key != "option"
            for each in _read_conditions(key.replace("_", " "), test)
        ),
        cost=fields["cost"].number("cost", 0, MAX_AMOUNT),
    )


def _effect_in_place_of_an_ability(node: Node) -> str:
    """As it might be written under `do`; "" if the node looks like an ability."""
    if not node.is_mapping:
        word = _glance(node.raw)
        return word if keyword(word) in map(keyword, VERBS) else "{draw: 1}"
    pairs = {_glance(key): _glance(value) for key, value in node.raw.value}
    if {*map(keyword, pairs)}.isdisjoint(map(keyword, VERBS)):
        return ""
    said = (f"{key}: {value}" for key, value in pairs.items() if value and key not in _KEYS)
    return f"{{{', '.join(said)}}}"


def _glance(raw: yaml.Node) -> str:
    """A short and simple value, with no complaint about any other."""
    return raw.value if isinstance(raw.value, str) and re.fullmatch(r"[\w :+-]{1,40}", raw.value) else ""


def _fitting(effect: Effect, when: str, node: Node) -> Effect:
    """The effect, after a complaint if it makes no sense under that trigger of an action card."""
    only = VERBS[effect.verb].when
    if only and when in ("drawn", "last card") and when not in only:
        node.complain(f'"{effect.verb}" cannot go with "when: {when}"; write "when: {only[0]}"')
    elif when == "drawn" and effect.to == "chosen player":
        node.complain('nobody chooses a player on "drawn"; say whom it goes to, as in "to: next player"')
    return effect


def _read_conditions(key: str, node: Node) -> list[Condition]:
    """Every bound of a list must be met, but any suit or card of one will do."""
    if key in BOUNDS:
        return [_read_bound(entry, BOUNDS[key]) for entry in node.entries()]
    if not (what := tuple(keyword(entry.text()) for entry in node.entries())):
        node.complain(f'"{key}" needs a suit or a card, as in {{{key}: hearts}}')
    where, is_wanted = CARD_TESTS[key]
    return [Condition(where, is_wanted, int(is_wanted), what)]


def written_conditions(ability: Ability, short_id: Callable[[str], str] = str) -> dict[str, str | list[str]]:
    """What stands under `if`, which `read_ability` would read back."""
    tests = {"option": [ability.option]} if ability.option else {}
    for each in ability.conditions:
        if each.what:
            tests[key_of(each)] = [*map(short_id, each.what)]
        else:
            tests.setdefault(key_of(each), []).append(f"{each.number} {each.count}")
    return {key: said[0] if len(said) == 1 else said for key, said in tests.items()}


def _read_bound(node: Node, at_least: bool) -> Condition:
    """`3 friendly minions`."""
    text = plain(node.text())
    if found := re.fullmatch(r"([0-9]{1,3}) (.+)", text):
        return Condition(_count_named(found[2], node), at_least, int(found[1]))
    if text:
        node.complain(f'a condition is a number and what to count, as in "3 cards in hand", not "{text}"')
    return Condition("", at_least, 0)


def _count_named(text: str, node: Node) -> str:
    if text and _bare(text) not in _COUNT_SPELLINGS:
        node.complain(unknown("count", text, COUNTS))
    return _COUNT_SPELLINGS.get(_bare(text), "")


def _read_effect(node: Node) -> Effect | None:
    """`reverse`, `{destroy: chosen minion}`, or `{draw: 2, to: next player}`."""
    if not node.is_mapping:
        return _read_lone_word(node)
    before = len(node.problems)
    fields = node.fields([*map(keyword, VERBS), *_EXTRAS], "effect")
    names = [name for name in VERBS if keyword(name) in fields]
    if len(names) != 1:
        if len(node.problems) == before:
            node.complain(
                "each entry under do needs exactly one effect, in braces with its target, "
                "as in do: [{draw: 2, to: next player}, {skip: 1}]"
            )
        return None
    value = fields[keyword(names[0])]
    effect = _read_picked(names[0], value) or _read_value(names[0], value)
    name, verb = effect.verb, VERBS[effect.verb]
    for key, is_taken in (("count", verb.repeats), ("per", verb.scales)):
        if key in fields and not is_taken:
            fields[key].complain(f'"{name}" takes no "{key}"')
    aims = [fields[key] for key in _AIMS if key in fields]
    for extra in aims[1:]:
        extra.complain(f'an effect has one target; delete "{extra.key}"')
    if aims and name == "skip":
        effect = _aimed_skip(effect, aims[0])
    elif aims:
        effect = replace(effect, to=_read_target(name, aims[0]))
    return replace(
        effect,
        amount=fields["count"].number("count", 1, MAX_AMOUNT) if "count" in fields else effect.amount,
        per=_count_named(fields["per"].text(), fields["per"]),
    )


def _read_lone_word(node: Node) -> Effect | None:
    found = re.fullmatch(r"([a-z ]+?):? ?([0-9]{1,2})", _glance(node.raw).lower())
    if found and found[1] in VERBS:
        node.complain(f"an effect and its number go in braces, as in {{{found[1]}: {found[2]}}}")
        return None
    name = node.word(VERBS, "effect")
    if name and VERBS[name].takes not in ("", "number", "change"):
        other = ", or a number of cards, as in {give: 2}" if name == "give" else ""
        node.complain(f'"{name}" needs a {VERBS[name].takes}, as in {{{name}: {VERBS[name].example}}}{other}')
    return Effect(name, to=VERBS[name].to) if name else None


def _read_picked(name: str, value: Node) -> Effect | None:
    """`{give: 2}` or `{discard: 2 chosen}`; None if the value is no such thing."""
    found = re.fullmatch(r"([0-9]{1,9}) ?([a-z]*)", plain(_glance(value.raw)).lower())
    if not (found and (meant := _PICKED.get((name, found[2])))):
        return None
    if not 1 <= int(found[1]) <= MAX_AMOUNT:
        value.complain(f'{name} must be a whole number from 1 to {MAX_AMOUNT}, not "{found[1]}"')
    return Effect(meant, int(found[1]), VERBS[meant].to)


def _aimed_skip(skip: Effect, node: Node) -> Effect:
    """Only the next player can be passed over now. Any other loses their turn when it comes."""
    to = _read_target("miss turn", node)
    return skip if to in (skip.to, "next player") else replace(skip, verb="miss turn", to=to)


def _read_value(name: str, value: Node) -> Effect:
    verb = VERBS[name]
    effect = Effect(name, to=verb.to)
    match verb.takes:
        case "number":
            return replace(effect, amount=value.number(name, 1, MAX_AMOUNT))
        case "change":
            return replace(effect, amount=value.number(name, -MAX_AMOUNT, MAX_AMOUNT))
        case "pair":
            attack, defence = _read_pair(name, value)
            return replace(effect, amount=attack, defence=defence)
        case "card":
            return replace(effect, what=keyword(value.text()).replace("_", "-"))
        case "keyword":
            return replace(effect, what=value.word(KEYWORDS, "keyword"))
    text = value.text()
    if not text or text.lower() in _YES:
        return effect
    if len(verb.targets) > 1 and not text.isdecimal():
        return replace(effect, to=_read_target(name, value))
    value.complain(f'"{name}" takes no amount; write it alone, as in do: [{name}]')
    return effect


def _read_pair(name: str, value: Node) -> tuple[int, int]:
    text = plain(value.text())
    found = re.fullmatch(r"[x×]?([+-]?[0-9]{1,2}) ?/ ?[x×]?([+-]?[0-9]{1,2})", text.replace("−", "-"))
    if found and max(abs(int(number)) for number in found.groups()) <= MAX_AMOUNT:
        return int(found[1]), int(found[2])
    if text:
        example = VERBS[name].example
        value.complain(f'{name} takes attack/defence, each up to {MAX_AMOUNT}, as in {example}, not "{text}"')
    return 0, 0


def _read_target(name: str, node: Node) -> str:
    targets, text = VERBS[name].targets, node.text()
    written = keyword(text).replace("_", " ").replace("neighbor", "neighbour")
    meant = TARGETS.get(written) or Selector.parse(text)
    if not meant:
        if text:
            node.complain(unknown("target", text, targets))
        return targets[0]
    reason = ""
    while written not in TARGETS and (fault := meant.fault()):
        reason, meant = reason or fault[0], fault[1]
    if meant.phrase not in targets and (other := replace(meant, other=True)).phrase in targets:
        # Nobody steals from themselves, so "random player" can only mean another.
        written, meant = other.phrase if written in (meant.phrase, meant.spelt_out) else written, other
    if meant.phrase not in targets:
        node.complain(f'"{name}" cannot go to "{written}"; it goes to such as "{targets[0]}"')
    elif reason:
        node.complain(f'"{written}" makes no sense, since {reason}; did you mean "{meant.phrase}"?')
    elif written not in (meant.phrase, meant.spelt_out):  # "random minions" may mean one or several
        node.complain(f'unknown target "{text}"; did you mean "{meant.phrase}"?')
    else:
        return meant.phrase
    return targets[0]


def with_full_ids(ability: Ability, full_id: Callable[[str], str]) -> Ability:
    """For the cards that it names, which a mod may call by their short ids."""
    effects = (
        replace(effect, what=full_id(keyword(effect.what)).replace("_", "-"))
        if VERBS[effect.verb].takes == "card"
        else effect
        for effect in ability.do
    )
    conditions = (replace(each, what=tuple(map(full_id, each.what))) for each in ability.conditions)
    return replace(ability, do=tuple(effects), conditions=tuple(conditions))
