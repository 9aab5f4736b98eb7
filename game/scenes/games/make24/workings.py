"""An answer built by joining cards two at a time: card, sign, card."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.logic.games.make24.arithmetic import Expression, Number, Operation, value_of


@dataclass(frozen=True, slots=True)
class Heap:
    """A card, or several that have been joined."""

    expression: Expression
    value: Number
    cards: tuple[int, ...]
    """Their places in the question."""


class Workings:
    def __init__(self, values: Sequence[int]) -> None:
        self.heaps = {slot: Heap(value, value, (slot,)) for slot, value in enumerate(values)}
        """By slot. A join lands on its second card and the rest stay still, so that a quick hand can aim."""
        self.picked: int | None = None
        self.sign = ""
        self._before: list[dict[int, Heap]] = []

    @property
    def joins(self) -> int:
        return len(self._before)

    @property
    def finished(self) -> Expression | None:
        first, *others = self.heaps.values()
        return None if others else first.expression

    def pick(self, slot: int) -> None:
        """Raises IllegalMove if it would complete a join that has no value."""
        if self.picked is not None and self.sign and slot != self.picked:
            self._join(self.picked, self.sign, slot)
            self.picked = slot
        else:
            self.picked = None if slot == self.picked else slot
        self.sign = ""

    def follow(self, step: Operation) -> None:
        """Make the next join of someone's finished answer."""
        left = next(slot for slot, heap in self.heaps.items() if heap.expression == step.left)
        right = next(
            slot for slot, heap in self.heaps.items() if heap.expression == step.right and slot != left
        )
        self._join(left, step.sign, right)

    def undo(self) -> None:
        if self._before and not self.sign:
            self.heaps = self._before.pop()
        self.picked, self.sign = None, ""

    def start_over(self) -> None:
        while self._before or self.picked is not None:
            self.undo()

    def _join(self, source: int, sign: str, slot: int) -> None:
        left, right = self.heaps[source], self.heaps[slot]
        step = Operation(left.expression, sign, right.expression)
        joined = Heap(step, value_of(step), right.cards + left.cards)
        self._before.append(self.heaps)
        self.heaps = {at: joined if at == slot else heap for at, heap in self.heaps.items() if at != source}
