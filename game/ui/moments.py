"""The sights of the big moments. Each paints itself as it is when that share of its life has passed."""

import math

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import ease_out, overshoot
from game.ui.props import along, paint_rays, paint_starburst, prop
from game.ui.theme import Colour

LETHAL_PROPS = "heart-left", "heart-right", "slash"
_PUFFS, _STARS = 30, 14
_AIRBORNE = 0.62
"""The share of a flight's life after which only its smoke is left."""
_SLASH_ANGLE = 118
_GOLDEN_ANGLE = 137.5
"""Things that are turned by this much each never line up."""


def _presence(life: float) -> float:
    """An opacity that comes quickly and goes gently."""
    return max(0, min(1, life / 0.05, (1 - life) / 0.18))


def _stage(life: float, start: float, end: float) -> float:
    """The share that has passed of one part of a life."""
    return min(1, max(0, (life - start) / (end - start)))


def starburst(at: Point, canvas: Canvas, life: float) -> None:
    with canvas.layer(opacity=_presence(life)):
        paint_starburst(canvas, *at, 0.62 + 0.34 * overshoot(6 * life) + 0.06 * life)
    if (wave := _stage(life, 0, 0.35)) < 1:
        canvas.disc(*at, 200 + 480 * ease_out(wave), theme.CREAM.faded(1 - wave), outline=36 - 28 * wave)


def rays(at: Point, colours: tuple[Colour, ...], canvas: Canvas, life: float) -> None:
    """On a pool of shade, so that they show on any table."""
    with canvas.layer(opacity=_presence(life)):
        canvas.disc(*at, 330, theme.NIGHT.faded(0.6), blur=130)
        paint_rays(canvas, *at, 370 + 210 * ease_out(4 * life), colours, 40 * life)


def _flown(start: Point, end: Point, life: float) -> Point:
    """Where a flier is, which gathers speed."""
    share = life / _AIRBORNE
    return start.toward(end, 0.5 * share + 0.5 * share**2)


def _heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end.y - start.y, end.x - start.x))


def flier(name: str, start: Point, end: Point, canvas: Canvas, life: float) -> None:
    if life < _AIRBORNE:
        angle = _heading(start, end) + 2.5 * math.sin(26 * life)
        canvas.picture(prop(name), *_flown(start, end, life), angle=angle)


def trail(start: Point, end: Point, canvas: Canvas, life: float) -> None:
    """The smoke that a `flier` leaves."""
    for puff in range(_PUFFS):
        born = _AIRBORNE * puff / _PUFFS
        if 0 < (age := (life - born) / (1 - _AIRBORNE)) < 1:
            tail = along(*_flown(start, end, born), _heading(start, end), -190)
            x, y = along(*tail, _GOLDEN_ANGLE * puff, 10 + 46 * age)
            tint = theme.WHITE.faded(min(1, 2.2 * (1 - age)))
            canvas.picture(prop("puff"), x, y, scale=0.62 + 0.9 * ease_out(age), angle=50 * puff, tint=tint)


def world_turning(at: Point, canvas: Canvas, life: float) -> None:
    """The globe rolls over, and its crown drops off."""
    scale, turn = 0.62 + 0.38 * overshoot(7 * life), 180 * overshoot(_stage(life, 0.14, 0.62))
    fall = _stage(life, 0.24, 0.9)
    with canvas.layer(opacity=_presence(life)):
        canvas.picture(prop("turning-arrows"), *at, scale=scale, angle=turn + 50 * life)
        canvas.picture(prop("globe"), *at, scale=scale, angle=turn)
        x, y = along(*at, min(turn, 110) - 90, 172 * scale + 150 * fall)
        canvas.picture(prop("crown"), x, y + 120 * fall**2, scale=scale, angle=turn + 40 * fall)


def moonrise(at: Point, canvas: Canvas, life: float) -> None:
    risen = ease_out(life / 0.55)
    x, y = at.x, at.y + 170 * (1 - risen)
    with canvas.layer(opacity=min(_presence(life), life / 0.12)):
        canvas.box(canvas.whole.grown(2), theme.NIGHT.faded(0.55))
        canvas.disc(x, y, 250, theme.CREAM.faded(0.45), blur=130)
        for star in range(_STARS):
            across, down = along(0, 0, _GOLDEN_ANGLE * star, 250 + 22 * star)
            scale = (0.65 + star % 3 * 0.25) * (1 + 0.08 * math.sin(9 * life + star))
            tint = theme.GOLD.faded(_stage(risen, star / 20, star / 20 + 0.3))
            canvas.picture(prop("spark"), at.x + 1.25 * across, at.y + 0.45 * down, scale=scale, tint=tint)
        canvas.picture(prop("moon"), x, y, angle=-16 + 22 * risen)
        for side, down in ((-1, 150), (1, 176)):
            canvas.picture(prop("cloud"), at.x + side * (110 + 120 * risen), at.y + down, squeeze=-side)


def comet(start: Point, end: Point, bend: float, colour: Colour, canvas: Canvas, life: float) -> None:
    """It swings out by `bend` on its way."""
    across = _heading(start, end) + 90

    def place(share: float) -> Point:
        return along(*start.toward(end, share), across, bend * math.sin(math.pi * share))

    share = 0.4 * life + 0.6 * life**2
    head, fade = place(share), min(1, 6 * life)
    angle = _heading(place(share - 0.08), head)
    canvas.picture(
        prop("comet"), *along(*head, angle, -120), scale=1.25, angle=angle, tint=colour.faded(fade)
    )
    canvas.picture(prop("spark"), *head, scale=1.4, angle=300 * life, tint=theme.WHITE.faded(fade))


def lethal_hit(at: Point, canvas: Canvas, life: float) -> None:
    """Three claws rake a heart, which falls in two."""
    split, scale = ease_out(_stage(life, 0.2, 0.9)), 0.62 + 0.38 * overshoot(9 * life)
    with canvas.layer(opacity=_presence(life)):
        for side, half in ((-1, "heart-left"), (1, "heart-right")):
            x, y = at.x + side * 84 * split, at.y + 36 * split**2
            canvas.picture(prop(half), x, y, scale=scale, angle=side * 20 * split)
    for claw in range(3):
        if (cut := _stage(life, 0.04 + 0.05 * claw, 0.14 + 0.05 * claw)) and life < 0.7:
            middle = along(*along(*at, _SLASH_ANGLE + 90, 66 * (claw - 1)), _SLASH_ANGLE, -270 * (1 - cut))
            tint = theme.WHITE.faded(1 - _stage(life, 0.45, 0.7))
            canvas.picture(prop("slash"), *middle, scale=0.8, angle=_SLASH_ANGLE, tint=tint, squeeze=cut)
