"""Minions and rituals in play: a card with live numbers, keywords, and enchantments tucked under."""

from collections.abc import Iterable, Iterator, Mapping

from game.art import cards as card_art
from game.art import duel_faces as gems
from game.art.faces import card_face
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.kernel.cards import Art, Card, Cards, Face
from game.logic.kernel.vocabulary import KEYWORDS
from game.logic.table.model import Piece
from game.scenes.table.cards import ZoneKey
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect, paint_card
from game.ui.geometry import Rect
from game.ui.motion import Pose
from game.ui.theme import Colour

_BADGE, _MOST_TUCKED = 34, 3
_FLASH_SECONDS = 0.45
_RINGS = {"frozen": theme.CYAN, "shield": theme.GOLD}
_NUMBER = theme.Type(theme.LABEL.font, 36)


def token_pictures(faces: Iterable[Face]) -> Iterator[Picture]:
    enchantments = (face.art for face in faces if face.type == "enchantment")
    return (emoji(icon, _BADGE) for icon in (*KEYWORDS, "silenced", "frozen", "weary", *enchantments))


class Token:
    def __init__(self, piece: Piece, zone: ZoneKey, start: Pose, faces: Mapping[Card, Face]) -> None:
        self.sprite, self._faces = CardSprite(start), faces
        self._flash, self._flash_left = theme.WHITE, 0.0
        self.ready = False
        self.sprite.turn_to(card_face(faces[piece.card]), at_once=True)
        self.become(piece, zone)

    def become(self, piece: Piece, zone: ZoneKey) -> None:
        self.piece, self.zone = piece, zone
        self.sprite.turn_to(card_face(self._faces[piece.card]))

    def flash(self, colour: Colour) -> None:
        self._flash, self._flash_left = colour, _FLASH_SECONDS

    def update(self, seconds: float) -> None:
        self.sprite.update(seconds)
        self._flash_left = max(0, self._flash_left - seconds)

    def paint(self, canvas: Canvas) -> None:
        pose, piece = self.sprite.glide.pose, self.piece
        canvas.still(self._paint_enchantments, piece.under, pose)
        self.sprite.paint(canvas)
        canvas.still(_paint_wrapping, piece.marks, card_rect(pose))
        canvas.still(paint_numbers, piece.numbers, piece.trends, pose)
        canvas.still(self._paint_badges, piece.marks, piece.under, card_rect(pose))
        if self.ready:
            canvas.pill("Ready", pose.x, card_rect(pose).bottom - 6, theme.NOTE, theme.INK, theme.GREEN)
        elif "frozen" in piece.marks:
            canvas.pill("Frozen", pose.x + 14, card_rect(pose).top + 50, theme.NOTE, theme.INK, theme.CYAN)
        if share := self._flash_left / _FLASH_SECONDS:
            canvas.box(card_rect(pose).grown(12 - 8 * share), self._flash.faded(0.7 * share), 24, blur=12)

    def _paint_enchantments(self, canvas: Canvas, cards: Cards, pose: Pose) -> None:
        tucked = cards[-_MOST_TUCKED:]
        for depth, card in zip(range(len(tucked), 0, -1), tucked, strict=True):
            place = Pose(pose.x + 7 * depth, pose.y - 6 * depth, 0, pose.scale)
            paint_card(canvas, card_face(self._faces[card]), place)

    def _paint_badges(self, canvas: Canvas, marks: tuple[str, ...], under: Cards, rect: Rect) -> None:
        for at, mark in enumerate(marks):
            across, down = divmod(at, 2 if len(marks) <= 6 else 3)
            y = rect.top + 66 + 42 * down - (18 if across else 0)
            _paint_badge(canvas, mark, rect.left + 8 + 44 * across, y, _RINGS.get(mark, theme.CREAM))
        for at, card in enumerate(under[::-1][:_MOST_TUCKED]):
            _paint_badge(
                canvas, self._faces[card].art, rect.right - 10, rect.top + 12 + 40 * at, theme.VIOLET
            )
        if (more := len(under) - _MOST_TUCKED) > 0:
            canvas.pill(f"+{more}", rect.right - 60, rect.top + 12, theme.NOTE, edge=theme.VIOLET)


def _paint_wrapping(canvas: Canvas, marks: tuple[str, ...], rect: Rect) -> None:
    """Ice over the card, and a bubble round it."""
    if "frozen" in marks:
        canvas.box(rect, theme.CYAN.faded(0.55), 16, to=theme.CYAN.faded(0.15))
        canvas.box(rect, theme.CYAN, 16, outline=5)
    if "shield" in marks:
        bubble = rect.grown(11)
        canvas.box(bubble, theme.GOLD.faded(0.7), 44, outline=12, blur=8)
        canvas.box(bubble, theme.CREAM, 44, outline=4)


def _paint_badge(canvas: Canvas, icon: Art, x: float, y: float, ring: Colour) -> None:
    canvas.disc(x, y, 22, theme.INK)
    canvas.disc(x, y, 22, ring, outline=2.5)
    canvas.picture(emoji(icon, _BADGE), x, y, scale=0.88)


def paint_numbers(canvas: Canvas, numbers: tuple[int, ...], trends: tuple[int, ...], pose: Pose) -> None:
    """Over the printed gems: attack and defence, or else charges."""
    unit = pose.scale * card_art.WIDTH / 200
    style, radius = _NUMBER._replace(size=round(_NUMBER.size * unit)), (gems.GEM_RADIUS + 6) * unit
    places = (gems.ATTACK, gems.DEFENCE) if len(numbers) > 1 else (gems.CHARGES,)
    for gem, number, trend in zip(places, numbers, trends or (0,), strict=False):
        x, y = pose.x + (gem.x - 100) * unit, pose.y + (gem.y - 140) * unit
        # A changed number goes dark on a bright gem, so the change does not rest on hue alone.
        changed = theme.GREEN if trend > 0 else theme.ROSE if trend < 0 or numbers == (0,) else None
        canvas.disc(x, y, radius, changed or Colour.of(gem.paint))
        canvas.disc(x, y, radius, theme.CREAM, outline=3 * unit)
        canvas.text(
            str(max(0, number)), x, y, style, theme.INK if changed else theme.WHITE, room=1.7 * radius
        )
