"""Minions and rituals in play: a card with live numbers, keywords, and enchantments tucked under."""

from collections.abc import Iterator, Mapping

from game.art import cards as card_art
from game.art import duel_faces as gems
from game.art.faces import card_face
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.games.sorcery import Minion, Ritual
from game.logic.kernel.cards import Art, Card, Face
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect, paint_card
from game.ui.motion import Pose
from game.ui.theme import Colour

_KEYWORDS = {"guard": "🛡️", "rush": "⚡", "drain": "🩸", "venom": "☠️", "silenced": "🔇"}
_BADGE, _MOST_TUCKED = 34, 3
_FLASH_SECONDS = 0.45
_NUMBER = theme.Type(theme.LABEL.font, 36)


def token_pictures(faces: Mapping[Card, Face]) -> Iterator[Picture]:
    enchantments = (face.art for face in faces.values() if face.type == "enchantment")
    return (emoji(icon, _BADGE) for icon in (*_KEYWORDS.values(), *enchantments))


class Token:
    def __init__(self, piece: Minion | Ritual, sprite: CardSprite, faces: Mapping[Card, Face]) -> None:
        self.sprite, self._faces = sprite, faces
        self._flash, self._flash_left = theme.WHITE, 0.0
        self.ready = False
        self.become(piece)

    def become(self, piece: Minion | Ritual) -> None:
        self.piece = piece
        self.sprite.turn_to(card_face(self._faces[piece.card]))

    def flash(self, colour: Colour) -> None:
        self._flash, self._flash_left = colour, _FLASH_SECONDS

    def update(self, seconds: float) -> None:
        self.sprite.update(seconds)
        self._flash_left = max(0, self._flash_left - seconds)

    def paint(self, canvas: Canvas) -> None:
        pose = self.sprite.glide.pose
        if isinstance(self.piece, Minion):
            canvas.still(self._paint_enchantments, self.piece.enchantments, pose)
        self.sprite.paint(canvas)
        canvas.still(self._paint_numbers, self.piece, pose)
        if self.ready:
            canvas.pill("Ready", pose.x, card_rect(pose).bottom - 6, theme.NOTE, theme.INK, theme.GREEN)
        if share := self._flash_left / _FLASH_SECONDS:
            canvas.box(card_rect(pose).grown(12 - 8 * share), self._flash.faded(0.7 * share), 24, blur=12)

    def _paint_enchantments(self, canvas: Canvas, cards: tuple[Card, ...], pose: Pose) -> None:
        tucked = cards[-_MOST_TUCKED:]
        for depth, card in zip(range(len(tucked), 0, -1), tucked, strict=True):
            paint_card(
                canvas,
                card_face(self._faces[card]),
                Pose(pose.x + 7 * depth, pose.y - 6 * depth, 0, pose.scale),
            )

    def _paint_numbers(self, canvas: Canvas, piece: Minion | Ritual, pose: Pose) -> None:
        if isinstance(piece, Ritual):
            paint_gem(canvas, pose, gems.CHARGES, piece.charges, theme.WHITE if piece.charges else theme.ROSE)
            return
        paint_live_numbers(canvas, pose, piece)
        rect = card_rect(pose)
        for row, keyword in enumerate([*piece.keywords, *["silenced"] * piece.silenced]):
            _paint_badge(
                canvas,
                _KEYWORDS[keyword],
                rect.left + 8 + 44 * (row // 2),
                rect.top + 66 + 42 * (row % 2) - 18 * (row > 1),
                theme.CREAM,
            )
        for row, card in enumerate(piece.enchantments[::-1][:_MOST_TUCKED]):
            _paint_badge(
                canvas, self._faces[card].art, rect.right - 10, rect.top + 12 + 40 * row, theme.VIOLET
            )
        if (more := len(piece.enchantments) - _MOST_TUCKED) > 0:
            canvas.pill(f"+{more}", rect.right - 60, rect.top + 12, theme.NOTE, edge=theme.VIOLET)


def _paint_badge(canvas: Canvas, icon: Art, x: float, y: float, ring: Colour) -> None:
    canvas.disc(x, y, 22, theme.INK)
    canvas.disc(x, y, 22, ring, outline=2.5)
    canvas.picture(emoji(icon, _BADGE), x, y, scale=0.88)


def paint_live_numbers(canvas: Canvas, pose: Pose, minion: Minion) -> None:
    """Green above the printed number; red below it, or when damaged."""

    def colour(now: int, printed: int, *, hurt: bool = False) -> Colour:
        return theme.ROSE if hurt or now < printed else theme.GREEN if now > printed else theme.WHITE

    attack, defence = minion.printed
    paint_gem(canvas, pose, gems.ATTACK, minion.attack, colour(minion.attack, attack))
    paint_gem(
        canvas, pose, gems.DEFENCE, minion.defence, colour(minion.defence, defence, hurt=minion.damage > 0)
    )


def paint_gem(canvas: Canvas, pose: Pose, gem: gems.Gem, number: int, colour: Colour) -> None:
    unit = pose.scale * card_art.WIDTH / 200
    x, y, radius = pose.x + (gem.x - 100) * unit, pose.y + (gem.y - 140) * unit, (gems.GEM_RADIUS + 6) * unit
    # A changed number goes dark on a bright gem, so the change does not rest on hue alone.
    fill, ink = (Colour.of(gem.paint), theme.WHITE) if colour == theme.WHITE else (colour, theme.INK)
    canvas.disc(x, y, radius, fill)
    canvas.disc(x, y, radius, theme.CREAM, outline=3 * unit)
    canvas.text(
        str(max(0, number)),
        x,
        y,
        _NUMBER._replace(size=round(_NUMBER.size * unit)),
        ink,
        room=1.7 * radius,
    )
