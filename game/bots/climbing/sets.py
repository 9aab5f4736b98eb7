"""The climbing `normal` for tables that play sets alone, where a hand needs no planning."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from game.bots.climbing.heuristics import ClimbingStrategy, Normal
from game.logic.games.climbing import Climbing
from game.logic.games.climbing.ladder import Height
from game.logic.games.climbing.plays import BOMB
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.moves import Move


@dataclass(frozen=True)
class Worths:
    """What it is worth to keep a set, where a pair of the lowest cards is about 0 and less is a burden."""

    by_size: tuple[tuple[float, float], ...]
    """For a single, a pair and three of a kind: the worth at the lowest rank and at the highest."""
    trump: float
    bomb: float


WORTHS = Worths(((-1.4, 0.0), (0.0, 1.4), (1.5, 2.5)), trump=1.0, bomb=3.5)
SAME_COUNT_WORTHS = Worths(((-0.8, 1.4), (-0.1, 2.5), (1.6, 2.8)), trump=1.7, bomb=5.0)
"""When sets cannot go on singles, a high single is a way to win the lead."""


class SetsNormal(ClimbingStrategy):
    """Sheds weak sets whole, counts the cards gone, and saves strong sets until they can take it out."""

    URGENCY = 4.0
    """What any play gains over a pass when an opponent is down to one card; less while they hold more."""
    SURE = 0.9
    """The chance of winning a trick at which a set is counted on."""
    RUN_OUT = 7.0
    """What it is worth to try for the lead with sure sets to follow, and one of any kind to finish on."""
    WAY_OUT = 70.0
    """The same when this play is sure too, which outweighs any hand."""
    WASTE = 20.0
    """What it costs to waste the lead."""

    fallback = Normal

    @classmethod
    def fits(cls, rules: Climbing) -> bool:
        """With sets of up to four, which is a bomb, where suits count for nothing and all play alike."""
        options = rules.options
        has_usual_sets = options.has_sets_alone and options.largest_set == BOMB and options.bombs
        return has_usual_sets and not (
            rules.heeds_suits or options.chops or options.wild_rank or options.modifiers
        )

    def merit(self, move: Move) -> float:
        hand = self.hand_after(move)
        left = self._sets(hand)
        merit = sum(map(self._worth, left)) + self.TRADE * (
            self.shed_by_trading(move, len(hand)) + self.gain(move)
        )
        if move.verb != "play":
            return merit
        if self.view.options.two_finish_loses and all(map(self._is_trump, left or [move.cards])):
            return len(left) - self.DECISIVE
        if not left:
            return self.DECISIVE + merit
        holds = self._chance_to_hold(move.cards)
        if sum(self._chance_to_hold(cards) < self.SURE for cards in left) <= 1:
            if holds >= self.SURE:
                # With the way out in sight nothing is worth keeping: take the safest and shortest.
                merit = self.WAY_OUT * holds - len(left) + self.gain(move)
            elif holds >= 0.5:
                merit += self.RUN_OUT * holds
        if self.view.trick:
            return merit + self.URGENCY / min(self.rivals)
        return merit - self.WASTE if self._wastes_lead(move.cards, left) else merit

    def _wastes_lead(self, play: Cards, left: list[Cards]) -> bool:
        """Whether a lead breaks up a set, or spends a trump to buy back a lead that it cannot go out on."""
        if self._is_trump(play):
            return sum(not self._is_trump(cards) for cards in left) > 1
        return any(self._family(cards[0]) == self._family(play[0]) for cards in left)

    def _sets(self, hand: Cards) -> list[Cards]:
        """The hand by rank. Trumps win alone, so each is a set."""
        sets: list[Cards] = []
        for _, same in groupby(hand, key=self._family):
            cards = tuple(same)
            sets += [(card,) for card in cards] if self._is_trump(cards) else [cards]
        return sets

    def _family(self, card: Card) -> str:
        return self.rules.faces[card].family

    def _rung(self, cards: Cards) -> Height:
        """Wilds come last in a set, so its first card has its rank."""
        return self.rules.shapes[self.seat].read(cards[:1], "", self.view.upside_down).height

    def _is_trump(self, cards: Cards) -> bool:
        return self._rung(cards)[0]

    def _clears(self, cards: Cards) -> bool:
        return len(cards) >= BOMB or self.rules.does(cards[0], "clear")

    def _height(self, cards: Cards) -> float:
        """The share of the unseen cards that rank lower."""
        own = self._rung(cards)
        lower = sum(count for height, count in self._unseen.items() if height < own)
        return lower / max(1, self._unseen.total())

    def _worth(self, cards: Cards) -> float:
        worths = SAME_COUNT_WORTHS if self.view.options.same_count else WORTHS
        if len(cards) >= BOMB:
            return worths.bomb
        lowest, highest = worths.by_size[len(cards) - 1]
        # Squared, because a middling card wins hardly more tricks than a low one.
        worth = lowest + (highest - lowest) * self._height(cards) ** 2
        special = self._clears(cards) or self.rules.faces[cards[0]].wild
        return max(worth, worths.trump) if special else worth

    def _chance_to_hold(self, cards: Cards) -> float:
        if self._clears(cards):
            return 1
        own, most_held = self._rung(cards), max(self.rivals)
        if len(cards) > most_held:
            return 0.95
        # The chance that an opponent holds some given card, were they all dealt evenly.
        share = sum(self.rivals) / len(self.rivals) / max(1, self._unseen.total())
        safe = 1.0
        for height, count in self._unseen.items():
            needed = len(cards) if height > own else BOMB if self.view.options.same_count else len(cards) + 1
            if needed <= min(count, most_held):
                safe *= 1 - min(0.8, len(self.rivals) * (count - needed + 1) * share**needed)
        return safe

    @cached_property
    def _unseen(self) -> Counter[Height]:
        return Counter(self._rung((card,)) for card in self.rules.unseen(self.view))
