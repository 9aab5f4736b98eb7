"""Fills in the prose of content/wording/: rules pages, the names of plays, and the rules' own refusals.

A template is text with `{blanks}`; or a list of templates, which are joined; or a mapping that holds `if`,
the name of a fact, with `then` or `else` or both. A blank may name a style, as in `{name:plural}`, and
`{count:#card}` gives "1 card" or "2 cards".
"""

from collections.abc import Callable, Mapping
from functools import cache
from string import Formatter
from typing import Any, TypeAlias

import yaml

from game.logic.english import counted, listed, plural, sentence_case, with_article
from game.logic.errors import IllegalMove
from game.resources import CONTENT

Template: TypeAlias = "str | list[Template] | dict[str, Template]"

_STYLES: dict[str, Callable[[Any], str]] = {
    "a": with_article,
    "capital": sentence_case,
    "plural": plural,
    "and": lambda things: listed(map(str, things)),
    "or": lambda things: listed(map(str, things), "or"),
    "each": lambda nouns: listed(map(with_article, nouns)),
}


class _Styles(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("#"):
            return counted(value, format_spec[1:])
        return _STYLES[format_spec](value) if format_spec in _STYLES else format(value, format_spec)


@cache
def wording(file: str) -> Any:
    """An engine's, or what is `common` to all."""
    return yaml.load((CONTENT / "wording" / f"{file}.yaml").read_bytes(), yaml.CBaseLoader)


def filled(template: Template, facts: Mapping[str, object]) -> str:
    if isinstance(template, list):
        return "".join(filled(part, facts) for part in template)
    if isinstance(template, dict):
        return filled(template.get("then" if facts[str(template["if"])] else "else", ""), facts)
    return _Styles().vformat(template, (), facts)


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
