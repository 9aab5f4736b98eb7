"""The settings screen. Each change takes effect and is saved at once."""

from functools import partial

from game.storage.settings import LOUDEST, SPEEDS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Slider, Switch, Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.scene import Scene
from game.ui.window import Window

_PANEL = Rect(MIDDLE, 540, 1100, 940)
_ROWS = [Rect(MIDDLE, _PANEL.top + 170 + 96 * row, 980, 76) for row in (0, 1, 2, 3, 4, 5.35)]
_NOTES = (
    (_ROWS[4], "No shaking, sparks or showers of coins."),
    (_ROWS[5], "A run that is under way stays as it began."),
)


class SettingsScene(Scene):
    is_overlay = True

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.focus = "Full screen"

    def _set(self, key: str, value: object) -> None:
        setattr(self.window.settings, key, value)
        self.window.save_settings()
        if key == "effects":
            self.window.audio.play("snap")

    def controls(self) -> list[Control]:
        window, settings = self.window, self.window.settings
        speeds = Rect.between(
            MIDDLE - 90, _ROWS[3].top + 8, _ROWS[3].right - 16, _ROWS[3].bottom - 8
        ).columns(4, 12)
        calm, spins = settings.reduced_motion, settings.slot_machine
        return [
            Switch("Full screen", _ROWS[0], window.toggle_full_screen, on=window.fullscreen),
            *(
                Slider(
                    label, rect, value=getattr(settings, key), most=LOUDEST, change=partial(self._set, key)
                )
                for label, key, rect in (("Music", "music", _ROWS[1]), ("Sound effects", "effects", _ROWS[2]))
            ),
            *(
                Tile(
                    speed.title().replace("X", "×"),
                    rect,
                    partial(self._set, "speed", speed),
                    chosen=speed == settings.speed,
                )
                for speed, rect in zip(SPEEDS, speeds, strict=True)
            ),
            Switch("Reduced motion", _ROWS[4], partial(self._set, "reduced_motion", not calm), on=calm),
            Switch("Slot machine in runs", _ROWS[5], partial(self._set, "slot_machine", not spins), on=spins),
            Button("Done", Rect(MIDDLE, _PANEL.bottom - 80, 260, 72), self.back, colour=theme.CYAN),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL, theme.CYAN, 32)
        canvas.text("Settings", MIDDLE, _PANEL.top + 70, theme.HEADING, theme.CYAN)
        left = _ROWS[0].left + 20
        canvas.text("Speed of play", left, _ROWS[3].y, theme.STRONG, align="left")
        for row, note in _NOTES:
            canvas.text(note, left, row.y + 54, theme.NOTE, theme.MIST, align="left")
        self.paint_controls(canvas)
