"""Things to click or to reach with the keys. A scene lists them afresh each frame, so they hold no state."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, fields
from operator import attrgetter
from typing import ClassVar, dataclass_transform

from game.art.lettering import width_of
from game.art.svg import emoji, symbol
from game.ui import theme
from game.ui.actions import Action, button_name
from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, WIDTH, Point, Rect
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_TURNED_MARKS = {"right": ("arrow", 0), "down": ("arrow", 90), "left": ("arrow", 180), "up": ("arrow", -90)}
_TURNED_MARKS["step back"] = "step", 180


def paint_key(canvas: Canvas, name: str, x: float, y: float) -> None:
    """A key of the keyboard. A long name reaches to the left."""
    width = max(32, width_of(name, *theme.NOTE) + 16)
    canvas.panel(cap := Rect(x + 16 - width / 2, y, width, 32), theme.CREAM, 8)
    canvas.text(name, cap.x, y, theme.NOTE)


def paint_button_cap(canvas: Canvas, name: str, x: float, y: float) -> None:
    """A controller's button. Three dots stand for the one that lists the actions."""
    canvas.panel(Rect(x, y, 36 if len(name) == 1 else 46, 36), theme.GOLD, 18, theme.INK)
    if name:
        canvas.text(name, x, y, theme.NOTE, theme.CREAM, room=34)
    else:
        canvas.picture(symbol("more", 28), x, y, tint=theme.CREAM)


@dataclass_transform(kw_only_default=True)
@dataclass
class Control:
    """Every subclass is a dataclass too, and takes its own fields by keyword."""

    label: str
    rect: Rect
    press: Callable[[], object] = lambda: None
    _: KW_ONLY
    id: str
    """Keeps the focus on it from frame to frame, and is what it is looked up by."""
    shortcut: Action | None = None
    sound: str = "click"
    scroll: Scroll | None = None
    """The scrolling area that it lies in, and is cut off by."""
    takes_keys: bool = True

    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True)(cls)

    def holds(self, point: Point) -> bool:
        return self.rect.holds(point) and (not self.scroll or self.scroll.area.holds(point))

    def drag(self, point: Point) -> None:
        """The pointer went down on it, and is now here."""

    def take(self, action: Action) -> bool:
        """Use an action that would otherwise move the focus."""
        return False

    def show(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        self.paint(canvas, highlight, pushed)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        """`highlight` rises from 0 to 1 as it gains the focus."""

    def paint_keycap(self, canvas: Canvas, x: float, y: float) -> None:
        """Show the shortcut, if it is a letter that nobody could guess."""
        if not (self.shortcut and self.shortcut.is_letter):
            return
        if canvas.shows_controller:
            paint_button_cap(canvas, button_name(self.shortcut), x, y)
        else:
            paint_key(canvas, self.shortcut.value, x, y)


class CachedControl(Control):
    """Its fields are all that its looks depend on, so it is painted only as they change."""

    _looks: ClassVar["attrgetter[Hashable]"]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._looks = attrgetter("__class__", *(field.name for field in fields(cls) if field.name != "press"))

    def show(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        canvas.repeat((self._looks(self), highlight, pushed), self.paint, canvas, highlight, pushed)


class Hotspot(Control):
    """Makes something that is already on screen pressable, and rings it when it has the focus."""

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        if highlight:
            canvas.box(self.rect.grown(4), theme.CYAN.faded(highlight), 22, outline=4)


class Button(CachedControl):
    """A bright, raised button."""

    colour: Colour = theme.GOLD
    ink: Colour = theme.INK
    style: theme.Type = theme.LABEL
    key: str = ""
    """The name of a key that presses it without being its shortcut, such as Enter."""

    @staticmethod
    def width_for(label: str) -> float:
        return max(190, width_of(label, *theme.LABEL) + 80)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        top = self.rect.moved(0, 4 if pushed else -3 * highlight)
        body = Rect.between(top.left, top.top, top.right, self.rect.bottom + 8)
        if highlight:
            canvas.box(body.grown(8), self.colour.faded(0.7 * highlight), 28, blur=20)
            canvas.box(body.grown(8), theme.WHITE.faded(highlight), 28, outline=4)
        side = self.colour.toward(theme.WINE, 0.5)
        canvas.panel(body, side, 20, side)
        canvas.box(top, self.colour, 20)
        sheen = Rect.between(top.left + 5, top.top + 5, top.right - 5, top.y + 8)
        canvas.box(sheen, theme.WHITE.faded(0.5), 15, to=theme.WHITE.faded(0))
        self.paint_label(canvas, top)
        self.paint_keycap(canvas, top.right - 12, top.top)
        if self.key and not canvas.shows_controller:
            paint_key(canvas, self.key, top.right - 12, top.top)

    def paint_label(self, canvas: Canvas, top: Rect) -> None:
        canvas.text(self.label, top.x, top.y, self.style, self.ink, room=top.width - 28)


class Tile(CachedControl):
    """A quiet, outlined button with an emoji, a symbol, words, or an emoji and words."""

    icon: str = ""
    """An id in content/art/icons.yaml, or a player's own emoji."""
    mark: str = ""
    """A symbol, or the way that an arrow points."""
    colour: Colour = theme.CYAN
    chosen: bool = False
    wordless: bool = False
    radius: float = 18
    fill: Colour = theme.INK

    @staticmethod
    def icon_size(rect: Rect, *, wordless: bool = False) -> int:
        return round(rect.height * (0.74 if wordless else 0.64))

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 2) if pushed else self.rect
        fill = self.fill.toward(self.colour, 0.2) if self.chosen else self.fill
        edge = self.colour if self.chosen else theme.EDGE.toward(self.colour, highlight)
        canvas.panel(rect, edge, self.radius, fill, glow=highlight)
        if self.chosen and canvas.look.high_contrast:  # where every edge is bright
            canvas.box(rect, edge, self.radius, outline=6)
        self.paint_inside(canvas, rect, edge, highlight)

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        size = self.icon_size(rect, wordless=self.wordless)
        style = theme.LABEL if rect.height > 62 else theme.SMALL_LABEL
        if self.mark:
            name, angle = _TURNED_MARKS.get(self.mark, (self.mark, 0))
            canvas.picture(symbol(name, round(0.7 * size)), rect.x, rect.y, angle=angle)
        elif self.icon and self.wordless:
            canvas.picture(emoji(self.icon, size), rect.x, rect.y)
        elif self.icon:
            canvas.picture(emoji(self.icon, size), rect.left + 16 + size / 2, rect.y)
            canvas.text(
                self.label, rect.left + 30 + size, rect.y, style, align="left", room=rect.width - 42 - size
            )
        else:
            canvas.text(self.label, rect.x, rect.y, style, room=rect.width - 24)
        self.paint_keycap(canvas, rect.right - 32, rect.y)


class IconButton(Tile):
    """A square with a symbol for its `mark`. Pointing at it shows its name and its key beneath."""

    radius: float = 16

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 2) if pushed else self.rect
        canvas.panel(rect, self.colour, self.radius, self.fill, glow=highlight)
        canvas.picture(symbol(self.mark, round(0.62 * rect.height)), rect.x, rect.y, tint=theme.CREAM)
        if not highlight:
            return
        has_key = self.shortcut is not None and self.shortcut.is_letter
        width = width_of(self.label, *canvas.look.sized(theme.SMALL_LABEL)) + (76 if has_key else 32)
        x = max(width / 2 + 12, min(WIDTH - width / 2 - 12, rect.x))
        tip = Rect(x, rect.bottom + 38 if rect.y < HEIGHT - 120 else rect.top - 38, width, 52)
        with canvas.layer(opacity=highlight):
            canvas.panel(tip, self.colour, 14)
            canvas.text(self.label, tip.left + 16, tip.y, theme.SMALL_LABEL, align="left", room=width - 24)
            self.paint_keycap(canvas, tip.right - 28, tip.y)


class SettingRow(CachedControl):
    """A setting: its name on the left and its value on the right."""

    colour: Colour = theme.CYAN

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        if highlight:
            canvas.box(self.rect, self.colour.faded(0.13 * highlight), 16)
            canvas.box(self.rect, self.colour.faded(highlight), 16, outline=2.5)
        canvas.text(self.label, self.rect.left + 20, self.rect.y, theme.STRONG, align="left", room=self.room)

    @property
    def room(self) -> float:
        """For its name."""
        return self.rect.width / 2


class Switch(SettingRow):
    on: bool

    @property
    def room(self) -> float:
        return max(self.rect.width / 2, self.rect.width - 200)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        super().paint(canvas, highlight, pushed)
        track = Rect(self.rect.right - 58, self.rect.y, 80, 38)
        canvas.panel(track, self.colour if self.on else theme.EDGE, 19, self.colour if self.on else theme.INK)
        canvas.disc(track.x + (21 if self.on else -21), track.y, 14, theme.INK if self.on else theme.LILAC)
        words, colour = ("On", theme.CREAM) if self.on else ("Off", theme.MIST)
        canvas.text(words, track.left - 14, track.y, theme.NOTE, colour, align="right", room=60)


class Slider(SettingRow):
    value: int
    most: int
    change: Callable[[int], object]

    @property
    def room(self) -> float:
        return self.rect.width / 2 - 60

    @property
    def track(self) -> Rect:
        return Rect.between(self.rect.x - 20, self.rect.y - 6, self.rect.right - 120, self.rect.y + 6)

    def drag(self, point: Point) -> None:
        if point.x > self.track.left - 40:
            self._set(round((point.x - self.track.left) / self.track.width * self.most))

    def take(self, action: Action) -> bool:
        step = {Action.LEFT: -1, Action.RIGHT: 1}.get(action, 0)
        self._set(self.value + step)
        return step != 0

    def _set(self, value: int) -> None:
        if (value := max(0, min(self.most, value))) != self.value:
            self.change(value)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        super().paint(canvas, highlight, pushed)
        track = self.track
        knob = track.left + track.width * self.value / self.most
        canvas.box(track, theme.LILAC if canvas.look.high_contrast else theme.NIGHT, 6)
        canvas.box(Rect.between(track.left - 1, track.top, knob, track.bottom), self.colour, 6)
        canvas.disc(knob, track.y, 16 + 2 * highlight, theme.CREAM)
        share = f"{self.value / self.most:.0%}"
        canvas.text(share, self.rect.right - 20, track.y, theme.NOTE, align="right", room=78)
