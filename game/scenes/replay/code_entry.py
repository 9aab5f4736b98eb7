"""Typing in a friend's deal code, and choosing a seat at that deal."""

from functools import partial

from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat, Table
from game.logic.modes.deal_code import LONGEST, Deal
from game.room.retry import among_bots, table_for
from game.scenes import routes
from game.scenes.forms import refusal_toasted
from game.storage.mods import installed_content
from game.storage.records import load_records
from game.ui import theme
from game.ui.actions import Action
from game.ui.controls import Button, Tile
from game.ui.dialogs import UNPLACED, FittedDialog, Question
from game.ui.geometry import at_least
from game.ui.layout import Aligned, Box, Paragraph, Slot, column, row
from game.ui.theme import Colour
from game.ui.window import Window

_ABOUT = "The results of a deal show its code. With it, you get the very same cards."


class CodeEntry(FittedDialog):
    dimming = 0.7

    def __init__(self, window: Window) -> None:
        super().__init__(window, "Enter a deal code", theme.CYAN, 1100)
        self._code = self._trouble = ""
        self.focus = "code"

    def _change(self, code: str) -> None:
        self._code, self._trouble = code, ""

    def _paste(self) -> None:
        self._change(" ".join(self.window.get_clipboard_text().split())[:LONGEST])

    def body(self) -> Box:
        size, words = at_least(height=72), self._trouble or _ABOUT
        field = self.text_field("code", "GAME-XXXX-XXXX-XXXX-XXXX", size, self._code, LONGEST, self._change)
        field.submit, colour = self._read, theme.ROSE if self._trouble else theme.MIST
        return column(
            row(Slot(field, grows=True), Tile("Paste", size, self._paste, id="paste"), gap=16),
            Paragraph(words, theme.STRONG, colour, "centre", height=2.3 * self.look.height(theme.STRONG)),
            Aligned(Button("Deal", UNPLACED, self._read, id="deal", colour=self.accent, key="Enter")),
            gap=24,
        )

    def act(self, action: Action) -> None:
        if action == Action.PASTE and not self._typing:  # the field takes it only once it is typed in
            self._paste()
        else:
            super().act(action)

    def _read(self) -> None:
        try:
            deal = Deal.from_code(self._code, installed_content(self.window.home))
        except SetupError as trouble:
            self._trouble = str(trouble)
            self.audio.play("refuse")
        else:
            self.answer(partial(_ask_for_a_seat, self.window, deal))


def _ask_for_a_seat(window: Window, deal: Deal) -> None:
    who, game = next(iter(load_records(window.home).people), Seat()), deal.rules.game

    def sit(seat: int) -> None:
        with refusal_toasted(window):
            window.go(routes.Play(table_for(deal, Table(among_bots(deal, who, seat)), window.home)))

    accent = Colour.of(game.colour)
    seats = [
        Button(f"Seat {seat + 1}", UNPLACED, partial(sit, seat), id=f"seat {seat}", colour=accent)
        for seat in range(deal.rules.seats)
    ]
    note = "To hold your friend's cards, take the seat shown above their code. Bots take the other seats."
    window.open_scene(Question(window, f"{game.title}: choose a seat", seats, accent, across=5, note=note))
