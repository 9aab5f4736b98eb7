"""A file's bytes to YAML's own tree, within the limits, and with a plain word for each usual slip."""

import codecs
import io
import re
from contextlib import suppress
from dataclasses import dataclass

import yaml

from game.logic.content.problems import ContentError, Problem
from game.progress import part

MAX_DEPTH = 32
MAX_NODES = 1_000_000
_PROSE_KEY = r"\b(?:name|about|author|flavou?r): +"
_PROSE_LINE = re.compile(
    rf"^(?P<key> *{_PROSE_KEY})(?P<words>[^\s\"'&*!|>#](?:(?! #\D|  #).)*+)", re.MULTILINE | re.IGNORECASE
)
"""Unquoted words for people to read, up to any comment."""
_TRIPS_YAML = re.compile(r":( |$)| #\d")
_MAY_BE_YAML = re.compile(r"[][{}]|, *(#|[\w '\"]{1,30}:)")
"""What the words may hold if their line is one of several between braces."""
_SLIPS = {
    r"^ *\t": "this line is indented with a tab; use spaces",
    r"(^ *|:)\xa0": "this line holds a no-break space, as pasted text may; type an ordinary space",
    r"^```": "this line is a Markdown fence; delete it",
    r"^ *\w+:[^\s:]+$": "this line needs a space after its colon",
    rf"{_PROSE_KEY}[^\"'{{]([^,]{{0,200}}|.{{0,200}}(?<!,)(?=[^}}]*$))(: | #\d)": (
        'words that hold ": " or " #" need quotes here, as in name: "Warning: Storm"'
    ),
}


class _InPieces(io.StringIO):
    """libyaml holds the GIL, but other threads get a turn whenever it comes back to Python for more text."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._length = len(text) or 1

    def read(self, size: int | None = -1, /) -> str:
        piece = super().read(size)
        with part(len(piece) / self._length):
            return piece


def compose(file: str, data: bytes) -> yaml.Node | None:
    """None if it holds no value. Raises ContentError if the file is not YAML, or is past a limit."""
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding).read()
    except UnicodeDecodeError as error:
        raise _not_text(file, error.object[: error.start]) from None
    if (quoted := _PROSE_LINE.sub(_quoted, text)) == text:
        return _composed(file, text)
    try:
        return _composed(file, quoted)
    except ContentError as error:
        with suppress(ContentError):  # what looked like a name may have been the inside of a longer value
            return _composed(file, text)
        raise error from None


def _composed(file: str, text: str) -> yaml.Node | None:
    try:
        with part(0.5):
            _check_limits(file, text)
        with part(0.5):
            root: yaml.Node | None = yaml.compose(_InPieces(text), yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        raise ContentError([_syntax_problem(file, text, error)]) from None
    except yaml.reader.ReaderError as error:
        raise _not_text(file, text.encode()[: error.position]) from None
    return root


def _quoted(line: re.Match[str]) -> str:
    """To YAML, `name: Warning: Storm` is a mistake, and `name: Potion #9` ends in a comment."""
    words = line["words"].rstrip()
    if not _TRIPS_YAML.search(words) or _MAY_BE_YAML.search(words):
        return line[0]
    return "{}'{}'".format(line["key"], words.replace("'", "''"))


def _not_text(file: str, before: bytes) -> ContentError:
    line = before.count(b"\n") + 1
    return ContentError([Problem(file, line, "this is not plain UTF-8 text; save it as UTF-8")])


@dataclass
class _Extent:
    """How big a value is with its aliases unfolded."""

    nodes: int = 1
    levels: int = 0


def _check_limits(file: str, text: str) -> None:
    """Measure the tree as aliases would unfold it, before anything recursive is let near it."""
    anchored: dict[str | None, _Extent] = {}
    opened: list[tuple[str | None, _Extent]] = []
    nodes = 0
    for event in yaml.parse(_InPieces(text), yaml.CBaseLoader):
        value = _Extent()
        if isinstance(event, yaml.AliasEvent):
            value = anchored.get(event.anchor, value)
        if isinstance(event, yaml.NodeEvent):
            nodes += value.nodes
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, _Extent(levels=1)))
            anchored[event.anchor] = _Extent(MAX_NODES + 1)  # an alias to it from inside would never end
        else:
            if isinstance(event, yaml.CollectionEndEvent):
                anchor, value = opened.pop()
                anchored[anchor] = value
            if opened:
                parent = opened[-1][1]
                parent.nodes += value.nodes
                parent.levels = max(parent.levels, value.levels + 1)
        too_deep = len(opened) + value.levels > MAX_DEPTH
        if too_deep or nodes > MAX_NODES:
            limit = f"{MAX_DEPTH} levels" if too_deep else f"{MAX_NODES:,} values"
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise ContentError([Problem(file, line, f"over the limit of {limit}")])


def _syntax_problem(file: str, text: str, error: yaml.MarkedYAMLError) -> Problem:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if "nesting depth" in str(error.problem):  # libyaml's own limit, which a long run of brackets meets first
        return Problem(file, line, f"over the limit of {MAX_DEPTH} levels")
    # The parser often trips a line after the mistake, and its own words do not name what cannot be seen.
    for at, written in reversed(list(enumerate(text.split("\n")[:line], 1))[-2:]):
        for pattern, message in _SLIPS.items():
            if re.search(pattern, written[:1000]):
                return Problem(file, at, message)
    began = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
    return Problem(file, line, f"not valid YAML: {error.problem}{began}")
