"""Drives the real window by clicks and keys, on a clock of its own, for tests, pictures and benchmarks."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import arcade
from arcade import key
from PIL.Image import Image

from game.art import cards
from game.art.picture import Picture
from game.bots.thinking import THINKER
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes import routes
from game.scenes.launch import open_window
from game.scenes.table.animated import AnimatedTable
from game.scenes.table.hand_input import CardSlot
from game.storage.home import Home
from game.ui.controls import Control
from game.ui.geometry import Point
from game.ui.loading import Loading

FRAME = 1 / 30
MOST_TABS = 200
"""More than a scene has controls, counting those of a list that are not yet in sight."""


def faces_among(pictures: list[Picture]) -> list[str]:
    """The cards that show their faces."""
    drawn = [each for each in pictures if each.recipe and each.width == cards.WIDTH]
    return [card.name for card in drawn if card is not cards.card_back()]


class Pilot:
    def __init__(self, home: Home, size: tuple[int, int] = (1280, 720)) -> None:
        THINKER.uses_worker = False  # so that the same presses always meet the same frames
        self.window = open_window(home, windowed=True, mute=True)
        self.window.picture_cache.works_behind = False
        # The desktop's clipboard is shared, and pyglet waits for ever on an owner that does not answer.
        copied = [""]
        vars(self.window).update(set_clipboard_text=copied.append, get_clipboard_text=lambda: copied[-1])
        self.on_frame: Callable[[], None] = lambda: None
        self.resize(*size)
        self.wait(0.3)

    @property
    def scene(self) -> Any:
        return self.window.scene

    def resize(self, width: int, height: int) -> None:
        self.window.set_size(width, height)
        self.window.flip()  # the drawing surface follows the window only after a swap
        self.window.dispatch_events()
        self.window.paint()

    # Time.

    def wait(self, seconds: float, frame: float = FRAME) -> None:
        for _ in range(max(1, round(seconds / frame))):
            self.window.on_update(frame)
            while self.window.waiting or isinstance(self.scene, Loading):
                self.window.on_update(FRAME)
            self.on_frame()

    def wait_until(self, done: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds / FRAME)):
            if done():
                return
            self.wait(FRAME)
        raise TimeoutError(f"still waiting in {type(self.scene).__name__}, which shows {self.shown()}")

    # Looking.

    def pictures(self) -> list[Picture]:
        """Every picture in the frame: lines of text, cards and emoji."""
        canvas, found = self.window.scene_canvas, []
        paint = canvas.picture

        def note(picture: Picture, *place: float, **how: Any) -> None:
            found.append(picture)
            paint(picture, *place, **how)

        canvas.begin()  # so that nothing is repeated from the frame before
        canvas.picture = note  # type: ignore[assignment, method-assign]
        self.window.paint()
        del canvas.picture
        return found

    def shown(self) -> list[str]:
        return [picture.name for picture in self.pictures()]

    def cards(self) -> list[str]:
        return faces_among(self.pictures())

    def sees(self, words: str) -> bool:
        return words in " ".join(self.shown())

    def screenshot(self) -> Image:
        self.window.on_draw()
        return arcade.get_image().convert("RGB")

    def find(self, name: str) -> Control | None:
        """The control with that label or id."""
        return next((each for each in self.scene.controls() if name in (each.label, each.id)), None)

    # The mouse.

    def point_of(self, target: str | Point | Control) -> Point:
        if isinstance(target, Point):
            return target
        if isinstance(target, str) and not self.find(target) and self.find("more games"):
            self.click("more games")  # the hall has cabinets for only some
        control = self.find(target) if isinstance(target, str) else target
        assert control, f"no {target!r} among {[each.id for each in self.scene.controls()]}"
        rect = control.rect
        if not isinstance(control, CardSlot):
            return Point(rect.x, rect.y)
        strip = [Point(x, rect.top + 70) for x in range(int(rect.left) - 40, int(rect.right), 4)]
        visible = [point for point in strip if (top := self.scene.control_at(point)) and top.id == control.id]
        return visible[len(visible) // 2]

    def _send(self, event: str, point: Point, *rest: float) -> None:
        whole, window = self.window.scene_canvas.whole, self.window
        across, down = (point.x - whole.left) / whole.width, (point.y - whole.top) / whole.height
        self._dispatch(event, round(across * window.width), round((1 - down) * window.height), *rest)

    def _dispatch(self, event: str, *arguments: object) -> None:
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_pending_events()

    def hover(self, target: str | Point | Control) -> None:
        self._send("on_mouse_motion", self.point_of(target), 0, 0)
        self.wait(FRAME)

    def click(self, target: str | Point | Control) -> None:
        point = self.point_of(target)
        self._send("on_mouse_motion", point, 0, 0)
        self._send("on_mouse_press", point, arcade.MOUSE_BUTTON_LEFT, 0)
        self._send("on_mouse_release", point, arcade.MOUSE_BUTTON_LEFT, 0)
        self.wait(FRAME)

    def drag(
        self,
        source: str | Point | Control,
        target: str | Point | Control,
        *,
        drop: bool = True,
        steps: int = 12,
    ) -> None:
        start, end = self.point_of(source), self.point_of(target)
        self._send("on_mouse_press", start, arcade.MOUSE_BUTTON_LEFT, 0)
        for step in range(1, steps + 1):
            share = step / steps
            point = Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)
            self._send("on_mouse_drag", point, 0, 0, arcade.MOUSE_BUTTON_LEFT, 0)
            self.wait(FRAME)
        if drop:
            self._send("on_mouse_release", end, arcade.MOUSE_BUTTON_LEFT, 0)
            self.wait(FRAME)

    def wheel(self, over: str | Point | Control, notches: int) -> None:
        """Down is positive."""
        point = self.point_of(over)
        self._send("on_mouse_motion", point, 0, 0)
        for _ in range(abs(notches)):
            self._send("on_mouse_scroll", point, 0, -notches / abs(notches))
        self.wait(FRAME)

    def drop(self, file: Path) -> None:
        self._dispatch("on_file_drop", 0, 0, [str(file)])
        self.wait(FRAME)

    # The keyboard.

    def press(self, *names: str, modifiers: int = 0) -> None:
        """Keys by their names in `arcade.key`."""
        for name in names:
            self._dispatch("on_key_press", getattr(key, name), modifiers)
            if len(name) == 1 or name == "SPACE":
                self._dispatch("on_text", name.lower() if len(name) == 1 else " ")
            self._dispatch("on_key_release", getattr(key, name), modifiers)
            self.wait(FRAME)

    def type(self, text: str) -> None:
        for letter in text:
            self._dispatch("on_text", letter)
        self.wait(FRAME)

    def tab_to(self, name: str) -> None:
        for _ in range(MOST_TABS):
            if (control := self.find(name)) and self.scene.focus == control.id:
                return
            self.press("TAB")
        raise AssertionError(f"Tab never reached {name!r}")

    # A short cut past the menu.

    def sit(
        self,
        game: str,
        seats: list[str],
        *,
        seed: int = 1,
        rules: Mapping[str, object] | None = None,
        wager: str = "",
        **setup: object,
    ) -> Room:
        """Open a table. A seat is a name, or "bot:LEVEL"."""
        who = tuple(Seat(bot=seat[4:]) if seat.startswith("bot:") else Seat(seat) for seat in seats)
        room = Room.new(
            rules_for(game, len(who), rules), Table(who, wager=wager), self.window.home, seed, setup
        )
        self.window.go(routes.Play(room))
        self.wait(FRAME)
        return room

    def wait_for_person(self) -> None:
        """Until a person is asked for something: a move, the cover's button, or whatever opens above."""

        def asked() -> bool:
            if not isinstance(scene := self.scene, AnimatedTable):
                return True
            return not scene.animator.busy and bool(self.find("Hint") or self.find("Show my cards"))

        self.wait_until(asked, seconds=1200)
