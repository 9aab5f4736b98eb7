"""The scraps of English that messages share."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache


def plain(text: str) -> str:
    """Full-width letters and digits, as East Asian keyboards type them, turned into ordinary ones."""
    return unicodedata.normalize("NFKC", text)


@lru_cache(maxsize=1024)  # reading a mod asks about the same few words over and over
def keyword(text: str) -> str:
    """Words as they are compared: in lower case, with spaces, hyphens and underscores all alike."""
    return "_".join(re.split(r"[\s_-]+", plain(text).strip().lower()))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = list(words) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def who_won(winners: Sequence[str]) -> str:
    return f"{listed(winners)} won" if winners else "A draw"


def with_article(noun: str) -> str:
    return f"an {noun}" if re.match(r"[aeiou8]|1[18]\b|$", noun, re.I) else f"a {noun}"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_sentence(message: object) -> str:
    """A SetupError starts in lower case, to follow a file's name. On a screen it stands alone."""
    text = sentence_case(str(message))
    return text if text.endswith((".", "?")) else f"{text}."


def ordinal(place: int) -> str:
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def unsigned(points: int) -> str:
    """As a total is written: with no plus, but with a true minus."""
    return signed(points).removeprefix("+")


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """Say that a word is not known, and offer the likeliest fix or else the whole choice."""
    choices = sorted(known)
    if close := get_close_matches(word.lower(), choices, n=1):
        return f'unknown {kind} "{word}"; did you mean "{close[0]}"?'
    if 0 < len(choices) <= 12:
        return f'unknown {kind} "{word}"; choose from {listed(choices, "or")}'
    return f'unknown {kind} "{word}"'


def is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us"))


def plural(name: str) -> str:
    return f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s"
