"""An overlay that picks one of any number of things, with a search box once there are many."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.art.picture import Picture
from game.art.svg import emoji
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.dialogs import FittedDialog
from game.ui.fields import scroll_area, scrolled
from game.ui.geometry import CANVAS, FIT, MIDDLE, Rect
from game.ui.layout import Box, Live, Paragraph, column
from game.ui.scrolling import Scroll
from game.ui.theme import Colour
from game.ui.window import Window

T = TypeVar("T")
_STEP, _MOST_ROWS, _WIDTH = 72, 9, 1320


class Answer(NamedTuple, Generic[T]):
    value: T
    label: str
    icon: str = ""
    """Answers whose icons are their values are shown without words, many to a row."""
    note: str = ""
    """Shown while it has the focus."""


class Picker(FittedDialog, Generic[T]):
    def __init__(
        self,
        window: Window,
        title: str,
        answers: Sequence[Answer[T]],
        now: T | None,
        pick: Callable[[T], object],
        accent: Colour,
    ) -> None:
        super().__init__(window, title, accent, _WIDTH)
        self._is_wordless = all(answer.icon and answer.icon == answer.value for answer in answers)
        across = 15 if self._is_wordless else 3
        self._all, self._now, self._pick, self._across, self._words = answers, now, pick, across, ""
        self._searchable = math.ceil(len(answers) / across) > _MOST_ROWS
        self._scroll = Scroll("answers", CANVAS, _STEP, is_one_stop=True)
        scroll_area(self._scroll, self.placed["answers"])
        self._columns = self._scroll.row(0).grown(-6).columns(across, 12)
        self._icon_size = Tile.icon_size(self._columns[0], wordless=self._is_wordless)
        self._search("")
        at = min(self._chosen, default=0)
        self.focus = f"answer {at}"
        self._scroll.reveal(self._scroll.row(at // across).y)

    def body(self) -> Box:
        search = self.text_field("search", "Search", FIT, self._words, 40, self._search)
        rows = min(_MOST_ROWS, math.ceil(len(self._all) / self._across))
        note = Live(self._paint_note, height=2.2 * self.look.height(theme.NOTE))
        return column(
            search if self._searchable else None,
            Box(name="answers", height=rows * _STEP),
            note if any(each.note for each in self._all) else None,
            gap=12,
        )

    def _search(self, words: str) -> None:
        self._words = words
        self._answers = [each for each in self._all if words.lower() in f"{each.label} {each.icon}".lower()]
        self._chosen = [at for at, answer in enumerate(self._answers) if answer.value == self._now][:1]
        self._scroll.rows = math.ceil(len(self._answers) / self._across)
        self._scroll.go_to(0)

    def type(self, text: str) -> None:
        if self._searchable and text.strip():
            self.focus = "search"
        super().type(text)

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def pictures(self) -> Iterable[Picture]:
        return [emoji(answer.icon, self._icon_size) for answer in self._all if answer.icon]

    def controls(self) -> list[Control]:
        rows = self._scroll.near()
        return self._controls_for(range(rows.start * self._across, rows.stop * self._across))

    def _controls_for(self, places: Iterable[int]) -> list[Control]:
        tiles = [self._tile(at) for at in places if at < len(self._answers)]
        *search, close = super().controls()
        return [*search, *scrolled(self._scroll, tiles, self.accent), close]

    def _tile(self, at: int) -> Control:
        answer, (row, place) = self._answers[at], divmod(at, self._across)
        x, _, width, height = self._columns[place]
        return Tile(
            answer.label, Rect(x, self._scroll.row(row).y, width, height),
            partial(self.answer, partial(self._pick, answer.value)), id=f"answer {at}", icon=answer.icon,
            colour=self.accent, chosen=answer.value == self._now, wordless=self._is_wordless,
        )  # fmt: skip

    @property
    def _focused(self) -> int:
        """Past the last answer, if the focus is on none."""
        kind, _, place = self.focus.partition(" ")
        return int(place) if kind == "answer" and place.isdecimal() else len(self._answers)

    def paint_controls(self, canvas: Canvas, controls: Iterable[Control] | None = None) -> None:
        """Pictures come too many to a page to frame each, so only the chosen and the focused have a tile."""
        if self._is_wordless:
            with canvas.clipped(self._scroll.area):
                for row in self._scroll.near():
                    if self._scroll.shows(line := self._scroll.row(row)):
                        self._paint_row(canvas, row * self._across, line.y)
            controls = self._controls_for(sorted({self._focused, *self._chosen}))
        super().paint_controls(canvas, controls)

    def _paint_row(self, canvas: Canvas, first: int, y: float) -> None:
        for answer, place in zip(self._answers[first : first + self._across], self._columns, strict=False):
            canvas.picture(emoji(answer.icon, self._icon_size), place.x, y)

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        if not self._answers:
            canvas.text("Nothing matches.", MIDDLE, self._scroll.area.y, theme.STRONG, theme.MIST)

    def _paint_note(self, canvas: Canvas, rect: Rect) -> None:
        for answer in self._answers[self._focused : self._focused + 1]:
            Paragraph(answer.note, theme.NOTE, theme.MIST, "centre").paint(canvas, rect)
