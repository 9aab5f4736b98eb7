"""Choosing a deck: its box in table setup, and a list of decks beside the cards of the one in hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from textwrap import shorten

from game.art.faces import card_face
from game.art.picture import Picture
from game.art.svg import emoji
from game.scenes.forms import back_button
from game.scenes.setup.decks import DeckOffer, OfferedDecks
from game.scenes.table.layout import fan
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.motion import Pose
from game.ui.pager import Pager
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

_PANEL = Rect(MIDDLE, 540, 1820, 1000)
_DECKS, _CARDS = Rect.between(86, 152, 526, 848), Rect.between(556, 152, 1834, 916)
_FOOT_Y = 974
_USE = Rect(_CARDS.right - 190, _FOOT_Y, 380, 76)
_NOTES = Rect.between(400, _FOOT_Y, 1430, _FOOT_Y)
_NOTES_ROOM = 175
"""In characters, for two lines."""
_DECKS_A_PAGE, _ACROSS, _DOWN = 7, 6, 2
_DEAREST = 6
"""The last bar of the cost curve, which also counts all that cost more."""


class DeckBox(Tile):
    deck: DeckOffer
    radius: float = 22

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        deck, middle = self.deck, Pose(rect.left + 228, rect.y - 2, scale=0.68)
        poses = fan(len(deck.showcase), middle, 134 + 4 * highlight, 280, 8)
        for face, pose in zip(deck.showcase, poses, strict=True):
            paint_card(canvas, card_face(face), pose)
        left = rect.left + 468
        room = rect.right - 24 - left
        canvas.text(deck.name, left, rect.y - 80, theme.TITLE, self.colour, align="left", room=room)
        canvas.text(deck.size, left, rect.y - 37, theme.STRONG, align="left", room=room)
        for row in range(2):
            words = " · ".join(deck.makeup[2 * row : 2 * row + 2])
            canvas.text(words, left, rect.y - 4 + 29 * row, theme.NOTE, theme.MIST, align="left", room=room)
        canvas.pill("Change deck", left, rect.y + 76, theme.NOTE, fill=theme.PANEL, edge=edge, align="left")


class DeckRow(Tile):
    deck: DeckOffer

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        *lesser, best = (face.art or "cards" for face in self.deck.showcase)
        for art, side in zip(lesser, (-1, 1), strict=False):
            canvas.picture(emoji(art, 46), rect.left + 88 + 46 * side, rect.y + 10, angle=12 * side)
        canvas.picture(emoji(best, 70), rect.left + 88, rect.y)
        left, room = rect.left + 176, rect.width - 192
        canvas.text(self.label, left, rect.y - 17, theme.LABEL, align="left", room=room)
        canvas.text(self.deck.size, left, rect.y + 21, theme.NOTE, theme.MIST, align="left", room=room)


class DeckChooser(Scene):
    is_overlay = True
    dimming = 0.96

    def __init__(
        self,
        window: Window,
        title: str,
        offered: OfferedDecks,
        current: str,
        choose: Callable[[str], object],
        accent: Colour,
    ) -> None:
        super().__init__(window)
        self._title, self._choose, self._accent = title, choose, accent
        self._offered = offered
        self._list_decks(current)

    def _list_decks(self, current: str) -> None:
        self._listed_decks = self._offered.decks
        decks = list(self._listed_decks.values())
        self._open(self._listed_decks.get(current, decks[0]))
        self._decks = Pager("decks", decks, _DECKS_A_PAGE)
        self._decks.turn(decks.index(self._deck) // _DECKS_A_PAGE)
        self.focus = f"deck {self._deck.id}"

    def update(self, seconds: float) -> None:
        self._offered.update(seconds)
        if self._listed_decks is not self._offered.decks:
            if self._deck.id not in self._offered.decks:
                self.window.toast(f"The deck “{self._deck.name}” has gone from the mods.")
            self._list_decks(self._deck.id)
        super().update(seconds)

    def pictures(self) -> Iterable[Picture]:
        return [card_face(face) for face, _ in self._cards.shown]

    def _open(self, deck: DeckOffer) -> None:
        self._deck, self._cards = deck, Pager("cards", deck.holdings, _ACROSS * _DOWN)

    def _pick(self, deck: DeckOffer) -> None:
        """The first press shows a deck, and a second takes it."""
        if deck is self._deck:
            self._use()
        else:
            self._open(deck)

    def _use(self) -> None:
        self.window.close_scene()
        self._choose(self._deck.id)

    def scroll(self, lines: int) -> None:
        (self._decks if self.pointer.x < _CARDS.left else self._cards).turn(1 if lines > 0 else -1)

    def own_controls(self) -> Iterator[Control]:
        accent, step = self._accent, _DECKS.height / _DECKS_A_PAGE
        for row, deck in enumerate(self._decks.shown):
            rect = Rect(_DECKS.x, _DECKS.top + step * row + (step - 12) / 2, _DECKS.width, step - 12)
            pick, chosen = partial(self._pick, deck), deck is self._deck
            yield DeckRow(
                deck.name, rect, pick, id=f"deck {deck.id}", deck=deck, chosen=chosen, colour=accent
            )
        yield from self._decks.controls(_DECKS.right, _DECKS.bottom + 30, accent)
        yield from self._cards.controls(_CARDS.right - 28, _CARDS.top + 62, accent)
        yield back_button(self, _DECKS.left, _FOOT_Y)
        yield Button("Use this deck", _USE, self._use, id="use", colour=accent)

    def paint_behind(self, canvas: Canvas) -> None:
        shown = self._deck, *(face.card for face, _ in self._cards.shown)
        canvas.repeat((self, shown), self._paint_deck, canvas)

    def _paint_deck(self, canvas: Canvas) -> None:
        deck, accent = self._deck, self._accent
        canvas.panel(_PANEL, accent, 32)
        canvas.text(self._title, MIDDLE, _PANEL.top + 58, theme.HEADING, room=_PANEL.width - 100)
        if self._decks.has_more:
            decks = f"{len(self._listed_decks)} decks"
            canvas.text(decks, _DECKS.left + 8, _DECKS.bottom + 30, theme.NOTE, theme.MIST, align="left")
        canvas.panel(_CARDS, radius=26, fill=theme.INK)
        left, about = _CARDS.left + 30, " · ".join([deck.size, *deck.makeup])
        canvas.text(deck.name, left, _CARDS.top + 44, theme.TITLE, accent, align="left", room=760)
        canvas.text(about, left, _CARDS.top + 90, theme.NOTE, theme.MIST, align="left", room=760)
        if notes := shorten(" ".join(deck.content.decks[deck.id].notes), _NOTES_ROOM, placeholder="…"):
            canvas.paragraph(notes, _NOTES, theme.NOTE, theme.GOLD, "centre")
        if deck.makeup:
            self._paint_costs(canvas, _CARDS.right - 400, _CARDS.top + 82)
        for at, (face, count) in enumerate(self._cards.shown):
            row, column = divmod(at, _ACROSS)
            x, y = _CARDS.x + 206 * (column - (_ACROSS - 1) / 2), _CARDS.top + 264 + 314 * row
            paint_card(canvas, card_face(face), Pose(x, y))
            canvas.text(f"× {count}", x, y + 155, theme.SMALL_LABEL, theme.GOLD if count > 1 else theme.MIST)

    def _paint_costs(self, canvas: Canvas, left: float, base: float) -> None:
        costs = Counter(min(face.cost, _DEAREST) for face in self._deck.faces)
        canvas.text("Cost", left - 26, base + 18, theme.NOTE, theme.MIST, align="right")
        for cost in range(_DEAREST + 1):
            x, height = left + 32 * cost, 4 + 54 * costs[cost] / max(costs.values())
            canvas.box(Rect(x, base - height / 2, 22, height), theme.CYAN if costs[cost] else theme.EDGE, 5)
            canvas.text(f"{cost}+" if cost == _DEAREST else str(cost), x, base + 18, theme.NOTE, theme.MIST)
