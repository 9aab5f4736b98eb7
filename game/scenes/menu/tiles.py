"""The menu's large tiles: the Arcade Run, and whatever there is to continue."""

from dataclasses import dataclass

from game.art.lettering import sign
from game.art.picture import Picture
from game.art.svg import emoji
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, painted_on_change
from game.ui.geometry import Rect


@painted_on_change
class RunBanner(Control):
    @staticmethod
    def pictures() -> tuple[Picture, Picture]:
        return emoji("slot_machine", 120), sign("ARCADE RUN", 52, theme.ORANGE)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, (machine, title) = self.rect, self.pictures()
        canvas.panel(rect, theme.GOLD, 30, glow=highlight)
        canvas.picture(machine, rect.left + 100, rect.y)
        canvas.picture(title, rect.left + 168 + title.width / 2, rect.y - 26)
        pitch = "Five rounds, two spins, one high score"
        canvas.text(pitch, rect.left + 190, rect.y + 36, theme.STRONG, theme.MIST, align="left")
        Button("Start", Rect(rect.right - 166, rect.y - 2, 250, 72), id=self.id).paint(
            canvas, highlight, pushed
        )


@painted_on_change
@dataclass(kw_only=True)
class ContinueTile(Control):
    name: str
    summary: str

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 3 if pushed else 0)
        canvas.panel(rect, theme.GREEN, 30, glow=highlight)
        left, room = rect.left + 36, rect.width - 72
        indent = 20 + canvas.text(self.label, left, rect.y - 38, theme.TITLE, theme.GREEN, align="left")
        canvas.text(
            self.name, left + indent, rect.y - 34, theme.SMALL_LABEL, align="left", room=room - indent
        )
        canvas.paragraph(self.summary, Rect(rect.x, rect.y + 30, room, 0), theme.NOTE, theme.MIST)
