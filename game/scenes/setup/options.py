"""A game's options as a list that scrolls: a switch for each that is on or off, and arrows for the rest."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.logic.engines import option_words
from game.logic.english import sentence_case
from game.logic.kernel.options import Option, Value
from game.logic.rules_page import in_words
from game.scenes.setup.draft import TableDraft
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control, SettingRow, Switch, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.fields import scrolled
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_ROOMY, _TIGHT, _ARROW, _VALUE = 60, 46, 40, 190
_MOST_ANSWERS = 48


class _Spinner(SettingRow):
    """Left and Right step through its values, and pressing it offers them all."""

    value: str
    step: Callable[[int], object]

    def show(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        looks = self.label, self.rect, self.value, self.colour, highlight
        canvas.repeat(looks, self.paint, canvas, highlight, pushed)

    @property
    def room(self) -> float:
        return self.rect.width - _VALUE - 2 * _ARROW - 60

    def take(self, action: Action) -> bool:
        if way := {Action.LEFT: -1, Action.RIGHT: 1}.get(action, 0):
            self.step(way)
        return way != 0

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        super().paint(canvas, highlight, pushed)
        x = self.rect.right - 18 - _ARROW - _VALUE / 2
        canvas.text(self.value, x, self.rect.y, theme.LABEL, self.colour, room=_VALUE - 14)


class OptionList:
    def __init__(self, scene: Scene, draft: TableDraft, area: Rect, accent: Colour) -> None:
        self._scene, self._draft, self._accent = scene, draft, accent
        self._options, self._words = draft.engine.switches(draft.game), option_words(draft.game)
        step = min(_ROOMY, area.height / max(1, len(self._options)))
        if step < _TIGHT:  # half of a row shows, as a sign that there are more
            step = area.height / (area.height // _TIGHT - 0.5)
        self.scroll = Scroll("options", area, step)
        self.scroll.rows = len(self._options)

    @property
    def about(self) -> str:
        """What the option with the focus does."""
        key = self._scene.focus.partition(" ")[0]
        if any(option.key == key for option in self._options):
            return self._words[key].about
        return "Point at an option to see what it does." if self._options else "This game has no options."

    def controls(self) -> Sequence[Control]:
        rows = ((self._options[at], self.scroll.row(at).grown(-2)) for at in self.scroll.near())
        return scrolled(self.scroll, [each for row in rows for each in self._row(*row)], self._accent)

    def _row(self, option: Option, row: Rect) -> Iterator[Control]:
        key, title, accent = option.key, self._words[option.key].title, self._accent
        if isinstance(value := getattr(self._draft.options, key), bool):
            flip = partial(self._draft.set_option, key, not value)
            yield Switch(title, row, flip, id=f"{key} switch", on=value, colour=accent)
            return
        ask, step = partial(self._ask, option), partial(self._step, option)
        yield _Spinner(title, row, ask, id=f"{key} value", value=_label(value), step=step, colour=accent)
        for name, way, inset, mark in (("less", -1, _VALUE + _ARROW, "left"), ("more", 1, 0, "right")):
            rect, turn = Rect(row.right - 18 - inset - _ARROW / 2, row.y, _ARROW, _ARROW), partial(step, way)
            yield Tile("", rect, turn, id=f"{key} {name}", mark=mark, colour=accent, takes_keys=False)

    def _step(self, option: Option, way: int) -> None:
        at = option.choices.index(getattr(self._draft.options, option.key))
        self._draft.set_option(option.key, option.choices[(at + way) % len(option.choices)])

    def _ask(self, option: Option) -> None:
        now, words = getattr(self._draft.options, option.key), self._words[option.key]
        choose, accent = partial(self._draft.set_option, option.key), self._accent
        is_number = isinstance(now, int)
        size, across = (Rect(0, 0, 112, 64), 10) if is_number else (UNPLACED, 4)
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
        window.open_scene(Question(window, words.title, answers, accent, across=across, note=words.about))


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
