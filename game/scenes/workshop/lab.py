"""The balance lab: choose a deck, let the bots play it against the field, and read the chart."""

from functools import partial

from game.analysis.balance import GAME, BalanceRun, verdict
from game.art.svg import emoji
from game.bots.bot import levels_of
from game.logic.content.catalogue import spelt_out
from game.logic.content.definitions import Deck
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.chart import Bar, paint_axis
from game.scenes.workshop.page import BODY, FIELD, WorkshopPage
from game.scenes.workshop.picker import Offer
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.fields import scrolled
from game.ui.geometry import Rect
from game.ui.loading import paint_progress
from game.ui.scrolling import Scroll
from game.ui.window import Window

_TOP = Rect(BODY.x, BODY.top + 52, BODY.width - 44, FIELD)
_CHART = Rect.between(BODY.left + 24, BODY.top + 214, BODY.right - 44, BODY.bottom - 68)
_STEP = _CHART.height / 7
_GAMES = (8, 40, 100, 400, 1000)


class BalanceLab(WorkshopPage):
    title, icon, accent = "Balance lab", "⚖️", theme.GREEN

    def __init__(self, window: Window, bench: Bench, pages: list[WorkshopPage]) -> None:
        super().__init__(window, bench, pages)
        self._deck, self._games, self._level = GAME.deck, 40, "normal"
        self._decks: list[Offer[str]] = []
        self._on_the_bench: list[Offer[str]] = []
        self.run: BalanceRun | None = None
        self._scroll = Scroll("rivals", _CHART._replace(y=_CHART.y + _STEP / 2, height=6 * _STEP), _STEP)

    def refresh(self) -> None:
        decks = self.bench.content.decks_for(GAME.id)
        self._decks = [*self._on_the_bench, *(Offer(key, deck.name) for key, deck in decks.items())]
        if all(offer.value != self._deck for offer in self._decks):
            self._deck = GAME.deck

    def test(self, deck: Deck) -> None:
        """Start on a deck that need not have been saved."""
        self._deck = spelt_out(deck)
        self._on_the_bench = [Offer(self._deck, f"{deck.name}, as being built")]
        self.refresh()
        self.attempt(self._start)

    def _start(self) -> None:
        self.close()
        self.run = BalanceRun(self.bench.content, self._deck, self._games, self._level)
        self._scroll.rows = len(self.run.tallies)

    def work(self) -> None:
        if self.run and sum(self.run.collect(patience=0)) and not self.run.is_running:
            self.window.audio.play("coin")

    def close(self) -> None:
        if self.run:
            self.run.stop()

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def own_controls(self) -> list[Control]:
        deck, games, level, go = _TOP.columns(4, 16)
        counts = [Offer(count, f"{count:,}") for count in _GAMES]
        levels = [Offer(each, each.title()) for each in levels_of(GAME)]
        run = self.run
        controls: list[Control] = [
            self.choice("Deck", "Deck", deck, self._decks, self._deck, partial(setattr, self, "_deck")),
            self.choice(
                "Games", "Games a rival", games, counts, self._games, partial(setattr, self, "_games")
            ),
            self.choice("Bots", "Bots", level, levels, self._level, partial(setattr, self, "_level")),
            Button("Stop", go, self.close, id="go", colour=theme.PINK)
            if run and run.is_running
            else Button("Play the field", go, self._start, id="go", colour=self.accent),
        ]
        if run:
            top = Rect(_CHART.x, _CHART.top + _STEP / 2, _CHART.width, _STEP)
            bars: list[Control] = [
                Bar(f"rival {at}", self._scroll.row(at), sound="", tally=run.tallies[at])
                for at in self._scroll.near()
            ]
            controls.append(Bar("field", top, sound="", takes_keys=False, tally=run.overall, is_total=True))
            controls += scrolled(self._scroll, bars, self.accent)
        return controls

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(BODY)
        if not (run := self.run):
            canvas.picture(emoji(self.icon, 200), BODY.x, BODY.y - 60)
            canvas.text("Is your deck fair?", BODY.x, BODY.y + 100, theme.HEADING, self.accent)
            about = f"Two equal bots play it against every other {GAME.title} deck, taking turns to go first."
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
        paint_axis(canvas, _CHART)

    def hint(self) -> str:
        return (
            "Bars are games won. The true rate is within the whiskers 19 times in 20; more games narrow them."
        )
