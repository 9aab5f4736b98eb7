"""Things to click or to reach with the keys. A scene lists them afresh each frame, so they hold no state."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, fields
from operator import attrgetter
from typing import ClassVar, dataclass_transform

from game.art.lettering import width_of
from game.art.picture import Picture
from game.art.svg import emoji, symbol
from game.ui import theme
from game.ui.actions import Action, button_name
from game.ui.canvas import PULL, Align, Canvas
from game.ui.geometry import HEIGHT, WIDTH, Point, Rect, Size, at_least
from game.ui.look import Look
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_TURNED_MARKS = {"right": ("arrow", 0), "down": ("arrow", 90), "left": ("arrow", 180), "up": ("arrow", -90)}
_TURNED_MARKS["step back"] = "step", 180
_BUTTON_LETTERS = (92, theme.TITLE.size), (80, 36)
"""From so tall, a button's letters are at least so large."""
_KEY_ROOM = 44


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

    def measure(self, look: Look) -> Size:
        """What its words need. In a row or a column it takes that or its rectangle, whichever is larger."""
        return 0, 0

    @property
    def has_keycap(self) -> bool:
        return self.shortcut is not None and self.shortcut.is_letter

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

    def letters(self, look: Look) -> theme.Type:
        """A taller button has larger ones, unless it was given a style."""
        sizes = (size for tall, size in _BUTTON_LETTERS if self.rect.height >= tall)
        least = next(sizes, 0) if self.style is theme.LABEL else 0
        return self.style._replace(size=least) if least > look.sized(self.style).size else self.style

    def measure(self, look: Look) -> Size:
        style = self.letters(look)
        return look.width(self.label, style) + 64, look.height(style) + 26

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        top = self.rect.moved(0, 4 if pushed else -3 * highlight)
        body = Rect.between(top.left, top.top, top.right, self.rect.bottom + 8)
        if highlight:
            canvas.box(body.grown(8), self.colour.faded(0.7 * highlight), 28, blur=20)
            canvas.box(body.grown(8), theme.WHITE.faded(highlight), 28, outline=4)
        side = self.colour.toward(theme.WINE, 0.5)
        canvas.box(body.moved(0, 6).grown(2), theme.BLACK.faded(0.35), 22, blur=6)
        canvas.panel(body, side, 20, side)
        canvas.box(top, self.colour, 20)
        sheen = Rect.between(top.left + 5, top.top + 5, top.right - 5, top.y + 8)
        canvas.box(sheen, theme.WHITE.faded(0.5), 15, to=theme.WHITE.faded(0))
        self.paint_label(canvas, top)
        self.paint_keycap(canvas, top.right - 12, top.top)
        if self.key and not canvas.shows_controller:
            paint_key(canvas, self.key, top.right - 12, top.top)

    def paint_label(self, canvas: Canvas, top: Rect) -> None:
        canvas.text(self.label, top.x, top.y, self.letters(canvas.look), self.ink, room=top.width - 28)


class Tile(CachedControl):
    """A quiet, outlined button with an emoji, a symbol, words, or an emoji and words."""

    icon: str = ""
    """An id in content/art/icons.yaml, or a player's own emoji."""
    picture: Picture | None = None
    """In place of an icon, such as a portrait or a card. It is scaled to fit."""
    note: str = ""
    """A second line."""
    mark: str = ""
    """A symbol, or the way that an arrow points."""
    colour: Colour = theme.CYAN
    chosen: bool = False
    is_ticked: bool = False
    """Whether a tick is pinned to its corner."""
    is_centred: bool = False
    """Whether an icon and its words keep to the middle, as a tab's do."""
    wordless: bool = False
    radius: float = 18
    fill: Colour = theme.INK

    @staticmethod
    def icon_size(rect: Rect, *, wordless: bool = False) -> int:
        return round(rect.height * (0.74 if wordless else 0.64))

    @property
    def _style(self) -> theme.Type:
        return theme.SMALL_LABEL if 0 < self.rect.height <= 62 else theme.LABEL

    def _art(self, rect: Rect) -> tuple[Picture, float] | None:
        """With its scale."""
        if self.picture:
            return self.picture, (rect.height - 12) / self.picture.height
        return (emoji(self.icon, self.icon_size(rect, wordless=self.wordless)), 1) if self.icon else None

    def measure(self, look: Look) -> Size:
        if self.mark or self.wordless:
            return (0, 0) if self.rect.height else (64, 64)
        height = look.height(self._style) + (look.height(theme.NOTE) if self.note else 0)
        height = max(self.rect.height, height + (14 if self.rect.height else 27))
        width = max(look.width(self.label, self._style), look.width(self.note, theme.NOTE)) + 40
        if art := self._art(at_least(height=height)):
            width += art[0].width * art[1] + 10
        return width + self.has_keycap * _KEY_ROOM, height

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 2) if pushed else self.rect
        fill = self.fill.toward(theme.RAISED, 1 if self.chosen else 0.5 * highlight)
        edge = self.colour if self.chosen else theme.EDGE.toward(self.colour, highlight)
        canvas.panel(rect, edge, self.radius, fill, glow=highlight)
        if self.chosen and canvas.look.high_contrast:  # where every edge is bright
            canvas.box(rect, edge, self.radius, outline=6)
        self.paint_inside(canvas, rect, edge, highlight)
        if self.is_ticked:
            canvas.panel(badge := Rect(rect.right - 10, rect.top + 6, 38, 38), theme.GREEN, 19, theme.GREEN)
            canvas.picture(symbol("tick", 26), badge.x, badge.y, tint=theme.INK)

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        art, words = self._art(rect), rect.inset(left=12, right=12 + self.has_keycap * _KEY_ROOM)
        if self.mark:
            name, angle = _TURNED_MARKS.get(self.mark, (self.mark, 0))
            size = round(0.7 * self.icon_size(rect, wordless=self.wordless))
            canvas.picture(symbol(name, size), rect.x, rect.y, angle=angle, tint=theme.CREAM)
        elif art and self.wordless:
            canvas.picture(art[0], rect.x, rect.y, scale=art[1])
        elif art:
            width = art[0].width * art[1]
            spare = max(0, rect.width - self.measure(canvas.look)[0]) / 2 if self.is_centred else 0
            canvas.picture(art[0], rect.left + spare + 16 + width / 2, rect.y, scale=art[1])
            self._paint_words(canvas, words.inset(left=spare + width + 16), "left")
        else:
            self._paint_words(canvas, words, "centre")
        self.paint_keycap(canvas, rect.right - 32, rect.y)

    def _paint_words(self, canvas: Canvas, rect: Rect, align: Align) -> None:
        look, x, style = canvas.look, rect.x - PULL[align] * rect.width, self._style
        y = rect.y - (look.height(theme.NOTE) / 2 if self.note else 0)
        ink = self.colour.toward(theme.WHITE, 0.25) if self.chosen else theme.CREAM
        canvas.text(self.label, x, y, style, ink, align=align, room=rect.width)
        y = rect.y + look.height(style) / 2
        canvas.text(self.note, x, y, theme.NOTE, theme.MIST, align=align, room=rect.width)


class IconButton(Tile):
    """A square with a symbol for its `mark`. Pointing at it shows its name and its key beneath."""

    radius: float = 16

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 2) if pushed else self.rect
        canvas.panel(rect, self.colour, self.radius, self.fill, glow=highlight)
        canvas.picture(symbol(self.mark, round(0.62 * rect.height)), rect.x, rect.y, tint=theme.CREAM)
        if not highlight:
            return
        width = canvas.look.width(self.label, theme.SMALL_LABEL) + 32 + self.has_keycap * _KEY_ROOM
        x = max(width / 2 + 12, min(WIDTH - width / 2 - 12, rect.x))
        tip = Rect(x, rect.bottom + 38 if rect.y < HEIGHT - 120 else rect.top - 38, width, 52)
        with canvas.layer(opacity=highlight):
            canvas.panel(tip, self.colour, 14)
            canvas.text(self.label, tip.left + 16, tip.y, theme.SMALL_LABEL, align="left", room=width - 24)
            self.paint_keycap(canvas, tip.right - 28, tip.y)


class SettingRow(CachedControl):
    """A setting: its name on the left and its value on the right."""

    colour: Colour = theme.CYAN

    def measure(self, look: Look) -> Size:
        return look.width(self.label, theme.STRONG) + 220, look.height(theme.STRONG) + 20

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        if highlight:
            canvas.box(self.rect, self.colour.faded(0.13 * highlight), 16)
            canvas.box(self.rect, self.colour.faded(highlight), 16, outline=2.5)
        canvas.text(self.label, self.rect.left + 20, self.rect.y, theme.STRONG, align="left", room=self.room)

    @property
    def room(self) -> float:
        """For its name."""
        return self.rect.width / 2


def _paint_knob(canvas: Canvas, x: float, y: float, radius: float, *, lit: bool = True) -> None:
    colour = theme.CREAM if lit else theme.LILAC
    canvas.panel(Rect(x, y, 2 * radius, 2 * radius), colour.toward(theme.EDGE, 0.3), radius, colour)


class Switch(SettingRow):
    on: bool

    @property
    def room(self) -> float:
        return max(self.rect.width / 2, self.rect.width - 200)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        super().paint(canvas, highlight, pushed)
        track = Rect(self.rect.right - 58, self.rect.y, 80, 38)
        colours = (self.colour, self.colour) if self.on else (theme.EDGE, theme.NIGHT)
        canvas.panel(track, colours[0], 19, colours[1])
        _paint_knob(canvas, track.x + (21 if self.on else -21), track.y, 16, lit=self.on)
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
        canvas.panel(track.grown(4), theme.RULE, 10, theme.NIGHT)
        canvas.box(Rect.between(track.left - 1, track.top, knob, track.bottom), self.colour, 6)
        _paint_knob(canvas, knob, track.y, 17 + 2 * highlight)
        share = f"{self.value / self.most:.0%}"
        canvas.text(share, self.rect.right - 20, track.y, theme.NOTE, align="right", room=78)
