"""UNO: match the pile's colour, number or symbol, call your last card, and shed your hand."""

from collections.abc import Sequence

from game.logic.errors import SetupError
from game.logic.games.shedding import ACTIONS, SheddingRules
from game.logic.games.uno import scoring
from game.logic.games.uno.deck import UnoDeck, is_penalty
from game.logic.games.uno.events import (
    Buried,
    CalledUno,
    Caught,
    Challenged,
    ColourNamed,
    JumpedIn,
    Stalled,
    called_uno,
    penalty_mounted,
)
from game.logic.games.uno.legal import LegalMoves
from game.logic.games.uno.moves import naming
from game.logic.games.uno.options import CATCH_COST, CHALLENGE_COST, LEAST_STOCK, MOST_MOVES, UnoOptions
from game.logic.games.uno.state import UnoState, UnoView
from game.logic.kernel.cards import Card, Cards, Effect, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Event, TurnedUp, WentOut, drew, passed
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events
from game.logic.kernel.setups import Setup


class Uno(SheddingRules[UnoOptions, UnoState, UnoView]):
    seat_counts = range(1, 11)
    options_type = UnoOptions
    verbs = ("draw", "pass", "accept", "challenge", "call", "catch", "colour")
    setup_keys = ("hands", "stock")
    words = ACTIONS
    state_type, view_type = UnoState, UnoView

    def __init__(self, game: Game, seats: int, options: UnoOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.deck = UnoDeck(self.faces, self.effects)
        self.suits = self.deck.colours
        self.legal = LegalMoves(options, pack, self.deck)
        self._is_open = options.open_hands
        self._links = self.deck.links if options.chains else frozenset()
        if seats == 1:  # a patience, in which action cards have no effect
            self.effects = dict.fromkeys(self.faces, ())
            self.discards = self.turn_keepers = frozenset()

    @classmethod
    def objection(cls, face: Face) -> str | None:
        return None if face.suit or face.wild else "needs colours, or to be wild, to be played in UNO"

    def sort_key(self, face: Face) -> tuple[object, ...]:
        return face.wild, face.suit_place, face.points, face.rank

    # The deal.

    def lay_out(self, dice: Dice, setup: Setup) -> UnoState:
        if any(key in setup for key in self.setup_keys):
            hands, stock = setup.hands(), setup.cards("stock")[::-1]
        else:
            hands, stock = self.deal_hands(dice, self.options.hand_size, spare=LEAST_STOCK)
        if not self.deck.colours:
            raise SetupError("UNO needs a deck with coloured cards")
        if self.deck.wild_draws.issuperset(stock):
            raise SetupError("the stock needs a card that can open the pile")
        return UnoState(dice=dice, order=tuple(range(self.seats)), turn=0, hands=hands, stock=stock)

    def opening(self, state: UnoState) -> Events:
        while (face := self.faces[state.stock.pop()]).card in self.deck.wild_draws:
            state.stock.insert(0, face.card)
            yield Buried(face.name, face.suit)
        state.pile.append(face.card)
        state.waiting, state.colour = ("colour", "") if face.wild else ("play", face.suit)
        yield TurnedUp(face.card, face.name, face.suit)

        # The card acts as if the last seat had played it, except that after a reversal that seat starts.
        dealer = state.turn = self.seats - 1
        for effect in self.effects[face.card]:
            yield from self.take_effect(state, dealer, effect)
        if state.direction == 1:
            state.turn = self.following(state)

    # Making a move.

    def legal_moves(self, state: UnoState, seat: int) -> tuple[Move, ...]:
        if seat == state.turn:
            return self.legal.in_turn(state, seat, self.in_order(state.hands[seat]))
        return self.legal.out_of_turn(state, seat)

    def parse(self, text: str, hand: Sequence[Card]) -> Move:
        """A colour by itself names it for an opening wild."""
        move = super().parse(text, hand)
        return naming(move.choice) if move.verb == "play" and move.choice and not move.cards else move

    def shouts(self, view: UnoView, seat: int) -> tuple[Move, ...]:
        if view.outcome:
            return ()
        sizes = view.hand_sizes
        return self.legal.calls(view, seat, sizes[seat]) + self.legal.jumps(view, seat, sizes)

    def resolve(self, state: UnoState, seat: int, move: Move) -> Events:
        events: list[Event]
        match move.verb:
            case "play":
                events = self._play(state, seat, move)
            case "draw":
                events = self._draw_for_turn(state, seat)
            case "pass":
                events = self._pass(state, seat)
            case "accept":
                events = [*self._pay_penalty(state, seat, state.penalty)]
            case "challenge":
                events = [*self._challenge(state, seat)]
            case "call":
                events = [self._call(state, seat)]
            case "catch":
                events = [*self._catch(state, seat)]
            case _:
                state.waiting, state.colour = "play", move.choice
                events = [ColourNamed(seat, move.choice)]
        state.moves_made += 1
        if state.moves_made >= MOST_MOVES and not state.outcome:
            events.append(Stalled(too_long=True))
            self._finish(state)
        return events

    def _play(self, state: UnoState, seat: int, move: Move) -> list[Event]:
        card, colour_before = move.cards[0], "" if state.waiting == "lead" else state.colour
        face, events = self.faces[card], [*self.deck.announce(seat, card, move.choice)]
        if seat != state.turn:
            state.turn, state.chain = seat, ""
            events.insert(0, JumpedIn(seat))
        state.hands[seat].remove(card)
        state.pile.append(card)
        state.waiting, state.colour = "play", move.choice or face.suit or state.colour
        state.drawn, state.catchable, state.idle_turns = "", None, 0

        if self.deck.penalties[card] and self._is_answered(state, seat, card):
            events += self._threaten(state, seat, move, colour_before)
        else:
            for effect in self.effects[card]:
                events += self._act(state, seat, effect, move)

        if not state.hands[seat]:
            events += self._go_out(state, seat)
        elif card in self._links:
            state.waiting, state.chain = "chain", state.chain if face.wild else face.rank
        else:
            self._end_play(state, seat)
            if card in self.turn_keepers and not state.penalty:
                events += self.keep_turn(state, seat, move.cards)
        return events

    def _act(self, state: UnoState, seat: int, effect: Effect, move: Move) -> Events:
        """One effect of a played card, with what UNO adds to the shared ones."""
        if state.penalty and is_penalty(effect):  # a last card on top of a stack
            count = state.penalty + effect.amount
            self._lift_penalty(state)
            return self.draw(state, self.following(state), count, forced=True)
        events = self.take_effect(state, seat, effect, move)
        if effect.verb == "reverse" and state.hands[seat] and self._still_in(state) == 2:
            events += self.skip(state)
        return events

    def keep_turn(self, state: UnoState, seat: int, play: Cards) -> Events:
        state.waiting = "play" if self.clears.isdisjoint(play) else "lead"
        return super().keep_turn(state, seat, play)

    def move_hands(self, state: UnoState, routes: Sequence[tuple[int, int]]) -> None:
        super().move_hands(state, routes)
        arriving = {to: state.hands[to] for _, to in routes}
        if self.options.calling:  # a new hand of one counts as called
            kept = [seat for seat in state.called if seat not in arriving]
            state.called = (*kept, *(seat for seat, hand in arriving.items() if len(hand) == 1))

    def _end_play(self, state: UnoState, seat: int) -> None:
        """Move the turn on from a seat that has played, which is when it can first be caught."""
        if len(state.hands[seat]) == 1 and self.options.calling and seat not in state.called:
            state.catchable = seat if self.seats > 1 else None
        state.turn, state.chain = self.following(state), ""

    # Drawing and passing.

    def _draw_for_turn(self, state: UnoState, seat: int) -> list[Event]:
        hand, events = state.hands[seat], [] if state.stock else [*self.refill(state)]
        state.waiting, state.catchable = "pass", None
        while state.stock:
            hand.append(card := state.stock.pop())
            state.waiting, state.drawn, state.idle_turns = "drawn", card, 0
            events.append(drew(seat, 1, (card,), False))
            if not state.stock:
                events += self.refill(state)
            if not self.options.draw_until_playable or self.legal.in_turn(state, seat, hand)[0].cards:
                break
        if events and seat in state.called:
            _lapse_call(state, seat)
        return events

    def draw(self, state: UnoState, seat: int, count: int, forced: bool = False) -> list[Event]:
        events = super().draw(state, seat, count, forced)
        if events and seat in state.called:
            _lapse_call(state, seat)
        return events

    def spent_cards(self, state: UnoState) -> int:
        return len(state.pile) - 1

    def _pass(self, state: UnoState, seat: int) -> list[Event]:
        after, state.waiting, state.drawn = state.waiting, "play", ""
        if after == "chain":
            self._end_play(state, seat)
        else:
            state.turn = self.following(state)
        if after == "pass":
            state.idle_turns += 1
            if state.idle_turns >= self._still_in(state):
                self._finish(state)
                return [passed(seat), Stalled(too_long=False)]
        return [passed(seat)]

    def following(self, state: UnoState) -> int:
        assert state.turn is not None
        beside = (state.turn + state.direction) % self.seats
        return beside if state.hands[beside] else self.next_seat(state, state.turn)

    # Penalties that wait for an answer.

    def _is_answered(self, state: UnoState, seat: int, card: Card) -> bool:
        """Whether the next seat has a say about a penalty card. It never depends on what that seat holds."""
        wild, last = card in self.deck.wild_draws, not state.hands[seat]
        if self.seats == 1 or (last and (wild or self.legal.next_out_ends_deal(state))):
            return False
        return self.options.stacking or (wild and self.options.challenge)

    def _threaten(self, state: UnoState, seat: int, move: Move, colour_before: str) -> Events:
        """The drawing and skipping wait for the answer. Whatever else the card does, it does now."""
        card = move.cards[0]
        open_to_challenge = self.options.challenge and card in self.deck.wild_draws and not state.penalty
        state.contested = colour_before if open_to_challenge else ""
        state.bluffed = bool(state.contested) and self.deck.holds_colour(state.hands[seat], colour_before)
        for effect in self.effects[card]:
            if effect.verb != "skip" and not is_penalty(effect):
                yield from self._act(state, seat, effect, move)
        if not state.hands[seat]:  # it discarded the rest, and a last card cannot be challenged
            state.contested, state.bluffed = "", False
        state.waiting, state.turn, state.attacker = "answer", seat, seat
        state.penalty += self.deck.penalties[card]
        yield penalty_mounted(self.following(state), state.penalty)

    def _pay_penalty(self, state: UnoState, seat: int, count: int) -> Events:
        assert state.attacker is not None
        attacker = state.turn = state.attacker  # a card's skip counts from the seat that played it
        self._lift_penalty(state)
        yield from self.draw(state, seat, count, forced=True)
        for effect in self.effects[state.pile[-1]]:
            if effect.verb == "skip":
                yield from self.take_effect(state, seat, effect)
        state.turn = self.following(state)
        if state.pile[-1] in self.turn_keepers and state.hands[attacker]:
            yield from self.keep_turn(state, attacker, (state.pile[-1],))

    def _challenge(self, state: UnoState, seat: int) -> Events:
        accused, penalty = state.attacker, state.penalty
        assert accused is not None
        yield Challenged(seat, accused, state.contested, state.bluffed)
        if state.bluffed:
            self._lift_penalty(state)
            yield from self.draw(state, accused, penalty, forced=True)
        else:
            yield from self._pay_penalty(state, seat, penalty + CHALLENGE_COST)

    def _lift_penalty(self, state: UnoState) -> None:
        state.waiting, state.penalty, state.attacker = "play", 0, None
        state.contested, state.bluffed, state.catchable = "", False, None

    # Calling and catching.

    def _call(self, state: UnoState, seat: int) -> CalledUno:
        state.called += (seat,)
        if state.catchable == seat:
            state.catchable = None
        return called_uno(seat)

    def _catch(self, state: UnoState, seat: int) -> Events:
        caught, state.catchable = state.catchable, None
        assert caught is not None
        yield Caught(caught, seat)
        yield from self.draw(state, caught, CATCH_COST, forced=True)

    # The end.

    def _still_in(self, state: UnoState) -> int:
        return self.seats - len(state.out)

    def _go_out(self, state: UnoState, seat: int) -> Events:
        over = self.legal.next_out_ends_deal(state)
        state.out += (seat,)
        _lapse_call(state, seat)
        yield WentOut(seat, len(state.out))
        if over:
            self._finish(state)
        else:
            self._end_play(state, seat)

    def _finish(self, state: UnoState) -> None:
        self._lift_penalty(state)
        state.drawn = state.chain = ""
        if self.seats == 1:
            state.finish(scoring.patience(state))
        elif self.options.first_out_wins:
            state.finish(scoring.winner_collects(state, self.faces))
        else:
            state.finish(self.outcome_by_place(scoring.places(state)))

    @property
    def target(self) -> int:
        is_usual = self.options.first_out_wins and not self.options.deals
        return self.options.target or (scoring.GAME_POINTS if is_usual else 0)

    # What the players see.

    def hands_are_open(self, state: UnoState) -> bool:
        return self._is_open

    def view(self, state: UnoState, seat: int | None) -> UnoView:
        if seat is None or seat != state.turn or self._is_open:
            own = self.own_fields(state)
            own["drawn"] = state.drawn if seat == state.turn else ""
            return UnoView(**self.common_view(state, seat), **own)
        # The same, written out because every move of a playout asks.
        view, hand = object.__new__(UnoView), sorted(state.hands[seat], key=self._place_in_order)
        shown = view.__dict__
        shown["hand"], shown["legal_moves"] = tuple(hand), self.legal.in_turn(state, seat, hand)
        shown["game"], shown["options"], shown["deck_ids"] = self.game.id, self.options, self.pack.deck_ids
        shown["seat"], shown["turn"], shown["order"] = seat, seat, state.order
        shown["hand_sizes"], shown["open_hands"] = (*map(len, state.hands),), ()
        shown["stock_size"], shown["pile"] = len(state.stock), tuple(state.pile)
        shown["history"], shown["outcome"] = state.history, None
        shown["direction"], shown["refills"], shown["swept"] = state.direction, state.refills, state.swept
        shown["waiting"], shown["colour"], shown["chain"] = state.waiting, state.colour, state.chain
        shown["penalty"], shown["attacker"], shown["drawn"] = state.penalty, state.attacker, state.drawn
        shown["contested"], shown["called"], shown["out"] = state.contested, state.called, state.out
        shown["catchable"], shown["idle_turns"] = state.catchable, state.idle_turns
        shown["moves_made"] = state.moves_made
        return view

    def guess(self, view: UnoView, dice: Dice) -> UnoState:
        state = super().guess(view, dice)
        if view.waiting == "drawn" and view.turn is not None:
            state.drawn = view.drawn or dice.shuffled(state.hands[view.turn])[0]
        if view.contested and view.attacker is not None:
            state.bluffed = self.deck.holds_colour(state.hands[view.attacker], view.contested)
        return state


def _lapse_call(state: UnoState, seat: int) -> None:
    state.called = tuple(other for other in state.called if other != seat)
