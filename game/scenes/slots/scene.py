"""The slot machine's scene: choose a bet and pull the lever. Whoever opens it decides and keeps the spin."""

import math
import secrets
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.art.icons import emoji_for
from game.art.picture import Picture
from game.logic.content.slots import Machine, Spin
from game.logic.english import counted, signed
from game.logic.kernel.seats import Seat
from game.scenes import routes
from game.scenes.portrait import paint_portrait, portrait
from game.scenes.slots import body
from game.scenes.slots.body import Reels, symbol_art
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.fireworks import Fireworks
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.motion import approach, ease_out
from game.ui.physics import Shower, coin
from game.ui.scene import Scene
from game.ui.window import Window

PRACTICE_POINTS = 100
_IDLE, _WON, _LOST = "LUCKY THREE", "JACKPOT!", "NO LUCK"
_PURSE = Rect.between(70, 290, 420, 610)
_BET = Rect(846, 752, 240, 76)
_COUNT_SECONDS = 1.2
_COINS = 170
_SPOUTS = Point(body.BODY.left + 60, 600), Point(MIDDLE, 800), Point(body.BODY.right - 60, 600)
_SHARES = {10: "Tenth", 4: "Quarter", 2: "Half", 1: "All in"}
_BIG = theme.Type(theme.HEADING.font, 92)


class Lever(Control):
    pull: float
    move: Callable[[float], None]
    sound: str = ""

    def drag(self, point: Point) -> None:
        self.move(point.y)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        body.paint_lever(canvas, self.pull, highlight)


class SlotScene(Scene):
    def __init__(self, window: Window, visit: routes.Slots) -> None:
        super().__init__(window)
        self._machine, self._who, self._score = visit.machine, visit.who, visit.score
        self._decide, self._leave, self._again = visit.spin, visit.leave, visit.again
        self._bet = max(1, visit.score // 4) if visit.score > 0 else 0
        self._typed_bet = 0
        self._reels, self._fireworks = Reels(visit.machine.symbols), Fireworks(window.settings)
        self._spin: Spin | None = None
        self._paid_at = math.inf
        self._shower: Shower | None = None
        self._pull, self._grabbed_at = 0.0, math.nan
        self.focus = "spin"
        if visit.decided:
            self._start(visit.decided)

    def pictures(self) -> Iterable[Picture]:
        signs = map(body.marquee, (_IDLE, _WON, _LOST))
        return [*signs, *map(symbol_art, self._machine.symbols), portrait(self._who.avatar), coin()]

    @property
    def _spinning(self) -> bool:
        return self._spin is not None and self._paid_at == math.inf

    @property
    def _can_spin(self) -> bool:
        return self._spin is None or (self._again and not self._spinning)

    def own_controls(self) -> Iterator[Control]:
        if self._can_spin:
            yield from self._bet_controls() if self._score > 0 else ()
            pull = self._pull_lever
            yield Button("Spin", Rect(1210, _BET.y - 3, 210, 72), pull, id="spin", sound="")
            yield Lever("Lever", body.LEVER, pull, id="lever", pull=self._pull, move=self._move_lever)
        if not self._spinning:
            label = "Done" if self._again else "Carry on" if self._spin else "Walk on"
            colour = theme.LILAC if self._can_spin else theme.GOLD
            yield Button(label, Rect(1700, 450, 260, 72), self._leave, id="leave", colour=colour)

    def _bet_controls(self) -> Iterator[Control]:
        for label, mark, x, step in (("Bet less", "minus", 662, -1), ("Bet more", "plus", 1030, 1)):
            press = partial(self._set_bet, self._bet + step)
            yield Tile(label, Rect(x, _BET.y, 90, 72), press, id=mark, mark=mark)
        rects = [rect for y in (668, 744) for rect in _PURSE._replace(y=y, height=60).columns(2, 14)]
        for (parts, label), rect in zip(_SHARES.items(), rects, strict=True):
            bet = max(1, self._score // parts)
            press, chosen = partial(self._set_bet, bet), bet == self._bet
            yield Tile(label, rect, press, id=f"bet 1/{parts}", chosen=chosen, colour=theme.GOLD)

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
        self._pull = max(0, min(1, (y - self._grabbed_at) / body.LEVER_THROW))
        if self._pull > 0.7:
            self._pull_lever()

    def pointer_up(self, point: Point) -> None:
        self._grabbed_at = math.nan
        super().pointer_up(point)

    def _pull_lever(self) -> None:
        self.let_go()
        self._start(self._decide(self._bet))

    def _start(self, spin: Spin) -> None:
        self._spin, self._bet, self._paid_at, self._shower = spin, spin.bet, math.inf, None
        self._pull, self._grabbed_at = 1, math.nan
        self._reels.spin_to(spin.reels)
        self.audio.play("lever")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fireworks.update(seconds)
        if math.isnan(self._grabbed_at):
            self._pull = approach(self._pull, 0, 1.6 * seconds)
        if self._shower:
            self._shower.update(seconds)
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
            self._fireworks.sparks(Point(body.WINDOW.x, body.WINDOW.y), theme.GOLD)
            self._fireworks.shake()
            self._shower = Shower(self.window.scene_canvas.whole, _SPOUTS, _COINS, fling=700)

    def paint(self, canvas: Canvas) -> None:
        result = None if self._spinning else self._spin
        won = result is not None and result.change > 0
        if self._shower:
            self._shower.paint(canvas)
        with canvas.layer(*self._fireworks.offset):
            if not self._can_spin:
                body.paint_lever(canvas, self._pull, 0)
            words = _IDLE if result is None else _WON if won else _LOST
            body.paint_body(canvas, words, self.drift * (1 if won or self._spinning else 0.3))
            self._reels.paint(canvas, body.WINDOW, blur=self._fireworks.allowed)
            body.paint_glass(canvas, 0.6 + 0.4 * math.sin(5 * self.drift) if won else 0)
            bet = _BET if self._can_spin else _BET._replace(x=MIDDLE)
            canvas.box(bet, theme.INK, 20)
            stake = f"Bet {self._bet}" if self._bet else "Free spin"
            canvas.text(stake, bet.x, bet.y, theme.TITLE, theme.GOLD, room=bet.width - 20)
            canvas.text(self._terms(), MIDDLE, 838, theme.STRONG, room=760)
        self._paint_purse(canvas, result)
        self.paint_controls(canvas)
        self._fireworks.paint(canvas)

    def _terms(self) -> str:
        machine, odds = self._machine, self._machine.odds
        prize = (self._bet or machine.free_spin) * (machine.pays - 1)
        chances = f"{counted(odds.numerator, 'chance')} in {odds.denominator}"
        if odds.denominator > 1000:
            chances = f"a {float(odds):.2%} chance"
        return f"Three alike wins {prize}: {chances}"

    def _paint_purse(self, canvas: Canvas, result: Spin | None) -> None:
        purse, change = _PURSE, result.change if result else 0
        canvas.panel(purse, theme.GOLD, 30)
        paint_portrait(canvas, self._who.avatar, purse.x, purse.top + 66, 46, theme.GOLD)
        canvas.text(self._who.name, purse.x, purse.top + 142, theme.LABEL, room=purse.width - 30)
        uncounted = change * (1 - ease_out((self.age - self._paid_at) / _COUNT_SECONDS))
        shown = str(self._score - round(uncounted))
        canvas.text(shown, purse.x, purse.top + 208, _BIG, theme.GOLD, room=purse.width - 30)
        if result:
            colour = theme.GREEN if change > 0 else theme.ROSE
            canvas.text(signed(change), purse.x, purse.top + 280, theme.TITLE, colour)
        else:
            canvas.text("points", purse.x, purse.top + 276, theme.STRONG, theme.MIST)


def practice_machine(window: Window, machine: Machine) -> SlotScene:
    """A machine that plays for pretend points, as often as you like."""
    score = PRACTICE_POINTS

    def spin(bet: int) -> Spin:
        nonlocal score
        result = machine.spin(score, bet, secrets.randbits(48))
        score += result.change
        return result

    who = Seat("Pretend points", emoji_for("slot_machine"))
    return SlotScene(window, routes.Slots(machine, who, score, spin, window.close_scene, again=True))
