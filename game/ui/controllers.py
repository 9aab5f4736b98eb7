"""Game controllers, any number of them: sticks, pads and triggers all become presses of named buttons."""

import sys
from collections.abc import Callable
from contextlib import suppress

from pyglet.input import Controller, ControllerManager, DeviceException
from pyglet.math import Vec2

from game.ui import macos

_PUSHED, _LET_GO = 0.6, 0.35
"""Shares of full travel. The gap between them keeps a trembling thumb from pressing twice."""
_WAYS = {"left": Vec2(-1, 0), "right": Vec2(1, 0), "up": Vec2(0, 1), "down": Vec2(0, -1)}

Source = tuple[Controller, str]
"""A part of one controller, which holds down one button at a time."""


class _Ports(ControllerManager):
    def __del__(self) -> None:
        """On Linux, pyglet's own prints a traceback if the list of devices could not be opened."""


class Controllers:
    def __init__(self, press: Callable[[Source, str], None], release: Callable[[Source], None]) -> None:
        self._press, self._release = press, release
        self._down: dict[Source, str] = {}
        self._ports: _Ports | None = None

    def listen(self) -> None:
        """Take up those that are plugged in, now or later. A machine may have no input devices at all."""
        if self._ports:  # the event loop is started again after an error
            return
        if sys.platform == "darwin":
            macos.know_controllers_by_model()
        with suppress(OSError):
            self._ports = _Ports()
            self._ports.push_handlers(self)
            for controller in self._ports.get_controllers():
                self.on_connect(controller)

    # pyglet's events.

    def on_connect(self, controller: Controller) -> None:
        with suppress(DeviceException, OSError):  # not ours to open, or gone again
            controller.open()
            controller.push_handlers(self)

    def on_disconnect(self, controller: Controller) -> None:
        controller.remove_handlers(self)
        for source in [source for source in self._down if source[0] is controller]:
            self._hold(source, "")
        with suppress(OSError):
            controller.close()

    def on_button_press(self, controller: Controller, button: str) -> None:
        self._hold((controller, f"{button} button"), button)

    def on_button_release(self, controller: Controller, button: str) -> None:
        self._hold((controller, f"{button} button"), "")

    def on_trigger_motion(self, controller: Controller, trigger: str, value: float) -> None:
        source = controller, trigger
        self._hold(source, trigger if value > (_LET_GO if source in self._down else _PUSHED) else "")

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._lean((controller, "dpad"), vector, "")

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        self._lean((controller, stick), vector, "flick " if stick == "rightstick" else "")

    def _lean(self, source: Source, vector: Vec2, prefix: str) -> None:
        """A direction is kept until it is let go, so that straying onto a diagonal presses nothing new."""
        travel = {prefix + name: vector.dot(way) for name, way in _WAYS.items()}
        if travel.get(self._down.get(source, ""), 0) <= _LET_GO:
            furthest = max(travel, key=travel.__getitem__)
            self._hold(source, furthest if travel[furthest] > _PUSHED else "")

    def _hold(self, source: Source, button: str) -> None:
        if button == self._down.get(source, ""):
            return
        if self._down.pop(source, ""):
            self._release(source)
        if button:
            self._down[source] = button
            self._press(source, button)
