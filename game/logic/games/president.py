"""President: beat the pile with more cards or a higher rank, and be first to run out."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, groupby

from game.logic.games.shedding import ACTIONS, SheddingRules, SheddingState, SheddingView
from game.logic.kernel.cards import JOKERS, Card, Cards, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Cleared, Event, Gave, Passed, Played, WentOut, skipped
from game.logic.kernel.game import Game
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.options import Options
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events
from game.logic.kernel.setups import Setup
from game.logic.kernel.state import with_entry
from game.logic.kernel.telling import Gist

SETS = ("single", "pair", "trio", "bomb")
BOMB = len(SETS)
MAX_REFILLS = 2
REMEMBERED = 4096
"""Answers kept of each question about sets, which a search asks over and over."""


class PresidentOptions(Options):
    same_count: bool = False
    exchange: bool = False
    equal_skips: bool = False
    pass_locks: bool = False
    revolution: bool = False
    eight_clears: bool = False
    two_finish_loses: bool = False
    whole_deck: bool = False


class Revolted(Event):
    upside_down: bool


@dataclass(frozen=True, slots=True)
class Debt:
    """Cards that a seat has yet to give back in the exchange."""

    seat: int
    to: int
    count: int


@dataclass(slots=True, kw_only=True)
class PresidentState(SheddingState):
    ranked: bool = False
    """Whether `order` is the last deal's finishing order."""
    debts: tuple[Debt, ...] = ()
    trick: tuple[Cards, ...] = ()
    last_player: int | None = None
    passed: tuple[int, ...] = ()
    """Seats that have let the top play stand."""
    locked: tuple[int, ...] = ()
    upside_down: bool = False
    places: tuple[int, ...] = ()
    """Each seat's place; 0 while it holds cards."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PresidentView(SheddingView):
    options: PresidentOptions
    ranked: bool
    debts: tuple[Debt, ...]
    trick: tuple[Cards, ...]
    last_player: int | None
    passed: tuple[int, ...]
    locked: tuple[int, ...]
    upside_down: bool
    places: tuple[int, ...]


class President(SheddingRules[PresidentOptions, PresidentState, PresidentView]):
    seat_counts = range(3, 9)
    options_type = PresidentOptions
    verbs = ("pass", "give")
    setup_keys = ("hands", "previous")
    words = ACTIONS | {"trump"}
    suits_matter = False
    state_type, view_type = PresidentState, PresidentView

    def __init__(self, game: Game, seats: int, options: PresidentOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        suited = max((face.strength for face in self.faces.values() if face.suit), default=math.inf)
        self.jokers = {f.strength for f in self.faces.values() if f.rank in JOKERS or f.strength > suited}
        """Their strengths. A mod's joker is a card that outranks every card of a suit."""
        self._strength = {card: face.strength for card, face in self.faces.items()}.__getitem__
        remembering = lru_cache(REMEMBERED)
        self.height, self._sets = remembering(self._height), remembering(self._sets_from)
        self._played = remembering(self._announce)

    @classmethod
    def objection(cls, face: Face) -> str | None:
        return None if face.strength else "needs a strength to be played in President"

    # The deal and the exchange.

    def lay_out(self, dice: Dice, setup: Setup) -> PresidentState:
        ranked = "previous" in setup
        order = setup.seat_order("previous") if ranked else tuple(range(self.seats))
        stock: list[Card] = []
        if "hands" in setup:
            hands = setup.hands()
        else:
            hands, stock = self.deal_hands(dice, max(1, len(self.pack.cards) // self.seats))
            if self.options.whole_deck:
                for seat in order[: len(stock)]:
                    hands[seat].append(stock.pop())
        places = (0,) * self.seats
        return PresidentState(
            dice=dice, order=order, turn=order[0], hands=hands, stock=stock, ranked=ranked, places=places
        )

    def opening(self, state: PresidentState) -> Events:
        if not (self.options.exchange and state.ranked):
            return
        pairs = [(state.order[0], state.order[-1], 2), (state.order[1], state.order[-2], 1)]
        for high, low, count in pairs if self.seats >= 4 else pairs[:1]:
            best = tuple(self.in_order(state.hands[low])[-count:])
            yield self._hand_over(state, low, high, best)
            state.debts += (Debt(high, low, len(best)),)

    def _hand_over(self, state: PresidentState, seat: int, to: int, cards: Cards) -> Gave:
        for card in cards:
            state.hands[seat].remove(card)
        state.hands[to] += cards
        return Gave(seat, to, len(cards), cards)

    # What beats what.

    def lead_face(self, play: Cards) -> Face:
        """The card that gives a play its rank: wilds take that of the cards they join."""
        faces = [self.faces[card] for card in play]
        return next((face for face in faces if not face.wild), faces[0])

    def _height(self, play: Cards, upside_down: bool) -> tuple[bool, int]:
        face = self.lead_face(play)
        return face.trump, -face.strength if upside_down and self.turns_over(face) else face.strength

    def turns_over(self, face: Face) -> bool:
        """In a revolution, which leaves trumps and jokers on top."""
        return not face.trump and face.strength not in self.jokers

    def beats(self, play: Cards, top: Cards, upside_down: bool) -> bool:
        height, top_height = self.height(play, upside_down), self.height(top, upside_down)
        if len(play) == len(top):
            return height > top_height or (height == top_height and self.options.equal_skips)
        if BOMB in (len(play), len(top)):
            return len(play) == BOMB
        trump, _ = height
        return trump or (len(play) > len(top) and not self.options.same_count)

    def plays(self, hand: Iterable[Card]) -> list[Move]:
        """Every set of one rank that the hand can make, with or without its wilds."""
        cards = self.in_order(hand)
        if self.wilds.isdisjoint(cards):
            return [move for _, rank in groupby(cards, self._strength) for move in self._sets(tuple(rank))]
        wilds = tuple(card for card in cards if card in self.wilds)
        pools = [(*rank, *wilds) for _, rank in groupby(cards[: -len(wilds)], self._strength)] or [wilds]
        # Every pool offers the same sets of wilds alone.
        return list(dict.fromkeys(move for pool in pools for move in self._sets(pool)))

    def _sets_from(self, pool: Cards) -> list[Move]:
        cards = self.at_most(BOMB, pool)
        plays = self._distinct(play for count in range(1, BOMB + 1) for play in combinations(cards, count))
        return [Move("play", play, gist=self.gist(play)) for play in plays]

    def _distinct(self, plays: Iterable[Cards]) -> list[Cards]:
        found: dict[tuple[str, ...], Cards] = {}
        for play in plays:
            found.setdefault(tuple(sorted(map(self.kind_of, play))), play)
        return list(found.values())

    def gist(self, play: Cards) -> Gist:
        return Gist(f"president.{SETS[len(play) - 1]}", (self.lead_face(play).name,))

    def _gift(self, cards: Cards) -> Move:
        return Move(
            "give", cards, gist=Gist("president.give", tuple(self.faces[card].name for card in cards))
        )

    def legal_moves(self, state: PresidentState, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        hand = state.hands[seat]
        if state.debts:
            gifts = self._distinct(combinations(self.in_order(hand), state.debts[0].count))
            return tuple(map(self._gift, gifts))
        plays = self.plays(hand)
        if state.trick:
            plays = [play for play in plays if self.beats(play.cards, state.trick[-1], state.upside_down)]
        moves = self.with_targets(state, seat, tuple(plays))
        return (*moves, PASS) if state.trick else moves

    # Making a move.

    def resolve(self, state: PresidentState, seat: int, move: Move) -> Events:
        match move.verb:
            case "give":
                yield self._hand_over(state, seat, state.debts[0].to, move.cards)
                state.debts = state.debts[1:]
                state.turn = state.debts[0].seat if state.debts else state.order[0]
            case "pass":
                state.passed += (seat,)
                if self.options.pass_locks and seat != state.last_player:
                    state.locked += (seat,)
                yield Passed(seat)
                yield from self._move_on(state)
            case _:
                yield from self._play(state, seat, move)

    def _play(self, state: PresidentState, seat: int, move: Move) -> Events:
        play = move.cards
        top = state.trick[-1] if state.trick else ()
        equal = len(play) == len(top) and self.height(play, False) == self.height(top, False)
        for card in play:
            state.hands[seat].remove(card)
        state.pile += play
        state.trick, state.last_player, state.passed = (*state.trick, play), seat, ()
        yield self._played(seat, play)

        if len(play) == BOMB and self.options.revolution:
            state.upside_down = not state.upside_down
            yield Revolted(state.upside_down)
        for card in {self.faces[card].family: card for card in play}.values():
            for effect in self.effects[card]:
                yield from self.take_effect(state, seat, effect, move)
        if equal:
            yield from self.skip(state)
        if not state.hands[seat]:
            disgraced = self.options.two_finish_loses and self.lead_face(play).trump
            yield WentOut(seat, self._take_place(state, seat, lowest=disgraced))

        if state.places.count(0) == 1:
            self._take_place(state, state.places.index(0), lowest=True)
            state.finish(self.outcome_by_place(state.places))
        elif not self.clears.isdisjoint(play):
            yield from self._move_on(state, clear=True)
        elif state.hands[seat] and not self.turn_keepers.isdisjoint(play):
            yield from self.keep_turn(state, seat, play)
        else:
            yield from self._move_on(state)

    def _announce(self, seat: int, play: Cards) -> Played:
        return Played(seat, play, self.gist(play), kind="bomb" if len(play) == BOMB else "")

    def _take_place(self, state: PresidentState, seat: int, *, lowest: bool) -> int:
        free = [place for place in range(1, self.seats + 1) if place not in state.places]
        place = free[-1] if lowest else free[0]
        state.places = with_entry(state.places, seat, place)
        return place

    def _yet_to_answer(self, state: PresidentState) -> list[int]:
        done = (state.last_player, *state.passed, *state.locked)
        return [seat for seat in state.order if state.hands[seat] and seat not in done]

    def _move_on(self, state: PresidentState, *, clear: bool = False) -> Events:
        if not clear and (waiting := self._yet_to_answer(state)):
            assert state.turn is not None
            state.turn = self.next_seat(state, state.turn, waiting)
            return
        leader = state.last_player
        assert leader is not None
        state.turn = leader if state.hands[leader] else self.next_seat(state, leader)
        state.trick, state.last_player, state.passed, state.locked = (), None, (), ()
        yield Cleared(state.turn)

    def following(self, state: PresidentState) -> int:
        assert state.turn is not None
        return self.next_seat(state, state.turn, self._yet_to_answer(state) or None)

    def skip(self, state: PresidentState) -> list[Event]:
        if not self._yet_to_answer(state):
            return []
        state.turn = self.following(state)
        state.passed += (state.turn,)
        return [skipped(state.turn)]

    def spent_cards(self, state: PresidentState) -> int:
        return len(state.pile) - sum(map(len, state.trick)) if state.refills < MAX_REFILLS else 0

    def next_setup(self, state: PresidentState) -> dict[str, object]:
        return {"previous": sorted(range(self.seats), key=state.places.__getitem__)}
