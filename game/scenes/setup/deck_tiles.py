"""A deck as something to press: a box with its best cards fanned out, or a row in a list."""

from dataclasses import dataclass

from game.art.faces import card_face
from game.art.svg import emoji
from game.scenes.setup.decks import DeckOffer
from game.scenes.table.layout import fan
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Tile, painted_on_change
from game.ui.motion import Pose


@dataclass(kw_only=True)
class DeckBox(Tile):
    deck: DeckOffer

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, deck = self.rect.moved(0, 2 if pushed else 0), self.deck
        canvas.panel(rect, theme.EDGE.toward(self.colour, highlight), 22, theme.INK, glow=highlight)
        middle = Pose(rect.left + 228, rect.y - 2, scale=0.68)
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
        edge = theme.EDGE.toward(self.colour, highlight)
        canvas.pill("Change deck", left, rect.y + 76, theme.NOTE, fill=theme.PANEL, edge=edge, align="left")


@painted_on_change
@dataclass(kw_only=True)
class DeckRow(Tile):
    deck: DeckOffer

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, deck = self.rect.moved(0, 2 if pushed else 0), self.deck
        Tile("", self.rect, id=self.id, colour=self.colour, chosen=self.chosen).paint(
            canvas, highlight, pushed
        )
        *lesser, best = (face.art or "cards" for face in deck.showcase)
        for art, side in zip(lesser, (-1, 1), strict=False):
            canvas.picture(emoji(art, 46), rect.left + 88 + 46 * side, rect.y + 10, angle=12 * side)
        canvas.picture(emoji(best, 70), rect.left + 88, rect.y)
        left, room = rect.left + 176, rect.width - 192
        canvas.text(deck.name, left, rect.y - 17, theme.LABEL, align="left", room=room)
        canvas.text(deck.size, left, rect.y + 21, theme.NOTE, theme.MIST, align="left", room=room)
