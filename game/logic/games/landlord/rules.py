"""Landlord: win the auction and face two peasants, then race to shed your hand in combinations."""

from collections import Counter
from collections.abc import Sequence

from game.logic.english import listed, with_article
from game.logic.errors import SetupError
from game.logic.games.landlord.auction import AUCTIONS
from game.logic.games.landlord.combinations import EXPLOSIVES
from game.logic.games.landlord.drafts import draft_of
from game.logic.games.landlord.events import Doubled, Redealt, SideWon, Sprang, TookKitty
from game.logic.games.landlord.explanations import rule_sheet, why_it_does_not_beat, why_no_combination
from game.logic.games.landlord.holding import Holding
from game.logic.games.landlord.ladder import Ladder
from game.logic.games.landlord.referee import Referee
from game.logic.games.landlord.state import (
    NO_MOVES,
    SEATS,
    LandlordOptions,
    LandlordState,
    LandlordView,
    left_of,
)
from game.logic.kernel.cards import Card, Cards, Face, Pack
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Cleared, Names, Passed, Played, WentOut
from game.logic.kernel.game import Game
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.notation import words_of
from game.logic.kernel.rules import Events, Rules
from game.logic.kernel.setups import Setup
from game.logic.kernel.state import with_entry
from game.logic.kernel.view import Outcome, places_by

HAND = 17
KITTY = 3
MOST_REDEALS = 2

_DraftView = draft_of(LandlordView)
# Most moves are passes, and an event never changes, so these are made once.
_PASSED = [Passed(seat) for seat in range(SEATS)]
_CLEARED = [Cleared(seat) for seat in range(SEATS)]


class Landlord(Rules[LandlordOptions, LandlordState, LandlordView]):
    seat_counts = range(SEATS, SEATS + 1)
    options_type = LandlordOptions
    verbs = ("pass", "bid", "call", "rob")
    examples = "bid 2, call, rob, 9 9 9 4, 3 4 5 6 7, BJ RJ, pass"
    setup_keys = ("hands", "kitty", "first_bidder")
    suits_matter = False
    state_type, view_type = LandlordState, LandlordView

    def __init__(self, game: Game, seats: int, options: LandlordOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.ladder, self.auction = Ladder(pack), AUCTIONS[options.bidding]
        self.referee = Referee(self.ladder, self.rank_order.__getitem__, options.distinct_kickers)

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
        title = listed([with_article(self.faces[card].name) for card in state.kitty])
        return TookKitty(seat, state.kitty, title, forced=state.bidder is None)

    def next_setup(self, state: LandlordState) -> dict[str, object]:
        return {"first_bidder": left_of(state.first_bidder)}

    # What may be played.

    def legal_moves(self, state: LandlordState, seat: int) -> tuple[Move, ...]:
        return self._moves(state, self.referee.holding(*state.hands[seat])) if seat == state.turn else ()

    def _moves(self, state: LandlordState, holding: Holding[Card]) -> tuple[Move, ...]:
        if state.landlord is None:
            return (*self.auction.offers(state.stake), PASS)
        return self.referee.moves(holding, state.to_beat)

    def refusal(self, state: LandlordState, seat: int, move: Move) -> str:
        if state.landlord is None:
            if move.verb == "play":
                return "No cards are played until the auction has found a landlord."
            return self.auction.refusal(state.stake, move)
        if move.verb not in ("play", "pass"):
            return "The auction is over."
        if move == PASS:
            return "You lead, so you cannot pass."
        if not move.cards or move != Move("play", move.cards):
            return "Either name the cards to play, and nothing else, or pass."
        if (combination := self.referee.combination(move.cards)) is None:
            return why_no_combination(self.ladder, self.ladder.ranks(move.cards))
        assert state.to_beat, "any combination may be led"
        return why_it_does_not_beat(self.ladder, combination, state.to_beat.combination)

    # Making a move.

    def resolve(self, state: LandlordState, seat: int, move: Move) -> Events:
        if state.landlord is None:
            return self._speak(state, seat, move)
        return self._play(state, seat, move.cards) if move.cards else self._pass(state, seat)

    def _pass(self, state: LandlordState, seat: int) -> Events:
        state.turn = left_of(seat)
        yield _PASSED[seat]
        if state.to_beat and state.to_beat.seat == state.turn:
            state.to_beat, state.last_plays = None, NO_MOVES
            yield _CLEARED[state.turn]
        else:
            state.last_plays = with_entry(state.last_plays, seat, PASS)

    def _play(self, state: LandlordState, seat: int, cards: Cards) -> Events:
        play, move, played = self.referee.announce(seat, cards)
        for card in cards:
            state.hands[seat].remove(card)
        state.pile += cards
        state.turn, state.to_beat = left_of(seat), play
        state.last_plays = with_entry(state.last_plays, seat, move)
        yield played

        if play.combination.kind in EXPLOSIVES:
            yield self._double(state, played.kind)
        if not state.hands[seat]:
            yield WentOut(seat, 1)
            yield from self._settle(state, landlord_won=seat == state.landlord)

    def _double(self, state: LandlordState, cause: str) -> Doubled:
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
        """What the usual one gives, written out because every move asks."""
        hands, over = state.hands, state.outcome is not None
        view = _DraftView()
        view.game, view.options, view.deck_ids = self.game.id, self.options, self.pack.deck_ids
        view.seat, view.turn, view.order = seat, state.turn, state.order
        view.hand = view.legal_moves = ()
        if seat is not None:
            holding = self.referee.holding(*hands[seat])
            view.hand = holding.cards
            if seat == state.turn:
                view.legal_moves = self._moves(state, holding)
        view.hand_sizes = len(hands[0]), len(hands[1]), len(hands[2])
        view.open_hands = self.all_hands(state) if over else ()
        view.stock_size, view.pile = len(state.stock), tuple(state.pile)
        view.history, view.outcome = state.history, state.outcome
        view.first_bidder, view.redeals = state.first_bidder, state.redeals
        view.said, view.bidder, view.landlord = state.said, state.bidder, state.landlord
        view.stake, view.kitty = state.stake, state.kitty
        view.last_plays, view.to_beat = state.last_plays, state.to_beat
        view.__class__ = LandlordView
        return view  # type: ignore[no-any-return]

    def guess(self, view: LandlordView, dice: Dice) -> LandlordState:
        unplayed = list((Counter(view.kitty) - Counter(view.pile)).elements())
        known = [unplayed if seat == view.landlord else [] for seat in range(SEATS)]
        return LandlordState(**self.common_guess(view, dice, known), **self.own_fields(view))

    def counter(self, view: LandlordView) -> list[tuple[str, int]]:
        """Each rank from high to low, with how many are neither played nor in a hand that the seat sees."""
        unseen = self.ladder.counts(self.unseen(view))
        return [(face.rank, count) for face, count in zip(self.ladder.faces, unseen, strict=True)][::-1]

    def teams(self, view: LandlordView) -> tuple[tuple[int, ...], ...]:
        peasants = tuple(seat for seat in view.order if seat != view.landlord)
        return () if view.landlord is None else (peasants,)

    def roles(self, view: LandlordView) -> tuple[str, ...]:
        if view.landlord is None:
            return ("",) * SEATS
        return with_entry(("Peasant",) * SEATS, view.landlord, "Landlord")

    def situation(self, view: LandlordView, names: Names) -> str:
        if view.landlord is None:
            return self.auction.situation(view, names)
        if view.to_beat is None:
            return "Lead any combination"
        return f"Beat {self.ladder.title(view.to_beat.combination)} from {names[view.to_beat.seat]}"

    def facts(self, view: LandlordView) -> list[str]:
        return [f"Stake ×{view.stake}"] if view.stake else []

    def highlights(self, view: LandlordView, names: Names) -> list[str]:
        causes = [event.cause for event in view.history if isinstance(event, Doubled)]
        reasons = f": {view.stake >> len(causes)}, doubled for {listed(map(with_article, causes))}"
        return [view.history[-1].tell(names) + reasons * bool(causes)]

    def sheet(self) -> list[str]:
        return rule_sheet(self.ladder, self.options, self.auction.sheet)
