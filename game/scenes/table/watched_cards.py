"""A card table with nobody to play at it."""

from dataclasses import replace

from game.logic.kernel.moves import Move
from game.scenes.table.play import PlayScene
from game.ui import theme
from game.ui.canvas import Canvas


class WatchedCards(PlayScene):
    _has_a_note = False

    @property
    def note_foot(self) -> int:
        return self.show.presenter.note_foot

    def view_changed(self) -> None:
        self._has_a_note, self._situation = False, self._prompt()

    @property
    def is_my_turn(self) -> bool:
        return False

    def point_out(self, move: Move) -> None:
        self._has_a_note = True
        self.show.hand.pick(move.cards)
        self.show.tableau.rearrange()

    def paint(self, canvas: Canvas) -> None:
        show = self.show
        with canvas.layer(*show.stage.fireworks.offset):
            show.paint(canvas)
            self.paint_news(canvas, "" if show.animator.busy else self._situation)
            show.paint_near_hand(canvas)
        show.stage.fireworks.paint(canvas)

    def paint_news(self, canvas: Canvas, prompt: str) -> None:
        if not self._has_a_note:  # which lies where the prompt would
            self.show.hud.paint_info(canvas, prompt, theme.CREAM)
        self.show.hud.paint_speech(canvas)

    def _prompt(self) -> str:
        turn, names = self.view.turn, self.connection.table.names
        if turn is None:
            return ""
        situation = self.connection.rules.situation(replace(self.view, seat=None, hand=()), names)
        return f"{names[turn]}'s turn · {situation}"
