"""What everyone knows of the play of a deal, kept up card by card for a search to go through."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from game.logic.games.tricks import Tricks, TricksView
from game.logic.games.tricks.scoring import Record
from game.logic.games.tricks.state import Waiting, finished_tricks
from game.logic.kernel.cards import Card


class Position:
    def __init__(self, rules: Tricks, view: TricksView, leader: int, bids: Sequence[int | None]) -> None:
        """Before the first lead."""
        self.rules, self.view, self.bids = rules, view, bids
        self.play, self.turn, self.leaders = rules.play_with[view.trumps], leader, [leader]
        self.pile: list[Card] = []
        self.broken: list[Waiting] = []
        self.taken = [0] * rules.seats
        self.penalised = [0] * rules.seats
        """The penalty points that each seat has taken, as positive numbers."""
        self.voids: list[frozenset[str]] = [frozenset()] * rules.seats
        self.unplayed: dict[str, list[Card]] = {self.play.trumps: [], **{s: [] for s in rules.deck.suits}}
        """By suit, highest first."""
        for card in sorted(rules.deck.cards, key=self.play.powers[0].__getitem__, reverse=True):
            self.unplayed[self.play.suits[0][card]].append(card)
        self.penalties_left = -sum(min(0, rules.deck.points[card]) for card in rules.deck.cards)

        self.led, self.played, self.points = "", 0, 0
        """Of the trick on the table: its suit, how many cards it has, and what they score."""
        self.winner, self.best, self.best_card = leader, 0, ""
        """Who is winning it, with what power, and with which card."""

    @classmethod
    def of(cls, rules: Tricks, view: TricksView) -> Self:
        position = cls(rules, view, view.leaders[0] if view.leaders else view.first, view.bids)
        for card in view.pile:
            position.add(card)
        return position

    def copy(self) -> Self:
        twin = copy(self)
        twin.leaders, twin.pile, twin.broken = [*self.leaders], [*self.pile], [*self.broken]
        twin.taken, twin.penalised, twin.voids = [*self.taken], [*self.penalised], [*self.voids]
        twin.unplayed = {suit: [*cards] for suit, cards in self.unplayed.items()}
        return twin

    def allowed(self, hand: Sequence[Card]) -> Sequence[Card]:
        return self.play.allowed(self.turn, hand, self.led, len(self.leaders) == 1, self.broken)

    def add(self, card: Card) -> None:
        """The seat whose turn it is plays this."""
        rules, play, seat = self.rules, self.play, self.turn
        suit, unplayed = play.suits[seat][card], self.unplayed[play.suits[0][card]]
        if card in unplayed:  # a fixed deal may hold more of a card than the deck does
            unplayed.remove(card)
        self.pile.append(card)
        self.led = self.led or suit
        if suit != self.led and rules.seat_options[seat].follow_suit:
            self.voids[seat] |= {self.led}
        if (power := play.power(seat, card, self.led)) > self.best:
            self.winner, self.best, self.best_card = seat, power, card
        for waiting in play.waiting:
            if waiting not in self.broken and play.breaks(seat, card, waiting):
                self.broken.append(waiting)
        self.points += rules.deck.points[card]
        self.played += 1
        self.turn = (seat + 1) % rules.seats
        if self.played == rules.seats:
            self._gather()

    def _gather(self) -> None:
        points, taker = self.rules.deck.points, self.winner
        if self.penalties_left:
            cost = -sum(min(0, points[card]) for card in self.pile[-self.played :])
            self.penalised[taker] += cost
            self.penalties_left -= cost
        self.taken[taker] += 1
        self.leaders.append(taker)
        self.turn, self.led, self.played, self.points, self.best = taker, "", 0, 0, 0

    @property
    def yet_to_play(self) -> list[int]:
        """To this trick, after the seat whose turn it is."""
        seats = self.rules.seats
        return [(self.turn + step) % seats for step in range(1, seats - self.played)]

    @property
    def record(self) -> Record:
        tricks = finished_tricks(self.pile, self.leaders, self.rules.seats)
        return Record(tricks, self.view.trumps, self.bids, self.view.bags)
