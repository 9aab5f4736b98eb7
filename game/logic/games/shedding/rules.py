"""Carries out the steps of action cards, pausing whenever one needs a player to pick a card or to look."""

from abc import abstractmethod
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, TypeAlias

from game.logic.games.shedding.state import Public, Request, Showing, StateT, Step, ViewT
from game.logic.games.shedding.steps import ENDINGS, SKIP_LATER, Moment, needs_a_choice
from game.logic.games.shedding.table import (
    DISCARDING,
    GIVING,
    HAND_MOVES,
    LOOKING,
    TAKING,
    SheddingTable,
)
from game.logic.kernel import events as told
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.events import Event
from game.logic.kernel.game import Game
from game.logic.kernel.moves import DRAW, Move
from game.logic.kernel.notation import SEAT, Notation, words_of
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events, OptionsT
from game.logic.kernel.targets import ROUND_A_TABLE, TARGETS
from game.logic.kernel.telling import Gist
from game.logic.kernel.vocabulary import HOLDING, ON, TABLE_COUNTS, TABLE_TRIGGERS

ACTIONS = frozenset({
    "wild", "draw", "skip", "miss turn", "reverse", "discard colour", "clear",
    "play again", *HAND_MOVES, *GIVING, *TAKING, *DISCARDING, *LOOKING,
    *ROUND_A_TABLE, *TABLE_TRIGGERS, *TABLE_COUNTS, ON, HOLDING,
})  # fmt: skip
MOST_DRAWN_TO_ACT = 20
"""Of the cards that one run of effects draws, since such cards may discard and draw one another for ever."""
DONE = Move("done", gist=Gist("common.done"))
_ANSWERS = {
    "give cards": "give", "demand": "give", "discard chosen": "discard", "peek": "done", "peek stock": "done"
}  # fmt: skip
"""The effects that pause, and the verb of the move that each waits for."""
_LOSSES = {*GIVING, *TAKING, *DISCARDING, "discard colour"}
_REVERSED = told.Reversed()

Agenda: TypeAlias = deque[Step]


class SheddingRules(SheddingTable[OptionsT, StateT, ViewT]):
    def __init__(self, game: Game, seats: int, options: OptionsT, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.empties_others = bool(self.acts_when_drawn or self.verbs_in_force & _LOSSES)
        """Whether a hand may be emptied other than by its own player's latest play."""
        self.answer_verbs = sorted({_ANSWERS[verb] for verb in self.verbs_in_force & _ANSWERS.keys()})
        if self.answer_verbs:  # only then, since any other deck may hold a card by such a name
            verbs = (*self.verbs, *self.answer_verbs)
            self.notation = Notation(self.faces, verbs, ranks_will_do=not self.suits_matter)

    # What an engine must say.

    @abstractmethod
    def parts_of(self, moment: Moment) -> list[list[Step]]:
        """The steps of each card of a play that acts."""

    @abstractmethod
    def go_out(self, state: StateT, seat: int) -> Events:
        """Give a place to a seat with no cards, which may end the deal."""

    @abstractmethod
    def hand_on(self, state: StateT, last: Step) -> Events:
        """Give the turn to whoever the last step says."""

    # Naming a player.

    def steps_of(self, table: Public, seat: int, hand: Sequence[Card], play: Move) -> list[Step]:
        """What a play from that hand would set off."""
        if self.acts_when_played.isdisjoint(play.cards):
            return []
        return [*chain(*self.parts_of(Moment(self, table, seat, hand, play)))]

    def aimed(
        self, table: Public, seat: int, hand: Sequence[Card], plays: Sequence[Move]
    ) -> tuple[Move, ...]:
        """Ways to play the same cards, once for each other seat if an effect goes to a chosen player."""
        steps = self.steps_of(table, seat, hand, plays[0])
        if not needs_a_choice(steps, len(hand) - len(plays[0].cards)):
            return tuple(plays)
        swaps = all(step.effect.verb == "swap hands" for step in steps if step.effect.to == "chosen player")
        return tuple(
            play.aimed_at(at, swaps=swaps) for play in plays for at in sorted(self.others(table, seat))
        )

    def parse(self, text: str, hand: Sequence[Card]) -> Move:
        """Where a bare number may be a rank, one after an aimed card is a seat unless it can be a card."""
        *rest, last = words_of(text) or [""]
        if rest and rest[-1] != SEAT and last.isdecimal() and len(last) <= 2 and not self.suits_matter:
            move = super().parse(" ".join(rest), hand)
            is_card = last in rest and self.notation.card(rest[-1]) is None
            if move.verb == "play" and not self.choosers.isdisjoint(move.cards) and not is_card:
                return replace(move, target=int(last))
        return super().parse(text, hand)

    def listed(self, move: Move, legal: Sequence[Move]) -> Move | None:
        """A wild may also name a suit where none is asked for."""
        bare = self.likeness(Move(move.verb, move.cards))
        may_name = move.choice in self.suits and any(card in self.wilds for card in move.cards)
        ways = [
            way
            for way in legal
            if self.likeness(Move(way.verb, way.cards)) == bare
            and move.target in (None, way.target)
            and (move.choice in ("", way.choice) or (may_name and not way.choice))
        ]
        return ways[0] if len(ways) == 1 else None

    # Taking steps.

    def carry_out(self, state: StateT, steps: Iterable[Step]) -> list[Event]:
        """Until they are done, or one makes a request, which keeps the rest."""
        events: list[Event] = []
        agenda, allowance = deque(steps), MOST_DRAWN_TO_ACT
        while agenda:
            events += (happened := self.take_step(state, agenda.popleft(), agenda))
            if state.request:
                state.request = replace(state.request, steps=tuple(agenda))
                break
            if self.acts_when_drawn:
                shown, first = self.set_off_by_drawing(state, happened, allowance)
                events, allowance = events + shown, allowance - len(shown)
                agenda.extendleft(reversed(first))
        return events

    def set_off_by_drawing(
        self, state: StateT, events: Iterable[Event], most: int = MOST_DRAWN_TO_ACT
    ) -> tuple[list[Event], list[Step]]:
        """For the cards just drawn that act, the events that show them to everyone, and their steps."""
        shown, steps = list[Event](), list[Step]()
        for drew in (event for event in events if isinstance(event, told.Drew)):
            for face in (self.faces[card] for card in drew.cards if card in self.acts_when_drawn):
                moment = Moment(self, state, drew.seat, state.hands[drew.seat], Move(DRAW.verb, (face.card,)))
                if len(shown) < most and (own := moment.drawn()):
                    shown.append(told.DrawnCardActs(drew.seat, face.card, face.name, face.suit))
                    steps += own
        return shown, steps

    def take_step(self, state: StateT, step: Step, agenda: Agenda) -> list[Event]:
        """A step that reaches several seats puts one for each at the head of the agenda."""
        seat, effect = step.seat, step.effect
        match effect.verb:
            case verb if verb in ENDINGS:
                return self._end(state, step)
            case "skip":
                return self._skip_for(state, seat, effect.amount)
            case verb if verb == SKIP_LATER:
                victims = self.others(state, seat)[effect.amount - 1 : effect.amount]
                return [self._miss_turns(state, victim, 1) for victim in victims]
            case "reverse":
                state.direction = -state.direction
                return [_REVERSED]
            case "pass hands":
                routes = tuple((at, self.next_seat(state, at)) for at in state.order if state.hands[at])
                return self._move_hands(state, told.PassedHands, routes) if state.hands[seat] else []
            case "discard colour":
                return [event for suit in step.suits for event in self._discard_suit(state, seat, suit)]
            case "peek stock":
                refilled = [] if state.stock else [*self.refill(state)]
                return refilled + self._peek(state, seat, None, tuple(state.stock[::-1][: effect.amount]))
        seats = self._seats_for(state, step)
        if len(seats) == 1:
            return self.take_effect(state, step, seats[0])
        agenda.extendleft(replace(step, target=at) for at in reversed(seats))
        return []

    def _seats_for(self, state: StateT, step: Step) -> list[int]:
        target = TARGETS[step.effect.to]
        if target.pick == "next":
            return [self.next_player(state, step.seat)]
        if step.target is not None or target.pick == "chosen":
            return [step.target] if step.target is not None and self.is_in(state, step.target) else []
        seats = self.reached(state, step.seat, step.effect.to, state.hand_sizes)
        return state.dice.shuffled(seats)[: target.number] if target.pick == "random" else seats

    def take_effect(self, state: StateT, step: Step, other: int) -> list[Event]:
        """An effect on one player, who may be the step's own seat."""
        seat, verb, count = step.seat, step.effect.verb, step.effect.amount
        match verb:
            case "draw":
                return self.draw(state, other, count, forced=True)
            case "miss turn":
                return [self._miss_turns(state, other, count)]
            case "reveal":
                return self._reveal(state, other)
            case "discard" | "discard chosen":
                return self._part_with(state, other, None, verb, count)
            case _ if not self.is_in(state, seat):  # the rest need two players
                return []
            case "swap hands" if state.hands[seat] and state.hands[other]:
                return self._move_hands(state, told.SwappedHands, ((seat, other), (other, seat)))
            case "give cards" | "give random":
                return self._part_with(state, seat, other, verb, count)
            case "steal" | "demand":
                return self._part_with(state, other, seat, verb, count)
            case "peek":
                return self._peek(state, seat, other, self.hand_of(state, other))
        return []

    def _end(self, state: StateT, last: Step) -> list[Event]:
        """Of several emptied hands, that of the card's player goes out first, and the rest in turn."""
        events: list[Event] = []
        for seat in (last.seat, *self.others(state, last.seat)) if self.empties_others else (last.seat,):
            if not (state.hands[seat] or state.outcome) and self.is_in(state, seat):
                events += self.go_out(state, seat)
        return events if state.outcome else [*events, *self.hand_on(state, last)]

    # Turns.

    def skip(self, state: StateT) -> list[Event]:
        """Hand the turn to the next seat, which loses it when the turn moves on."""
        state.turn = self.following(state)
        return [told.skipped(state.turn)]

    def _skip_for(self, state: StateT, seat: int, count: int) -> list[Event]:
        """If the card has just emptied a victim's hand, nobody is skipped in their place."""
        events: list[Event] = []
        for _ in range(count):
            assert state.turn is not None
            victim = self.next_player(state, state.turn) if self.empties_others else seat
            if victim == seat or state.hands[victim]:
                events += self.skip(state)
            else:
                state.turn = victim
        return events

    def _miss_turns(self, state: StateT, seat: int, count: int) -> Event:
        state.missing += (seat,) * count
        return told.MustMissTurns(seat, count)

    def spend_missed_turn(self, state: StateT) -> told.Skipped:
        """Of the seat that has the turn, which is among the `missing`."""
        assert state.turn is not None
        at = state.missing.index(state.turn)
        state.missing = state.missing[:at] + state.missing[at + 1 :]
        return told.skipped(state.turn)

    # Moving cards.

    def hands_changed(self, state: StateT, seats: Sequence[int]) -> None:
        """For an engine that keeps anything about hands, once an effect has moved cards to or from these."""

    def _move_hands(
        self, state: StateT, kind: type[told.HandsMoved], routes: tuple[tuple[int, int], ...]
    ) -> list[Event]:
        arriving, leaving = {to: state.hands[source] for source, to in routes}, dict(routes)
        state.hands = [arriving.get(seat, hand) for seat, hand in enumerate(state.hands)]
        state.showings = tuple(
            replace(each, seat=leaving.get(each.seat, each.seat)) for each in state.showings
        )
        self.hands_changed(state, [*arriving])
        return [kind(routes, self.all_hands(state))]

    def _discard_suit(self, state: StateT, seat: int, suit: str) -> Events:
        if cards := tuple(self.in_order(card for card in state.hands[seat] if self.faces[card].suit == suit)):
            self.put_under_the_pile(state, seat, cards)
            yield told.DiscardedSuit(seat, cards, suit)

    def put_under_the_pile(self, state: StateT, seat: int, cards: Cards) -> None:
        """They have no effects of their own."""
        for card in cards:
            state.hands[seat].remove(card)
        state.pile[:0] = cards
        state.swept += len(cards)

    def _part_with(self, state: StateT, seat: int, to: int | None, verb: str, count: int) -> list[Event]:
        """The seat gives or discards so many cards. It picks them if the verb says so, unless all must go."""
        hand = self.in_order(state.hands[seat])
        if verb in _ANSWERS and count < len(hand):
            self._ask(state, seat, Request("discard" if to is None else "give", count, to, state.turn))
            return []
        cards = tuple(self.in_order(state.dice.shuffled(hand)[:count]))
        return [self.hand_over(state, seat, to, cards, is_stolen=verb == "steal")] if cards else []

    def hand_over(
        self, state: StateT, seat: int, to: int | None, cards: Cards, *, is_stolen: bool = False
    ) -> Event:
        """To another seat or, with none, to the discards."""
        if to is None:
            self.put_under_the_pile(state, seat, cards)
            self.hands_changed(state, [seat])
            return told.DiscardedCards(seat, cards)
        for card in cards:
            state.hands[seat].remove(card)
        state.hands[to] += cards
        self.hands_changed(state, [seat, to])
        return told.Gave(seat, to, len(cards), cards, is_stolen)

    # Requests.

    def _ask(self, state: StateT, seat: int, request: Request) -> None:
        state.request, state.turn = request, seat

    def answers(self, state: StateT, seat: int) -> tuple[Move, ...]:
        """The legal moves while a request waits. Cards go one at a time, which keeps their list short."""
        assert state.request
        verb = state.request.verb
        if seat != state.turn or verb == DONE.verb:
            return (DONE,) if seat == state.turn else ()
        faces = (self.faces[card] for card in self.at_most(1, state.hands[seat]))
        return tuple(
            Move(verb, (each.card,), gist=Gist(f"common.{verb}", (each.name,), each.suit)) for each in faces
        )

    def answer(self, state: StateT, seat: int, move: Move) -> list[Event]:
        request, state.request = state.request, None
        assert request
        events = [self.hand_over(state, seat, request.other, move.cards)] if move.cards else []
        if request.count > 1:
            state.request = replace(request, count=request.count - 1)
            return events
        state.turn = request.turn
        return events + self.carry_out(state, request.steps)

    # Looking at cards.

    def _peek(self, state: StateT, seat: int, at: int | None, cards: Cards) -> list[Event]:
        if not (cards and self.is_in(state, seat)):
            return []
        self._ask(state, seat, Request("done", 1, at, state.turn, cards))
        return [told.Peeked(seat, at, len(cards))]

    def _reveal(self, state: StateT, seat: int) -> list[Event]:
        if not state.hands[seat]:
            return []
        earlier = (each for each in state.showings if each.seat != seat)
        state.showings = (*earlier, Showing(seat, tuple(self.others(state, seat))))
        return [told.Revealed(seat, self.hand_of(state, seat))]

    def has_had_a_look(self, state: StateT, seat: int) -> None:
        """For a seat that takes its turn while a revealed hand lies face up."""
        left = (
            Showing(each.seat, tuple(at for at in each.audience if at != seat and self.is_in(state, at)))
            for each in state.showings
        )
        state.showings = tuple(each for each in left if each.audience and self.is_in(state, each.seat))

    def shown_seats(self, table: Any) -> tuple[int, ...]:
        return tuple(each.seat for each in table.showings) if table.showings else ()

    def view(self, state: StateT, seat: int | None) -> ViewT:
        # Filled in as pickle would, since a frozen dataclass's constructor costs more than a move does.
        view, shown = object.__new__(self.view_type), self.common_view(state, seat)
        for name in self._own_fields:
            shown[name] = getattr(state, name)
        if state.request and seat != state.turn:
            shown["request"] = replace(state.request, seen=())
        object.__setattr__(view, "__dict__", shown)
        return view
