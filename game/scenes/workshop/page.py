"""What the Workshop's pages share: the player's mods, the tabs above, the status line and the way out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeVar

from game.logic.content import Content, ContentError
from game.logic.content.layer import is_yaml
from game.logic.english import counted, sentence_case
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.scenes.chooser.dialog import GameDialog
from game.scenes.poster import installed_posters, poster_of
from game.scenes.workshop.card_images import CardImages
from game.scenes.workshop.live_mods import LiveMods
from game.scenes.workshop.picker import Answer, Picker
from game.scenes.workshop.report import ReportDialog
from game.storage.mod_files import ARCHIVES
from game.storage.mod_sharing import Report, install
from game.ui import theme
from game.ui.backdrop import Backdrop
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Hotspot, Tile
from game.ui.dialogs import Page, confirm
from game.ui.fields import Choice
from game.ui.geometry import FIT, Rect, at_least
from game.ui.layout import Box, Confined, Live, Slot, column, padded, row
from game.ui.pane import TitleSign
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

T = TypeVar("T")
P = TypeVar("P", bound="WorkshopPage")
FIELD = at_least(height=58)
"""The least size of a field."""
MOST_SHOWN = 200
"""Of mistakes or conflicts. Mods can have thousands, and laying them all out would stall the window."""
_HEAD, _BACK, _SIGN_WIDTH, _MARGIN = at_least(height=70), 128, 324, (24, 18)


def fields(*controls: Control | None) -> Box:
    """A row of them, all as wide."""
    return row(*(Confined(each, down=0) for each in controls if each), gap=12, even=True)


def footer(*buttons: tuple[str, str, Callable[[], object], Colour]) -> Box:
    """Buttons along the foot of a plate, each given as its id, label, action and colour."""
    made = (Button(label, FIT, press, id=name, colour=colour) for name, label, press, colour in buttons)
    return padded(row(*(Slot(each, grows=True) for each in made), gap=16), 0, 6)


def may_be_a_mod(file: Path) -> bool:
    """Anything else that is dropped on a maker is taken for a picture."""
    return file.is_dir() or is_yaml(file.name) or file.suffix.lower() in ARCHIVES


def _first_of(lines: Sequence[str]) -> str:
    return f"{lines[0]} (and {len(lines) - 1} more)" if lines[1:] else lines[0]


class Workspace(LiveMods):
    """The pages, and what they share."""

    def __init__(self, window: Window) -> None:
        """Raises OSError if the mods folder cannot be made."""
        super().__init__(window)
        self.images, self.pages = CardImages(), list[WorkshopPage]()
        self.last_mod = ""
        """The one that something was last saved into."""

    def close(self) -> None:
        super().close()
        self.images.worker.stop()


class WorkshopPage(Scene):
    title_sign = TitleSign(
        "WORKSHOP", theme.ORANGE, y=_MARGIN[1] + 36, size=40, x=_MARGIN[0] + _BACK + 12 + _SIGN_WIDTH / 2
    )
    backdrop = Backdrop("classroom", has_table=False, light=0.6)
    way_home = "Workshop"
    id: ClassVar[str]
    title: ClassVar[str]
    icon: ClassVar[str]
    accent: ClassVar[Colour]

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.window)
        self.workspace, self.mods, self._pages = workspace, workspace.mods, workspace.pages
        self._seen: object = None
        self._news, self._news_colour, self._news_until = "", theme.CREAM, 0.0
        self.focus = self.id

    # What a page supplies.

    def refresh(self) -> None:
        """The cards have changed, or are being shown for the first time."""

    def body(self) -> Box:
        """What lies between the tabs and the status line."""
        raise NotImplementedError

    def take_file(self, file: Path) -> None:
        """Install a dropped file."""
        self.wait_for(partial(install, self.mods, file), self.report)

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

    @property
    def warnings(self) -> list[str]:
        """For the status line."""
        return self.workspace.warnings

    # What pages share.

    @property
    def content(self) -> Content:
        return self.mods.content

    def turn_to(self, kind: type[P]) -> P:
        page = next(page for page in self._pages if isinstance(page, kind))
        page.catch_up()
        page.focus = page.id
        page.rearrange()
        self.window.swap_scene(page)
        return page

    def catch_up(self) -> None:
        if self._seen != (now := (self.content, self.mods.installed, self.look)):
            self._seen = now
            self.refresh()
            self.rearrange()

    def tell(self, news: str, colour: Colour = theme.GREEN) -> None:
        self._news, self._news_colour, self._news_until = news, colour, self.age + theme.TOAST_SECONDS

    def attempt(self, task: Callable[[], object]) -> None:
        """Do it, or say why not."""
        try:
            task()
        except SetupError as error:
            words = _first_of(str(error).splitlines())  # which for a ContentError start with a file's name
            self.tell(words if isinstance(error, ContentError) else sentence_case(words), theme.ROSE)
            self.audio.play("refuse")

    def wait_for(self, task: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """Change the mods on a thread, behind a progress bar if that is slow, and go on or say why not."""

        def finish(outcome: Future[T]) -> None:
            self.catch_up()
            self.attempt(lambda: then(outcome.result()))
            self.rearrange()

        self.workspace.wait_for(task, finish)

    def report(self, report: Report) -> None:
        if not report.mod.problems:  # which the status line would rather show
            self.tell(report.headline)
        if report.notes:
            self.window.open_scene(ReportDialog(self.window, report, self.drop))

    def ask(
        self, title: str, answers: Sequence[Answer[T]], now: T | None, pick: Callable[[T], object]
    ) -> None:
        def answered(value: T) -> None:
            self.attempt(partial(pick, value))

        self.window.open_scene(Picker(self.window, title, answers, now, answered, self.accent))

    def choice(
        self,
        name: str,
        title: str,
        answers: Sequence[Answer[T]],
        now: T,
        pick: Callable[[T], object],
    ) -> Choice:
        shown = next((answer for answer in answers if answer.value == now), Answer(now, str(now)))
        press = partial(self.ask, title, answers, now, pick)
        return Choice(title, FIELD, press, id=name, value=shown.label, icon=shown.icon, colour=self.accent)

    def game_choice(
        self,
        games: Iterable[Game],
        now: str,
        pick: Callable[[str], object],
        *,
        offers_all: bool = False,
    ) -> Choice:
        def ask() -> None:
            offered = {game.id for game in games}
            posters = [
                each for each in installed_posters(self.window.home, self.content) if each.game in offered
            ]
            self.window.open_scene(
                GameDialog(self.window, "Which game?", posters, now, answered, offers_all=offers_all)
            )

        def answered(game: str) -> None:
            self.attempt(partial(pick, game))

        shown = poster_of(now, self.content).title if now else "All"
        return Choice("Game", FIELD, ask, id="game", value=shown, colour=self.accent)

    def unless_unsaved(self, task: Callable[[], object], pages: Iterable["WorkshopPage"] = ()) -> None:
        """Do something that drops the work on those pages, or on this, asking first if it is unsaved."""
        if names := [f"“{page.unsaved}”" for page in pages or [self] if page.unsaved]:
            note = f"Your changes to {' and '.join(names)} will be lost."
            confirm(self.window, "Not saved yet", "Discard", partial(self.attempt, task), note)
        else:
            self.attempt(task)

    # What the window calls.

    def arrange(self) -> Box:
        back = Button("Back", _HEAD, self.back, id="back", colour=theme.LILAC)
        tabs = row(*(Slot(self._tab(page), grows=True) for page in self._pages), gap=10)
        head = row(Confined(back, width=_BACK), Box(width=_SIGN_WIDTH), Confined(tabs, grows=True), gap=12)
        status = Live(self._paint_status, self._status_controls, height=self.look.height(theme.NOTE) + 22)
        return padded(column(head, Confined(self.body(), grows=True), status, gap=18), *_MARGIN)

    def _tab(self, page: "WorkshopPage") -> Tile:
        tab = partial(Tile, id=page.id, icon=page.icon, colour=page.accent, chosen=page is self)
        return tab(page.title, _HEAD, partial(self.turn_to, type(page)), is_centred=True)

    def _status_controls(self, rect: Rect) -> Iterator[Control]:
        if self.workspace.problems or self.warnings:
            label = "Mistakes" if self.workspace.problems else "Warnings"
            yield Hotspot(label, rect, self._show_problems, id="mistakes")

    def activate(self, control: Control) -> None:
        self._news_until = 0
        self.attempt(partial(super().activate, control))

    def update(self, seconds: float) -> None:
        self.workspace.update(seconds)
        if not self.window.waiting:
            self.go_on(seconds)

    def go_on(self, seconds: float) -> None:
        """Its own work, without looking for changed files. A dialog that edits the page calls it too."""
        self.workspace.images.update()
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
        self.workspace.close()
        self.window.close_scene()

    def _show_problems(self) -> None:
        found = {"mistake": self.workspace.problems, "warning": self.warnings}
        sections = {counted(len(lines), kind): lines[:MOST_SHOWN] for kind, lines in found.items() if lines}
        accent = theme.ROSE if found["mistake"] else theme.ORANGE
        self.window.open_scene(Page(self.window, "What to mend", sections, accent))

    def _paint_status(self, canvas: Canvas, rect: Rect) -> None:
        words, colour, problems = self.hint(), theme.MIST, self.workspace.problems
        if self.age < self._news_until:
            words, colour = self._news, self._news_colour
        elif problems:
            words, colour = _first_of(problems), theme.ROSE
        elif warnings := self.warnings:
            words, colour = f"Warning: {_first_of(warnings)}", theme.ORANGE
        edge = theme.RULE if colour == theme.MIST else colour
        canvas.panel(rect, edge, 18, theme.INK.toward(edge, 0.12))
        canvas.text(words, rect.x, rect.y, theme.NOTE, colour, room=rect.width - 50)
