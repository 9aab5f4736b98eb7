"""Rules of thumb for one card. They see only the seat's own hand, so `normal` and playouts share them."""

from collections.abc import Sequence

from game.bots.tricks.position import Position
from game.logic.kernel.cards import Card

MOON_ALARM = 0.65
"""The share of all penalties at which a side that has taken every one so far looks set on the moon."""


class CardChoice:
    """For the seat whose turn it is."""

    __slots__ = ("hand", "points", "position", "powers", "rules", "seat", "side", "suits", "trumps")

    def __init__(self, position: Position, hand: Sequence[Card]) -> None:
        self.position, self.hand, self.seat, self.rules = position, hand, position.turn, position.rules
        self.suits, self.powers = position.play.suits[self.seat], position.play.powers[self.seat]
        self.trumps, self.points = position.play.trumps, self.rules.deck.points
        self.side = self.rules.side_of(self.seat)

    def best(self, cards: Sequence[Card]) -> Card:
        if len(cards) == 1:
            return cards[0]
        wants = self.wants_trick()
        if self.position.led:
            return self._follow_to_win(cards) if wants else self._follow_to_lose(cards)
        if wants:
            return max([*self._highest(cards), *self._lowest(cards)], key=self._lead_to_win)
        return min(self._lowest(cards), key=self._lead_risk)

    def _highest(self, cards: Sequence[Card], *, reverse: bool = False) -> list[Card]:
        """Of each suit and score. To weigh the cards in between would halve a search's pace, for little."""
        rising = sorted(cards, key=self.powers.__getitem__, reverse=reverse)
        return [*{(self.suits[card], self.points[card]): card for card in rising}.values()]

    def _lowest(self, cards: Sequence[Card]) -> list[Card]:
        return self._highest(cards, reverse=True)

    # What the seat is after.

    def is_on_nil(self, seat: int) -> bool:
        position = self.position
        return (
            bool(position.bids)
            and position.bids[seat] == 0 == position.taken[seat]
            and self.rules.options.nil
        )

    def wants_trick(self) -> bool:
        position, options = self.position, self.rules.options
        if position.bids:
            return self._wants_for_bids()
        if self._is_moon_at_stake():
            return True
        return options.trick_score + position.points > position.penalties_left / len(self.hand) / 2

    def _wants_for_bids(self) -> bool:
        options, tricks_left = self.rules.options, len(self.hand)
        if self.is_on_nil(self.seat):
            return False
        need = self.tricks_needed(self.side)
        if options.bidding == "exact":
            return need != 0
        if need > 0 or any(map(self.is_on_nil, self.side)):
            return True
        if options.over_score + options.trick_score > options.bags * options.bag_penalty / options.bag_limit:
            return True
        # Tricks over cost more than they bring, so they are worth taking only to break a rival's bid.
        needs = [self.tricks_needed(side) for side in self.rules.sides if side != self.side]
        return any(0 < each <= tricks_left <= each + 1 for each in needs)

    def tricks_needed(self, side: Sequence[int]) -> int:
        contract = self.rules.scoring.contract(side, self.position.bids, self.position.taken)
        return (contract.bid or 0) - contract.counted

    def _is_moon_at_stake(self) -> bool:
        """Whether the seat should go on to shoot it, or stop a rival who may."""
        position = self.position
        gone = sum(position.penalised)
        if not (self.rules.deck.moon_cards and position.penalties_left and gone):
            return False
        taker = next(at for at, points in enumerate(position.penalised) if points)
        if sum(position.penalised[at] for at in self.rules.side_of(taker)) < gone:
            return False
        if taker in self.side:
            return sum(self.above(card) > 0 for card in self.hand) <= len(self.hand) // 4
        return gone > MOON_ALARM * (gone + position.penalties_left)

    # What the cards are worth.

    def others(self, suit: str) -> list[Card]:
        """Unplayed, and not in this hand."""
        return [card for card in self.position.unplayed[suit] if card not in self.hand]

    def above(self, card: Card) -> int:
        """How many cards of its suit could still beat it."""
        count, power = 0, self.powers[card]
        for other in self.position.unplayed[self.suits[card]]:
            if self.powers[other] <= power:
                break
            count += other not in self.hand
        return count

    def _length(self, suit: str) -> int:
        return [*map(self.suits.__getitem__, self.hand)].count(suit)

    def _may_ruff(self, suit: str, seats: Sequence[int]) -> bool:
        voids = self.position.voids
        is_void = any(suit in voids[at] and self.trumps not in voids[at] for at in seats)
        return is_void and suit != self.trumps and bool(self.others(self.trumps))

    def danger(self, card: Card) -> float:
        """How glad a seat that wants no tricks is to be rid of it."""
        suit, power = self.suits[card], self.powers[card]
        lower = [other for other in self.position.unplayed[suit] if self.powers[other] < power]
        under = [other for other in lower if other not in self.hand]
        guards = len(lower) - len(under)
        catches = -min((self.points[other] for other in under), default=0)
        risk = len(under) / (len(under) + self.above(card) or 1) * (1 + max(0, catches) / 4)
        return risk / (1 + guards / 3) - self.points[card] / 4 + (suit == self.trumps) / 2

    def spareness(self, card: Card) -> float:
        """How little a seat that wants tricks would miss it."""
        suit = self.suits[card]
        above, length = self.above(card), self._length(suit)
        is_guard = length <= 3 and any(
            self.suits[other] == suit and 0 < self.above(other) == length - 1 for other in self.hand
        )
        return min(above, 6) - self.powers[card] / 20 - length / 4 - 3 * is_guard

    # Leading.

    def _lead_to_win(self, card: Card) -> float:
        suit, above = self.suits[card], self.above(card)
        length, others = self._length(suit), len(self.others(suit))
        rivals = [at for at in self.position.yet_to_play if at not in self.side]
        partners = [at for at in self.side if at != self.seat]
        if any(map(self.is_on_nil, partners)):
            return -above - 2 * (suit == self.trumps)
        if any(map(self.is_on_nil, rivals)):
            return above - self.powers[card] / 100
        if suit == self.trumps:
            draws = others and any(suit not in self.position.voids[at] for at in rivals)
            is_long = length * (self.rules.seats - 1) > 1.7 * others
            return -2 if not (draws and is_long) else 12 if not above else 4 + above / 20
        has_trumps_out = bool(self.others(self.trumps))
        if self._may_ruff(suit, rivals) or (has_trumps_out and others < len(rivals)):
            return -1 + above / 20
        if not above:
            return 10 + others / 10 + self.points[card] / 5
        if self._may_ruff(suit, partners):
            return 7 + above / 20
        if length == 1 and above > 1 and self._length(self.trumps):
            return 5
        return length / 2 + above / 5

    def _lead_risk(self, card: Card) -> float:
        position, suit = self.position, self.suits[card]
        others, above = self.others(suit), self.above(card)
        followers = sum(suit not in position.voids[at] for at in position.yet_to_play)
        # It takes the trick if every seat that holds the suit can play under it.
        under = len(others) - above
        wins = 1.0 if not above else min(1, under / max(1, followers) / 3) * under / len(others)
        worst = -min((self.points[other] for other in others), default=0)
        caught = -min((self.points[other] for other in others[above:]), default=0)
        discards = (self.rules.seats - 1 - followers) + 3 / (1 + len(others))
        cost = 1 + caught + discards * position.penalties_left / len(self.hand) / 2
        held = -min(self.points[own] for own in self.hand if self.suits[own] == suit)
        flushes = worst > 1 and not caught
        risk = wins * cost + abs(self.points[card]) * (0.2 + wins) - flushes + (held > 1)
        return risk + self._length(suit) / 10 + under / 100

    # Following.

    def _beaters(self, cards: Sequence[Card]) -> list[Card]:
        """Lowest first."""
        led, best = self.position.led, self.position.best
        able = (card for card in cards if self.powers[card] > best and self.suits[card] in (led, self.trumps))
        return sorted(able, key=self.powers.__getitem__)

    def _follow_to_win(self, cards: Sequence[Card]) -> Card:
        position, beaters = self.position, self._beaters(cards)
        winner, later = position.winner, position.yet_to_play
        rivals, is_ours = [at for at in later if at not in self.side], winner in self.side
        losers = [card for card in cards if card not in beaters]
        if self.is_on_nil(winner) and (beaters if is_ours else losers):
            return beaters[0] if is_ours else max(losers, key=self.powers.__getitem__)
        if beaters and any(self.is_on_nil(at) for at in later if at in self.side):
            return beaters[-1] if self.suits[beaters[-1]] == position.led else beaters[0]
        is_ruffed = self.suits[position.best_card] != position.led
        is_safe = is_ours and (not rivals or is_ruffed or not self.above(position.best_card))
        if is_safe or not beaters:
            sign = 1 if is_safe else -1
            if len(lowest := self._lowest(losers or cards)) == 1:
                return lowest[0]
            return max(lowest, key=lambda card: self.spareness(card) + sign * self.points[card])
        if not rivals or self.suits[beaters[0]] != position.led or self._may_ruff(position.led, rivals):
            return beaters[0]
        top = self.above(beaters[-1])
        if top and (len(rivals) < len(later) or (is_ours and self.above(position.best_card) == top)):
            return min(
                cards, key=self.powers.__getitem__
            )  # the partner is still to play, or has done as well
        return next(card for card in beaters if self.above(card) == top)

    def _follow_to_lose(self, cards: Sequence[Card]) -> Card:
        position, options, beaters = self.position, self.rules.options, self._beaters(cards)
        losers, is_last = [card for card in cards if card not in beaters], not position.yet_to_play
        is_clean = is_last or (len(position.leaders) == 1 and options.clean_first_trick)
        is_free = is_clean and position.points >= 0 and not position.bids and options.trick_score >= 0
        if position.winner in self.side:
            losers = [card for card in losers if self.points[card] >= 0] or losers
        if losers and not (is_free and all(self.points[card] >= 0 for card in losers)):
            highest = self._highest(losers)
            return max(highest, key=self.danger) if len(highest) > 1 else highest[0]
        if is_free or is_last or not self.above(beaters[0]):
            return max(cards, key=lambda card: (self.points[card], self.powers[card]))
        return max(beaters, key=lambda card: (self.points[card], -self.powers[card]))
