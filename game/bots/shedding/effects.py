"""What a play's effects are worth, in cards, where they choose, count or move single cards.

The networks and the rules of thumb know the usual action cards, and this serves for any other.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from game.logic.games.shedding import SheddingRules
from game.logic.games.shedding.state import Public, Step
from game.logic.games.shedding.table import DISCARDING, GIVING, TAKING
from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move
from game.logic.kernel.targets import TARGETS

AnyShedding: TypeAlias = SheddingRules[Any, Any, Any]

GOING_OUT = 20
"""What it is worth to end with no cards, and costs to leave a rival with none."""
_AS_DRAWS = {"miss turn": 1.0, "draw until colour": 4.0, "peek": 0.1, "reveal": 0.1}
"""The cards that a player would as soon draw."""
_WEIGHED = (*GIVING, *TAKING, *DISCARDING, *_AS_DRAWS)


@lru_cache(8)
def unusual_cards(rules: AnyShedding) -> frozenset[Card]:
    aimed = (card for card in rules.choosers if any(e.verb != "swap hands" for e in rules.effects[card]))
    return rules.doing(*_WEIGHED).union(rules.varying, aimed)


def gain(rules: AnyShedding, table: Public, seat: int, hand: Sequence[Card], move: Move) -> float:
    """Beyond shedding the cards played. A card in a rival's hand counts for more, the fewer they hold."""
    if move.verb != "play" or unusual_cards(rules).isdisjoint(move.cards):
        return 0
    before = [*table.hand_sizes]
    before[seat] -= len(move.cards)
    after, burdens = [*map(float, before)], [0.0] * rules.seats
    for step in rules.steps_of(table, seat, hand, move):
        verb, count = step.effect.verb, step.effect.amount
        for other, share in _reached(rules, table, step) if verb in ("draw", *_WEIGHED) else ():
            if verb in _AS_DRAWS:
                burdens[other] += share * count * _AS_DRAWS[verb]
            elif verb == "draw":
                after[other] += share * count
            else:
                giver, taker = (seat, other) if verb in GIVING else (other, seat)
                after[giver] -= (moved := share * min(count, after[giver]))
                after[taker] += 0 if verb in DISCARDING else moved
    worth = 0.0
    for at in (seat, *rules.others(table, seat)):
        harm = after[at] - before[at] + burdens[at] + GOING_OUT * ((before[at] == 0) - (after[at] == 0))
        worth += -harm if at == seat else harm * (0.2 + 1 / before[at])
    return worth


def swapped_with(
    rules: AnyShedding, table: Public, seat: int, hand: Sequence[Card], move: Move
) -> int | None:
    """Whose hand a play brings in for the seat's own, unless nobody's or it is left to chance."""
    if move.verb != "play" or rules.swaps.isdisjoint(move.cards) or len(hand) == len(move.cards):
        return None
    swaps = (step for step in rules.steps_of(table, seat, hand, move) if step.effect.verb == "swap hands")
    return next(
        (other for step in swaps for other, share in _reached(rules, table, step) if share == 1), None
    )


def _reached(rules: AnyShedding, table: Public, step: Step) -> Iterator[tuple[int, float]]:
    """Each seat, with the chance that the step reaches it."""
    target = TARGETS[step.effect.to]
    if step.target is not None:
        yield step.target, 1
    elif target.pick != "chosen":
        seats = rules.reached(table, step.seat, step.effect.to, table.hand_sizes)
        yield from (
            (at, min(1, target.number / len(seats)) if target.pick == "random" else 1) for at in seats
        )
