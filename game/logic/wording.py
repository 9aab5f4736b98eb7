"""Fills in the prose of content/wording/: rules pages, plays, the log, card text and the rules' refusals.

A template is text with `{blanks}`; or a list of templates, which are joined; or a mapping that holds `if`,
the name of a fact, with `then` or `else` or both; or one that holds `by`, the name of a fact, with a template
for each value of it. A blank may name a style, as in `{name:plural}`. `{seat:who}` gives that seat's name,
and `{count:#card}` gives "1 card" or "2 cards", of a number or a tuple.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any, TypeAlias

import yaml

from game.logic.english import counted, listed, ordinal, plural, sentence_case, with_article
from game.logic.errors import IllegalMove
from game.resources import CONTENT

Template: TypeAlias = "str | list[Template] | dict[str, Template]"

_STYLES: dict[str, Callable[[Any], str]] = {
    "a": with_article,
    "capital": sentence_case,
    "plural": plural,
    "ordinal": ordinal,
    "and": lambda things: listed(map(str, things)),
    "or": lambda things: listed(map(str, things), "or"),
    "each": lambda nouns: listed(map(with_article, nouns)),
}
_FORMATTER = Formatter()


@cache
def wording(file: str) -> Any:
    """An engine's, or what is `common` to all."""
    return yaml.load((CONTENT / "wording" / f"{file}.yaml").read_bytes(), yaml.CBaseLoader)


def kind_of(engine: str) -> str:
    """What players look for its games under, such as "climbing": its own id, unless its wording says."""
    return str(wording(engine).get("kind", engine))


def filled(template: Template, facts: Mapping[str, object], names: Sequence[str] = ()) -> str:
    if isinstance(template, str):
        text = ""
        for words, blank, style, _ in _FORMATTER.parse(template):
            text += words + _blank(blank, style or "", facts, names) if blank else words
        return text
    if isinstance(template, list):
        return "".join(filled(part, facts, names) for part in template)
    if "by" in template:
        return filled(template[str(facts[str(template["by"])])], facts, names)
    return filled(template.get("then" if facts[str(template["if"])] else "else", ""), facts, names)


def _blank(blank: str, style: str, facts: Mapping[str, Any], names: Sequence[str]) -> str:
    """As `Formatter.vformat` would fill it, but sooner."""
    value = facts[blank] if blank in facts else _FORMATTER.get_field(blank, (), facts)[0]
    if style == "who":
        return names[int(value)]
    if style.startswith("#"):
        return counted(len(value) if isinstance(value, tuple) else value, style[1:].format_map(facts))
    return _STYLES[style](value) if style in _STYLES else format(value, style)


def entry(section: str, key: str) -> Any:
    """A key is a file and an id, as in "uno.jump"."""
    file, _, name = key.partition(".")
    return wording(file)[section][name]


class Refusal:
    """Why something is refused, as a key and facts. It is worded only if it is shown."""

    def __init__(self, key: str, **facts: object) -> None:
        self.key, self.facts = key, facts

    def __str__(self) -> str:
        return filled(entry("refusals", self.key), self.facts)


def refused(key: str, **facts: object) -> IllegalMove:
    return IllegalMove(str(Refusal(key, **facts)))
