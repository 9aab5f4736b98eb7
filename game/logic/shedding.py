"""What the games with action cards share: whose turn is next, drawing, and the effects of a played card."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import Any, TypeVar

from game.logic.cards import Card, Effect, Face, Pack
from game.logic.chance import Dice
from game.logic.events import Drew, Refilled, Reversed, Skipped
from game.logic.rules import Events, OptionsT, Rules
from game.logic.state import State
from game.logic.view import View
from game.logic.vocabulary import describe_effects
from game.logic.wording import listed, with_article

ACTIONS = frozenset({"wild", "draw", "skip", "reverse", "next player", "other players"})


@dataclass(slots=True, kw_only=True)
class SheddingState(State):
    direction: int = 1
    refills: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class SheddingView(View):
    direction: int
    """1 while play follows `order`, -1 while it runs against it."""
    refills: int


StateT = TypeVar("StateT", bound=SheddingState)
ViewT = TypeVar("ViewT", bound=SheddingView)


class SheddingRules(Rules[OptionsT, StateT, ViewT]):
    def __init__(self, seats: int, options: OptionsT, pack: Pack) -> None:
        super().__init__(seats, options, pack)
        self.effects = {card: self._effects_in_force(face) for card, face in self.faces.items()}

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

    def spent_cards(self, state: StateT) -> int:
        """How many cards from the bottom of the pile may become a new stock now."""
        return 0

    def refill(self, state: StateT) -> Events:
        """Shuffle the spent cards into the place of an empty stock."""
        if count := self.spent_cards(state):
            state.stock, state.pile = state.dice.shuffled(state.pile[:count]), state.pile[count:]
            state.refills += 1
            yield Refilled(count)

    def draw(self, state: StateT, seat: int, count: int, *, forced: bool = False) -> Events:
        """Draw that many cards, or as many as there are."""
        if not state.stock:
            yield from self.refill(state)
        while count and state.stock:
            cards = tuple(state.stock[: -count - 1 : -1])
            del state.stock[-count:]
            state.hands[seat] += cards
            count -= len(cards)
            yield Drew(seat, len(cards), cards, forced)
            if not state.stock:
                yield from self.refill(state)

    def skip(self, state: StateT) -> Events:
        """Hand the turn to the next seat, which loses it when the turn moves on."""
        state.turn = self.following(state)
        yield Skipped(state.turn)

    def take_effect(self, state: StateT, seat: int, effect: Effect) -> Events:
        match effect:
            case Effect("draw", amount, "you"):
                yield from self.draw(state, seat, amount, forced=True)
            case Effect("draw", amount, "next player"):
                yield from self.draw(state, self.following(state), amount, forced=True)
            case Effect("draw", amount, "other players"):
                for other in state.order:
                    if other != seat and state.hands[other]:
                        yield from self.draw(state, other, amount, forced=True)
            case Effect("skip", amount):
                for _ in range(amount):
                    yield from self.skip(state)
            case Effect("reverse"):
                state.direction = -state.direction
                yield Reversed()

    def does(self, card: Card, verb: str) -> bool:
        return any(effect.verb == verb for effect in self.effects[card])

    def families_where(self, test: Callable[[Face], bool]) -> str:
        """The cards with some trait, for the rules page: "7s and 8s"."""
        return listed(face.plural for face in self.pack.families if test(face))

    def effects_sheet(self) -> list[str]:
        return [
            f"When you play {with_article(face.name)}, {describe_effects(self.effects[face.card])}."
            for face in self.pack.families
            if self.effects[face.card]
        ]

    def common_view(self, state: StateT, seat: int | None) -> dict[str, Any]:
        return super().common_view(state, seat) | {"direction": state.direction, "refills": state.refills}

    def shedding_guess(self, view: ViewT, dice: Dice) -> dict[str, Any]:
        return self.common_guess(view, dice) | {"direction": view.direction, "refills": view.refills}

    def _effects_in_force(self, face: Face) -> tuple[Effect, ...]:
        return tuple(
            effect
            for ability in face.abilities
            if not ability.option or getattr(self.options, ability.option)
            for effect in ability.do
        )
