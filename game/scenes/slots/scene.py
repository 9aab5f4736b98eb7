"""The slot machine's scene: choose a bet and pull the lever. Whoever opens it decides and keeps the spin."""

import math
import secrets
from collections.abc import Iterable
from functools import partial

from game.art.cast import Mood
from game.art.fonts import Font
from game.art.headlines import GOLDEN, ICY
from game.art.picture import Picture
from game.logic.content.slots import Machine, Spin
from game.logic.english import signed
from game.logic.kernel.seats import Seat, introduce
from game.scenes import routes
from game.scenes.portrait import Expression, paint_portrait, portrait
from game.scenes.slots import cabinet
from game.scenes.slots.cabinet import MachineBackdrop
from game.scenes.slots.controls import LESS, LEVER, LEVER_THROW, MORE, SPIN, BetKey, Chip, Lever, SpinKey
from game.scenes.slots.odds import odds_plate
from game.scenes.slots.payout import Payout
from game.scenes.slots.reels import Reels, symbol_art
from game.storage.records import load_records
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.fireworks import Fireworks
from game.ui.geometry import FIT, Point, Rect, at_least
from game.ui.layout import Aligned, Box, Panel, Paragraph, Pinned, Text, column, grid, row
from game.ui.motion import approach, ease_out, overshoot
from game.ui.plates import rule
from game.ui.props import paint_seal, prop_pictures
from game.ui.scene import Scene
from game.ui.theme import Colour, Type
from game.ui.window import Window

PRACTICE_POINTS = 100
_IDLE, _WON, _LOST = "LUCKY THREE", "JACKPOT!", "NO LUCK"
_TITLE, _PURSE, _ODDS = (
    Rect(360, 50, 680, 64),
    Rect.between(44, 250, 408, 1060),
    Rect.between(1528, 20, 1896, 1060),
)
"""Round the cabinet."""
_FACE, _POINTS = 104, Type(Font.NAME, 120)
_COUNT_SECONDS, _COUNT_STEPS = 1.2, 12
_PULL_SECONDS, _RETURN_SECONDS = 0.16, 0.6
_GLOOM = 0.55
_SHARES = (
    (10, "Tenth", Colour.of("#1f74e0")),
    (4, "Quarter", Colour.of("#1a9e55")),
    (2, "Half", Colour.of("#7a4ae0")),
    (1, "All in", theme.RED),
)


class SlotScene(Scene):
    backdrop: MachineBackdrop = MachineBackdrop()

    def __init__(self, window: Window, visit: routes.Slots) -> None:
        super().__init__(window)
        self._machine, self._who, self._score = visit.machine, visit.who, visit.score
        self._decide, self._leave, self._again = visit.spin, visit.leave, visit.again
        self._bet = max(1, visit.score // 4) if visit.score > 0 else 0
        self._typed_bet = 0
        self._reels, self._fireworks = Reels(visit.machine.symbols), Fireworks(window.settings)
        self._spin: Spin | None = None
        self._paid_at = math.inf
        self._payout: Payout | None = None
        self._pull, self._grabbed_at = 0.0, math.nan
        self._lever = Lever(
            "Lever", LEVER, self._pull_lever, id="lever", pull=lambda: self._pull, move=self._move_lever
        )
        self._keys: list[Control] = [
            BetKey("Bet less", LESS, lambda: self._set_bet(self._bet - 1), id="minus", mark="minus"),
            BetKey("Bet more", MORE, lambda: self._set_bet(self._bet + 1), id="plus", mark="plus"),
            SpinKey("Spin", SPIN, self._pull_lever, id="spin"),
        ]
        self.focus = "spin"
        if visit.decided:
            self._start(visit.decided)

    def pictures(self) -> Iterable[Picture]:
        symbols = map(symbol_art, self._machine.symbols)
        return [*cabinet.loose_parts(), *symbols, portrait(self._who.avatar), *prop_pictures("coin")]

    @property
    def _spinning(self) -> bool:
        return self._spin is not None and self._paid_at == math.inf

    @property
    def _can_spin(self) -> bool:
        return self._spin is None or (self._again and not self._spinning)

    @property
    def _result(self) -> Spin | None:
        return None if self._spinning else self._spin

    def _is_live(self, control: Control) -> bool:
        if control.id == "leave":
            return not self._spinning
        return self._can_spin and (self._score > 0 or not isinstance(control, BetKey))

    def own_controls(self) -> Iterable[Control]:
        return filter(self._is_live, [*self._keys, self._lever, *self.placed.controls])

    def arranged_for(self) -> object:
        return self._result, self._bet, self._score

    def arrange(self) -> Box:
        names = (
            Text("Slot machine", theme.SIGN, theme.PINK),
            Text("Practice" if self._again else "Arcade Run", theme.LABEL),
        )
        title = row(*(Panel(name, theme.PINK, padding=(20, 8)) for name in names), gap=14)
        result = self._result
        winner = result.reels[0] if result and len(set(result.reels)) == 1 else None
        label = "Done" if self._again else "Carry on" if self._spin else "Walk on"
        colour, key = theme.LILAC if self._can_spin else theme.GOLD, "Esc" if self._again else ""
        leave = Button(label, at_least(280, 80), self._leave, id="leave", colour=colour, key=key)
        odds = column(odds_plate(self._machine, self._bet, winner), Aligned(leave), gap=36)
        return column(
            Pinned(Aligned(title, -1), _TITLE),
            Pinned(Aligned(self._purse(), None), _PURSE),
            Pinned(Aligned(odds, None), _ODDS),
        )

    def _purse(self) -> Box:
        def chip(parts: int, label: str, colour: Colour) -> Chip:
            bet = max(1, self._score // parts)
            press, chosen = partial(self._set_bet, bet), bet == self._bet
            return Chip(label, FIT, press, id=f"bet 1/{parts}", amount=bet, colour=colour, chosen=chosen)

        bets: Box = column(rule("Quick bets"), grid((chip(*share) for share in _SHARES), 2, 14), gap=10)
        if self._score <= 0:
            offer = (
                f"The house puts up {self._machine.free_spin} for you." if self._can_spin else "Nothing left."
            )
            bets = Paragraph(offer, theme.STRONG, theme.MIST, "centre")
        whose = "Pretend points" if self._again else f"{self._who.name}'s points"
        inside = column(
            Box(height=66, name="face"),
            Paragraph(whose, theme.LABEL, align="centre"),
            Box(height=112, name="points"),
            bets,
            gap=4,
        )
        return Panel(inside, theme.GOLD, radius=26, padding=(20, 20))

    def _set_bet(self, bet: int) -> None:
        self._bet = max(1, min(self._score, bet)) if self._score > 0 else 0

    def scroll(self, lines: int) -> None:
        if self._can_spin:
            self._set_bet(self._bet - lines)

    def type(self, text: str) -> None:
        """Digits join the bet, and start it afresh once it would be more than the score."""
        if self._can_spin and text.isdecimal():
            joined = int(f"{self._bet}{text}")
            self._set_bet(joined if joined <= self._score and self._typed_bet == self._bet else int(text))
            self._typed_bet = self._bet

    def _move_lever(self, y: float) -> None:
        if math.isnan(self._grabbed_at):
            self._grabbed_at = y
        self._pull = max(0, min(1, (y - self._grabbed_at) / LEVER_THROW))
        if self._pull > 0.7:
            self._pull_lever()

    def pointer_up(self, point: Point) -> None:
        self._grabbed_at = math.nan
        super().pointer_up(point)

    def _pull_lever(self) -> None:
        self.let_go()
        self._start(self._decide(self._bet))

    def _start(self, spin: Spin) -> None:
        self._spin, self._bet, self._paid_at, self._payout = spin, spin.bet, math.inf, None
        self._grabbed_at = math.nan
        self._reels.spin_to(spin.reels)
        self.audio.play("lever")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fireworks.update(seconds)
        if math.isnan(self._grabbed_at):
            is_pulled = self._reels.time < _PULL_SECONDS
            self._pull = approach(
                self._pull, is_pulled, seconds / (_PULL_SECONDS if is_pulled else _RETURN_SECONDS)
            )
        light = _GLOOM if self._result and self._result.change <= 0 else 1
        self.backdrop = MachineBackdrop(light=approach(self.backdrop.light, light, 1.5 * seconds))
        if self._payout:
            self._payout.update(seconds)
        if self._spin and self._spinning:
            self._turn_reels(self._spin, seconds)
        elif self._spin and self._spin.change > 0:
            since = self.age - self._paid_at
            if since < 2 * _COUNT_SECONDS and int(since * 10) != int((since - seconds) * 10):
                self.audio.play("coin", pitch=0.8 + 0.2 * since)

    def _turn_reels(self, spin: Spin, seconds: float) -> None:
        reels, audio = self._reels, self.audio
        stopped, passed = reels.stopped, int(reels.position(len(spin.reels) - 1, reels.time))
        reels.time += seconds * min(4, theme.PACES[self.window.settings.speed])
        if reels.stopped > stopped:
            audio.play("clunk", pitch=1 + 0.1 * stopped)
        elif int(reels.position(len(spin.reels) - 1, reels.time)) != passed:
            audio.play("reel")
        if reels.at_rest:
            self._pay(spin)

    def _pay(self, spin: Spin) -> None:
        self._paid_at, self._score = self.age, self._score + spin.change
        self.focus = "spin" if self._again else "leave"
        if self._again:
            self._set_bet(self._bet)
        self.audio.play("win" if spin.change > 0 else "lose")
        if spin.change > 0 and self._fireworks.allowed:
            self._fireworks.sparks(Point(cabinet.WINDOW.x, cabinet.WINDOW.y), theme.GOLD)
            self._fireworks.shake()
            self._payout = Payout(self.window.scene_canvas.whole)

    def paint(self, canvas: Canvas) -> None:
        result, tint = self._result, self.backdrop.tint
        has_won = result is not None and result.change > 0
        if has_won or not result:  # a loss puts the lights out
            cabinet.paint_bulbs(canvas, self.drift * (1 if has_won or self._spinning else 0.3))
        with canvas.layer(*self._fireworks.offset):
            words, shades = (_WON, GOLDEN) if has_won else (_LOST, ICY) if result else (_IDLE, GOLDEN)
            cabinet.paint_sign(canvas, words, shades, self._popped if has_won else 1)
        if has_won:
            cabinet.paint_win_light(canvas, 0.75 + 0.25 * math.sin(5 * self.drift))
        self._reels.paint(canvas, blur=self._fireworks.allowed)
        cabinet.paint_part(canvas, "window", tint)
        canvas.still(cabinet.paint_meter, self._bet)
        if self._payout:
            self._payout.paint(canvas)
        cabinet.paint_part(canvas, "tray", tint)
        self.placed.paint(canvas)
        self._paint_player(canvas, result)
        self.paint_controls(canvas, [self._lever])
        for control in (*self._keys, *self.placed.controls):
            if self._is_live(control):
                self.paint_controls(canvas, [control])
            elif control.id != "leave":
                with canvas.layer(opacity=0.45):
                    control.show(canvas, 0, True)
        self._fireworks.paint(canvas)

    @property
    def _popped(self) -> float:
        """The size of whatever springs up with the result."""
        return 0.6 + 0.4 * overshoot((self.age - self._paid_at) / 0.3) if self._fireworks.allowed else 1

    def _mood(self) -> Mood:
        if not (spin := self._spin):
            return "calm"
        if not self._spinning:
            return "happy" if spin.change > 0 else "beaten"
        stopped = spin.reels[: self._reels.stopped]
        return "thinking" if len(stopped) < 2 else "shocked" if stopped[0] == stopped[1] else "worried"

    def _paint_player(self, canvas: Canvas, result: Spin | None) -> None:
        face, points = self.placed["face"], self.placed["points"]
        y, expression = face.bottom - _FACE - 8, Expression(self._mood(), gaze=1)
        paint_portrait(canvas, self._who.avatar, face.x, y, _FACE, theme.GOLD, expression=expression)
        score = self._score
        if result:
            uncounted = 1 - ease_out((self.age - self._paid_at) / _COUNT_SECONDS)
            score -= round(result.change * round(uncounted * _COUNT_STEPS) / _COUNT_STEPS)
            colour, size = theme.GREEN if result.change > 0 else theme.ROSE, 0.66 * self._popped
            paint_seal(canvas, face.right - 4, y + 52, signed(result.change), scale=size, colour=colour)
        canvas.headline(str(score), points.x, points.y, _POINTS, room=points.width)


def practice_machine(window: Window, machine: Machine) -> SlotScene:
    """A machine that plays for pretend points, as often as you like."""
    score = PRACTICE_POINTS

    def spin(bet: int) -> Spin:
        nonlocal score
        result = machine.spin(score, bet, secrets.randbits(48))
        score += result.change
        return result

    who = introduce(load_records(window.home).people[:1] or [Seat()])[0]
    return SlotScene(window, routes.Slots(machine, who, score, spin, window.close_scene, again=True))
