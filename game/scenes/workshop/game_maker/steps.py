"""The steps of the form, of which one shows at a time, and the two that are only lists of settings."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from typing import ClassVar

from game.art.rooms import thumbnail
from game.logic.engines import engine_of
from game.logic.kernel.game import LONGEST_SENTENCE, Game
from game.logic.kernel.options import Option, Value
from game.scenes.option_list import OptionList, Setting, rule_settings
from game.scenes.workshop.game_maker.draft import GameDraft
from game.scenes.workshop.grid import face_box
from game.scenes.workshop.page import WorkshopPage
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.fields import scroll_area
from game.ui.geometry import CANVAS, Rect
from game.ui.layout import Aligned, Box, Drawing, Live, Panel, Paragraph, Text, column, row
from game.ui.plates import paint_framed
from game.ui.scrolling import Scroll

_SCALE, _LINE = 0.8, 60


class Options:
    """A list of settings as a box."""

    def __init__(
        self,
        page: WorkshopPage,
        settings: Sequence[Setting],
        value_of: Callable[[str], Value],
        change: Callable[[str, Value], object],
    ) -> None:
        self.list, self._count = (
            OptionList(page, settings, value_of, change, CANVAS, page.accent),
            len(settings),
        )

    def box(self, marked: Container[str] = (), *, grows: bool = False) -> Box:
        """Unless it `grows`, it is tall enough not to scroll."""

        def draw(canvas: Canvas, rect: Rect) -> None:
            self._at(rect).stripe(canvas)
            self.list.mark(canvas, marked)

        return Live(
            draw,
            lambda rect: self._at(rect).controls(),
            height=0 if grows else self._count * _LINE,
            grows=grows,
        )

    def _at(self, rect: Rect) -> OptionList:
        self.list.fit(scroll_area(self.list.scroll, rect))
        return self.list


class Step:
    """Each edit hands a new draft to `change`."""

    title: ClassVar[str]
    icon: ClassVar[str]

    def __init__(self, page: WorkshopPage, draft: GameDraft, change: Callable[[GameDraft], None]) -> None:
        self.page, self.draft, self.change = page, draft, change
        self.begin()

    def begin(self) -> None:
        """Make whatever lasts for as long as the draft keeps its parent."""

    def show(self, draft: GameDraft) -> None:
        before, self.draft = self.draft, draft
        if draft.parent != before.parent:
            self.begin()

    def box(self) -> Box:
        raise NotImplementedError

    def scrolls(self) -> list[Scroll]:
        return []

    def hint(self) -> str:
        return ""


class _SettingsStep(Step):
    advice: ClassVar[str]
    _options: Options

    def scrolls(self) -> list[Scroll]:
        return [self._options.list.scroll]

    def hint(self) -> str:
        return self._options.list.about if self._options.list.focused else self.advice


class RulesStep(_SettingsStep):
    title, icon = "Rules", "settings"
    advice = "Point at a rule to see what it does. What you change is lit here, and on the rules page."

    def begin(self) -> None:
        settings = rule_settings(self.draft.parent, _rules_in_order(self.draft.parent))
        self._options = Options(self.page, settings, lambda key: self.draft.rule(key), self._set)

    def _set(self, key: str, value: Value) -> None:
        self.change(self.draft.with_rule(key, value))

    def box(self) -> Box:
        return self._options.box(self.draft.rules, grows=True)


def _rules_in_order(game: Game) -> list[Option]:
    """The game's usual options first, each followed by the rules that do nothing without it."""
    options = engine_of(game).options_type
    order = []
    for key in game.options:
        order += [key, *(rule for rule, needs in options.needs.items() if key in needs[0])]
    return [options.described()[key] for key in dict.fromkeys([*order, *options.described()])]


class SeatsStep(_SettingsStep):
    title, icon = "Seats", "person"
    advice = "Say how many can play, and how the menu describes the game."

    def begin(self) -> None:
        page, draft = self.page, self.draft
        able = engine_of(draft.parent).seat_counts
        settings = [
            Setting(Option("fewest", able[0], able), "Fewest players", "The smallest table that it allows."),
            Setting(Option("most", able[0], able), "Most players", "The largest table that it allows."),
            Setting(
                Option("usual", able[0], able),
                "Usual players",
                "Set-up, “Try it” and the bots' test seat so many.",
            ),
            Setting(Option("about", "", ()), "In the menu", "A sentence about the game.", LONGEST_SENTENCE),
        ]
        self._options = Options(page, settings, self._value_of, self._set)

    def _value_of(self, key: str) -> Value:
        seats = {"fewest": self.draft.seats[0], "most": self.draft.seats[-1], "usual": self.draft.usual_seats}
        return seats.get(key, self.draft.about)

    def _set(self, key: str, value: Value) -> None:
        """The other numbers make way for the one that was set."""
        if isinstance(value, str):
            self.change(replace(self.draft, about=value))
            return
        draft = replace(self.draft, usual_seats=value) if key == "usual" else self.draft
        fewest = value if key == "fewest" else min(draft.seats[0], value)
        self.change(draft.with_seats(fewest, value if key == "most" else max(draft.seats[-1], value)))

    def box(self) -> Box:
        return column(self._options.box(), self._poster(), gap=12, grows=True)

    def _poster(self) -> Box:
        """Much as the menu will show it."""
        draft, colour = self.draft, theme.Colour.of(self.draft.parent.colour)
        faces = {face.card: face for face in draft.faces()}
        shown = [faces[card] for card in draft.parent.showcase if card in faces] or [*faces.values()][:3]
        cards = row(
            *(face_box(self.page.workspace.images, draft.as_dealt(face), _SCALE) for face in shown), gap=14
        )
        room = Drawing(
            lambda canvas, rect: paint_framed(canvas, thumbnail(draft.room), rect, colour), width=400
        )
        title = Text(
            f"{draft.name} · {replace(draft.parent, seats=draft.seats).players}", theme.TITLE, colour
        )
        about = Paragraph(draft.about, theme.NOTE, theme.MIST, "centre")
        inside = column(Aligned(row(room, cards, gap=24)), title, about, gap=12)
        return Panel(inside, colour, theme.INK.toward(colour, 0.08), 26, (28, 22), grows=True)
