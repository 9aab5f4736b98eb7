"""Every card there is, with what a player may search and filter it by."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from game.logic.content import Content
from game.logic.content.definitions import Deck, Entry, Family
from game.logic.content.fitness import deck_problems
from game.logic.english import sentence_case
from game.logic.kernel.cards import Face
from game.logic.kernel.vocabulary import KEYWORDS, describe_effects

SHIPPED = "Cardcade"
"""Stands in place of a mod's name for the game's own cards."""


@dataclass(frozen=True)
class Exhibit:
    face: Face
    family: Family
    game: str
    """The game whose reading of the card this is."""

    @cached_property
    def id(self) -> str:
        return f"{self.family.id} {self.face.suit}".strip()

    @property
    def source(self) -> str:
        return self.family.id.rpartition(":")[0] or SHIPPED

    @property
    def kind(self) -> str:
        face = self.face
        return face.type or ("wild" if face.wild else "action" if face.abilities or face.trump else "plain")

    @cached_property
    def words(self) -> str:
        return " ".join((self.face.title, self.id, self.kind, *self.notes)).casefold()

    @property
    def notes(self) -> list[str]:
        """What it does, a paragraph at a time."""
        face = self.face
        if face.type:
            keywords = (f"{keyword.title()}: {KEYWORDS[keyword]}" for keyword in face.keywords)
            return [f"{sentence_case(face.type)}, for {face.cost} magic. {face.text}", *keywords]
        numbers = ((name, getattr(face, name)) for name in ("strength", "points", "value"))
        marks = [name for name in ("wild", "trump") if getattr(face, name)]
        notes = [", ".join(marks + [f"{name} {number}" for name, number in numbers if number])]
        for ability in face.abilities:
            option = f"with {ability.option.replace('_', ' ')} on, " if ability.option else ""
            notes.append(option + describe_effects(ability.do))
        return [f"{sentence_case(note)}." for note in notes if note]


def exhibits_of(content: Content, game: str) -> list[Exhibit]:
    """The cards in the game's decks, and those in no deck at all that it could play."""
    if content.games[game] in content.duels:
        return [
            Exhibit(face, content.families[face.family], game) for face in content.typed_faces(game).values()
        ]
    dealt = {entry.family for deck in content.decks_for(game).values() for entry in deck.entries}
    elsewhere = {entry.family for deck in content.decks.values() for entry in deck.entries}
    return [
        Exhibit(face, family, game)
        for family in content.families.values()
        if family.id in dealt or (family.id not in elsewhere and can_play(content, family, game))
        for face in family.faces(content.games[game])
    ]


def can_play(content: Content, family: Family, game: str) -> bool:
    if ("type" in family.traits) != (content.games[game] in content.duels):
        return False
    return not deck_problems(Deck("", "", (game,), (Entry(family.id, 1),)), content.families, content.games)


def each_once(exhibits: Iterable[Exhibit], *, by_family: bool = False) -> list[Exhibit]:
    first: dict[str, Exhibit] = {}
    for exhibit in exhibits:
        first.setdefault(exhibit.family.id if by_family else exhibit.id, exhibit)
    return list(first.values())


def matching(exhibits: Iterable[Exhibit], search: str) -> Iterator[Exhibit]:
    words = search.casefold().split()
    return (exhibit for exhibit in exhibits if all(word in exhibit.words for word in words))
