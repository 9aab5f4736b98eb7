"""The steps of the form, of which one shows at a time, and the two that are only lists of settings."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import ClassVar

from game.art.cards import HEIGHT, WIDTH
from game.logic.engines import engine_of
from game.logic.kernel.game import LONGEST_SENTENCE, Game
from game.logic.kernel.options import Option, Value
from game.scenes.option_list import OptionList, Setting, rule_settings
from game.scenes.workshop.game_maker.draft import GameDraft
from game.scenes.workshop.grid import paint_face
from game.scenes.workshop.page import BODY, WorkshopPage
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Rect, side_by_side
from game.ui.scrolling import Scroll

FORM = Rect.between(BODY.left, BODY.top, 1160, BODY.bottom)
AREA = FORM.inset(left=22, top=164, right=22, bottom=18)
BAR = 20
"""The room to leave for a scroll bar."""
_POSTER, _SCALE = AREA.inset(top=256), 0.7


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

    def controls(self) -> Iterable[Control]:
        return ()

    def scrolls(self) -> list[Scroll]:
        return []

    def paint(self, canvas: Canvas) -> None:
        """Whatever lies under its controls."""

    def hint(self) -> str:
        return ""


class _SettingsStep(Step):
    advice: ClassVar[str]
    _list: OptionList

    def controls(self) -> Iterable[Control]:
        return self._list.controls()

    def scrolls(self) -> list[Scroll]:
        return [self._list.scroll]

    def hint(self) -> str:
        return self._list.about if self._list.focused else self.advice


class RulesStep(_SettingsStep):
    title, icon = "Rules", "settings"
    advice = "Point at a rule to see what it does. What you change is lit here, and on the rules page."

    def begin(self) -> None:
        page, draft = self.page, self.draft
        settings, area = rule_settings(draft.parent, _rules_in_order(draft.parent)), AREA.inset(right=BAR)
        self._list = OptionList(
            page, settings, lambda key: self.draft.rule(key), self._set, area, page.accent
        )

    def _set(self, key: str, value: Value) -> None:
        self.change(self.draft.with_rule(key, value))

    def paint(self, canvas: Canvas) -> None:
        self._list.mark(canvas, self.draft.rules)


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
        self._list = OptionList(page, settings, self._value_of, self._set, AREA, page.accent)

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

    def paint(self, canvas: Canvas) -> None:
        """Much as the menu will show it."""
        draft, colour, room = self.draft, theme.Colour.of(self.draft.parent.colour), _POSTER.width - 80
        canvas.panel(_POSTER, colour, 26, theme.INK.toward(colour, 0.08))
        faces = {face.card: face for face in draft.faces()}
        shown = [faces[card] for card in draft.parent.showcase if card in faces] or [*faces.values()][:3]
        places = side_by_side(
            [WIDTH * _SCALE] * len(shown), _POSTER.x, _POSTER.top + 120, HEIGHT * _SCALE, 14
        )
        for face, place in zip(shown, places, strict=True):
            paint_face(canvas, self.page.workspace.images, draft.as_dealt(face), place)
        title = f"{draft.name} · {replace(draft.parent, seats=draft.seats).players}"
        canvas.text(title, _POSTER.x, _POSTER.top + 254, theme.TITLE, colour, room=room)
        canvas.paragraph(
            draft.about, Rect(_POSTER.x, _POSTER.bottom - 76, room, 120), theme.NOTE, theme.MIST, "centre"
        )
