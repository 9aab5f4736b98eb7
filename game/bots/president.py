"""President's bots."""

from collections import Counter
from functools import cached_property
from itertools import groupby

from game.bots.strategy import Levels, Strategy
from game.logic.cards import Cards
from game.logic.moves import PASS, Move
from game.logic.president import BOMB, President, PresidentView


class Easy(Strategy[President, PresidentView]):
    """Plays about its lowest card whenever it can, and thinks nothing of breaking up a set."""

    def merit(self, move: Move) -> float:
        if move == PASS:
            return -1000
        strength = sum(self.rules.faces[card].strength for card in move.cards) / len(move.cards)
        return -strength + self.random.uniform(0, 3)


class Normal(Strategy[President, PresidentView]):
    """Sheds weak sets whole, counts the cards gone, and spends a strong set when the lead is worth more."""

    BURDEN = 1.2
    """What it costs to have one more set to get rid of."""
    POWER = 1.9
    """What a set earns back if nothing can beat it."""
    LEAD = 0.9
    """How much of the worst set's burden winning the trick takes away."""
    URGENCY = 0.7
    """What any play gains over a pass as an opponent nears the end."""

    def merit(self, move: Move) -> float:
        left = self._sets(tuple((Counter(self.view.hand) - Counter(move.cards)).elements()))
        worths = [self.POWER * self._power(cards) - self.BURDEN for cards in left]
        if move.verb != "play":
            return sum(worths)
        if self.view.options.two_finish_loses and all(map(self._is_trump, left or [move.cards])):
            return -100 + len(left)
        if not left:
            return 100
        holds = self._chance_to_hold(move.cards)
        unsure = sum(self._chance_to_hold(cards) < 0.9 for cards in left)
        runs_out = 10 * holds if unsure <= 1 and holds >= 0.5 else 0
        if not self.view.trick:
            # The lead is ours already, so a strong set would only buy back what we have.
            return sum(worths) + runs_out
        return sum(worths) + runs_out + self.LEAD * holds * -min(worths) + self.URGENCY / self._fewest_held

    def _sets(self, hand: Cards) -> list[Cards]:
        """The hand by rank. Trumps win alone, so each is a set."""
        sets: list[Cards] = []
        for _, same in groupby(hand, key=self.rules.kind_of):
            cards = tuple(same)
            sets += [(card,) for card in cards] if self._is_trump(cards) else [cards]
        return sets

    def _is_trump(self, cards: Cards) -> bool:
        return self.rules.lead_face(cards).trump

    def _clears(self, cards: Cards) -> bool:
        return len(cards) >= BOMB or self.rules.does(cards[0], "clear")

    def _height(self, cards: Cards) -> float:
        """The share of the unseen cards that rank lower."""
        own = self.rules.height(cards, self.view.upside_down)
        lower = sum(count for height, count in self._unseen.items() if height < own)
        return lower / max(1, self._unseen.total())

    def _power(self, cards: Cards) -> float:
        """From 0 for a set that can only be led to 1 for one that goes on anything."""
        if self._clears(cards) or self.rules.faces[cards[0]].wild:
            return 1
        height = self._height(cards)
        if self.view.options.same_count:
            return (0.75 * height**2, 0.1 + 0.75 * height**2, 0.2 + 0.7 * height)[len(cards) - 1]
        return (0.35 * height, 0.3 + 0.4 * height, 0.65 + 0.25 * height)[len(cards) - 1]

    def _chance_to_hold(self, cards: Cards) -> float:
        if self._clears(cards):
            return 1
        own, most_held = self.rules.height(cards, self.view.upside_down), max(self._others)
        if len(cards) > most_held:
            return 0.95
        # The chance that an opponent holds some given card, were they all dealt evenly.
        share = sum(self._others) / len(self._others) / max(1, self._unseen.total())
        safe = 1.0
        for height, count in self._unseen.items():
            needed = len(cards) if height > own else BOMB if self.view.options.same_count else len(cards) + 1
            if needed <= min(count, most_held):
                safe *= 1 - min(0.8, len(self._others) * (count - needed + 1) * share**needed)
        return safe

    @cached_property
    def _unseen(self) -> Counter[tuple[bool, int]]:
        return Counter(
            self.rules.height((card,), self.view.upside_down) for card in self.rules.unseen(self.view)
        )

    @cached_property
    def _others(self) -> list[int]:
        return [
            size for seat, size in enumerate(self.view.hand_sizes) if size and seat != self.view.seat
        ] or [1]

    @property
    def _fewest_held(self) -> int:
        return min(self._others)


LEVELS: Levels = {"random": Strategy, "easy": Easy, "normal": Normal}
