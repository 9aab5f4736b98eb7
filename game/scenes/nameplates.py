"""Saying who takes a seat: a face, a typed name, or one of the people known on this machine."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.kernel.rivals import AVATARS, FACES, RIVALS_BY_NAME
from game.logic.kernel.seats import MAX_NAME, Seat, introduce, tidy
from game.scenes.forms import remove_tile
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
        return (emoji(face, size) for face in FACES)

    def controls(self, at: int, row: Rect) -> Iterator[Control]:
        seat, accent = self._seats[at], self._accent
        face = Rect(row.left + row.height / 2, row.y, row.height, row.height)
        offer = face._replace(x=row.right - row.height / 2)
        offers = seat.bot is None and bool(self.absent)
        name = row.inset(left=row.height + _GAP, right=row.height + _GAP if offers else 0)
        ask_face, rename = partial(self._ask_face, at), partial(self._rename, at)
        yield Tile("Face", face, ask_face, id=f"avatar {at}", icon=seat.avatar, wordless=True, colour=accent)
        yield self._scene.text_field(f"name {at}", "Name", name, seat.name, MAX_NAME, rename)
        if offers:
            ask = partial(self._ask_person, at, Pager("people", self.absent, _PEOPLE_A_PAGE))
            yield Tile("Who", offer, ask, id=f"known {at}", mark="down", colour=accent)

    def list_controls(
        self, row_at: Callable[[int], Rect], most: int, add: str, who: Seat | None = None
    ) -> Iterator[Control]:
        """A row for each person, and one labelled `add` that seats `who`, or else someone new."""
        for at in range(count := len(self._seats)):
            row = row_at(at)
            yield from self.controls(at, row.inset(right=row.height + _GAP) if count > 1 else row)
            if count > 1:
                yield remove_tile(at, row, partial(self._remove, at))
        if count < most:
            yield Tile(add, row_at(count), partial(self._add, who), id="add", colour=self._accent)

    def _add(self, who: Seat | None) -> None:
        self._seats.append(who or newcomer(Seat(), self._seats))
        self._scene.focus = f"name {len(self._seats) - 1}"

    def _remove(self, at: int) -> None:
        del self._seats[at]
        self._scene.focus = "add"

    @property
    def absent(self) -> list[Seat]:
        """The known people who have no seat, the last to play first."""
        seated = {seat.name for seat in self._seats}
        return [person for person in self._known if person.name not in seated]

    def is_own_name(self, at: int) -> bool:
        """Whether a player made it up, so that it would be lost. A known person can be seated again."""
        seat = self._seats[at]
        is_stock = seat.name in RIVALS_BY_NAME or re.fullmatch(r"Player \d+|\s*", seat.name) is not None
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

    def _answer(self, at: int, seat: Seat, label: str, size: Rect, answer_id: str) -> Tile:
        take = partial(self._seats.__setitem__, at, seat)
        return Tile(label, size, take, id=answer_id, icon=seat.avatar, wordless=size is _FACE_ANSWER)

    def _ask_face(self, at: int) -> None:
        seats = (replace(self._seats[at], avatar=face) for face in AVATARS)
        answers = [self._answer(at, seat, seat.avatar, _FACE_ANSWER, f"face {seat.avatar}") for seat in seats]
        self._ask("Choose a face", answers, across=8)

    def _ask_person(self, at: int, people: Pager[Seat]) -> None:
        def turn_the_page() -> None:
            people.turn(1)
            self._ask_person(at, people)

        answers = [self._answer(at, each, each.name, _PERSON_ANSWER, each.profile) for each in people.shown]
        if people.has_more:
            answers.append(Tile("More people…", _PERSON_ANSWER, turn_the_page, id="more people"))
        self._ask("Who is it?", answers, across=3)

    def _ask(self, title: str, answers: list[Tile], across: int) -> None:
        window = self._scene.window
        window.open_scene(Question(window, title, answers, self._accent, across=across))


def newcomer(seat: Seat, others: list[Seat]) -> Seat:
    """The seat with a name and a face that the others lack. They may be half typed, or alike for now."""
    distinct = {tidy(other.name, "a name", MAX_NAME): other for other in others if other.name.strip()}
    return introduce([*distinct.values(), seat])[-1]
