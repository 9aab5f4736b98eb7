"""The cast in assets/art/cast, as portraits and as whole figures. Any other emoji gets a guest's shoulders.

A character's file has its paints and up to six layers: scenery, back, body, head, hands and front. It anchors
the eyes, brows and mouths of faces.svg with `<use>`. Its root names its emoji in `data-face` and its frame in
`data-ring`, and three attributes bring its parts to life:

    data-mood="smug beaten"           drawn only in those moods
    data-eyes="open"                  only with the eyes open, shut, or turned left, ahead or right
    data-pose="hat" data-pivot="x y"  moved about that point as `_MOVES` says

There are no filters in them, which would make a portrait five times slower to draw.
"""

import re
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Literal, TypeAlias, get_args

from game.art.drawings import Frame, document, drawing, markup, source
from game.art.icons import emoji_for
from game.art.picture import Picture
from game.art.svg import art_mark, template, whole_svg_picture
from game.resources import ASSETS

Mood: TypeAlias = Literal["calm", "thinking", "smug", "shocked", "worried", "beaten", "happy"]
Eyes: TypeAlias = Literal["ahead", "left", "right", "shut"]
Pose: TypeAlias = Literal["cheering", "gloating", "waving", "clapping", "fretting", "sulking"]

BUST = Frame(-100, -100, 200, 200)
EYES = Frame(-60, -60, 120, 85)
FIGURE = Frame(-125, -105, 250, 250)
RING_Y, RING_RADIUS, FEET_Y = 14, 82, 128
"""In the units of those frames."""
LARGE, SMALL = 1.6, 0.5
"""The two sizes of a portrait, in canvas units to one of its own."""

_POSED: dict[Pose, Mood] = {
    "cheering": "happy",
    "gloating": "smug",
    "waving": "calm",
    "clapping": "happy",
    "fretting": "worried",
    "sulking": "beaten",
}
_MOVES: dict[Mood, dict[str, str]] = {
    "thinking": {"head": "rotate(-6)", "ear-left": "rotate(-8)"},
    "smug": {"head": "rotate(8)", "hat": "rotate(-4)"},
    "happy": {"head": "rotate(-4)", "spout": "scale(1.2 1.1)"},
    "worried": {"head": "translate(0 2)", "ear-left": "rotate(-14)", "ear-right": "rotate(14)"},
    "shocked": {
        "head": "translate(0 -1)", "hat": "translate(0 -5) rotate(-7)",
        "ear-left": "rotate(5)", "ear-right": "rotate(-5)",
        "wing-left": "rotate(4)", "wing-right": "rotate(-4)",
        "quills": "scale(1.1)", "spout": "scale(1.25 1.1)", "retreat": "translate(0 8) scale(.92)",
    },
    "beaten": {
        "head": "translate(0 6) rotate(-5)", "hat": "translate(3 1) rotate(9)",
        "ear-left": "rotate(-32)", "ear-right": "rotate(32)",
        "wing-left": "scale(.92 .7) rotate(-6)", "wing-right": "scale(.92 .7) rotate(6)",
        "quills": "translate(0 6) scale(.92)", "fan": "scale(.92 .8)", "spout": "scale(.5 .4)",
        "retreat": "translate(0 6) scale(.86)",
    },
}  # fmt: skip
_GUEST_PAINTS = (
    ("#16a8a8", "#2a3f9c"),
    ("#d02a58", "#2e2578"),
    ("#7d5be0", "#17a08f"),
    ("#f2a322", "#6d36b8"),
    ("#2f7df0", "#c41e3c"),
    ("#2fb87a", "#3a3690"),
)
"""A ground and a coat."""
_SITTING = 24
"""How much lower a figure is when it sits."""
_EYE = re.compile(r"#(round|keen)-")


@cache
def members() -> dict[str, str]:
    """The id of each character, by its emoji."""
    names = sorted(file.stem for file in (ASSETS / "art" / "cast").glob("*.svg"))
    return {
        face[1]: name for name in names if (face := re.search('data-face="(.+?)"', source(f"cast/{name}")))
    }


@lru_cache(maxsize=512)
def bust(avatar: str, mood: Mood = "calm", scale: float = LARGE) -> Picture:
    who = _Character(avatar, mood)
    ground = f'<use href="#ground"/>{who.layer("scenery")}<use href="#weather"/>'
    frame = f'<g clip-path="url(#window)">{ground}</g><use href="#{who.ring}"/>'
    body, hands = (f'<g clip-path="url(#porthole)">{who.layer(each)}</g>' for each in ("body", "hands"))
    back, head, front = who.layer("back"), who.head(), who.layer("front")
    inside = (
        f'{frame}{who.contour("back", "head", "front")}{back}{body}{head}{hands}{front}<use href="#mark"/>'
    )
    return who.picture(inside, BUST, scale)


@lru_cache(maxsize=128)
def glance(avatar: str, eyes: Eyes) -> Picture:
    """Only the eyes of one of the cast, to lay over its calm bust."""
    who = _Character(avatar, "calm", eyes)
    sockets = _sifted(who.layers["head"], lambda part: bool(_EYE.match(part.get("href", ""))))
    mask = re.sub(r"#(round|keen)-\w+", "#socket", sockets)
    return who.picture(f'<mask id="eyes">{mask}</mask><g mask="url(#eyes)">{who.head()}</g>', EYES, LARGE)


@lru_cache(maxsize=256)
def figure(avatar: str, pose: Pose) -> Picture:
    """A character's head and clothes, on the body that they all share."""
    who = _Character(avatar, _POSED[pose])
    clothes = f'<g transform="translate(0 34) scale(1 1.24) translate(0 -34)">{who.layer("body")}</g>'
    torso = (
        f'<use href="#torso" class="sleeve"/><g clip-path="url(#in-torso)">{clothes}</g>'
        '<use href="#torso-shade"/><use href="#torso" fill="none"/>'
    )
    inside = (
        f'{who.contour("back")}{who.layer("back")}<use href="#{pose}-behind"/>{torso}'
        f'{who.contour("head")}{who.head()}<use href="#{pose}-before"/>'
    )
    lowered = f'<g transform="translate(0 {_SITTING * (pose == "sulking")})">{inside}</g>'
    return who.picture(lowered + _shared("poses", "calm", "ahead"), FIGURE, 2)


def everyday_pictures() -> list[Picture]:
    """The calm faces, which scenes wait for."""
    return [bust(face, "calm", scale) for face in members() for scale in (LARGE, SMALL)]


def expressions(face: str) -> Iterator[Picture]:
    """A character's other moods, its glances and its figures. Each has a stand-in until it is drawn."""
    yield from (bust(face, mood) for mood in get_args(Mood) if mood != "calm")
    yield from (glance(face, eyes) for eyes in get_args(Eyes) if eyes != "ahead")
    yield from (figure(face, pose) for pose in get_args(Pose))


class _Character:
    """One of the cast, or a guest, in one mood."""

    def __init__(self, avatar: str, mood: Mood, eyes: Eyes = "ahead") -> None:
        self._avatar, self._mood, self._eyes = emoji_for(avatar), mood, eyes
        name = members().get(self._avatar)
        root = _posed(drawing(f"cast/{name}") if name else _guest(self._avatar), mood, eyes)
        self.ring = root.get("data-ring")
        self.layers = {part.get("id", part.tag): part for part in root}

    def layer(self, name: str) -> str:
        return markup([self.layers[name]]) if name in self.layers else ""

    def head(self) -> str:
        return self._placed("head", self.layer("head"))

    def contour(self, *names: str) -> str:
        """A bolder line round those layers, to go behind them."""
        shapes = (
            self._placed(name, _sifted(self.layers[name], _is_outlined))
            for name in names
            if name in self.layers
        )
        return f'<g stroke-width="5.6">{re.sub(" stroke-width=.[0-9.]+.", "", "".join(shapes))}</g>'

    def picture(self, inside: str, frame: Frame, scale: float) -> Picture:
        shared = "".join(_shared(name, self._mood, self._eyes) for name in ("common", "faces"))
        pen = {key: value for key, value in drawing("cast/common").items() if key.startswith("stroke")}
        svg = document(self.layer("style") + shared + inside, frame, **pen)
        return whole_svg_picture(self._avatar, svg, frame.width * scale, frame.height * scale)

    def _placed(self, name: str, inside: str) -> str:
        move = _MOVES.get(self._mood, {}).get(name)
        return f'<g transform="{_about(0, 36, move)}">{inside}</g>' if move else inside


def _guest(avatar: str) -> ET.Element:
    ground, coat = _GUEST_PAINTS[zlib.crc32(avatar.encode(errors="replace")) % len(_GUEST_PAINTS)]
    svg = template("cast/guest", ground=ground, coat=coat, head=art_mark(avatar, 0, -6, 112))
    return ET.fromstring(re.sub(' xmlns=".*?"', "", svg, count=1))


@cache
def _shared(name: str, mood: Mood, eyes: Eyes) -> str:
    return markup(_posed(drawing(f"cast/{name}"), mood, eyes))


def _posed(part: ET.Element, mood: Mood, eyes: Eyes) -> ET.Element:
    posed, states = ET.Element(part.tag, part.attrib), (eyes, "shut" if eyes == "shut" else "open")
    posed.text = (part.text or "").strip()
    if move := _MOVES.get(mood, {}).get(part.get("data-pose", "")):
        x, y = map(float, part.attrib["data-pivot"].split())
        posed.set("transform", _about(x, y, move))
    posed.extend(
        _posed(each, mood, eyes)
        for each in part
        if mood in each.get("data-mood", mood).split() and each.get("data-eyes", eyes) in states
    )
    return posed


def _about(x: float, y: float, move: str) -> str:
    return f"translate({x:g} {y:g}) {move} translate({-x:g} {-y:g})"


def _is_outlined(part: ET.Element) -> bool:
    is_line = part.get("fill") == "none" or part.get("stroke") or part.get("class") == "shade"
    return part.tag in ("path", "circle", "ellipse") and not is_line


def _sifted(group: ET.Element, is_wanted: Callable[[ET.Element], bool]) -> str:
    """Only some of a group's shapes, each where it was."""
    inside = "".join(
        _sifted(part, is_wanted) if part.tag == "g" else markup([part]) if is_wanted(part) else ""
        for part in group
    )
    return f'<g transform="{move}">{inside}</g>' if (move := group.get("transform")) else inside
