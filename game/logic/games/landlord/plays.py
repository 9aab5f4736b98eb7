"""Turns one table's cards into moves and plays, and names the reading of a play that has wild cards."""

from collections.abc import Callable
from functools import cache, lru_cache

from game.logic.games.landlord.combinations import EXPLOSIVES, PLANES, Combination, Kind, Rank, body_of
from game.logic.games.landlord.holding import Found, Holding, read
from game.logic.games.landlord.ladder import Ladder
from game.logic.games.landlord.state import TopPlay
from game.logic.games.landlord.wilds import WildHolding, readings
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.events import Played
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Gist

SHORT = 4
"""The most cards in a move that is kept. A deck has under 3,000 such plays."""
READING_WORDS = {
    Kind.TRIO_WITH_SINGLE: "trio",
    Kind.TRIO_WITH_PAIR: "trio",
    Kind.STRAIGHT: "straight",
    Kind.PAIR_RUN: "pairs",
    **dict.fromkeys(PLANES, "plane"),
    Kind.FOUR_WITH_SINGLES: "quad",
    Kind.FOUR_WITH_PAIRS: "quad",
    Kind.SOFT_BOMB: "bomb",
}
"""What a move's choice calls the kinds that the same cards can make, as in `4S 5S 6S 7S 9H straight 4-8`."""
_LOGGED_AS = dict.fromkeys(PLANES, Kind.PLANE) | dict.fromkeys(EXPLOSIVES.keys() - {Kind.ROCKET}, Kind.BOMB)


class PlayCache:
    """For one wild rank, or none. It remembers the moves and plays that come round again.

    Search spends most of its time here. A hand recurs whenever its seat passes, and the same few singles,
    pairs and trios make up most moves. Longer plays vary too much in their suits to be worth keeping.
    """

    def __init__(
        self, ladder: Ladder, sort_key: Callable[[Card], int], distinct_kickers: bool, wild: Rank | None
    ) -> None:
        self._ladder, self._sort_key, self._distinct, self._wild = ladder, sort_key, distinct_kickers, wild
        self.holding = lru_cache(maxsize=16)(self._holding)
        self.play = lru_cache(maxsize=2048)(self._play)
        self._gist = cache(self._gist_of_body)
        self._short_moves: dict[Cards, Move] = {}

    def readings(self, cards: Cards) -> tuple[Combination, ...]:
        """All that these cards can be at this table, strongest first."""
        ranks, packs = self._ladder.ranks(cards), self._ladder.packs
        if self._wild is not None and self._wild in ranks:
            return readings(ranks, self._distinct, packs, self._wild)
        return (only,) if (only := read(ranks, self._distinct, packs)) else ()

    def combination(self, cards: Cards, choice: str = "") -> Combination | None:
        """What a move's cards and choice make, if anything."""
        for each in self.readings(cards):
            if not choice or self._choice(*each[:3]) == choice:
                return each
        return None

    def ways(self, cards: Cards, top: Combination | None = None) -> list[Move]:
        """A move for each reading of these cards that may be played, strongest first."""
        cards = tuple(sorted(cards, key=self._sort_key))
        playable = (each for each in self.readings(cards) if top is None or each.beats(top))
        return self.moves([(each.kind, each.rank, each.length, cards) for each in playable])

    def moves(self, plays: list[Found[Card]]) -> list[Move]:
        moves, kept = [], self._short_moves
        for kind, rank, length, cards in plays:
            if (move := kept.get(cards)) is None:
                is_wild = self._wild is not None and self._wild in self._ladder.ranks(cards)
                choice = self._choice(kind, rank, length) if is_wild else ""
                move = Move("play", cards, choice, None, self._gist(kind, rank, length, len(cards)))
                if len(cards) <= SHORT and not choice:
                    kept[cards] = move
            moves.append(move)
        return moves

    def _holding(self, *hand: Card) -> Holding[Card]:
        cards, ladder = sorted(hand, key=self._sort_key), self._ladder
        if self._wild is not None and self._wild in ladder.ranks(cards):
            return WildHolding(cards, ladder.rank_of, self._distinct, ladder.packs, self._wild)
        return Holding(cards, ladder.rank_of, self._distinct, ladder.packs)

    def _play(self, seat: int, cards: Cards, choice: str) -> tuple[TopPlay, Played]:
        """A legal play as it is to be beaten, and as an event."""
        combination = self.combination(cards, choice)
        assert combination
        kind, rank, length, _, _ = combination
        gist = self._gist(kind, rank, length, len(cards))
        return TopPlay(seat, cards, combination), Played(
            seat, cards, gist, "", str(_LOGGED_AS.get(kind, kind))
        )

    def _choice(self, kind: Kind, rank: Rank, length: int) -> str:
        if kind not in READING_WORDS:
            return ""
        low, high = (self._ladder.faces[each].rank for each in (rank, rank + length - 1))
        return f"{READING_WORDS[kind]} {low}" + (f"-{high}" if length > 1 else "")

    def _gist_of_body(self, kind: Kind, rank: Rank, length: int, cards: int) -> Gist:
        return self._ladder.gist(body_of(kind, rank, length, cards))


def is_meant(choice: str, typed: str) -> bool:
    """Whether a typed reading could be this one. It may leave out what tells nothing, as `bomb` does."""
    wanted, named = (text.casefold().replace("-", " ").split() for text in (typed, choice))
    return wanted == named[: len(wanted)]
