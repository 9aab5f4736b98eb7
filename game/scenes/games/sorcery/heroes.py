"""Each player's side of the arena: the hero in its niche, life, magic, the deck and the graveyard."""

from typing import NamedTuple

from game.art import duel_pieces as art
from game.art.headlines import PALE, ROSY
from game.art.picture import Picture
from game.logic.english import signed
from game.logic.games.sorcery.options import FULL_BOARD, LIFE
from game.logic.table.model import Player
from game.scenes.games.sorcery.layout import BOARD, FACE, DuelLayout
from game.scenes.portrait import Expression, expert_star, paint_portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.geometry import Point, Rect
from game.ui.layout import Drawing, Panel, Text, column
from game.ui.motion import Pose
from game.ui.theme import Colour

LIFE_AT, MAGIC_AT = Point(124, 22), Point(-124, 22)
"""From the middle of the niche."""
_NAME_DOWN, _NAME_ROOM, _TRAY_WIDTH = 90, 360, 244
_PIP_STEP, _MOST_PIPS, _LOW_LIFE = 30, 16, LIFE / 4
_NUMBER, _COUNT = theme.Type(theme.LABEL.font, 50), theme.Type(theme.LABEL.font, 27)


class Hero(NamedTuple):
    """All that is shown of a player but the face."""

    name: str
    standing: str
    life: int
    magic: int
    is_expert: bool
    has_turn: bool

    @classmethod
    def of(cls, who: Player, life: int, magic: int, *, has_turn: bool) -> "Hero":
        title = who.role.title or (f"{who.bot.title()} bot" if who.bot else "Score")
        return cls(who.name, f"{title} · {signed(who.tally)}", life, magic, who.bot == "expert", has_turn)


def paint_fittings(canvas: Canvas, layout: DuelLayout) -> None:
    """What play needs of the arena's floor, for a plain table."""
    canvas.box(Rect(BOARD.x, BOARD.y, BOARD.width - 120, 3), theme.CREAM.faded(0.3), 1)
    for seat, spot in layout.spots.items():
        for at in range(FULL_BOARD):
            canvas.picture(art.fitting("slot"), *layout.slot(seat, at)[:2], tint=theme.WHITE.faded(0.7))
        canvas.picture(art.fitting("plinth"), *layout.plinth(seat)[:2])
        canvas.picture(art.fitting("deck-rest"), *layout.deck(seat)[:2])
        canvas.picture(art.fitting("near-niche" if seat == layout.near else "far-niche"), spot.x, spot.y)


def paint_face(
    canvas: Canvas, avatar: str, expression: Expression, glow: Colour | None, flash: Colour, x: float
) -> None:
    """About the origin, as is `paint_hero`. A blow rocks it to an `x`."""
    if glow:
        canvas.disc(0, -6, FACE + 24, glow, blur=26)
    paint_portrait(canvas, avatar, x, -6, FACE, glow or theme.INK, 7, expression)
    if flash.alpha:
        canvas.disc(x, -6, FACE, flash.faded(0.6), blur=8)


def paint_hero(canvas: Canvas, hero: Hero) -> None:
    pips = Drawing(lambda canvas, rect: _paint_pips(canvas, rect, hero.magic), height=32)
    standing = Text(hero.standing, theme.NOTE, theme.MIST)
    tray = Panel(column(pips, standing), theme.CYAN, radius=16, padding=(28, 5), width=_TRAY_WIDTH)
    tray.paint_at(canvas, MAGIC_AT.x - 18, MAGIC_AT.y, across=-1, room=_TRAY_WIDTH)
    name, edge = Text(hero.name, theme.LABEL), theme.GREEN if hero.has_turn else theme.GOLD
    plate = Panel(name, edge, radius=16, padding=(12, 2), glow=hero.has_turn, width=160)
    plate.paint(canvas, rect := plate.at(0, _NAME_DOWN, room=_NAME_ROOM, look=canvas.look))
    if hero.is_expert:
        canvas.picture(expert_star(), rect.left - 6, rect.y)
    is_low = hero.life <= _LOW_LIFE
    if is_low:
        canvas.disc(*LIFE_AT, 62, theme.RED, blur=22)
    for gem, (x, y), number in (("magic", MAGIC_AT, hero.magic), ("life", LIFE_AT, hero.life)):
        canvas.picture(art.piece(gem), x, y, scale=0.94)
        shades = ROSY if is_low and gem == "life" else PALE
        canvas.headline(str(number), x, y - (4 if gem == "life" else 0), _NUMBER, shades, room=68)


def _paint_pips(canvas: Canvas, rect: Rect, magic: int) -> None:
    """Magic has no cap, so there are no empty sockets: the gems close up, and the number tells all."""
    count, right = min(magic, _MOST_PIPS), rect.right - 14
    step = min(_PIP_STEP, (right - rect.left - 4) / max(1, count - 1))
    for at in range(count):
        canvas.picture(art.piece("pip"), right - step * (count - 1 - at), rect.y)
    if not magic:
        canvas.text("No magic", rect.x, rect.y, theme.NOTE, theme.LILAC)


def paint_deck(canvas: Canvas, back: Picture, pose: Pose, count: int) -> None:
    for depth in range(min(4, -(-count // 5))):
        canvas.picture(back, pose.x + 2 - 2 * depth, pose.y + 2 - 4 * depth, scale=pose.scale)
    _paint_count(canvas, count, pose.x, card_rect(pose).bottom - 8, theme.CREAM if count else theme.ROSE)


def paint_graveyard(canvas: Canvas, rect: Rect, count: int) -> None:
    tint = theme.WHITE if count else theme.LILAC
    canvas.picture(art.piece("grave"), rect.x, rect.y - 2, scale=0.88, tint=tint)
    _paint_count(canvas, count, rect.x, rect.bottom - 2, theme.MIST)


def _paint_count(canvas: Canvas, count: int, x: float, y: float, fill: Colour) -> None:
    canvas.panel(Rect(x, y, 62, 36), fill, 18, fill)
    canvas.text(str(count), x, y, _COUNT, theme.INK, room=52)
