"""The quick levels of bot in a matching game."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from game.bots.matching.features import MatchingFeatures
from game.bots.shedding.heuristics import SheddingStrategy
from game.logic.games.matching import Matching, MatchingView, scoring
from game.logic.games.matching.moves import CALL, CATCH, CHALLENGE
from game.logic.kernel.cards import Cards
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.events import Played
from game.logic.kernel.moves import DRAW, PASS, Move

AT_ONCE, LAST_RESORT, NEVER = 1000, -1000, -2000

# Seconds, from quickest to slowest. They leave a person time to call, to catch and to jump in first.
CALLING = 0.4, 0.9
CALLING_LATE = 1.0, 2.8
CATCHING = 1.2, 2.5
WAITING_FOR_A_CATCH = 2.5, 3.0
JUMPING_IN = 1.0, 2.0
WAITING_FOR_A_JUMP = 1.3, 1.9


class RandomLevel(SheddingStrategy[Matching, MatchingView]):
    """Draws or passes only when it has no card to play, always calls, and never challenges."""

    def merit(self, move: Move) -> float:
        if move in (DRAW, PASS):
            return LAST_RESORT if any(other.cards for other in self.view.legal_moves) else 0
        return {CALL: AT_ONCE, CHALLENGE: NEVER}.get(move, 0)

    def delay(self) -> float:
        view = self.view
        shouts = [move for move in view.legal_moves if move in (CALL, CATCH) and self.merit(move) > NEVER]
        if CATCH in shouts:
            span = CATCHING
        elif CALL in shouts and view.catchable in (None, view.seat):
            span = CALLING if view.catchable is None else CALLING_LATE
        elif view.turn != view.seat and all(self.merit(move) <= NEVER for move in view.legal_moves):
            return math.inf
        elif view.catchable is not None:
            span = WAITING_FOR_A_CATCH
        elif view.turn != view.seat:
            span = JUMPING_IN
        elif any(own.jump_in for own in self.rules.seat_options) and view.waiting in ("play", "chain"):
            span = WAITING_FOR_A_JUMP
        else:
            return super().delay()
        return self.random.uniform(*span)


class Easy(RandomLevel):
    """Plays plain cards before wilds and names its longest suit, but its attention wanders."""

    FORGETS_TO_CALL, FORGETS_TO_CATCH, FORGETS_TO_JUMP = 0.3, 0.5, 0.5
    TOSS_UP = 0.05
    GAIN = 0.5
    """What each card is worth that an unusual effect gains."""

    def merit(self, move: Move) -> float:
        if move == CALL:
            return AT_ONCE if self._needs_to_call and not self._forgets(move, self.FORGETS_TO_CALL) else NEVER
        if move == CATCH:
            return NEVER if self._forgets(move, self.FORGETS_TO_CATCH) else AT_ONCE / 2
        if self.view.turn != self.view.seat and self._forgets(move, self.FORGETS_TO_JUMP):
            return NEVER
        if move.cards or move.choice:
            return self._merit_of_play(move) + self.GAIN * self.gain(move)
        return NEVER if move == CHALLENGE else LAST_RESORT

    def force(self, move: Move) -> float:
        """A card that does something outweighs any number."""
        special = sum(card in self._wilds or bool(self.rules.effects[card]) for card in move.cards)
        return super().force(move) + 100 * special

    def _merit_of_play(self, move: Move) -> float:
        spends_wild = move.choice or move.cards[-1] in self._wilds
        return self._suits[move.choice] / len(self.view.hand) - 2 if spends_wild else 0

    def _forgets(self, move: Move, how_often: float) -> bool:
        """Decided by the position, so `delay` and `ranked` agree and a lapse lasts until play moves on."""
        view = self.view
        return derive_seed(move.verb, view.hand, view.pile[-3:], view.stock_size) % 100 < 100 * how_often

    @property
    def _needs_to_call(self) -> bool:
        view = self.view
        if len(view.hand) == 2:
            return self.rules.seats > 1 and any(move.cards for move in view.legal_moves)
        return view.catchable == view.seat or (view.waiting == "chain" and view.turn == view.seat)

    @cached_property
    def _suits(self) -> Counter[str]:
        return Counter(self.rules.faces[card].suit for card in self.view.hand if card not in self._wilds)

    @cached_property
    def _wilds(self) -> frozenset[str]:
        return self.rules.wilds_of[self.seat]


class Normal(Easy):
    """Saves its wilds, strings its skips together, and steers to suits that the next seat seems to lack."""

    FORGETS_TO_CALL = FORGETS_TO_CATCH = FORGETS_TO_JUMP = 0
    TOSS_UP = 0.3

    # What each consideration is worth. Danger counts in full when the next seat holds one card.
    KEEP_WILD = 20.0
    LENGTH = 0.2
    BLOCK = 2.0
    BLOCK_DANGER = 4.0
    ATTACK = 3.0
    ATTACK_DANGER = 4.0
    RUN = 6.0
    STRANDED = 1.0
    SWAP = GAIN = 3.0
    CHAIN = 3.0
    GO_OUT = 100.0
    SUIT = 2.4
    """What each suit in the hand costs, because the pile must come round to every one of them."""
    BRIDGE = 1.2
    """What a card earns by sharing its rank with another suit's, which lets the hand change suit."""
    FOLLOW = 2.4
    """What it is worth to hold a card that goes on its own play."""
    KEEP_ANSWER = 2.0
    """What a card is worth keeping that would meet a penalty."""
    BARRED_END = 8.0
    """What it costs to be left with only cards that may not be last."""
    POINT = 0.01
    TOTAL_POINT = 1.5
    """What a point in hand costs as the last card of the stock is drawn, where the lowest total then wins."""

    BLUFF_RATE = 0.2
    """How often a player who holds the suit is taken to play a wild draw anyway."""
    WORTH_A_CHALLENGE = 0.35

    def merit(self, move: Move) -> float:
        if move == CHALLENGE and self._chance_of_bluff() > self.WORTH_A_CHALLENGE:
            return LAST_RESORT / 2
        return super().merit(move)

    def _merit_of_play(self, move: Move) -> float:
        view, rules, kinds = self.view, self.rules, self.rules.kinds
        if not move.cards:
            return self._merit_of_naming(move.choice)
        top, left = move.cards[-1], self.hand_after(move)
        if view.request:
            return self._worth_of(left, view.suit) + self._merit_of_points(move.cards)
        if not left:
            return self.GO_OUT * 2
        if top in self._wilds and view.waiting == "chain" and not self._wilds.issuperset(left):
            return NEVER  # passing is free, and keeps the wild
        if view.options.challenge and top in kinds.wild_draws and not view.penalty and self._suits[view.suit]:
            return LAST_RESORT / 2  # a bluff risks more than it gains

        suit, rank = rules.to_match_after(self.seat, top, move.choice, view.rank)
        shed = len(view.hand) - 1 - len(left) + self._shed_by_trading(move, len(left))
        merit = self.SWAP * shed + self._worth_of(left, suit) + self._merit_of_points(move.cards)
        if rules.seat_options[self.seat].chains and top in kinds.links and top not in self._wilds:
            merit += self.CHAIN * sum(card in kinds.of_rank[rank] for card in left)
        danger = 1 / view.hand_sizes[self.next_seat]
        if self._attacks(top) and not (view.penalty and top not in kinds.threats):
            merit += self.ATTACK + self.ATTACK_DANGER * danger
        features = self._features
        encores, fits = features.encores(self._still_in - 1), features.matching(suit, rank)
        held = features.joined(0, left)
        if not features.copies[top] & encores:
            merit += self.FOLLOW if held & fits else 0
            return merit + (self.BLOCK + self.BLOCK_DANGER * danger) * self._next_lacks(fits)
        if features.run(held, fits, encores) == len(left):
            return merit + self.GO_OUT
        return merit + (self.RUN if held & fits else -self.STRANDED)

    def _merit_of_naming(self, suit: str) -> float:
        if self.view.waiting != "roulette":
            return self._suits[suit]
        return sum(self.rules.faces[card].suit == suit for card in self.rules.unseen(self.view))

    def _worth_of(self, hand: Cards, suit: str) -> float:
        """How easily they will run out from a pile of that suit: best in few suits, joined by pairs."""
        rules = self.rules
        plain = {rules.faces[card] for card in hand if card not in self._wilds}
        bridges = sum(count for count in Counter(face.rank for face in plain).values() if count > 1)
        is_barred = rules.legal.barred_as_last(self.seat).issuperset(hand)
        return (
            self.KEEP_WILD * sum(card in self._wilds for card in hand)
            + self.LENGTH * sum(card in rules.kinds.of_suit[suit] for card in hand)
            + self.BRIDGE * bridges
            - self.SUIT * len({face.suit for face in plain})
            + (self.KEEP_ANSWER if not self._answers.isdisjoint(hand) else 0)
            - (self.BARRED_END + self.KEEP_WILD * (len(hand) == 1) if is_barred else 0)
        )

    def _merit_of_points(self, cards: Cards) -> float:
        options, each = self.view.options, 0.0
        if options.first_out_wins and options.penalty_scoring:
            each += self.POINT
        if options.lowest_total_wins and options.empty_stock_ends and not options.reshuffle:
            each += self.TOTAL_POINT * self.rules.seats / (self.rules.seats + self.view.stock_size)
        return each * scoring.total(self.rules, cards)

    def _shed_by_trading(self, move: Move, left: int) -> float:
        if move.cards[0] in self.rules.kinds.shuffles:
            return left - (sum(self.view.hand_sizes) - 1) / self._still_in
        return self.shed_by_trading(move, left)

    def _attacks(self, card: str) -> bool:
        hurts = self._features.penalties[card] or card in self.rules.roulettes
        return bool(hurts) or (self._still_in > 2 and self.rules.does(card, "skip"))

    @cached_property
    def _answers(self) -> frozenset[str]:
        return frozenset[str]().union(*self.rules.penalties.answers[self.seat].values())

    def _chance_of_bluff(self) -> float:
        history = self.view.history
        *_, (at, wild) = ((at, event) for at, event in enumerate(history) if isinstance(event, Played))
        # With no suit named, the wild is not taken to show that its player lacked the one in force.
        features = MatchingFeatures.after(self.rules, [*history[:at], replace(wild, choice="")])
        lacks = features.lacking_in(self.view, wild.seat)(features.suits[self.view.contested])
        bluffs = (1 - lacks) * self.BLUFF_RATE
        return bluffs / (bluffs + lacks)

    @cached_property
    def _features(self) -> MatchingFeatures:
        return MatchingFeatures.after(self.rules, self.view.history)

    @cached_property
    def _next_lacks(self) -> Callable[[int], float]:
        return self._features.lacking_in(self.view, self.next_seat)

    @cached_property
    def _still_in(self) -> int:
        return self.rules.still_in(self.view)
