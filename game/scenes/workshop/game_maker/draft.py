"""A game being made: the game that it starts from, and only what differs."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import mode
from typing import Any, NamedTuple, Self

from game.logic.content import Content
from game.logic.content.definitions import Traits
from game.logic.engines import engine_of
from game.logic.kernel.card_text import with_text
from game.logic.kernel.cards import Ability, Art, Face
from game.logic.kernel.game import LONGEST_NAME, Game
from game.logic.kernel.options import Value
from game.logic.kernel.vocabulary import summoned
from game.scenes.workshop.cards import GameCard, successor


class Cards(NamedTuple):
    """What one entry under a game's `cards` speaks of: a rank, a whole suit, or one card."""

    family: str = ""
    suit: str = ""

    def covers(self, other: "Cards | Face") -> bool:
        return self.family in ("", other.family) and self.suit in ("", other.suit)


@dataclass(frozen=True)
class GameDraft:
    content: Content = field(compare=False)
    parent: Game
    name: str
    about: str
    seats: range
    usual_seats: int
    deck: str
    """The id of the one that it starts from; empty if all of its cards are `added`."""
    room: Art
    added: Mapping[str, int] = field(default_factory=dict)
    """By family."""
    rules: Mapping[str, Value] = field(default_factory=dict)
    traits: Mapping[Cards, Traits] = field(default_factory=dict)

    @classmethod
    def based_on(cls, content: Content, parent: Game) -> Self:
        name = f"Our {parent.title}"[:LONGEST_NAME]
        return cls(
            content, parent, name, parent.blurb, parent.seats, parent.usual_seats, parent.deck, parent.room
        )

    @classmethod
    def of_table(
        cls, content: Content, game: str, options: Mapping[str, Value], deck: str, seats: int
    ) -> Self:
        """Raises SetupError."""
        parent = content.game(game)
        draft = replace(cls.based_on(content, parent), usual_seats=seats, deck=deck)
        if deck not in content.decks:  # but is spelt out
            pack = content.pack(parent.id, (deck,))
            copies = {pack.faces[card].family: count for card, count in Counter(pack.cards).items()}
            draft = replace(draft, deck="", added=copies)
        chosen = engine_of(parent).read_options(parent, options)
        for key in chosen.described():
            draft = draft.with_rule(key, getattr(chosen, key))
        return draft

    def kept_up_with(self, content: Content) -> Self:
        """Without any deck or card whose mod has gone."""
        parent = successor(self.parent, content)
        deck = self.deck if self.deck in ("", *content.decks) else parent.deck
        added = {card: count for card, count in self.added.items() if card in content.families}
        return replace(self, content=content, parent=parent, deck=deck, added=added)

    # Rules.

    def rule(self, key: str) -> Value:
        return self.rules.get(key, self._inherited(key))

    def _inherited(self, key: str) -> Value:
        return self.parent.rules.get(key, engine_of(self.parent).options_type.described()[key].default)

    def with_rule(self, key: str, value: Value) -> Self:
        rules = {**self.rules, key: value}
        if value == self._inherited(key):
            del rules[key]
        return replace(self, rules=rules)

    @property
    def written_rules(self) -> dict[str, Value]:
        """Without the spaces that words have while they are being typed."""
        tidy = {key: each.strip() if isinstance(each, str) else each for key, each in self.rules.items()}
        return {key: value for key, value in tidy.items() if value != self._inherited(key)}

    def with_seats(self, fewest: int, most: int) -> Self:
        return replace(
            self, seats=range(fewest, most + 1), usual_seats=min(max(self.usual_seats, fewest), most)
        )

    # Cards.

    def with_copies(self, family: str, count: int) -> Self:
        return replace(self, added=dict(+Counter({**self.added, family: count})))

    @property
    def counts(self) -> dict[str, int]:
        """Of its whole deck, the added cards first."""
        start = self.content.decks[self.deck].counts if self.deck else {}
        return {**self.added, **start, **self.added}

    @cached_property
    def _faces(self) -> list[Face]:
        families = (self.content.families[family] for family in self.counts)
        return [self._changed(face) for family in families for face in family.faces(self.parent)]

    def _changed(self, face: Face) -> Face:
        entries = Cards(face.family), Cards(suit=face.suit), Cards(face.family, face.suit)
        traits = {key: value for cards in entries for key, value in self.traits.get(cards, {}).items()}
        family = self.content.families[face.family]
        return family.marked(replace(face, **traits), self.parent) if traits else face

    def faces(self, cards: Cards | None = None) -> list[Face]:
        """As it has them, whether or not it would load."""
        return [face for face in self._faces if not cards or cards.covers(face)]

    def in_force(self, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
        """Without those that wait for a rule that is off."""
        return tuple(each for each in abilities if not each.option or self.rule(each.option))

    def as_dealt(self, face: Face) -> Face:
        """Ready to be drawn: a duel's card with its text, and a wild with the suits that it may name."""
        if not face.type:
            return face.among(dict.fromkeys(each.own_suit for each in self._faces if each.own_suit))
        families, called = self.content.families, {card: card.replace("-", "_") for card in summoned(face)}
        names = {
            card: families[key].faces(self.parent)[0].name for card, key in called.items() if key in families
        }
        return with_text(face, names)

    def notes_on(self, face: Face) -> list[str]:
        """What it does, without the numbers that every card has."""
        bare = replace(self.as_dealt(face), strength=0, points=0, value=0)
        return GameCard(bare, self.content.families[face.family], self.parent).notes

    @property
    def changed_families(self) -> list[str]:
        changed = (face.family for face in self._faces if any(each.covers(face) for each in self.traits))
        return [*dict.fromkeys(changed)]

    def with_trait(self, cards: Cards, key: str, value: Any) -> Self:
        """Nothing is written where the cards would have it anyway."""
        others = {
            entry: {trait: each for trait, each in traits.items() if trait != key or not cards.covers(entry)}
            for entry, traits in self.traits.items()
        }
        bare = replace(self, traits={entry: traits for entry, traits in others.items() if traits})
        if all(getattr(face, key) == value for face in bare.faces(cards)):
            return bare
        return replace(bare, traits={**bare.traits, cards: {**bare.traits.get(cards, {}), key: value}})

    def with_abilities(self, cards: Cards, change: Callable[[Face], tuple[Ability, ...]]) -> Self:
        """Those of the cards that differ from the rest keep their difference, in entries of their own."""
        wanted = {Cards(face.family, face.suit): change(face) for face in self.faces(cards)}
        draft = self.with_trait(cards, "abilities", mode(wanted.values()))
        for card, abilities in wanted.items():
            if draft.faces(card)[0].abilities != abilities:
                draft = draft.with_trait(card, "abilities", abilities)
        return draft
