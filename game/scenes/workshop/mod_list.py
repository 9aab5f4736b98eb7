"""The Mods page: what is installed and in what order, and all that is known of the one chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.art.svg import emoji
from game.logic.english import counted, sentence_case
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.page import BODY, FIELD, MOST_SHOWN, WorkshopPage
from game.scenes.workshop.picker import Offer
from game.scenes.workshop.saving import NewMod
from game.storage.mods import Mod
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Switch, Tile
from game.ui.desktop import show_on_desktop
from game.ui.fields import scrolled
from game.ui.geometry import Rect
from game.ui.reader import Reader
from game.ui.scrolling import Scroll
from game.ui.window import Window

_LEFT = Rect.between(BODY.left, BODY.top, 1060, BODY.bottom)
_RIGHT = Rect.between(1080, BODY.top, BODY.right, BODY.bottom)
_TOP = Rect(_LEFT.x, _LEFT.top + 48, _LEFT.width - 44, FIELD)
_STEP = 108
_LIST = Rect(_LEFT.x - 8, _TOP.bottom + 14 + 3.5 * _STEP, _TOP.width - 16, 7 * _STEP)
_NOTES = Rect.between(_RIGHT.left + 32, _RIGHT.top + 100, _RIGHT.right - 20, _RIGHT.bottom - 108)
_FOOT = Rect(_RIGHT.x, _RIGHT.bottom - 54, _RIGHT.width - 48, 64)
_ARROW = 56


def _icon(mod: Mod) -> str:
    arts = (card.traits.get("art") for card in mod.layer.cards.values()) if mod.layer else ()
    return "⚠️" if mod.problems else next((art for art in arts if isinstance(art, str)), "📦")


def _fate(mod: Mod) -> str:
    fate = "its last good version is in use" if mod.loaded else "skipped" if mod.on else "off"
    return f"{counted(len(mod.problems), 'mistake')}: {fate}"


@dataclass(kw_only=True)
class _ModTile(Tile):
    mod: Mod

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect, mod = self.rect, self.mod
        Tile("", rect, colour=self.colour, chosen=self.chosen).paint(canvas, heat, pushed)
        left, room = rect.left + 96, rect.width - 112
        with canvas.layer(opacity=1 if mod.on else 0.7):
            canvas.picture(emoji(_icon(mod), 60), rect.left + 48, rect.y)
            canvas.text(mod.name, left, rect.y - 18, theme.LABEL, align="left", room=room)
            words, colour = sentence_case(mod.holds), theme.MIST
            if mod.problems:
                words, colour = _fate(mod), theme.ROSE
            elif mod.conflicts:
                words, colour = f"{counted(len(mod.conflicts), 'conflict')} · {mod.holds}", theme.GOLD
            canvas.text(words, left, rect.y + 21, theme.NOTE, colour, align="left", room=room)


class ModList(WorkshopPage):
    title, icon, accent = "Mods", "📦", theme.GOLD

    def __init__(self, window: Window, bench: Bench, pages: list[WorkshopPage]) -> None:
        super().__init__(window, bench, pages)
        self._scroll = Scroll("mods", _LIST, _STEP)
        self._chosen: Mod | None = None
        self._notes = Reader({}, _NOTES, self.accent)

    def refresh(self) -> None:
        mods = self.bench.mods.installed
        self._scroll.rows, self._examples = len(mods), self.bench.mods.examples()
        same = (mod for mod in mods if self._chosen and mod.path == self._chosen.path)
        self._choose(next(same, mods[0] if mods else None))

    def _choose(self, mod: Mod | None) -> None:
        self._chosen = mod
        if mod:
            sections = {
                sentence_case(_fate(mod)): [str(problem) for problem in mod.problems[:MOST_SHOWN]],
                "Conflicts": [f"{conflict}." for conflict in mod.conflicts[:MOST_SHOWN]],
                "About": [
                    *filter(None, [mod.about]),
                    f"It holds {mod.holds}.",
                    f"It is in mods/{mod.file}.",
                ],
            }
            self._notes = Reader(
                {key: lines for key, lines in sections.items() if lines}, _NOTES, self.accent
            )

    def _show(self, mod: str) -> None:
        self.catch_up()
        self._choose(chosen := self.bench.mods[mod])
        self._scroll.reveal(self._scroll.row(self.bench.mods.installed.index(chosen)).y)

    def take_file(self, file: Path) -> None:
        super().take_file(file)
        self._show(self.bench.mods.installed[-1].id)

    def _ask_name(self) -> None:
        self.window.open_scene(NewMod(self, self._show, examples=True))

    def _ask_example(self) -> None:
        offers = [Offer(mod.path, mod.name, _icon(mod), mod.about) for mod in self._examples]
        self.ask("Install an example", offers, None, self.take_file)

    def _move(self, mod: Mod, place: int) -> None:
        self.bench.mods.reorder(mod.id, place)
        self._show(mod.id)
        if not self.control(self.focus):  # it has reached the end, where that arrow is not shown
            self.focus = f"{mod.path.name} mod"

    def _export(self, mod: Mod) -> None:
        self.tell(f"Exported as {self.bench.mods.export(mod.id)}")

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

    def own_controls(self) -> list[Control]:
        mods, accent = self.bench.mods, self.accent
        deeds: list[tuple[str, str, Callable[[], object]]] = [
            ("New mod", "✨", self._ask_name),
            *[("Examples", "🎁", self._ask_example)] * bool(self._examples),
            ("Mods folder", "📂", partial(self._open, mods.folder)),
        ]
        controls: list[Control] = [
            Tile(label, rect, deed, icon=icon, colour=accent)
            for (label, icon, deed), rect in zip(deeds, _TOP.columns(len(deeds), 12), strict=True)
        ]
        rows = [each for at in self._scroll.near() if at < len(mods.installed) for each in self._row(at)]
        controls += scrolled(self._scroll, rows, accent)
        if mod := self._chosen:
            folder, export = _FOOT.columns(2, 16)
            place = mod.path if mod.path.is_dir() else mod.path.parent
            controls += [
                *self._notes.controls(),
                Button("Open its folder", folder, partial(self._open, place), colour=theme.LILAC),
                Button("Export as a zip", export, partial(self._export, mod), colour=accent),
            ]
        return controls

    def _row(self, at: int) -> list[Control]:
        mods, row, accent = self.bench.mods, self._scroll.row(at).grown(-5), self.accent
        mod = mods.installed[at]
        name, chosen = mod.path.name, bool(self._chosen and self._chosen.path == mod.path)
        switch = Rect(row.right - 2 * (_ARROW + 8) - 85, row.y, 170, 64)
        tile = Rect.between(row.left, row.top, switch.left - 8, row.bottom)
        controls: list[Control] = [
            _ModTile(
                mod.name,
                tile,
                partial(self._choose, mod),
                id=f"{name} mod",
                mod=mod,
                chosen=chosen,
                colour=accent,
            ),
            Switch(
                "",
                switch,
                partial(mods.switch, mod.id, not mod.on),
                id=f"{name} on",
                on=mod.on,
                colour=accent,
            ),
        ]
        for word, way, inset in (("up", -1, _ARROW + 8), ("down", 1, 0)):
            if 0 <= at + way < len(mods.installed):
                rect = Rect(row.right - inset - _ARROW / 2, row.y, _ARROW, _ARROW)
                move = partial(self._move, mod, at + way)
                controls.append(
                    Tile(f"{name} {word}", rect, move, mark="arrow", mark_angle=90 * way, colour=accent)
                )
        return controls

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
            (_LEFT, "🎁", "No mods yet", "Install an example, or start one of your own."),
            (_RIGHT, "📥", "Sent one by a friend?", "Drop its zip anywhere on this window."),
        ):
            canvas.picture(emoji(icon, 160), panel.x, panel.y - 70)
            canvas.text(title, panel.x, panel.y + 70, theme.HEADING, self.accent)
            canvas.text(words, panel.x, panel.y + 132, theme.STRONG, theme.MIST)

    def hint(self) -> str:
        return "Mods load from the top; where two disagree, the lower wins. Drop a zip here to install it."
