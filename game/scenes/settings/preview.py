"""A corner of a table, to show what the settings do."""

from functools import cache

from game.art.cards import card_back
from game.art.faces import card_face
from game.art.picture import Picture
from game.art.styles import styled
from game.logic.content import shipped_content
from game.scenes.table.felt import paint_cloth, paint_neon_rim
from game.scenes.table.layout import fan
from game.scenes.table.sorting import Sorting
from game.storage.settings import Settings
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.geometry import Rect
from game.ui.motion import Pose

_HAND = ("3D", "5C", "7S", "9H", "10D", "QC", "KS")
"""From low to high."""
_CORNER = 56


@cache
def back_named(name: str) -> Picture:
    """That back, whichever is chosen."""
    return styled(card_back(), back=name)


class Preview:
    def __init__(self, rect: Rect) -> None:
        self._rect = rect
        self._faces = shipped_content().pack("president", ("standard",)).faces

    def pictures(self) -> list[Picture]:
        return [card_face(self._faces[card]) for card in _HAND]

    def paint(self, canvas: Canvas, settings: Settings) -> None:
        canvas.still(self._paint, Sorting().as_set(settings))

    def _paint(self, canvas: Canvas, sorting: Sorting) -> None:
        rect = self._rect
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
        hand = sorting.applied((self._faces[card] for card in _HAND), lambda face: (_HAND.index(face.card),))
        poses = fan(len(hand), Pose(rect.x, rect.bottom - 152, scale=0.8), 56, 400, spread=16)
        for card, pose in zip(hand, poses, strict=True):
            paint_card(canvas, card_face(self._faces[card]), pose)
