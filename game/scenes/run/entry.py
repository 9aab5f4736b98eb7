"""Name entry: which kind of run, who plays it, and the offer to continue one that is under way."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.art import hall
from game.art.picture import Picture
from game.logic.kernel.seats import Seat, introduce
from game.logic.modes.scorecard import RunKind
from game.scenes import routes
from game.scenes.forms import FormScene
from game.scenes.high_scores import paint_high_scores
from game.scenes.nameplates import Nameplates
from game.scenes.portrait import medals
from game.scenes.run.map import RunMap, start_run
from game.scenes.run.road import round_cabinet
from game.storage.mods import mods_of
from game.storage.records import load_records
from game.storage.runs import SavedRun, saved_runs
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Switch, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.geometry import Rect, at_least
from game.ui.layout import Box, Drawing, Panel, Paragraph, Text, column, padded, row, spring
from game.ui.plates import GAP, headed, inset, page
from game.ui.theme import Colour
from game.ui.window import Window

_ROW, _SCORES_WIDTH, _KIND_HEIGHT = 76, 720, 280
_PITCHES = {
    RunKind.CLASSIC: ("run-cabinet", "You alone, at Crazy Eights and Make 24. Every point counts."),
    RunKind.GAME_NIGHT: (
        "golden-doors",
        "Up to four friends, at any game. Places pay, and whoever trails picks.",
    ),
}


def _paint_fitted(picture: Picture, canvas: Canvas, rect: Rect) -> None:
    canvas.picture(picture, rect.x, rect.y, scale=min(1, rect.height / picture.height))


class KindTile(Tile):
    kind: RunKind
    colour: Colour = theme.GOLD
    radius: float = 26

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        piece, pitch = _PITCHES[self.kind]
        words = column(
            Text(self.label, theme.SIGN, theme.GOLD if self.chosen else theme.LILAC, "left"),
            Paragraph(pitch, theme.NOTE, theme.CREAM if self.chosen else theme.MIST),
            gap=8,
            grows=True,
        )
        padded(
            row(Drawing(partial(_paint_fitted, hall.piece(piece)), width=130), words, gap=24), 24, 12
        ).paint(canvas, rect)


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
        pieces = (hall.piece(name) for name, _ in _PITCHES.values())
        return [*pieces, *(art for art, _ in self._outline()), *medals(), *Nameplates.pictures(_ROW)]

    def arrange(self) -> Box:
        size = at_least(height=_KIND_HEIGHT)
        kinds = (
            KindTile(
                str(kind),
                size,
                partial(self._choose, kind),
                id=kind.name.lower(),
                kind=kind,
                chosen=kind is self._kind,
                is_ticked=kind is self._kind,
            )
            for kind in RunKind
        )
        choices = column(row(*kinds, gap=GAP, even=True), self._people_plate(), gap=GAP, grows=True)
        scores = Drawing(self._paint_scores, width=_SCORES_WIDTH)
        trouble = Paragraph(self.trouble, theme.STRONG, theme.ROSE, "centre", grows=True)
        foot = row(trouble, Button("Start", at_least(360, 80), self._start, id="start"), gap=GAP)
        return page(row(choices, scores, gap=GAP), self.back, foot=foot)

    def _people_plate(self) -> Box:
        most = self._kind.most_people
        rows = self._nameplates.rows(_ROW, most, "+  Add a player", next(iter(self._nameplates.absent), None))
        flip = partial(setattr, self, "_with_mods", not self._with_mods)
        mods = Switch(
            "Play with mods", at_least(400, 52), flip, id="mods", on=self._with_mods, colour=theme.GOLD
        )
        steps = (
            inset(
                column(
                    Drawing(partial(_paint_fitted, art), height=150, grows=True),
                    Paragraph(words, theme.NOTE, theme.MIST, "centre"),
                    gap=8,
                )
            )
            for art, words in self._outline()
        )
        card = saved.run.card if (saved := self._under_way(self._people[0])) else None
        inside = column(
            *rows,
            *[inset(Text("A free seat", theme.NOTE, theme.LILAC, height=_ROW - 16))] * (most - len(rows)),
            row(*steps, gap=14, even=True, grows=True) if most == 1 else spring(),
            Text(f"Under way: {card.title} · {card.summary}" if card else "", theme.STRONG, theme.GREEN),
            gap=14,
        )
        heading = "Your name" if most == 1 else "Who is playing"
        return headed(heading, inside, theme.GOLD, mods if self._has_mods else Box(), grows=True)

    def _outline(self) -> Iterator[tuple[Picture, str]]:
        yield round_cabinet(1), "Pick a game for each of five rounds"
        if self.window.settings.slot_machine:
            yield hall.piece("slot-machine"), "Risk your points after rounds 2 and 4"
        yield hall.piece("saved-tables"), "Leave when you like: every move is saved"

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

    def _paint_scores(self, canvas: Canvas, rect: Rect) -> None:
        if not self._with_mods:
            paint_high_scores(canvas, self._records.high_scores.get(self._kind, []), rect, "Scores to beat")
            return
        why = "Your mods' games, cards and slot machine join this run, so its score cannot be compared."
        notice = column(
            Text("No high score", theme.TITLE, theme.GOLD),
            Paragraph(why, theme.STRONG, align="centre"),
            gap=14,
        )
        Panel(notice, theme.GOLD, radius=26, padding=(60, 30)).paint(canvas, rect)
