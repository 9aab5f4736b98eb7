"""Chat: the lines so far, a line to type, and the quick reactions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice

from game.art.lettering import wrapped
from game.art.svg import emoji
from game.net import REACTIONS, ChatLine, Guest
from game.net.limits import MAX_CHAT
from game.net.messages import Reaction
from game.scenes.forms import FormScene, refusal_toasted
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.actions import PAGE_TURNS, Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import CANVAS, Point, Rect
from game.ui.layout import Box, Layout, Panel, Text, column, row
from game.ui.look import Look
from game.ui.window import Window

_FIELD = "chat line"
_INDENT, _A_PAGE = 52, 8


@lru_cache(maxsize=4)
def _frame(panel: Rect, look: Look) -> Layout:
    """The plate, and the places on it."""
    head = row(
        Text("Chat", theme.SIGN, theme.CYAN, "left", grows=True),
        Box(name="paging", width=114),
        Box(name="corner", width=52),
        gap=10,
        height=52,
    )
    lines = Panel(Box(name="lines"), None, theme.NIGHT, 14, padding=(8, 6), grows=True)
    send = Box(name="send", width=look.width("Send", theme.SMALL_LABEL) + 50)
    entry = row(Box(name="entry", grows=True), send, gap=14, height=look.height(theme.BODY) + 24)
    inside = column(head, lines, Box(name="reactions", height=56), entry, gap=10)
    return Layout(Panel(inside, theme.CYAN, radius=26, padding=(22, 18)), look, panel)


class ChatScene(FormScene):
    """A scene with the room's chat in one panel."""

    def __init__(self, window: Window, guest: Guest, panel: Rect) -> None:
        super().__init__(window)
        self.guest, self._panel, self._draft = guest, panel, ""
        self._scrolled = 0
        """Rows back from the newest."""

    @property
    def _chat_places(self) -> Layout:
        return _frame(self._panel, self.look)

    @property
    def _step(self) -> float:
        return self.look.height(theme.NOTE) + 8

    @property
    def _fits(self) -> int:
        return int(self._chat_places["lines"].height // self._step)

    @property
    def _style(self) -> theme.Type:
        return self.look.sized(theme.NOTE)

    def _rows(self) -> Iterator[tuple[ChatLine, str | None]]:
        """Newest first. None stands for the row with the speaker's name."""
        style, room = self._style, self._chat_places["lines"].width - _INDENT - 8
        for line in reversed(self.guest.chat):
            if not line.reaction:
                for words in reversed(wrapped(line.text, *style, room)):
                    yield line, words
            if line.name:
                yield line, None

    def _latest(self, count: int) -> list[tuple[ChatLine, str | None]]:
        return list(islice(self._rows(), count))

    def chat_controls(self) -> Iterator[Control]:
        places, change = self._chat_places, partial(setattr, self, "_draft")
        keys, entry, send = (
            places["reactions"].columns(len(REACTIONS), 10),
            places["entry"],
            places["send"].inset(bottom=8),
        )
        field = self.text_field(_FIELD, "Say something", entry, self._draft, MAX_CHAT, change)
        yield replace(field, submit=self._send)
        yield Button("Send", send, self._send, id="send", colour=theme.CYAN, style=theme.SMALL_LABEL)
        for face, rect in zip(REACTIONS, keys, strict=True):
            yield Tile(face, rect, partial(self.react, face), id=f"react {face}", icon=face, wordless=True)
        if len(self._latest(self._fits + 1)) > self._fits:
            for mark, way, rect in zip(("up", "down"), (-1, 1), places["paging"].columns(2, 10), strict=True):
                yield Tile("Scroll", rect, partial(self.scroll, way * _A_PAGE), id=f"page {mark}", mark=mark)

    def react(self, face: Reaction) -> None:
        self.guest.react(face)

    def _send(self) -> None:
        with refusal_toasted(self.window):
            if self._draft.strip():
                self.guest.say(self._draft)
            self._draft, self._scrolled, self.focus = "", 0, _FIELD

    def scroll(self, lines: int) -> None:
        wanted = max(0, self._scrolled - lines)
        self._scrolled = max(0, len(self._latest(wanted + self._fits)) - self._fits)

    def act(self, action: Action) -> None:
        if action in PAGE_TURNS:  # even while a line is being typed
            self.scroll(PAGE_TURNS[action] * _A_PAGE)
        else:
            super().act(action)

    def paint_behind(self, canvas: Canvas) -> None:
        area, step = self._chat_places["lines"], self._step
        self._chat_places.paint(canvas)
        left = area.left + _INDENT
        for at, (line, words) in enumerate(self._latest(self._scrolled + self._fits)[self._scrolled :]):
            y = area.bottom - step * (at + 0.5)
            if words is None:
                paint_portrait(canvas, line.avatar, area.left + 22, y, 16, theme.EDGE, ring=2)
                room = area.width - 2 * _INDENT
                width = canvas.text(
                    line.name, left, y, theme.SMALL_LABEL, theme.GOLD, align="left", room=room
                )
                if line.reaction:
                    canvas.picture(emoji(line.text, 32), left + width + 26, y)
            else:
                colour = theme.CREAM if line.name else theme.LILAC
                canvas.text(words, left, y, self._style, colour, align="left")


class ChatDrawer(ChatScene):
    """Chat at the side of a game, which goes on beside it."""

    is_overlay = True
    dimming = 0.2
    _PANEL = CANVAS.grown(-14).inset(left=1316)

    def __init__(self, window: Window, guest: Guest) -> None:
        super().__init__(window, guest, self._PANEL)
        self.focus = _FIELD

    def controls(self) -> list[Control]:
        close = self._chat_places["corner"]
        return [*self.chat_controls(), Tile("Close", close, self.back, id="close", mark="cross")]

    def react(self, face: Reaction) -> None:
        super().react(face)
        self.back()

    def type(self, text: str) -> None:
        if self.age:  # and not the letter of the key that opened it
            super().type(text)

    def pointer_down(self, point: Point) -> None:
        if self._PANEL.holds(point) or self.control_at(point):
            super().pointer_down(point)
        elif self.age > theme.DEAF_SECONDS:
            self.back()
