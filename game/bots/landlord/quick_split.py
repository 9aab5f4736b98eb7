"""Splitting a hand greedily, for two packs or wild cards, which leave too many splits to search."""

from itertools import groupby

from game.bots.landlord.splitting import (
    BOMB_WORTH,
    ROCKET_WORTH,
    SETS,
    Odds,
    RankCounts,
    Splitter,
    with_kickers,
)
from game.logic.games.landlord.combinations import (
    JOKERS,
    ROCKET,
    RUN_RANKS,
    SHAPES,
    SUITED_RANKS,
    Combination,
    Counts,
    Kind,
    Rank,
)

_IN_A_STRAIGHT = (-1.3, 1.0, -0.2, -0.7)
"""What a straight gains from a rank, by the number held: a gap costs a wild card, and a set is broken."""
_WORTH_A_PLAY = 1.3
_BOMB = SHAPES[Kind.BOMB].width
_BLAST_WORTHS = {
    1: {Kind.SOFT_BOMB: 1.1, Kind.BOMB: BOMB_WORTH, Kind.WILD_BOMB: 2.0, Kind.ROCKET: ROCKET_WORTH},
    2: {Kind.SOFT_BOMB: 0.6, Kind.BOMB: 0.9, Kind.WILD_BOMB: 2.0, Kind.ROCKET: ROCKET_WORTH},
}
"""By the number of packs, since a short bomb is common with two."""
_LONGER_BOMB = 0.3


def quick_split(hand: Counts, packs: int, wild: Rank | None) -> list[Combination]:
    """Bombs, runs and sets, with no kickers yet. Wild cards fill straights, and then make bombs."""
    left, wilds, plays = list(hand), 0, []
    if wild is not None:
        wilds, left[wild] = left[wild], 0
    if min(left[joker] for joker in JOKERS) >= packs:
        plays.append(ROCKET._replace(extra=packs - 1))
        left[JOKERS[0] :] = [0, 0]
    for rank, count in enumerate(left):
        if count >= _BOMB:
            plays.append(Combination(Kind.BOMB, rank, extra=count - _BOMB))
            left[rank] = 0
    while straight := _best_straight(left, wilds):
        plays.append(straight)
        for rank in straight.body:
            wilds -= left[rank] == 0
            left[rank] = max(0, left[rank] - 1)
    for is_pair, stretch in groupby(RUN_RANKS, key=lambda rank: left[rank] == 2):
        if is_pair and len(ranks := list(stretch)) >= SHAPES[Kind.PAIR_RUN].shortest:
            plays.append(Combination(Kind.PAIR_RUN, ranks[0], len(ranks)))
            left[ranks[0] : ranks[-1] + 1] = [0] * len(ranks)
    if wild is not None and wilds:
        plays += _spend(left, wilds, wild)
    return plays + [Combination(SETS[count], rank) for rank, count in enumerate(left) if count]


def _best_straight(left: list[int], wilds: int) -> Combination | None:
    best, most = None, _WORTH_A_PLAY
    for low in RUN_RANKS[: 1 - SHAPES[Kind.STRAIGHT].shortest]:
        gain, gaps = 0.0, 0
        for length, count in enumerate(left[low : RUN_RANKS.stop], 1):
            gain, gaps = gain + _IN_A_STRAIGHT[count], gaps + (count == 0)
            if gaps > wilds:
                break
            if gain > most and length >= SHAPES[Kind.STRAIGHT].shortest:
                best, most = Combination(Kind.STRAIGHT, low, length), gain
    return best


def _spend(left: list[int], wilds: int, wild: Rank) -> list[Combination]:
    """The bombs that the wild cards make of the lowest sets. Any over join a set in `left`, or are one."""
    if wilds >= _BOMB and left.count(3) < 2:
        return [Combination(Kind.WILD_BOMB, wild, extra=wilds - _BOMB)]
    bombs = []
    for held in (3, 2, 1):
        for rank in SUITED_RANKS:
            if left[rank] == held and wilds >= _BOMB - held:
                bombs.append(Combination(Kind.SOFT_BOMB, rank))
                left[rank], wilds = 0, wilds - _BOMB + held
    if wilds >= _BOMB:
        return [*bombs, Combination(Kind.WILD_BOMB, wild, extra=wilds - _BOMB)]
    joined = next((rank for held in (1, 2) for rank in SUITED_RANKS if left[rank] == held), wild)
    left[joined] += wilds
    return bombs


class QuickSplitter(Splitter):
    def __init__(self, odds: Odds, packs: int, wild: Rank | None) -> None:
        super().__init__(odds)
        self._packs, self._wild = packs, wild
        self._plans: dict[RankCounts, list[Combination]] = {}

    def combinations(self, hand: RankCounts) -> list[Combination]:
        if hand not in self._plans:
            self._plans[hand] = with_kickers(quick_split(hand, self._packs, self._wild), self._packs)
        return self._plans[hand]

    def worth(self, hand: RankCounts) -> float:
        return sum(map(self._worth_of_play, self.combinations(hand)))

    def _worth_of_play(self, play: Combination) -> float:
        if blast := _BLAST_WORTHS[self._packs].get(play.kind):
            return blast + _LONGER_BOMB * play.extra
        if play.kind in (Kind.STRAIGHT, Kind.PAIR_RUN):
            return self._worth(play)
        # A plane counts as its top trio, and kickers ride free.
        return self._set_worths[play.body[-1]][SHAPES[play.kind].width]
