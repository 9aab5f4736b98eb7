"""Crazy Eights' bots."""

import math
from functools import cached_property

from game.bots.strategy import Levels, Strategy
from game.logic.cards import Card, Face
from game.logic.crazy_eights import CrazyEights, CrazyEightsView
from game.logic.events import Dealt, Drew, Played, TurnedUp
from game.logic.moves import DRAW, Move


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
    """Saves its wilds, keeps many ways to follow, and leaves the next seat what it seems unable to answer."""

    W = (10, 0.1, 2, 3, 3, 1)

    def merit(self, move: Move) -> float:
        if move == DRAW:
            return super().merit(move)
        W = self.W
        face = self.rules.faces[move.cards[0]]
        left = [self.rules.faces[card] for card in self.view.hand]
        left.remove(face)
        plain = [other for other in left if not other.wild]
        suit, rank = self.rules.to_match_after(face.card, move.choice, self.view.rank)
        threat = 1 / max(1, self.view.hand_sizes[self._next_seat])
        merit = W[1] * sum(other.suit == suit for other in plain) + W[2] * self._cover(plain)
        merit += W[5] * any(self.rules.fits(other.card, suit, rank) for other in plain)
        merit += (W[3] + W[4] * threat) * self._chance_to_block(suit, rank)
        merit += len(self.rules.effects[face.card]) * (0.5 + 4 * threat)
        if self.view.options.penalty_scoring:
            merit += face.points / 50
        return merit - W[0] * face.wild

    def _cover(self, hand: list[Face]) -> float:
        """The share of the unseen cards that this hand could follow."""
        suits, ranks = {face.suit for face in hand}, {face.rank for face in hand}
        faces = map(self.rules.faces.__getitem__, self._unseen)
        return sum(face.suit in suits or face.rank in ranks for face in faces) / max(1, len(self._unseen))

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
        return ((self.view.seat or 0) + self.view.direction) % self.rules.seats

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
                    if seat == self._next_seat:
                        hand.remove(next((could_be for could_be in hand if card in could_be), hand[0]))
                case Drew(seat, count, forced=forced) if seat == self._next_seat:
                    if not forced:
                        misfits = {card for card in anything if not self.rules.fits(card, suit, rank)}
                        hand = [could_be & misfits for could_be in hand]
                    hand += [anything] * count
        return [could_be & self._unseen for could_be in hand]


LEVELS: Levels = {"random": Random, "easy": Easy, "normal": Normal}
