"""Turns one table's cards into moves and plays, remembering those that come round again.

Search spends most of its time here. A hand recurs whenever its seat passes, and the same few singles, pairs
and trios make up most moves. Longer plays vary too much in their suits to be worth keeping.
"""

from collections.abc import Callable
from functools import lru_cache

from game.logic.games.landlord.combinations import PLANES, Combination, Kind, Rank
from game.logic.games.landlord.drafts import draft_of
from game.logic.games.landlord.holding import Holding, read
from game.logic.games.landlord.ladder import Ladder
from game.logic.games.landlord.state import Play
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.events import Played
from game.logic.kernel.moves import PASS, Move

SHORT = 3
"""The most cards in a move that is kept. A deck has fewer than 200 such plays."""

_DraftMove = draft_of(Move)


class Referee:
    def __init__(self, ladder: Ladder, sort_key: Callable[[Card], int], distinct_kickers: bool) -> None:
        self._ladder, self._sort_key, self._distinct = ladder, sort_key, distinct_kickers
        self.holding = lru_cache(maxsize=16)(self._holding)
        self.announce = lru_cache(maxsize=2048)(self._announce)
        self._words = lru_cache(maxsize=512)(self._write_words)
        self._short_moves: dict[Cards, Move] = {}

    def combination(self, cards: Cards) -> Combination | None:
        """What these cards make at this table, if anything."""
        return read(self._ladder.ranks(cards), self._distinct)

    def moves(self, holding: Holding[Card], to_beat: Play | None) -> tuple[Move, ...]:
        """Any play on a clear table; otherwise those that beat it, and a pass."""
        moves, kept = [], self._short_moves
        for kind, rank, length, cards in holding.answers(to_beat.combination) if to_beat else holding.leads():
            short = len(cards) <= SHORT
            if not (short and (move := kept.get(cards))):
                draft = _DraftMove()
                draft.verb, draft.choice, draft.target = "play", "", None
                draft.cards, draft.label = cards, self._words(kind, rank, length)[0]
                draft.__class__, move = Move, draft
                if short:
                    kept[cards] = draft
            moves.append(move)
        if to_beat:
            moves.append(PASS)
        return tuple(moves)

    def _holding(self, *hand: Card) -> Holding[Card]:
        return Holding(sorted(hand, key=self._sort_key), self._ladder.rank_of, self._distinct)

    def _announce(self, seat: int, cards: Cards) -> tuple[Play, Move, Played]:
        """A legal play as it is to be beaten, as it lies before its seat, and as it is told."""
        combination = self.combination(cards)
        assert combination
        kind, rank, length, _ = combination
        label, title = self._words(kind, rank, length)
        told = Played(seat, cards, title, kind=str(Kind.PLANE if kind in PLANES else kind))
        return Play(seat, cards, combination), Move("play", cards, label=label), told

    def _write_words(self, kind: Kind, rank: Rank, length: int) -> tuple[str, str]:
        body = Combination(kind, rank, length)
        return self._ladder.label(body), self._ladder.title(body)
