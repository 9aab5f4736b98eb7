"""How cards and the turn move in a matching game: what it adds to the effects that shedding games share."""

from collections.abc import Sequence
from functools import cached_property

from game.logic.games.matching.events import RouletteBegan, ShuffledHands, SkippedEveryone
from game.logic.games.matching.kinds import CardKinds, is_penalty
from game.logic.games.matching.options import MatchingOptions
from game.logic.games.matching.state import MatchingState, MatchingView, Public
from game.logic.games.shedding import SheddingRules
from game.logic.kernel.cards import Card, Cards, Effect, Face
from game.logic.kernel.events import Event
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events


class MatchingEffects(SheddingRules[MatchingOptions, MatchingState, MatchingView]):
    def __init__(self, game: Game, seats: int, options: MatchingOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.kinds = CardKinds(pack, self.effects)
        self.suits, self.turn_keepers = self.kinds.suits, self.kinds.keepers
        self.wilds_of = [self.wilds | self.of_wild_rank(own) for own in self.seat_options]
        """By seat, since a rank may be wild for one alone."""
        self.wilds = frozenset.intersection(*self.wilds_of)
        self.hand_limit = options.hand_limit
        if seats == 1:  # a patience, in which action cards have no effect
            self.effects, self.hand_limit = dict.fromkeys(self.faces, ()), 0
            self.discards = self.clears = self.turn_keepers = frozenset()

    def of_wild_rank(self, options: MatchingOptions) -> frozenset[Card]:
        wanted = options.wild_rank.casefold()
        faces = self.faces.values() if wanted else ()
        return frozenset(
            face.card for face in faces if wanted in (face.rank.casefold(), face.name.casefold())
        )

    def _effects_in_force(self, face: Face) -> tuple[Effect, ...]:
        effects = super()._effects_in_force(face)
        if self.options.play_after_penalty and any(map(is_penalty, effects)):
            return tuple(effect for effect in effects if effect.verb != "skip")
        return effects

    def acting(self, cards: Cards) -> Cards:
        """The cards of a play whose effects count."""
        return cards if self.options.each_card_acts else cards[-1:]

    # Whose turn it is.

    def still_in(self, table: Public) -> int:
        return self.seats - len(table.out) - len(table.knocked_out)

    def next_out_ends_deal(self, table: Public) -> bool:
        return self.options.first_out_wins or self.still_in(table) <= 2

    def following(self, state: MatchingState) -> int:
        assert state.turn is not None
        beside = (state.turn + state.direction) % self.seats
        return beside if state.hands[beside] else self.next_seat(state, state.turn)

    def keep_turn(self, state: MatchingState, seat: int, play: Cards) -> Events:
        state.turn, state.waiting = seat, "play"
        if not self.clears.isdisjoint(play):
            state.suit = state.rank = ""
            state.waiting = "lead" if self.options.must_lead else "play"
        elif not self.kinds.skips_everyone.isdisjoint(play):
            return [SkippedEveryone(seat)]
        return super().keep_turn(state, seat, play)

    # Drawing.

    def spent_cards(self, state: MatchingState) -> int:
        is_used_up = state.refills >= self.options.most_reshuffles > 0
        return len(state.pile) - 1 if self.options.reshuffle and not is_used_up else 0

    def draw(self, state: MatchingState, seat: int, count: int, forced: bool = False) -> list[Event]:
        """Nobody draws past the card that knocks them out."""
        held = len(state.hands[seat])
        if self.hand_limit:
            count = max(0, min(count, self.hand_limit - held))
        events = super().draw(state, seat, count, forced)
        state.cards_drawn += len(state.hands[seat]) - held
        if events and seat in state.called:
            lapse_call(state, seat)
        return events

    def draw_for_suit(self, state: MatchingState, seat: int, suit: str) -> Events:
        """Until a card of it comes, or no more can be drawn."""
        hand = state.hands[seat]
        while True:
            from_the_top = enumerate(reversed(state.stock), 1)
            count = next((at for at, card in from_the_top if self.faces[card].suit == suit), len(state.stock))
            held = len(hand)
            yield from (events := self.draw(state, seat, count, forced=True))
            if not events or (len(hand) > held and self.faces[hand[-1]].suit == suit):
                return

    # Effects.

    def act(self, state: MatchingState, seat: int, effect: Effect, move: Move) -> list[Event]:
        """One effect of a played card. A last card moves no hands."""
        if effect.verb == "shuffle hands" and state.hands[seat]:
            return [self._shuffle_hands(state, seat)]
        return self.take_effect(state, seat, effect, move)

    def begin_roulette(self, state: MatchingState) -> Events:
        """For the seat that the turn has just come to."""
        assert state.turn is not None
        if self.suits:
            state.waiting = "roulette"
            yield RouletteBegan(state.turn)

    @cached_property
    def roulettes(self) -> frozenset[Card]:
        return frozenset(card for card in self.faces if self.does(card, "roulette"))

    def move_hands(self, state: MatchingState, routes: Sequence[tuple[int, int]]) -> None:
        super().move_hands(state, routes)
        self._call_new_hands(state, [to for _, to in routes])

    def _shuffle_hands(self, state: MatchingState, seat: int) -> ShuffledHands:
        """They are dealt from the next seat, so its player gets no more than anyone."""
        holders = [self.next_seat(state, seat)]
        while holders[-1] != seat:
            holders.append(self.next_seat(state, holders[-1]))
        cards = state.dice.shuffled([card for hand in state.hands for card in hand])
        for at, holder in enumerate(holders):
            state.hands[holder] = cards[at :: len(holders)]
        self._call_new_hands(state, holders)
        return ShuffledHands((), self.all_hands(state), tuple(map(len, state.hands)))

    def _call_new_hands(self, state: MatchingState, seats: Sequence[int]) -> None:
        """A new hand of one counts as called."""
        kept = [seat for seat in state.called if seat not in seats]
        new = [seat for seat in seats if len(state.hands[seat]) == 1 and self.seat_options[seat].calling]
        state.called = (*kept, *new)


def lapse_call(state: MatchingState, seat: int) -> None:
    state.called = tuple(other for other in state.called if other != seat)
