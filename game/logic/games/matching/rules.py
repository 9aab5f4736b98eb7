"""Matching: play a card of the pile's suit or rank, or a wild, or else draw; and shed your hand."""

from collections.abc import Iterable, Sequence
from itertools import chain

from game.logic.english import keyword, unknown
from game.logic.errors import SetupError
from game.logic.games.matching.effects import MatchingEffects
from game.logic.games.matching.ending import finish, go_out, knock_outs, move_on_if_gone
from game.logic.games.matching.events import (
    Buried,
    Caught,
    DrewNothing,
    JumpedIn,
    RanDry,
    RouletteBegan,
    SkippedEveryone,
    Stalled,
    SuitNamed,
    called_out,
)
from game.logic.games.matching.flaws import MatchingFlaws
from game.logic.games.matching.kinds import LINKS, OWN_EFFECTS, is_penalty
from game.logic.games.matching.legal import LegalMoves
from game.logic.games.matching.moves import CALL, naming
from game.logic.games.matching.options import CATCH_COST, LONGEST_CALL, MOST_MOVES, MatchingOptions
from game.logic.games.matching.penalties import PENALTY_STEPS, Penalties, lift_penalty, release_deferred
from game.logic.games.matching.scoring import total
from game.logic.games.matching.state import MatchingState, MatchingView
from game.logic.games.shedding.rules import ACTIONS, Agenda
from game.logic.games.shedding.state import Step
from game.logic.games.shedding.steps import CHAIN, END_TURN, SETTLE, Moment, ending, with_ending
from game.logic.games.shedding.table import TURN_KEEPERS
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Cleared, Event, KeptTurn, TurnedUp, passed
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events
from game.logic.kernel.setups import Setup


class Matching(MatchingEffects):
    seat_counts = range(1, 11)
    options_type, state_type, view_type = MatchingOptions, MatchingState, MatchingView
    verbs = ("draw", "pass", "accept", "challenge", "call", "catch", "colour")
    setup_keys = ("hands", "stock", "first")
    words = ACTIONS | OWN_EFFECTS | {"not_on", "not_last", "points"}
    personal = frozenset({
        "wild_rank", "sets", "chains", "jump_in", "play_drawn_card", "draw_until_playable", "stacking",
        "wilds_cancel", "calling", "any_last_card",
    })  # fmt: skip
    order_matters = True

    def __init__(self, game: Game, seats: int, options: MatchingOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        for face in () if options.suitless_cards else self.faces.values():
            if not (face.suit or face.wild):
                raise SetupError(f"{face.family}: needs colours, or to be wild, to be played in {game.title}")
        if options.wild_rank and not self.of_wild_rank(options):
            ranks = {face.rank for face in self.faces.values()}
            raise SetupError(f"wild_rank: {unknown('rank', options.wild_rank, ranks)}")
        if len(options.call_words) > LONGEST_CALL:
            raise SetupError(f"the call can have {LONGEST_CALL} characters at most")
        self.penalties = Penalties(self)
        self.legal = LegalMoves(self, self.penalties)
        self._flaws = MatchingFlaws(self)
        self._known_steps: dict[tuple[object, ...], tuple[Step, ...]] = {}
        """Of the plays made so far that do the same in any position."""

    @classmethod
    def objection(cls, face: Face) -> str | None:
        effects = [effect for ability in face.abilities for effect in ability.do]
        takes_turn = any(is_penalty(effect) or effect.verb in TURN_KEEPERS for effect in effects)
        if takes_turn and any(effect.verb == "roulette" for effect in effects):
            return '"roulette" cannot go with a draw for the next player, or keeping the turn; delete one'
        return None

    def flaws(self, face: Face) -> Iterable[str]:
        return self._flaws.of(face)

    def idle_cards(self) -> Iterable[str]:
        for face in filter(self._flaws.is_idle, self.faces.values()):
            yield f'{face.family} has no suit to match; under "cards", give it "wild: true"'

    def sort_key(self, face: Face) -> tuple[object, ...]:
        if not self.options.sort_by_suit:
            return super().sort_key(face)
        has_pips = face.own_suit is not None and not face.own_suit.is_colour
        return face.wild, has_pips, face.suit_place, face.points, face.rank

    # The deal.

    def lay_out(self, dice: Dice, setup: Setup) -> MatchingState:
        options, first = self.options, setup.seat("first")
        if "hands" in setup or "stock" in setup:
            hands, stock = setup.hands(), setup.cards("stock")[::-1]
            openers = stock
        else:
            hands, stock = self.deal_hands(dice, options.hand_size, spare=options.least_stock)
            openers = self.pack.cards
        if not stock:
            raise SetupError('setup "stock" needs a card to turn up')
        if options.opening_card_acts and not self.suits:
            raise SetupError(f"{self.game.title} needs a deck with coloured cards")
        if options.opening_card_acts and self.kinds.wild_draws.issuperset(openers):
            raise SetupError("the stock needs a card that can open the pile")
        order = tuple(range(self.seats))
        return MatchingState(dice=dice, order=order, first=first, turn=first, hands=hands, stock=stock)

    def opening(self, state: MatchingState) -> Events:
        acts, wild_draws = self.options.opening_card_acts, self.kinds.wild_draws
        while acts and state.stock[-1] in wild_draws and not wild_draws.issuperset(state.stock):
            face = self.faces[state.stock.pop()]
            state.stock.insert(0, face.card)
            yield Buried(face.name, face.suit)
        face = self.faces[state.stock.pop()]
        state.pile.append(face.card)
        state.suit, state.rank = face.suit, face.rank
        yield TurnedUp(face.card, face.name, face.suit)
        if not acts:
            return
        if face.card in self.wilds:
            state.waiting, state.suit, state.rank = "colour", "", ""
        # The card acts as if the dealer had played it, except that after a reversal the dealer starts.
        dealer = state.turn = (state.first - 1) % self.seats
        for step in self._opening_steps(dealer, face.card):
            agenda = Agenda([step])
            while agenda:  # and not `carry_out`, since cards drawn now count as dealt
                yield from self.take_step(state, agenda.popleft(), agenda)
        if state.direction == 1:
            state.turn = self.following(state)

    def _opening_steps(self, dealer: int, card: Card) -> list[Step]:
        """Nobody has played it, so it only draws, skips and reverses, where that takes no choice or count."""
        sure = (each for each in self.abilities[card] if each.when == "played" and not each.conditions)
        effects = (
            effect for each in sure for effect in each.do if effect.verb in ("draw", "skip", "reverse")
        )
        return [Step(dealer, effect) for effect in effects if not effect.per]

    def next_setup(self, state: MatchingState) -> dict[str, object]:
        return {"first": (state.first + 1) % self.seats}

    @property
    def target(self) -> int:
        is_usual = self.options.first_out_wins and not self.options.deals
        return self.options.target or (self.options.first_out_target if is_usual else 0)

    # Making a move.

    def legal_moves(self, state: MatchingState, seat: int) -> tuple[Move, ...]:
        if state.request:
            return self.answers(state, seat)
        if seat == state.turn:
            return self.legal.in_turn(state, seat, self.in_order(state.hands[seat]))
        return self.legal.out_of_turn(state, seat)

    def parse(self, text: str, hand: Sequence[Card]) -> Move:
        """The call may be typed as it is said, and a suit by itself names that suit."""
        said = keyword(text.rstrip("!. ")).removeprefix("call_")
        is_taken = said in self.verbs or self.notation.card(said)
        if said == keyword(self.options.call_words) and not is_taken:
            return CALL
        move = super().parse(text, hand)
        return naming(move.choice) if move.verb == "play" and move.choice and not move.cards else move

    def shouts(self, view: MatchingView, seat: int) -> tuple[Move, ...]:
        if view.outcome or view.request:
            return ()
        return self.legal.calls(view, seat, view.hand_sizes[seat]) + self.legal.jumps(view, seat)

    def resolve(self, state: MatchingState, seat: int, move: Move) -> Events:
        # An answer finishes the move that asked for it, which may have drawn.
        drawn_before = 0 if state.request else state.cards_drawn
        if state.showings and not state.request and move.verb not in ("call", "catch"):
            self.has_had_a_look(state, seat)
        events = self.answer(state, seat, move) if state.request else self._make(state, seat, move)
        state.moves_made += 1
        if state.request and state.moves_made < MOST_MOVES:
            return events
        if self.hand_limit:
            events += knock_outs(self, state)
        if state.outcome:
            return events
        while state.turn in state.missing and state.waiting == "play":
            events.append(self.spend_missed_turn(state))
            state.turn, state.idle_turns = self.following(state), 0
        has_drawn = move.verb == "draw" or state.cards_drawn > drawn_before
        if self.options.empty_stock_ends and has_drawn and not state.stock:
            hands = state.hands if self.options.lowest_total_wins else ()
            events.append(RanDry(tuple(total(self, hand) for hand in hands)))
        elif state.idle_turns and state.idle_turns >= self.still_in(state):
            events.append(Stalled(too_long=False))
        elif state.moves_made >= MOST_MOVES:
            events.append(Stalled(too_long=True))
        else:
            return events
        finish(self, state)
        return events

    def _make(self, state: MatchingState, seat: int, move: Move) -> list[Event]:
        match move.verb:
            case "play":
                return self._play(state, seat, move)
            case "draw":
                return self._after_drawing(state, seat, self._draw_for_turn(state, seat))
            case "pass":
                return self._pass(state, seat)
            case "accept":
                return self.penalties.accept(state, seat)
            case "challenge":
                return self.penalties.challenge(state, seat)
            case "call":
                return self._call(state, seat)
            case "catch":
                return self._after_drawing(state, None, self._catch(state, seat))
        return self._after_drawing(state, seat, self._name_suit(state, seat, move.choice))

    def _after_drawing(self, state: MatchingState, seat: int | None, events: list[Event]) -> list[Event]:
        """The cards drawn act before the turn leaves the seat, if it was one's own turn to draw."""
        if not self.acts_when_drawn:
            return events
        shown, steps = self.set_off_by_drawing(state, events)
        if not steps:
            return events
        last = ending(steps[0].seat, SETTLE)
        if seat is not None and state.turn != seat:
            state.turn, last = seat, ending(seat)
        return events + shown + self.carry_out(state, (*steps, last))

    # Playing cards.

    def to_match_after(self, seat: int, card: Card, named: str, rank_before: str) -> tuple[str, str]:
        """The suit and rank that the next card must match."""
        face = self.faces[card]
        if card in self.wilds or (named and card in self.wilds_of[seat]):
            return named, rank_before if self.options.rank_survives else ""
        return face.suit, face.rank

    def _play(self, state: MatchingState, seat: int, move: Move) -> list[Event]:
        cards, hand, suit_before = move.cards, state.hands[seat], state.suit
        events: list[Event] = [self.kinds.played(seat, cards, move.choice)]
        if seat != state.turn:
            state.turn, state.chain = seat, ""
            events.insert(0, JumpedIn(seat))
        is_plain = self.acts_when_played.isdisjoint(cards) and not state.penalty
        steps, is_penalty = ((), False) if is_plain else self._steps(state, seat, move)
        for card in cards:
            hand.remove(card)
        state.pile += cards
        state.suit, state.rank = self.to_match_after(seat, cards[-1], move.choice, state.rank)
        state.waiting, state.drawn, state.catchable, state.idle_turns = "play", "", None, 0

        if is_plain and hand:
            may_chain = self.seat_options[seat].chains and self.kinds.links.issuperset(self.acting(cards))
            return [*events, *self.hand_on(state, ending(seat, CHAIN if may_chain else END_TURN))]
        earlier = release_deferred(state)
        if is_penalty:
            self.penalties.open_to_challenge(state, seat, self.acting(cards)[0], suit_before)
        elif state.penalty:  # answered with a last card that does not act
            lift_penalty(state)
        return events + self.carry_out(state, (*earlier, *(steps or [ending(seat)])))

    def _steps(self, state: MatchingState, seat: int, move: Move) -> tuple[tuple[Step, ...], bool]:
        """Of a play that is about to be made, and whether it makes or answers a penalty."""
        acting, is_last = self.acting(move.cards), len(move.cards) == len(state.hands[seat])
        is_penalty = (self.options.last_card_acts or not is_last) and (
            state.penalty > 0 or self.penalties.is_made_by(state, acting, is_last=is_last)
        )
        key = seat, move.cards, move.choice, move.target, is_last, is_penalty
        if not (steps := self._known_steps.get(key)):
            parts = self.parts_of(Moment(self, state, seat, state.hands[seat], move))
            links = all(step.effect.verb in LINKS for step in chain(*parts))
            body = self.penalties.arranged(seat, acting, parts) if is_penalty else chain(*parts)
            steps = with_ending(seat, body, CHAIN if links else END_TURN)
            if self.varying.isdisjoint(acting):
                self._known_steps[key] = steps
        return steps, is_penalty

    def take_step(self, state: MatchingState, step: Step, agenda: Agenda) -> list[Event]:
        if step.effect.verb in PENALTY_STEPS:
            return self.penalties.take_step(state, step, agenda)
        return super().take_step(state, step, agenda)

    def go_out(self, state: MatchingState, seat: int) -> Events:
        return [go_out(self, state, seat)]

    def hand_on(self, state: MatchingState, last: Step) -> Events:
        """A seat that has played can first be caught as the turn leaves it."""
        seat, verb = last.seat, last.effect.verb
        own, held = self.seat_options[seat], len(state.hands[seat])
        if verb == SETTLE:
            move_on_if_gone(self, state)
            return ()
        if verb == CHAIN and own.chains and held and not state.penalty:
            is_wild = (top := state.pile[-1]) in self.wilds_of[seat]
            state.waiting, state.chain = "chain", state.chain if is_wild else self.faces[top].rank
            return ()
        if held == 1 and own.calling and seat not in state.called:
            state.catchable = seat if self.seats > 1 else None
        state.turn, state.chain = self.following(state), ""
        if verb == "roulette" and self.suits:
            state.waiting = "roulette"
            return [RouletteBegan(state.turn)]
        return [self._keep_turn(state, seat, verb)] if verb in TURN_KEEPERS and held else ()

    def _keep_turn(self, state: MatchingState, seat: int, verb: str) -> Event:
        state.turn, state.waiting = seat, "play"
        if verb != "clear":
            return SkippedEveryone(seat) if verb == "skip everyone" else KeptTurn(seat)
        state.suit, state.rank, state.swept = "", "", len(state.pile)
        state.waiting = "lead" if self.options.must_lead else "play"
        return Cleared(seat)

    def _name_suit(self, state: MatchingState, seat: int, suit: str) -> list[Event]:
        events: list[Event] = [SuitNamed(seat, suit, state.waiting == "roulette")]
        if state.pile[-1] in self.wilds or not state.suit:
            state.suit = suit
        if state.waiting == "roulette":
            events += self.draw_for_suit(state, seat, suit)
            state.turn, state.catchable = self.following(state), None
        state.waiting = "play"
        return events

    # Drawing and passing.

    def _draw_for_turn(self, state: MatchingState, seat: int) -> list[Event]:
        own, hand, events = self.seat_options[seat], state.hands[seat], list[Event]()
        state.waiting, state.catchable = "pass", None
        while True:
            held = len(hand)
            events += self.draw(state, seat, 1)
            if len(hand) == held:
                events = events or [DrewNothing(seat)]
                break
            state.waiting, state.drawn, state.idle_turns = "drawn", hand[-1], 0
            if not own.draw_until_playable or self.legal.playable(state, seat, hand):
                break
        if own.play_drawn_card:
            return events
        if state.waiting == "pass" and not self.options.empty_stock_ends:
            return events + self._pass(state, seat)
        state.waiting, state.drawn = "play", ""
        if not own.draw_until_playable:
            state.turn = self.following(state)
        return events

    def _pass(self, state: MatchingState, seat: int) -> list[Event]:
        after, state.waiting, state.drawn = state.waiting, "play", ""
        if after == "chain":
            return [passed(seat), *self.hand_on(state, ending(seat))]
        state.turn = self.following(state)
        if after == "pass":
            state.idle_turns += 1
        return [passed(seat)]

    # Calling and catching.

    def _call(self, state: MatchingState, seat: int) -> list[Event]:
        state.called += (seat,)
        if state.catchable == seat:
            state.catchable = None
        return [called_out(seat, self.options.call_words)]

    def _catch(self, state: MatchingState, seat: int) -> list[Event]:
        caught, state.catchable = state.catchable, None
        assert caught is not None
        draws = self.draw(state, caught, CATCH_COST, forced=True)
        return [Caught(caught, seat, self.options.call_words), *draws]

    # What the players see.

    def hands_are_open(self, state: MatchingState) -> bool:
        return self.options.open_hands

    def view(self, state: MatchingState, seat: int | None) -> MatchingView:
        view = super().view(state, seat)
        if state.drawn and (seat != state.turn or state.request):
            vars(view)["drawn"] = ""
        return view

    def guess(self, view: MatchingView, dice: Dice) -> MatchingState:
        state = super().guess(view, dice)
        if view.waiting == "drawn" and view.turn is not None and not view.request:
            state.drawn = view.drawn or dice.shuffled(state.hands[view.turn])[0]
        if view.contested and view.attacker is not None:
            state.bluffed = self.kinds.holds_suit(state.hands[view.attacker], view.contested)
        return state
