"""The set-up for the leader of a LAN room, with the room's seats in place of its own."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from game.scenes import routes, seating
from game.scenes.forms import check_installed
from game.scenes.mods_dialog import ModsDialog
from game.scenes.setup.scene import SetupScene
from game.storage.mods import installed_content
from game.storage.table_mods import TableMod
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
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
    def _company(self) -> str:
        return "The seats are as they stand in the lobby"

    @property
    def _places(self) -> Sequence[seating.Place]:
        return seating.places_for(len(self._draft.seats), self.look)

    def _seat_controls(self) -> Iterator[Control]:
        return iter(())

    def _partners_tile(self) -> Tile | None:
        return None

    def _maker_tile(self) -> Tile | None:
        return None

    def _mods(self) -> Sequence[TableMod]:
        """The host's. A leader who has the same ones sees them follow the choice of deck."""
        lobby = self._room.lobby
        if lobby.edition.startswith(self._offered.content.hash):
            return [mod for mod in super()._mods() if mod.in_force]
        return lobby.mods

    def _ask_mods(self) -> None:
        self.window.open_scene(ModsDialog(self.window, self._mods, None, self._accent))

    def _deal(self) -> None:
        draft = self._draft
        if obstacle := self._trial.obstacle:
            self.refuse(obstacle)
            return
        self._room.arrange(options=draft.chosen, decks=tuple(draft.decks), name=draft.name, wager=draft.wager)
        self.window.close_scene()

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        for at, (seat, place) in enumerate(zip(self._draft.seats, self._places, strict=False)):
            if not self._shows_options:
                trim = seating.trim_of(at, seat, self._partnerships)
                seating.paint_seat(canvas, place, seat, seating.kind_in_words(seat.bot), trim, self.drift)
