"""The drawings in assets/art, taken apart by the ids of their parts."""

import copy
import re
import xml.etree.ElementTree as ET
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple, Self

from game.resources import ASSETS

_NAMESPACE = ' xmlns="http://www.w3.org/2000/svg"'
_REFERENCE, _ID = re.compile(r'(?:href="|url\()#([\w-]+)'), re.compile(r' id="([\w-]+)"')
_NOT_DRAWN = "defs", "style"


class Frame(NamedTuple):
    """A rectangle of a drawing, as in a `viewBox`."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def centred(cls, width: float, height: float) -> Self:
        return cls(-width / 2, -height / 2, width, height)

    @classmethod
    def read(cls, written: str) -> Self:
        return cls(*map(float, written.split()))

    @property
    def attributes(self) -> str:
        return 'x="{}" y="{}" width="{}" height="{}"'.format(*self)

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2


@cache
def source(name: str) -> str:
    return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")


@cache
def drawing(name: str) -> ET.Element:
    """It is shared, so copy it before any change."""
    return ET.fromstring(source(name).replace(_NAMESPACE, ""))


def markup(elements: Iterable[ET.Element]) -> str:
    return "".join(ET.tostring(each, encoding="unicode").strip() for each in elements)


@cache
def _elements_by_id(name: str) -> dict[str, ET.Element]:
    return {key: element for element in drawing(name).iter() if (key := element.get("id"))}


@cache
def frames_in(name: str) -> dict[str, Frame]:
    """By id, of the parts that give theirs as `data-frame`."""
    parts = _elements_by_id(name).items()
    return {key: Frame.read(written) for key, part in parts if (written := part.get("data-frame"))}


def inherited(name: str) -> dict[str, str]:
    """What a drawing's root says of all its parts."""
    return {key: value for key, value in drawing(name).items() if key not in ("width", "height", "viewBox")}


@cache
def _definition(name: str, key: str) -> str:
    return markup([_elements_by_id(name)[key]])


def with_definitions(svg: str, *names: str) -> str:
    """With all that it refers to by id and lacks, each from the first of these drawings that has it."""
    have, wanted, found = set(_ID.findall(svg)), _REFERENCE.findall(svg), []
    for key in wanted:  # which grows
        if key not in have and (name := next((each for each in names if key in _elements_by_id(each)), "")):
            found.append(definition := _definition(name, key))
            have.update(_ID.findall(definition))
            wanted += _REFERENCE.findall(definition)
    return f"{svg.rstrip().removesuffix('</svg>')}<defs>{''.join(found)}</defs></svg>"


def document(inside: str, frame: Frame, **attributes: str) -> str:
    attributes["viewBox"] = " ".join(f"{length:g}" for length in frame)
    written = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f"<svg{_NAMESPACE}{written}>{inside}</svg>"


def cutting(name: str, frame: Frame, only: Collection[str] = (), without: Collection[str] = ()) -> str:
    """What a drawing shows within the frame: `only` some parts, where they lie, or all `without` some."""
    root = drawing(name)
    shown = _pruned(root, only, without)
    inside = markup(each for each in shown if each.tag != "defs")
    attributes = {key: value for key, value in root.items() if key not in ("width", "height")}
    return with_definitions(document(inside, frame, **attributes), name)


def _pruned(element: ET.Element, only: Collection[str], without: Collection[str]) -> ET.Element:
    def is_wanted(part: ET.Element) -> bool:
        holds_one = not only or part.tag in _NOT_DRAWN or any(each.get("id") in only for each in part.iter())
        return holds_one and part.get("id") not in without

    kept = copy.copy(element)
    kept[:] = [
        _pruned(part, () if part.get("id") in only or part.tag in _NOT_DRAWN else only, without)
        for part in element
        if is_wanted(part)
    ]
    return kept
