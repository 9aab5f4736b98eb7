"""Settings as a list that scrolls: a switch for each that is on or off, a field for words, or else arrows."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.logic.engines import option_words
from game.logic.english import sentence_case
from game.logic.kernel.game import Game
from game.logic.kernel.options import LONGEST_TEXT, Option, Value
from game.logic.rules_page import in_words
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control, SettingRow, Switch, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.fields import scrolled
from game.ui.geometry import Rect, at_least
from game.ui.scene import Scene
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_ROOMY, _TIGHT, _ARROW, _VALUE = 60, 46, 40, 190
_BEFORE_WORDS, _MOST_ANSWERS = 340, 48


class Setting(NamedTuple):
    option: Option
    title: str
    about: str
    longest: int = LONGEST_TEXT
    """If it is in words."""


def rule_settings(game: Game, options: Iterable[Option]) -> list[Setting]:
    words = option_words(game)
    return [Setting(option, *words[option.key]) for option in options]


class _Spinner(SettingRow):
    """Left and Right step through its values, and pressing it offers them all."""

    value: str
    value_width: float
    step: Callable[[int], object]

    def show(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        looks = self.label, self.rect, self.value, self.colour, highlight
        canvas.repeat(looks, self.paint, canvas, highlight, pushed)

    @property
    def room(self) -> float:
        return self.rect.width - self.value_width - 2 * _ARROW - 60

    def take(self, action: Action) -> bool:
        if way := {Action.LEFT: -1, Action.RIGHT: 1}.get(action, 0):
            self.step(way)
        return way != 0

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        super().paint(canvas, highlight, pushed)
        x = self.rect.right - 18 - _ARROW - self.value_width / 2
        canvas.text(self.value, x, self.rect.y, theme.LABEL, self.colour, room=self.value_width - 14)


class OptionList:
    def __init__(
        self,
        scene: Scene,
        settings: Sequence[Setting],
        value_of: Callable[[str], Value],
        change: Callable[[str, Value], object],
        area: Rect,
        accent: Colour,
    ) -> None:
        """`value_of` and `change` take a setting's key."""
        self._scene, self._settings, self._accent = scene, settings, accent
        self._value_of, self._change = value_of, change
        self.scroll = Scroll("options", area, _ROOMY)
        self.scroll.rows = len(settings)
        self.fit(area)

    def fit(self, area: Rect) -> None:
        tight = max(_TIGHT, self._scene.look.height(theme.STRONG) + 8)
        step = min(max(_ROOMY, tight), area.height / max(1, len(self._settings)))
        if step < tight:  # half of a row shows, as a sign that there are more
            step = max(tight, area.height / max(0.5, area.height // tight - 0.5))
        self.scroll.area, self.scroll.step = area, step

    @property
    def focused(self) -> Setting | None:
        key = self._scene.focus.rpartition(" ")[0]
        return next((each for each in self._settings if each.option.key == key), None)

    @property
    def about(self) -> str:
        """What the option with the focus does."""
        if setting := self.focused:
            return setting.about
        return "Point at an option to see what it does." if self._settings else "This game has no options."

    def controls(self) -> Sequence[Control]:
        rows = ((self._settings[at], self.scroll.row(at).grown(-2)) for at in self.scroll.near())
        return scrolled(self.scroll, [each for row in rows for each in self._row(*row)], self._accent)

    def stripe(self, canvas: Canvas) -> None:
        """Paint a band behind every other row, to lead the eye across a wide list."""
        with canvas.clipped(self.scroll.area):
            for at in self.scroll.near():
                if at % 2 == 0:
                    canvas.box(self.scroll.row(at), theme.PANEL, 14)

    def mark(self, canvas: Canvas, keys: Container[str]) -> None:
        """Paint a band behind those settings."""
        with canvas.clipped(self.scroll.area):
            for at in self.scroll.near():
                if self._settings[at].option.key in keys:
                    canvas.box(self.scroll.row(at).grown(-2), theme.GOLD.faded(0.16), 16)

    def _row(self, setting: Setting, row: Rect) -> Iterator[Control]:
        key, title, accent = setting.option.key, setting.title, self._accent
        value, change = self._value_of(key), partial(self._change, key)
        if isinstance(value, bool):
            yield Switch(title, row, partial(change, not value), id=f"{key} switch", on=value, colour=accent)
            return
        if not setting.option.choices:
            box = row.inset(left=_BEFORE_WORDS, right=18)
            yield SettingRow(title, row, id=f"{key} title", sound="", takes_keys=False, colour=accent)
            yield self._scene.text_field(f"{key} words", "None", box, str(value), setting.longest, change)
            return
        ask, step = partial(self._ask, setting), partial(self._step, setting.option)
        width = min(_VALUE * self._scene.look.text_scale, max(_VALUE, row.width / 4))
        yield _Spinner(
            title,
            row,
            ask,
            id=f"{key} value",
            value=_label(value),
            value_width=width,
            step=step,
            colour=accent,
        )
        for name, way, inset, mark in (("less", -1, width + _ARROW, "left"), ("more", 1, 0, "right")):
            rect, turn = Rect(row.right - 18 - inset - _ARROW / 2, row.y, _ARROW, _ARROW), partial(step, way)
            yield Tile("", rect, turn, id=f"{key} {name}", mark=mark, colour=accent, takes_keys=False)

    def _step(self, option: Option, way: int) -> None:
        at = option.choices.index(self._value_of(option.key))
        self._change(option.key, option.choices[(at + way) % len(option.choices)])

    def _ask(self, setting: Setting) -> None:
        option, accent = setting.option, self._accent
        now, choose = self._value_of(option.key), partial(self._change, option.key)
        is_number = isinstance(now, int)
        size, across = (at_least(112, 64), 10) if is_number else (UNPLACED, 4)
        answers = [
            Tile(
                _label(each),
                size,
                partial(choose, each),
                id=f"value {each}",
                chosen=each == now,
                colour=accent,
            )
            for each in _offered(option, now)
        ]
        window = self._scene.window
        window.open_scene(Question(window, setting.title, answers, accent, across=across, note=setting.about))


def _offered(option: Option, now: Value) -> Sequence[Value]:
    """Of a wide range, only the round numbers. The arrows reach those between."""
    if not isinstance(choices := option.choices, range) or len(choices) <= _MOST_ANSWERS:
        return choices
    step = next(step for step in (5, 10, 25, 50, 100, 250) if len(choices) / step <= _MOST_ANSWERS - 4)
    return sorted(
        {choices[0], int(now), int(option.default), *(each for each in choices if each % step == 0)}
    )


def _label(value: Value) -> str:
    return sentence_case(in_words(value))
