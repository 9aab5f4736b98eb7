"""Turns a card's abilities into steps. What depends on the position is settled before the first is taken."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count

from game.logic.games.shedding.state import Public, Step
from game.logic.games.shedding.table import BY_SUIT, GIVING, TURN_KEEPERS, AnyTable, gains_cards
from game.logic.kernel.cards import Card, Cards, Condition, Effect
from game.logic.kernel.moves import Move
from game.logic.kernel.state import with_entry
from game.logic.kernel.targets import BY_HAND_SIZE, TARGETS
from game.logic.kernel.vocabulary import COUNTS, HOLDING, ON

SKIP_LATER = "skip later"
"""For a card that is drawn, when the turn may be anywhere: the player so many seats on will miss a turn."""
END_TURN, CHAIN, SETTLE = "end turn", "chain", "settle"
ENDINGS = (*TURN_KEEPERS, "roulette", END_TURN, CHAIN, SETTLE)
"""The verbs of a last step, which says whose turn it is. Of two that a play has, the earlier here counts."""


@cache
def ending(seat: int, verb: str = END_TURN) -> Step:
    return Step(seat, Effect(verb))


def with_ending(seat: int, steps: Iterable[Step], usual: str = END_TURN) -> tuple[Step, ...]:
    """The effects that decide whose turn it is wait until the others are done."""
    steps = tuple(steps)
    verbs = {usual, *(step.effect.verb for step in steps)}
    last = ending(seat, next(verb for verb in ENDINGS if verb in verbs))
    return (*(step for step in steps if step.effect.verb not in ENDINGS), last)


def needs_a_choice(steps: Iterable[Step], cards_left: int) -> bool:
    """Whether any goes to a chosen player. With no cards left, there are none to swap or give."""
    for effect in (step.effect for step in steps):
        if effect.to == "chosen player" and (cards_left or effect.verb not in ("swap hands", *GIVING)):
            return True
        cards_left += gains_cards(effect)
    return False


@dataclass(frozen=True)
class Moment:
    """A play as it is made, or a card as it is drawn. Of the hands, it knows only the seat's own."""

    rules: AnyTable
    table: Public
    seat: int
    held: Sequence[Card]
    """The seat's hand, with the move's cards still in it."""
    move: Move

    @property
    def cards_left(self) -> int:
        return len(self.held) - len(self.move.cards)

    def played(self, acting: Cards, *, last_card_acts: bool = True) -> list[list[Step]]:
        """For each of the cards that act. What goes by the number of cards played happens just once."""
        triggers = ["played"] if self.cards_left or last_card_acts else []
        triggers += [] if self.cards_left else ["last card"]
        parts = []
        for at, card in enumerate(acting):
            later = {effect for other in acting[at + 1 :] for effect in self._effects(other, triggers)}
            own = (e for e in self._effects(card, triggers) if not (e.per == "cards played" and e in later))
            parts.append([step for effect in own for step in self._steps(effect, card)])
        return parts

    def drawn(self) -> list[Step]:
        [card], steps, skips = self.move.cards, list[Step](), count(1)
        for effect in self._effects(card, ["drawn"]):
            if effect.verb == "skip":
                steps += [Step(self.seat, Effect(SKIP_LATER, next(skips))) for _ in range(effect.amount)]
            else:
                steps += [replace(step, card="") for step in self._steps(effect, card)]
        return steps

    def _effects(self, card: Card, triggers: Collection[str]) -> Iterator[Effect]:
        for ability in self.rules.abilities[card]:
            if ability.when in triggers and all(map(self._holds, ability.conditions)):
                yield from ability.do

    def _steps(self, effect: Effect, card: Card) -> Iterator[Step]:
        """One, unless what it is multiplied by comes to nothing."""
        if effect.per:
            effect = replace(effect, amount=effect.amount * self._count(effect.per), per="")
        target = self.move.target if effect.to == "chosen player" else None
        if TARGETS[effect.to].pick in BY_HAND_SIZE:
            target = next(iter(self._reached(effect.to)), None)
        if effect.amount:
            yield Step(self.seat, effect, card, target, self._suits(effect, card))

    def _suits(self, effect: Effect, card: Card) -> tuple[str, ...]:
        """A wild card's is the one that it names, and a set discards each of its own."""
        if effect.verb not in BY_SUIT:
            return ()
        rules, move = self.rules, self.move
        own = move.choice if move.choice in rules.suits else rules.faces[card].suit
        twins = rules.suits_discarded(move) if effect.verb == "discard colour" else ()
        return tuple(sorted({own, *twins} - {""}))

    def _holds(self, condition: Condition) -> bool:
        return condition.is_met_by(self._count(condition.count, condition.what))

    def _count(self, name: str, what: Collection[str] = ()) -> int:
        rules, top = self.rules, self.rules.top_of(self.table)
        if name == ON:
            return len({*top.suits}.union(*map(rules.known_as.__getitem__, top.cards)).intersection(what))
        if name == HOLDING:
            hand = Counter(self.held) - Counter(self.move.cards)
            return sum(
                not (rules.known_as[card] | {rules.faces[card].suit}).isdisjoint(what) for card in hand
            )
        if whose := COUNTS[name].whose:
            return sum(self.table.hand_sizes[seat] for seat in self._reached(whose))
        return {
            "cards in hand": self.cards_left,
            "cards played": len(self.move.cards) if self.move.verb == "play" else 0,
            "cards in pile": top.size,
            "cards in stock": self.table.stock_size,
            "players": 1 + len(rules.others(self.table, self.seat)),
        }[name]

    def _reached(self, to: str) -> list[int]:
        sizes = self.table.hand_sizes
        if self.move.verb == "play":
            sizes = with_entry(sizes, self.seat, self.cards_left)
        return self.rules.reached(self.table, self.seat, to, sizes)
