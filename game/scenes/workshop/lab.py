"""The balance lab: choose a deck, let the bots play it against the field, and read the chart."""

from collections.abc import Iterator
from functools import partial

from game.analysis.balance import BalanceRun, Matchup, lab_game, verdict
from game.art.svg import emoji
from game.bots.bot import levels_of
from game.logic.content.catalogue import spelt_out
from game.logic.content.definitions import Deck
from game.scenes.workshop.page import BODY, WorkshopPage, Workspace, top_row
from game.scenes.workshop.picker import Answer
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.fields import scrolled
from game.ui.geometry import Point, Rect
from game.ui.loading import paint_progress
from game.ui.scrolling import Scroll

_TOP = top_row(BODY)
_CHART = BODY.inset(left=24, top=214, right=44, bottom=68)
_STEP = _CHART.height / 7
_GAMES = (8, 40, 100, 400, 1000)
_NAMES, _FIGURES, _CAP = 320, 330, 12


class BalanceLab(WorkshopPage):
    id, title, icon, accent = "lab", "Balance lab", "balance_lab", theme.GREEN

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._game = lab_game(self.content)
        self._deck, self._games, self._level = self._game.deck, 40, "normal"
        self._unsaved_decks: list[Answer[str]] = []
        self.run: BalanceRun | None = None
        self._scroll = Scroll("rivals", _CHART._replace(y=_CHART.y + _STEP / 2, height=6 * _STEP), _STEP)

    def refresh(self) -> None:
        decks = self.content.decks_for(self._game.id)
        self._decks = [*self._unsaved_decks, *(Answer(key, deck.name) for key, deck in decks.items())]
        if all(answer.value != self._deck for answer in self._decks):
            self._deck = self._game.deck

    def test(self, deck: Deck) -> None:
        """Start on a deck that need not have been saved."""
        self._deck = spelt_out(deck)
        self._unsaved_decks = [Answer(self._deck, f"{deck.name}, as being built")]
        self.refresh()
        self.attempt(self._start)

    def _start(self) -> None:
        self.close()
        self.run = BalanceRun(self.content, self._deck, self._games, self._level)
        self._scroll.rows = len(self.run.matchups)

    def work(self) -> None:
        if self.run and sum(self.run.collect(patience=0)) and not self.run.is_running:
            self.audio.play("coin")

    def close(self) -> None:
        if self.run:
            self.run.stop()

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def own_controls(self) -> Iterator[Control]:
        run, scroll, (deck, games, level, go) = self.run, self._scroll, _TOP.columns(4, 16)
        counts = [Answer(count, f"{count:,}") for count in _GAMES]
        levels = [Answer(each, each.title()) for each in levels_of(self._game)]
        yield self.choice("deck", "Deck", deck, self._decks, self._deck, partial(setattr, self, "_deck"))
        yield self.choice(
            "games", "Games a rival", games, counts, self._games, partial(setattr, self, "_games")
        )
        yield self.choice("bots", "Bots", level, levels, self._level, partial(setattr, self, "_level"))
        if run and run.is_running:
            yield Button("Stop", go, self.close, id="go", colour=theme.PINK)
        else:
            yield Button("Play the field", go, self._start, id="go", colour=self.accent)
        if run:
            top = Rect(_CHART.x, _CHART.top + _STEP / 2, _CHART.width, _STEP)
            yield _WinBar(run.overall.rival, top, id="field", takes_keys=False, matchup=run.overall)
            near = ((at, run.matchups[at]) for at in scroll.near())
            bars = [_WinBar(each.rival, scroll.row(at), id=f"rival {at}", matchup=each) for at, each in near]
            yield from scrolled(scroll, bars, self.accent)

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(BODY)
        if not (run := self.run):
            canvas.picture(emoji(self.icon, 200), BODY.x, BODY.y - 60)
            canvas.text("Is your deck fair?", BODY.x, BODY.y + 100, theme.HEADING, self.accent)
            title = self._game.title
            about = f"Two equal bots play it against every other {title} deck, taking turns to go first."
            canvas.text(about, BODY.x, BODY.y + 166, theme.STRONG, theme.MIST)
            return
        overall, y = run.overall, BODY.top + 152
        canvas.text(run.name, _TOP.left + 8, y, theme.HEADING, self.accent, align="left", room=480)
        played = f"{overall.games:,} of {run.total:,} games"
        canvas.text(played, _TOP.right - 8, y, theme.STRONG, theme.MIST, align="right")
        if run.is_running:
            paint_progress(canvas, Rect(BODY.x + 80, y, 900, 36), overall.games / run.total)
        elif overall.games:
            canvas.text(verdict(overall), BODY.x + 80, y, theme.LABEL, room=900)
        for rate in (0, 0.25, 0.5, 0.75, 1):
            line, figure = (theme.LILAC, theme.CREAM) if rate == 0.5 else (theme.EDGE, theme.LILAC)
            canvas.stroke(Point(_x(rate), _CHART.top), Point(_x(rate), _CHART.bottom), line, 2)
            canvas.text(f"{rate:.0%}", _x(rate), _CHART.bottom + 26, theme.NOTE, figure)

    def hint(self) -> str:
        return (
            "Bars are games won. The true rate is within the whiskers 19 times in 20; more games narrow them."
        )


def _x(rate: float) -> float:
    return _CHART.left + _NAMES + rate * (_CHART.width - _NAMES - _FIGURES)


class _WinBar(Control):
    """Wins against a deck, with their 95% interval. As a control, it lets the keys run down a long field."""

    matchup: Matchup
    sound: str = ""

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, matchup, (low, high) = self.rect, self.matchup, self.matchup.ci95
        # The total is the one that stays put.
        shade, ink = (0.07 * highlight, theme.CREAM) if self.scroll else (0.1, theme.GOLD)
        if shade:
            canvas.box(rect.grown(-3), theme.WHITE.faded(shade), 16)
        canvas.text(self.label, _x(0) - 22, rect.y, theme.LABEL, ink, align="right", room=_NAMES - 40)
        if not matchup.games:
            return
        colour = theme.GREEN if low > 0.5 else theme.PINK if high < 0.5 else theme.VIOLET
        bar = Rect.between(_x(0), rect.y - 22, _x(matchup.win_rate) + 2, rect.y + 22)
        canvas.box(bar, colour, 8, to=colour.toward(theme.INK, 0.35))
        left, right = _x(low), _x(high)
        caps = [(Point(x, rect.y - _CAP), Point(x, rect.y + _CAP)) for x in (left, right)]
        for paint, width in ((theme.NIGHT, 9), (theme.CREAM, 4)):
            for start, end in ((Point(left, rect.y), Point(right, rect.y)), *caps):
                canvas.stroke(start, end, paint, width)
        canvas.text(f"{matchup.win_rate:.0%}", rect.right - 200, rect.y, theme.TITLE, colour, align="right")
        interval = f"{low:.0%} to {high:.0%}"
        canvas.text(interval, rect.right - 16, rect.y, theme.NOTE, theme.MIST, align="right")
