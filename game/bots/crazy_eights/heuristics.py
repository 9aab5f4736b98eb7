"""Crazy Eights' bots that go by rules of thumb."""

import math
from collections import Counter
from functools import cached_property

from game.bots.shedding.actions import hand_after, neighbour, shed_by_trading
from game.bots.strategy import Strategy
from game.logic.games.crazy_eights import CrazyEights, CrazyEightsView
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.events import Cleared, Dealt, DiscardedSuit, Drew, HandsMoved, Played, TurnedUp
from game.logic.kernel.moves import DRAW, Move


class Random(Strategy[CrazyEights, CrazyEightsView]):
    """Draws only when it has no card to play."""

    def merit(self, move: Move) -> float:
        return -1000 if move == DRAW else 0


class Easy(Random):
    """Plays any card that fits, wild or not, and names a suit that it holds."""

    def merit(self, move: Move) -> float:
        faces = [self.rules.faces[card] for card in self.view.hand]
        unheld = move.choice and not any(face.suit == move.choice and not face.wild for face in faces)
        return super().merit(move) - bool(unheld)


class Normal(Random):
    """Saves its wilds, keeps its pairs, and leaves the next seat what it seems unable to answer."""

    WILD = 12.0
    """What a wild card is worth keeping: more than all the rest, since it can end any hand."""
    SUIT = 2.4
    """What each suit in the hand costs, because the pile must come round to every one of them."""
    BRIDGE = 1.2
    """What a card earns by sharing its rank with another, which lets the hand change suit."""
    FOLLOW = 2.4
    """What it is worth to hold a card that goes on its own play."""
    BLOCK = 1.0
    """What it is worth to leave the next seat with no answer."""
    ACTION = 0.5
    """What each effect of the played card is worth."""
    ALARM = 3.5
    """What a block or an effect gains as the next seat nears its last card."""
    SHED = 3.0
    """What each card is worth that an effect takes out of the hand."""
    PENALTY = 0.02
    """What it is worth to be rid of a point, when the losers' cards are scored."""

    def merit(self, move: Move) -> float:
        if move == DRAW:
            return super().merit(move)
        face = self.rules.faces[move.cards[0]]
        left = [self.rules.faces[card] for card in hand_after(self.rules, self.view, move)]
        shed = len(self.view.hand) - 1 - len(left) + shed_by_trading(self.rules, self.view, move, len(left))
        plain = [other for other in left if not other.wild]
        suit, rank = self.rules.to_match_after(face.card, move.choice, self.view.rank)
        alarm = self.ALARM / self.view.hand_sizes[self._next_seat]
        return (
            self._shape(plain)
            + self.SHED * shed
            - self.WILD * face.wild
            + self.FOLLOW * any(self.rules.fits(other.card, suit, rank) for other in plain)
            + (self.BLOCK + alarm) * self._chance_to_block(suit, rank)
            + (self.ACTION + alarm) * len(self.rules.effects[face.card])
            + self.PENALTY * face.points * self.view.options.penalty_scoring
        )

    def _shape(self, hand: list[Face]) -> float:
        """How easily these cards will run out: best in few suits, joined by pairs."""
        bridges = sum(count for count in Counter(face.rank for face in hand).values() if count > 1)
        return self.BRIDGE * bridges - self.SUIT * len({face.suit for face in hand})

    def _chance_to_block(self, suit: str, rank: str) -> float:
        answers = {card for card in self._unseen if self.rules.fits(card, suit, rank)}
        return math.prod(
            1 - len(could_be & answers) / len(could_be) for could_be in self._next_hand if could_be
        )

    @cached_property
    def _unseen(self) -> frozenset[Card]:
        return frozenset(self.rules.unseen(self.view))

    @cached_property
    def _next_seat(self) -> int:
        return neighbour(self.view, self.view.direction)

    @cached_property
    def _next_hand(self) -> list[frozenset[Card]]:
        """What each of the next seat's cards could be, if it has only drawn when it could not play."""
        anything = frozenset(self.rules.faces)
        hand: list[frozenset[Card]] = []
        suit = rank = ""
        for event in self.view.history:
            match event:
                case Dealt(sizes):
                    hand = [anything] * sizes[self._next_seat]
                case TurnedUp(card):
                    suit, rank = self.rules.faces[card].suit, self.rules.faces[card].rank
                case Played(seat, (card,), choice=choice):
                    suit, rank = self.rules.to_match_after(card, choice, rank)
                    if seat == self._next_seat and hand:
                        hand.remove(next((could_be for could_be in hand if card in could_be), hand[0]))
                case Cleared():
                    suit = rank = ""
                case HandsMoved() | DiscardedSuit():
                    hand = []  # what was worked out no longer holds
                case Drew(seat, count, forced=forced) if seat == self._next_seat:
                    if not forced:
                        misfits = {card for card in anything if not self.rules.fits(card, suit, rank)}
                        hand = [could_be & misfits for could_be in hand]
                    hand += [anything] * count
        hand += [anything] * (self.view.hand_sizes[self._next_seat] - len(hand))
        return [could_be & self._unseen for could_be in hand]
