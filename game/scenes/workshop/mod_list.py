"""The Mods page: what is installed and in what order, and all that is known of the one chosen."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.art.svg import emoji
from game.logic.english import counted, sentence_case
from game.scenes.workshop.page import BODY, MOST_SHOWN, WorkshopPage, Workspace, footer, top_row
from game.scenes.workshop.picker import Answer
from game.scenes.workshop.saving import NewMod
from game.storage.mod_sharing import Report, export, remove
from game.storage.mods import Mod
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Switch, Tile
from game.ui.desktop import show_on_desktop
from game.ui.dialogs import confirm
from game.ui.fields import scrolled
from game.ui.geometry import Rect
from game.ui.layout import row
from game.ui.reader import Reader
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_LEFT = Rect.between(BODY.left, BODY.top, 1060, BODY.bottom)
_RIGHT = Rect.between(1080, BODY.top, BODY.right, BODY.bottom)
_TOP = top_row(_LEFT)
_STEP = 108
_LIST = Rect(_LEFT.x - 8, _TOP.bottom + 14 + 3.5 * _STEP, _TOP.width - 16, 7 * _STEP)
_NOTES = _RIGHT.inset(left=32, top=100, right=20, bottom=108)
_ARROW = 56


def _icon(mod: Mod) -> str:
    arts = (card.traits.get("art") for card in mod.layer.cards.values()) if mod.layer else ()
    return "warning" if mod.problems else next((art for art in arts if isinstance(art, str)), "mod")


def _fate(mod: Mod) -> str:
    fate = "its last good version is in use" if mod.loaded else "skipped" if mod.on else "off"
    return f"{counted(len(mod.problems), 'mistake')}: {fate}"


def _standing(mod: Mod, is_checked: bool) -> tuple[str, Colour]:
    if mod.problems:
        return _fate(mod), theme.ROSE
    if is_checked and mod.warnings:
        return f"{counted(len(mod.warnings), 'warning')} · {mod.holds}", theme.ORANGE
    if mod.conflicts:
        return f"{counted(len(mod.conflicts), 'conflict')} · {mod.holds}", theme.GOLD
    return sentence_case(mod.holds), theme.MIST


def _findings(mod: Mod) -> dict[str, list[str]]:
    return {
        f"{counted(len(mod.warnings), 'warning')}: it still loads": [*map(str, mod.warnings)],
        "What it changes": [f"{change}." for change in mod.changes[:MOST_SHOWN]],
    }


class _ModTile(Tile):
    standing: tuple[str, Colour]
    on: bool

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        left, room, (words, colour) = rect.left + 96, rect.width - 112, self.standing
        with canvas.layer(opacity=1 if self.on else 0.7):
            canvas.picture(emoji(self.icon, 60), rect.left + 48, rect.y)
            canvas.text(self.label, left, rect.y - 18, theme.LABEL, align="left", room=room)
            canvas.text(words, left, rect.y + 21, theme.NOTE, colour, align="left", room=room)


class ModList(WorkshopPage):
    id, title, icon, accent = "mods", "Mods", "mod", theme.GOLD

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._scroll = Scroll("mods", _LIST, _STEP)
        self._mods: tuple[Mod, ...] = ()
        self._is_checked = False
        self._chosen: Mod | None = None
        self._notes = Reader({}, _NOTES, self.accent)

    def catch_up(self) -> None:
        super().catch_up()
        if self._is_checked != self.workspace.is_checked or self._mods is not self.mods.installed:
            self._list()

    def refresh(self) -> None:
        self._examples = self.mods.examples()

    def _list(self) -> None:
        self._mods = mods = self.mods.installed
        self._scroll.rows, self._is_checked = len(mods), self.workspace.is_checked
        same = (mod for mod in mods if self._chosen and mod.path == self._chosen.path)
        self._choose(next(same, mods[0] if mods else None))

    def _choose(self, mod: Mod | None) -> None:
        self._chosen = mod
        if mod:
            games = [file.game for file in mod.layer.games.values()] if mod.layer else []
            sections = {
                sentence_case(_fate(mod)): [str(problem) for problem in mod.problems[:MOST_SHOWN]],
                **(_findings(mod) if self._is_checked else {"Warnings": ["Still checking the cards…"]}),
                "Conflicts": [f"{conflict}." for conflict in mod.conflicts[:MOST_SHOWN]],
                "About": [*filter(None, [mod.about]), f"It holds {mod.holds}.", f"It is in mods/{mod.file}."],
                "Games": [f"{game.title}: {game.blurb}" for game in games[:MOST_SHOWN]],
            }
            self._notes = Reader({key: said for key, said in sections.items() if said}, _NOTES, self.accent)

    def _show(self, mod: str) -> None:
        self.catch_up()
        for at, each in enumerate(self._mods):
            if each.id == mod:
                self._choose(each)
                self._scroll.reveal(self._scroll.row(at).y)

    def report(self, report: Report) -> None:
        self._show(report.mod.id)
        super().report(report)

    def _ask_name(self) -> None:
        self.window.open_scene(NewMod(self, self._show, examples=True))

    def _ask_example(self) -> None:
        answers = [Answer(mod.path, mod.name, _icon(mod), mod.about) for mod in self._examples]
        self.ask("Install an example", answers, None, self.take_file)

    def _move(self, mod: Mod, place: int) -> None:
        def follow(_: None) -> None:
            self._show(mod.id)
            if not self.control(self.focus):  # it has reached the end, where that arrow is not shown
                self.focus = f"{mod.path.name} mod"

        self.wait_for(partial(self.mods.reorder, mod.id, place), follow)

    def _export(self, mod: Mod) -> None:
        self.wait_for(partial(export, self.mods, mod), lambda file: self.tell(f"Exported as {file}"))

    def _ask_to_remove(self, mod: Mod) -> None:
        note = "Its files are set aside, and not deleted. Saved tables still open."
        press = partial(self.wait_for, partial(remove, self.mods, mod), self.report)
        confirm(self.window, f"Remove {mod.name}?", "Remove", press, note)

    def _open(self, folder: Path) -> None:
        show_on_desktop(folder)
        self.tell(f"The folder is {folder}")

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def scroll(self, lines: int) -> None:
        if self.pointer.x > _RIGHT.left:
            self._notes.scroll(2 * lines)
        else:
            super().scroll(lines)

    def own_controls(self) -> Iterator[Control]:
        tile = partial(Tile, rect=_TOP, colour=self.accent)
        open_folder = partial(self._open, self.mods.folder)
        yield from row(
            tile("New mod", press=self._ask_name, id="new", icon="new"),
            tile("Examples", press=self._ask_example, id="examples", icon="examples")
            if self._examples
            else None,
            tile("Mods folder", press=open_folder, id="folder", icon="folder"),
            gap=12,
        ).controls(_TOP)
        rows = [each for at in self._scroll.near() if at < len(self._mods) for each in self._row(at)]
        yield from scrolled(self._scroll, rows, self.accent)
        if mod := self._chosen:
            place = mod.path if mod.path.is_dir() else mod.path.parent
            yield from self._notes.controls()
            yield from footer(
                _RIGHT,
                ("remove", "Remove", partial(self._ask_to_remove, mod), theme.ROSE),
                ("open", "Open its folder", partial(self._open, place), theme.LILAC),
                ("export", "Export as a zip", partial(self._export, mod), self.accent),
            )

    def _row(self, at: int) -> Iterator[Control]:
        mod, line, colour = self._mods[at], self._scroll.row(at).grown(-5), self.accent
        name, chosen = mod.path.name, bool(self._chosen and self._chosen.path == mod.path)
        switch = Rect(line.right - 2 * (_ARROW + 8) - 85, line.y, 170, 64)
        tile = Rect.between(line.left, line.top, switch.left - 8, line.bottom)
        choose, flip = (
            partial(self._choose, mod),
            partial(self.wait_for, partial(self.mods.switch, mod.id, not mod.on)),
        )
        about = partial(_ModTile, icon=_icon(mod), standing=_standing(mod, self._is_checked), on=mod.on)
        yield about(mod.name, tile, choose, id=f"{name} mod", chosen=chosen, colour=colour)
        yield Switch("", switch, flip, id=f"{name} on", on=mod.on, colour=colour)
        for word, way, inset in (("up", -1, _ARROW + 8), ("down", 1, 0)):
            if 0 <= at + way < len(self._mods):
                rect = Rect(line.right - inset - _ARROW / 2, line.y, _ARROW, _ARROW)
                move = partial(self._move, mod, at + way)
                yield Tile(f"Move {word}", rect, move, id=f"{name} {word}", mark=word, colour=colour)

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(_LEFT)
        canvas.panel(_RIGHT, theme.ROSE if self._chosen and self._chosen.problems else theme.EDGE)
        if mod := self._chosen:
            canvas.text(
                mod.name, _NOTES.left, _TOP.y + 4, theme.HEADING, align="left", room=_NOTES.width - 12
            )
            self._notes.paint(canvas)
            return
        for panel, icon, title, words in (
            (_LEFT, "examples", "No mods yet", "Install an example, or start one of your own."),
            (_RIGHT, "install", "Sent one by a friend?", "Drop its zip anywhere on this window."),
        ):
            canvas.picture(emoji(icon, 160), panel.x, panel.y - 70)
            canvas.text(title, panel.x, panel.y + 70, theme.HEADING, self.accent)
            canvas.text(words, panel.x, panel.y + 132, theme.STRONG, theme.MIST)

    def hint(self) -> str:
        return "Mods load from the top; where two disagree, the lower wins. Drop a zip here to install it."
