"""A deck's cards as Landlord's fifteen ranks, and the names that they give to combinations."""

from collections import Counter
from collections.abc import Iterable

from game.logic.english import counted, sentence_case
from game.logic.errors import SetupError
from game.logic.games.landlord.combinations import JOKERS, RANKS, Combination, Kind, Rank, count_ranks
from game.logic.kernel.cards import Card, Pack

FULL_DECK = tuple(1 if rank in JOKERS else 4 for rank in RANKS)

_NAMES = {
    Kind.SINGLE: "single {low.name}",
    Kind.PAIR: "pair of {low.plural}",
    Kind.TRIO: "trio of {low.plural}",
    Kind.TRIO_WITH_SINGLE: "trio of {low.plural} with a single",
    Kind.TRIO_WITH_PAIR: "trio of {low.plural} with a pair",
    Kind.STRAIGHT: "straight from {low.name} to {high.name}",
    Kind.PAIR_RUN: "pair run from {low.name} to {high.name}",
    Kind.PLANE: "plane from {low.name} to {high.name}",
    Kind.PLANE_WITH_SINGLES: "plane from {low.name} to {high.name} with singles",
    Kind.PLANE_WITH_PAIRS: "plane from {low.name} to {high.name} with pairs",
    Kind.FOUR_WITH_SINGLES: "four {low.plural} with two singles",
    Kind.FOUR_WITH_PAIRS: "four {low.plural} with two pairs",
    Kind.BOMB: "bomb of {low.plural}",
    Kind.ROCKET: "rocket",
}
_ARTICLES = {Kind.FOUR_WITH_SINGLES: "", Kind.FOUR_WITH_PAIRS: "", Kind.ROCKET: "the "}


class Ladder:
    """Only the order of the strengths counts: the two strongest cards are the jokers, whatever they are."""

    def __init__(self, pack: Pack) -> None:
        """Raises SetupError for a deck of the wrong shape."""
        copies = Counter(pack.faces[card].strength for card in pack.cards)
        strengths = sorted(copies)
        by_strength = {face.strength: face for face in pack.faces.values()}
        self.faces = [by_strength[strength] for strength in strengths]
        """One face for each rank, from low to high."""
        self._require_full_deck([copies[strength] for strength in strengths])
        self.rank_of = {card: strengths.index(face.strength) for card, face in pack.faces.items()}

    def ranks(self, cards: Iterable[Card]) -> tuple[Rank, ...]:
        return tuple(map(self.rank_of.__getitem__, cards))

    def counts(self, cards: Iterable[Card]) -> list[int]:
        return count_ranks(map(self.rank_of.__getitem__, cards))

    def label(self, combination: Combination) -> str:
        """For a button: "Trio of 9s with a single"."""
        return sentence_case(self._name(combination))

    def title(self, combination: Combination) -> str:
        """For a sentence: "a trio of 9s with a single"."""
        return _ARTICLES.get(combination.kind, "a ") + self._name(combination)

    def _name(self, combination: Combination) -> str:
        kind, rank, length, _ = combination
        return _NAMES[kind].format(low=self.faces[rank], high=self.faces[rank + length - 1])

    def _require_full_deck(self, copies: list[int]) -> None:
        need = "Landlord needs four cards of each of 13 strengths, then two stronger jokers, one of each"
        if len(copies) != len(FULL_DECK):
            raise SetupError(f"{need}; this deck has {counted(len(copies), 'strength')}")
        for face, has, wanted in zip(self.faces, copies, FULL_DECK, strict=True):
            if has != wanted:
                raise SetupError(f"{need}; this deck has {counted(has, 'card')} as strong as the {face.name}")
