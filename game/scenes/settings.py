"""The settings screen, in three pages beside a preview. Each change takes effect and is saved at once."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial

from game.art.cards import card_back, styled
from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.content import shipped_content
from game.scenes.table.felt import paint_cloth, paint_neon_rim
from game.scenes.table.layout import fan
from game.scenes.table.sorting import Sorting
from game.storage.settings import (
    BACKS,
    CLOTHS,
    HAND_DIRECTIONS,
    HAND_ORDERS,
    LOUDEST,
    SPEEDS,
    TEXT_SIZES,
    Settings,
)
from game.ui import theme
from game.ui.actions import PAGE_TURNS, Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Button, Control, Slider, Switch, Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.motion import Pose
from game.ui.scene import Scene
from game.ui.system_window import monitors
from game.ui.theme import Colour
from game.ui.window import Window

_ROW, _GAP, _NOTE, _NAME_WIDTH = 76, 16, 38, 300
_PANEL = Rect(MIDDLE, 540, 1680, 980)
_COLUMN = Rect.between(_PANEL.left + 44, _PANEL.top + 140, _PANEL.left + 1010, _PANEL.bottom - 40)
_PREVIEW = Rect.between(_COLUMN.right + 44, _COLUMN.top + 8, _PANEL.right - 48, _PANEL.bottom - 150)
_DONE = Rect(_PREVIEW.x, _PANEL.bottom - 80, 260, 72)
_TABS = Rect.between(_COLUMN.left + _NAME_WIDTH, _PANEL.top + 40, _COLUMN.right - 16, _PANEL.top + 108)
_PAGES = {"play": ("Play", "sound"), "screen": ("Screen", "screen"), "cards": ("Cards", "cards")}
_WORDS = {"rising": "Low to high", "falling": "High to low", "rank": "By rank", "suit": "By suit"}
_HAND = ("3D", "5C", "7S", "9H", "10D", "QC", "KS")
"""From low to high."""
_CORNER = 56


@cache
def _back_named(name: str) -> Picture:
    """That back, whichever is chosen."""
    return styled(card_back(), back=name)


class _SampleTable:
    """A corner of a table, to show what the settings do."""

    def __init__(self) -> None:
        self._faces = shipped_content().pack("president", ("standard",)).faces

    def pictures(self) -> list[Picture]:
        return [card_face(self._faces[card]) for card in _HAND]

    def paint(self, canvas: Canvas, settings: Settings) -> None:
        canvas.still(self._paint, Sorting().as_set(settings))

    def _paint(self, canvas: Canvas, sorting: Sorting) -> None:
        rect = _PREVIEW
        paint_cloth(canvas, rect, canvas.look.cloth, _CORNER)
        paint_neon_rim(canvas, rect, theme.GOLD, _CORNER)
        for pose in fan(5, Pose(rect.x, rect.top + 126, scale=0.58), 44, 300, spread=36):
            paint_card(canvas, card_back(), pose)
        note = Rect(rect.x, rect.top + 326, rect.width - 56, 150)
        canvas.panel(note, fill=theme.INK)
        canvas.text("Your turn", note.x, note.top + 36, theme.STRONG, theme.GREEN, room=note.width - 40)
        words = Rect(note.x, note.y + 24, note.width - 40, 80)
        canvas.paragraph(
            "Fox played a pair of 4s. Beat it, or pass.", words, theme.NOTE, theme.MIST, "centre"
        )
        faces = (self._faces[card] for card in _HAND)
        hand = sorting.applied(faces, lambda face: (_HAND.index(face.card),), lambda face: (face.suit_place,))
        poses = fan(len(hand), Pose(rect.x, rect.bottom - 152, scale=0.8), 56, 400, spread=16)
        for card, pose in zip(hand, poses, strict=True):
            paint_card(canvas, card_face(self._faces[card]), pose)


class _BackSwatch(Tile):
    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        canvas.picture(_back_named(self.id.split()[-1]), self.rect.x, self.rect.y, scale=0.44)


class _ClothSwatch(Tile):
    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        paint_cloth(canvas, self.rect.grown(-12), self.id.split()[-1], 26)


class _Form:
    """Lays a page's settings out from the top down."""

    def __init__(self, settings: Settings, change: Callable[[str, object], None]) -> None:
        self._settings, self._change, self._y = settings, change, _COLUMN.top
        self.controls: list[Control] = []
        self.names: list[tuple[str, float]] = []
        self.notes: list[tuple[str, float]] = []

    def row(self, height: float = _ROW) -> Rect:
        rect = Rect(_COLUMN.x, self._y + height / 2, _COLUMN.width, height)
        self._y += height + _GAP
        return rect

    def note(self, words: str) -> None:
        self.notes.append((words, self._y))
        self._y += _NOTE

    def switch(self, label: str, key: str) -> None:
        on = getattr(self._settings, key)
        self.controls.append(Switch(label, self.row(), partial(self._change, key, not on), id=key, on=on))

    def slider(self, label: str, key: str) -> None:
        value, change = getattr(self._settings, key), partial(self._change, key)
        self.controls.append(Slider(label, self.row(), id=key, value=value, most=LOUDEST, change=change))

    def choice(
        self, name: str, key: str, labels: Mapping[object, str], kind: type[Tile] = Tile, height: float = _ROW
    ) -> None:
        row = self.row(height)
        self.names.append((name, row.y))
        strip = row.inset(left=_NAME_WIDTH, top=7, right=16, bottom=7)
        for (value, label), rect in zip(labels.items(), strip.columns(len(labels), 12), strict=True):
            press, chosen = partial(self._change, key, value), value == getattr(self._settings, key)
            self.controls.append(kind(label, rect, press, id=f"{key} {value}", chosen=chosen))


def _labelled(values: Sequence[str]) -> dict[object, str]:
    return {value: _WORDS.get(value, value.title().replace("X", "×")) for value in values}


class SettingsScene(Scene):
    is_overlay = True

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.focus = self._page = "play"
        self._monitors = monitors(window.display)
        self._preview = _SampleTable()

    def pictures(self) -> Iterable[Picture]:
        return [*self._preview.pictures(), *map(_back_named, BACKS)]

    def _change(self, key: str, value: object) -> None:
        window = self.window
        setattr(window.settings, key, value)
        window.save_settings()
        if key == "effects":
            window.audio.play("snap")
        elif key == "monitor":
            window.move_to_monitor(full_screen=window.fullscreen)

    def back(self) -> None:
        """Cards in a new style are drawn now, and not one by one in the middle of play."""
        window = self.window
        pictures = dict.fromkeys(each for scene in window.scenes[1:-1] for each in scene.pictures())
        window.prepare(pictures, window.close_scene)

    def act(self, action: Action) -> None:
        if action in PAGE_TURNS:
            pages = list(_PAGES)
            self._turn_to(pages[(pages.index(self._page) + PAGE_TURNS[action]) % len(pages)])
        else:
            super().act(action)

    def _turn_to(self, page: str) -> None:
        self.focus = self._page = page

    def _form(self) -> _Form:
        form = _Form(self.window.settings, self._change)
        {"play": self._play, "screen": self._screen, "cards": self._cards}[self._page](form)
        return form

    def _play(self, form: _Form) -> None:
        form.slider("Music", "music")
        form.slider("Sound effects", "effects")
        form.choice("Speed of play", "speed", _labelled(SPEEDS))
        form.switch("Reduced motion", "reduced_motion")
        form.note("No shaking, sparks or showers of coins.")
        form.switch("Bots react to big moments", "bot_reactions")
        form.switch("Slot machine in runs", "slot_machine")
        form.note("A run that is under way stays as it began.")

    def _screen(self, form: _Form) -> None:
        window, count = self.window, len(self._monitors)
        toggle = window.toggle_full_screen
        form.controls.append(
            Switch("Full screen", form.row(), toggle, id="full_screen", on=window.fullscreen)
        )
        form.choice("Monitor", "monitor", {at: str(at + 1) if at else "Main" for at in range(count)})
        if (chosen := window.settings.monitor) < count:
            size = f"{self._monitors[chosen].width} × {self._monitors[chosen].height} pixels."
            form.note(f"{size} No other is connected." if count == 1 else size)
        else:
            form.note(f"Monitor {chosen + 1} is not connected, so the main one stands in.")
        form.choice("Text size", "text_size", _labelled(TEXT_SIZES))
        form.note("For rules, prompts, notes and small labels.")
        form.switch("High contrast", "high_contrast")
        form.note("White words and bright edges on black.")

    def _cards(self, form: _Form) -> None:
        form.switch("Four-colour deck", "four_colours")
        form.note("Diamonds are blue and clubs are green.")
        form.choice("Sort hands", "hand_order", _labelled(HAND_ORDERS))
        form.choice("Direction", "hand_direction", _labelled(HAND_DIRECTIONS))
        form.note("“Usual” is each game's own. Sorcery sorts by cost or type.")
        form.choice("Card back", "back", dict.fromkeys(BACKS, ""), _BackSwatch, 160)
        form.note("A deck from a mod may bring its own back.")
        form.choice("Table", "cloth", dict.fromkeys(CLOTHS, ""), _ClothSwatch, 92)
        form.note("With the first cloth, Sorcery keeps its violet board.")

    def own_controls(self) -> Iterator[Control]:
        for (page, (title, icon)), rect in zip(_PAGES.items(), _TABS.columns(len(_PAGES), 12), strict=True):
            yield Tile(
                title, rect, partial(self._turn_to, page), id=page, icon=icon, chosen=page == self._page
            )
        yield from self._form().controls
        yield Button("Done", _DONE, self.back, id="done", colour=theme.CYAN)

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.still(_paint_frame)
        form, left = self._form(), _COLUMN.left + 20
        for name, y in form.names:
            canvas.text(name, left, y, theme.STRONG, align="left", room=_NAME_WIDTH - 36)
        for note, y in form.notes:
            canvas.text(note, left, y, theme.NOTE, theme.MIST, align="left", room=_COLUMN.width - 40)
        self._preview.paint(canvas, self.window.settings)


def _paint_frame(canvas: Canvas) -> None:
    canvas.panel(_PANEL, theme.CYAN, 32)
    canvas.text("Settings", _COLUMN.left + 20, _PANEL.top + 74, theme.HEADING, theme.CYAN, align="left")
    canvas.box(Rect(_COLUMN.x, _PANEL.top + 126, _COLUMN.width - 32, 2), theme.EDGE)
    canvas.text("Preview", _PREVIEW.x, _PANEL.top + 84, theme.LABEL, theme.LILAC)
