"""Changing who sits at a table that is being set up."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.scenes.nameplates import Nameplates
from game.scenes.seating import Place, empty_seat, trim_of
from game.scenes.setup.draft import TableDraft
from game.scenes.setup.seat_menu import SeatMenu, face_item, item, kind_item, remove_item, seat_controls
from game.ui.controls import Control
from game.ui.geometry import FIT
from game.ui.scene import Scene
from game.ui.theme import Colour


class SeatEditor:
    def __init__(
        self, scene: Scene, draft: TableDraft, accent: Colour, ask_deck: Callable[[int], object]
    ) -> None:
        self._scene, self._draft, self._ask_deck = scene, draft, ask_deck
        self._nameplates = Nameplates(scene, draft.seats, accent)

    def controls(self, places: Sequence[Place], partnerships: Sequence[Sequence[int]]) -> Iterator[Control]:
        """A place that is left over adds a seat."""
        seats = self._draft.seats
        for at, (seat, place) in enumerate(zip(seats, places, strict=False)):
            name, trim = self._nameplates.name_field(at, FIT), trim_of(at, seat, partnerships)
            yield from seat_controls(
                at, seat, place, trim, name, partial(self._open_menu, at, place), self._scene
            )
        if len(seats) < len(places):
            yield empty_seat("Add a seat", places[-1], len(seats), self._draft.game.seats[-1], self._add)

    def _add(self) -> None:
        draft = self._draft
        draft.add_seat()
        if len(draft.seats) == draft.game.seats[-1]:
            self._scene.focus = f"kind {len(draft.seats) - 1}"

    def _remove(self, at: int) -> None:
        self._draft.remove_seat(at)
        self._scene.focus = "add"

    def _set_kind(self, at: int, kind: str | None) -> None:
        self._draft.set_kind(at, kind, keep_name=self._nameplates.is_own_name(at))
        self._nameplates.recognise(at)

    def _open_menu(self, at: int, place: Place) -> None:
        draft, nameplates, seat = self._draft, self._nameplates, self._draft.seats[at]
        who = [face_item(seat, partial(nameplates.ask_face, at))]
        if nameplates.absent:
            who.append(item("Someone known", "records", "known", partial(nameplates.ask_person, at)))
        if draft.engine.own_decks:
            who.append(item("Change deck", "cards", "deck", partial(self._ask_deck, at)))
        kinds = [kind_item(kind, seat.bot, partial(self._set_kind, at, kind)) for kind in draft.kinds]
        remove = [remove_item(partial(self._remove, at))] * (len(draft.seats) > draft.game.seats[0])
        window = self._scene.window
        window.open_scene(SeatMenu(window, place, (who, kinds, remove)))
