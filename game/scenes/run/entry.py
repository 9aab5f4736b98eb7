"""Name entry: which kind of run, who plays it, and the offer to continue one that is under way."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.kernel.seats import Seat, introduce
from game.logic.modes.scorecard import RunKind
from game.scenes import routes
from game.scenes.forms import FormScene, back_button
from game.scenes.high_scores import paint_high_scores
from game.scenes.nameplates import Nameplates
from game.scenes.portrait import medals
from game.scenes.run.map import RunMap, start_run
from game.storage.mods import mods_of
from game.storage.records import load_records
from game.storage.runs import SavedRun, saved_runs
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Switch, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.geometry import Rect
from game.ui.layout import Panel, Text, column
from game.ui.theme import Colour
from game.ui.window import Window

_KINDS, _PEOPLE = Rect.between(74, 140, 1166, 380), Rect.between(74, 410, 1166, 940)
_SCORES = Rect.between(1196, 140, 1846, 940)
_FOOT_Y, _ROW, _ICON = 1004, 76, 104
_WITH_MODS = Rect(_PEOPLE.right - 220, _PEOPLE.top + 46, 400, 56)
_PITCHES = {
    RunKind.CLASSIC: ("classic", "You alone, at Crazy Eights and Make 24. Every point counts."),
    RunKind.GAME_NIGHT: (
        "game_night",
        "Up to four friends, at any game. Places pay, and whoever trails picks.",
    ),
}


class KindTile(Tile):
    kind: RunKind
    colour: Colour = theme.GOLD
    radius: float = 30
    fill: Colour = theme.PANEL

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        icon, pitch = _PITCHES[self.kind]
        canvas.picture(emoji(icon, _ICON), rect.left + 84, rect.y)
        words = rect.inset(left=164, top=90, right=24, bottom=20)
        canvas.text(self.label, words.left, rect.top + 60, theme.TITLE, theme.GOLD, align="left")
        canvas.paragraph(pitch, words, theme.NOTE, theme.CREAM if self.chosen else theme.MIST)
        canvas.disc(rect.right - 40, rect.top + 40, 17, edge, outline=3)
        if self.chosen:
            canvas.disc(rect.right - 40, rect.top + 40, 9, theme.GOLD)


class NameEntry(FormScene):
    title_sign = RunMap.title_sign

    def __init__(self, window: Window, *, game_night: bool = False) -> None:
        super().__init__(window)
        self._records, self._runs = load_records(window.home), list(saved_runs(window.home))
        self._kind, self._with_mods = RunKind.GAME_NIGHT if game_night else RunKind.CLASSIC, False
        self._has_mods = any(mod.loaded for mod in mods_of(window.home).installed)
        self._people = list(introduce(self._records.people[:1] or [Seat()]))
        self._friends: list[Seat] = []
        """Those who stepped aside when Classic was chosen, in case Game night is chosen again."""
        self._nameplates = Nameplates(self, self._people, theme.GOLD)
        self.focus = "start" if self._records.people else "name 0"

    def pictures(self) -> Iterable[Picture]:
        icons = [emoji(icon, _ICON) for icon, _ in _PITCHES.values()]
        return [*icons, *medals(), *Nameplates.pictures(_ROW)]

    def own_controls(self) -> Iterator[Control]:
        for kind, rect in zip(RunKind, _KINDS.columns(len(RunKind), 30), strict=True):
            choose, chosen = partial(self._choose, kind), kind is self._kind
            yield KindTile(str(kind), rect, choose, id=kind.name.lower(), kind=kind, chosen=chosen)
        if self._has_mods:
            flip = partial(setattr, self, "_with_mods", not self._with_mods)
            yield Switch("Play with mods", _WITH_MODS, flip, id="mods", on=self._with_mods, colour=theme.GOLD)
        known = next(iter(self._nameplates.absent), None)
        yield from self._nameplates.list_controls(_row, self._kind.most_people, "+  Add a player", known)
        yield back_button(self, _PEOPLE.left, _FOOT_Y)
        yield Button("Start", Rect(_SCORES.right - 180, _FOOT_Y, 360, 76), self._start, id="start")

    def _choose(self, kind: RunKind) -> None:
        everyone = [*self._people, *self._friends]
        self._kind = kind
        self._people[:], self._friends = everyone[: kind.most_people], everyone[kind.most_people :]

    def _under_way(self, person: Seat) -> SavedRun | None:
        """Their own run, or else a friend's Game night that they are part of."""
        places = [
            (at, saved)
            for saved in self._runs
            for at, seat in enumerate(saved.run.card.people)
            if seat.profile == person.profile
        ]
        return min(places, key=lambda place: place[0] > 0)[1] if places else None

    def _start(self) -> None:
        with self.refusal_shown():
            first = introduce(self._people)[0]
            if saved := self._under_way(first):
                self._offer(saved, first)
            else:
                self._start_anew()

    def _offer(self, saved: SavedRun, person: Seat) -> None:
        card, size = saved.run.card, UNPLACED._replace(width=340)
        answers = [
            Button("Continue", size, partial(self._continue, saved), id="continue", colour=theme.GREEN),
            Button("Start anew", size, self._start_anew, id="anew", colour=theme.ROSE),
        ]
        leader = card.people[0]
        fate = "ends it" if leader.profile == person.profile else f"leaves it to {leader.name}"
        note = f"{card.title} · {card.summary}. Starting anew {fate}."
        title = f"{person.name} has a run under way"
        self.window.open_scene(Question(self.window, title, answers, theme.GOLD, note=note))

    def _start_anew(self) -> None:
        self.window.close_scene()
        start_run(self.window, self._kind, self._people, self._with_mods)

    def _continue(self, saved: SavedRun) -> None:
        self.window.close_scene()
        self.window.go(routes.Resume(saved))

    def paint_behind(self, canvas: Canvas) -> None:
        alone = self._kind.most_people == 1
        canvas.headed_panel(_PEOPLE, "Your name" if alone else "Who is playing", theme.GOLD)
        self._paint_scores(canvas)
        if alone:
            self._paint_outline(canvas)
        if saved := self._under_way(self._people[0]):
            card = saved.run.card
            note = f"Under way: {card.title} · {card.summary}"
            canvas.text(
                note, _PEOPLE.x, _PEOPLE.bottom - 42, theme.STRONG, theme.GREEN, room=_PEOPLE.width - 64
            )
        canvas.paragraph(self.trouble, Rect(890, _FOOT_Y, 1100, 0), theme.STRONG, theme.ROSE, "centre")

    def _paint_scores(self, canvas: Canvas) -> None:
        with canvas.layer(opacity=0.3 if self._with_mods else 1):
            paint_high_scores(
                canvas, self._records.high_scores.get(self._kind, []), _SCORES, "Scores to beat"
            )
        if self._with_mods:
            why = "Your mods' games, cards and slot machine join this run, so its score cannot be compared."
            heading = Text("No high score", theme.TITLE, theme.GOLD)
            notice = column(heading, Text(why, theme.STRONG, wrap_at=_SCORES.width - 160), gap=14)
            Panel(notice, theme.GOLD, padding=(36, 30)).paint_at(canvas, _SCORES.x, _SCORES.y)

    def _paint_outline(self, canvas: Canvas) -> None:
        outline = [
            ("cards", "Pick a game for each of five rounds"),
            ("saved", "Leave when you like: every move is saved"),
        ]
        if self.window.settings.slot_machine:
            outline.insert(1, ("slot_machine", "Risk your points after rounds 2 and 4"))
        area = Rect.between(_row(0).left, _row(1).top + 8, _row(0).right, _row(3).bottom - 8)
        for (icon, words), rect in zip(outline, area.columns(len(outline), 20), strict=True):
            canvas.box(rect, theme.INK, 22)
            canvas.picture(emoji(icon, _ICON), rect.x, rect.top + 80)
            canvas.paragraph(words, rect.grown(-24).moved(0, 62), theme.NOTE, theme.MIST, "centre")


def _row(at: int) -> Rect:
    return Rect(_PEOPLE.x, _PEOPLE.top + 132 + 92 * at, _PEOPLE.width - 64, _ROW)
