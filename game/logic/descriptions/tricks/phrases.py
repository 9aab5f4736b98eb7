"""Names groups of cards as players do: "a heart or the queen of spades", and not fourteen cards."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from game.logic.english import counted, listed, with_article
from game.logic.games.tricks import Tricks
from game.logic.kernel.cards import Card, Face

WAYS = {"left": "to the left", "right": "to the right", "across": "across"}


class Group(NamedTuple):
    """A whole suit, a whole rank, or one card."""

    noun: str
    """For one of its cards: "heart", "Jack" or "Queen of spades"."""
    cards: frozenset[Card]

    @property
    def any_one(self) -> str:
        return with_article(self.noun) if len(self.cards) > 1 else f"the {self.noun}"

    @property
    def each_one(self) -> str:
        return f"each {self.noun}" if len(self.cards) > 1 else f"the {self.noun}"


def _suit_noun(face: Face) -> str:
    return face.suit.removesuffix("s") if face.suit.endswith("s") else f"{face.suit} card"


def groups(rules: Tricks, cards: Collection[Card]) -> Iterator[Group]:
    left, faces = set(cards), [rules.faces[card] for card in rules.in_order(set(rules.deck.cards))]
    wholes = [
        (_suit_noun(face), {f.card for f in faces if f.suit == face.suit}) for face in faces if face.suit
    ]
    wholes += [(face.name, {f.card for f in faces if f.family == face.family}) for face in faces]
    for noun, whole in wholes:
        if len(whole) > 1 and whole <= {*cards} and whole & left:
            yield Group(noun, frozenset(whole))
            left -= whole
    for card in rules.in_order(left):
        yield Group(rules.faces[card].title, frozenset({card}))


def any_of(rules: Tricks, cards: Collection[Card]) -> str:
    return listed((group.any_one for group in groups(rules, cards)), "or")


def each_of(rules: Tricks, cards: Collection[Card]) -> str:
    return listed(group.each_one for group in groups(rules, cards))


def haul(rules: Tricks, cards: Iterable[Card], among: Collection[Card]) -> str:
    """So many of the cards `among`: "3 hearts and the Queen of spades"."""
    left, parts = Counter(cards), []
    for group in groups(rules, among):
        if count := sum(left.pop(card, 0) for card in group.cards):
            is_single = len(group.cards) == count == 1
            many = counted(count, group.noun) if len(group.cards) > 1 else f"the {group.noun} × {count}"
            parts.append(group.any_one if is_single else many)
    return listed(parts)
