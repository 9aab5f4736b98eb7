"""Landlord's quick levels. `normal` splits its hand, counts the cards, and works with its partners."""

import math
from collections import defaultdict
from functools import cached_property
from operator import sub
from statistics import fmean
from typing import ClassVar

from game.bots.landlord.playouts import wins_as_landlord
from game.bots.landlord.quick_split import QuickSplitter
from game.bots.landlord.splitting import Odds, RankCounts, Splitter
from game.bots.strategy import Strategy
from game.logic.games.landlord import Landlord, LandlordView
from game.logic.games.landlord.auction import CALL, ROB
from game.logic.games.landlord.combinations import EXPLOSIVES, RUN_RANKS, Combination, Kind
from game.logic.games.landlord.state import left_of
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import PASS, Move

SMALL = range(8)
"""The lower ranks: 3 to 10 in the usual deck."""

# Duties outweigh any gain for the hand, and each of these outweighs the next.
GO_OUT = 10_000
TABOO = 1_000
RUN_OUT = 500
BLOCK = 200
FEED = 50
UNWEIGHED = -100
"""The merit of a play whose body has better kickers."""


class Easy(Strategy[Landlord, LandlordView]):
    """Bids on its top cards alone, and plays low whenever it can, whatever it breaks or whoever it beats."""

    TOSS_UP = 0.8
    RAISES: ClassVar = {"double": 3, "redouble": 4, "show": 5}
    """Each as if it were a bid."""

    def merit(self, move: Move) -> float:
        if self.view.landlord is None or self.view.asked:
            return self._bid_merit(move)
        if move == PASS:
            return -1000
        ranks = self.rules.ladder.ranks(move.cards)
        return len(ranks) / 2 - sum(ranks) / len(ranks) + self.random.uniform(0, 2)

    def _bid_merit(self, move: Move) -> float:
        if move == PASS:
            return 0
        top_cards = sum(rank not in RUN_RANKS for rank in self.rules.ladder.ranks(self.view.hand))
        asked = self.RAISES.get(move.verb) or int(move.choice or self.view.stake + 1)
        return asked if asked + self.rules.ladder.packs <= top_cards else -asked


class Normal(Strategy[Landlord, LandlordView]):
    """A move's merit is what it does for the hand's split, in leads, unless a duty or a taboo applies."""

    TOSS_UP = 0.0025
    """Two ranks between plays that are otherwise alike."""
    BID_NEEDS = (-2.1, -1.3, -0.5)
    """What a hand must be worth to bid 1, 2 and 3. Against its like, it wins half the time at about -2."""
    BID_CHANCES = (0.45, 0.6, 0.75)
    """The same as a share of playouts won, for two packs, where bombs decide more than worth can tell."""
    RAISE_CHANCES: ClassVar = {"double": 0.7, "redouble": 0.7, "show": 0.85}
    """A guessed landlord never chose to bid, so playouts flatter a peasant."""
    PLAYOUTS = 30
    KICKERS_WEIGHED = 4
    """For each body, where two packs or wild cards give it hundreds of choices."""
    TEMPO = 0.3
    """What any play gains over a pass."""
    URGENCY = 2.5
    """What more it gains as the other side nears the end."""
    LEAD = 0.6
    """What winning the trick is worth."""
    SPRINT = 4.0
    """What it is worth to play the hand out without losing the lead."""
    DANGER = 1.5
    """What it costs to offer a play that an opponent's last cards may beat."""
    BULK = 0.03
    """What each card adds to a lead, so that long combinations go while they can."""

    def merit(self, move: Move) -> float:
        if move == PASS:
            return 0
        if self.view.landlord is None:
            return self._bid_merit(move)
        if self.view.asked:
            return self._chance - self.RAISE_CHANCES[self.view.asked]
        if len(move.cards) == len(self.view.hand):
            return GO_OUT
        if move in self._unweighed:
            return UNWEIGHED
        play, left = self.read(move), self.left_by(move)
        assert play
        taboos = (1 if self._splits_a_bomb(play, left) else 0) + (2 if self._robs_partner(play) else 0)
        return self._gain(play, left) + self._duty(play) - TABOO * taboos

    def _bid_merit(self, move: Move) -> float:
        """The highest bid that the hand bears comes first, then the lower ones, a pass, and the rash ones."""
        points = {CALL: 2, ROB: 3}.get(move) or int(move.choice)
        if self.rules.ladder.packs == 1:
            margin = self._worth - self.BID_NEEDS[points - 1]
        else:
            margin = self._chance - self.BID_CHANCES[points - 1]
        return points if margin >= 0 else margin

    @cached_property
    def _chance(self) -> float:
        """Of this seat's side, before the first lead. In the auction, that is as landlord."""
        landlord = self.seat if self.view.landlord is None else self.view.landlord
        guesses = (self.rules.guess(self.view, Dice(seed)) for seed in range(self.PLAYOUTS))
        won = fmean(wins_as_landlord(self.rules, guess, landlord) for guess in guesses)
        return won if landlord == self.seat else 1 - won

    # The hand.

    def read(self, move: Move) -> Combination | None:
        return self.rules.caches[self.view.wild].combination(move.cards, move.choice)

    def left_by(self, move: Move) -> RankCounts:
        return tuple(map(sub, self.hand, self.rules.ladder.counts(move.cards)))

    @cached_property
    def _unweighed(self) -> set[Move]:
        """All but the few plays of each body whose kickers break the fewest sets, and then are lowest."""

        def waste(move: Move) -> tuple[int, int]:
            ranks = self.rules.ladder.ranks(move.cards)
            return sum(self.hand[rank] for rank in {*ranks}), sum(ranks)

        by_body = defaultdict(list)
        for move in self.view.legal_moves if isinstance(self.splitter, QuickSplitter) else ():
            by_body[move.gist].append(move)
        return {
            move for alike in by_body.values() for move in sorted(alike, key=waste)[self.KICKERS_WEIGHED :]
        }

    def _gain(self, play: Combination, left: RankCounts) -> float:
        stands, ranks = self._odds.stands(play), play.ranks
        merit = self.splitter.worth(left) - self._worth
        merit -= sum(ranks) / len(ranks) / 1000  # among equals, shed the lower cards
        sprint = stands * self._chance_to_run_out(left) if stands > 0.1 else 0
        merit += self.SPRINT * sprint**2 + (RUN_OUT if sprint == 1 and not self.partner_holds_trick else 0)
        if self.view.to_beat is None:
            lets_them_out = len(ranks) in self.opponents and len(ranks) <= 2
            return merit + self.BULK * len(ranks) - (self.DANGER * (1 - stands) if lets_them_out else 0)
        if self.partner_holds_trick:
            return merit + self.TEMPO
        return (
            merit
            + self.TEMPO
            + self.LEAD * stands
            + self.URGENCY / self.view.hand_sizes[self.view.to_beat.seat]
        )

    def _chance_to_run_out(self, hand: RankCounts) -> float:
        """Given the lead. The last play need not win its trick, so the weakest is left out."""
        return math.prod(sorted(map(self._odds.stands, self.splitter.combinations(hand)))[1:])

    def _splits_a_bomb(self, play: Combination, left: RankCounts) -> bool:
        """For a single, a pair, a trio or a kicker. Whether a run is worth a bomb is left to the split."""
        taken = [*play.kickers, *(play.body if play.length == 1 else ())]
        broken = (rank for rank in taken if rank != self.view.wild and self.hand[rank] >= 4 > left[rank])
        return any(play.ranks.count(rank) < 4 for rank in broken)

    # The table.

    def _robs_partner(self, play: Combination) -> bool:
        """Whether it overtakes the partner other than cheaply, over a small single or pair."""
        if not (self.view.to_beat and self.partner_holds_trick):
            return False
        top = self.view.to_beat.combination
        if top.kind not in (Kind.SINGLE, Kind.PAIR) or top.rank not in SMALL or play.kind in EXPLOSIVES:
            return True
        return play.rank not in RUN_RANKS and not self._must_block

    def _duty(self, play: Combination) -> float:
        leading = self.view.to_beat is None
        if self.partner is not None and self.view.hand_sizes[self.partner] == 1:
            partner_is_next = self.partner == left_of(self.seat, self.rules.seats)
            if leading and (partner_is_next or not self._must_block):
                return FEED * (2 - play.rank / 10) if play.kind == Kind.SINGLE else 0
            if not leading and partner_is_next and not self.partner_holds_trick:
                return FEED * (1 + self._odds.stands(play))  # to win the lead, and feed from it
        return BLOCK * self._blocking(play) if self._must_block else 0

    def _blocking(self, play: Combination) -> float:
        """From 0 to 1, how well it shuts out a last card, which can only go on a lower single."""
        if play.kind == Kind.SINGLE:
            return 0.1 + 0.7 * self._odds.stands(play) + play.rank / 100
        if play.kind in EXPLOSIVES:
            return 0.75 if self.view.to_beat else 0  # led, it doubles the stake and only hands back the lead
        return 1

    @cached_property
    def _must_block(self) -> bool:
        """Whether an opponent has one card left, and may get to play it unless we step in."""
        if 1 not in self.opponents:
            return False
        top = self.view.to_beat
        if top is None or not self.partner_holds_trick:
            return top is None or top.combination.kind == Kind.SINGLE or self.view.hand_sizes[top.seat] == 1
        landlord_is_next = left_of(self.seat, self.rules.seats) == self.view.landlord
        return landlord_is_next and self._odds.stands(top.combination) < 1

    @cached_property
    def partner_holds_trick(self) -> bool:
        return self.view.to_beat is not None and self.view.to_beat.seat in self._partners

    @cached_property
    def _partners(self) -> list[int]:
        """In the order that they follow this seat."""
        seats, landlord = self.rules.seats, self.view.landlord
        others = [(self.seat + ahead) % seats for ahead in range(1, seats)]
        return [] if landlord in (None, self.seat) else [seat for seat in others if seat != landlord]

    @cached_property
    def partner(self) -> int | None:
        """The one who is nearest to going out."""
        return min(self._partners, key=self.view.hand_sizes.__getitem__, default=None)

    @cached_property
    def opponents(self) -> list[int]:
        """The sizes of the other side's hands."""
        sizes = enumerate(self.view.hand_sizes)
        return [size for seat, size in sizes if seat != self.seat and seat not in self._partners]

    @cached_property
    def hand(self) -> RankCounts:
        return tuple(self.rules.ladder.counts(self.view.hand))

    @cached_property
    def _odds(self) -> Odds:
        view = self.view
        shown = [view.open_hands[seat] for seat in self.rules.shown_seats(view) if seat != self.seat]
        theirs = shown[0] if shown else self.rules.unseen(view)
        return Odds(self.rules.ladder.counts(theirs), self.opponents, view.wild)

    @cached_property
    def splitter(self) -> Splitter:
        packs, wild = self.rules.ladder.packs, self.view.wild
        return Splitter(self._odds) if packs == 1 and wild is None else QuickSplitter(self._odds, packs, wild)

    @cached_property
    def _worth(self) -> float:
        return self.splitter.worth(self.hand)
