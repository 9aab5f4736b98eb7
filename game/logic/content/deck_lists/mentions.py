"""What one line of a deck list could mean: a card with a number beside it, or a heading."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import Enum, auto

from game.logic.english import keyword, unknown
from game.logic.kernel.cards import Face


class Form(Enum):
    """How a line gives its number, and so how sure it is that the number is a count."""

    NO_NUMBER = auto()
    COUNT = auto()
    """With an x, or in a column headed Count."""
    BEFORE = auto()
    AFTER = auto()
    BRACKETS = auto()
    ORDINAL = auto()
    """As in "3. Name"."""
    NUMBER_COLUMN = auto()
    """Headed "No." or the like, which numbers the rows as often as it counts."""


@dataclass(frozen=True)
class Mention:
    name: str
    number: int
    form: Form
    aside: bool = False
    """Whether the line itself puts the card in the sideboard."""
    exported: bool = False
    """Whether it has a set code, which only a program writes."""
    face: Face | None = None
    """The card of that name, once it has been looked up."""


class Heading(Enum):
    MAIN = auto()
    SIDEBOARD = auto()
    """Or any other part that is not dealt."""
    GROUP = auto()
    """Such as "Spells", which may be in either."""
    REMARK = auto()
    """Such as "Author: Mei", which heads nothing."""


_NUMBER = r"(?P<number>[0-9]{1,9})(?:[.,]0+)?"
NUMBER_CELL = re.compile(rf"(?P<before>[x×])? ?{_NUMBER} ?(?P<after>[x×])?", re.IGNORECASE)
_FORMS = [
    (form, re.compile(pattern, re.IGNORECASE))
    for form, pattern in (
        (Form.COUNT, rf"{_NUMBER} ?(?:[x×*] |×)(?P<name>.+)"),
        (Form.COUNT, rf"[x×] ?{_NUMBER} (?P<name>.+)"),
        (Form.COUNT, rf"(?P<name>.+?):?(?: \(?[x*]| ?\(?×) ?{_NUMBER}\)?"),
        (Form.COUNT, rf"(?P<name>.+?):? \(?{_NUMBER} ?[x×]\)?"),
        (Form.BEFORE, rf"{_NUMBER}(?: ?[-–—:])? (?P<name>.+)"),
        (Form.COUNT, rf"{_NUMBER}x(?P<name>.+)"),
        (Form.AFTER, rf"(?P<name>.+?)(?: ?[:=] ?| [-–—] | ){_NUMBER}"),
        (Form.BRACKETS, rf"(?P<name>.+?):? ?[(\[] ?{_NUMBER} ?[)\]]"),
        (Form.BRACKETS, rf"[(\[]{_NUMBER}[)\]] (?P<name>.+)"),
    )
]
_MARGIN = re.compile(r"(?:[-*•] )?(?P<aside>SB: ?)?(?:(?P<ordinal>[0-9]{1,4})[.)] )?", re.IGNORECASE)

_LABEL = (
    r"(?![(\[](?:[x×]\d+|\d+[x×])[)\]])"  # which is a count
    r"(?:\([^()]*\)|\[[^][]*\]|\{[^{}]*\}|<[^<>]*>|\*\w+\*|\^[^^]*\^)"
)
_SET = r"\((?=[0-9]*[A-Z])[A-Z0-9]{2,6}\)(?: [A-Z]{0,4}-?[0-9]{1,4}[a-z★]?)?"
_AFTER_A_COUNTED_NAME = re.compile(rf"(?: (?i:{_SET})| ?{_LABEL}| [A-Z]{{2,4}} [0-9]{{1,3}}|\|\w+(?=\||$))++")
"""Set codes, collector numbers, costs, foil marks and categories."""
_AFTER_A_LONE_NAME = re.compile(rf"(?: {_SET}| ?(?![^)\]}}]*[0-9]){_LABEL})++")
"""The same without any number that might be the count."""
_BEFORE_A_NAME = re.compile(rf"^{_LABEL} ")

BOARD = re.compile(r"\W*(?:[0-9]+ )?(?:side|maybe)[ -]?board\b", re.IGNORECASE)
"""The words that always head a part that is not dealt."""
_MAIN = r"main[ -]?(?:deck|board)?|deck(?: ?list)?|commanders?"
_SIDEBOARD = (
    r"side[ -]?(?:board|deck)?|maybe[ -]?(?:board)?|considering|companion|tokens|sb|r[eé]serve|banquillo"
)
_GROUP = (
    r"(?:other )?(?:minion|spell|enchantment|ritual|creature|instant|artifact|planeswalker|land|weapon|battle"
    r"|card|other)s?|sorcer(?:y|ies)|(?:card )?names?|about|metadata"
)
_TALLY = r"[(\[]? ?[0-9]+(?: cards?)? ?[)\]]?"
_HEADINGS = [
    (kind, re.compile(rf"[\W_]*(?:{_TALLY} )?(?:{words})(?:[\W_]{{0,4}}{_TALLY})?[\W_]*", re.IGNORECASE))
    for kind, words in ((Heading.MAIN, _MAIN), (Heading.SIDEBOARD, _SIDEBOARD), (Heading.GROUP, _GROUP))
]
_ANY_GROUP = re.compile(rf"\[[^][]+\]|\D.*:(?: {_TALLY}:)?|==+ ?\w.*==")
_REMARK = re.compile(
    r"(?:name|title|deck(?: name)?|author|format|class|date|notes?) ?[:=].+|layout \w+:.*"
    r"|(?:grand )?total(?: cards)?[\W0-9]*(?:cards)?|[\W_]+",
    re.IGNORECASE,
)
_ASIDE_LABEL = re.compile(rf"[(\[,](?:{_SIDEBOARD})[)\]{{,]|\{{noDeck\}}", re.IGNORECASE)
_LONGEST_NAME = 300
"""With its labels. Trying every way to cut a longer line would be slow."""


def mentions(text: str) -> Iterator[Mention]:
    """Each card that the text could mean, the most literal first: a name may hold digits or brackets."""
    yield Mention(text, 1, Form.NO_NUMBER)
    margin = _MARGIN.match(text)
    assert margin
    rest, aside = text[margin.end() :], bool(margin["aside"])
    if len(rest) > _LONGEST_NAME:
        return
    number, form = (int(margin["ordinal"]), Form.ORDINAL) if margin["ordinal"] else (1, Form.NO_NUMBER)
    yield Mention(rest, number, form, aside)
    for counted, pattern in _FORMS:
        if found := pattern.fullmatch(rest):
            mention = Mention(found["name"], int(found["number"]), counted, aside)
            yield mention
            if counted in (Form.COUNT, Form.BEFORE):
                yield from without_labels(mention)
    yield from _cut(Mention(rest, number, form, aside), _AFTER_A_LONE_NAME)


def without_labels(counted: Mention) -> Iterator[Mention]:
    """With less and less of what an export puts round a name."""
    name = _BEFORE_A_NAME.sub("", counted.name[:_LONGEST_NAME])
    yield (bare := replace(counted, name=name))
    yield from _cut(bare, _AFTER_A_COUNTED_NAME)


def _cut(mention: Mention, labels: re.Pattern[str]) -> Iterator[Mention]:
    text = mention.name
    for at in reversed([gap.start() for gap in re.finditer(r"(?<=\S)[ |(\[]", text)][:20]):
        if labels.fullmatch(text, at):
            aside = mention.aside or bool(_ASIDE_LABEL.search(text, at))
            yield replace(mention, name=text[:at], aside=aside, exported=bool(re.search(_SET, text[at:])))


def heading(text: str) -> Heading | None:
    remark = Heading.REMARK, _REMARK
    tried = [remark] if len(text) > _LONGEST_NAME else [*_HEADINGS, remark, (Heading.GROUP, _ANY_GROUP)]
    return next((kind for kind, pattern in tried if pattern.fullmatch(text)), None)


class CardNames:
    """Finds a card by its name or id, however that was typed."""

    def __init__(self, faces: Sequence[Face], own: str = "") -> None:
        """A name that several cards share means the one whose id starts with `own`, or else the earliest."""
        faces = [*reversed(faces), *(face for face in reversed(faces) if own and face.family.startswith(own))]
        self._written = {face.name.lower().partition(" #")[0]: face for face in faces}  # "Potion #9"
        self._written |= {face.family.rpartition(":")[2].replace("_", " "): face for face in faces}
        self._written |= {face.name.lower(): face for face in faces}
        self._written |= {face.family: face for face in faces if ":" in face.family}
        self._exact = {_spelling(name): face for name, face in self._written.items()}
        self._loose: dict[str, Face | None] = {}
        for name, face in self._exact.items():
            other = self._loose.setdefault(_unaccented(name), face)
            if other and other.family != face.family:
                self._loose[_unaccented(name)] = None

    def find(self, name: str) -> Face | None:
        """Accents matter only where they tell two cards apart."""
        return self._exact.get(_spelling(name)) or self._loose.get(_unaccented(_spelling(name)))

    def first_known(self, guesses: Iterable[Mention]) -> Mention | None:
        return next((replace(each, face=face) for each in guesses if (face := self.find(each.name))), None)

    def is_misspelt(self, name: str) -> bool:
        """A title such as "Blizzard Deck" is close to a card's name too, but has a word more."""
        typed = _spelling(name)
        close = get_close_matches(typed, self._exact, n=1, cutoff=0.75)
        return any(card not in typed or card.count("_") == typed.count("_") for card in close)

    def unknown(self, name: str) -> str:
        if face := self.find(re.sub(r"[(\[{].*|\b[x×]?[0-9]+[x×]?\b", "", name).strip(" ,;:-")):
            return f'it is unclear which number is the count; give only that, as in "2x {face.name}"'
        message = unknown("card", name[:60], self._written)
        return message if name.isascii() else f"{message} (if the name looks garbled, save the list as UTF-8)"


def _spelling(name: str) -> str:
    return keyword(name.replace("’", "'"))


def _unaccented(name: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
