"""The balance lab: bots try a game out, or play a duel's deck against the field, and the chart tells how."""

from functools import partial

from game.analysis.balance import USUAL_GAMES, BalanceRun, verdict
from game.analysis.findings import CARDS_HEADING, findings
from game.analysis.playtest import USUAL_DEALS, Playtest
from game.art.cast import figure
from game.bots.bot import levels_of
from game.logic.content.catalogue import spelt_out
from game.logic.content.definitions import Deck
from game.logic.kernel.game import Game
from game.logic.match import rules_for
from game.scenes.workshop.cards import successor
from game.scenes.workshop.page import FIELD, WorkshopPage, Workspace, fields
from game.scenes.workshop.picker import Answer
from game.scenes.workshop.win_chart import WinChart
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button
from game.ui.geometry import FIT, Rect
from game.ui.layout import Box, Confined, Live, Paragraph, Text, column, row
from game.ui.loading import paint_progress
from game.ui.plates import notice, plate, rule
from game.ui.reader import Reader
from game.ui.scrolling import Scroll

_FINDINGS_WIDTH, _SCIENTIST = 720, "🦉"
_GAMES_A_RIVAL, _DEALS = (8, USUAL_GAMES, 100, 400, 1000), (30, 100, USUAL_DEALS, 1000, 3000)


class BalanceLab(WorkshopPage):
    id, title, icon, accent = "lab", "Balance lab", "balance_lab", theme.GREEN

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.run: BalanceRun | Playtest | None = None
        self._level = "normal"
        self._findings = Reader({}, FIT, self.accent)
        self._switch_to(self.content.duels[0])

    def _switch_to(self, game: Game) -> None:
        self.close()
        self._game, self._deck, self._seats, self._preset = game, game.deck, game.usual_seats, ""
        self._games, self.run = USUAL_GAMES if self._is_duel else USUAL_DEALS, None
        self._unsaved_decks: list[Answer[str]] = []
        self.refresh()

    @property
    def _is_duel(self) -> bool:
        return self._game in self.content.duels

    def refresh(self) -> None:
        game = self._game = successor(self._game, self.content)
        decks, self._presets = self.content.decks_for(game.id), self.content.presets_for(game.id)
        self._decks = [*self._unsaved_decks, *(Answer(key, deck.name) for key, deck in decks.items())]
        if all(answer.value != self._deck for answer in self._decks):
            self._deck = game.deck
        if self._preset not in self._presets:
            self._preset = next(iter(self._presets))
        if self._seats not in game.seats:
            self._seats = game.usual_seats

    def _choose_preset(self, preset: str) -> None:
        self._preset, self._deck = (
            preset,
            self.content.preset_decks_for(self._game.id).get(preset, self._deck),
        )

    def test(self, deck: Deck) -> None:
        """Start on a deck that need not have been saved."""
        if deck.games[0] != self._game.id:
            self._switch_to(self.content.games[deck.games[0]])
        self._deck = spelt_out(deck)
        self._unsaved_decks = [Answer(self._deck, f"{deck.name}, as being built")]
        self.refresh()
        self.attempt(self._start)

    def _start(self) -> None:
        self.close()
        options = self._presets[self._preset].model_dump()
        rules = rules_for(self._game.id, self._seats, options, self._deck, self.content)
        self.run = (BalanceRun if self._is_duel else Playtest)(self.content, rules, self._games, self._level)
        self._subject = rules.pack.deck_names[0] if self._is_duel else self._game.title
        self._chart = WinChart(8 if self._is_duel else 9, self.accent)
        self._show(self.run)

    def _show(self, run: BalanceRun | Playtest) -> None:
        if isinstance(run, BalanceRun):
            self._chart.show(run.overall, run.matchups, 0.5)
        else:
            self._chart.show(run.anyone, run.cards, run.anyone.win_rate)
        self._findings.show(findings(run) if isinstance(run, Playtest) and not run.is_running else {})

    def work(self) -> None:
        if (run := self.run) and run.is_running and (sum(run.collect(patience=0)) or not run.is_running):
            self._show(run)
            if not run.is_running:
                self.audio.play("coin")
                self.rearrange()

    def close(self) -> None:
        if self.run:
            self.run.stop()
            self._show(self.run)

    def scrolls(self) -> list[Scroll]:
        return [self._chart.scroll] if self.run else []

    def scroll(self, lines: int) -> None:
        if isinstance(self.run, Playtest) and self._findings.holds(self.pointer):
            self._findings.scroll(2 * lines)
        else:
            super().scroll(lines)

    def body(self) -> Box:
        content, is_duel = self.content, self._is_duel
        presets = [Answer(name, name) for name in self._presets]
        tables = [Answer(count, str(count)) for count in self._game.seats]
        counts = [Answer(count, f"{count:,}") for count in (_GAMES_A_RIVAL if is_duel else _DEALS)]
        levels = [Answer(each, each.title()) for each in levels_of(self._game)]
        go = Button("Play the field" if is_duel else "Play", FIELD, self._start, id="go", colour=self.accent)
        if self.run and self.run.is_running:
            go = Button("Stop", FIELD, self.close, id="go", colour=theme.PINK)
        what = fields(
            self.game_choice(
                content.games.values(), self._game.id, lambda key: self._switch_to(content.games[key])
            ),
            self.choice("deck", "Deck", self._decks, self._deck, partial(setattr, self, "_deck")),
            self.choice("preset", "Rules", presets, self._preset, self._choose_preset),
        )
        title = "Games a rival" if is_duel else "Deals"
        how = fields(
            self.choice("seats", "Seats", tables, self._seats, partial(setattr, self, "_seats")),
            self.choice("games", title, counts, self._games, partial(setattr, self, "_games")),
            self.choice("bots", "Bots", levels, self._level, partial(setattr, self, "_level")),
            go,
        )
        results = self._results(self.run) if self.run else self._welcome()
        return plate(what, how, Box(), rule(), results, edge=self.accent, gap=12)

    def _results(self, run: BalanceRun | Playtest) -> Box:
        subject = Confined(Text(self._subject, theme.HEADING, self.accent, "left"), width=480)
        news = row(subject, Live(partial(_paint_news, run), grows=True), gap=24)
        chart = self._chart.box(self.look)
        if isinstance(run, Playtest):
            waiting = Paragraph("The bots are playing…", theme.STRONG, theme.MIST, "centre")
            said = Confined(waiting if run.is_running else self._findings.box(), width=_FINDINGS_WIDTH)
            cards = column(Text(CARDS_HEADING, theme.LABEL, self.accent), chart, gap=6)
            chart = row(said, Confined(cards, grows=True), gap=20, grows=True)
        return column(news, chart, gap=10, grows=True)

    def _welcome(self) -> Box:
        if self._is_duel:
            question = "Is your deck fair?"
            about = f"Equal bots play it against every other {self._game.title} deck, going first in turn."
        else:
            question = "Is your game fair?"
            about = "Bots find how long it takes, who wins, which cards help, and any rule that never fires."
        return notice(figure(_SCIENTIST, "clapping"), question, about, self.accent, 380)

    def hint(self) -> str:
        return (
            "Bars are games won. The true rate is within the whiskers 19 times in 20; more games narrow them."
        )


def _paint_news(run: BalanceRun | Playtest, canvas: Canvas, rect: Rect) -> None:
    """How far it has got, and then its verdict."""
    room = rect.width / 3
    canvas.text(run.count, rect.right, rect.y, theme.STRONG, theme.MIST, align="right", room=room)
    middle = rect.inset(right=room + 24)._replace(height=36)
    if run.is_running:
        paint_progress(canvas, middle, run.played / run.total)
    elif isinstance(run, BalanceRun) and run.played:
        canvas.text(verdict(run.overall), middle.x, middle.y, theme.LABEL, room=middle.width)
