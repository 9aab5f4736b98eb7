"""Scores a deal of tricks item by item. Partners are one side, and each of them gets all its points."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from game.logic.games.tricks.deck import TrickDeck
from game.logic.games.tricks.options import TricksOptions
from game.logic.games.tricks.state import Trick
from game.logic.kernel.cards import Card, Face

HONOURS = 4
"""The highest trumps, which score for a side that held most of them."""
_HONOUR_POINTS = {3: 2, 4: 4}


class Item(NamedTuple):
    kind: Literal[
        "tricks", "honours", "penalties", "prizes", "moon", "others_moon", "bid_made", "bid_failed", "over",
        "bags", "nil_made", "nil_failed",
    ]  # fmt: skip
    number: int
    """Of the tricks or cards that earned it."""
    points: int


class Record(NamedTuple):
    """All that the score of a deal depends on."""

    tricks: Sequence[Trick]
    trumps: str
    bids: Sequence[int | None]
    bags: Sequence[int]


class Contract(NamedTuple):
    """How a side stands against its bids."""

    bid: int | None
    """None if all its seats bid nil."""
    counted: int
    """Its tricks that go towards the bid."""
    is_made: bool
    over: int


class Scoring:
    def __init__(
        self,
        faces: Mapping[Card, Face],
        deck: TrickDeck,
        options: Sequence[TricksOptions],
        sides: Sequence[tuple[int, ...]],
    ) -> None:
        self._faces, self._deck, self._seat_options, self._sides = faces, deck, options, sides
        self._options, self._moon = options[0], Counter(deck.moon_cards)
        self.book = deck.hand_size // len(sides) if self._options.book else 0
        """The tricks that a side takes before any of them score."""

    def points(self, deal: Record) -> tuple[int, ...]:
        """By seat."""
        totals = [sum(item.points for item in items) for items in self.items(deal)]
        return tuple(totals[seat % len(totals)] for seat in range(len(self._seat_options)))

    def items(self, deal: Record) -> list[list[Item]]:
        """By side."""
        taken = self.taken(deal.tricks)
        return [
            [
                *self._for_tricks(deal, side, taken),
                *for_cards,
                *(self._for_bids(deal, at, taken) if deal.bids else ()),
            ]
            for at, (side, for_cards) in enumerate(zip(self._sides, self._for_cards(deal), strict=True))
        ]

    def taken(self, tricks: Sequence[Trick]) -> list[int]:
        """By seat."""
        takers = [trick.taker for trick in tricks]
        return [takers.count(seat) for seat in range(len(self._seat_options))]

    # Tricks and cards.

    def _for_tricks(self, deal: Record, side: tuple[int, ...], taken: Sequence[int]) -> Iterator[Item]:
        if each := self._options.trick_score:
            tricks = sum(taken[seat] for seat in side)
            yield Item("tricks", tricks, each * max(0, tricks - self.book))
        if self._options.honours and deal.trumps:
            suit = (card for card in self._deck.cards if self._faces[card].suit == deal.trumps)
            honours = sorted(suit, key=lambda card: self._faces[card].strength)[-HONOURS:]
            plays = (play for trick in deal.tricks for play in trick.plays(len(taken)))
            held = (Counter(card for seat, card in plays if seat in side) & Counter(honours)).total()
            if held in _HONOUR_POINTS:
                yield Item("honours", held, _HONOUR_POINTS[held])

    def _hauls(self, tricks: Sequence[Trick]) -> list[list[Card]]:
        """The scoring cards that each side has taken."""
        points = self._deck.points
        return [
            [card for trick in tricks if trick.taker in side for card in trick.cards if points[card]]
            for side in self._sides
        ]

    def shooter(self, tricks: Sequence[Trick]) -> int | None:
        """The side that has shot the moon."""
        needed = len(self._deck.moon_cards)
        hauls = enumerate(self._hauls(tricks) if needed else ())
        return next((at for at, haul in hauls if len(haul) >= needed and Counter(haul) >= self._moon), None)

    def _for_cards(self, deal: Record) -> Iterator[list[Item]]:
        hauls = [[self._deck.points[card] for card in haul] for haul in self._hauls(deal.tricks)]
        shooter, others_lose = self.shooter(deal.tricks), self._options.moon == "others_lose"
        for at, haul in enumerate(hauls):
            penalties, prizes = [each for each in haul if each < 0], [each for each in haul if each > 0]
            items = []
            if at == shooter:
                items.append(Item("moon", len(penalties), 0 if others_lose else -sum(penalties)))
            elif penalties:
                items.append(Item("penalties", len(penalties), sum(penalties)))
            if shooter is not None and at != shooter and others_lose:
                shot = [each for each in hauls[shooter] if each < 0]
                items.append(Item("others_moon", len(shot), sum(shot)))
            yield [*items, Item("prizes", len(prizes), sum(prizes))] if prizes else items

    # Bids.

    def nils(self, side: Sequence[int], bids: Sequence[int | None]) -> list[int]:
        """The seats whose bid of 0 scores by itself."""
        return [seat for seat in side if self._options.nil and bids[seat] == 0]

    def contract(self, side: Sequence[int], bids: Sequence[int | None], taken: Sequence[int]) -> Contract:
        options, nils = self._options, self.nils(side, bids)
        strays = sum(taken[seat] for seat in nils)
        if len(nils) == len(side):
            return Contract(None, 0, True, 0 if options.nil_tricks == "ignored" else strays)
        bid = sum(bids[seat] or 0 for seat in side)
        counted = sum(taken[seat] for seat in side) - (0 if options.nil_tricks == "help" else strays)
        is_made = counted == bid if options.bidding == "exact" else counted >= bid
        over = (counted - bid if is_made else 0) + (strays if options.nil_tricks == "over" else 0)
        return Contract(bid, counted, is_made, over)

    def _for_bids(self, deal: Record, at: int, taken: Sequence[int]) -> Iterator[Item]:
        options, side = self._options, self._sides[at]
        bid, counted, is_made, over = self.contract(side, deal.bids, taken)
        if bid is not None and is_made:
            yield Item("bid_made", bid, options.bid_score * bid + options.bid_bonus)
        elif bid is not None:
            lost = {"loses_bid": bid, "loses_gap": abs(bid - counted), "nothing": 0}[options.failed_bid]
            yield Item("bid_failed", bid, -options.bid_score * lost)
        if over:
            yield Item("over", over, options.over_score * over if is_made else 0)
        nils = self.nils(side, deal.bids)
        for seat in nils:
            strays = sum(taken[each] for each in nils) if options.nils_together else taken[seat]
            stake = self._seat_options[seat].nil_score
            yield Item("nil_failed", strays, -stake) if strays else Item("nil_made", 0, stake)
        if fines := self._bags(deal.bags[at] + over)[0]:
            yield Item("bags", deal.bags[at] + over, -options.bag_penalty * fines)

    def bags_after(self, deal: Record) -> list[int]:
        """By side, the tricks over that carry on to the next deal."""
        taken = self.taken(deal.tricks)
        overs = (self.contract(side, deal.bids, taken).over for side in self._sides)
        return [self._bags(before + over)[1] for before, over in zip(deal.bags, overs, strict=True)]

    def _bags(self, bags: int) -> tuple[int, int]:
        """How many times the penalty is due, and how many are left."""
        if not self._options.bags:
            return 0, 0
        fines, left = divmod(bags, self._options.bag_limit)
        return (1, 0) if fines and not self._options.bags_carry else (fines, left)
