"""The hints for one view, thought out in the worker and then given one after another."""

from functools import cached_property, partial
from itertools import cycle

from game.bots.advice import Hint, explained_hints, plain_hints
from game.bots.thinking import Thought
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View


class Hints:
    def __init__(self, rules: AnyRules, view: View) -> None:
        """For a view that has a legal move. The thinking begins at once."""
        self.thought = Thought(explained_hints, rules, view, instead=partial(plain_hints, rules, view))

    def next(self) -> Hint:
        """The best move, then each of the others, and round again. Waits until the thought is ready."""
        return next(self._round)

    @cached_property
    def _round(self) -> "cycle[Hint]":
        return cycle(self.thought.result())
