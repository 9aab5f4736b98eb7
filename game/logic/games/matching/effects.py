"""How cards and the turn move in a matching game: what it adds to the effects that shedding games share."""

from collections.abc import Sequence
from dataclasses import replace

from game.logic.games.matching.events import ShuffledHands
from game.logic.games.matching.kinds import CardKinds, is_penalty
from game.logic.games.matching.options import MatchingOptions
from game.logic.games.matching.state import MatchingState, MatchingView, Public
from game.logic.games.shedding.rules import Agenda, SheddingRules
from game.logic.games.shedding.state import Step
from game.logic.games.shedding.steps import Moment
from game.logic.games.shedding.table import Top
from game.logic.kernel.cards import Ability, Card, Cards, Face
from game.logic.kernel.events import Event
from game.logic.kernel.game import Game
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events


class MatchingEffects(SheddingRules[MatchingOptions, MatchingState, MatchingView]):
    def __init__(self, game: Game, seats: int, options: MatchingOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.kinds = CardKinds(pack, self.effects)
        self.suits, self.roulettes = self.kinds.suits, self.kinds.roulettes
        self.wilds_of = [self.wilds | self.of_wild_rank(own) for own in self.seat_options]
        """By seat, since a rank may be wild for one alone."""
        self.wilds = frozenset.intersection(*self.wilds_of)
        self.hand_limit = options.hand_limit
        if seats == 1:  # a patience, in which action cards keep their kinds but have no effect
            self.abilities, self.effects = dict.fromkeys(self.faces, ()), dict.fromkeys(self.faces, ())
            self.discards = self.clears = self.turn_keepers = self.roulettes = frozenset()
            self.acts_when_drawn = self.acts_when_played = self.choosers = self.varying = frozenset()
            self.hand_limit = 0

    def of_wild_rank(self, options: MatchingOptions) -> frozenset[Card]:
        wanted = options.wild_rank.casefold()
        faces = self.faces.values() if wanted else ()
        return frozenset(
            face.card for face in faces if wanted in (face.rank.casefold(), face.name.casefold())
        )

    def in_force(self, face: Face) -> tuple[Ability, ...]:
        abilities = super().in_force(face)
        played = (effect for each in abilities if each.when == "played" for effect in each.do)
        if not (self.options.play_after_penalty and any(map(is_penalty, played))):
            return abilities
        return tuple(
            replace(each, do=tuple(e for e in each.do if e.verb != "skip")) if each.when == "played" else each
            for each in abilities
        )

    def acting(self, cards: Cards) -> Cards:
        """The cards of a play whose effects count."""
        return cards if self.options.each_card_acts else cards[-1:]

    def parts_of(self, moment: Moment) -> list[list[Step]]:
        return moment.played(self.acting(moment.move.cards), last_card_acts=self.options.last_card_acts)

    def top_of(self, table: Public) -> Top:
        size = len(table.pile) - table.swept
        return Top((table.pile[-1],), (table.suit,), size) if size else Top((), (), 0)

    # Whose turn it is.

    def is_in(self, table: Public, seat: int) -> bool:
        return seat not in table.out and seat not in table.knocked_out

    def next_player(self, table: Public, seat: int) -> int:
        beside = (seat + table.direction) % self.seats
        return beside if self.is_in(table, beside) else super().next_player(table, seat)

    def still_in(self, table: Public) -> int:
        return self.seats - len(table.out) - len(table.knocked_out)

    def next_out_ends_deal(self, table: Public) -> bool:
        return self.options.first_out_wins or self.still_in(table) <= 2

    def following(self, state: MatchingState) -> int:
        assert state.turn is not None
        beside = (state.turn + state.direction) % self.seats
        return beside if state.hands[beside] else self.next_seat(state, state.turn)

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

    def take_step(self, state: MatchingState, step: Step, agenda: Agenda) -> list[Event]:
        match step.effect.verb:
            case "shuffle hands":
                return [self._shuffle_hands(state, step.seat)] if state.hands[step.seat] else []
            case "reverse" if step.card in self.kinds.skipping_reverses and self._reverse_skips(
                state, step.seat
            ):
                return super().take_step(state, step, agenda) + self.skip(state)
        return super().take_step(state, step, agenda)

    def _reverse_skips(self, state: MatchingState, seat: int) -> bool:
        return self.options.reverse_skips and bool(state.hands[seat]) and self.still_in(state) == 2

    def take_effect(self, state: MatchingState, step: Step, other: int) -> list[Event]:
        if step.effect.verb == "draw until colour":
            return [event for suit in step.suits for event in self.draw_for_suit(state, other, suit)]
        return super().take_effect(state, step, other)

    def _shuffle_hands(self, state: MatchingState, seat: int) -> ShuffledHands:
        """They are dealt from the next seat, so its player gets no more than anyone."""
        holders = [self.next_seat(state, seat)]
        while holders[-1] != seat:
            holders.append(self.next_seat(state, holders[-1]))
        cards = state.dice.shuffled([card for hand in state.hands for card in hand])
        for at, holder in enumerate(holders):
            state.hands[holder] = cards[at :: len(holders)]
        state.showings = ()
        self.hands_changed(state, holders)
        return ShuffledHands((), self.all_hands(state), tuple(map(len, state.hands)))

    def hands_changed(self, state: MatchingState, seats: Sequence[int]) -> None:
        """A hand that an effect leaves at one card counts as called."""
        kept = [seat for seat in state.called if seat not in seats]
        new = [seat for seat in seats if len(state.hands[seat]) == 1 and self.seat_options[seat].calling]
        state.called = (*kept, *new)
        if state.catchable in seats:
            state.catchable = None


def lapse_call(state: MatchingState, seat: int) -> None:
    state.called = tuple(other for other in state.called if other != seat)
