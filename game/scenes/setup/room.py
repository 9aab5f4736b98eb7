"""The set-up for the leader of a LAN room, with the room's seats in place of its own."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from game.scenes import routes
from game.scenes.forms import check_installed
from game.scenes.mods_dialog import ModsDialog, mods_tile
from game.scenes.setup.scene import SetupScene
from game.storage.mods import installed_content
from game.storage.table_mods import TableMod
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.window import Window


class RoomSetup(SetupScene):
    onward = "Use these"

    def __init__(self, window: Window, room: routes.RoomSetup) -> None:
        """Raises SetupError."""
        check_installed(room.lobby.game, installed_content(window.home))
        super().__init__(window, room.lobby.game)
        self._room, draft, plan = room, self._draft, room.lobby.plan
        draft.seats[:], draft.options = room.lobby.seats, draft.engine.read_options(draft.game, plan.options)
        draft.name, draft.wager = plan.name, plan.wager
        for at, deck in enumerate(islice(cycle(plan.decks or [draft.game.deck]), len(draft.decks))):
            draft.set_deck(at, deck if deck in self._decks else draft.game.deck)

    @property
    def _mode(self) -> str:
        return "As they stand in the lobby"

    def _seat_controls(self) -> list[Control]:
        return []

    def _mods(self) -> Sequence[TableMod]:
        """The host's. A leader who has the same ones sees them follow the choice of deck."""
        lobby = self._room.lobby
        if lobby.edition.startswith(self._offered.content.hash):
            return [mod for mod in super()._mods() if mod.in_force]
        return lobby.mods

    def _extras(self, place: Rect) -> Iterator[Control]:
        if mods := self._mods():
            yield mods_tile(mods, place, self._ask_mods, self._accent)

    def _ask_mods(self) -> None:
        self.window.open_scene(ModsDialog(self.window, self._mods, None, self._accent))

    def _deal(self) -> None:
        draft = self._draft
        if obstacle := self._trial.obstacle:
            self.refuse(obstacle)
            return
        self._room.arrange(options=draft.chosen, decks=tuple(draft.decks), name=draft.name, wager=draft.wager)
        self.back()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for at, seat in enumerate(self._draft.seats):
            self._room.paint_seat(canvas, self._room.lobby, seat, self._seat_row(at))
