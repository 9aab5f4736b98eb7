"""Choosing a deck: its box in table setup, and a list of decks beside the cards of the one in hand."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from game.art.cards import HEIGHT, WIDTH
from game.art.faces import card_face
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.kernel.cards import Face
from game.scenes.forms import side_button
from game.scenes.setup.decks import DeckOffer, OfferedDecks
from game.scenes.table.layout import fan
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Button, Tile
from game.ui.geometry import Rect, Size, at_least
from game.ui.layout import (
    Aligned,
    Box,
    Drawing,
    Panel,
    Paragraph,
    Text,
    column,
    grid,
    padded,
    row,
    spring,
)
from game.ui.look import Look
from game.ui.motion import Pose
from game.ui.pager import Pager
from game.ui.plates import GAP, headed
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

_DECK_ROW, _CURVE = at_least(420, 88), 290
_DECKS_A_PAGE, _ACROSS, _DOWN = 7, 6, 2
_DEAREST = 6
"""The last bar of the cost curve, which also counts all that cost more."""


class DeckBox(Tile):
    deck: DeckOffer
    radius: float = 22

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        deck, scale = self.deck, (rect.height - 44) / HEIGHT
        poses = fan(
            len(deck.showcase), Pose(rect.left + 144, rect.y - 2, scale=scale), 54 + 6 * highlight, 280, 24
        )
        for face, pose in zip(deck.showcase, poses, strict=True):
            paint_card(canvas, card_face(face), pose)
        left = partial(Text, align="left")
        words = column(
            left(deck.name, theme.TITLE, self.colour),
            *(left(" · ".join(deck.makeup[at : at + 2]), theme.NOTE, theme.MIST) for at in (0, 2)),
            spring(),
            left(f"{deck.size} · Change deck", theme.SMALL_LABEL, edge.toward(theme.CREAM, 0.6)),
        )
        words.paint(canvas, rect.inset(left=288, top=10, right=16, bottom=10))


class DeckRow(Tile):
    deck: DeckOffer

    def measure(self, look: Look) -> Size:
        return 0, look.height(theme.LABEL) + look.height(theme.NOTE) + 8

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        *lesser, best = (face.art or "cards" for face in self.deck.showcase)
        for art, side in zip(lesser, (-1, 1), strict=False):
            canvas.picture(emoji(art, 46), rect.left + 88 + 46 * side, rect.y + 10, angle=12 * side)
        canvas.picture(emoji(best, 70), rect.left + 88, rect.y)
        left, room = rect.left + 176, rect.width - 192
        canvas.text(self.label, left, rect.y - 0.19 * rect.height, theme.LABEL, align="left", room=room)
        canvas.text(
            self.deck.size, left, rect.y + 0.24 * rect.height, theme.NOTE, theme.MIST, align="left", room=room
        )


class DeckChooser(Scene):
    is_overlay = True
    dimming = 0.8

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
        self.rearrange()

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
        (self._decks if self.pointer.x < self.placed["cards"].left else self._cards).turn(
            1 if lines > 0 else -1
        )

    def arrange(self) -> Box:
        deck, accent = self._deck, self._accent
        notes = Paragraph(
            " ".join(deck.content.decks[deck.id].notes), theme.NOTE, theme.GOLD, "centre", grows=True
        )
        back = side_button("Back", at_least(width=220), self.back, id="back")
        use = Button("Use this deck", at_least(width=380), self._use, id="use", colour=accent)
        body = row(self._deck_list(), self._deck_in_hand(), gap=GAP, grows=True)
        content = column(body, row(back, notes, use, gap=GAP), gap=14)
        return padded(headed(self._title, content, accent), 28, 14)

    def _deck_list(self) -> Box:
        rows = (
            DeckRow(
                deck.name,
                _DECK_ROW,
                partial(self._pick, deck),
                id=f"deck {deck.id}",
                deck=deck,
                chosen=deck is self._deck,
                colour=self._accent,
            )
            for deck in self._decks.shown
        )
        count = Text(f"{len(self._listed_decks)} decks", theme.NOTE, theme.MIST, "left", grows=True)
        return column(
            *rows,
            spring(),
            row(count, self._decks.box(self._accent)) if self._decks.has_more else None,
            gap=8,
        )

    def _deck_in_hand(self) -> Box:
        deck = self._deck
        about = Text(" · ".join([deck.size, *deck.makeup]), theme.NOTE, theme.MIST, "left")
        name = column(Text(deck.name, theme.TITLE, self._accent, "left"), about, grows=True)
        costs = Drawing(self._paint_costs, width=_CURVE) if deck.makeup else None
        cards = [
            Drawing(partial(_paint_holding, face, count), height=HEIGHT + 40)
            for face, count in self._cards.shown
        ]
        cards += [Drawing(lambda *_: None, height=HEIGHT + 40)] * (_ACROSS * _DOWN - len(cards))
        inside = column(
            row(name, costs, self._cards.box(self._accent), gap=GAP),
            Aligned(grid(cards, _ACROSS, 16), None, grows=True),
            gap=14,
        )
        return Panel(inside, None, theme.PANEL, 22, (24, 16), grows=True, name="cards")

    def _paint_costs(self, canvas: Canvas, rect: Rect) -> None:
        costs, base = Counter(min(face.cost, _DEAREST) for face in self._deck.faces), rect.bottom - 28
        canvas.text("Cost", rect.left, base + 16, theme.NOTE, theme.MIST, align="left")
        for cost in range(_DEAREST + 1):
            x, height = rect.left + 78 + 32 * cost, 4 + (rect.height - 34) * costs[cost] / max(costs.values())
            canvas.box(Rect(x, base - height / 2, 22, height), theme.CYAN if costs[cost] else theme.EDGE, 5)
            canvas.text(f"{cost}+" if cost == _DEAREST else str(cost), x, base + 16, theme.NOTE, theme.MIST)


def _paint_holding(face: Face, count: int, canvas: Canvas, rect: Rect) -> None:
    scale = min(1, rect.width / WIDTH, (rect.height - 40) / HEIGHT)
    paint_card(canvas, card_face(face), Pose(rect.x, rect.y - 20, scale=scale))
    y, ink = rect.y + scale * HEIGHT / 2 + 2, theme.GOLD if count > 1 else theme.MIST
    canvas.text(f"× {count}", rect.x, y, theme.SMALL_LABEL, ink, room=rect.width)
