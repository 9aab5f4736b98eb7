"""The panel beside the form: the real rules page, the YAML, or what the bots found; or else the mistakes."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from game.analysis.findings import INTERVALS, card_findings, findings
from game.analysis.playtest import USUAL_DEALS, Playtest
from game.art.cards import card_back
from game.art.picture import Picture
from game.art.svg import emoji
from game.bots.bot import FALLBACK_LEVEL
from game.logic.english import as_sentence
from game.logic.kernel.cards import Card
from game.logic.kernel.game import Game
from game.logic.kernel.rules import AnyRules
from game.logic.match import rules_for
from game.logic.rules_page import EXAMPLES_HEADING, RulesPage, rules_page
from game.scenes.rules_sheet import example_strips
from game.scenes.workshop.game_maker.draft import GameDraft
from game.scenes.workshop.game_maker.steps import FORM
from game.scenes.workshop.game_maker.trial import Trial
from game.scenes.workshop.page import BODY, WorkshopPage, top_row
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import Rect
from game.ui.layout import Box, Text, row
from game.ui.loading import paint_progress
from game.ui.reader import Reader

PANEL = Rect.between(FORM.right + 20, BODY.top, BODY.right, BODY.bottom)
_TABS = top_row(PANEL)
_TEXT = Rect.between(PANEL.left + 28, _TABS.bottom + 18, PANEL.right - 16, PANEL.bottom - 104)
_RULES, _YAML, _BOTS = "Rules page", "YAML", "Bots' test"
_WHAT_BOTS_DO = (
    "Bots find how long it takes, who wins, how much skill matters, and any rule that never fires."
)
_SPACE = 9


class Preview:
    def __init__(self, page: WorkshopPage) -> None:
        self._page, self._tab = page, _RULES
        self._readers = {tab: Reader({}, _TEXT, page.accent) for tab in (_RULES, _YAML, _BOTS)}
        self._mistakes = Reader({}, _TEXT, theme.ROSE)
        self._rules_page, self._pictures = RulesPage(), dict[Card, Picture]()
        self._warnings: list[str] = []
        self._inherited: tuple[Game | None, set[str]] = None, set()
        self._play: object = None
        """All that the rules page and the bots' report depend on, which a name is not."""
        self._test: Playtest | None = None

    def show(self, draft: GameDraft, trial: Trial) -> None:
        self._trial = trial
        self._mistakes.show({"Not playable yet": trial.mistakes})
        if not (rules := trial.rules):
            return
        play = draft.parent, draft.seats, rules.seats, rules.options, rules.pack.decks, rules.faces
        if play != self._play:
            self.stop()
            self._play, self._test = play, None
            self._show_rules(draft, rules)

    def _show_rules(self, draft: GameDraft, rules: AnyRules) -> None:
        read, self._rules_page = _paragraphs(self._rules_page), rules_page(rules)
        self._own_cards = [*draft.added, *draft.changed_families]
        own = (face for face in rules.faces.values() if face.family in self._own_cards)
        self._warnings = [
            *dict.fromkeys(as_sentence(f"{face.name}: {each}") for face in own for each in rules.flaws(face))
        ]
        if is_another := self._inherited[0] != draft.parent:
            usual = rules_for(draft.parent.id, draft.parent.usual_seats, content=draft.content)
            self._inherited = draft.parent, {*_paragraphs(rules_page(usual))}
        self._lay_out_rules()
        if is_another or self._warnings:
            self._readers[_RULES].scroll_to_start()
        elif news := [each for each in _paragraphs(self._rules_page) if each not in read]:
            self._readers[_RULES].reveal(news[0])

    def show_files(self, files: Mapping[str, str]) -> None:
        self._readers[_YAML].show(
            {name: [*map(_yaml_line, text.splitlines())] for name, text in files.items()}
        )

    def _lay_out_rules(self) -> None:
        """The examples come last, so that the words that change are in sight."""
        page = self._rules_page
        pictures = {card: self._pictures.get(card, card_back()) for card in page.faces}
        sections: dict[str, list[str] | list[Box]] = {"It may not do what it says": self._warnings}
        sections |= {heading: list(paragraphs) for heading, paragraphs in page.sections.items()}
        sections[EXAMPLES_HEADING] = example_strips(page.examples, pictures, _TEXT)
        changed = {*_paragraphs(page)} - self._inherited[1]
        self._readers[_RULES].show({heading: each for heading, each in sections.items() if each}, changed)

    # The bots.

    def _start(self) -> None:
        if self._trial.rules and not self._test:
            self._test = Playtest(self._trial.content, self._trial.rules, USUAL_DEALS, FALLBACK_LEVEL)

    def work(self) -> None:
        if (test := self._test) and test.is_running:
            sum(test.collect(patience=0))
            if not test.is_running:
                report = {**findings(test), **card_findings(test, self._own_cards), "": [INTERVALS]}
                self._readers[_BOTS] = Reader(report, _TEXT, self._page.accent)
                self._page.audio.play("coin")

    def stop(self) -> None:
        if self._test and self._test.is_running:
            self._test.stop()
            self._test = None

    # The screen.

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        if tab == _BOTS:
            self._start()

    @property
    def _reader(self) -> Reader | None:
        if self._trial.mistakes:
            return self._mistakes
        has_report = self._test and not self._test.is_running
        return self._readers[self._tab] if has_report or self._tab != _BOTS else None

    def scroll(self, lines: int) -> None:
        if self._reader:
            self._reader.scroll(2 * lines)

    def controls(self) -> Iterator[Control]:
        accent, button = self._page.accent, Rect(PANEL.x, _TEXT.y + 230, 380, 68)
        for tab, rect in zip(self._readers, _TABS.columns(len(self._readers), 10), strict=True):
            yield Tile(
                tab, rect, partial(self._turn_to, tab), id=tab.lower(), chosen=tab == self._tab, colour=accent
            )
        if self._reader:
            # The paging keys are the form's.
            yield from (replace(arrow, shortcut=None) for arrow in self._reader.controls())
        elif self._test:
            yield Button("Stop", button, self.stop, id="bots", colour=theme.PINK)
        else:
            yield Button("Let the bots play", button, self._start, id="bots", colour=theme.LILAC)

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(PANEL, theme.ROSE if self._trial.mistakes else theme.EDGE)
        if self._reader is self._readers[_RULES]:
            self._fetch_pictures(canvas)
        if self._reader:
            self._reader.paint(canvas)
            return
        canvas.picture(emoji("bot", 160), PANEL.x, _TEXT.y - 170)
        canvas.paragraph(
            _WHAT_BOTS_DO, Rect(PANEL.x, _TEXT.y, _TABS.width - 60, 150), theme.STRONG, theme.MIST, "centre"
        )
        if self._test:
            paint_progress(
                canvas,
                Rect(PANEL.x, _TEXT.y + 130, _TABS.width - 60, 36),
                self._test.played / self._test.total,
            )

    def _fetch_pictures(self, canvas: Canvas) -> None:
        """They are drawn in another process, and shown together once all have come."""
        images, faces = self._page.workspace.images, self._rules_page.faces
        found = (
            (card, images.picture(face, 1, canvas.density, canvas.look.four_colours))
            for card, face in faces.items()
        )
        pictures = {card: picture for card, picture in found if picture}
        if len(pictures) == len(faces) and pictures != self._pictures:
            self._pictures = pictures
            self._lay_out_rules()


def _paragraphs(page: RulesPage) -> list[str]:
    return [paragraph for paragraphs in page.sections.values() for paragraph in paragraphs]


def _yaml_line(line: str) -> Box:
    indent = _SPACE * (len(line) - len(line.lstrip()))
    words = Text(line, theme.NOTE, theme.MIST, "left", wrap_at=Reader.room_in(_TEXT) - indent, grows=True)
    return row(Box(width=indent), words)
