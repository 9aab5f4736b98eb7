"""The panel beside the form: the real rules page, the YAML, or what the bots found; or else the mistakes."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.analysis.findings import INTERVALS, card_findings, findings
from game.analysis.playtest import USUAL_DEALS, Playtest
from game.art.cards import card_back
from game.art.cast import figure
from game.art.icons import emoji_for
from game.art.picture import Picture
from game.bots.bot import FALLBACK_LEVEL
from game.logic.english import as_sentence
from game.logic.kernel.cards import Card
from game.logic.match import rules_for
from game.logic.rules_page import EXAMPLES_HEADING, RulesPage, rules_page
from game.scenes.rules_sheet import example_strips
from game.scenes.workshop.game_maker.draft import GameDraft
from game.scenes.workshop.game_maker.files import files_of
from game.scenes.workshop.game_maker.trial import Trial, trial_of
from game.scenes.workshop.page import FIELD, WorkshopPage
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Tile
from game.ui.geometry import FIT, Point, Rect, at_least
from game.ui.layout import Aligned, Box, Drawing, Item, Live, Paragraph, column, row
from game.ui.loading import paint_progress
from game.ui.plates import paint_figure, plate, tabs
from game.ui.reader import Reader

_WIDTH = 700
_TEXT = at_least(width=_WIDTH - 44)
_RULES, _YAML, _BOTS = "Rules page", "YAML", "Bots' test"
_WHAT_BOTS_DO = (
    "Bots find how long it takes, who wins, how much skill matters, and any rule that never fires."
)
_SPACE = 9


class Reading(NamedTuple):
    """All that is slow to work out about a draft."""

    draft: GameDraft
    trial: Trial
    files: Mapping[str, str]
    page: RulesPage
    inherited: frozenset[str] = frozenset()
    """The paragraphs of the parent's rules page."""
    warnings: tuple[str, ...] = ()

    @property
    def own_cards(self) -> list[str]:
        return [*self.draft.added, *self.draft.changed_families]


def read(draft: GameDraft, key: str, mod: str, last: Reading | None) -> Reading:
    """As the game of that id in that mod. The `last` playable one saves reading the same parent again."""
    texts = {name: each for name, each in files_of(draft, key, mod).items() if isinstance(each, str)}
    reading = Reading(draft, trial_of(draft), texts, RulesPage())
    if not (rules := reading.trial.rules):
        return reading
    if last and last.draft.parent == draft.parent:
        inherited = last.inherited
    else:
        usual = rules_for(draft.parent.id, draft.parent.usual_seats, content=draft.content)
        inherited = frozenset(_paragraphs(rules_page(usual)))
    families = reading.own_cards
    own = (face for face in rules.faces.values() if face.family in families)
    warnings = dict.fromkeys(
        as_sentence(f"{face.name}: {each}") for face in own for each in rules.flaws(face)
    )
    return reading._replace(page=rules_page(rules), inherited=inherited, warnings=tuple(warnings))


class Preview:
    def __init__(self, page: WorkshopPage) -> None:
        self._page, self._tab = page, _RULES
        self._readers = {tab: Reader({}, FIT, page.accent) for tab in (_RULES, _YAML, _BOTS)}
        self._mistakes, self._pictures = Reader({}, FIT, theme.ROSE), dict[Card, Picture]()
        self.trial = Trial(page.content, None)
        self.playable: Reading | None = None
        """The one whose rules page is shown."""
        self._play: object = None
        """All that the rules page and the bots' report depend on, which a name is not."""
        self._test: Playtest | None = None

    def show(self, reading: Reading) -> None:
        draft, self.trial = reading.draft, reading.trial
        self._mistakes.show({"Not playable yet": self.trial.mistakes})
        files = {name: [*map(_yaml_line, text.splitlines())] for name, text in reading.files.items()}
        self._readers[_YAML].show(files)
        if rules := self.trial.rules:
            play = draft.parent, draft.seats, rules.seats, rules.options, rules.pack.decks, rules.faces
            if play != self._play:
                self.stop()
                self._play, self._test = play, None
                self._show_rules(reading)
        self._page.rearrange()

    def _show_rules(self, reading: Reading) -> None:
        before, self.playable = self.playable, reading
        self._lay_out_rules(reading)
        if not before or before.draft.parent != reading.draft.parent or reading.warnings:
            self._readers[_RULES].scroll_to_start()
        elif news := [each for each in _paragraphs(reading.page) if each not in _paragraphs(before.page)]:
            self._readers[_RULES].reveal(news[0])

    def _lay_out_rules(self, reading: Reading) -> None:
        """The examples come last, so that the words that change are in sight."""
        page = reading.page
        pictures = {card: self._pictures.get(card, card_back()) for card in page.faces}
        sections: dict[str, list[str] | list[Box]] = {"It may not do what it says": list(reading.warnings)}
        sections |= {heading: list(paragraphs) for heading, paragraphs in page.sections.items()}
        sections[EXAMPLES_HEADING] = example_strips(page.examples, pictures, _TEXT)
        changed = {*_paragraphs(page)} - reading.inherited
        self._readers[_RULES].show({heading: each for heading, each in sections.items() if each}, changed)

    # The bots.

    def _start(self) -> None:
        if self.trial.rules and not self._test:
            self._test = Playtest(self.trial.content, self.trial.rules, USUAL_DEALS, FALLBACK_LEVEL)

    def work(self) -> None:
        if (test := self._test) and test.is_running:
            sum(test.collect(patience=0))
            if not test.is_running and self.playable:
                report = {**findings(test), **card_findings(test, self.playable.own_cards), "": [INTERVALS]}
                self._readers[_BOTS] = Reader(report, FIT, self._page.accent)
                self._page.audio.play("coin")
                self._page.rearrange()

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
        if self.trial.mistakes:
            return self._mistakes
        has_report = self._test and not self._test.is_running
        return self._readers[self._tab] if has_report or self._tab != _BOTS else None

    def holds(self, point: Point) -> bool:
        return bool(self._reader and self._reader.holds(point))

    def scroll(self, lines: int) -> None:
        if self._reader:
            self._reader.scroll(2 * lines)

    def box(self, foot: Item) -> Box:
        accent = self._page.accent
        tab = partial(Tile, rect=FIELD, colour=accent)
        names = (
            tab(name, press=partial(self._turn_to, name), id=name.lower(), chosen=name == self._tab)
            for name in self._readers
        )
        text = self._reader.box(has_keys=False) if self._reader else self._bots()  # the keys page the form
        edge = theme.ROSE if self.trial.mistakes else accent
        return plate(tabs(*names), Live(self._fetch_pictures), text, foot, edge=edge, gap=8, width=_WIDTH)

    def _bots(self) -> Box:
        def paint_share(canvas: Canvas, rect: Rect) -> None:
            if self._test:
                paint_progress(canvas, rect.inset(left=30, right=30), self._test.played / self._test.total)

        button = Button("Let the bots play", FIT, self._start, id="bots", colour=theme.LILAC)
        if self._test:
            button = Button("Stop", at_least(width=260), self.stop, id="bots", colour=theme.PINK)
        bot = Drawing(
            partial(paint_figure, figure(emoji_for("bot"), "waving"), self._page.accent), height=260
        )
        words = Paragraph(_WHAT_BOTS_DO, theme.STRONG, theme.MIST, "centre")
        return column(bot, words, Live(paint_share, height=36), Aligned(button), gap=18, grows=True)

    def _fetch_pictures(self, canvas: Canvas, _: Rect) -> None:
        """They are drawn in another process, and shown together once all have come."""
        if not self.playable or self._reader is not self._readers[_RULES]:
            return
        images, faces = self._page.workspace.images, self.playable.page.faces
        found = (
            (card, images.picture(face, 1, canvas.density, canvas.look.four_colours))
            for card, face in faces.items()
        )
        pictures = {card: picture for card, picture in found if picture}
        if len(pictures) == len(faces) and pictures != self._pictures:
            self._pictures = pictures
            self._lay_out_rules(self.playable)


def _paragraphs(page: RulesPage) -> list[str]:
    return [paragraph for paragraphs in page.sections.values() for paragraph in paragraphs]


def _yaml_line(line: str) -> Box:
    indent = _SPACE * (len(line) - len(line.lstrip()))
    return row(Box(width=indent), Paragraph(line, theme.NOTE, theme.MIST, grows=True))
