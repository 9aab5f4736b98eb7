"""Where lines come from: people at a keyboard, or a file of moves piped in."""

import io
import re
import select
import sys
import time
from dataclasses import dataclass
from typing import TextIO, TypeAlias

from game.logic.english import plain
from game.terminal.screen import Screen

if sys.platform == "win32":
    import msvcrt
else:
    import termios

DOUBLE_PRESS = 0.4
"""Seconds within which a second Enter is taken for a slip."""


class TableMovedOn(Exception):
    """The table moved on while a prompt was waiting, as one on another computer can."""


@dataclass(frozen=True, slots=True)
class InputLine:
    text: str
    number: int | None = None
    """Where it stands in piped input."""

    @property
    def command(self) -> str:
        return plain(self.text).lower()


class TypedInput:
    def __init__(self, stream: TextIO, screen: Screen) -> None:
        self._stream, self._screen = stream, screen

    def ask(self, prompt: str) -> InputLine:
        """Raises EOFError."""
        self._screen.prompt(prompt)
        if not (typed := self._stream.readline()):
            self._screen.say("")
            raise EOFError
        return InputLine(typed.strip())

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)

    def forget_presses(self, rest: float = DOUBLE_PRESS) -> None:
        """Drop what is typed until the keys have rested, so that only a fresh press can uncover a hand."""
        self.drop_typed()
        time.sleep(rest)
        while self.drop_typed():
            time.sleep(rest)

    def drop_typed(self) -> bool:
        """Say whether there was anything."""
        if sys.platform == "win32":
            was_typed = msvcrt.kbhit()
            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            # A terminal that has been closed is always ready, with nothing to read.
            was_typed = select.select([self._stream], [], [], 0)[0] and self._stream.isatty()
            termios.tcflush(self._stream, termios.TCIFLUSH)
        return bool(was_typed)


class PipedInput:
    """Moves, one a line. Blank lines and `#` comments are passed over."""

    def __init__(self, stream: TextIO, screen: Screen) -> None:
        self._screen = screen
        self._lines = (
            InputLine(text, number)
            for number, raw in enumerate(stream, 1)
            if (text := re.sub(r"(^|\s)#.*", "", raw).strip())
        )
        self._next: InputLine | None = None

    def peek(self) -> InputLine | None:
        self._next = self._next or next(self._lines, None)
        return self._next

    def ask(self, prompt: str) -> InputLine:
        """The next line, echoed as if it had been typed. Raises EOFError."""
        line, self._next = self.peek(), None
        if line is None:
            raise EOFError
        self._screen.prompt(prompt)
        self._screen.say(line.text)
        return line


Input: TypeAlias = TypedInput | PipedInput


def input_from(stream: TextIO | None, screen: Screen) -> Input:
    if not isinstance(stream, io.TextIOWrapper):  # the process was started with its input closed
        return PipedInput(io.StringIO(), screen)
    if stream.isatty():
        stream.reconfigure(errors="replace")
        return TypedInput(stream, screen)
    stream.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    return PipedInput(stream, screen)
