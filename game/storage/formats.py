"""A kind of stored file: its name, its version, and the way between its value and its bytes."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.versions import NotUnderstood, upgrades_after

T = TypeVar("T")
Json = dict[str, Any]


@dataclass(frozen=True)
class Format(Generic[T]):
    """To change one, add a function that brings the last version's data up to the new."""

    name: str
    dump: Callable[[T], Json]
    load: Callable[[Json], T]
    """Raises ValueError for data that will not do, which is NotUnderstood unless the data is damaged."""
    upgrades: tuple[Callable[[Json], Json], ...] = ()
    images: Callable[[Json], list[Json]] = lambda _: []
    """The tables of images within the data of a file that is written often. They are kept beside it."""
    is_claimed: bool = False
    """Whether one copy of the game keeps such a file to itself for as long as it plays from it."""

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def encode(self, value: T, put_aside: Callable[[Json], None] | None = None) -> bytes:
        data = self.dump(value)
        if put_aside and any(tables := self.images(data)):
            put_aside({key: image for table in tables for key, image in table.items()})
            for table in tables:
                table.update(dict.fromkeys(table, ""))
        document = {"format": f"cardcade {self.name}", "version": self.version, "data": data}
        return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()

    def decode(self, raw: bytes, fetch: Callable[[], Json | None] = dict) -> T:
        """Raises NotUnderstood, or another ValueError if the bytes are damaged."""
        match json.loads(raw):
            case {"version": int(version)} if version > self.version:
                raise NotUnderstood
            case {"format": name, "version": version, "data": dict(data), **rest} if (
                name == f"cardcade {self.name}"
            ):
                for unknown in rest.keys() - {"seal"}:
                    raise NotUnderstood.holding(unknown)
                for upgrade in upgrades_after(version, self.upgrades):
                    data = upgrade(data)
                if any(tables := self.images(data)) and (images := fetch()):
                    for table in tables:
                        table.update(images)
                return self.load(data)
        raise ValueError(f"not a Cardcade {self.name} file")
