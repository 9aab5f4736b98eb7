"""A kind of file that is saved after every move, and so takes only what has changed, at its end.

It is one JSON document: the data as it once stood, and then a line of changes for each later save. Its spare
copy gets the same lines. Changes are made to the data before any upgrade, so reading needs no rules.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

from game.logic.kernel.codec import Tagged, dump
from game.storage import disk
from game.storage.formats import Format, Json, T

_START, _END = b',"changes":[[]\n', b"]}"


class _Written(NamedTuple):
    data: Json
    stamps: tuple[object, object]
    """Of the file and its spare copy. One that anything else has touched is never added to."""


@dataclass(frozen=True)
class Journal(Format[T]):
    """Its `dump` may leave values that never change as they are, to be encoded only if they are new."""

    is_claimed = True
    heading: tuple[str, ...] = ()
    """The first keys of the data. The file is written afresh when one changes, so its start is true."""

    def bytes_of(self, data: Json) -> bytes:
        return _encoded(self.document(data)).removesuffix(b"}") + _START + _END

    def store(self, path: Path, data: Json, earlier: object = None) -> object:
        spare = disk.spare(path)
        if (
            not isinstance(earlier, _Written)
            or earlier.stamps[0] != disk.stamp(path)
            or any(data[key] != earlier.data[key] for key in self.heading)
        ):
            super().store(path, data)
            return _Written(data, (disk.stamp(path), ()))
        line = b"," + _encoded(list(_changes(earlier.data, data))) + b"\n"
        disk.insert(path, line, before=_END)
        if earlier.stamps[1] == disk.stamp(spare):
            disk.insert(spare, line, before=_END)
        else:
            disk.write(spare, path.read_bytes())
        return _Written(data, (disk.stamp(path), disk.stamp(spare)))

    def fetch(self, path: Path) -> bytes:
        """A last line that a crash cut short, or that is being written just now, is left out."""
        raw = super().fetch(path)
        whole, end, _ = raw.partition(b"\n" + _END)
        if end or _START not in raw:
            return whole + end
        lines = raw.rstrip().rpartition(b"\n")[0]
        with suppress(FileNotFoundError):  # the spare is ahead only if the file has lost lines since
            if (spare := self.fetch(disk.spare(path))).startswith(lines):
                return spare
        return raw.rpartition(b"\n")[0] + b"\n" + _END

    def parse(self, raw: bytes, images: Json) -> object:
        def with_images(part: Json) -> Json:
            return {key: images.get(key, value) for key, value in part.items()}

        document = json.loads(raw, object_hook=with_images if images else None)
        try:
            is_known = isinstance(document, dict) and document.get("version") in range(self.version + 1)
            for changes in document.pop("changes", ()) if is_known else ():
                for change in changes:
                    _apply(document, *change)
        except (LookupError, TypeError) as error:
            raise ValueError("a change does not fit the data") from error
        return document

    def glance(self, start: bytes) -> Json:
        """As much of the heading as the start of a file shows, if this Cardcade wrote it or an earlier."""
        text, found = start.decode(errors="replace"), {}
        for key in ("version", *self.heading):
            with suppress(ValueError, RecursionError):
                found[key] = json.JSONDecoder().raw_decode(text.partition(f'"{key}":')[2])[0]
        return found if found.pop("version", None) in range(1, self.version + 1) else {}


def _encoded(data: object) -> bytes:
    def plain(value: object) -> Json:
        return value.to_data() if isinstance(value, Tagged) else dump(value)

    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=plain).encode()


def _changes(old: object, new: object, *keys: str) -> Iterator[list[object]]:
    """Each is the keys that lead to a value, and the value; for a list, its items from some index on."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key, value in new.items():
            if value is not old[key]:
                yield from _changes(old[key], value, *keys, key)
    elif old == new:
        return
    elif isinstance(old, list) and isinstance(new, list) and old[: len(new)] == new[: len(old)]:
        yield [keys, new[len(old) :], min(len(old), len(new))]
    else:
        yield [keys, new]


def _apply(document: Any, keys: list[str], value: object, start: int | None = None) -> None:
    *parents, last = "data", *keys
    part = reduce(getitem, parents, document)
    if start is None:
        part[last] = value
    elif start <= len(part[last]):
        part[last][start:] = value
    else:
        raise IndexError("a change before this one is missing")
