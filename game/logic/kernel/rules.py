"""The one contract that every game implements."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, ClassVar, Generic, SupportsIndex, TypeAlias, TypeVar

from game.logic.english import listed, unknown
from game.logic.errors import SetupError
from game.logic.kernel.cards import Card, Cards, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Dealt, Event
from game.logic.kernel.game import Game
from game.logic.kernel.history import History
from game.logic.kernel.moves import Move
from game.logic.kernel.notation import Notation
from game.logic.kernel.options import MATCH_LENGTH, Option, Options, by_keyword
from game.logic.kernel.pack import Pack
from game.logic.kernel.setups import Setup
from game.logic.kernel.state import State
from game.logic.kernel.view import Outcome, View

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT", bound=State)
ViewT = TypeVar("ViewT", bound=View)
Events: TypeAlias = Iterable[Event]


class Rules(ABC, Generic[OptionsT, StateT, ViewT]):
    """A game for so many seats, with these options and cards. It holds nothing of any one deal.

    A subclass is an engine: the code that plays every game whose file names it.
    """

    options_type: type[OptionsT]
    state_type: type[StateT]
    view_type: type[ViewT]
    """Its fields are all that a seat is ever shown."""
    seat_counts: ClassVar[range]
    """Those it can play at. A game may allow fewer."""
    verbs: ClassVar[tuple[str, ...]] = ()
    """The moves that are not simply cards."""
    setup_keys: ClassVar[tuple[str, ...]]
    words: ClassVar[frozenset[str]] = frozenset()
    """The words of the vocabulary that its cards may use."""
    personal: ClassVar[frozenset[str]] = frozenset()
    """The rules that a seat's modifiers may change. The engine reads these from `seat_options`."""
    own_decks: ClassVar[bool] = False
    """Whether each seat brings a deck, and cards from outside the decks may come into play."""
    suits_matter: ClassVar[bool] = True
    order_matters: ClassVar[bool] = False
    """Whether the cards of one play go down in the order that they were picked."""
    first_seat: ClassVar[int] = 0
    """The number that a typed move gives to seat 0."""
    timed: ClassVar[bool] = False
    """Whether thinking time is scored, so that a screen must wait for a person to be ready and then count."""
    hint: ClassVar[Move | None] = None
    """The move that asks for a hint, in a game where one has a price. Elsewhere a bot advises for nothing."""

    partnerships: tuple[tuple[int, ...], ...] = ()
    """The seats that are partners from deal to deal."""
    counts_down = False
    """Whether points are only ever lost, so that a match's target lies below zero."""

    def __init__(self, game: Game, seats: int, options: OptionsT, pack: Pack) -> None:
        if not (isinstance(seats, SupportsIndex) and seats in game.seats):
            raise SetupError(f"{game.title} is for {game.players}, not {seats!r}")
        if seats not in self.seat_counts:
            played = replace(game, seats=self.seat_counts).players
            raise SetupError(f'the engine "{game.engine}" is for {played}, not {seats}')
        self.game, self.seats, self.options, self.pack, self.faces = game, seats, options, pack, pack.faces
        for each in options.modifiers:
            if each.seat not in range(seats) or each.rule not in self.personal:
                raise SetupError(f'seat {each.seat} cannot have a "{each.rule}" of its own in {game.title}')
        self.seat_options = [options.for_seat(seat) for seat in range(seats)]
        self.notation = Notation(self.faces, self.verbs, ranks_will_do=not self.suits_matter)
        by_rank = sorted(self.faces.values(), key=self.sort_key)
        self.rank_order = {face.card: index for index, face in enumerate(by_rank)}
        common = {each.name for each in fields(View)}
        self._own_fields = [each.name for each in fields(self.view_type) if each.name not in common]
        self._place_in_order = self.rank_order.__getitem__

    # What a game must say.

    @abstractmethod
    def lay_out(self, dice: Dice, setup: Setup) -> StateT:
        """The table with the hands dealt."""

    @abstractmethod
    def legal_moves(self, state: StateT, seat: int) -> tuple[Move, ...]:
        """The sole judge of what may be done. Asked only while the deal goes on."""

    @abstractmethod
    def resolve(self, state: StateT, seat: int, move: Move) -> Events:
        """Make a legal move, and give each thing that happens."""

    # What a game may say.

    def view(self, state: StateT, seat: int | None) -> ViewT:
        """A game says this itself if any field of its view is not the same for every seat."""
        return self.view_type(**self.common_view(state, seat), **self.own_fields(state))

    def guess(self, view: ViewT, dice: Dice) -> StateT:
        """A state that fits the view. A game says this itself if it has secrets beyond hands and stock."""
        return self.state_type(**self.common_guess(view, dice), **self.own_fields(view))

    @classmethod
    def presets(cls, game: Game) -> dict[str, OptionsT]:
        mixes = {"House rules": {}, **game.presets}
        return {name: cls.read_options(game, mix) for name, mix in mixes.items()}

    @classmethod
    def switches(cls, game: Game) -> list[Option]:
        """What players may choose beside the length of the match, each with this game's default."""
        known = cls.options_type.described()
        return [replace(known[key], default=game.rules.get(key, known[key].default)) for key in game.options]

    @classmethod
    def read_options(cls, game: Game, chosen: Mapping[str, object]) -> OptionsT:
        """The game's rules, with the players' choices. Raises SetupError."""
        chosen, offered = by_keyword(chosen), (*game.options, *MATCH_LENGTH)
        known = cls.options_type.described()
        for key in (key for key in chosen if key not in cls.options_type.model_fields):
            raise SetupError(unknown("option", key, offered))
        # A number of deals takes the place of the game's own target, and the other way round.
        unset = dict.fromkeys(MATCH_LENGTH if chosen.keys() & MATCH_LENGTH else (), 0)
        options = cls.options_type.read(game.rules | unset | chosen)
        for key in sorted(chosen.keys() & known.keys() - {*offered}):
            if getattr(options, key) != game.rules.get(key, known[key].default):
                raise SetupError(
                    f'{game.title} has no option "{key}". Choose from {listed(offered, "or")}, '
                    "or change that rule in a game of your own"
                )
        return options

    @classmethod
    def objection(cls, face: Face) -> str | None:
        """Why the game cannot use a card, if it cannot."""
        return None

    def flaws(self, face: Face) -> Iterable[str]:
        """Why a card that this table deals may not do what its text says, each with a way to mend it."""
        return ()

    def idle_cards(self) -> Iterable[str]:
        """What is wrong with each card that it can deal, but that nobody could then play."""
        return ()

    def opening(self, state: StateT) -> Events:
        """What happens between the deal and the first move."""
        yield from ()

    def elapse(self, state: StateT, seconds: float) -> Events:
        """Let time pass, in a game with a clock."""
        yield from ()

    def hands_are_open(self, state: StateT) -> bool:
        return False

    def shown_seats(self, table: StateT | ViewT) -> tuple[int, ...]:
        """Those whose hands lie face up while the others do not."""
        return ()

    def sort_key(self, face: Face) -> tuple[object, ...]:
        return face.wild, face.strength, face.suit_place, face.rank

    def teams(self, view: ViewT) -> tuple[tuple[int, ...], ...]:
        """The seats that win or lose together, as far as all can tell."""
        return self.partnerships

    def shouts(self, view: ViewT, seat: int) -> tuple[Move, ...]:
        """Moves a seat may try out of turn, judged from public facts so that offering them tells nothing."""
        return ()

    def next_setup(self, state: StateT) -> dict[str, object]:
        """What a finished deal hands on to the next."""
        return {}

    @property
    def target(self) -> int:
        """The score that ends a match; 0 if none does."""
        return -self.options.target if self.counts_down else self.options.target

    def reaches_target(self, tally: Sequence[int]) -> bool:
        return max(tally) >= self.target > 0 or min(tally) <= self.target < 0

    def pack_to_save(self, state: StateT) -> Pack:
        return self.pack

    def parse(self, text: str, hand: Sequence[Card]) -> Move:
        return self.notation.move(text, hand)

    def listed(self, move: Move, legal: Sequence[Move]) -> Move | None:
        """The legal move that this one stands for. It may leave out a choice that has only one answer."""
        likeness = self.likeness(move)
        return next((way for way in legal if self.likeness(way) == likeness), None)

    # What is the same for all.

    def ends_match(self, tally: Sequence[int], deals: int) -> bool:
        """After so many deals. A tie for the lead at the target plays another."""
        leaders = {seat for seat, points in enumerate(tally) if points == max(tally)}
        is_clear = len(leaders) == 1 or any(leaders <= {*side} for side in self.partnerships)
        return deals >= self.options.deals > 0 or (self.reaches_target(tally) and is_clear)

    def start(self, seed: int, setup: Mapping[str, object]) -> tuple[StateT, list[Event]]:
        state = self.lay_out(Dice(seed), Setup(setup, self.setup_keys, self.seats, self.notation))
        events = [self.dealt(state), *self.opening(state)]
        state.history = state.history.then(events)
        return state, events

    def apply(self, state: StateT, seat: int, move: Move) -> list[Event]:
        """Make a move that is known to be legal. The events come back with their secrets in."""
        events = [*self.resolve(state, seat, move)]
        state.history = state.history.then(events)
        return events

    def advance(self, state: StateT, seconds: float) -> list[Event]:
        events = [*self.elapse(state, seconds)]
        state.history = state.history.then(events)
        return events

    def check(self, view: ViewT, move: Move) -> Move | None:
        """The move made whole, with its cards in order; None if the view's seat may not make it."""
        if Counter(move.cards) - Counter(view.hand) or not (way := self.listed(move, view.legal_moves)):
            return None
        cards = move.cards if self.order_matters else tuple(self.in_order(move.cards))
        return replace(way, cards=cards, choice=move.choice or way.choice)

    def kind_of(self, card: Card) -> str:
        """The same for cards that behave alike. The legal moves list one of them, and any may be played."""
        return card if self.suits_matter else self.faces[card].family

    def likeness(self, move: Move) -> tuple[object, ...]:
        kinds = [*map(self.kind_of, move.cards)]
        return move.verb, kinds if self.order_matters else sorted(kinds), move.choice, move.target

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self._place_in_order)

    def deal_hands(self, dice: Dice, each: int, spare: int = 0) -> tuple[list[list[Card]], list[Card]]:
        """Shuffle, and return the hands and the stock, which must hold `spare` cards or more."""
        cards = dice.shuffled(self.pack.cards)
        if len(cards) < (needed := each * self.seats + spare):
            left = f" and {spare} left over" if spare else ""
            raise SetupError(
                f"{self.seats} hands of {each}{left} need {needed} cards, and the deck has {len(cards)}: "
                f"enough for {max(0, len(cards) - spare) // self.seats} each. "
                "Add cards, or seat fewer players"
            )
        hands = [cards[seat * each : (seat + 1) * each] for seat in range(self.seats)]
        return hands, cards[self.seats * each :]

    def dealt(self, state: StateT) -> Dealt:
        return Dealt(tuple(map(len, state.hands)), tuple(map(tuple, state.hands)))

    def common_view(self, state: StateT, seat: int | None) -> dict[str, Any]:
        return {
            "game": self.game.id,
            "options": self.options,
            "deck_ids": self.pack.deck_ids,
            "seat": seat,
            "turn": state.turn,
            "order": state.order,
            "hand": () if seat is None else self.hand_of(state, seat),
            "hand_sizes": tuple(map(len, state.hands)),
            "open_hands": self._open_hands(state),
            "stock_size": len(state.stock),
            "pile": tuple(state.pile),
            "legal_moves": () if seat is None or state.outcome else self.legal_moves(state, seat),
            "history": state.history,
            "outcome": state.outcome,
        }

    def own_fields(self, source: StateT | ViewT) -> dict[str, Any]:
        """The fields that the game adds to a View, from a state or a view that has them by those names."""
        return {name: getattr(source, name) for name in self._own_fields}

    def hand_of(self, state: StateT, seat: int) -> Cards:
        """As a view shows it."""
        return tuple(self.in_order(state.hands[seat]))

    def all_hands(self, state: StateT) -> tuple[Cards, ...]:
        return tuple(self.hand_of(state, seat) for seat in range(self.seats))

    def _open_hands(self, state: StateT) -> tuple[Cards, ...]:
        if self.hands_are_open(state):
            return self.all_hands(state)
        return only_of(shown, self.all_hands(state)) if (shown := self.shown_seats(state)) else ()

    def unseen(self, view: View) -> list[Card]:
        """The deck's cards that the view shows nowhere."""
        shown = [card for seat, hand in enumerate(view.open_hands) if seat != view.seat for card in hand]
        return list((Counter(self.pack.cards) - Counter([*view.hand, *shown, *view.pile])).elements())

    def common_guess(self, view: View, dice: Dice, known: Sequence[Sequence[Card]] = ()) -> dict[str, Any]:
        """Deal the unseen cards at random, round any that the play has made `known` in each hand."""
        hands = [list(hand) for hand in view.open_hands or known or [()] * self.seats]
        if view.seat is not None:
            hands[view.seat] = list(view.hand)
        placed = Counter([*view.pile, *(card for hand in hands for card in hand)])
        unseen = dice.shuffled(list((Counter(self.pack.cards) - placed).elements()))
        unseen[:0] = self.pack.cards  # a fixed deal may hold more of a card than the deck does
        for hand, size in zip(hands, view.hand_sizes, strict=True):
            hand += [unseen.pop() for _ in range(size - len(hand))]
        return {
            "dice": Dice(dice.seed, dice.rolls),
            "order": view.order,
            "turn": view.turn,
            "hands": hands,
            "stock": unseen[len(unseen) - view.stock_size :],
            "pile": list(view.pile),
            "history": History.of(view.history),
            "outcome": view.outcome,
        }

    def outcome_by_place(self, places: Sequence[int]) -> Outcome:
        return Outcome(tuple(places), tuple(self.seats - place for place in places))


AnyRules: TypeAlias = Rules[Any, Any, Any]


def only_of(seats: Sequence[int], hands: Sequence[Cards]) -> tuple[Cards, ...]:
    """Every seat's hand as a view's `open_hands`, when just those seats show theirs."""
    return tuple(hand if seat in seats else () for seat, hand in enumerate(hands)) if seats else ()
