"""Saying who takes a seat: a face, a typed name, or one of the people known on this machine."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.kernel.seats import AVATARS, BOT_FACES, MAX_NAME, Seat
from game.storage.records import load_records
from game.ui.controls import Control, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.geometry import Rect
from game.ui.pager import Pager
from game.ui.scene import Scene
from game.ui.theme import Colour

_FACE_ANSWER, _PERSON_ANSWER = Rect(0, 0, 104, 104), UNPLACED._replace(width=440)
_PEOPLE_A_PAGE = 11
_GAP = 14


class Nameplates:
    """It edits the list of seats that it is given."""

    def __init__(self, scene: Scene, seats: list[Seat], accent: Colour) -> None:
        self._scene, self._seats, self._accent = scene, seats, accent
        self._known = load_records(scene.window.home).people
        self._typed: set[str] = set()

    @staticmethod
    def pictures(height: float) -> Iterator[Picture]:
        size = Tile.icon_size(Rect(0, 0, height, height), wordless=True)
        return (emoji(face, size) for face in (*AVATARS, *BOT_FACES.values()))

    def controls(self, at: int, row: Rect) -> list[Control]:
        seat, accent = self._seats[at], self._accent
        face = Rect(row.left + row.height / 2, row.y, row.height, row.height)
        offer = face._replace(x=row.right - row.height / 2)
        offers = seat.bot is None and bool(self.absent)
        name = Rect.between(
            face.right + _GAP, row.top, offer.left - _GAP if offers else row.right, row.bottom
        )
        controls: list[Control] = [
            Tile(
                f"avatar {at}",
                face,
                partial(self._ask_face, at),
                icon=seat.avatar,
                wordless=True,
                colour=accent,
            ),
            self._scene.text_field(
                f"name {at}", "Name", name, seat.name, MAX_NAME, partial(self._rename, at)
            ),
        ]
        if offers:
            ask = partial(self._ask_person, at, Pager("people", self.absent, _PEOPLE_A_PAGE))
            controls.append(Tile(f"known {at}", offer, ask, mark="arrow", mark_angle=90, colour=accent))
        return controls

    @property
    def absent(self) -> list[Seat]:
        """The known people who have no seat, the last to play first."""
        seated = {seat.name for seat in self._seats}
        return [person for person in self._known if person.name not in seated]

    def is_own_name(self, at: int) -> bool:
        """Whether a player made it up, so that it would be lost. A known person can be seated again."""
        seat = self._seats[at]
        is_stock = seat.name in BOT_FACES or re.fullmatch(r"Player \d+|\s*", seat.name) is not None
        return seat.name in self._typed or not (is_stock or seat in self._known)

    def recognise(self, at: int) -> None:
        """A known person gets their own face."""
        seat = self._seats[at]
        self._seats[at] = next((person for person in self._known if person.profile == seat.profile), seat)

    def _rename(self, at: int, name: str) -> None:
        self._typed |= {name} if name.strip() else set()
        typed = replace(self._seats[at], name=name)
        if self._seats[at] in self._known:  # a new name should not walk off with someone else's face
            worn = {seat.avatar for seat in (*self._known, *self._seats)}
            typed = replace(typed, avatar=next((face for face in AVATARS if face not in worn), typed.avatar))
        self._seats[at] = typed
        self.recognise(at)

    def _seat(self, at: int, seat: Seat) -> None:
        self._seats[at] = seat

    def _ask_face(self, at: int) -> None:
        seat = self._seats[at]
        answers = [
            Tile(
                face,
                _FACE_ANSWER,
                partial(self._seat, at, replace(seat, avatar=face)),
                icon=face,
                wordless=True,
            )
            for face in AVATARS
        ]
        self._ask("Choose a face", answers, across=8)

    def _ask_person(self, at: int, people: Pager[Seat]) -> None:
        def turn_the_page() -> None:
            people.turn(1)
            self._ask_person(at, people)

        answers = [
            Tile(
                person.name,
                _PERSON_ANSWER,
                partial(self._seat, at, person),
                id=person.profile,
                icon=person.avatar,
            )
            for person in people.shown
        ]
        if people.has_more:
            answers.append(Tile("More people…", _PERSON_ANSWER, turn_the_page))
        self._ask("Who is it?", answers, across=3)

    def _ask(self, title: str, answers: list[Tile], across: int) -> None:
        window = self._scene.window
        window.open_scene(Question(window, title, answers, self._accent, across=across))
