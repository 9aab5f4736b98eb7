"""The question that stands between the player and quitting with something unsaved."""

from game.ui import theme
from game.ui.controls import Button
from game.ui.dialogs import UNPLACED, Question
from game.ui.window import Window


class QuitQuestion(Question):
    def __init__(self, window: Window) -> None:
        size = UNPLACED._replace(width=300)
        answers = [
            Button("Stay", size, id="stay", colour=theme.LILAC),
            Button("Try again", size, window.quit, id="retry", colour=theme.GREEN),
            Button("Quit anyway", size, window.quit_anyway, id="quit", colour=theme.ROSE),
        ]
        note = "Quitting now loses all that was played since saving failed. The cause is shown at the top."
        super().__init__(window, "Not everything is saved", answers, theme.ORANGE, note=note)


def ask_before_quitting(window: Window) -> None:
    if not isinstance(window.scene, QuitQuestion):
        window.open_scene(QuitQuestion(window))
