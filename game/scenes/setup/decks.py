"""The decks that a game offers, each with what it holds and a face to know it by."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from game.logic.content import Content
from game.logic.english import counted
from game.logic.kernel.cards import Face
from game.logic.kernel.game import Game
from game.logic.kernel.vocabulary import TYPES

_SHOWCASE = 3


@dataclass(frozen=True)
class DeckOffer:
    """A deck's cards are looked up only when it comes into sight, since mods may bring hundreds."""

    id: str
    name: str
    game: str
    content: Content

    @cached_property
    def faces(self) -> list[Face]:
        pack = self.content.pack(self.game, (self.id,))
        return [pack.faces[card] for card in pack.cards]

    @cached_property
    def holdings(self) -> list[tuple[Face, int]]:
        """A face for each family and how many there are of it, the cheapest first."""
        counts = Counter(face.family for face in self.faces)
        first = {face.family: face for face in reversed(self.faces)}
        return sorted(((first[family], count) for family, count in counts.items()), key=lambda e: e[0].cost)

    @cached_property
    def showcase(self) -> list[Face]:
        """Its costliest cards, the best last."""
        faces = (face for face, _ in self.holdings)
        return sorted(faces, key=lambda face: (face.cost, face.strength, face.points))[-_SHOWCASE:]

    @cached_property
    def size(self) -> str:
        return counted(len(self.faces), "card")

    @cached_property
    def makeup(self) -> list[str]:
        """Such as "14 minions"; nothing, for cards without types."""
        types = Counter(face.type for face in self.faces)
        return [counted(types[kind], kind) for kind in TYPES if types[kind]]


def offers(game: Game, content: Content) -> dict[str, DeckOffer]:
    """By id: the default deck, then the others by name."""
    decks = content.decks_for(game.id).values()
    in_order = sorted(decks, key=lambda deck: (deck.id != game.deck, deck.name.casefold()))
    return {deck.id: DeckOffer(deck.id, deck.name, game.id, content) for deck in in_order}
