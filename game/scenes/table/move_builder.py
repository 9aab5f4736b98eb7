"""Narrows the legal moves as cards are picked, knowing nothing of why they are legal."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move


class MoveBuilder:
    def __init__(self, legal: Sequence[Move], kind_of: Callable[[Card], str]) -> None:
        self._kind_of = kind_of
        self.plain = [move for move in legal if not move.cards]
        """The moves that need only a button."""
        self.with_cards = [move for move in legal if move.cards]
        self._by_kinds: dict[tuple[str, ...], list[Move]] = {}
        for move in self.with_cards:
            self._by_kinds.setdefault(self._kinds(move.cards), []).append(move)
        self._usable = {kind for kinds in self._by_kinds for kind in kinds}

    def is_usable(self, card: Card) -> bool:
        return self._kind_of(card) in self._usable

    def matching(self, picked: Sequence[Card]) -> list[Move]:
        """The moves that are just these cards. Several are left if a suit or a target is yet to be chosen."""
        return [replace(move, cards=tuple(picked)) for move in self._by_kinds.get(self._kinds(picked), [])]

    def completion(self, picked: Sequence[Card], hand: Sequence[Card]) -> list[Card]:
        """The picked cards with the fewest others that make a move of them, if there is just one way to."""
        have = Counter(self._kinds(picked))
        lacking = [Counter(kinds) - have for kinds in self._by_kinds if have <= Counter(kinds)]
        fewest = [each for each in lacking if each.total() == min(other.total() for other in lacking)]
        cards = list(picked)
        for card in (Counter(hand) - Counter(picked)).elements() if len(fewest) == 1 else ():
            if fewest[0][self._kind_of(card)]:
                fewest[0][self._kind_of(card)] -= 1
                cards.append(card)
        return cards

    def _kinds(self, cards: Iterable[Card]) -> tuple[str, ...]:
        return tuple(sorted(map(self._kind_of, cards)))
