"""One table's cards as Landlord's fifteen ranks, and as moves and plays."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from game.logic.english import counted
from game.logic.errors import SetupError
from game.logic.games.landlord.combinations import JOKERS, PLANES, RANKS, Combination, Kind, Rank, count_ranks
from game.logic.games.landlord.holding import Found, Holding, read
from game.logic.games.landlord.state import TopPlay
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.events import Played
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.telling import Gist

FULL_DECK = tuple(1 if rank in JOKERS else 4 for rank in RANKS)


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

    def gist(self, combination: Combination) -> Gist:
        kind, rank, length, _ = combination
        return Gist(f"landlord.{kind}", (self.faces[rank].name, self.faces[rank + length - 1].name))

    def _require_full_deck(self, copies: list[int]) -> None:
        need = "Landlord needs four cards of each of 13 strengths, then two stronger jokers, one of each"
        if len(copies) != len(FULL_DECK):
            raise SetupError(f"{need}; this deck has {counted(len(copies), 'strength')}")
        for face, has, wanted in zip(self.faces, copies, FULL_DECK, strict=True):
            if has != wanted:
                raise SetupError(f"{need}; this deck has {counted(has, 'card')} as strong as the {face.name}")


SHORT = 4
"""The most cards in a move that is kept. A deck has under 3,000 such plays."""


class PlayCache:
    """Turns cards into moves and plays, remembering those that come round again.

    Search spends most of its time here. A hand recurs whenever its seat passes, and the same few singles,
    pairs and trios make up most moves. Longer plays vary too much in their suits to be worth keeping.
    """

    def __init__(self, ladder: Ladder, sort_key: Callable[[Card], int], distinct_kickers: bool) -> None:
        self._ladder, self._sort_key, self._distinct = ladder, sort_key, distinct_kickers
        self.holding = lru_cache(maxsize=16)(self._holding)
        self.play = lru_cache(maxsize=2048)(self._play)
        self._gist = cache(self._gist_of_body)
        self._short_moves: dict[Cards, Move] = {}

    def combination(self, cards: Cards) -> Combination | None:
        """What these cards make at this table, if anything."""
        return read(self._ladder.ranks(cards), self._distinct)

    def _holding(self, *hand: Card) -> Holding[Card]:
        return Holding(sorted(hand, key=self._sort_key), self._ladder.rank_of, self._distinct)

    def moves(self, plays: list[Found[Card]]) -> list[Move]:
        moves, kept = [], self._short_moves
        for kind, rank, length, cards in plays:
            if (move := kept.get(cards)) is None:
                move = Move("play", cards, "", None, self._gist(kind, rank, length))
                if len(cards) <= SHORT:
                    kept[cards] = move
            moves.append(move)
        return moves

    def _play(self, seat: int, cards: Cards) -> tuple[TopPlay, Played]:
        """A legal play as it is to be beaten, and as an event."""
        combination = self.combination(cards)
        assert combination
        kind, rank, length, _ = combination
        played = Played(
            seat, cards, self._gist(kind, rank, length), "", str(Kind.PLANE if kind in PLANES else kind)
        )
        return TopPlay(seat, cards, combination), played

    def _gist_of_body(self, kind: Kind, rank: Rank, length: int) -> Gist:
        return self._ladder.gist(Combination(kind, rank, length))
