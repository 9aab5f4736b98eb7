"""The window: a stack of scenes, of which the top one gets the time and the input."""

from pathlib import Path

import arcade

from game.art.lettering import wrapped
from game.art.picture import Studio
from game.storage.home import Home
from game.storage.settings import Settings, save_settings
from game.ui import theme
from game.ui.actions import REPEATING, Action, action_for
from game.ui.audio import Audio
from game.ui.backdrop import paint_backdrop
from game.ui.canvas import Canvas
from game.ui.companion import Companion
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.loading import Loading
from game.ui.motion import ease_out
from game.ui.renderer import Renderer
from game.ui.scene import Scene

WINDOWED_SIZE = 1280, 720
_LONGEST_STEP = 0.25
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.07


class Window(arcade.Window):
    def __init__(self, home: Home, settings: Settings, *, full_screen: bool, mute: bool) -> None:
        self.companion = Companion()  # first, since a window that fails to open is closed
        # Edges are softened as they are drawn, which costs far less than antialiasing the window.
        super().__init__(
            *WINDOWED_SIZE, "Cardcade", resizable=True, antialiasing=False, vsync=True, visible=False
        )
        self.home, self.settings = home, settings
        self.audio = Audio(settings, mute=mute)
        self.studio = Studio(home.folder / "cache")
        self.easel = Canvas(Renderer(self.ctx, self.studio))  # `canvas` is pyglet's
        self.scenes: list[Scene] = []
        self._sky_time = 0.0
        self._toasts: list[str] = []
        self._toast_age = 0.0
        self._held: tuple[int, Action] | None = None
        self._repeat_in = 0.0
        self.set_minimum_size(640, 360)
        if full_screen:
            self.set_fullscreen(True)
        self.set_visible(True)
        self.easel.fit(*self.get_framebuffer_size())

    def _create(self) -> None:
        self._file_drops = True  # arcade does not pass this argument on to pyglet
        super()._create()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open_scene(self, scene: Scene) -> None:
        """Open a scene on top of the others, behind a progress bar if it has art to draw."""
        pictures, density = list(dict.fromkeys(scene.pictures())), self.easel.density
        missing = [each for each in pictures if not self.studio.is_ready(each, density)]
        if pictures and not missing:
            self.studio.fetch(pictures, density)
        self.scenes.append(Loading(self, missing, lambda: self.swap_scene(scene)) if missing else scene)
        self._held = None

    def close_scene(self) -> None:
        self.scenes.pop()
        self._held = None
        self.scene.resume()

    def start_afresh(self, scene: Scene) -> None:
        """Drop every scene and any party for this one, after an error has stopped the event loop."""
        self.companion.close()
        self.companion = Companion()
        self.scenes.clear()
        self.open_scene(scene)
        self.set_update_rate(self._update_rate)  # pyglet's clock forgets a function that raises

    def go_home(self) -> None:
        """Close scenes until one that is a home is on top."""
        while len(self.scenes) > 2 and not self.scenes[-2].way_home:
            self.scenes.pop()
        self.close_scene()

    @property
    def way_home(self) -> str:
        """The label for a button that calls `go_home`."""
        return next((scene.way_home for scene in reversed(self.scenes) if scene.way_home), "Menu")

    def swap_scene(self, scene: Scene) -> None:
        """Put a scene in the place of the top one."""
        self.scenes[-1] = scene

    def toast(self, message: str) -> None:
        """Tell the player something, whatever scene is open."""
        if message not in self._toasts:
            self._toasts.append(message)

    def save_settings(self) -> None:
        save_settings(self.home, self.settings)

    def toggle_full_screen(self) -> None:
        self.set_fullscreen(not self.fullscreen)
        if not self.fullscreen:
            self.center_window()
        self.settings.full_screen = self.fullscreen
        self.save_settings()

    def close(self) -> None:
        self.companion.close()
        super().close()

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, _LONGEST_STEP)
        self._sky_time += 0 if self.settings.reduced_motion else seconds
        self._repeat_in -= seconds
        if self._held and self._repeat_in <= 0:
            self._repeat_in = _REPEAT_EVERY
            self.scene.act(self._held[1])
        self.scene.update(seconds)
        self.companion.update(seconds)
        self.audio.update(seconds, self._visible_scenes()[0].tune)
        for notice in self.home.take_notices():
            self.toast(notice)
        self._toast_age += seconds if self._toasts else 0
        if self._toast_age > theme.TOAST_SECONDS:
            self._toasts, self._toast_age = self._toasts[1:], 0

    def on_draw(self) -> None:
        self.paint()
        self.easel.finish()

    def paint(self) -> None:
        """Lay out a frame without sending it to the screen."""
        canvas = self.easel
        width, height = self.get_framebuffer_size()
        self.ctx.screen.viewport = 0, 0, width, height
        canvas.fit(width, height)
        canvas.begin()
        paint_backdrop(canvas, self._sky_time)
        for scene in self._visible_scenes():
            entered = ease_out(scene.age / theme.FADE_SECONDS) if scene is self.scene else 1
            with canvas.layer(opacity=entered if scene.is_overlay else 0.4 + 0.6 * entered):
                if scene.is_overlay:
                    canvas.box(canvas.whole.grown(2), theme.NIGHT.faded(scene.veil))
                scene.paint(canvas)
                self.companion.paint(canvas, scene)
        if self._toasts:
            height = (
                40
                + len(wrapped(self._toasts[0], *theme.STRONG, 1140)) * theme.STRONG.size * theme.LINE_SPACING
            )
            rect = Rect(
                MIDDLE,
                ease_out(self._toast_age / theme.FADE_SECONDS) * (height + 20) - height / 2,
                1200,
                height,
            )
            canvas.panel(rect, theme.ORANGE, fill=theme.INK, glow=0.7)
            canvas.paragraph(self._toasts[0], rect.grown(-30), theme.STRONG, align="centre")

    def _visible_scenes(self) -> list[Scene]:
        """The top scene and, if that is an overlay, the nearest whole one beneath."""
        whole = next(scene for scene in reversed(self.scenes) if not scene.is_overlay)
        return [whole] if whole is self.scene else [whole, self.scene]

    def _point(self, x: float, y: float) -> Point:
        return self.easel.point_at(x / self.width, 1 - y / self.height)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.scene.hover(self._point(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.scene.pointer_down(self._point(x, y))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self.scene.act(Action.DELETE)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.scene.pointer_drag(self._point(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.scene.pointer_up(self._point(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.scene.scroll((scroll_y < 0) - (scroll_y > 0))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        action = action_for(symbol, modifiers)
        self._held, self._repeat_in = (symbol, action) if action in REPEATING else None, _REPEAT_AFTER
        if action == Action.FULL_SCREEN:
            self.toggle_full_screen()
        elif action:
            self.scene.act(action)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if self._held and self._held[0] == symbol:
            self._held = None

    def on_deactivate(self) -> None:
        self._held = None

    def on_text(self, text: str) -> None:
        self.scene.type(text)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths:
            self.scene.drop(Path(path))
