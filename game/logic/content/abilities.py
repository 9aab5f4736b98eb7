"""Reads an ability from its YAML, noting each mistake."""

import re
from collections.abc import Callable
from dataclasses import replace

from game.logic.content.nodes import Node
from game.logic.english import keyword, listed, plain, unknown
from game.logic.kernel.cards import Ability, Condition, Effect
from game.logic.kernel.targets import TARGETS, Selector
from game.logic.kernel.vocabulary import COUNTS, KEYWORDS, MAX_AMOUNT, TRIGGERS, VERBS

_EXTRAS = ("to", "per", "count")
_YES = ("1", "true", "yes")
_COUNT_SPELLINGS = {keyword(form): name for name, count in COUNTS.items() for form in (name, count.one)}


def read_ability(node: Node) -> Ability:
    fields = node.fields(("when", "who", "if", "cost", "do"))
    node.require("an ability", fields, "when", "do")
    when = fields["when"].word(TRIGGERS, "trigger")
    tests = fields["if"].fields(("option", "at_least", "at_most"), "condition")
    watched = TRIGGERS.get(when, {})
    if "who" in fields and when and not watched:
        fields["who"].complain(f'"who" goes with {listed(filter(TRIGGERS.get, TRIGGERS), "or")}')
    return Ability(
        when=when,
        do=tuple(filter(None, map(_read_effect, fields["do"].entries()))),
        option=keyword(tests["option"].text()),
        who=(fields["who"].word(watched, '"who"') or next(iter(watched))) if watched else "",
        conditions=tuple(
            _read_condition(entry, at_least=key == "at_least")
            for key, test in tests.items()
            if key != "option"
            for entry in test.entries()
        ),
        cost=fields["cost"].number("cost", 0, MAX_AMOUNT),
    )


def _read_condition(node: Node, at_least: bool) -> Condition:
    """`3 friendly minions`."""
    text = plain(node.text())
    if found := re.fullmatch(r"([0-9]{1,3}) (.+)", text):
        return Condition(_count_named(found[2], node), at_least, int(found[1]))
    if text:
        node.complain(f'a condition is a number and what to count, as in "3 friendly minions", not "{text}"')
    return Condition("", at_least, 0)


def _count_named(text: str, node: Node) -> str:
    if text and keyword(text) not in _COUNT_SPELLINGS:
        node.complain(unknown("count", text, COUNTS))
    return _COUNT_SPELLINGS.get(keyword(text), "")


def _read_effect(node: Node) -> Effect | None:
    """`reverse`, `{destroy: chosen minion}`, or `{draw: 2, to: next player}`."""
    if not node.is_mapping:
        name = node.word(VERBS, "effect")
        if name and VERBS[name].takes not in ("", "number", "change"):
            node.complain(f'"{name}" needs a {VERBS[name].takes}, as in {{{name}: {VERBS[name].example}}}')
        return Effect(name, to=VERBS[name].to) if name else None
    before = len(node.problems)
    fields = node.fields([*map(keyword, VERBS), *_EXTRAS], "effect")
    names = [name for name in VERBS if keyword(name) in fields]
    if len(names) != 1:
        if len(node.problems) == before:
            node.complain("each entry under do needs exactly one effect")
        return None
    name, verb = names[0], VERBS[names[0]]
    for key, is_taken in (("count", verb.repeats), ("per", verb.scales)):
        if key in fields and not is_taken:
            fields[key].complain(f'"{name}" takes no "{key}"')
    effect = _read_value(name, fields[keyword(name)])
    return replace(
        effect,
        to=_read_target(name, fields["to"]) if "to" in fields else effect.to,
        amount=fields["count"].number("count", 1, MAX_AMOUNT) if "count" in fields else effect.amount,
        per=_count_named(fields["per"].text(), fields["per"]),
    )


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
    return replace(ability, do=tuple(effects))
