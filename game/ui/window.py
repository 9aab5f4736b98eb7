"""The window: a stack of scenes, of which the top one gets the time and the input."""

import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import current_thread, main_thread

import arcade
import pyglet

from game.art.picture import Picture
from game.art.picture_cache import PictureCache
from game.storage.home import Home
from game.storage.settings import Settings, save_settings
from game.ui import theme
from game.ui.actions import LIST_BUTTON, REPEATING, Action, action_for, action_for_button
from game.ui.activity import Activity
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controllers import Controllers, Source
from game.ui.geometry import HEIGHT, Point
from game.ui.key_panel import ActionList, KeyPanel
from game.ui.keyboard import Keyboard
from game.ui.loading import Loading
from game.ui.look import Look
from game.ui.motion import ease_out
from game.ui.pane import Pane
from game.ui.remote_play import RemotePlay
from game.ui.renderer import Renderer
from game.ui.route import Route
from game.ui.scrolling import Wheel
from game.ui.system_window import SystemWindow, monitors
from game.ui.text_entry import TextField
from game.ui.toasts import STRIP_HEIGHT, Toasts, paint_unsaved
from game.ui.waiting import Waiting

WINDOWED_SIZE = 1280, 720
_LONGEST_STEP = 0.25
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.07
_LOOK_FOR_CONTROLLERS_AFTER = 0.5
_CONTROLLER_HELP = "A chooses and B goes back. View, or Select, lists the other actions."
_WAKING = (
    "on_mouse_motion", "on_mouse_press", "on_mouse_drag", "on_mouse_release", "on_mouse_scroll",
    "on_key_press", "on_text", "on_file_drop", "on_expose", "on_resize",
)  # fmt: skip


class Window(SystemWindow):
    go: Callable[[Route], Pane | None]
    """Opens a route's scene and returns it, unless it refuses or waits. The window's opener supplies it."""

    def __init__(self, home: Home, settings: Settings, *, full_screen: bool, mute: bool) -> None:
        self.remote_play = RemotePlay()  # first, since a window that fails to open is closed
        self.activity = Activity()
        self.scenes: list[Pane] = []
        self._last_painted: Pane | None = None
        self._tick_seconds = theme.FRAME_SECONDS
        self._held: tuple[object, Action] | None = None
        # Edges are softened as they are drawn, which costs far less than antialiasing the window.
        super().__init__(
            *WINDOWED_SIZE, "Cardcade", resizable=True, antialiasing=False, vsync=True, visible=False
        )
        self.home, self.settings = home, settings
        self.audio = Audio(settings, mute=mute)
        self.waiting = Waiting(self.audio)
        home.load_slowly = self._load_slowly
        self.picture_cache = PictureCache(home.cache)
        self._renderer = Renderer(self.ctx, self.picture_cache)
        self.scene_canvas = Canvas(self._renderer)  # `canvas` is pyglet's
        self.ask_before_quitting: Callable[[], None] = self.quit_anyway
        """Called in place of quitting while anything is unsaved."""
        self.transition: tuple[Pane, Callable[[Canvas], None]] | None = None
        """A scene, and what is painted over it as it opens."""
        self.key_panel: KeyPanel | None = None
        self.controllers = Controllers(partial(self.guard, self._press_button), self._release)
        self.by_controller = False
        """Whether the last press was of a controller's button."""
        self._has_met_controller = False
        self._dropped: list[Path] = []
        self._toasts, self._wheel = Toasts(), Wheel()
        self._room_time = self._repeat_in = 0.0
        self.push_handlers(**dict.fromkeys(_WAKING, self._wake))
        self.set_minimum_size(640, 360)
        if full_screen or settings.monitor or sys.platform != "linux":  # whose desktops place it well
            self.move_to_monitor(full_screen=full_screen)
        self.set_visible(True)
        self.scene_canvas.fit(*self.get_framebuffer_size())

    def run(self, view: arcade.View | None = None) -> None:
        # Asking every input device what it is can be slow, so the first frame does not wait for it.
        pyglet.clock.schedule_once(lambda _: self.guard(self.controllers.listen), _LOOK_FOR_CONTROLLERS_AFTER)
        super().run(view)

    @property
    def scene(self) -> Pane:
        return self.scenes[-1]

    def open_scene(self, scene: Pane) -> None:
        """Open a scene on top of the others, behind a progress bar if it has art to draw."""
        if not scene.is_overlay:
            self._renderer.make_room()
        title = [scene.title_sign.picture] if scene.title_sign else []
        room = [] if scene.is_overlay else scene.backdrop.pictures(Look.of(self.settings))
        pictures = list(dict.fromkeys([*title, *scene.pictures()]))

        def show() -> None:
            self.picture_cache.fetch(pictures, self.scene_canvas.density)
            self.swap_scene(scene)

        self.scenes.append(scene)
        self._held = None
        self.prepare([*room, *pictures], show)

    def prepare(self, pictures: Iterable[Picture], then: Callable[[], None]) -> None:
        """Draw what the cache lacks in the player's style, with a progress bar in the top scene's place."""
        canvas = self.scene_canvas
        canvas.adopt(Look.of(self.settings))
        if missing := self.picture_cache.worth_waiting_for(pictures, canvas.density):
            prepare = partial(self.picture_cache.prepare, density=canvas.density)
            self.swap_scene(Loading(self.audio, missing, prepare, then))
        else:
            then()

    def _load_slowly(self, load: Callable[[], None]) -> None:
        """If the load outlasts this call, the scene that asked is resumed, to look at what has come."""
        has_returned, asker = False, self.scenes[-1:]

        def finish(outcome: Future[None]) -> None:
            outcome.result()
            if has_returned and self.scene in asker:
                self.scene.resume()

        if self.closed or current_thread() is not main_thread():
            load()
        elif not self.waiting.has(load):
            self.waiting.add(load, finish)
            has_returned = True

    def close_scene(self) -> None:
        self.scenes.pop()
        self._held = None
        self.scene.resume()

    def start_afresh(self, scene: Pane) -> None:
        """Drop every scene and any party for this one, after an error has stopped the event loop."""
        self.remote_play.close()
        self.remote_play = RemotePlay()
        self.scenes.clear()
        self.open_scene(scene)

    def go_home(self) -> None:
        """Close scenes until one that is a home is on top."""
        while len(self.scenes) > 2 and not self.scenes[-2].way_home:
            self.scenes.pop()
        self.close_scene()

    @property
    def way_home(self) -> str:
        """The label for a button that calls `go_home`."""
        return next((scene.way_home for scene in reversed(self.scenes) if scene.way_home), "Menu")

    def swap_scene(self, scene: Pane) -> None:
        """Put a scene in the place of the top one."""
        self.scenes[-1] = scene

    def toast(self, message: str) -> None:
        """Tell the player something, whatever scene is open."""
        self._toasts.add(message)

    def save_settings(self) -> None:
        save_settings(self.home, self.settings)

    def toggle_full_screen(self) -> None:
        self.move_to_monitor(full_screen=not self.fullscreen)
        self.settings.full_screen = self.fullscreen
        self.save_settings()

    def move_to_monitor(self, *, full_screen: bool) -> None:
        """The chosen one or, while that is unplugged, the main one."""
        screens, chosen = monitors(self.display), self.settings.monitor
        if chosen >= len(screens):
            self.toast(f"Monitor {chosen + 1} is not connected, so Cardcade is on the main one.")
        self.show_on(screens[chosen if chosen < len(screens) else 0], full_screen=full_screen)

    def quit(self) -> None:
        """Every way in which a player can ask to quit leads here."""
        if self.home.retry():
            self.quit_anyway()
        else:
            self.conceal()
            self.ask_before_quitting()

    def quit_anyway(self) -> None:
        super().on_close()

    def conceal(self) -> None:
        """Anyone may be about to look, so a shared table covers its hand."""
        for scene in [*self.scenes]:
            scene.conceal()
        self._wake()

    def on_close(self) -> None:
        """The window's close button, Alt+F4 or Cmd-Q."""
        self.quit()

    def close(self) -> None:
        self.remote_play.close()
        super().close()

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, _LONGEST_STEP)
        self.activity.update(seconds)
        if self.waiting:  # a bar that stands still for a while is no reason to rest
            self.activity.touch()
        self._room_time += 0 if self.settings.reduced_motion or self.activity.is_resting else seconds
        self._repeat_in -= seconds
        if self._held and self._repeat_in <= 0:
            self._repeat_in = _REPEAT_EVERY
            self.activity.touch()
            self.act(self._held[1])
        (self.waiting or self.scene).update(seconds)
        self._hand_over_dropped()
        self.remote_play.update(seconds)
        if self.key_panel and not self.key_panel.serves(self.scene):
            self.key_panel = None
        if self.key_panel:
            self.key_panel.update(seconds)
        self.audio.update(seconds, self._visible_scenes()[0].backdrop.tune)
        for notice in self.home.take_notices():
            self.toast(notice)
        if self._has_room_for_toasts and not self.waiting:
            self._toasts.update(seconds)

    def draw(self, dt: float) -> None:
        """What the event loop calls after each update. At rest, frames are laid out only to look for news."""
        activity = self.activity
        if activity.is_resting and activity.is_shown:
            self.switch_to()
            with self.scene_canvas.rehearsal():
                self.paint()
            activity.compare(self.scene_canvas.news)
        if not activity.is_resting:
            super().draw(dt)
            if activity.wants_a_frame:
                activity.compare(self.scene_canvas.news)
        self._keep_pace()

    def _wake(self, *_: object) -> None:
        self.activity.touch()
        self._keep_pace()

    def _keep_pace(self) -> None:
        if self.activity.tick_seconds != self._tick_seconds:
            self._tick_seconds = self.activity.tick_seconds
            self.set_update_rate(self._tick_seconds)

    def on_draw(self) -> None:
        self.paint()
        self.scene_canvas.finish()

    def paint(self) -> None:
        """Lay out a frame without sending it to the screen."""
        canvas = self.scene_canvas
        width, height = self.get_framebuffer_size()
        if self.ctx.screen.viewport != (0, 0, width, height):
            ratio = self.get_pixel_ratio()  # arcade multiplies by it on a scaled display, and rounds down
            self.ctx.screen.viewport = 0, 0, (width + 0.5) / ratio, (height + 0.5) / ratio
        canvas.fit(width, height)
        canvas.adopt(Look.of(self.settings))
        canvas.shows_controller = self.by_controller
        if self._last_painted not in (None, self.scene):
            self._renderer.expect_a_scene()
        self._last_painted = self.scene
        canvas.begin()
        with canvas.ambient():
            self._visible_scenes()[0].backdrop.paint(canvas, self._room_time)
        if self.waiting:
            self.waiting.paint(canvas)
            return
        for scene in self._visible_scenes():
            entered = ease_out(scene.age / theme.FADE_SECONDS) if scene is self.scene else 1
            with canvas.layer(opacity=entered if scene.is_overlay else 0.4 + 0.6 * entered):
                if scene.is_overlay:
                    canvas.box(canvas.whole.grown(2), theme.NIGHT.faded(scene.dimming))
                if scene is self.scene or self.remote_play.is_live:
                    scene.paint(canvas)
                else:  # under an overlay, it can change only by something that the player does
                    canvas.repeat((scene, scene.age, self.scene, self.activity.touches), scene.paint, canvas)
                self.remote_play.paint(canvas, scene)
        if self.transition and self.transition[0] is self.scene:
            self.transition[1](canvas)
        if panel := self.key_panel:
            with canvas.layer(opacity=ease_out(panel.age / theme.FADE_SECONDS)):
                panel.paint(canvas)
        if trouble := self.home.trouble:
            paint_unsaved(canvas, f"{trouble} Still trying.")
        if self._has_room_for_toasts:
            with canvas.layer(0, STRIP_HEIGHT if trouble else 0):
                self._toasts.paint(canvas)

    @property
    def _has_room_for_toasts(self) -> bool:
        """They wait for a key panel along the top to be put away."""
        return not self.key_panel or self.key_panel.panel.top > HEIGHT / 8

    def _visible_scenes(self) -> list[Pane]:
        """The top scene and, if that is an overlay, the nearest whole one beneath."""
        whole = next(scene for scene in reversed(self.scenes) if not scene.is_overlay)
        return [whole] if whole is self.scene else [whole, self.scene]

    def _point(self, x: float, y: float) -> Point:
        return self.scene_canvas.point_at(x / self.width, 1 - y / self.height)

    # Input. Real keys always go to the scene; the pointer and controllers go to a key panel, if one is out.

    @property
    def _front(self) -> Pane:
        return self.waiting or self.key_panel or self.scene

    def act(self, action: Action) -> None:
        if action == Action.FULL_SCREEN:
            self.toggle_full_screen()
        else:
            self._front.act(action)

    def open_keyboard(self, field: TextField) -> None:
        """For a field of the top scene that is being typed in."""
        self.key_panel = Keyboard(self.scene, field, self._close_key_panel)

    def _close_key_panel(self) -> None:
        self.key_panel = None

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._front.hover(self._point(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.by_controller, point = False, self._point(x, y)
        if self.key_panel and not self.key_panel.panel.holds(point):
            self.key_panel.back()
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._front.pointer_down(point)
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self.act(Action.DELETE)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._front.pointer_drag(self._point(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._front.pointer_up(self._point(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if lines := self._wheel.turn(-scroll_y):
            self._front.scroll(lines)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.by_controller, action = False, action_for(symbol, modifiers)
        if self.key_panel and action == Action.BACK:
            self.key_panel.back()
        else:
            self.key_panel = None
            self._press(symbol, action)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._release(symbol)

    def _press_button(self, source: Source, button: str) -> None:
        if not self.activity.is_focused:  # a controller is heard even while it plays another program
            return
        self._wake()
        if self.waiting:
            return
        self.by_controller, scene = True, self._front
        if not self._has_met_controller:
            self._has_met_controller = True
            self.toast(_CONTROLLER_HELP)
        field = scene.control(scene.focus)
        if self.key_panel and self.key_panel.take_button(button):
            return
        if button == LIST_BUTTON and not self.key_panel:
            scene.stop_typing()
            self.key_panel = ActionList(scene, self.act, self._close_key_panel)
        elif button in ("a", "x") and isinstance(field, TextField):
            scene.activate(field)
            self.open_keyboard(field)
        else:
            scene.stop_typing()
            self._press(source, action_for_button(button, scene.offered_actions()))

    def _press(self, source: object, action: Action | None) -> None:
        self._held, self._repeat_in = (source, action) if action in REPEATING else None, _REPEAT_AFTER
        if action:
            self.act(action)

    def _release(self, source: object) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def on_activate(self) -> None:
        self.activity.is_focused = True
        self._wake()

    def on_deactivate(self) -> None:
        self._held, self.activity.is_focused = None, False
        self.conceal()

    def on_show(self) -> None:
        self.activity.is_shown = True
        self._wake()

    def on_hide(self) -> None:
        self.activity.is_shown = False
        self.conceal()

    def on_text(self, text: str) -> None:
        (self.waiting or self.scene).type(text)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self._dropped += map(Path, paths)
        self._hand_over_dropped()

    def _hand_over_dropped(self) -> None:
        """Files wait for any progress bar to end."""
        while self._dropped and not self.waiting and not isinstance(self.scene, Loading):
            self.scene.drop(self._dropped.pop(0))
