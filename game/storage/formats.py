"""A kind of stored file: its name, its version, and the way between its value and its bytes."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from game.storage import disk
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
    is_claimed: ClassVar[bool] = False
    """Whether one copy of the game keeps such a file to itself for as long as it plays from it."""

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def document(self, data: Json) -> Json:
        return {"format": f"cardcade {self.name}", "version": self.version, "data": data}

    def bytes_of(self, data: Json) -> bytes:
        return json.dumps(self.document(data), ensure_ascii=False, separators=(",", ":")).encode()

    def encode(self, value: T) -> bytes:
        return self.bytes_of(self.dump(value))

    def store(self, path: Path, data: Json, earlier: object = None) -> object:
        """What it returns may come back as `earlier`, with the file's next data. Raises OSError."""
        disk.write(path, self.bytes_of(data), keep_spare=True)
        return None

    def fetch(self, path: Path) -> bytes:
        return disk.patiently(path.read_bytes)

    def parse(self, raw: bytes, images: Json) -> object:
        return json.loads(raw)

    def decode(self, raw: bytes, images: Json | None = None) -> T:
        """Raises NotUnderstood, or another ValueError if the bytes are damaged.

        Tables and runs of version 1 kept their `images` in a file beside them.
        """
        match self.parse(raw, images or {}):
            case {"version": int(version)} if version > self.version:
                raise NotUnderstood
            case {"format": name, "version": version, "data": dict(data), **rest} if (
                name == f"cardcade {self.name}"
            ):
                for unknown in rest.keys() - {"seal"}:
                    raise NotUnderstood.holding(unknown)
                for upgrade in upgrades_after(version, self.upgrades):
                    try:
                        data = upgrade(data)
                    except (LookupError, TypeError, AttributeError) as error:
                        raise ValueError("the data does not fit its version") from error
                return self.load(data)
        raise ValueError(f"not a Cardcade {self.name} file")
