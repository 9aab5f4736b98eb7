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
    style: str
    voice: Voice

    @property
    def manner(self) -> str:
        """A few words on how it plays."""
        return MANNERS[self.style]


def _read(name: str) -> Any:
    return yaml.load((CONTENT / "rivals" / name).read_bytes(), yaml.CSafeLoader)


MANNERS: dict[str, str] = _read("styles.yaml")
RIVALS = {key: Rival(key, **fields) for key, fields in _read("rivals.yaml").items()}
RIVALS_BY_NAME = {rival.name: rival for rival in RIVALS.values()}
_OTHERS = _read("others.yaml")
AVATARS: tuple[str, ...] = (*_OTHERS["players"], *_OTHERS["emoji"])
"""The faces that are no rival's, in the order that they are handed out."""
PLAIN_VOICE: Voice = _OTHERS["voice"]
FACES = (*_OTHERS["players"], *(rival.face for rival in RIVALS.values()), *_OTHERS["emoji"])
"""All that a person can choose from: the drawn cast, and then plain emoji."""
