"""The Hint button's state: waiting for the expert, then showing its advice while that is still picked."""

from collections.abc import Callable

from game.bots.advice import Hint
from game.bots.hints import Hints
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View


class Adviser:
    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules
        self._hints: Hints | None = None
        self._pick: Callable[[Move], None] | None = None
        self._picks: Callable[[], object] = lambda: None
        self._picked: object = None
        self.hint: Hint | None = None

    @property
    def is_thinking(self) -> bool:
        return self._pick is not None

    @property
    def is_showing(self) -> bool:
        return self.is_thinking or self.hint is not None

    def ask(self, view: View, pick: Callable[[Move], None], picks: Callable[[], object]) -> None:
        """`pick` is given the next hint's move when it comes. The hint shows until `picks` changes."""
        self._hints = self._hints or Hints(self._rules, view)
        self._pick, self._picks, self._picked, self.hint = pick, picks, picks(), None
        self.update()

    def update(self) -> None:
        if self.is_showing and self._picks() != self._picked:  # the player has other ideas
            self.dismiss()
        if self._pick and self._hints and self._hints.thought.is_ready:
            self.hint = self._hints.next()
            self._pick(self.hint.move)
            self._pick, self._picked = None, self._picks()

    def stop_waiting(self) -> None:
        """The thinking goes on, so that asking again is quicker."""
        self._pick = None

    def dismiss(self) -> None:
        self._pick = self.hint = None

    def forget(self) -> None:
        """The view has changed, and the hints were for the old one."""
        if self._hints:
            self._hints.thought.drop()
        self._hints = None
        self.dismiss()
