"""Choosing how long a match lasts: as the game has it, for so many deals, or to a score."""

from collections.abc import Callable
from functools import partial

from game.logic.engines import rules_with
from game.logic.english import plain
from game.logic.kernel.rules import AnyRules
from game.logic.match_length import MatchLength
from game.logic.rules_page import match_end, match_length
from game.ui import theme
from game.ui.controls import Button, Tile
from game.ui.dialogs import FittedDialog
from game.ui.geometry import at_least
from game.ui.layout import Aligned, Box, Grid, Panel, Paragraph, Slot, Text, column, row
from game.ui.window import Window

_USUAL = {"deals": (1, 2, 3, 4, 5, 8, 10), "target": (10, 25, 50, 100, 250, 500, 1000)}
_ANSWER, _FIELD = at_least(110, 68), at_least(200, 68)


class MatchDialog(FittedDialog):
    def __init__(self, window: Window, rules: AnyRules, choose: Callable[[MatchLength], object]) -> None:
        super().__init__(window, "How long is the match?", theme.Colour.of(rules.game.colour), 1440)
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

    def _tile(self, label: str, length: MatchLength, tile_id: str) -> Tile:
        press, chosen = partial(self.answer, partial(self._choose, length)), length == self._length
        return Tile(label, _ANSWER, press, id=tile_id, chosen=chosen, is_ticked=chosen, colour=self.accent)

    def _numbers(self, key: str) -> Box:
        sign = "−" if key == "target" and self._rules.counts_down else ""
        tiles = (
            self._tile(f"{sign}{each}", MatchLength(**{key: each}), f"{key} {each}") for each in _USUAL[key]
        )
        field = self.text_field(key, "Other", _FIELD, self._typed.get(key, ""), 5, partial(self._type, key))
        field.submit = self._finish
        return row(row(*tiles, gap=12, grows=True, even=True), field, gap=12, grows=True)

    def body(self) -> Box:
        ways = {
            "The game's own": Slot(self._tile(self._own_label, self._usual, "usual"), grows=True),
            f"So many {self._rules.game.deal_word}s": self._numbers("deals"),
            "To a score": self._numbers("target"),
        }
        outcome = Paragraph(
            self._outcome, theme.STRONG, theme.ROSE if self._is_amiss else theme.MIST, "centre"
        )
        return column(
            Grid([(Text(name, theme.STRONG, align="left"), way) for name, way in ways.items()], (30, 22)),
            Panel(outcome, None, theme.PANEL, height=3.4 * self.look.height(theme.STRONG)),
            Aligned(Button("Done", at_least(260, 68), self._finish, id="done", colour=self.accent)),
            gap=26,
        )
