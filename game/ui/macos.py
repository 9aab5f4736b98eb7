"""Where pyglet does not do what a Mac's user expects. It reaches into pyglet, whose version is pinned."""

import math
import signal
from collections.abc import Callable
from functools import cache
from importlib import import_module
from string import ascii_lowercase
from typing import Any

import pyglet

_TERMINATE_CANCEL, _SCROLL_WHEEL = 0, 22  # AppKit's numbers
_MODEL = slice(8, 20)
"""The part of a controller's GUID that holds its maker and product. Its bus and firmware lie either side."""
_LAID_OUT_ALIKE = {
    "5e040000130b": "5e040000200b",  # Xbox Series, as Xbox Wireless
    "4c050000f20d": "4c050000e60c",  # DualSense Edge, as DualSense
}


def _pyglet(module: str) -> Any:
    """These can be imported only on a Mac."""
    return import_module(f"pyglet.{module}")


def _loop() -> Any:
    return pyglet.app.platform_event_loop


def create_window(window: Any, create: Callable[[], None]) -> None:
    """Full screen is a borderless window, since pyglet's own shuts out Cmd-Tab and the system's prompts."""
    _mend_application()
    cocoa = _pyglet("libs.darwin.cocoapy")
    if not window.fullscreen:
        _loop().NSApp.setPresentationOptions_(cocoa.NSApplicationPresentationDefault)
        create()
        return
    _loop().NSApp.setPresentationOptions_(
        cocoa.NSApplicationPresentationHideDock | cocoa.NSApplicationPresentationHideMenuBar
    )
    kept = window._fullscreen, window._resizable, window._style
    window._fullscreen, window._resizable, window._style = False, False, window.WINDOW_STYLE_BORDERLESS
    try:
        create()
    finally:
        window._fullscreen, window._resizable, window._style = kept
    move_window(window, window.screen, 0, 0)
    window._mouse_in_window = True


def move_window(window: Any, screen: Any, x: int, y: int) -> None:
    """From the screen's lower left corner. pyglet's `set_location` misses a screen of another height."""
    corner = screen.get_nsscreen().frame().origin
    window._nswindow.setFrameOrigin_(_pyglet("libs.darwin.cocoapy").NSPoint(corner.x + x, corner.y + y))


def wake(after: float = 0) -> None:
    """Set the timer that turns the event loop on an M1. Other Macs have none."""
    if timer := _loop()._timer:
        cocoa = _pyglet("app.cocoa")
        with cocoa.AutoReleasePool():
            timer.setFireDate_(cocoa.NSDate.dateWithTimeIntervalSinceNow_(after))


def know_controllers_by_model() -> None:
    """pyglet takes every controller to be on USB, and ignores one unless its table has that very firmware."""
    devices, layouts = _pyglet("input.macos.darwin_hid"), _pyglet("input.controller")

    def layout(guid: str) -> object:
        model = _LAID_OUT_ALIKE.get(guid[_MODEL], guid[_MODEL])
        kin = [line.split(",")[0] for line in layouts.mapping_list if line[_MODEL] == model]
        return layouts.get_mapping(guid) or (layouts.get_mapping(kin[-1]) if kin else None)

    devices.get_mapping = layout


@cache
def _mend_application() -> None:
    _quit_by_closing()
    _know_letters_by_place()
    _scroll_as_others_do()
    _sleep_between_frames()


def _quit_by_closing() -> None:
    """Cmd-Q and the Dock's Quit would end the process there and then."""
    delegate = _pyglet("app.cocoa")._AppDelegate_Implementation._AppDelegate

    def applicationShouldTerminate_(_delegate: object, _sender: object) -> int:
        for window in list[Any](pyglet.app.windows):
            window.dispatch_event("on_close")
        return _TERMINATE_CANCEL

    delegate.method("Q@")(applicationShouldTerminate_)
    _loop().NSApp.setDelegate_(None)  # it notes what a delegate answers to when it is given one
    _loop().NSApp.setDelegate_(_loop().appdelegate)
    for number in (signal.SIGINT, signal.SIGTERM):  # pyglet's handlers count on the process ending
        signal.signal(number, lambda *_: pyglet.app.exit())


def _know_letters_by_place() -> None:
    """pyglet knows a key by its letter, and so knows none of a Greek or Russian keyboard."""
    view, codes = _pyglet("window.cocoa.pyglet_view"), _pyglet("libs.darwin.quartzkey")
    letters = {getattr(codes, f"QZ_{letter}"): ord(letter) for letter in ascii_lowercase}
    by_letter = view.getSymbol
    view.getSymbol = lambda event: by_letter(event) or letters.get(event.keyCode())


def _scroll_as_others_do() -> None:
    """pyglet turns scrolling upside down, and a slow notch of a wheel comes as a tenth of one."""
    view = _pyglet("window.cocoa.pyglet_view")
    of_pointer = view.getMouseDelta

    def delta(event: Any) -> Any:
        if event.type() != _SCROLL_WHEEL:
            return of_pointer(event)
        up = event.deltaY()
        is_touchpad = event.hasPreciseScrollingDeltas()
        return event.deltaX(), up if is_touchpad else math.copysign(math.ceil(abs(up)), up)

    view.getMouseDelta = delta


def _sleep_between_frames() -> None:
    """On an M1, pyglet would look at its clock ten thousand times a second."""
    events: Any = pyglet.app.event_loop
    idle, notify = events.idle, _loop().notify

    def idle_and_sleep() -> float | None:
        seconds: float | None = idle()
        wake(after=seconds or 0)
        return seconds

    def notify_and_wake() -> None:
        notify()
        wake()

    events.idle, _loop().notify = idle_and_sleep, notify_and_wake
