"""Crazy Eights' bots: the quick levels' heuristics, and what is this game's own in the expert."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from game.bots.shedding import expert
from game.bots.shedding.heuristics import SheddingStrategy
from game.bots.shedding.matching import MatchingFeatures
from game.bots.shedding.reasons import MatchingReasons
from game.bots.strategy import Levels
from game.logic.games.crazy_eights import CrazyEights, CrazyEightsState, CrazyEightsView
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.moves import DRAW, Move

NEARLY_DRY = 2
"""With no more stock than this, drawing is a way to end the deal."""


class CrazyEightsFeatures(MatchingFeatures[CrazyEights, CrazyEightsState]):
    def to_match(self, state: CrazyEightsState) -> tuple[str, str]:
        return state.suit, state.rank

    def to_match_after(self, card: Card, named: str, rank_before: str) -> tuple[str, str]:
        return self.rules.to_match_after(card, named, rank_before)

    def places(self, state: CrazyEightsState) -> Sequence[int]:
        return state.outcome.places if state.outcome else (0,) * self.rules.seats

    def candidates(self, state: CrazyEightsState, seat: int) -> Sequence[Move]:
        moves = self.rules.legal_moves(state, seat)
        may_draw = self._draws_left(state) <= NEARLY_DRY or self.may_hold_back(state, seat, moves[:-1])
        return moves if may_draw else moves[:-1]

    def own_numbers(self, state: CrazyEightsState, seat: int) -> list[float]:
        options, left = self.rules.options, self._draws_left(state)
        return [
            options.draw_until_playable,
            options.action_cards,
            min(left, 40) / 20,
            2 / (1 + left),
            left <= 1,
        ]

    def _draws_left(self, state: CrazyEightsState) -> int:
        return len(state.stock) + self.rules.spent_cards(state)


class RandomLevel(SheddingStrategy[CrazyEights, CrazyEightsView]):
    """Draws only when it has no card to play."""

    def merit(self, move: Move) -> float:
        return -1000 if move == DRAW else 0


class Easy(RandomLevel):
    """Plays any card that fits, wild or not, and names a suit that it holds."""

    def merit(self, move: Move) -> float:
        faces = [self.rules.faces[card] for card in self.view.hand]
        unheld = move.choice and not any(face.suit == move.choice and not face.wild for face in faces)
        return -1 if unheld else super().merit(move)


class Normal(RandomLevel):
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
        left = [self.rules.faces[card] for card in self.hand_after(move)]
        shed = len(self.view.hand) - 1 - len(left) + self.shed_by_trading(move, len(left))
        plain = [other for other in left if not other.wild]
        suit, rank = self.rules.to_match_after(face.card, move.choice, self.view.rank)
        alarm = self.ALARM / self.view.hand_sizes[self.next_seat]
        return (
            self._shape(plain)
            + self.SHED * shed
            - (self.WILD if face.wild else 0)
            + (self.FOLLOW if any(self.rules.fits(other.card, suit, rank) for other in plain) else 0)
            + (self.BLOCK + alarm) * self._chance_to_block(suit, rank)
            + (self.ACTION + alarm) * len(self.rules.effects[face.card])
            + (self.PENALTY * face.points if self.view.options.penalty_scoring else 0)
        )

    def _shape(self, hand: list[Face]) -> float:
        """How easily these cards will run out: best in few suits, joined by pairs."""
        bridges = sum(count for count in Counter(face.rank for face in hand).values() if count > 1)
        return self.BRIDGE * bridges - self.SUIT * len({face.suit for face in hand})

    def _chance_to_block(self, suit: str, rank: str) -> float:
        features = self._features
        return features.lacking_in(self.view, self.next_seat)(features.matching(suit, rank) | features.wilds)

    @cached_property
    def _features(self) -> CrazyEightsFeatures:
        return CrazyEightsFeatures.after(self.rules, self.view.history)


class CrazyEightsReasons(MatchingReasons[CrazyEights, CrazyEightsState]):
    def suit_after(self) -> str:
        return self.after.suit


class Expert(expert.Expert[CrazyEights, CrazyEightsView, CrazyEightsState]):
    baseline, features_type, reasons = Normal, CrazyEightsFeatures, CrazyEightsReasons
    WORK = 1200


LEVELS: Levels = {"random": RandomLevel, "easy": Easy, "normal": Normal, "expert": Expert}
