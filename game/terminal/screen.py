"""Everything printed passes through here, so that no player's words are obeyed and no symbol is fatal."""

import codecs
import io
from colorsys import rgb_to_hsv
from typing import TextIO

from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text
from rich.theme import Theme

from game.resources import ASSETS
from game.terminal.windows_console import erase_console

WIDEST = 100
NARROW = 60
"""Under this many columns, what would stand side by side goes one under the other."""
THEME = Theme.read(str(ASSETS / "terminal_theme.ini"))
_ERASE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_CONTROLS = dict.fromkeys(code for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) != "\n")
_HUES = {0: "red", 50: "yellow", 130: "green", 180: "cyan", 225: "blue", 300: "magenta", 350: "red"}
_STAND_INS = dict(zip("♠♥♦♣●▲✚■★▶·–—−×…█░─", "SHDCo^+#*>|---x.#.-", strict=True))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_STAND_INS.get(symbol, "?") for symbol in error.object[error.start : error.end]), error.end


codecs.register_error("cardcade-stand-in", _stand_in)


def style_of(family: str, key: str) -> str:
    """Plain for a key that the theme does not know. A colour such as "#d92045" stands for its hue."""
    name = f"{family}.{_hue_of(key) if key.startswith('#') else key}"
    return name if name in THEME.styles else ""


def _hue_of(colour: str) -> str:
    """The nearest that every terminal has; "" for black, white or grey."""
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in bytes.fromhex(colour[1:])))
    nearest = min(_HUES, key=lambda degrees: abs(degrees - 360 * hue))
    return _HUES[nearest] if min(saturation, value) > 0.3 else ""


def inert(text: str) -> str:
    """The text without the control characters that a terminal would act on."""
    return text.translate(_CONTROLS)


class Screen:
    def __init__(self, stream: TextIO) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cardcade-stand-in")
        self._console = Console(file=stream, theme=THEME, markup=False, emoji=False, highlight=False)

    @property
    def width(self) -> int:
        return min(self._console.width, WIDEST)

    def show(self, *things: RenderableType) -> None:
        options = self._console.options.update_width(self.width)
        pieces = (piece for thing in things for piece in self._console.render(thing, options))
        self._console.print(Segments(Segment(inert(piece.text), piece.style) for piece in pieces))

    def say(self, words: str, style: str = "") -> None:
        self.show(Text(words, style))

    def say_unbroken(self, words: str, style: str = "") -> None:
        """A line with a command to be copied, which must not be broken however narrow the terminal."""
        self._console.print(Text(inert(words), style), soft_wrap=True)

    def prompt(self, words: str) -> None:
        self._console.print(Text(inert(words), "heading"), end=" ", soft_wrap=True)

    def erase(self) -> None:
        """Leave nothing of a hand to scroll back to."""
        if self._console.legacy_windows and self._console.file.isatty():
            erase_console(self._console.file, _ERASE_SCREEN_AND_SCROLLBACK)
        else:
            self._console.file.write(_ERASE_SCREEN_AND_SCROLLBACK)
            self._console.file.flush()
