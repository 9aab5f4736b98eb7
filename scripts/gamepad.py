"""A pretend Xbox pad. Its raw buttons and axes go through pyglet's own Controller, as a real one's would."""

from pyglet.input.base import AbsoluteAxis, Button, Control, Controller, Device
from pyglet.input.controller import _parse_mapping

from scripts.pilot import FRAME, MOST_TABS, Pilot

_BUTTONS = ("a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start", "leftstick", "rightstick")
_STICKS, _TRIGGERS = ("leftx", "lefty", "rightx", "righty"), ("lefttrigger", "righttrigger")
_MAPPING = ",".join(
    [
        "0,Pretend pad,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8",
        *(f"{name}:b{at}" for at, name in enumerate(_BUTTONS)),
        *(f"{name}:a{at}" for at, name in enumerate((*_STICKS, *_TRIGGERS))),
    ]
)
_PUSHES = {
    "left": ("hat_x", -1), "right": ("hat_x", 1), "up": ("hat_y", -1), "down": ("hat_y", 1),
    "flick left": ("rightx", -1), "flick right": ("rightx", 1),
    "flick up": ("righty", -1), "flick down": ("righty", 1),
}  # fmt: skip


class Gamepad(Device):
    def __init__(self, pilot: Pilot, *, plugged_in: bool = True) -> None:
        super().__init__(None, "Pretend pad")
        self.pilot = pilot
        self.parts = {name: Button(name) for name in _BUTTONS}
        self.parts |= {name: AbsoluteAxis(name, -1, 1) for name in (*_STICKS, "hat_x")}
        self.parts |= {name: AbsoluteAxis(name, 0, 1) for name in _TRIGGERS}
        self.parts["hat_y"] = AbsoluteAxis("hat_y", -1, 1, inverted=True)  # as Linux reports it
        self.controller = Controller(self, _parse_mapping(_MAPPING))
        if plugged_in:
            pilot.window.controllers.on_connect(self.controller)

    def get_controls(self) -> list[Control]:
        return list(self.parts.values())

    def unplug(self) -> None:
        self.pilot.window.controllers.on_disconnect(self.controller)

    def set(self, part: str, value: float) -> None:
        self.parts[part].value = value

    def press(self, *names: str) -> None:
        for name in names:
            part, value = _PUSHES.get(name, (name, 1))
            self.set(part, value)
            self.set(part, 0)
            self.pilot.wait(FRAME)

    def go_to(self, name: str) -> None:
        """In the key panel, if one is out."""
        scene = self.pilot.window.key_panel or self.pilot.scene
        for _ in range(MOST_TABS):
            if (control := scene.control(scene.focus)) and name in (control.id, control.label):
                return
            self.press("rightshoulder")
        raise AssertionError(f"the shoulder button never reached {name!r}")

    def use(self, name: str) -> None:
        self.go_to(name)
        self.press("a")

    def pick_action(self, name: str) -> None:
        self.press("back")
        self.use(name)

    def spell(self, text: str) -> None:
        """On the on-screen keyboard, by the direction pad."""
        keyboard = self.pilot.window.key_panel
        for letter in text:
            if letter == " ":
                self.press("y")
                continue
            if not any(key.label == letter for key in keyboard.controls()):
                self.press("lefttrigger")
            goal = next(key for key in keyboard.controls() if key.label == letter).rect
            for _ in range(20):
                if (at := keyboard.control(keyboard.focus).rect) == goal:
                    break
                down, across = goal.y - at.y, goal.x - at.x
                self.press("down" if down > 0 else "up" if down else "right" if across > 0 else "left")
            self.press("a")
