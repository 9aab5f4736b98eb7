"""The pause menu, beside the rules in force."""

from game.art.lettering import sign
from game.logic.rules_page import RulesPage
from game.room.connection import Connection
from game.scenes import routes
from game.scenes.rules_sheet import rules_reader
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import Rect
from game.ui.layout import column
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

_MENU, _RULES = Rect.between(90, 70, 590, 1010), Rect.between(620, 70, 1830, 1010)


class Pause(Scene):
    is_overlay = True

    def __init__(self, window: Window, connection: Connection, page: RulesPage, accent: Colour) -> None:
        super().__init__(window)
        self._table, self._accent = connection.table, accent
        self._title = connection.rules.game.title
        self._reader = rules_reader(connection.rules.game, page, _RULES.grown(-44))
        self._is_live = window.remote_play.is_live
        self.focus = "resume"

    def controls(self) -> list[Control]:
        window = self.window
        leave = "Save and leave" if self._table.id and not window.home.trouble else "Leave"
        choices = [
            ("resume", "Resume", self.back, self._accent),
            ("settings", "Settings", lambda: window.go(routes.Settings()), theme.LILAC),
            ("home", window.way_home if self._is_live else leave, window.go_home, theme.LILAC),
            ("quit", "Quit Cardcade", window.quit, theme.LILAC),
        ]
        size = Rect(0, 0, 380, 76)
        buttons = (
            Button(label, size, press, id=name, colour=colour) for name, label, press, colour in choices
        )
        return [*column(*buttons, gap=32).controls_at(_MENU.x, 562), *self._reader.controls()]

    def scroll(self, lines: int) -> None:
        self._reader.scroll(2 * lines)

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(_MENU, self._accent, 32)
        canvas.picture(sign("MENU" if self._is_live else "PAUSED", 76, self._accent), _MENU.x, 170)
        canvas.text(self._title, _MENU.x, 256, theme.TITLE, self._accent, room=_MENU.width - 50)
        canvas.text(self._table.name, _MENU.x, 304, theme.STRONG, theme.MIST, room=_MENU.width - 50)
        saving = "Every move is saved as it is made." if self._table.id else "This table is not saved."
        note = f"The wager: {self._table.wager}" if self._table.wager else saving
        if self.window.home.trouble:
            note = "Saving has failed. Leaving the table loses nothing, but quitting would."
        if self._is_live:
            note = f"The game goes on meanwhile. {note}"
        canvas.paragraph(note, Rect(_MENU.x, 890, _MENU.width - 70, 0), theme.NOTE, theme.MIST, "centre")
        canvas.panel(_RULES, theme.EDGE, 32)
        self._reader.paint(canvas)
        self.paint_controls(canvas)
