"""What the Workshop's pages share: the tabs above, the state of the files below, and the way out."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeVar

from game.art.lettering import sign
from game.art.picture import Picture
from game.logic.content import ContentError
from game.logic.english import counted, sentence_case
from game.logic.errors import SetupError
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.picker import Offer, Picker
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Hotspot, Tile
from game.ui.dialogs import Page, confirm
from game.ui.fields import Choice
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

T = TypeVar("T")
P = TypeVar("P", bound="WorkshopPage")
BODY = Rect.between(40, 124, 1880, 990)
MAIN = Rect.between(BODY.left, BODY.top, 1380, BODY.bottom)
SIDE = Rect.between(MAIN.right + 20, BODY.top, BODY.right, BODY.bottom)
FIELD = 58
"""The height of a field."""
TOP_ROW = Rect(MAIN.x, MAIN.top + 48, MAIN.width - 44, FIELD)
SIDE_FOOT = Rect(SIDE.x, SIDE.bottom - 54, SIDE.width - 48, 64)
MOST_SHOWN = 200
"""Of mistakes or conflicts. Mods can have thousands, and laying them all out would stall the window."""
_TABS, _STATUS = Rect.between(590, 30, 1880, 98), Rect.between(40, 1004, 1880, 1062)


class WorkshopPage(Scene):
    way_home = "Workshop"
    title: ClassVar[str]
    icon: ClassVar[str]
    accent: ClassVar[Colour]

    def __init__(self, window: Window, bench: Bench, pages: list["WorkshopPage"]) -> None:
        """`pages` are all of the Workshop's, this one included."""
        super().__init__(window)
        self.bench, self._pages = bench, pages
        self._seen: object = None
        self._news, self._news_colour, self._news_until = "", theme.CREAM, 0.0
        self.focus = self.title

    # What a page supplies.

    def refresh(self) -> None:
        """The cards have changed, or are being shown for the first time."""

    def own_controls(self) -> list[Control]:
        return []

    def own_pictures(self) -> Iterable[Picture]:
        return ()

    def paint_behind(self, canvas: Canvas) -> None:
        """Whatever lies under the controls."""

    def take_file(self, file: Path) -> None:
        """Install a dropped file. Raises SetupError."""
        mod = self.bench.mods.install(file)
        if not mod.problems:  # which the status line would rather show
            self.tell(f"Installed {mod.name}, which holds {mod.holds}.")

    def work(self) -> None:
        """Called each frame, whichever page is open."""

    def close(self) -> None:
        """The Workshop is being left."""

    def hint(self) -> str:
        """For the status line, while it has nothing else to say."""
        return ""

    @property
    def unsaved(self) -> str:
        """The name of what would be lost by leaving."""
        return ""

    # What pages share.

    def turn_to(self, kind: type[P]) -> P:
        page = next(page for page in self._pages if isinstance(page, kind))
        page.catch_up()
        page.focus = page.title
        self.window.swap_scene(page)
        return page

    def catch_up(self) -> None:
        mods = self.bench.mods
        if self._seen != (now := (mods.content, mods.installed)):
            self._seen = now
            self.refresh()

    def tell(self, news: str, colour: Colour = theme.GREEN) -> None:
        self._news, self._news_colour, self._news_until = news, colour, self.age + theme.TOAST_SECONDS

    def attempt(self, deed: Callable[[], object]) -> None:
        """Do it, or say why not."""
        try:
            deed()
        except SetupError as error:
            first, *others = str(error).splitlines()
            first = first if isinstance(error, ContentError) else sentence_case(first)  # not a file's name
            self.tell(first + f" (and {len(others)} more)" * bool(others), theme.ROSE)
            self.window.audio.play("refuse")

    def ask(
        self,
        title: str,
        offers: Sequence[Offer[T]],
        now: T | None,
        pick: Callable[[T], object],
        across: int = 3,
    ) -> None:
        def answered(value: T) -> None:
            self.attempt(partial(pick, value))

        self.window.open_scene(Picker(self.window, title, offers, now, answered, self.accent, across))

    def choice(
        self,
        name: str,
        caption: str,
        rect: Rect,
        offers: Sequence[Offer[T]],
        now: T,
        pick: Callable[[T], object],
    ) -> Choice:
        shown = next((offer for offer in offers if offer.value == now), Offer(now, str(now)))
        press = partial(self.ask, caption or sentence_case(name.rstrip(" .0123456789")), offers, now, pick)
        return Choice(caption, rect, press, id=name, value=shown.label, icon=shown.icon, colour=self.accent)

    def confirm(self, title: str, note: str, deed: str, press: Callable[[], object]) -> None:
        confirm(self.window, title, deed, partial(self.attempt, press), note)

    def unless_unsaved(self, deed: Callable[[], object], pages: Iterable["WorkshopPage"] = ()) -> None:
        """Do something that drops the work on those pages, or on this, asking first if it is unsaved."""
        if names := [f"“{page.unsaved}”" for page in pages or [self] if page.unsaved]:
            self.confirm(
                "Not saved yet", f"Your changes to {' and '.join(names)} will be lost.", "Discard", deed
            )
        else:
            self.attempt(deed)

    # What the window calls.

    def pictures(self) -> Iterable[Picture]:
        return [_title(), *(picture for page in self._pages for picture in page.own_pictures())]

    def controls(self) -> list[Control]:
        controls: list[Control] = [
            Tile("Back", Rect(74, _TABS.y, 68, 68), self.back, mark="arrow", mark_angle=180)
        ]
        for page, rect in zip(self._pages, _TABS.columns(len(self._pages), 14), strict=True):
            turn = partial(self.turn_to, type(page))
            controls.append(
                Tile(page.title, rect, turn, icon=page.icon, colour=page.accent, chosen=page is self)
            )
        controls += self.own_controls()
        if self.bench.problems:
            controls.append(Hotspot("Mistakes", _STATUS, self._show_problems))
        return controls

    def activate(self, control: Control) -> None:
        self._news_until = 0
        self.attempt(partial(super().activate, control))

    def update(self, seconds: float) -> None:
        self.bench.update(seconds)
        self.catch_up()
        for page in self._pages:
            page.work()
        super().update(seconds)

    def drop(self, file: Path) -> None:
        self.attempt(partial(self.take_file, file))

    def back(self) -> None:
        self.unless_unsaved(self.leave, self._pages)

    def leave(self) -> None:
        for page in self._pages:
            page.close()
        self.bench.close()
        self.window.close_scene()

    def _show_problems(self) -> None:
        sections = {counted(len(self.bench.problems), "mistake"): self.bench.problems[:MOST_SHOWN]}
        self.window.open_scene(Page(self.window, "What to mend", sections, theme.ROSE))

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(_title(), 345, _TABS.y)
        self.paint_behind(canvas)
        words, colour, problems = self.hint(), theme.MIST, self.bench.problems
        if self.age < self._news_until:
            words, colour = self._news, self._news_colour
        elif problems:
            words, colour = problems[0] + f" (and {len(problems) - 1} more)" * (len(problems) > 1), theme.ROSE
        edge = theme.INK if colour == theme.MIST else colour
        canvas.panel(_STATUS, edge, 18, theme.INK.toward(edge, 0.12))
        canvas.text(words, _STATUS.x, _STATUS.y, theme.NOTE, colour, room=_STATUS.width - 50)
        self.paint_controls(canvas)


def _title() -> Picture:
    return sign("WORKSHOP", 66, theme.ORANGE)
