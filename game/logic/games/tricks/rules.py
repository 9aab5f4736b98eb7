"""A deal of tricks from start to finish: gifts, then bids, and then one trick for each card in a hand."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import Any

from game.logic.english import unknown
from game.logic.errors import SetupError
from game.logic.games.tricks import events
from game.logic.games.tricks.deck import TrickDeck
from game.logic.games.tricks.options import PERSONAL, TricksOptions
from game.logic.games.tricks.play import CardPlay
from game.logic.games.tricks.rotation import Rotation
from game.logic.games.tricks.scoring import Record, Scoring
from game.logic.games.tricks.state import TricksState, TricksView, finished_tricks
from game.logic.kernel.cards import Card, Cards, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Played
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.notation import words_of
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events, Rules
from game.logic.kernel.setups import Setup
from game.logic.kernel.state import with_entry
from game.logic.kernel.telling import Gist
from game.logic.kernel.view import Outcome, places_by

MOST_GIFTS = 3000
"""Ways to choose a gift. Each is a legal move, which a view must list."""
_PUBLIC = ("first", "trumps", "shown", "passing", "yet_to_give", "bids", "leaders", "broken", "bags")


class Tricks(Rules[TricksOptions, TricksState, TricksView]):
    options_type, state_type, view_type = TricksOptions, TricksState, TricksView
    seat_counts = range(2, 9)
    verbs = ("give", "bid")
    setup_keys = ("hands", "first", "passing", "trumps", "bags")
    words = frozenset({"strength", "trump", "leads", "trick_points"})
    personal = PERSONAL

    def __init__(self, game: Game, seats: int, options: TricksOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        if options.partners:
            self.partnerships = tuple((seat, seat + seats // 2) for seat in range(seats // 2))
        self.sides = self.partnerships or tuple((seat,) for seat in range(seats))
        self._check_sense()
        self.rotation = Rotation(self.deck, seats, options)
        self.scoring = Scoring(self.faces, self.deck, self.seat_options, self.sides)
        self.play_with = {
            trumps: CardPlay(self.faces, self.deck, self.seat_options, trumps)
            for trumps in ("", *self.deck.suits)
        }
        card_points = sum(self.deck.points[card] for card in pack.cards)
        at_stake = options.trick_score * self.deck.hand_size + card_points
        self.counts_down = options.bidding == "none" and at_stake < 0

    @cached_property
    def deck(self) -> TrickDeck:
        return TrickDeck(self.pack, self.seats, self.options)

    def _check_sense(self) -> None:
        options, ranks = self.options, {face.rank.casefold() for face in self.faces.values()}
        if options.partners and (self.seats % 2 or self.seats < 4):
            raise SetupError(f"partners sit opposite, which takes 4, 6 or 8 seats and not {self.seats}")
        for rank in (own.trump_rank.casefold() for own in self.seat_options if own.trump_rank):
            if rank not in ranks:
                raise SetupError(f"trump_rank: {unknown('rank', rank, ranks)}")
        if not (options.trick_score or options.bidding != "none" or any(self.deck.points.values())):
            raise SetupError('nothing scores; set "trick_score" or "bidding", or give cards "trick_points"')

    @classmethod
    def objection(cls, face: Face) -> str | None:
        if not face.strength:
            return "needs a strength to be played in tricks"
        return None if face.suit or face.trump else 'needs a suit, or "trump: true", to be played in tricks'

    def flaws(self, face: Face) -> Iterable[str]:
        if ":" in face.family and face.card not in self.deck.cards:  # a mod's own card
            yield (
                f"it is never dealt to {self.seats} players, as the lowest cards are left out to even the "
                'hands; raise its "strength", or change the size of the deck'
            )

    def sort_key(self, face: Face) -> tuple[object, ...]:
        suits = self.deck.suits
        return len(suits) if face.trump or face.suit not in suits else suits.index(face.suit), face.strength

    def side_of(self, seat: int) -> tuple[int, ...]:
        return self.sides[seat % len(self.sides)]

    def parse(self, text: str, hand: Sequence[Card]) -> Move:
        match words_of(text):
            case ["nil"] | ["bid", "nil"]:
                return Move("bid", choice="0")
            case ["bid", *number]:  # or the 2 of "bid 2" would be read as a card
                return Move("bid", choice=" ".join(number))
            case ["pass", *cards]:
                text = " ".join(["give", *cards])
        return super().parse(text, hand)

    # The deal.

    def lay_out(self, dice: Dice, setup: Setup) -> TricksState:
        options, seats, first = self.options, self.seats, setup.seat("first")
        hands, stock = (setup.hands(), []) if "hands" in setup else self._deal(dice)
        if len({len(hand) for hand in hands}) > 1:
            raise SetupError('setup "hands": every seat needs the same number of cards')
        state = TricksState(
            dice=dice, order=tuple(range(seats)), turn=first, hands=hands, stock=stock, first=first
        )
        state.passing, state.gifts = self.rotation.passing_in(setup), ((),) * seats
        if state.passing != "none":
            state.yet_to_give = (*range(first, seats), *range(first))
        if any(way != "none" for way in (state.passing, *self.rotation.directions)):
            self._check_gifts(len(hands[0]))
        if (trumps := self.rotation.trumps_in(setup)) is None:
            state.shown = stock[-1] if self.turns_up_stock(len(stock)) else hands[first - 1][-1]
        state.trumps = self.faces[state.shown].suit if trumps is None else trumps
        state.bids = () if options.bidding == "none" else (None,) * seats
        state.bags = setup.numbers("bags", len(self.sides), options.bag_limit)
        self._move_on(state)
        return state

    def _deal(self, dice: Dice) -> tuple[list[list[Card]], list[Card]]:
        size, cards = self.deck.hand_size, self.deck.cards
        if not self.deck.left_out:
            return self.deal_hands(dice, size)
        cards = dice.shuffled(cards)
        return [cards[at : at + size] for at in range(0, len(cards), size)], list(self.deck.left_out)

    def _check_gifts(self, hand_size: int) -> None:
        if math.comb(hand_size, self.options.pass_size) > MOST_GIFTS:
            raise SetupError(
                f"there are too many ways to give {self.options.pass_size} cards from a hand of {hand_size}; "
                'lower "pass_size" or "hand_size"'
            )

    def turns_up_stock(self, stock_size: int) -> bool:
        """Whether a card that is shown for trumps is the stock's. Otherwise it is the dealer's last."""
        return self.options.trumps == "top_card" and stock_size > len(self.deck.left_out)

    def shown_by(self, first: int, stock_size: int) -> int | None:
        return None if self.turns_up_stock(stock_size) else (first - 1) % self.seats

    def opening(self, state: TricksState) -> Events:
        if state.shown:
            face, holder = self.faces[state.shown], self.shown_by(state.first, len(state.stock))
            yield events.ShowedTrumps(holder, face.card, face.name, face.suit)

    def _move_on(self, state: TricksState) -> None:
        """To the next gift or bid, or else to the first lead."""
        if state.yet_to_give:
            state.turn = state.yet_to_give[0]
        elif None in state.bids:
            state.turn = (state.first - state.bids.count(None)) % self.seats
        else:
            opener = self.deck.opener(card for hand in state.hands for card in hand)
            holders = (seat for seat in state.order if opener in state.hands[seat])
            state.turn = next(holders, state.first)
            state.leaders = (state.turn,)

    # What may be done.

    def legal_moves(self, state: TricksState, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        hand = self.in_order(state.hands[seat])
        if state.yet_to_give:
            gifts = combinations(hand, self.gift_size(len(hand)))
            return tuple(map(self.gift, dict.fromkeys(gifts)))
        if not state.leaders:
            barred = self.barred_bid(state.bids, len(hand))
            return tuple(self._bid(tricks) for tricks in range(len(hand) + 1) if tricks != barred)
        play, played = self.play_with[state.trumps], len(state.pile) % self.seats
        led = play.suits[state.leaders[-1]][state.pile[-played]] if played else ""
        cards = play.allowed(seat, hand, led, len(state.leaders) == 1, state.broken)
        return tuple([self.card_moves[card] for card in dict.fromkeys(cards)])

    def gift_size(self, hand_size: int) -> int:
        return min(self.options.pass_size, hand_size)

    def barred_bid(self, bids: Sequence[int | None], tricks: int) -> int | None:
        """The bid that would make them all add up to the tricks, if the last bidder may not make it."""
        is_bound = self.options.uneven_bids and bids.count(None) == 1
        return tricks - sum(bid or 0 for bid in bids) if is_bound else None

    @cached_property
    def card_moves(self) -> dict[Card, Move]:
        gists = {card: Gist("tricks.card", (face.name,), face.suit) for card, face in self.faces.items()}
        return {card: Move("play", (card,), gist=gist) for card, gist in gists.items()}

    @staticmethod
    def gift(cards: Cards) -> Move:
        return Move("give", cards, gist=Gist("tricks.give", cards))

    def _bid(self, tricks: int) -> Move:
        key = "tricks.nil" if self.options.nil and not tricks else "tricks.bid"
        return Move("bid", choice=str(tricks), gist=Gist(key, number=tricks))

    # Making a move.

    def resolve(self, state: TricksState, seat: int, move: Move) -> Events:
        match move.verb:
            case "give":
                yield from self._give(state, seat, move.cards)
                self._move_on(state)
            case "bid":
                state.bids = with_entry(state.bids, seat, int(move.choice))
                yield events.BidTricks(seat, int(move.choice))
                self._move_on(state)
            case _:
                yield from self._play(state, seat, move.cards[0])

    def _give(self, state: TricksState, seat: int, cards: Cards) -> Events:
        for card in cards:
            state.hands[seat].remove(card)
        state.gifts = with_entry(state.gifts, seat, cards)
        state.yet_to_give = tuple(other for other in state.yet_to_give if other != seat)
        yield events.SetAside(seat, self.rotation.receiver(seat, state.passing), len(cards), cards)
        for giver, gift in enumerate(() if state.yet_to_give else state.gifts):
            receiver = self.rotation.receiver(giver, state.passing)
            state.hands[receiver] += gift
            yield events.Received(receiver, giver, len(gift), gift)

    def _play(self, state: TricksState, seat: int, card: Card) -> Events:
        play, gist = self.play_with[state.trumps], self.card_moves[card].gist
        assert gist
        state.hands[seat].remove(card)
        state.pile.append(card)
        state.turn = (seat + 1) % self.seats
        yield Played(seat, (card,), gist)
        for waiting in play.waiting:
            if waiting not in state.broken and play.breaks(seat, card, waiting):
                state.broken += (waiting,)
                yield events.BrokeSuit((play.trumps,) if waiting == "trumps" else self.deck.penalty_suits)
        if state.turn == state.leaders[-1]:
            cards = tuple(state.pile[-self.seats :])
            state.turn, _ = play.winning(state.turn, cards)
            state.leaders += (state.turn,)
            yield events.TookTrick(state.turn, cards)
            if not state.hands[seat]:
                yield from self._score(state)

    # The score, and the next deal.

    def record(self, deal: TricksState | TricksView) -> Record:
        return Record(finished_tricks(deal.pile, deal.leaders, self.seats), deal.trumps, deal.bids, deal.bags)

    def _score(self, state: TricksState) -> Events:
        record = self.record(state)
        if (shooter := self.scoring.shooter(record.tricks)) is not None:
            yield events.ShotMoon(self.sides[shooter])
        points = self.scoring.points(record)
        state.finish(Outcome(places_by([-each for each in points]), points))

    def reaches_target(self, tally: Sequence[int]) -> bool:
        has_sunk = self.options.low_score_loses and min(tally) <= -self.options.losing_score
        return super().reaches_target(tally) or (has_sunk and self.target > 0)

    def next_setup(self, state: TricksState) -> dict[str, object]:
        first = (state.first + 1) % self.seats if self.options.first_moves_on else state.first
        setup = {"first": first, **self.rotation.after(state.passing, state.trumps)}
        bags = self.scoring.bags_after(self.record(state)) if state.bids else ()
        return setup | {"bags": bags} if any(bags) else setup

    # What a seat knows.

    def own_fields(self, source: TricksState | TricksView) -> dict[str, Any]:
        return {name: getattr(source, name) for name in _PUBLIC}

    def view(self, state: TricksState, seat: int | None) -> TricksView:
        given = received = Cards()
        if seat is not None and state.passing != "none":
            given = state.gifts[seat]
            received = () if state.yet_to_give else state.gifts[self.rotation.giver(seat, state.passing)]
        common, own = self.common_view(state, seat), self.own_fields(state)
        return TricksView(**common, **own, given=given, received=received)

    def known_cards(self, view: TricksView) -> tuple[list[list[Card]], list[Card]]:
        """Those that the view's seat knows to be in each other hand, and in the stock."""
        hands: list[list[Card]] = [[] for _ in view.order]
        stock = list(self.deck.left_out) if view.stock_size else []
        if view.shown and (holder := self.shown_by(view.first, view.stock_size)) is None:
            stock.append(view.shown)
        elif view.shown and holder is not None and (view.passing == "none" or holder in view.yet_to_give):
            hands[holder].append(view.shown)
        if view.seat is not None and not view.yet_to_give:
            hands[self.rotation.receiver(view.seat, view.passing)] += view.given
        return [list((Counter(hand) - Counter(view.pile)).elements()) for hand in hands], stock

    def guess(self, view: TricksView, dice: Dice) -> TricksState:
        hands, known_stock = self.known_cards(view)
        givers = [seat for seat in view.order if view.yet_to_give and seat not in view.yet_to_give]
        size = self.gift_size(max(view.hand_sizes))
        unseen_gifts = [seat for seat in givers if seat != view.seat]
        # Cards known to be in no hand are guessed as if played, and unseen gifts as if in the stock.
        as_if = replace(
            view,
            pile=(*view.pile, *known_stock, *(view.given if givers else ())),
            stock_size=view.stock_size - len(known_stock) + size * len(unseen_gifts),
        )
        state = TricksState(**self.common_guess(as_if, dice, hands), **self.own_fields(view))
        gifts = {seat: tuple(state.stock.pop() for _ in range(size)) for seat in unseen_gifts}
        if view.seat is not None and view.passing != "none":
            gifts = {
                self.rotation.giver(view.seat, view.passing): view.received,
                **gifts,
                view.seat: view.given,
            }
        state.gifts = tuple(gifts.get(seat, ()) for seat in view.order)
        state.pile, state.stock = list(view.pile), state.stock + known_stock
        return state
