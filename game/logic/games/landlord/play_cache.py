"""Turns one table's cards into moves and plays, remembering those that come round again.

Search spends most of its time here. A hand recurs whenever its seat passes, and the same few singles, pairs
and trios make up most moves. Longer plays vary too much in their suits to be worth keeping.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from game.logic.games.landlord.combinations import PLANES, Combination, Kind, Rank
from game.logic.games.landlord.holding import Found, Holding, read
from game.logic.games.landlord.ladder import Ladder
from game.logic.games.landlord.state import TopPlay
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.events import Played
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Gist

SHORT = 4
"""The most cards in a move that is kept. A deck has under 3,000 such plays."""


class PlayCache:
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
