"""The Mods page: what is installed and in what order, and all that is known of the one chosen."""

from functools import partial
from pathlib import Path

from game.art.cast import figure
from game.art.svg import emoji
from game.logic.content import Content
from game.logic.english import counted, sentence_case
from game.logic.kernel.cards import Face
from game.scenes.workshop.background import Background
from game.scenes.workshop.cards import by_family, every_card
from game.scenes.workshop.grid import face_box
from game.scenes.workshop.page import FIELD, MOST_SHOWN, WorkshopPage, Workspace, fields, footer
from game.scenes.workshop.picker import Answer
from game.scenes.workshop.saving import NewMod
from game.storage.mod_sharing import Report, export, remove
from game.storage.mods import Mod
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Switch, Tile
from game.ui.desktop import show_on_desktop
from game.ui.dialogs import confirm
from game.ui.fields import scrolling
from game.ui.geometry import CANVAS, FIT, Rect, at_least
from game.ui.layout import Aligned, Box, Confined, Figure, Paragraph, Text, column, padded, row
from game.ui.plates import GAP, notice, plate, rule
from game.ui.reader import Reader
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_STEP, _NOTES_WIDTH, _SWITCH_WIDTH = 132, 800, 180
_ARROW = at_least(56, 56)
_SAMPLES, _SAMPLE_SCALE = 5, 0.72
_MAKER, _FRIEND = "🦊", "🐼"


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


def _samples(content: Content) -> dict[str, list[Face]]:
    """The first few cards of each mod that is in use."""
    samples: dict[str, list[Face]] = {}
    for card in by_family(every_card(content)).values():
        if len(faces := samples.setdefault(card.mod, [])) < _SAMPLES:
            faces.append(card.face)
    return samples


class _ModTile(Tile):
    standing: tuple[str, Colour]
    on: bool

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        words, colour = self.standing
        lines = column(
            Text(self.label, theme.LABEL, align="left"), Paragraph(words, theme.NOTE, colour, grows=True)
        )
        with canvas.layer(opacity=1 if self.on else 0.7):
            row(Figure(emoji(self.icon, 60)), Confined(lines, down=0, grows=True), gap=18).paint(
                canvas, rect.inset(18, 4, 16, 6)
            )


class ModList(WorkshopPage):
    id, title, icon, accent = "mods", "Mods", "mod", theme.GOLD

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._scroll = Scroll("mods", CANVAS, _STEP)
        self._mods: tuple[Mod, ...] = ()
        self._is_checked = False
        self._chosen: Mod | None = None
        self._notes = Reader({}, FIT, self.accent)
        self._samples, self._sampling = dict[str, list[Face]](), Background(self._show_samples)

    def catch_up(self) -> None:
        super().catch_up()
        if self._is_checked != self.workspace.is_checked or self._mods is not self.mods.installed:
            self._list()
            self.rearrange()

    def refresh(self) -> None:
        self._examples = self.mods.examples()
        if self.mods.installed:
            self._sampling.ask(partial(_samples, self.content))

    def _show_samples(self, samples: dict[str, list[Face]]) -> None:
        self._samples = samples
        self.rearrange()

    def work(self) -> None:
        self._sampling.update()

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
            self._notes = Reader({key: said for key, said in sections.items() if said}, FIT, self.accent)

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
            self.rearrange()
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
        if self._notes.holds(self.pointer):
            self._notes.scroll(2 * lines)
        else:
            super().scroll(lines)

    def body(self) -> Box:
        tile = partial(Tile, rect=FIELD, colour=self.accent, is_centred=True)
        tools = fields(
            tile("New mod", press=self._ask_name, id="new", icon="new"),
            tile("Examples", press=self._ask_example, id="examples", icon="examples")
            if self._examples
            else None,
            tile("Mods folder", press=partial(self._open, self.mods.folder), id="folder", icon="folder"),
        )
        if mod := self._chosen:
            mods = scrolling(self._scroll, self._row, self.look, self.accent)
            return row(plate(tools, mods), self._about(mod), gap=GAP)
        words = "Install an example, or start one of your own."
        first = notice(figure(_MAKER, "waving"), "No mods yet", words, self.accent, 340)
        words = "Drop its zip anywhere on this window."
        sent = notice(figure(_FRIEND, "cheering"), "Sent one by a friend?", words, self.accent, 340)
        return row(
            plate(tools, first),
            plate(Box(height=FIELD.height), sent, edge=self.accent, width=_NOTES_WIDTH),
            gap=GAP,
        )

    def _about(self, mod: Mod) -> Box:
        place = mod.path if mod.path.is_dir() else mod.path.parent
        buttons = footer(
            ("remove", "Remove", partial(self._ask_to_remove, mod), theme.ROSE),
            ("open", "Open its folder", partial(self._open, place), theme.LILAC),
            ("export", "Export as a zip", partial(self._export, mod), self.accent),
        )
        name = row(
            Figure(emoji(_icon(mod), 60)), Text(mod.name, theme.HEADING, align="left", grows=True), gap=18
        )
        edge = theme.ROSE if mod.problems else self.accent
        cards = [
            face_box(self.workspace.images, face, _SAMPLE_SCALE) for face in self._samples.get(mod.id, ())
        ]
        shown = Aligned(row(*cards, gap=10)) if cards and not mod.problems else None
        return plate(name, rule(), self._notes.box(), shown, buttons, edge=edge, width=_NOTES_WIDTH)

    def _row(self, at: int) -> Box:
        mod, colour = self._mods[at], self.accent
        name, chosen = mod.path.name, bool(self._chosen and self._chosen.path == mod.path)
        about = partial(_ModTile, icon=_icon(mod), standing=_standing(mod, self._is_checked), on=mod.on)
        tile = about(
            mod.name,
            at_least(height=_STEP),
            partial(self._choose, mod),
            id=f"{name} mod",
            chosen=chosen,
            colour=colour,
        )
        flip = partial(self.wait_for, partial(self.mods.switch, mod.id, not mod.on))
        switch = Switch("", at_least(height=64), flip, id=f"{name} on", on=mod.on, colour=colour)
        arrows = (
            Tile(
                f"Move {word}",
                _ARROW,
                partial(self._move, mod, at + way),
                id=f"{name} {word}",
                mark=word,
                colour=colour,
            )
            if 0 <= at + way < len(self._mods)
            else Box(width=_ARROW.width)
            for word, way in (("up", -1), ("down", 1))
        )
        return padded(
            row(Confined(tile, grows=True), Confined(switch, width=_SWITCH_WIDTH), *arrows, gap=10), 6, 7
        )

    def hint(self) -> str:
        return "Mods load from the top; where two disagree, the lower wins. Drop a zip here to install it."
