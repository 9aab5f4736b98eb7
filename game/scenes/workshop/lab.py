"""The balance lab: bots try a game out, or play a duel's deck against the field, and the chart tells how."""

from collections.abc import Iterator
from functools import partial

from game.analysis.balance import USUAL_GAMES, BalanceRun, verdict
from game.analysis.findings import CARDS_HEADING, findings
from game.analysis.playtest import USUAL_DEALS, Playtest
from game.art.svg import emoji
from game.bots.bot import levels_of
from game.logic.content.catalogue import spelt_out
from game.logic.content.definitions import Deck
from game.logic.kernel.game import Game
from game.logic.match import rules_for
from game.scenes.workshop.cards import successor
from game.scenes.workshop.page import BODY, WorkshopPage, Workspace, top_row
from game.scenes.workshop.picker import Answer
from game.scenes.workshop.win_chart import WinChart
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import Rect
from game.ui.loading import paint_progress
from game.ui.reader import Reader
from game.ui.scrolling import Scroll

_TOP = top_row(BODY)
_SECOND = _TOP.moved(0, _TOP.height + 12)
_NEWS = _SECOND.moved(0, 78)
_RESULTS = Rect.between(BODY.left + 24, _NEWS.bottom + 16, BODY.right - 44, BODY.bottom - 68)
_FINDINGS = Rect.between(_RESULTS.left + 8, _RESULTS.top, 800, BODY.bottom - 20)
_CARDS = Rect.between(_FINDINGS.right + 20, _RESULTS.top + 44, _RESULTS.right, _RESULTS.bottom)
_GAMES_A_RIVAL, _DEALS = (8, USUAL_GAMES, 100, 400, 1000), (30, 100, USUAL_DEALS, 1000, 3000)


class BalanceLab(WorkshopPage):
    id, title, icon, accent = "lab", "Balance lab", "balance_lab", theme.GREEN

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.run: BalanceRun | Playtest | None = None
        self._level = "normal"
        self._findings = Reader({}, _FINDINGS, self.accent)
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
        self._chart = WinChart(_RESULTS if self._is_duel else _CARDS, 7 if self._is_duel else 9, self.accent)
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

    def close(self) -> None:
        if self.run:
            self.run.stop()
            self._show(self.run)

    def scrolls(self) -> list[Scroll]:
        return [self._chart.scroll] if self.run else []

    def scroll(self, lines: int) -> None:
        if isinstance(self.run, Playtest) and _FINDINGS.holds(self.pointer):
            self._findings.scroll(2 * lines)
        else:
            super().scroll(lines)

    def own_controls(self) -> Iterator[Control]:
        (game, deck, preset), (seats, games, level, go) = _TOP.columns(3, 16), _SECOND.columns(4, 16)
        content, is_duel = self.content, self._is_duel
        presets = [Answer(name, name) for name in self._presets]
        tables = [Answer(count, str(count)) for count in self._game.seats]
        counts = [Answer(count, f"{count:,}") for count in (_GAMES_A_RIVAL if is_duel else _DEALS)]
        levels = [Answer(each, each.title()) for each in levels_of(self._game)]
        yield self.game_choice(
            game, content.games.values(), self._game.id, lambda key: self._switch_to(content.games[key])
        )
        yield self.choice("deck", "Deck", deck, self._decks, self._deck, partial(setattr, self, "_deck"))
        yield self.choice("preset", "Rules", preset, presets, self._preset, self._choose_preset)
        yield self.choice("seats", "Seats", seats, tables, self._seats, partial(setattr, self, "_seats"))
        title = "Games a rival" if is_duel else "Deals"
        yield self.choice("games", title, games, counts, self._games, partial(setattr, self, "_games"))
        yield self.choice("bots", "Bots", level, levels, self._level, partial(setattr, self, "_level"))
        if self.run and self.run.is_running:
            yield Button("Stop", go, self.close, id="go", colour=theme.PINK)
        else:
            yield Button(
                "Play the field" if is_duel else "Play", go, self._start, id="go", colour=self.accent
            )
        if self.run:
            yield from self._findings.controls()
            yield from self._chart.controls()

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(BODY)
        if not (run := self.run):
            self._paint_welcome(canvas)
            return
        canvas.text(
            self._subject, _NEWS.left + 8, _NEWS.y, theme.HEADING, self.accent, align="left", room=480
        )
        middle = Rect(BODY.x + 80, _NEWS.y, 900, 36)
        canvas.text(run.count, _NEWS.right - 8, _NEWS.y, theme.STRONG, theme.MIST, align="right")
        if run.is_running:
            paint_progress(canvas, middle, run.played / run.total)
        elif isinstance(run, BalanceRun) and run.played:
            canvas.text(verdict(run.overall), middle.x, middle.y, theme.LABEL, room=middle.width)
        if isinstance(run, Playtest):
            canvas.text(CARDS_HEADING, _CARDS.x, _CARDS.top - 26, theme.LABEL, self.accent, room=_CARDS.width)
            if run.is_running:
                canvas.text("The bots are playing…", _FINDINGS.x, _FINDINGS.y, theme.STRONG, theme.MIST)
        self._findings.paint(canvas)
        self._chart.paint(canvas)

    def _paint_welcome(self, canvas: Canvas) -> None:
        if self._is_duel:
            question = "Is your deck fair?"
            about = f"Equal bots play it against every other {self._game.title} deck, going first in turn."
        else:
            question = "Is your game fair?"
            about = "Bots find how long it takes, who wins, which cards help, and any rule that never fires."
        canvas.picture(emoji(self.icon, 200), BODY.x, BODY.y - 30)
        canvas.text(question, BODY.x, BODY.y + 130, theme.HEADING, self.accent)
        canvas.text(about, BODY.x, BODY.y + 196, theme.STRONG, theme.MIST, room=_TOP.width)

    def hint(self) -> str:
        return (
            "Bars are games won. The true rate is within the whiskers 19 times in 20; more games narrow them."
        )
