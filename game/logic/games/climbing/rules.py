"""A climbing game: beat the pile or pass, and be first to run out. `Judge` says what may be played."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from game.logic.errors import SetupError
from game.logic.games.climbing.beating import chops, fells_joker
from game.logic.games.climbing.flaws import ClimbingFlaws
from game.logic.games.climbing.judge import Judge
from game.logic.games.climbing.ladder import TWO
from game.logic.games.climbing.options import ClimbingOptions
from game.logic.games.climbing.plays import BOMB, REMEMBERED, Play, Shape
from game.logic.games.climbing.scoring import final_places, points_by_cards
from game.logic.games.climbing.state import ClimbingState, ClimbingView, Debt, Revolted, SuitsLocked
from game.logic.games.shedding.rules import ACTIONS, Agenda
from game.logic.games.shedding.state import Step
from game.logic.games.shedding.steps import ending, with_ending
from game.logic.kernel.cards import Card, Effect, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Event, KeptTurn, Played, WentOut, cleared, passed, skipped
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events
from game.logic.kernel.setups import Setup
from game.logic.kernel.state import with_entry
from game.logic.kernel.view import Outcome

MAX_REFILLS = 2


class Climbing(Judge):
    seat_counts = range(2, 9)
    options_type = ClimbingOptions
    verbs = ("pass", "give")
    setup_keys = ("hands", "previous", "first")
    words = ACTIONS | {"strength", "trump", "beats_joker", "leads", "flip ranks"}
    personal = frozenset({
        "wild_rank", "largest_set", "runs", "shortest_run", "suited_runs", "pair_runs", "bombs", "chops",
        "same_count", "equal_skips", "pass_locks", "two_finish_loses",
    })  # fmt: skip
    state_type, view_type = ClimbingState, ClimbingView

    def __init__(self, game: Game, seats: int, options: ClimbingOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        if options.exchange and not options.titles:
            raise SetupError('the exchange goes by titles: turn "titles" on, or "exchange" off')
        self.card_leads = options.lowest_leads or any(face.leads for face in self.faces.values())
        """Whether a card decides who leads, in a deal where nothing else does."""
        self._flaws = ClimbingFlaws(self)
        self._known_steps: dict[tuple[object, ...], list[Step]] = {}
        """Of the plays made so far that do the same in any position."""

    @classmethod
    def objection(cls, face: Face) -> str | None:
        return None if face.strength else "needs a strength to be played in a climbing game"

    def flaws(self, face: Face) -> Iterable[str]:
        return self._flaws.of(face)

    # The deal and the exchange.

    def lay_out(self, dice: Dice, setup: Setup) -> ClimbingState:
        ranked = "previous" in setup
        order = setup.seat_order("previous") if ranked else tuple(range(self.seats))
        first = setup.seat("first") if "first" in setup else order[0]
        hands, stock = (setup.hands(), []) if "hands" in setup else self._deal(dice, order, first)
        card = self.opening_card(card for hand in hands for card in hand) if self.card_leads else ""
        must_open = bool(card) and not ranked and "first" not in setup
        if must_open := must_open and (self.options.lowest_leads or self.faces[card].leads):
            first = next(seat for seat in order if card in hands[seat])
        return ClimbingState(
            dice=dice,
            order=order,
            turn=first,
            hands=hands,
            stock=stock,
            ranked=ranked,
            first=first,
            must_open=must_open,
            places=(0,) * self.seats,
        )

    def _deal(self, dice: Dice, order: tuple[int, ...], first: int) -> tuple[list[list[Card]], list[Card]]:
        size = self.options.hand_size
        hands, stock = self.deal_hands(dice, size or max(1, len(self.pack.cards) // self.seats))
        if self.options.whole_deck and not size:
            for seat in (order * 2)[order.index(first) :][: len(stock)]:
                hands[seat].append(stock.pop())
        return hands, stock

    def opening(self, state: ClimbingState) -> Events:
        if not (self.options.exchange and state.ranked):
            return
        pairs = [(state.order[0], state.order[-1], 2), (state.order[1], state.order[-2], 1)]
        for high, low, count in pairs if self.seats >= 4 else pairs[:1]:
            best = tuple(self.in_order(state.hands[low])[-count:])
            yield self.hand_over(state, low, high, best)
            state.debts += (Debt(high, low, len(best)),)
        state.turn = state.debts[0].seat

    # Making a move.

    def resolve(self, state: ClimbingState, seat: int, move: Move) -> Events:
        if state.showings and not state.request:
            self.has_had_a_look(state, seat)
        match move.verb:
            case _ if state.request:
                yield from self.answer(state, seat, move)
            case "give":
                yield self.hand_over(state, seat, state.debts[0].to, move.cards)
                state.debts = state.debts[1:]
                state.turn = state.debts[0].seat if state.debts else state.first
            case "pass":
                state.passed += (seat,)
                if self.seat_options[seat].pass_locks and seat != state.last_player:
                    state.locked += (seat,)
                yield passed(seat)
                yield from self._move_on(state)
            case _:
                yield from self._play(state, seat, move)
        while state.turn in state.missing and not state.request:
            yield from self._miss_turn(state)

    def _play(self, state: ClimbingState, seat: int, move: Move) -> Events:
        play, top = self.shapes[seat].read(move.cards, move.choice, state.upside_down), self.top(state)
        steps = [] if self.acts_when_played.isdisjoint(play.cards) else self._steps(state, seat, move)
        for card in play.cards:
            state.hands[seat].remove(card)
        state.pile += play.cards
        state.trick, state.reading = (*state.trick, play.cards), move.choice
        state.last_player, state.passed, state.must_open = seat, (), False
        kind = self._kind_of_play(seat, play, top)
        yield _played(seat, play, kind)

        if self.revolts(play):
            state.upside_down = not state.upside_down
            yield Revolted(state.upside_down)
        if top and (play.height, play.size, play.shape) == (top.height, top.size, top.shape):
            steps.append(Step(seat, Effect("skip")))
        if kind == "fells_joker":
            steps.append(ending(seat, "clear"))
        locks = self.options.suit_lock and top and not state.suit_lock and _same_suits(play, top)
        if steps or locks or not state.hands[seat]:
            *steps, last = with_ending(seat, steps)
            yield from self.carry_out(state, (*steps, replace(last, suits=play.suits) if locks else last))
        else:
            yield from self._move_on(state)

    def _steps(self, state: ClimbingState, seat: int, move: Move) -> list[Step]:
        if not self.varying.isdisjoint(move.cards):
            return self.steps_of(state, seat, state.hands[seat], move)
        if (key := (seat, move.cards, move.choice, move.target)) not in self._known_steps:
            self._known_steps[key] = self.steps_of(state, seat, state.hands[seat], move)
        return self._known_steps[key].copy()

    def take_step(self, state: ClimbingState, step: Step, agenda: Agenda) -> list[Event]:
        return (
            [self._flip(state)]
            if step.effect.verb == "flip ranks"
            else super().take_step(state, step, agenda)
        )

    def _flip(self, state: ClimbingState) -> Revolted:
        state.upside_down, state.flipped = not state.upside_down, not state.flipped
        return Revolted(state.upside_down)

    def hand_on(self, state: ClimbingState, last: Step) -> Events:
        """The step's suits are those that the play locks the trick to."""
        if last.effect.verb == "clear":
            yield from self._move_on(state, clear=True)
            return
        if last.suits:
            state.suit_lock = last.suits
            yield SuitsLocked(tuple(dict.fromkeys(last.suits)))
        if last.effect.verb == "play again" and state.hands[last.seat]:
            state.turn = last.seat
            yield KeptTurn(last.seat)
        else:
            yield from self._move_on(state)

    def _miss_turn(self, state: ClimbingState) -> Events:
        """It counts as a pass, though it locks nobody out. A lead goes to the next seat."""
        yield (missed := self.spend_missed_turn(state))
        if state.trick:
            state.passed += (missed.seat,)
            yield from self._move_on(state)
        else:
            state.turn = self.next_seat(state, missed.seat)

    def _kind_of_play(self, seat: int, play: Play, top: Play | None) -> str:
        options = self.seat_options[seat]
        if top and fells_joker(play, top, self.ladder):
            return "fells_joker"
        return "bomb" if play.bomb else "chop" if top and options.chops and chops(play, top, options) else ""

    def revolts(self, play: Play) -> bool:
        """Whether it turns the ranks over."""
        if play.size < BOMB or not self.options.revolution:
            return False
        return play.shape is Shape.SET or (play.shape is Shape.RUN and self.options.run_revolution)

    def _yet_to_answer(self, state: ClimbingState) -> list[int]:
        done = (state.last_player, *state.passed, *state.locked)
        return [seat for seat in state.order if state.hands[seat] and seat not in done]

    def _move_on(self, state: ClimbingState, *, clear: bool = False) -> Events:
        if not clear and (waiting := self._yet_to_answer(state)):
            assert state.turn is not None
            state.turn = self.next_seat(state, state.turn, waiting)
            return
        leader = state.last_player
        assert leader is not None
        state.turn = leader if state.hands[leader] else self.next_seat(state, leader)
        state.trick, state.reading, state.suit_lock = (), "", ()
        state.last_player, state.passed, state.locked = None, (), ()
        yield cleared(state.turn)
        if state.flipped:
            yield self._flip(state)

    def following(self, state: ClimbingState) -> int:
        assert state.turn is not None
        return self.next_seat(state, state.turn, self._yet_to_answer(state) or None)

    def skip(self, state: ClimbingState) -> list[Event]:
        if not self._yet_to_answer(state):
            return []
        state.turn = self.following(state)
        state.passed += (state.turn,)
        return [skipped(state.turn)]

    def spent_cards(self, state: ClimbingState) -> int:
        return len(state.pile) - sum(map(len, state.trick)) if state.refills < MAX_REFILLS else 0

    # The end of the deal.

    def disgraces(self, seat: int, play: Play) -> bool:
        """Whether going out with it takes the lowest place."""
        is_high = play.is_trump or (play.shape is Shape.SET and play.lead.rank == TWO)
        return is_high and self.seat_options[seat].two_finish_loses

    def go_out(self, state: ClimbingState, seat: int) -> Events:
        top = self.top(state) if seat == state.last_player else None
        yield WentOut(seat, self._take_place(state, seat, lowest=bool(top and self.disgraces(seat, top))))
        if state.places.count(0) == 1 or (self.options.first_out_wins and 1 in state.places):
            self._finish(state)

    def _take_place(self, state: ClimbingState, seat: int, *, lowest: bool) -> int:
        free = [place for place in range(1, self.seats + 1) if place not in state.places]
        place = free[-1] if lowest else free[0]
        state.places = with_entry(state.places, seat, place)
        return place

    def _finish(self, state: ClimbingState) -> None:
        held = [*map(len, state.hands)]
        places = state.places = final_places(state.places, held)
        if self.options.scoring == "cards":
            state.finish(Outcome(places, points_by_cards(places, held, self.options)))
        else:
            state.finish(self.outcome_by_place(places))

    def next_setup(self, state: ClimbingState) -> dict[str, object]:
        if self.options.titles:
            return {"previous": sorted(range(self.seats), key=state.places.__getitem__)}
        if self.options.winner_leads:
            return {"first": state.places.index(1)}
        return {} if self.card_leads else {"first": (state.first + 1) % self.seats}


def _same_suits(play: Play, top: Play) -> bool:
    """A wild or a joker makes no lock."""
    return play.suits == top.suits and play.size == top.size == len(play.suits)


@lru_cache(REMEMBERED)
def _played(seat: int, play: Play, kind: str) -> Played:
    return Played(seat, play.cards, play.gist, kind=kind)
