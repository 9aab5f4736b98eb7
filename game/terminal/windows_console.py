"""Erasing a Windows console that obeys no escape codes. rich's own `clear` does nothing there."""

import ctypes
import sys
from typing import IO, Any

_STANDARD_OUTPUT, _OBEYS_ESCAPE_CODES = -11, 4


def _kernel() -> Any:
    if sys.platform == "win32":
        return ctypes.WinDLL("kernel32")  # not `windll`, on whose functions rich sets types of its own
    raise OSError("this is not Windows")


def erase_console(stream: IO[str], escape_codes: str) -> None:
    """Blank every cell of its buffer, which holds the scrollback too."""
    kernel, mode, count = _kernel(), ctypes.c_uint32(), ctypes.c_uint32()
    console = ctypes.c_void_p(kernel.GetStdHandle(_STANDARD_OUTPUT))
    stream.flush()
    kernel.GetConsoleMode(console, ctypes.byref(mode))
    # Most can be asked to obey. A terminal that keeps a scrollback of its own is reached in no other way.
    if kernel.SetConsoleMode(console, mode.value | _OBEYS_ESCAPE_CODES):
        stream.write(escape_codes)
        stream.flush()
        kernel.SetConsoleMode(console, mode.value)
    facts = (ctypes.c_uint16 * 11)()  # a CONSOLE_SCREEN_BUFFER_INFO
    kernel.GetConsoleScreenBufferInfo(console, facts)
    columns, rows, _, _, colours, *_ = facts
    first_cell = 0
    kernel.FillConsoleOutputCharacterW(console, ord(" "), columns * rows, first_cell, ctypes.byref(count))
    kernel.FillConsoleOutputAttribute(console, colours, columns * rows, first_cell, ctypes.byref(count))
    kernel.SetConsoleCursorPosition(console, first_cell)
