"""The characters that bots play as, and the faces left for people, as `content/rivals/` has them."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import yaml

from game.resources import CONTENT

Voice: TypeAlias = dict[str, list[str]]
"""The lines to choose from at each moment."""


@dataclass(frozen=True, slots=True)
class Rival:
    id: str
    name: str
    face: str
    rank: Literal["regular", "expert"]
    voice: Voice


def _read(name: str) -> Any:
    return yaml.load((CONTENT / "rivals" / name).read_bytes(), yaml.CSafeLoader)


RIVALS = {key: Rival(key, **fields) for key, fields in _read("rivals.yaml").items()}
RIVALS_BY_NAME = {rival.name: rival for rival in RIVALS.values()}
_OTHERS = _read("others.yaml")
AVATARS: tuple[str, ...] = tuple(_OTHERS["avatars"])
PLAIN_VOICE: Voice = _OTHERS["voice"]
FACES = (*AVATARS, *(rival.face for rival in RIVALS.values()))
