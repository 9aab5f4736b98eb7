"""Landlord: win the auction and face the peasants, then race to shed your hand in combinations.

Three seats play with one pack, and four with two.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.logic.errors import SetupError
from game.logic.games.landlord.auction import Auction
from game.logic.games.landlord.combinations import DOUBLING_BOMB, EXPLOSIVES, SUITED_RANKS, Kind, Rank
from game.logic.games.landlord.events import (
    Doubled,
    Doubler,
    Redealt,
    SideWon,
    Sprang,
    TookKitty,
    WildRankDrawn,
)
from game.logic.games.landlord.holding import Holding
from game.logic.games.landlord.ladder import Ladder
from game.logic.games.landlord.plays import READING_WORDS, PlayCache, is_meant
from game.logic.games.landlord.raising import RAISES, ask_next, hear_answer, stakes_of
from game.logic.games.landlord.state import LandlordOptions, LandlordState, LandlordView, left_of
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Played, WentOut, cleared, passed
from game.logic.kernel.game import Game
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.notation import words_of
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events, Rules
from game.logic.kernel.setups import Setup
from game.logic.kernel.state import with_entry
from game.logic.kernel.view import Outcome, places_by

PACKS = {3: 1, 4: 2}
HAND = {3: 17, 4: 25}
KITTY = {3: 3, 4: 8}
"""Each by the number of seats."""
MOST_REDEALS = 2


class Landlord(Rules[LandlordOptions, LandlordState, LandlordView]):
    seat_counts = range(3, 5)
    options_type = LandlordOptions
    verbs = ("pass", "bid", "call", "rob", *RAISES)
    setup_keys = ("hands", "kitty", "first_bidder", "wild")
    words = frozenset({"strength"})
    suits_matter = False
    state_type, view_type = LandlordState, LandlordView

    def __init__(self, game: Game, seats: int, options: LandlordOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.pack = pack if pack.copies == PACKS[seats] else replace(pack, copies=PACKS[seats])
        self.ladder, self.auction = Ladder(self.pack), Auction(options)
        self.caches = {
            wild: PlayCache(self.ladder, self.rank_order.__getitem__, options.distinct_kickers, wild)
            for wild in (None, *(SUITED_RANKS if options.wild_rank else ()))
        }
        """By the wild rank."""
        self._no_moves = (None,) * seats

    @classmethod
    def objection(cls, face: Face) -> str | None:
        return None if face.strength else "needs a strength to be played in Landlord"

    def kind_of(self, card: Card) -> str:
        return str(self.faces[card].strength)

    def parse(self, text: str, hand: Sequence[Card]) -> Move:
        words = words_of(text)
        before, bid, points = " ".join(words).partition("bid")
        if bid and not before:  # or the 2 of "bid 2" would be read as a card
            return Move("bid", choice=points.strip())
        for at, word in enumerate(words if self.options.wild_rank else ()):
            if at and word in READING_WORDS.values():
                return replace(super().parse(" ".join(words[:at]), hand), choice=" ".join(words[at:]))
        return super().parse(text, hand)

    # The deal and the auction.

    def lay_out(self, dice: Dice, setup: Setup) -> LandlordState:
        if "hands" in setup:
            hands, kitty = setup.hands(), setup.cards("kitty")
        elif "kitty" in setup:
            raise SetupError('setup "kitty" needs "hands" as well')
        else:
            hands, kitty = self.deal_hands(dice, HAND[self.seats], KITTY[self.seats])
        first = setup.seat("first_bidder")
        return LandlordState(
            dice=dice,
            order=tuple(range(self.seats)),
            turn=first,
            hands=hands,
            stock=kitty,
            first_bidder=first,
            said=self._no_moves,
            last_plays=self._no_moves,
            fixed_wild=self._wild_in(setup) if "wild" in setup else None,
        )

    def _wild_in(self, setup: Setup) -> Rank:
        if not self.options.wild_rank:
            raise SetupError('setup "wild" needs the option "wild_rank"')
        ranks = self.ladder.ranks(setup.cards("wild"))
        if len(ranks) != 1 or ranks[0] not in SUITED_RANKS:
            raise SetupError('setup "wild" takes one card of the wild rank, which cannot be a joker')
        return ranks[0]

    def _speak(self, state: LandlordState, seat: int, move: Move) -> Events:
        yield from self.auction.hear(state, seat, move)
        if (speaker := self.auction.next_speaker(state, seat)) is not None:
            state.turn = speaker
        elif state.bidder is not None:
            yield from self._take_kitty(state, state.bidder)
        elif state.redeals == MOST_REDEALS:
            state.stake = 1
            yield from self._take_kitty(state, state.first_bidder)
        else:
            yield from self._redeal(state)

    def _redeal(self, state: LandlordState) -> Events:
        state.hands, state.stock = self.deal_hands(state.dice, HAND[self.seats], KITTY[self.seats])
        state.turn = state.first_bidder = left_of(state.first_bidder, self.seats)
        state.redeals, state.said = state.redeals + 1, self._no_moves
        yield Redealt(state.first_bidder)
        yield self.dealt(state)

    def _take_kitty(self, state: LandlordState, seat: int) -> Events:
        state.kitty, state.stock = tuple(self.in_order(state.stock)), []
        state.hands[seat] += state.kitty
        state.landlord = seat
        names = tuple(self.faces[card].name for card in state.kitty)
        yield TookKitty(seat, state.kitty, names, forced=state.bidder is None)
        if self.options.wild_rank:
            drawn = state.dice.shuffled([*SUITED_RANKS])[0]
            state.wild = drawn if state.fixed_wild is None else state.fixed_wild
            yield WildRankDrawn(self.ladder.faces[state.wild].name)
        ask_next(state, self.options, seat)

    def next_setup(self, state: LandlordState) -> dict[str, object]:
        return {"first_bidder": left_of(state.first_bidder, self.seats)}

    # What may be played.

    def legal_moves(self, state: LandlordState, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        return self._moves(state, self.caches[state.wild].holding(*state.hands[seat]))

    def _moves(self, state: LandlordState, holding: Holding[Card]) -> tuple[Move, ...]:
        if state.landlord is None:
            return (*self.auction.bids(state.stake), PASS)
        if state.asked:
            return RAISES[state.asked], PASS
        if state.to_beat is None:
            return tuple(self.caches[state.wild].moves(holding.leads()))
        return (*self.caches[state.wild].moves(holding.answers(state.to_beat.combination)), PASS)

    def check(self, view: LandlordView, move: Move) -> Move | None:
        """A wild card may take the place of a natural one in a listed play, and a reading may be left out
        where all are of one kind, since the highest is then the best."""
        if view.wild is None or view.asked or not view.legal_moves or move.verb != "play":
            return super().check(view, move)
        if Counter(move.cards) - Counter(view.hand) or move.target is not None:
            return None
        ways = self.caches[view.wild].ways(move.cards, view.to_beat.combination if view.to_beat else None)
        meant = [way for way in ways if is_meant(way.choice, move.choice)]
        return meant[0] if len({way.gist and way.gist.key for way in meant}) == 1 else None

    # Making a move.

    def resolve(self, state: LandlordState, seat: int, move: Move) -> Events:
        if state.landlord is None:
            return self._speak(state, seat, move)
        if state.asked:
            return self._answer(state, seat, move)
        return self._play(state, seat, move) if move.cards else self._pass(state, seat)

    def _answer(self, state: LandlordState, seat: int, move: Move) -> Events:
        yield from hear_answer(state, seat, move)
        ask_next(state, self.options, seat)

    def _pass(self, state: LandlordState, seat: int) -> Events:
        state.turn = left_of(seat, self.seats)
        yield passed(seat)
        if state.to_beat and state.to_beat.seat == state.turn:
            state.to_beat, state.last_plays = None, self._no_moves
            yield cleared(state.turn)
        else:
            state.last_plays = with_entry(state.last_plays, seat, PASS)

    def _play(self, state: LandlordState, seat: int, move: Move) -> Events:
        play, played = self.caches[state.wild].play(seat, move.cards, move.choice)
        for card in move.cards:
            state.hands[seat].remove(card)
        state.pile += move.cards
        state.turn, state.to_beat = left_of(seat, self.seats), play
        state.last_plays = with_entry(state.last_plays, seat, move)
        yield played

        if (kind := play.combination.kind) in EXPLOSIVES:
            if kind == Kind.ROCKET:
                yield self._double(state, "rocket")
            elif len(move.cards) >= DOUBLING_BOMB[self.ladder.packs]:
                yield self._double(state, "bomb")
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
        lost = [(seat == state.landlord) != landlord_won for seat in state.order]
        points = (-stake if pays else stake for stake, pays in zip(stakes_of(state), lost, strict=True))
        state.finish(Outcome(places_by(lost), tuple(points)))

    # What the players see.

    def hands_are_open(self, state: LandlordState) -> bool:
        return state.outcome is not None

    def shown_seats(self, table: LandlordState | LandlordView) -> tuple[int, ...]:
        return (table.landlord,) if table.is_shown and table.landlord is not None else ()

    def view(self, state: LandlordState, seat: int | None) -> LandlordView:
        if seat is None or seat != state.turn or state.is_shown:
            return super().view(state, seat)
        # The same, written out and filled in at once, because every move of a playout asks.
        holding, view = self.caches[state.wild].holding(*state.hands[seat]), object.__new__(LandlordView)
        shown = {
            "game": self.game.id,
            "options": self.options,
            "deck_ids": self.pack.deck_ids,
            "seat": seat,
            "turn": seat,
            "order": state.order,
            "hand": holding.cards,
            "hand_sizes": tuple(map(len, state.hands)),
            "open_hands": (),
            "stock_size": len(state.stock),
            "pile": tuple(state.pile),
            "legal_moves": self._moves(state, holding),
            "history": state.history,
            "outcome": None,
        }
        for name in self._own_fields:
            shown[name] = getattr(state, name)
        object.__setattr__(view, "__dict__", shown)
        return view

    def guess(self, view: LandlordView, dice: Dice) -> LandlordState:
        unplayed = list((Counter(view.kitty) - Counter(view.pile)).elements())
        known = [unplayed if seat == view.landlord else [] for seat in view.order]
        return LandlordState(**self.common_guess(view, dice, known), **self.own_fields(view))

    def teams(self, view: LandlordView) -> tuple[tuple[int, ...], ...]:
        peasants = tuple(seat for seat in view.order if seat != view.landlord)
        return () if view.landlord is None else (peasants,)
