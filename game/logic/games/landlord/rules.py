"""Landlord: win the auction and face two peasants, then race to shed your hand in combinations."""

from collections import Counter
from collections.abc import Sequence

from game.logic.errors import SetupError
from game.logic.games.landlord.combinations import EXPLOSIVES, Kind
from game.logic.games.landlord.events import Bid, Doubled, Doubler, Redealt, SideWon, Sprang, TookKitty
from game.logic.games.landlord.holding import Holding
from game.logic.games.landlord.ladder import Ladder, PlayCache
from game.logic.games.landlord.state import (
    NO_MOVES,
    SEATS,
    LandlordOptions,
    LandlordState,
    LandlordView,
    left_of,
)
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Passed, Played, WentOut, cleared, passed
from game.logic.kernel.game import Game
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.notation import words_of
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events, Rules
from game.logic.kernel.setups import Setup
from game.logic.kernel.state import with_entry
from game.logic.kernel.telling import Gist
from game.logic.kernel.view import Outcome, places_by

TOP_BID = 3
BIDS = tuple(Move("bid", choice=str(points), gist=Gist("landlord.bid")) for points in range(1, TOP_BID + 1))
CALL = Move("call", gist=Gist("landlord.call"))
ROB = Move("rob", gist=Gist("landlord.rob"))


class Auction:
    """The two ways of bidding to be landlord: by points, and by calling and robbing."""

    def __init__(self, options: LandlordOptions) -> None:
        self._by_points = options.bidding == "points"

    def bids(self, stake: int) -> tuple[Move, ...]:
        """What a seat may say, other than pass."""
        if self._by_points:
            return BIDS[stake:]
        return (ROB,) if stake else (CALL,)

    def hear(self, state: LandlordState, seat: int, move: Move) -> Events:
        state.said = with_entry(state.said, seat, move)
        if move == PASS:
            yield Passed(seat)
            return
        state.bidder, state.stake = seat, state.stake * 2 if move == ROB else int(move.choice or 1)
        yield Bid(seat, move.verb, state.stake)
        if move == ROB:
            yield Doubled(state.stake, "rob")

    def next_speaker(self, state: LandlordState, last: int) -> int | None:
        """None once the auction is over."""
        if self._by_points:
            back_to = state.first_bidder if state.bidder is None else state.bidder
            return None if state.stake == TOP_BID or left_of(last) == back_to else left_of(last)
        # Everyone speaks once, and then a caller who was robbed may rob back.
        if state.said[left_of(last)] is None:
            return left_of(last)
        robbed = (seat for seat in range(SEATS) if state.said[seat] == CALL and seat != state.bidder)
        return next(robbed, None)


HAND = 17
KITTY = 3
MOST_REDEALS = 2


class Landlord(Rules[LandlordOptions, LandlordState, LandlordView]):
    seat_counts = range(SEATS, SEATS + 1)
    options_type = LandlordOptions
    verbs = ("pass", "bid", "call", "rob")
    setup_keys = ("hands", "kitty", "first_bidder")
    suits_matter = False
    state_type, view_type = LandlordState, LandlordView

    def __init__(self, game: Game, seats: int, options: LandlordOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.ladder, self.auction = Ladder(pack), Auction(options)
        self.cache = PlayCache(self.ladder, self.rank_order.__getitem__, options.distinct_kickers)
        self.combination = self.cache.combination

    @classmethod
    def objection(cls, face: Face) -> str | None:
        return None if face.strength else "needs a strength to be played in Landlord"

    def kind_of(self, card: Card) -> str:
        return str(self.faces[card].strength)

    def parse(self, text: str, hand: Sequence[Card]) -> Move:
        before, bid, points = " ".join(words_of(text)).partition("bid")
        if bid and not before:  # or the 2 of "bid 2" would be read as a card
            return Move("bid", choice=points.strip())
        return super().parse(text, hand)

    # The deal and the auction.

    def lay_out(self, dice: Dice, setup: Setup) -> LandlordState:
        if "hands" in setup:
            hands, kitty = setup.hands(), setup.cards("kitty")
        elif "kitty" in setup:
            raise SetupError('setup "kitty" needs "hands" as well')
        else:
            hands, kitty = self.deal_hands(dice, HAND, KITTY)
        first = setup.seat("first_bidder")
        return LandlordState(
            dice=dice, order=tuple(range(SEATS)), turn=first, hands=hands, stock=kitty, first_bidder=first
        )

    def _speak(self, state: LandlordState, seat: int, move: Move) -> Events:
        yield from self.auction.hear(state, seat, move)
        if (speaker := self.auction.next_speaker(state, seat)) is not None:
            state.turn = speaker
        elif state.bidder is not None:
            yield self._take_kitty(state, state.bidder)
        elif state.redeals == MOST_REDEALS:
            state.stake = 1
            yield self._take_kitty(state, state.first_bidder)
        else:
            yield from self._redeal(state)

    def _redeal(self, state: LandlordState) -> Events:
        state.hands, state.stock = self.deal_hands(state.dice, HAND, KITTY)
        state.turn = state.first_bidder = left_of(state.first_bidder)
        state.redeals, state.said = state.redeals + 1, NO_MOVES
        yield Redealt(state.first_bidder)
        yield self.dealt(state)

    def _take_kitty(self, state: LandlordState, seat: int) -> TookKitty:
        state.kitty, state.stock = tuple(self.in_order(state.stock)), []
        state.hands[seat] += state.kitty
        state.turn = state.landlord = seat
        names = tuple(self.faces[card].name for card in state.kitty)
        return TookKitty(seat, state.kitty, names, forced=state.bidder is None)

    def next_setup(self, state: LandlordState) -> dict[str, object]:
        return {"first_bidder": left_of(state.first_bidder)}

    # What may be played.

    def legal_moves(self, state: LandlordState, seat: int) -> tuple[Move, ...]:
        return self._moves(state, self.cache.holding(*state.hands[seat])) if seat == state.turn else ()

    def _moves(self, state: LandlordState, holding: Holding[Card]) -> tuple[Move, ...]:
        if state.landlord is None:
            return (*self.auction.bids(state.stake), PASS)
        if state.to_beat is None:
            return tuple(self.cache.moves(holding.leads()))
        return (*self.cache.moves(holding.answers(state.to_beat.combination)), PASS)

    # Making a move.

    def resolve(self, state: LandlordState, seat: int, move: Move) -> Events:
        if state.landlord is None:
            return self._speak(state, seat, move)
        return self._play(state, seat, move) if move.cards else self._pass(state, seat)

    def _pass(self, state: LandlordState, seat: int) -> Events:
        state.turn = left_of(seat)
        yield passed(seat)
        if state.to_beat and state.to_beat.seat == state.turn:
            state.to_beat, state.last_plays = None, NO_MOVES
            yield cleared(state.turn)
        else:
            state.last_plays = with_entry(state.last_plays, seat, PASS)

    def _play(self, state: LandlordState, seat: int, move: Move) -> Events:
        play, played = self.cache.play(seat, move.cards)
        for card in move.cards:
            state.hands[seat].remove(card)
        state.pile += move.cards
        state.turn, state.to_beat = left_of(seat), play
        state.last_plays = with_entry(state.last_plays, seat, move)
        yield played

        if play.combination.kind in EXPLOSIVES:
            yield self._double(state, "bomb" if play.combination.kind == Kind.BOMB else "rocket")
        if not state.hands[seat]:
            yield WentOut(seat, 1)
            yield from self._settle(state, landlord_won=seat == state.landlord)

    def _double(self, state: LandlordState, cause: Doubler) -> Doubled:
        state.stake *= 2
        return Doubled(state.stake, cause)

    def _settle(self, state: LandlordState, *, landlord_won: bool) -> Events:
        assert state.landlord is not None
        # The history lacks only this last play, which is the winning side's.
        by_landlord = [event.seat == state.landlord for event in state.history if isinstance(event, Played)]
        if self.options.spring and (all(by_landlord) if landlord_won else sum(by_landlord) == 1):
            yield Sprang(landlord_won)
            yield self._double(state, "spring")
        yield SideWon(landlord_won, state.stake)
        rent = state.stake if landlord_won else -state.stake
        points = with_entry((-rent,) * SEATS, state.landlord, 2 * rent)
        state.finish(Outcome(places_by([-won for won in points]), points))

    # What the players see.

    def hands_are_open(self, state: LandlordState) -> bool:
        return state.outcome is not None

    def view(self, state: LandlordState, seat: int | None) -> LandlordView:
        if seat is None or seat != state.turn:
            return super().view(state, seat)
        # The same, written out in the fields' order, because every move of a playout asks.
        holding = self.cache.holding(*state.hands[seat])
        return LandlordView(
            self.game.id,
            self.options,
            self.pack.deck_ids,
            seat,
            seat,
            state.order,
            holding.cards,
            tuple(map(len, state.hands)),
            (),
            len(state.stock),
            tuple(state.pile),
            self._moves(state, holding),
            state.history,
            None,
            state.first_bidder,
            state.redeals,
            state.said,
            state.bidder,
            state.landlord,
            state.stake,
            state.kitty,
            state.last_plays,
            state.to_beat,
        )

    def guess(self, view: LandlordView, dice: Dice) -> LandlordState:
        unplayed = list((Counter(view.kitty) - Counter(view.pile)).elements())
        known = [unplayed if seat == view.landlord else [] for seat in range(SEATS)]
        return LandlordState(**self.common_guess(view, dice, known), **self.own_fields(view))

    def teams(self, view: LandlordView) -> tuple[tuple[int, ...], ...]:
        peasants = tuple(seat for seat in view.order if seat != view.landlord)
        return () if view.landlord is None else (peasants,)
