"""The `expert` for games of tricks: plays each guessed deal out by rules of thumb, and goes for points."""

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

from game.bots import search
from game.bots.reasons import Reason
from game.bots.tricks.card_play import CardChoice
from game.bots.tricks.heuristics import Normal
from game.bots.tricks.inference import Hands
from game.bots.tricks.position import Position
from game.bots.tricks.reasons import reasons_for
from game.bots.tricks.valuation import Valuation
from game.logic.games.tricks import Tricks, TricksState, TricksView
from game.logic.kernel.cards import Card
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import Move
from game.logic.kernel.view import places_by, winners_of


class Expert(search.Expert[Tricks, TricksView, TricksState]):
    """Work is counted in cards played."""

    baseline = Normal
    WIDTH = 6
    WORK = 9000
    MOST_GUESSES = 240
    EVIDENCE = 0.7
    BIDS = 3
    """On the shortlist, beside nil."""
    LONG_HAND = 13
    """Choosing from a longer hand than this costs more work in proportion."""

    def shortlist(self) -> list[Move]:
        if self.view.phase == "bidding":
            nil = [move for move in self.prior[self.BIDS :] if move.choice == "0" and self.view.options.nil]
            return self.prior[: self.BIDS] + nil
        if self.view.phase == "giving":
            return super().shortlist()
        choice, unlike = CardChoice(self._position, self.view.hand), dict[object, Move]()
        for move in self.prior:  # of cards with nothing between them, any one will do
            [card] = move.cards
            wins = self._position.play.power(self.seat, card, self._position.led) > self._position.best
            unlike.setdefault((choice.suits[card], choice.above(card), choice.points[card], wins), move)
        return [*unlike.values()][: self.WIDTH]

    def reason(self, move: Move) -> Reason:
        if len(self.view.legal_moves) == 1:
            return super().reason(move)
        return next(reasons_for(self.rules, self.view, move), None) or super().reason(move)

    @cached_property
    def _position(self) -> Position:
        return Position.of(self.rules, self.view)

    @cached_property
    def _hands(self) -> Hands:
        return Hands(self.rules, self.view)

    def guess(self, dice: Dice) -> TricksState:
        state = super().guess(dice)
        if self.view.phase == "playing":
            state.hands, state.stock = self._hands.guess(self.random) or state.hands, []
        self.work += len(self.rules.pack.cards) // 4
        return state

    def look_ahead(self, guess: TricksState, moves: Sequence[Move]) -> list[float]:
        return [self._value(self._play_out(*self._after(guess, move))) for move in moves]

    def _after(self, guess: TricksState, move: Move) -> tuple[Position, list[list[Card]]]:
        """The position and the hands once the move is made, and any gifts and bids that are left."""
        state = guess.copy()
        if move.verb == "play":
            position = self._position.copy()
            state.hands[self.seat].remove(move.cards[0])
            position.add(move.cards[0])
            return position, state.hands
        self.rules.apply(state, self.seat, move)
        while not state.leaders:
            assert state.turn is not None
            self.rules.apply(state, state.turn, self._gift_or_bid(state, state.turn))
        return Position(self.rules, self.view, state.leaders[0], state.bids), state.hands

    def _gift_or_bid(self, state: TricksState, seat: int) -> Move:
        rules, hand = self.rules, state.hands[seat]
        valuation = Valuation(Position(rules, self.view, seat, state.bids), seat, hand)
        self.work += len(hand)
        if not state.yet_to_give:
            return max(rules.legal_moves(state, seat), key=lambda bid: valuation.bid_merit(int(bid.choice)))
        merits = valuation.gift_merits(rules.rotation.receiver(seat, state.passing))
        return rules.gift(tuple(sorted(hand, key=merits.__getitem__)[-rules.gift_size(len(hand)) :]))

    def _play_out(self, position: Position, hands: list[list[Card]]) -> Position:
        self.work += self.rules.seats + sum(
            len(hand) * max(1, len(hand) // self.LONG_HAND) ** 2 for hand in hands
        )
        while hand := hands[position.turn]:
            card = CardChoice(position, hand).best(position.allowed(hand))
            hand.remove(card)
            position.add(card)
        return position

    def _value(self, end: Position) -> float:
        """The side's lead over its rivals, on about the scale of a chance."""
        rules, options, record = self.rules, self.rules.options, end.record
        points: list[float] = [*rules.scoring.points(record)]
        if self.is_studying:
            return self.seat in winners_of(places_by([-each for each in points]))
        for side, bags in zip(rules.sides, rules.scoring.bags_after(record), strict=True) if end.bids else ():
            points[side[0]] -= bags * options.bag_penalty / options.bag_limit  # they will be paid for later
        own = rules.side_of(self.seat)
        rivals = fmean(points[side[0]] for side in rules.sides if side != own)
        return (points[own[0]] - rivals) / self._stake

    @cached_property
    def _stake(self) -> float:
        """About how many points a deal has to share out."""
        options, deck = self.rules.options, self.rules.deck
        for_bids = options.bid_score * deck.hand_size + options.bid_bonus if self.view.bids else 0
        for_cards = sum(abs(deck.points[card]) for card in deck.cards)
        return max(1, abs(options.trick_score) * deck.hand_size / 2 + for_bids + for_cards)
