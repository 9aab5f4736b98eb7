"""One table's cards as Landlord's fifteen ranks."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from game.logic.english import counted
from game.logic.errors import SetupError
from game.logic.games.landlord.combinations import JOKERS, RANKS, Combination, Kind, Rank, count_ranks
from game.logic.kernel.cards import Card
from game.logic.kernel.pack import Pack
from game.logic.kernel.telling import Gist

FULL_DECK = tuple(1 if rank in JOKERS else 4 for rank in RANKS)


class Ladder:
    """Only the order of the strengths counts: the two strongest cards are the jokers, whatever they are."""

    def __init__(self, pack: Pack) -> None:
        """Raises SetupError for a deck of the wrong shape."""
        self.packs = pack.copies
        copies = Counter(pack.faces[card].strength for card in chain(*pack.decks))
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

    def gist(self, combination: Combination) -> Gist:
        """Its number is that of a long bomb's cards."""
        kind, rank, length, _, extra = combination
        names = self.faces[rank].name, self.faces[rank + length - 1].name
        is_long = extra and kind != Kind.ROCKET
        return Gist(f"landlord.{kind}", names, number=len(combination.ranks) if is_long else 0)

    def _require_full_deck(self, copies: list[int]) -> None:
        need = "Landlord needs four cards of each of 13 strengths, then two stronger jokers, one of each"
        if len(copies) != len(FULL_DECK):
            raise SetupError(f"{need}; this deck has {counted(len(copies), 'strength')}")
        for face, has, wanted in zip(self.faces, copies, FULL_DECK, strict=True):
            if has != wanted:
                raise SetupError(f"{need}; this deck has {counted(has, 'card')} as strong as the {face.name}")
