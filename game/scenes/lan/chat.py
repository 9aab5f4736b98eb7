"""Chat: the lines so far, a line to type, and the quick reactions."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.art.lettering import wrapped
from game.art.svg import emoji
from game.logic.errors import SetupError
from game.net import REACTIONS, ChatLine, Guest
from game.net.limits import MAX_CHAT
from game.net.messages import Reaction
from game.scenes.forms import FormScene
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import Point, Rect
from game.ui.headings import paint_heading
from game.ui.window import Window

_FIELD = "chat line"
_STEP, _INDENT, _A_PAGE = 36, 48, 8
_TURNS = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}


class ChatScene(FormScene):
    """A scene with the room's chat in one panel."""

    def __init__(self, window: Window, guest: Guest, panel: Rect) -> None:
        super().__init__(window)
        self.guest, self._panel, self._draft = guest, panel, ""
        self._area = Rect.between(panel.left + 28, panel.top + 84, panel.right - 28, panel.bottom - 168)
        self._fits = int(self._area.height // _STEP)
        self._scrolled = 0
        """Rows back from the newest."""

    @property
    def _style(self) -> theme.Type:
        return self.window.scene_canvas.look.sized(theme.NOTE)

    def _rows(self) -> Iterator[tuple[ChatLine, str | None]]:
        """Newest first. None stands for the row with the speaker's name."""
        for line in reversed(self.guest.chat):
            if not line.reaction:
                for words in reversed(wrapped(line.text, *self._style, self._area.width - _INDENT - 12)):
                    yield line, words
            if line.name:
                yield line, None

    def _latest(self, count: int) -> list[tuple[ChatLine, str | None]]:
        return list(islice(self._rows(), count))

    def chat_controls(self) -> list[Control]:
        panel, area = self._panel, self._area
        keys = Rect(area.x, panel.bottom - 126, area.width, 60).columns(len(REACTIONS), 10)
        entry = Rect(area.x - 62, panel.bottom - 54, area.width - 124, 58)
        send, change = Rect(area.right - 55, entry.y - 3, 110, 52), partial(setattr, self, "_draft")
        controls: list[Control] = [
            self.text_field(_FIELD, "Say something", entry, self._draft, MAX_CHAT, change),
            Button("Send", send, self._send, id="send", colour=theme.CYAN, style=theme.SMALL_LABEL),
            *(
                Tile(face, rect, partial(self.react, face), id=f"react {face}", icon=face, wordless=True)
                for face, rect in zip(REACTIONS, keys, strict=True)
            ),
        ]
        if len(self._latest(self._fits + 1)) > self._fits:
            for action, way in _TURNS.items():
                rect = Rect(area.x + 31 * way, panel.top + 44, 52, 52)
                turn = partial(self.scroll, way * _A_PAGE)
                controls.append(
                    Tile("Scroll", rect, turn, id=action.value.lower(), mark="arrow", mark_angle=90 * way)
                )
        return controls

    def react(self, face: Reaction) -> None:
        self.guest.react(face)

    def _send(self) -> None:
        try:
            if self._draft.strip():
                self.guest.say(self._draft)
        except SetupError as refusal:
            self.window.toast(str(refusal))
        else:
            self._draft, self._scrolled, self.focus = "", 0, _FIELD

    def scroll(self, lines: int) -> None:
        wanted = max(0, self._scrolled - lines)
        self._scrolled = max(0, len(self._latest(wanted + self._fits)) - self._fits)

    def act(self, action: Action) -> None:
        if action == Action.CONFIRM and self.focus == _FIELD and self._draft:
            self._typing = None
            self._send()
        elif action in _TURNS:  # even while a line is being typed
            self.scroll(_TURNS[action] * _A_PAGE)
        else:
            super().act(action)

    def paint_chat(self, canvas: Canvas) -> None:
        area = self._area
        paint_heading(canvas, self._panel, "Chat", theme.CYAN)
        canvas.box(area.grown(4), theme.INK, 16)
        left = area.left + _INDENT
        for row, (line, words) in enumerate(self._latest(self._scrolled + self._fits)[self._scrolled :]):
            y = area.bottom - _STEP * (row + 0.5) - 4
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
    _PANEL = Rect.between(1330, 14, 1906, 1066)

    def __init__(self, window: Window, guest: Guest) -> None:
        super().__init__(window, guest, self._PANEL)
        self.focus = _FIELD

    def controls(self) -> list[Control]:
        close = Rect(self._PANEL.right - 54, self._PANEL.top + 44, 52, 52)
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

    def paint(self, canvas: Canvas) -> None:
        self.paint_chat(canvas)
        self.paint_controls(canvas)
