import io

import pytest

from game.terminal import windows_console
from game.terminal.screen import Screen
from tests.terminal.playing import ERASE


class Console(io.StringIO):
    """A Windows console of 80 by 300 cells, and the calls of kernel32 that act on it."""

    def __init__(self, can_obey):
        super().__init__()
        self.can_obey, self.mode, self.obeyed = can_obey, 3, ""
        self.cells, self.colours, self.cursor = ["♠"] * 80 * 300, [12] * 80 * 300, 80 * 299

    def isatty(self):
        return True

    def write(self, text):
        assert self.mode & 4, "an escape code was printed as text"
        self.obeyed += text

    def GetStdHandle(self, _):
        return 7

    def GetConsoleMode(self, _, mode):
        mode._obj.value = self.mode

    def SetConsoleMode(self, _, mode):
        self.mode = mode if self.can_obey else self.mode
        return self.can_obey

    def GetConsoleScreenBufferInfo(self, _, facts):
        facts[:] = 80, 300, 0, 299, 7, 0, 275, 79, 299, 80, 25

    def FillConsoleOutputCharacterW(self, _, letter, count, start, __):
        self.cells[start : start + count] = chr(letter) * count

    def FillConsoleOutputAttribute(self, _, colours, count, start, __):
        self.colours[start : start + count] = [colours] * count

    def SetConsoleCursorPosition(self, _, cell):
        self.cursor = cell


@pytest.mark.parametrize("can_obey", [True, False])
def test_a_legacy_windows_console_keeps_nothing_of_a_hand(monkeypatch, can_obey):
    console = Console(can_obey)
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr(windows_console, "_kernel", lambda: console)
    Screen(console).erase()
    assert (set(console.cells), set(console.colours), console.cursor) == ({" "}, {7}, 0)
    assert (console.obeyed, console.mode) == (ERASE * can_obey, 3)


@pytest.mark.parametrize("is_windows", [True, False])
def test_any_other_stream_is_told_to_erase_its_scrollback(monkeypatch, is_windows):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: is_windows)  # as it says of a pipe
    Screen(stream := io.StringIO()).erase()
    assert stream.getvalue() == "\x1b[H\x1b[2J\x1b[3J"
