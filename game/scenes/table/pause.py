"""The pause menu, beside the rules in force."""

from game.logic.rules_page import RulesPage
from game.room.connection import Connection
from game.scenes import routes
from game.scenes.rules_sheet import rules_reader
from game.ui import theme
from game.ui.controls import Button
from game.ui.geometry import CANVAS, Rect
from game.ui.layout import Aligned, Box, Drawing, Panel, Paragraph, Pinned, Text, column
from game.ui.plates import GAP, inset, rule
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

_PLATES = CANVAS.inset(left=80, top=50, right=80, bottom=50)
_MENU_WIDTH, _PADDING = 560, (44, 40)
_MENU, _RULES = _PLATES.inset(right=_PLATES.width - _MENU_WIDTH), _PLATES.inset(left=_MENU_WIDTH + GAP)
_HEADLINE = theme.BANNER._replace(size=88)


class Pause(Scene):
    is_overlay = True

    def __init__(self, window: Window, connection: Connection, page: RulesPage, accent: Colour) -> None:
        super().__init__(window)
        self._table, self._accent = connection.table, accent
        self._title = connection.rules.game.title
        self._reader = rules_reader(connection.rules.game, page, _RULES.grown(-_PADDING[0]))
        self._is_live = window.remote_play.is_live
        self.focus = "resume"

    def arranged_for(self) -> object:
        return bool(self.window.home.trouble)

    def arrange(self) -> Box:
        table, heading = self._table, "MENU" if self._is_live else "PAUSED"
        wager = Paragraph(f"The wager: {table.wager}", theme.STRONG, theme.GOLD, "centre")
        menu = column(
            Drawing(lambda canvas, at: canvas.headline(heading, at.x, at.y, _HEADLINE), height=100),
            Text(self._title, theme.TITLE, self._accent),
            Paragraph(table.name, theme.STRONG, theme.MIST, "centre"),
            inset(wager) if table.wager else rule(),
            Aligned(column(*self._buttons(), gap=26), None, grows=True),
            Paragraph(self._note(), theme.NOTE, theme.MIST, "centre"),
            gap=14,
        )
        plates = (menu, _MENU), (self._reader.box(), _RULES)
        return column(
            *(Pinned(Panel(box, self._accent, radius=30, padding=_PADDING), place) for box, place in plates)
        )

    def _buttons(self) -> list[Button]:
        window = self.window
        leave = "Save and leave" if self._table.id and not window.home.trouble else "Leave"
        choices = [
            ("settings", "Settings", lambda: window.go(routes.Settings())),
            ("home", window.way_home if self._is_live else leave, window.go_home),
            ("quit", "Quit Cardcade", window.quit),
        ]
        size = Rect(0, 0, 0, 72)
        return [
            Button("Resume", size._replace(height=96), self.back, id="resume", key="Esc"),
            *(Button(label, size, press, id=name, colour=theme.LILAC) for name, label, press in choices),
        ]

    def _note(self) -> str:
        note = "Every move is saved as it is made." if self._table.id else "This table is not saved."
        if self.window.home.trouble:
            note = "Saving has failed. Leaving the table loses nothing, but quitting would."
        return f"The game goes on meanwhile. {note}" if self._is_live else note

    def scroll(self, lines: int) -> None:
        self._reader.scroll(2 * lines)
