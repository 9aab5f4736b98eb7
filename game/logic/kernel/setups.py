"""Fixed deals, for tests, lessons and modders: the `setup` of a match, checked as it is read."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from game.logic.english import keyword, listed, unknown
from game.logic.errors import SetupError
from game.logic.kernel.cards import Card
from game.logic.kernel.notation import Notation, words_of

WordT = TypeVar("WordT", bound=str)


def _words(written: object) -> list[str]:
    return words_of(" ".join(map(str, written)) if isinstance(written, list | tuple) else str(written))


class Setup:
    def __init__(
        self, given: Mapping[str, object], keys: Collection[str], seats: int, notation: Notation
    ) -> None:
        if not isinstance(given, Mapping):
            raise SetupError('a setup comes as keys with values, as in {"hands": ["3S 4S", "5H"]}')
        for key in given:
            if key not in keys:
                raise SetupError(unknown("setup key", str(key), keys))
        self._given, self._seats, self._notation = given, seats, notation

    def __contains__(self, key: str) -> bool:
        return key in self._given

    def cards(self, key: str) -> list[Card]:
        return self._read_cards(key, self._given.get(key, ""))

    def lists(self, key: str) -> list[list[str]]:
        """The words of each entry, for a game to read in its own way."""
        entries = self._given.get(key)
        if not isinstance(entries, list | tuple) or not entries:
            raise SetupError(f'setup "{key}" needs a list with at least one entry')
        return [_words(entry) for entry in entries]

    def hands(self) -> list[list[Card]]:
        hands = [self._read_cards("hands", hand) for hand in self._one_a_seat("hands")]
        if not all(hands):
            raise SetupError('setup "hands": every seat needs a card')
        return hands

    def named_cards(self, key: str, by_name: Mapping[str, Card]) -> list[list[Card]]:
        """A list of card names for each seat. `by_name` has its names in lower case."""
        spellings = {keyword(name): card for name, card in by_name.items()}
        lists = []
        for names in self._one_a_seat(key):
            if not isinstance(names, list | tuple):
                raise SetupError(f'setup "{key}" needs a list of card names for each seat')
            for name in map(str, names):
                if keyword(name) not in spellings:
                    raise SetupError(f'setup "{key}": {unknown("card", name, by_name)}')
            lists.append([spellings[keyword(str(name))] for name in names])
        return lists

    def seat(self, key: str) -> int:
        seat = self._given.get(key, 0)
        if type(seat) is not int or seat not in range(self._seats):
            raise SetupError(f'setup "{key}" must be a seat from 0 to {self._seats - 1}')
        return seat

    def word(self, key: str, choices: Collection[WordT]) -> WordT:
        written = keyword(str(self._given[key]))
        if (word := next((each for each in choices if keyword(each) == written), None)) is None:
            raise SetupError(f'setup "{key}" takes {listed(choices, "or")}, not "{self._given[key]}"')
        return word

    def numbers(self, key: str, count: int, below: int) -> tuple[int, ...]:
        """All 0 unless they are given."""
        numbers = self._given.get(key, [0] * count)
        numbers = numbers if isinstance(numbers, list | tuple) else ()
        if len(numbers) != count or not all(type(each) is int and 0 <= each < below for each in numbers):
            raise SetupError(f'setup "{key}" needs a list of {count} numbers from 0 to {below - 1}')
        return tuple(numbers)

    def seat_order(self, key: str) -> tuple[int, ...]:
        order = tuple(seat for seat in self._one_a_seat(key) if type(seat) is int)
        if sorted(order) != list(range(self._seats)):
            raise SetupError(f'setup "{key}" must name each seat from 0 to {self._seats - 1} once')
        return order

    def _one_a_seat(self, key: str) -> list[object]:
        entries = self._given.get(key)
        if not isinstance(entries, list | tuple) or len(entries) != self._seats:
            raise SetupError(f'setup "{key}" needs a list with one entry for each of the {self._seats} seats')
        return list(entries)

    def _read_cards(self, key: str, written: object) -> list[Card]:
        cards = []
        for word in _words(written):
            if (card := self._notation.card(word)) is None:
                raise SetupError(f'setup "{key}": "{word}" is not a card in this deck')
            cards.append(card)
        return cards
