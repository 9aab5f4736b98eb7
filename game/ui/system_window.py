"""arcade's window, made to behave alike on Windows, macOS and Linux."""

import sys
from collections.abc import Callable
from typing import Any

import arcade
import pyglet
from pyglet.display.base import Display, Screen
from pyglet.window import key

from game.storage.settings import MOST_MONITORS
from game.ui import macos

_MOST_OF_A_SCREEN = 0.85
"""What a window may take, leaving room for its title and the task bar."""
_X11_LETTERS = {
    key.user_key(code): ord(letter)
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for code, letter in enumerate(row, first)
}
"""By their places on the keyboard, which is all that pyglet tells of the keys of other alphabets."""


def monitors(display: Display) -> list[Screen]:
    """The main one, and then the others from left to right. Mirrored monitors count once."""
    main = display.get_default_screen()
    others = {(screen.x, screen.y): screen for screen in display.get_screens()}
    others.pop((main.x, main.y), None)
    return [main, *(others[place] for place in sorted(others))][:MOST_MONITORS]


class SystemWindow(arcade.Window):
    _is_running = False
    _error: BaseException | None = None
    _half_letter = ""

    def _create(self) -> None:
        self._file_drops = True  # arcade does not pass this argument on to pyglet
        if sys.platform == "darwin":
            macos.create_window(self, super()._create)
        else:
            super()._create()

    # Errors. Windows and macOS call us back through ctypes, which prints an exception and goes on.

    def run(self, view: arcade.View | None = None) -> None:
        """Until the window closes. An error in any handler stops the event loop and is raised from here."""
        self._is_running = True
        try:
            super().run(view)
        finally:
            self._is_running, error, self._error = False, self._error, None
        if error:
            raise error

    def guard(self, handler: Callable[..., object], *arguments: object) -> None:
        """Call a handler for the event loop. None is called after an error, since anything may be broken."""
        if self._error:
            return
        try:
            handler(*arguments)
        except BaseException as error:
            if not self._is_running:
                raise
            self._error = self._error or error
            pyglet.app.exit()

    def _dispatch_frame(self, delta_time: float) -> None:
        if not self.closed:
            self.guard(super()._dispatch_frame, delta_time)

    def set_update_rate(self, rate: float) -> None:
        super().set_update_rate(rate)
        if sys.platform == "darwin":
            macos.wake()

    # Input.

    def dispatch_event(self, *event: Any) -> None:
        match event:
            case ("on_key_press" | "on_key_release") as name, symbol, modifiers if sys.platform == "linux":
                event = name, _X11_LETTERS.get(symbol, symbol), modifiers
            case "on_text", text if "\ud800" <= text < "\udc00":  # Windows types an emoji in two halves
                self._half_letter = text
                return
            case "on_text", text if self._half_letter:
                halves, self._half_letter = self._half_letter + text, ""
                event = "on_text", halves.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        self.guard(super().dispatch_event, *event)

    def set_clipboard_text(self, text: str) -> None:
        # pyglet hands over one unit for each letter, though some take more. The padding gets cut off.
        if sys.platform == "linux":
            text = text.ljust(len(text.encode()))
        elif sys.platform == "win32":
            text = text.ljust(len(text.encode("utf-16-le")) // 2, "\0")
        super().set_clipboard_text(text)

    # Its place.

    def show_on(self, screen: Screen, *, full_screen: bool) -> None:
        """Fill the screen, or else lie in the middle of it, shrunk if need be."""
        self.set_fullscreen(full_screen, screen if full_screen else None)
        if full_screen:
            return
        self._centre_on(screen)  # first, since the window takes on the scale of the screen that it is on
        width, height = self._size_on_screen()
        share = _MOST_OF_A_SCREEN * min(screen.width / width, screen.height / height)
        if share < 1:
            width, height = self.get_size() if sys.platform == "win32" else (width, height)  # sized in points
            self.set_size(round(width * share), round(height * share))
        self._centre_on(screen)

    def _size_on_screen(self) -> tuple[int, int]:
        """As screens are measured: in points on macOS, and in pixels elsewhere."""
        return self.get_size() if sys.platform == "darwin" else self.get_framebuffer_size()

    def _centre_on(self, screen: Screen) -> None:
        width, height = self._size_on_screen()
        x, y = (screen.width - width) // 2, (screen.height - height) // 2
        if sys.platform == "darwin":
            macos.move_window(self, screen, x, y)
        else:
            self.set_location(screen.x + x, screen.y + y)
