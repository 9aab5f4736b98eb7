"""Landlord's `expert`: trained networks propose and evaluate, and the last cards are solved exactly."""

import math
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean
from typing import TYPE_CHECKING

from game.bots import search
from game.bots.landlord.endgame import Endgame, TooDeep
from game.bots.landlord.heuristics import Normal
from game.bots.landlord.splitting import without
from game.bots.reasons import Reason
from game.logic.games.landlord import Landlord, LandlordState, LandlordView
from game.logic.games.landlord.combinations import EXPLOSIVES, RUN_RANKS, Combination, Kind
from game.logic.games.landlord.ladder import FULL_DECK
from game.logic.games.landlord.rules import ROB
from game.logic.games.landlord.state import SEATS
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import PASS, Move

if TYPE_CHECKING:
    from game.bots.landlord.networks import Lookahead


class Expert(search.Expert[Landlord, LandlordView, LandlordState]):
    """Work is counted in moves tried, once for each guess."""

    baseline = Normal
    WORK = 96
    STUDY = 2.0
    ROUND = AT_ONCE = 24
    EVIDENCE = 0.3
    WOBBLE = 0.1

    CLOSE = 0.04
    """How near the network's favourite a move must come, in chance, to be searched."""
    PLIES = 3
    """Moves played on before the table is evaluated."""
    TRUST = 0.4
    """The network's own opinion of a move, as a share of the verdict."""
    LAST_CARDS = 16
    """With so few left in all, guesses are solved exactly too."""
    MOST_POSITIONS = 12_000
    EXACTNESS = 0.35
    """The solution's share of the verdict. Real rivals cannot see every hand, so it is not the whole."""
    AUCTION_GUESSES = 48

    @classmethod
    def fits(cls, rules: Landlord) -> bool:
        """The networks know three seats and one deck, and their packed hands have no room for more."""
        return rules.seats == SEATS and tuple(rules.ladder.counts(rules.pack.cards)) == FULL_DECK

    def prospects(self, also: Move | None = None) -> list[search.Prospect]:
        held = len(self.view.hand)
        found = super().prospects(also)
        return [each._replace(chance=1) if len(each.move.cards) == held else each for each in found]

    def calibrated(self, chance: float) -> float:
        """Fitted to deals between `normal` bots. A real landlord chose to bid, and a guessed one did not,
        so guesses flatter the peasants, and most of all early on."""
        view = self.view
        if view.landlord is None:
            return chance
        in_hand = sum(view.hand_sizes) / len(self.rules.pack.cards)
        shift = 0.2 if view.landlord == self.seat else -0.55 - 1.6 * in_hand
        return 1 / (1 + math.exp(-shift) * math.pow(1 / chance - 1, 0.55))

    def reason(self, move: Move) -> Reason:
        return reason_for(Normal(self.rules, self.view, self.random), move)

    @cached_property
    def prior(self) -> list[Move]:
        moves = self.view.legal_moves
        return list(moves) if len(moves) == 1 else sorted(moves, key=lambda move: -self._merits[move])

    def shortlist(self) -> list[Move]:
        best, *others = self.prior
        if self.view.landlord is None or not others or len(best.cards) == len(self.view.hand):
            return [best]
        reach = 3 * self.CLOSE if self._near_the_end else self.CLOSE
        return [best, *(m for m in others if self._merits[best] - self._merits[m] < reach)][: self.WIDTH]

    def guess(self, dice: Dice) -> LandlordState:
        """The likeliest of a few deals: a bidder has top cards, and a passer lacked a cheap answer."""
        bidder = self.view.bidder
        if self.view.landlord is not None:
            return min(
                (self.rules.guess(self.view, dice) for _ in range(3)), key=self._networks.missed_answers
            )
        if bidder is None or bidder == self.seat:
            return self.rules.guess(self.view, dice)
        guesses = (self.rules.guess(self.view, dice) for _ in range(min(4, 1 + self.view.stake)))
        ranks = self.rules.ladder.ranks
        return max(guesses, key=lambda guess: sum(r not in RUN_RANKS for r in ranks(guess.hands[bidder])))

    def look_ahead_in(self, guesses: Sequence[LandlordState], moves: Sequence[Move]) -> list[list[float]]:
        self.work += len(guesses) * len(moves)
        if self.view.landlord is None:
            sides = zip(*self._chances_by_side(guesses), strict=True)
            return [[peasant if move == PASS else landlord for move in moves] for landlord, peasant in sides]
        verdicts = []
        for guess, values in zip(guesses, self._networks.chances(guesses, moves, self.PLIES), strict=True):
            # The network knows only how moves differ, so its opinion hangs from the first one's chance.
            opinions = [values[0] + self._merits[move] - self._merits[moves[0]] for move in moves]
            chances = _blend(values, [min(1, max(0, each)) for each in opinions], self.TRUST)
            verdicts.append(_blend(chances, self._solve(guess, moves) or chances, self.EXACTNESS))
        return verdicts

    @cached_property
    def _merits(self) -> dict[Move, float]:
        moves = self.view.legal_moves
        if self.view.landlord is None:
            return self._points_by_bid()
        gains = self._networks.gains(self.rules.guess(self.view, Dice(0)))
        return {
            move: gain + (len(move.cards) == len(self.view.hand))
            for move, gain in zip(moves, gains, strict=True)
        }

    # The auction.

    def _points_by_bid(self) -> dict[Move, float]:
        """What each word is expected to win, if it is the last that this seat says."""
        guesses = [self.guess(Dice(self.random.getrandbits(48))) for _ in range(self.AUCTION_GUESSES)]
        as_landlord, as_peasant = (2 * fmean(side) - 1 for side in self._chances_by_side(guesses))
        stake = self.view.stake
        stakes = {move: 2 * stake if move == ROB else int(move.choice or 1) for move in self.view.legal_moves}
        return {move: 2 * stakes[move] * as_landlord for move in stakes} | {PASS: (stake or 1) * as_peasant}

    def _chances_by_side(self, guesses: Sequence[LandlordState]) -> tuple[list[float], list[float]]:
        """As landlord, and as a peasant against the bidder or else the better of the other hands."""
        others = [seat for seat in range(SEATS) if seat != self.seat]
        rivals = [seat for seat in others if seat == self.view.bidder] or others
        theirs = zip(*(self._networks.as_landlord(guesses, seat) for seat in rivals), strict=True)
        return self._networks.as_landlord(guesses, self.seat), [1 - max(each) for each in theirs]

    # The last cards.

    @property
    def _near_the_end(self) -> bool:
        return sum(self.view.hand_sizes) <= self.LAST_CARDS

    def _solve(self, guess: LandlordState, moves: Sequence[Move]) -> list[float] | None:
        """Whether each move wins against best play; None if that is too much work to tell."""
        if not self._near_the_end:
            return None
        try:
            return [self._wins_after(guess.copy(), move) for move in moves]
        except TooDeep:
            return None

    def _wins_after(self, state: LandlordState, move: Move) -> bool:
        self.rules.apply(state, self.seat, move)
        if state.turn is None:
            return True
        hands = tuple(tuple(sorted(self.rules.ladder.ranks(hand))) for hand in state.hands)
        top = state.to_beat
        body, holder = (Combination(*top.combination[:3]), top.seat) if top else (None, state.turn)
        return self._endgame.landlord_wins(hands, state.turn, body, holder) == (self.seat == state.landlord)

    @cached_property
    def _endgame(self) -> Endgame:
        assert self.view.landlord is not None
        return Endgame(self.view.landlord, self.view.options.distinct_kickers, self.MOST_POSITIONS)

    @cached_property
    def _networks(self) -> "Lookahead":
        from game.bots.landlord.networks import Lookahead  # numpy is slow to load, and only thinking needs it

        return Lookahead(self.rules, self.view)


def _blend(chances: Sequence[float], others: Sequence[float], share: float) -> list[float]:
    return [chance + share * (other - chance) for chance, other in zip(chances, others, strict=True)]


def reason_for(normal: Normal, move: Move) -> Reason:
    """`normal` has the position worked out: the sides, and how the hand splits."""
    if normal.view.landlord is None:
        held, dealt = (sum(counts[RUN_RANKS.stop :]) for counts in (normal.hand, FULL_DECK))
        return Reason("stays_peasant" if move == PASS else "bids", held=held, dealt=dealt)
    play = normal.rules.combination(move.cards)
    return _for_play(normal, play) if play else _for_pass(normal)


def _for_pass(normal: Normal) -> Reason:
    if normal.partner_holds_trick:
        return Reason("partner_on_top")
    answers = [normal.rules.combination(move.cards) for move in normal.view.legal_moves if move.cards]
    if not answers:
        return Reason("cannot_beat")
    return Reason(
        "only_bombs" if all(each and each.kind in EXPLOSIVES for each in answers) else "waits_a_trick"
    )


def _for_play(normal: Normal, play: Combination) -> Reason:
    rules, view, played = normal.rules, normal.view, len(play.ranks)
    if played == len(view.hand):
        return Reason("wins_deal")
    unseen, plays = rules.unseen(view), len(normal.splitter.combinations(without(normal.hand, play)))
    if not rules.cache.holding(*unseen).answers(play):
        return Reason("unbeatable_play", plays=plays)
    feeds = play.kind == Kind.SINGLE and normal.partner is not None and view.hand_sizes[normal.partner] == 1
    if feeds and view.to_beat is None and max(rules.ladder.ranks(unseen)) > play.rank:
        return Reason("feeds_partner")
    if play.kind != Kind.SINGLE and 1 in normal.opponents:
        return Reason("blocks_last_card")
    if play.kind in EXPLOSIVES:
        return Reason("bombs", plays=plays)
    if play.kickers:
        return Reason("carries_kickers", plays=plays)
    if play.ranks[0] == min(rules.ladder.ranks(view.hand)):
        return Reason("sheds_lowest", several=played > 1, plays=plays)
    return Reason("tops_trick" if view.to_beat else "leads_trick", played=played, plays=plays)
