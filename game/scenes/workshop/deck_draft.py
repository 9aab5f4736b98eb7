"""A deck being built, and its forms as YAML and as a plain list."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from game.logic.content import Content, ContentError
from game.logic.content.deck_lists import CardNames, read_list
from game.logic.content.definitions import MAX_DECK, Deck, Entry
from game.logic.content.fitness import deck_problems, deck_size
from game.logic.content.problems import Problem
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.scenes.workshop.cards import GameCard, kind_of
from game.storage.yaml_text import deck_text

_DEAREST = 7
"""The curve's last bar is for this cost and over."""


@dataclass(frozen=True)
class DeckDraft:
    game: Game
    counts: dict[str, int]
    """By family."""
    name: str = "My deck"

    @property
    def deck(self) -> Deck:
        return Deck("", self.name, (self.game.id,), tuple(Entry(*each) for each in self.counts.items()))

    def with_count(self, content: Content, family: str, count: int) -> Self:
        """Raises SetupError past the limit."""
        new = replace(self, counts=dict(+Counter({**self.counts, family: count})))
        if deck_size(new.deck, content.families) > MAX_DECK:
            raise SetupError(f"a deck holds at most {MAX_DECK} cards")
        return new

    def check(self, content: Content) -> None:
        """Raises SetupError if it could not be played."""
        if not self.name.strip():
            raise SetupError("the deck needs a name")
        if problems := deck_problems(self.deck, content.families, content.games):
            raise SetupError(problems[0].message)

    def curve(self, content: Content) -> dict[str, int]:
        """How many cards there are of each cost or, in a game without costs, of each kind."""
        faces = content.faces_in(self.deck, self.game)
        if self.game in content.duels:
            costs = Counter(min(face.cost, _DEAREST) for face in faces)
            return {str(cost): costs[cost] for cost in range(_DEAREST)} | {f"{_DEAREST}+": costs[_DEAREST]}
        kinds = Counter(map(kind_of, faces))
        return {kind.title(): kinds[kind] for kind in ("plain", "action", "wild")}

    def text(self, content: Content, mod: str) -> str:
        """As it would be written in that mod. Raises SetupError if it would mean something else there."""
        for card in self.counts:
            if f"{mod}:{card}" in content.families:
                raise SetupError(f'in that mod "{card}" means its own card; save the deck into another')
        if f"{mod}:{self.game.id}" in content.games:
            raise SetupError(f'in that mod "{self.game.id}" means its own game; save the deck into another')
        return deck_text(self.name.strip(), self.game.id, self.counts, mod)

    def as_list(self, cards: Mapping[str, GameCard]) -> str:
        """By name, or by id where a name is shared. `cards` are by family."""
        names = CardNames([card.face for card in cards.values()])
        titles = {
            key: card.face.name for key, card in cards.items() if names.find(card.face.name) is card.face
        }

        def written(times: str) -> str:
            lines = (f"{count}{times} {titles.get(key, key)}\n" for key, count in self.counts.items())
            return f"# {self.name}\n{''.join(lines)}"

        doubts: list[Problem] = []  # counts such as 1, 2, 3 could be row numbers
        read_list(self.name, written("").encode(), names, doubts)
        return written("x" if doubts else "")


def deck_in_list(file: str, data: bytes, cards: Mapping[str, GameCard]) -> Deck:
    """Raises ContentError."""
    problems: list[Problem] = []
    deck = read_list(file, data, CardNames([card.face for card in cards.values()]), problems)
    if not (problems or deck.counts):
        problems.append(Problem(file, 1, 'there are no cards here; write one a line, as in "2 Blizzard"'))
    if problems:
        raise ContentError(problems)
    return deck
