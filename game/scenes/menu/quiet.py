"""How long the menu has gone without a sign of anyone."""

from game.ui.window import Window

BEFORE_A_DEMO = 60


class Quiet:
    def __init__(self, window: Window) -> None:
        self.seconds = 0.0
        self.has_had_a_demo = False
        """One is shown for each absence, so that a window left alone comes to rest."""
        self._is_focused = True
        # Scenes hear only the keys that mean something, and here any key counts.
        window.push_handlers(
            on_key_press=self.stir,
            on_mouse_motion=self.stir,
            on_mouse_press=self.stir,
            on_mouse_drag=self.stir,
            on_mouse_scroll=self.stir,
            on_activate=self._gain_focus,
            on_deactivate=self._lose_focus,
        )

    def stir(self, *_: object) -> None:
        self.seconds, self.has_had_a_demo = 0, False

    def calls_for_a_demo(self, seconds: float) -> bool:
        self.seconds += seconds * self._is_focused
        is_due = self.seconds >= BEFORE_A_DEMO and not self.has_had_a_demo
        self.has_had_a_demo |= is_due
        return is_due

    def _gain_focus(self) -> None:
        self._is_focused = True

    def _lose_focus(self) -> None:
        self._is_focused = False
        self.stir()
