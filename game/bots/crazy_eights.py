"""Crazy Eights' bots."""

from functools import cached_property

from game.bots.strategy import Levels, Strategy
from game.logic.cards import Card, Face
from game.logic.crazy_eights import CrazyEights, CrazyEightsView
from game.logic.events import Drew, Played, TurnedUp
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
    """Saves its wilds, keeps many ways to follow, and steers toward what the next seat seems to lack."""

    def merit(self, move: Move) -> float:
        if move == DRAW:
            return super().merit(move)
        face = self.rules.faces[move.cards[0]]
        left = [self.rules.faces[card] for card in self.view.hand]
        left.remove(face)
        suit = move.choice or face.suit
        plain = [other for other in left if not other.wild]
        same_suit = sum(other.suit == suit for other in plain)
        threat = 1 / max(1, self.view.hand_sizes[self._next_seat])
        merit = 0.5 * same_suit + 12 * self._cover(plain) - 4 * self._answers(suit, face.rank)
        merit += (suit in self._lacked) * (1 + 3 * threat)
        merit += len(self.rules.effects[face.card]) * (0.5 + 4 * threat)
        if self.view.options.penalty_scoring:
            merit += face.points / 50
        return merit - 8 * face.wild

    def _cover(self, hand: list[Face]) -> float:
        """The share of the unseen cards that this hand could follow."""
        suits, ranks = {face.suit for face in hand}, {face.rank for face in hand}
        faces = map(self.rules.faces.__getitem__, self._unseen)
        return sum(face.suit in suits or face.rank in ranks for face in faces) / max(1, len(self._unseen))

    def _answers(self, suit: str, rank: str) -> float:
        """The share of the unseen cards that would fit."""
        return sum(self.rules.fits(card, suit, rank) for card in self._unseen) / max(1, len(self._unseen))

    @cached_property
    def _unseen(self) -> list[Card]:
        return self.rules.unseen(self.view)

    @cached_property
    def _next_seat(self) -> int:
        return ((self.view.seat or 0) + self.view.direction) % self.rules.seats

    @cached_property
    def _lacked(self) -> set[str]:
        """Suits that the next seat has drawn on, and not played since."""
        lacked: set[str] = set()
        suit = ""
        for event in self.view.history:
            match event:
                case TurnedUp(card):
                    suit = self.rules.faces[card].suit
                case Played(seat, cards, choice=choice):
                    suit = choice or self.rules.faces[cards[0]].suit
                    if seat == self._next_seat:
                        lacked.discard(suit)
                case Drew(seat, forced=False) if seat == self._next_seat:
                    lacked.add(suit)
        return lacked


LEVELS: Levels = {"random": Random, "easy": Easy, "normal": Normal}
