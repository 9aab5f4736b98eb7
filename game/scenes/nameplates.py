"""Saying who takes a seat: a face, a typed name, or one of the people known on this machine."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.art import cast
from game.art.picture import Picture
from game.logic.kernel.rivals import AVATARS, FACES, RIVALS, RIVALS_BY_NAME, Rival
from game.logic.kernel.seats import MAX_NAME, Seat, introduce, tidy
from game.scenes.forms import remove_tile
from game.scenes.portrait import portrait
from game.storage.records import load_records
from game.ui import theme
from game.ui.controls import Button, Tile
from game.ui.dialogs import UNPLACED, FittedDialog, Question
from game.ui.geometry import FIT, Rect, at_least
from game.ui.layout import Box, Confined, Slot, Text, column, grid, row
from game.ui.pager import Pager
from game.ui.plates import rule
from game.ui.scene import Scene
from game.ui.text_entry import TextField
from game.ui.theme import Colour
from game.ui.window import Window

_DRAWN_FACE, _PLAIN_FACE, _RIVAL = at_least(150, 150), at_least(92, 92), at_least(height=124)
_PERSON_ANSWER, _SMALL = UNPLACED._replace(width=440), 40
_PEOPLE_A_PAGE = 11
_GAP, _CAST_ACROSS, _RIVALS_ACROSS = 14, 10, 4


class Nameplates:
    """It edits the list of seats that it is given."""

    def __init__(self, scene: Scene, seats: list[Seat], accent: Colour) -> None:
        self._scene, self._seats, self._accent = scene, seats, accent
        self._known = load_records(scene.window.home).people
        self._typed: set[str] = set()

    @staticmethod
    def pictures(height: float) -> Iterator[Picture]:
        return (portrait(face, height / 2) for face in AVATARS if face in cast.members())

    def name_field(self, at: int, rect: Rect, scene: Scene | None = None) -> TextField:
        name, rename = self._seats[at].name, partial(self._rename, at)
        return (scene or self._scene).text_field(f"name {at}", "Name", rect, name, MAX_NAME, rename)

    def rows(self, height: float, most: int, add: str, who: Seat | None = None) -> list[Box]:
        """One for each person, and one labelled `add` that seats `who`, or else someone new."""
        rows = [self._row(at, at_least(height, height)) for at in range(len(self._seats))]
        more = Tile(add, at_least(height=height), partial(self._add, who), id="add", colour=self._accent)
        return [*rows, Slot(more)][:most]

    def _row(self, at: int, square: Rect) -> Box:
        seat, accent = self._seats[at], self._accent
        face = Tile(
            "Face", square, partial(self.ask_face, at), id=f"avatar {at}", icon=seat.avatar,
            picture=portrait(seat.avatar, square.height / 2), wordless=True, colour=accent,
        )  # fmt: skip
        name = Confined(self.name_field(at, square), grows=True)
        known = Tile(
            "Who", square, partial(self.ask_person, at), id=f"known {at}", mark="down", colour=accent
        )
        remove = remove_tile(at, square, partial(self._remove, at))
        offers = seat.bot is None and self.absent
        return row(face, name, known if offers else None, remove if self._seats[1:] else None, gap=_GAP)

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

    def seat(self, at: int) -> Seat:
        return self._seats[at]

    def take(self, at: int, seat: Seat) -> None:
        """A rival that has lost its face to this seat gives way to another."""
        seats = self._seats
        seats[at] = seat
        for other, each in enumerate(seats):
            if other != at and each.bot and each.avatar == seat.avatar and each.name in RIVALS_BY_NAME:
                seats[other] = newcomer(Seat(bot=each.bot), seats[:other] + seats[other + 1 :])

    def ask_face(self, at: int) -> None:
        self._scene.window.open_scene(_FaceDialog(self._scene.window, self, at, self._accent))

    def ask_person(self, at: int, people: Pager[Seat] | None = None) -> None:
        people, window = people or Pager("people", self.absent, _PEOPLE_A_PAGE), self._scene.window

        def turn_the_page() -> None:
            people.turn(1)
            self.ask_person(at, people)

        answers = [
            Tile(
                each.name,
                _PERSON_ANSWER,
                partial(self.take, at, each),
                id=each.profile,
                picture=portrait(each.avatar, _SMALL),
            )
            for each in people.shown
        ]
        if people.has_more:
            answers.append(Tile("More people…", _PERSON_ANSWER, turn_the_page, id="more people"))
        window.open_scene(Question(window, "Who is it?", answers, self._accent, across=3))


class _FaceDialog(FittedDialog):
    """A person may wear any face. A bot that takes a rival's becomes that rival."""

    def __init__(self, window: Window, nameplates: Nameplates, at: int, accent: Colour) -> None:
        seat = nameplates.seat(at)
        super().__init__(window, "Choose a rival" if seat.bot else "Choose a face", accent)
        self._nameplates, self._at = nameplates, at
        self.focus = f"face {seat.avatar if seat.avatar in FACES else FACES[0]}"

    def pictures(self) -> list[Picture]:
        return [portrait(face) for face in FACES]

    def body(self) -> Box:
        if self._nameplates.seat(self._at).bot:
            drawn = grid(map(self._rival, RIVALS.values()), _RIVALS_ACROSS, _GAP)
            others, plain = "or keep its name and its ways, with another face", list(AVATARS)
        else:
            faces = (self._face(face, _DRAWN_FACE) for face in FACES if face in cast.members())
            drawn = grid(faces, _CAST_ACROSS, _GAP)
            others, plain = "or an emoji", [face for face in FACES if face not in cast.members()]
        name = Slot(self._nameplates.name_field(self._at, FIT, self), grows=True)
        done = Button("Done", at_least(width=220), self.back, id="done", colour=self.accent)
        return column(
            row(Text("Name", theme.STRONG, theme.MIST), name, done, gap=20),
            drawn,
            rule(others),
            grid((self._face(face, _PLAIN_FACE) for face in plain), len(plain), _GAP),
            gap=18,
        )

    def _tile(self, label: str, size: Rect, seat: Seat) -> Tile:
        is_worn = seat.avatar == self._nameplates.seat(self._at).avatar
        take = partial(self.answer, partial(self._nameplates.take, self._at, seat))
        return Tile(
            label, size, take, id=f"face {seat.avatar}", picture=portrait(seat.avatar),
            chosen=is_worn, is_ticked=is_worn, colour=self.accent,
        )  # fmt: skip

    def _face(self, face: str, size: Rect) -> Tile:
        seat = replace(self._nameplates.seat(self._at), avatar=face)
        return replace(self._tile(face, size, seat), wordless=True)

    def _rival(self, rival: Rival) -> Tile:
        seat = Seat(rival.name, rival.face, self._nameplates.seat(self._at).bot, rival.id)
        return replace(self._tile(rival.name, _RIVAL, seat), note=rival.manner)


def newcomer(seat: Seat, others: list[Seat]) -> Seat:
    """The seat with a name and a face that the others lack. They may be half typed, or alike for now."""
    distinct = {tidy(other.name, "a name", MAX_NAME): other for other in others if other.name.strip()}
    return introduce([*distinct.values(), seat])[-1]
