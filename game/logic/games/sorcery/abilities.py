"""The abilities in force at a table, sorted by card and by `when` so that play only has to look them up."""

from collections.abc import Iterable, Mapping

from game.logic.games.sorcery.options import SorceryOptions
from game.logic.games.sorcery.pieces import Minion, Ritual
from game.logic.kernel.cards import Ability, Card, Face
from game.logic.kernel.vocabulary import TRIGGERS, summoned


class AbilityIndex:
    def __init__(self, faces: Mapping[Card, Face], options: SorceryOptions) -> None:
        self.faces, self.options = faces, options
        self.abilities: dict[str, dict[Card, tuple[Ability, ...]]] = {when: {} for when in TRIGGERS}
        for card, face in faces.items():
            for ability in face.abilities:
                if not ability.option or getattr(options, ability.option):
                    found = self.abilities[ability.when]
                    found[card] = (*found.get(card, ()), ability)

    def with_summoned(self, cards: Iterable[Card]) -> set[Card]:
        """These cards, and all that they could bring into play."""
        found, new = set[Card](), set(cards)
        while new:
            found |= new
            new = {each for card in new for each in summoned(self.faces[card])} - found
        return found

    def of_card(self, card: Card, when: str) -> tuple[Ability, ...]:
        return self.abilities[when].get(card, ())

    def of(self, piece: Minion | Ritual, when: str) -> tuple[Ability, ...]:
        """A minion has its own abilities and then those of its enchantments, silenced or not."""
        by_card = self.abilities[when]
        found = by_card.get(piece.card, ())
        if isinstance(piece, Minion):
            for card in piece.enchantments:
                found += by_card.get(card, ())
        return found
