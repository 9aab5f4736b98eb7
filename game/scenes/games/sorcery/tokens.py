"""Minions and rituals in play. Each is a few shared pictures and its numbers, so a change draws no SVG."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from game.art import duel_pieces as art
from game.art.cards import WIDTH
from game.art.duel_faces import ATTACK, CARD, CHARGES, DEFENCE, art_of
from game.art.headlines import MINTY, PALE, ROSY
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.kernel.cards import Art, Card, Face
from game.logic.kernel.vocabulary import KEYWORDS
from game.logic.table.model import Piece
from game.scenes.table.cards import ZoneKey
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import Glide, Pose, approach, ease_out
from game.ui.theme import Colour

_ICON, _MOST_ENCHANTMENTS = 32, 3
_FLASH_SECONDS = 0.45
_NUMBER = theme.Type(theme.LABEL.font, 46)
_SHADES = {0: PALE, 1: MINTY, -1: ROSY}
_UNIT = WIDTH / CARD.width
_OVAL_Y = -4
"""How far the middle of a token's oval is from that of its picture."""
ON_A_TOKEN = {"attack": Point(-56, 78), "defence": Point(56, 78), "charges": Point(58, 34)}
ON_A_CARD = {
    gem.shape: Point((gem.x - CARD.middle[0]) * _UNIT, (gem.y - CARD.middle[1]) * _UNIT)
    for gem in (ATTACK, DEFENCE, CHARGES)
}


def token_pictures(faces: Iterable[Face]) -> Iterator[Picture]:
    yield from art.piece_pictures()
    yield from (emoji(mark, _ICON) for mark in (*KEYWORDS, "weary") if mark not in art.OVER)
    for face in faces:
        if face.type != "spell":
            yield emoji(art_of(face), _ICON) if face.type == "enchantment" else art.token(face)


class Flash:
    """A colour that fades."""

    def __init__(self) -> None:
        self.colour, self.share = theme.WHITE, 0.0

    @property
    def reel(self) -> float:
        """How far to one side it has rocked whatever it struck."""
        return 14 * self.share * math.sin(26 * self.share)

    def start(self, colour: Colour) -> None:
        self.colour, self.share = colour, 1

    def update(self, seconds: float) -> None:
        self.share = max(0, self.share - seconds / _FLASH_SECONDS)


class Token:
    def __init__(self, piece: Piece, zone: ZoneKey, start: Pose, faces: Mapping[Card, Face]) -> None:
        self.piece, self.zone, self.glide, self._faces = piece, zone, Glide(start), faces
        self.flash = Flash()
        self.is_ready = self.is_lifted = self.has_focus = False
        self.halo: Colour | None = None
        self._height = 0.0

    @property
    def place(self) -> Point:
        """Where it is heading, or stands."""
        return Point(*self.glide.goal[:2])

    def update(self, seconds: float) -> None:
        self.glide.step(seconds)
        self.flash.update(seconds)
        self._height = approach(self._height, self.is_lifted, seconds / theme.HOVER_SECONDS)

    def paint(self, canvas: Canvas, opacity: float = 1) -> None:
        x, y, _, scale = self.glide.pose
        piece, flash = self.piece, self.flash
        with canvas.layer(x, y - 8 * self._height, opacity, scale * (1 + 0.08 * self._height)):
            looks = piece.card, piece.numbers, piece.trends, piece.marks, piece.under, piece.remarks
            canvas.repeat((looks, self.is_ready, self.halo, self.has_focus), self._paint_still, canvas)
            if flash.share:
                tint, ripple = flash.colour.faded(flash.share), 1.4 - 0.45 * flash.share**2
                canvas.picture(art.piece("halo"), 0, _OVAL_Y, scale=0.8, tint=tint.faded(0.7))
                canvas.picture(art.piece("hoop"), 0, _OVAL_Y, scale=ripple, tint=tint)

    def _paint_still(self, canvas: Canvas) -> None:
        piece, is_minion = self.piece, self.zone.id == "board"
        states = (*piece.marks, "ready") if self.is_ready else piece.marks
        if self.halo:
            canvas.picture(art.piece("halo"), 0, _OVAL_Y, scale=1.04 if is_minion else 0.8, tint=self.halo)
        for picture in (
            *(art.layer(state, "under") for state in art.UNDER if state in states),
            art.token(self._faces[piece.card]),
            *(art.layer(state, "over") for state in art.OVER if state in states),
        ):
            canvas.picture(picture, 0, 0)
        if self.has_focus:
            canvas.picture(art.piece("hoop"), 0, _OVAL_Y, scale=0.94, tint=theme.CYAN)
        _paint_along_rim(canvas, [mark for mark in piece.marks if mark not in art.OVER], -1, theme.CREAM)
        self._paint_enchantments(canvas)
        paint_numbers(canvas, piece, ON_A_TOKEN)
        kinds = {remark.id for remark in piece.remarks}
        for at, medal in enumerate(each for each in ("ability", "effect") if each in kinds):
            canvas.picture(art.piece(medal), 0, 100 - 36 * at, scale=0.92)

    def _paint_enchantments(self, canvas: Canvas) -> None:
        """The newest first. If there are too many, the last place counts the rest."""
        icons = [art_of(self._faces[card]) for card in reversed(self.piece.under)]
        shown = icons if len(icons) <= _MOST_ENCHANTMENTS else icons[: _MOST_ENCHANTMENTS - 1]
        _paint_along_rim(canvas, shown, 1, theme.VIOLET)
        if more := len(icons) - len(shown):
            x, y = _paint_stud(canvas, len(shown), _MOST_ENCHANTMENTS, 1, theme.VIOLET)
            canvas.text(f"+{more}", x, y, theme.Type(_NUMBER.font, 25), room=36)


def _paint_along_rim(canvas: Canvas, icons: Sequence[Art], side: int, ring: Colour) -> None:
    for at, icon in enumerate(icons):
        canvas.picture(emoji(icon, _ICON), *_paint_stud(canvas, at, len(icons), side, ring), scale=0.9)


def _paint_stud(canvas: Canvas, at: int, count: int, side: int, ring: Colour) -> Point:
    """One of so many discs down the left (-1) or right (1) of the oval."""
    turn = math.radians(46 + 27 * at if count <= 3 else 24 + at * 78 / (count - 1))
    x, y = side * 76 * math.sin(turn), _OVAL_Y - 97 * math.cos(turn)
    canvas.disc(x, y, 23, theme.INK)
    canvas.disc(x, y, 20.5, ring, outline=3)
    return Point(x, y)


def paint_numbers(canvas: Canvas, piece: Piece, places: Mapping[str, Point], scale: float = 1) -> None:
    """Attack and defence, or else charges, about the origin. No charges at all count as lowered."""
    shapes = ("attack", "defence") if len(piece.numbers) > 1 else ("charges",)
    trends = piece.trends or (-(piece.numbers == (0,)),)
    for shape, number, change in zip(shapes, piece.numbers, trends, strict=False):
        (x, y), trend = places[shape], (change > 0) - (change < 0)
        canvas.picture(art.badge(shape, trend), x, y, scale=scale)
        y += scale * (4 if shape == "charges" else 0)
        canvas.headline(str(max(0, number)), x, y, _NUMBER, _SHADES[trend], room=50, scale=scale)


class Fallen:
    """A token that has left play, on its way to somewhere."""

    SECONDS = 0.5

    def __init__(self, token: Token, to: Pose) -> None:
        self._token, self.left = token, self.SECONDS
        token.is_ready, token.halo, token.has_focus = False, None, False
        token.glide.send(to, self.SECONDS, arc=70)

    def update(self, seconds: float) -> None:
        self.left -= seconds
        self._token.update(seconds)

    def paint(self, canvas: Canvas) -> None:
        self._token.paint(canvas, ease_out(self.left / self.SECONDS))
