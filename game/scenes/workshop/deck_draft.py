"""A deck being built, and its forms as YAML and as a plain list."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from game.logic.content import Content, ContentError
from game.logic.content.card_names import CardNames
from game.logic.content.deck_lists import read_list
from game.logic.content.definitions import MAX_DECK, Deck, Entry
from game.logic.content.fitness import deck_problems, deck_size
from game.logic.content.problems import Problem
from game.logic.english import keyword
from game.logic.errors import SetupError
from game.logic.kernel.cards import Face
from game.scenes.workshop.exhibits import Exhibit
from game.storage.yaml_text import deck_text

DEAREST = 7
"""The curve's last bar is for this cost and over."""


@dataclass(frozen=True)
class DeckDraft:
    name: str
    game: str
    counts: dict[str, int]
    """By family."""

    @property
    def deck(self) -> Deck:
        return Deck("", self.name, (self.game,), tuple(Entry(*each) for each in self.counts.items()))

    def with_count(self, content: Content, family: str, count: int) -> Self:
        """Raises SetupError past the limit."""
        counts = {card: each for card, each in {**self.counts, family: count}.items() if each > 0}
        new = replace(self, counts=counts)
        if deck_size(new.deck, content.families) > MAX_DECK:
            raise SetupError(f"a deck holds at most {MAX_DECK} cards")
        return new

    def check(self, content: Content) -> None:
        """Raises SetupError if it could not be played."""
        if not self.name.strip():
            raise SetupError("the deck needs a name")
        if problems := deck_problems(self.deck, content.families, content.games):
            raise SetupError(problems[0].message)

    def faces(self, content: Content) -> list[Face]:
        held = ((content.families.get(family), count) for family, count in self.counts.items())
        return [
            face
            for family, count in held
            if family
            for face in family.faces(content.games[self.game]) * count
        ]

    def curve(self, content: Content) -> dict[str, int]:
        """How many cards there are of each cost or, in a game without costs, of each kind."""
        faces = self.faces(content)
        if content.games[self.game] in content.duels:
            costs = Counter(min(face.cost, DEAREST) for face in faces)
            return {f"{cost}{'+' * (cost == DEAREST)}": costs[cost] for cost in range(DEAREST + 1)}
        kinds = Counter(Exhibit(face, content.families[face.family], self.game).kind for face in faces)
        return {kind.title(): kinds[kind] for kind in ("plain", "action", "wild")}

    def text(self, content: Content, mod: str) -> str:
        """As it would be written in that mod. Raises SetupError if it would mean other cards there."""
        for card in self.counts:
            if f"{mod}:{card}" in content.families:
                raise SetupError(f'in that mod "{card}" means its own card; save the deck into another')
        return deck_text(self.name.strip(), self.game, self.counts, mod)

    def as_list(self, cards: list[Exhibit]) -> str:
        """By name, or by id where a name is shared."""
        names = _names(cards)
        titles = {
            each.family.id: each.face.name
            for each in cards
            if names[keyword(each.face.name)].family == each.family.id
        }

        def written(times: str) -> str:
            lines = (
                f"{count}{times} {titles.get(family, family)}\n" for family, count in self.counts.items()
            )
            return f"# {self.name}\n{''.join(lines)}"

        doubts: list[Problem] = []  # counts such as 1, 2, 3 could be row numbers
        read_list(self.name, written("").encode(), CardNames(names), doubts)
        return written("x" if doubts else "")

    def from_list(self, file: str, data: bytes, cards: list[Exhibit]) -> tuple[Self, tuple[str, ...]]:
        """With the notes on how it was read. Raises ContentError."""
        problems: list[Problem] = []
        entries, notes = read_list(file, data, CardNames(_names(cards)), problems)
        deck = replace(self.deck, entries=entries)
        if not (problems or deck.counts):
            problems.append(Problem(file, 1, 'there are no cards here; write one a line, as in "2 Blizzard"'))
        if problems:
            raise ContentError(problems)
        return replace(self, counts=dict(deck.counts)), notes


def _names(cards: list[Exhibit]) -> dict[str, Face]:
    """An id means its own card, and a shared name the earliest."""
    by_name = {keyword(each.face.name): each.face for each in reversed(cards)}
    return by_name | {each.family.id: each.face for each in cards}
