"""YAML as a tree of text that remembers its lines.

Scalars stay text until a field asks for a number or a switch, which disarms YAML's traps: `No` stays a name
and `010` is ten. A reader notes a mistake and carries on, so that one pass finds them all.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from itertools import starmap
from typing import Any, Self, TypeVar, cast

import yaml

from game.logic.content.problems import MOST_PROBLEMS, ContentError, Place, Problem
from game.logic.content.syntax import compose
from game.logic.engines import engine_of
from game.logic.english import keyword, plain, unknown
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.logic.kernel.options import Value

_MERGE = "<<"
"""YAML's key for copying in other mappings. A mapping's own keys win, then the first source's."""
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_OTHER_SPELLINGS = {
    "colors": "colours", "color": "colour", "four_color": "four_colour", "defense": "defence",
    "flavor": "flavour", "discard_color": "discard_colour", "discard_suit": "discard_colour",
    "parlor": "parlour", "tea_house": "teahouse",
}  # fmt: skip
_UNSPACED = re.compile(r"(?P<key>.*[^\s:]):(?P<value>[^\s:][^:]*)")
"""As in {skip:3}, which YAML reads as a key with no value."""
T = TypeVar("T")

_ABSENT = yaml.Node("", None, None, None)


@dataclass(frozen=True)
class Node:
    raw: yaml.Node
    file: str
    line: int
    problems: list[Problem]
    subject: str = ""
    """The card that its mistakes are about."""
    key: str = ""
    """The key that it stands under, as written."""
    known: dict[tuple[yaml.Node, object], Any] = field(default_factory=dict, repr=False)
    """What readers have made of the file's values. An alias is the very value that it names."""

    @classmethod
    def parse(cls, file: str, data: bytes, problems: list[Problem]) -> Self:
        """Raises ContentError if the file is not YAML, or is past a limit."""
        root = compose(file, data)
        if not data.strip():  # as it is for a moment while an editor saves it
            raise ContentError([Problem(file, 1, "the file is empty")])
        if root is None:  # all of it is commented out
            return cls(yaml.MappingNode("", []), file, 1, problems)
        return cls(root, file, root.start_mark.line + 1, problems)

    def complain(self, message: str) -> None:
        """Raises ContentError once there are too many mistakes to go on."""
        self.problems.append(
            Problem(self.file, self.line, f"{self.subject}: {message}" if self.subject else message)
        )
        if len(self.problems) > MOST_PROBLEMS:
            raise ContentError(self.problems)

    def once(self, read: Callable[[Self], T]) -> T:
        """What a reader makes of this, which it need not work out again for each alias of it."""
        if (self.raw, read) not in self.known:
            before, made = len(self.problems), read(self)
            if len(self.problems) > before:  # of which each card that shares it should be told
                return made
            self.known[self.raw, read] = made
        return cast(T, self.known[self.raw, read])

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)

    @property
    def is_blank(self) -> bool:
        return bool(self.raw.value == "")

    def about(self, subject: str) -> Self:
        return replace(self, subject=subject)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.raw, yaml.MappingNode)

    @property
    def is_list(self) -> bool:
        return isinstance(self.raw, yaml.SequenceNode)

    def fields(self, known: Collection[str] | None = None, kind: str = "key") -> "Fields":
        """A mapping's values by keyword. Each reports its mistakes on its key's line."""
        found: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        if not self.is_mapping and self.raw is not _ABSENT:
            is_unspaced = not self.is_list and _UNSPACED.fullmatch(self.raw.value[:100])
            advice = ", with a space after each colon" if is_unspaced else ""
            self.complain(f'expected "key: value" pairs here{advice}')
        for raw_key, raw_value in starmap(_spaced, self.raw.value) if self.is_mapping else ():
            written = (named := self._child(raw_key)).text()
            key = keyword(written) if known is None else _word(written)
            value = Node(raw_value, self.file, named.line, self.problems, self.subject, written, self.known)
            if key == _MERGE:
                for source in value.entries():
                    merged = source.fields(known, kind) | merged
            elif key in found:
                value.complain(f'"{written}" is given twice; it is also on line {found[key].line}')
            elif known is not None and key not in known:
                value.complain(unknown(kind, written, known))
            else:
                found[key] = value
        return Fields(merged | found)

    def require(self, what: str, fields: "Fields", *keys: str) -> None:
        for key in keys if self.is_mapping else ():
            if key not in fields:
                self.complain(f'{what} needs "{key}"')

    def entries(self) -> list[Self]:
        """A list's entries; a lone value counts as a list of one."""
        if self.is_list:
            return [self._child(raw) for raw in self.raw.value]
        return [] if self.raw is _ABSENT else [self]

    def text(self) -> str:
        if self.raw is _ABSENT:
            return ""
        text = " ".join(self.raw.value.split()) if isinstance(self.raw, yaml.ScalarNode) else None
        if text is None:
            self.complain("expected one value here, not a list or pairs")
        elif not text:
            self.complain('a value is missing (one that starts with "#" needs quotes)')
        elif any(letter < " " or "\x7f" <= letter <= "\x9f" for letter in text):
            self.complain("a value holds a control character")
            return ""
        return text or ""

    def word(self, known: Collection[str], kind: str) -> str:
        """One of the known words, or "" after a complaint."""
        text, spellings = self.text(), {keyword(word): word for word in known}
        if text and _word(text) not in spellings:
            self.complain(unknown(kind, text, known))
        return spellings.get(_word(text), "")

    def number(self, what: str, least: int, most: int) -> int:
        text = plain(self.text())
        if re.fullmatch(r"[+-]?[0-9]{1,9}", text) and least <= int(text) <= most:
            return int(text)
        if text:
            self.complain(f'{what} must be a whole number from {least} to {most}, not "{text}"')
        return least

    def colour(self) -> str:
        """As "#ff9142", or "" after a complaint."""
        if found := re.fullmatch("#?([0-9a-f]{6})", (text := self.text()).lower()):
            return f"#{found[1]}"
        if text:
            self.complain(f'a colour is written as in "#ff9142", with the quotes, not "{text}"')
        return ""

    def switch(self, what: str) -> bool:
        text = plain(self.text())
        if text and text.lower() not in _SWITCHES:
            self.complain(f'{what} must be true or false, not "{text}"')
        return _SWITCHES.get(text.lower(), False)

    def options(self, game: Game) -> dict[str, Value]:
        """Those of a mapping's options that the game takes."""
        return {
            key: value
            for name, node in self.fields().items()
            for key, value in node.option(game, name).items()
        }

    def option(self, game: Game, key: str) -> dict[str, Value]:
        """The key with this as its value, or nothing after a complaint."""
        try:
            rule = engine_of(game).options_type.described().get(key)
            words = self.entries() if rule and not rule.choices else [self]  # as for the order of suits
            text = " ".join(word.text() for word in words).strip()
            return {key: getattr(engine_of(game).read_options(game, {key: text}), key)} if text else {}
        except SetupError as mistake:
            self.complain(str(mistake))
            return {}

    def _child(self, raw: yaml.Node) -> Self:
        line = raw.start_mark.line + 1
        return type(self)(raw, self.file, line, self.problems, self.subject, known=self.known)


class Fields(dict[str, Node]):
    """A key that is left out draws no complaint, and reads as empty, false or the least number allowed."""

    def __missing__(self, key: str) -> Node:
        return Node(_ABSENT, "", 1, [])


def _spaced(key: yaml.Node, value: yaml.Node) -> tuple[yaml.Node, yaml.Node]:
    is_bare = value.value == "" and isinstance(key, yaml.ScalarNode) and not key.style
    if not (found := is_bare and _UNSPACED.fullmatch(key.value[:1000])):
        return key, value
    marks = key.start_mark, key.end_mark
    return yaml.ScalarNode("", found["key"], *marks), yaml.ScalarNode("", found["value"], *marks)


def _word(written: str) -> str:
    """One of the game's own words, in the spelling that it is known by."""
    word = keyword(written)
    return _OTHER_SPELLINGS.get(word, word)
