"""Finds the card that a list names, however its name was typed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from game.logic.content.deck_lines import (
    Mention,
)
from game.logic.english import keyword, unknown
from game.logic.kernel.cards import Face


class CardNames:
    def __init__(self, faces: Mapping[str, Face]) -> None:
        """`faces` gives the card for each name."""
        self._written = faces
        self._exact = {_spelling(name): face for name, face in faces.items()}
        self._loose: dict[str, Face | None] = {}
        for name, face in self._exact.items():
            other = self._loose.setdefault(_unaccented(name), face)
            if other and other.family != face.family:
                self._loose[_unaccented(name)] = None

    def find(self, name: str) -> Face | None:
        """Accents matter only where they tell two cards apart."""
        return self._exact.get(_spelling(name)) or self._loose.get(_unaccented(_spelling(name)))

    def first_known(self, guesses: Iterable[Mention]) -> Mention | None:
        return next((guess for guess in guesses if self.find(guess.name)), None)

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
