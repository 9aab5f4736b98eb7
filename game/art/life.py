"""The parts of a room that live, which its drawing marks with attributes:

    <g id="lantern" data-frame="-116 -120 232 420">…</g>
    <use href="#lantern" transform="translate(590 20) scale(.66)" data-life="sway" data-amount="3"/>

data-life     One of `MOTIONS`. The part turns and grows about its own origin.
data-frame    Left, top, width and height of all that it draws, in its own units. It may be on what it uses.
data-amount   How far it goes, and
data-seconds  how long a round takes. Each motion has its usual ones.
data-phase    The share of a round that it starts at. Without this, no two parts keep step.

A living part is left out of the room's one large picture and painted over it, so nothing still can be in
front of it. It takes its place from the `translate`, `rotate` and `scale` of itself and its groups, but
none of their colours. Parts that differ only in those and in their motion share one picture.
"""

import copy
import math
import re
import xml.etree.ElementTree as ET
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from game.art.drawings import Frame, document, drawing, frames_in, inherited, markup
from game.art.picture import Picture
from game.art.svg import svg_picture

_TRANSFORM = re.compile(r"(\w+)\(([^)]*)\)")
_GOLDEN_SHARE = 0.618
_BLINK_FADE = 0.08
_GLOW_DETAIL = 0.5
"""A glow is large and soft, so it is drawn small."""


class Pose(NamedTuple):
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    squeeze: float = 1
    """Its width as a share of the usual. Below 0, it is mirrored."""
    opacity: float = 1

    def carrying(self, inner: "Pose") -> "Pose":
        """Where something is that has the inner pose within this one."""
        sine, cosine = math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))
        across, down = inner.x * self.scale * self.squeeze, inner.y * self.scale
        return Pose(
            self.x + across * cosine - down * sine,
            self.y + across * sine + down * cosine,
            self.angle + (inner.angle if self.squeeze > 0 else -inner.angle),
            self.scale * inner.scale,
            self.squeeze * inner.squeeze,
            self.opacity * inner.opacity,
        )


def _wave(rounds: float) -> float:
    return math.sin(math.tau * rounds)


def _rise(rounds: float, amount: float) -> Pose:
    share = rounds % 1
    return Pose(y=-amount * share, scale=0.8 + 0.4 * share, opacity=math.sin(math.pi * share))


def _flicker(rounds: float, amount: float) -> Pose:
    leap = amount * (0.6 * _wave(rounds) + 0.4 * _wave(2.3 * rounds))
    return Pose(angle=25 * amount * _wave(0.7 * rounds), scale=1 + leap, squeeze=1 - leap)


def _pulse(rounds: float, amount: float) -> Pose:
    return Pose(opacity=1 - amount * (0.5 + _wave(rounds) / 2))


def _blink(rounds: float, amount: float) -> Pose:
    share = rounds % 1
    return Pose(opacity=max(0, min(1, share / _BLINK_FADE, (amount - share) / _BLINK_FADE + 1)))


class Motion(NamedTuple):
    pose: Callable[[float, float], Pose]
    """After so many rounds, by such an amount."""
    amount: float
    seconds: float


MOTIONS = {
    # To and fro by degrees; round and round by turns; sideways, and up and down, by units.
    "sway": Motion(lambda rounds, amount: Pose(angle=amount * _wave(rounds)), 2.5, 5),
    "spin": Motion(lambda rounds, amount: Pose(angle=360 * amount * rounds % 360), 1, 4),
    "drift": Motion(lambda rounds, amount: Pose(x=amount * _wave(rounds)), 20, 24),
    "bob": Motion(lambda rounds, amount: Pose(y=amount * _wave(rounds)), 5, 4),
    # Steam and sparks go up by units, and fade. A flame leaps by a share of its size.
    "rise": Motion(_rise, 50, 5),
    "flicker": Motion(_flicker, 0.1, 1.3),
    # A light dims by a share of itself, or is on for a share of each round.
    "pulse": Motion(_pulse, 0.5, 3),
    "blink": Motion(_blink, 0.5, 2),
    # Like a pulse, in the backdrop's glow or else in its own `color`. Draw it in currentColor.
    "glow": Motion(_pulse, 0.12, 4),
}


class LivingPart(NamedTuple):
    picture: Picture
    place: Pose
    """Of its origin, on the canvas."""
    middle: Pose
    """Of its picture, from that origin."""
    motion: Motion
    phase: float
    glow: str
    """The colour to tint it if the backdrop has none. Empty for a part that keeps its own colours."""
    is_on_table: bool

    def pose(self, time: float) -> Pose:
        """Of its picture, on the canvas."""
        move, amount, seconds = self.motion
        return self.place.carrying(move(time / seconds + self.phase, amount)).carrying(self.middle)


@cache
def living_parts(name: str) -> tuple[LivingPart, ...]:
    """Those of a drawing, back to front."""
    found = _marked(drawing(name), Pose(), is_on_table=False)
    return tuple(_living(name, *each, usual_phase=at * _GOLDEN_SHARE + 0.3) for at, each in enumerate(found))


def _marked(group: ET.Element, place: Pose, is_on_table: bool) -> Iterator[tuple[ET.Element, Pose, bool]]:
    for part in group:
        if part.get("data-life"):
            yield part, _placed(part, place), is_on_table
        elif part.tag == "g" and part.find(".//*[@data-life]") is not None:
            yield from _marked(part, _placed(part, place), is_on_table or part.get("id") == "table")


def _placed(part: ET.Element, place: Pose) -> Pose:
    for step, written in _TRANSFORM.findall(part.get("transform", "")):
        match step, [float(number) for number in written.replace(",", " ").split()]:
            case "translate", [*shift]:
                place = place.carrying(Pose(*shift))
            case "rotate", [angle]:
                place = place.carrying(Pose(angle=angle))
            case "scale", [*sizes]:
                place = place.carrying(Pose(scale=sizes[-1], squeeze=sizes[0] / sizes[-1]))
            case _:
                raise ValueError(f"a living part cannot be placed by {step}({written})")
    if part.tag == "use":
        return place.carrying(Pose(float(part.get("x", 0)), float(part.get("y", 0))))
    return place


def _living(name: str, part: ET.Element, place: Pose, is_on_table: bool, usual_phase: float) -> LivingPart:
    life = part.attrib["data-life"]
    move, amount, seconds = MOTIONS[life]
    motion = Motion(move, float(part.get("data-amount", amount)), float(part.get("data-seconds", seconds)))
    own = part.get("data-frame")
    frame = Frame.read(own) if own else frames_in(name)[part.attrib["href"].removeprefix("#")]
    placing = ("id", "transform", "x", "y") if part.tag == "use" else ("id", "transform")
    bare = copy.copy(part)
    bare.attrib = {key: value for key, value in part.items() if key not in placing and "data-" not in key}
    glow, detail = "", 1.0
    if life == "glow":
        glow, detail, bare.attrib["color"] = part.attrib["color"], _GLOW_DETAIL, "#fff"
    return LivingPart(
        _picture(name, markup([bare]), frame, detail),
        place,
        Pose(*frame.middle, scale=1 / detail),
        motion,
        float(part.get("data-phase", usual_phase)),
        glow,
        is_on_table,
    )


@cache
def _picture(name: str, inside: str, frame: Frame, detail: float) -> Picture:
    svg = document(inside, frame, **inherited(name))
    return svg_picture(f"{name} life", svg, frame.width * detail, frame.height * detail, name)
