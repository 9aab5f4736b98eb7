"""The settings screen, in three pages beside a preview. Each change takes effect and is saved at once."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial

from game.art.cards import card_back, styled
from game.art.drawings import Frame
from game.art.faces import card_face
from game.art.picture import Picture
from game.art.rooms import drawing_of, thumbnail
from game.art.svg import part
from game.logic.content import shipped_content
from game.scenes.portrait import paint_portrait, portrait
from game.scenes.table.layout import fan
from game.scenes.table.sorting import Sorting
from game.storage.settings import BACKS, CLOTHS, HAND_DIRECTIONS, HAND_ORDERS, LOUDEST, SPEEDS, TEXT_SIZES
from game.ui import theme
from game.ui.actions import PAGE_TURNS, Action
from game.ui.backdrop import DIM_HALL, HALL, Backdrop
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Slider, Switch, Tile
from game.ui.geometry import FIT, Rect, Size, at_least
from game.ui.layout import Box, Confined, Drawing, Item, Panel, Paragraph, Text, column, padded, row
from game.ui.look import Look
from game.ui.motion import Pose
from game.ui.pane import TitleSign
from game.ui.plain_table import paint_cloth, paint_plain_table, paint_sky
from game.ui.plates import GAP, page, paint_framed, plate, tabs
from game.ui.scene import Scene
from game.ui.system_window import monitors
from game.ui.theme import Colour
from game.ui.window import Window

_PAGES = {"play": ("Play", "sound"), "screen": ("Screen", "screen"), "cards": ("Cards", "cards")}
_WORDS = {"rising": "Low to high", "falling": "High to low", "rank": "By rank", "suit": "By suit"}
_HAND = ("3D", "5C", "7S", "9H", "10D", "QC", "KS")
"""From low to high."""
_ROOM, _RIVAL = "teahouse", "🦊"
_ROOM_VIEW, _ROOM_SCALE = Frame(530, 0, 860, 1080), 0.84
_PREVIEW_WIDTH, _NAME_WIDTH = 720, 290
_SETTING, _OPTION = at_least(height=64), at_least(height=62)


@cache
def _back_named(name: str) -> Picture:
    """That back, whichever is chosen."""
    return styled(card_back(), back=name)


class _SampleTable:
    """The middle of a table in play, to show what the settings do."""

    def __init__(self) -> None:
        self._faces = shipped_content().pack("president", ("standard",)).faces
        self._room = part(drawing_of(_ROOM), _ROOM_VIEW, scale=_ROOM_SCALE)

    def pictures(self) -> list[Picture]:
        return [self._room, portrait(_RIVAL), *(card_face(self._faces[card]) for card in _HAND)]

    def paint(self, sorting: Sorting, canvas: Canvas, rect: Rect) -> None:
        self._paint_room(canvas, rect)
        paint_portrait(canvas, _RIVAL, rect.x - 130, rect.top + 250, 84, theme.GOLD)
        for pose in fan(5, Pose(rect.x + 140, rect.top + 290, scale=0.56), 36, 300, spread=36):
            paint_card(canvas, card_back(), pose)
        name = Panel(Text("Fox", theme.LABEL), theme.GOLD, padding=(24, 4), width=190)
        name.paint_at(canvas, rect.x - 130, rect.top + 350)
        words = Paragraph("Fox played a pair of 4s. Beat it, or pass.", theme.NOTE, align="centre")
        prompt = column(Text("Your turn", theme.SMALL_LABEL, theme.GREEN), words)
        Panel(prompt, theme.GREEN, width=rect.width - 110).paint_at(canvas, rect.x, rect.top + 500)
        faces = (self._faces[card] for card in _HAND)
        hand = sorting.applied(faces, lambda face: (_HAND.index(face.card),), lambda face: (face.suit_place,))
        poses = fan(len(hand), Pose(rect.x, rect.bottom - 172, scale=0.92), 70, 460, spread=16)
        for card, pose in zip(hand, poses, strict=True):
            paint_card(canvas, card_face(self._faces[card]), pose)

    def _paint_room(self, canvas: Canvas, rect: Rect) -> None:
        if not Backdrop(_ROOM).is_plain(canvas.look):
            paint_framed(canvas, self._room, rect, theme.GOLD)
            return
        with canvas.clipped(rect.grown(-3)):
            paint_sky(canvas, rect, 1)
            paint_plain_table(canvas, rect.inset(left=-300, top=240, right=-300, bottom=150), 0, theme.GOLD)
        canvas.box(rect, theme.GOLD, 12, outline=5)


class _BackSwatch(Tile):
    back: str

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        picture = _back_named(self.back)
        for side in (-1, 1):
            pose = Pose(
                rect.x + 20 * side, rect.y, (7 + 3 * highlight) * side, 0.8 * rect.height / picture.height
            )
            paint_card(canvas, picture, pose)

    def measure(self, look: Look) -> Size:
        return 0, 136


class _ClothSwatch(Tile):
    cloth: str

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        name_height = canvas.look.height(theme.SMALL_LABEL) + 4
        swatch = rect.grown(-10).inset(bottom=name_height - 6)
        if self.cloth == "usual":
            paint_framed(canvas, thumbnail(_ROOM), swatch, theme.NIGHT)
        else:
            paint_cloth(canvas, swatch, self.cloth, 12)
        canvas.text(self.label, rect.x, swatch.bottom + name_height / 2, theme.SMALL_LABEL, room=swatch.width)

    def measure(self, look: Look) -> Size:
        return 0, 90 + look.height(theme.SMALL_LABEL)


def _setting(*lines: Item, note: str = "") -> Box:
    """A strip of its own, with any note beneath."""
    words = padded(Paragraph(note, theme.NOTE, theme.MIST), 20, 3) if note else None
    return Panel(column(*lines, words), None, theme.PANEL, 18, (6, 6), grows=True)


def _labelled(values: Sequence[str]) -> dict[object, str]:
    return {value: _WORDS.get(value, value.title().replace("X", "×")) for value in values}


class SettingsScene(Scene):
    title_sign = TitleSign("SETTINGS", theme.CYAN)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.focus = self._page = "play"
        beneath = next(scene for scene in reversed(window.scenes) if not scene.is_overlay)
        room = DIM_HALL if beneath.backdrop.room == HALL else beneath.backdrop  # whose signs would be blank
        self.tune, self.backdrop = beneath.tune, room._replace(light=0.4)
        self._monitors = monitors(window.display)
        self._preview = _SampleTable()

    def pictures(self) -> Iterable[Picture]:
        return [*self._preview.pictures(), thumbnail(_ROOM), *map(_back_named, BACKS)]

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

    # The kinds of setting.

    def _switch(self, label: str, key: str, note: str = "") -> Box:
        on = getattr(self.window.settings, key)
        return _setting(Switch(label, _SETTING, partial(self._change, key, not on), id=key, on=on), note=note)

    def _slider(self, label: str, key: str) -> Slider:
        value, change = getattr(self.window.settings, key), partial(self._change, key)
        return Slider(label, _SETTING, id=key, value=value, most=LOUDEST, change=change)

    def _tile(self, key: str, value: object, label: str, kind: Callable[..., Tile] = Tile) -> Tile:
        chosen = value == getattr(self.window.settings, key)
        return kind(label, _OPTION, partial(self._change, key, value), id=f"{key} {value}", chosen=chosen)

    def _choice(self, name: str, key: str, labels: Mapping[object, str]) -> Box:
        tiles = row(*(self._tile(key, *each) for each in labels.items()), gap=12, even=True)
        title = Confined(Text(name, theme.STRONG, align="left"), width=_NAME_WIDTH)
        return padded(row(title, Confined(tiles, grows=True), gap=12), 20, 5)

    def _swatches(self, name: str, note: str, tiles: Sequence[Tile]) -> Box:
        for tile in tiles:
            tile.is_ticked = tile.chosen
        words = row(Text(name, theme.STRONG), Text(note, theme.NOTE, theme.MIST, "right", grows=True), gap=24)
        return _setting(padded(column(words, row(*tiles, gap=14, even=True), gap=10), 20, 6))

    # The pages.

    def _play(self) -> Iterator[Box]:
        yield _setting(self._slider("Music", "music"), self._slider("Sound effects", "effects"))
        yield _setting(self._choice("Speed of play", "speed", _labelled(SPEEDS)))
        yield self._switch("Reduced motion", "reduced_motion", "No shaking, sparks or showers of coins.")
        yield self._switch("Bots react to big moments", "bot_reactions")
        yield self._switch(
            "Slot machine in runs", "slot_machine", "A run that is under way stays as it began."
        )

    def _screen(self) -> Iterator[Box]:
        window, count = self.window, len(self._monitors)
        toggle = window.toggle_full_screen
        yield _setting(Switch("Full screen", _SETTING, toggle, id="full_screen", on=window.fullscreen))
        if (chosen := window.settings.monitor) < count:
            size = f"{self._monitors[chosen].width} × {self._monitors[chosen].height} pixels."
            note = f"{size} No other is connected." if count == 1 else size
        else:
            note = f"Monitor {chosen + 1} is not connected, so the main one stands in."
        names: dict[object, str] = {at: str(at + 1) if at else "Main" for at in range(count)}
        yield _setting(self._choice("Monitor", "monitor", names), note=note)
        note = "For rules, prompts, notes and small labels."
        yield _setting(self._choice("Text size", "text_size", _labelled(TEXT_SIZES)), note=note)
        yield self._switch("High contrast", "high_contrast", "White words and bright edges on black.")

    def _cards(self) -> Iterator[Box]:
        yield self._switch("Four-colour deck", "four_colours", "Diamonds are blue and clubs are green.")
        yield _setting(
            self._choice("Sort hands", "hand_order", _labelled(HAND_ORDERS)),
            self._choice("Direction", "hand_direction", _labelled(HAND_DIRECTIONS)),
            note="“Usual” is each game's own. Sorcery sorts by cost or type.",
        )
        backs = [self._tile("back", each, each.title(), partial(_BackSwatch, back=each)) for each in BACKS]
        yield self._swatches("Card back", "A deck from a mod may bring its own.", backs)
        names = {each: "Rooms" if each == "usual" else each.title() for each in CLOTHS}
        cloths = [
            self._tile("cloth", each, names[each], partial(_ClothSwatch, cloth=each)) for each in CLOTHS
        ]
        yield self._swatches("Table", "Each game's own room, or a plain cloth.", cloths)

    def arranged_for(self) -> object:
        return self.window.fullscreen  # which the desktop can change too

    def arrange(self) -> Box:
        pages = (
            Tile(title, FIT, partial(self._turn_to, name), id=name, icon=icon, chosen=name == self._page)
            for name, (title, icon) in _PAGES.items()
        )
        settings = {"play": self._play, "screen": self._screen, "cards": self._cards}[self._page]()
        form = plate(tabs(*pages), *settings, edge=theme.CYAN, gap=12)
        sample = partial(self._preview.paint, Sorting().as_set(self.window.settings))
        return page(row(form, Drawing(sample, width=_PREVIEW_WIDTH), gap=GAP), self.back, way_back="Done")
