"""The bots for games of tricks that go by rules of thumb."""

from functools import cached_property

from game.bots.strategy import Strategy
from game.bots.tricks.card_play import CardChoice
from game.bots.tricks.position import Position
from game.bots.tricks.valuation import Valuation
from game.logic.games.tricks import Tricks, TricksView
from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move


class Normal(Strategy[Tricks, TricksView]):
    """Counts the cards gone, bids what its hand is worth, and plays for its side's score."""

    TOSS_UP = 0.1
    """Between bids."""

    def merit(self, move: Move) -> float:
        if move.verb == "bid":
            return self.valuation.bid_merit(int(move.choice))
        return sum(self._card_merits[card] for card in move.cards)

    def about_equal(self) -> list[Move]:
        """Cards are ranked and not scored, so one counts if it is next to the best and does the same."""
        if self.view.phase == "bidding":
            return super().about_equal()
        best, *others = self.ranked()
        if self.view.phase == "giving":
            return [best]
        position, choice = self.position, CardChoice(self.position, self.view.hand)

        def effect(card: Card) -> tuple[object, ...]:
            wins = position.play.power(self.seat, card, position.led) > position.best
            return choice.suits[card], choice.points[card], wins, choice.above(card) == 0

        [card] = best.cards
        alike = (move for move in others if effect(move.cards[0]) == effect(card))
        # Where tricks count against it, even one unseen card between the two costs games.
        above, reach = choice.above(card), 0 if self.rules.counts_down else 1
        return [best, *(move for move in alike if abs(choice.above(move.cards[0]) - above) <= reach)]

    @cached_property
    def position(self) -> Position:
        return Position.of(self.rules, self.view)

    @cached_property
    def valuation(self) -> Valuation:
        return Valuation(self.position, self.seat, self.view.hand)

    @cached_property
    def _card_merits(self) -> dict[Card, float]:
        if self.view.phase == "giving":
            return self.valuation.gift_merits(self.rules.rotation.receiver(self.seat, self.view.passing))
        choice, merits = CardChoice(self.position, self.view.hand), dict[Card, float]()
        cards = [move.cards[0] for move in self.view.legal_moves]
        while cards:
            cards.remove(best := choice.best(cards))
            merits[best] = len(cards)
        return merits


class Easy(Normal):
    """Plays high when it wants a trick and low when it does not, with no thought for what is on the table."""

    def merit(self, move: Move) -> float:
        if move.verb == "bid":
            is_nil = move.choice == "0" and self.view.options.nil
            return -abs(int(move.choice) - self._rough_bid) - is_nil * len(self.view.hand)
        strength = sum(self.rules.faces[card].strength for card in move.cards)
        return (strength if self._plays_high else -strength) + self.random.uniform(0, 4)

    @cached_property
    def _rough_bid(self) -> float:
        return self.valuation.tricks + self.random.uniform(-1.2, 0.6)

    @cached_property
    def _plays_high(self) -> bool:
        if self.view.phase == "giving":
            return self.rules.counts_down
        position, choice = self.position, CardChoice(self.position, self.view.hand)
        can_win = any(
            position.play.power(self.seat, move.cards[0], position.led) > position.best
            for move in self.view.legal_moves
        )
        return choice.wants_trick() == (can_win or not position.led)
