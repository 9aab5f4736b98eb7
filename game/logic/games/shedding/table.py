"""The table that action cards act on: which abilities are in force, who sits where, and the stock."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from game.logic.english import keyword
from game.logic.games.shedding.state import Public, StateT, ViewT
from game.logic.kernel.cards import Ability, Card, Cards, Effect, Face
from game.logic.kernel.events import Event, Refilled, drew
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events, OptionsT, Rules
from game.logic.kernel.targets import BY_HAND_SIZE, TARGETS
from game.logic.wording import wording

HAND_MOVES = ("swap hands", "pass hands")
TURN_KEEPERS = ("clear", "skip everyone", "play again")
GIVING, TAKING = ("give cards", "give random"), ("steal", "demand")
DISCARDING = ("discard", "discard chosen")
LOOKING = ("peek", "peek stock", "reveal")
BY_SUIT = ("discard colour", "draw until colour")
WILD = "wild"
"""In a condition, any wild card."""


class Top(NamedTuple):
    """The pile as a condition sees it."""

    cards: Cards
    """The play that lies on top; none if the pile is cleared."""
    suits: tuple[str, ...]
    size: int


def gains_cards(effect: Effect) -> bool:
    """Whether it may bring cards to the hand of whoever set it off."""
    is_draw = effect.verb in ("draw", "draw until colour")
    return effect.verb in TAKING or (
        is_draw and effect.to != "chosen player" and TARGETS[effect.to].may_be_you
    )


class SheddingTable(Rules[OptionsT, StateT, ViewT]):
    suits: tuple[str, ...] = ()
    """Those that a wild may name."""

    def __init__(self, game: Game, seats: int, options: OptionsT, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.wilds = frozenset(card for card, face in self.faces.items() if face.wild)
        self.abilities = {card: self.in_force(face) for card, face in self.faces.items()}
        self.effects = {
            card: tuple(effect for each in abilities if each.when == "played" for effect in each.do)
            for card, abilities in self.abilities.items()
        }
        """All that a card may do as it is played, if its conditions hold."""
        self.swaps, self.passes = self.doing("swap hands"), self.doing("pass hands")
        self.discards, self.clears = self.doing("discard colour"), self.doing("clear")
        self.turn_keepers = self.doing(*TURN_KEEPERS)

        every = [(card, each) for card, abilities in self.abilities.items() for each in abilities]
        played = [(card, each, effect) for card, each in every if each.when != "drawn" for effect in each.do]
        self.acts_when_drawn = frozenset(card for card, each in every if each.when == "drawn")
        self.acts_when_played = frozenset(card for card, _, _ in played)
        self.choosers = frozenset(card for card, _, effect in played if effect.to == "chosen player")
        self.varying = frozenset(
            card
            for card, each, effect in played
            if each.conditions
            or each.when != "played"
            or effect.per
            or TARGETS[effect.to].pick in BY_HAND_SIZE
        )
        """The cards whose effects depend on the position in which they are played."""
        self.verbs_in_force = frozenset(effect.verb for _, each in every for effect in each.do)

    # What the cards do.

    def in_force(self, face: Face) -> tuple[Ability, ...]:
        return tuple(each for each in face.abilities if not each.option or getattr(self.options, each.option))

    def does(self, card: Card, verb: str) -> bool:
        return any(effect.verb == verb for effect in self.effects[card])

    def doing(self, *verbs: str) -> frozenset[Card]:
        return frozenset(card for card in self.faces if any(e.verb in verbs for e in self.effects[card]))

    @cached_property
    def known_as(self) -> dict[Card, frozenset[str]]:
        """What a condition may call each card, apart from its suit."""
        spelt_out = {
            rank: [w for w in words if w[2:]] for rank, words in wording("spellings")["ranks"].items()
        }
        return {
            card: frozenset(
                map(
                    keyword,
                    (card, face.family, face.rank, face.name, face.title, *spelt_out.get(face.rank, ())),
                )
            ).union([WILD] if card in self.wilds else [])
            for card, face in self.faces.items()
        }

    def suits_discarded(self, move: Move) -> list[str]:
        """A wild card's is the one that it names."""
        named = move.choice if move.choice in self.suits else ""
        suits = (named or self.faces[card].suit for card in move.cards if card in self.discards)
        return sorted(set(filter(None, suits))) if move.verb == "play" else []

    def kind_of(self, card: Card) -> str:
        return card if card in self.discards else super().kind_of(card)

    def at_most(self, most: int, cards: Iterable[Card]) -> list[Card]:
        """So many of each kind, since a modded deck may put dozens of one in a hand."""
        kinds: dict[str, list[Card]] = {}
        for card in self.in_order(cards):
            kinds.setdefault(self.kind_of(card), []).append(card)
        return self.in_order(card for same in kinds.values() for card in same[:most])

    # The seats.

    @abstractmethod
    def is_in(self, table: Any, seat: int) -> bool:
        """A seat whose hand is emptied stays in until the card's other effects are done."""

    def others(self, table: Public, seat: int) -> list[int]:
        """The other seats that are still in, in the order of play from this one."""
        order = table.order[:: table.direction]
        at = order.index(seat)
        return [other for other in order[at + 1 :] + order[:at] if self.is_in(table, other)]

    def next_player(self, table: Any, seat: int) -> int:
        """Whom a card of that seat means by "the next player", whoever has been skipped meanwhile."""
        return next(iter(self.others(table, seat)), seat)

    def reached(self, table: Public, seat: int, to: str, sizes: Sequence[int]) -> list[int]:
        """The seats that a phrase means, or that it takes its pick of by choice or by chance."""
        target, others = TARGETS[to], self.others(table, seat)
        own = [seat] if target.may_be_you and self.is_in(table, seat) else []
        match target.pick:
            case "the":
                return own
            case "next":
                return [self.next_player(table, seat)] if others else []
            case "previous":
                return others[-1:]
            case "chosen":
                return sorted(others)
            case "leading" | "trailing":
                sign = 1 if target.pick == "leading" else -1
                return sorted(others + own, key=lambda at: sign * sizes[at])[:1]
        return sorted(others + own, key=table.order.index)

    def next_seat(self, state: StateT, after: int, among: Container[int] | None = None) -> int:
        """The next seat round the table of those named, or of all that hold cards. It may be `after`."""
        at = state.order.index(after)
        for step in range(1, self.seats):
            seat = state.order[(at + step * state.direction) % self.seats]
            if state.hands[seat] if among is None else seat in among:
                return seat
        return after

    def following(self, state: StateT) -> int:
        """Who would move after the seat that has the turn."""
        assert state.turn is not None
        return self.next_seat(state, state.turn)

    # The pile and the stock.

    @abstractmethod
    def top_of(self, table: Any) -> Top: ...

    def spent_cards(self, state: StateT) -> int:
        """How many cards from the bottom of the pile may become a new stock now."""
        return 0

    def refill(self, state: StateT) -> Events:
        """Shuffle the spent cards into the place of an empty stock."""
        if count := self.spent_cards(state):
            state.stock, state.pile = state.dice.shuffled(state.pile[:count]), state.pile[count:]
            state.refills, state.swept = state.refills + 1, max(0, state.swept - count)
            yield Refilled(count)

    def draw(self, state: StateT, seat: int, count: int, forced: bool = False) -> list[Event]:
        """Draw that many cards, or as many as there are."""
        events = [] if state.stock else [*self.refill(state)]
        while count and (stock := state.stock):
            cards = (stock.pop(),) if count == 1 else tuple([stock.pop() for _ in stock[:count]])
            state.hands[seat] += cards
            count -= len(cards)
            events.append(drew(seat, len(cards), cards, forced))
            if not stock:
                events += self.refill(state)
        return events


AnyTable: TypeAlias = SheddingTable[Any, Any, Any]
