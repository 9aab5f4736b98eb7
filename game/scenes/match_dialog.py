"""Choosing how long a match lasts: as the game has it, for so many deals, or to a score."""

from collections.abc import Callable, Iterator
from functools import partial

from game.logic.engines import rules_with
from game.logic.english import plain
from game.logic.kernel.rules import AnyRules
from game.logic.match_length import MatchLength
from game.logic.rules_page import match_end, match_length
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.dialogs import Dialog
from game.ui.geometry import MIDDLE, Rect
from game.ui.window import Window

_PANEL = Rect(MIDDLE, 520, 1440, 640)
_OWN, _DEALS, _TARGET = (
    Rect.between(_PANEL.left + 330, y - 34, _PANEL.right - 50, y + 34) for y in (360, 450, 540)
)
_OUTCOME, _DONE = Rect(MIDDLE, 660, _PANEL.width - 100, 110), Rect(MIDDLE, _PANEL.bottom - 72, 260, 68)
_USUAL = {"deals": (1, 2, 3, 4, 5, 8, 10), "target": (10, 25, 50, 100, 250, 500, 1000)}
_FIELD = 200


class MatchDialog(Dialog):
    def __init__(self, window: Window, rules: AnyRules, choose: Callable[[MatchLength], object]) -> None:
        super().__init__(window, "How long is the match?", _PANEL, theme.Colour.of(rules.game.colour))
        self._rules, self._choose = rules, choose
        self._usual, self._length = MatchLength.usual(rules.game), MatchLength.of(rules.options)
        self._own_label = match_length(self._lasting(self._usual))
        self._typed = {
            key: str(number)
            for key, number in self._length._asdict().items()
            if self._length != self._usual and number not in (0, *_USUAL[key])
        }
        self._outcome, self._is_amiss = match_end(rules), False
        chosen = (each.id for each in self.own_controls() if isinstance(each, Tile) and each.chosen)
        self.focus = next(chosen, "done")

    def _lasting(self, length: MatchLength) -> AnyRules:
        rules = self._rules
        return rules_with(rules.game, rules.seats, rules.options.model_dump() | length._asdict(), rules.pack)

    def _type(self, key: str, text: str) -> None:
        self._typed, allowed = {key: text}, self._rules.options.described()[key].choices[1:]
        digits = plain(text).strip().lstrip("-−" if self._rules.counts_down else "")
        self._is_amiss = not (digits.isdecimal() and int(digits) in allowed)
        if self._is_amiss:
            self._outcome = f"Type a number from {allowed[0]} to {allowed[-1]}."
        else:
            self._length = MatchLength(**{key: int(digits)})
            self._outcome = match_end(self._lasting(self._length))

    def _finish(self) -> None:
        if self._is_amiss and any(self._typed.values()):
            self.audio.play("refuse")
        else:
            self.answer(partial(self._choose, self._length))

    def _tile(self, label: str, rect: Rect, length: MatchLength, tile_id: str) -> Tile:
        press, chosen = partial(self.answer, partial(self._choose, length)), length == self._length
        return Tile(label, rect, press, id=tile_id, chosen=chosen, colour=self.accent)

    def own_controls(self) -> Iterator[Control]:
        yield self._tile(self._own_label, _OWN, self._usual, "usual")
        for key, row in (("deals", _DEALS), ("target", _TARGET)):
            sign = "−" if key == "target" and self._rules.counts_down else ""
            places = row.inset(right=_FIELD + 12).columns(len(_USUAL[key]), 12)
            for number, rect in zip(_USUAL[key], places, strict=True):
                yield self._tile(f"{sign}{number}", rect, MatchLength(**{key: number}), f"{key} {number}")
            box, typed = row.inset(left=row.width - _FIELD), self._typed.get(key, "")
            field = self.text_field(key, "Other", box, typed, 5, partial(self._type, key))
            field.submit = self._finish
            yield field
        yield Button("Done", _DONE, self._finish, id="done", colour=self.accent)

    def paint_behind(self, canvas: Canvas) -> None:
        deals = f"So many {self._rules.game.deal_word}s"
        for caption, row in (("The game's own", _OWN), (deals, _DEALS), ("To a score", _TARGET)):
            canvas.text(caption, _PANEL.left + 50, row.y, theme.STRONG, align="left", room=265)
        colour = theme.ROSE if self._is_amiss else theme.MIST
        canvas.box(_OUTCOME, theme.INK, 18)
        canvas.paragraph(self._outcome, _OUTCOME.inset(left=24, right=24), theme.STRONG, colour, "centre")
