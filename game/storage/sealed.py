"""A kind of file made to be passed on: compressed, and sealed with a checksum that shows any edit."""

import gzip
import hashlib
import io
import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass

from game.storage.home import Format, Json, T

MOST_MEGABYTES = 64
"""Packed or unpacked."""
MOST_BYTES = MOST_MEGABYTES * 2**20
_GZIP = b"\x1f\x8b"


class Unfit(ValueError):
    """Its message finishes a sentence that begins with the file's name."""


@dataclass(frozen=True)
class Sealed(Format[T]):
    """Gzipped JSON, which opens just as well if someone has unpacked it."""

    def encode(self, value: T, put_aside: Callable[[Json], None] | None = None) -> bytes:
        document = json.loads(super().encode(value))
        document["seal"] = _seal(document["data"])
        return gzip.compress(json.dumps(document, separators=(",", ":")).encode(), 6, mtime=0)

    def decode(self, raw: bytes, fetch: Callable[[], Json | None] = dict) -> T:
        """Raises NewerFile, or ValueError, which is Unfit if the cause is known."""
        text = _unpacked(raw)
        try:
            document = json.loads(text)
        except (ValueError, RecursionError):
            if f'"cardcade {self.name}"'.encode() in text:
                raise Unfit("is damaged or cut short") from None
            document = None
        if not isinstance(document, dict) or document.get("format") != f"cardcade {self.name}":
            raise Unfit(f"is not a Cardcade {self.name}" if raw else "is empty")
        is_known = document.get("version") in range(1, self.version + 1)
        if is_known and document.get("seal") != _seal(document.get("data")):
            raise Unfit("has been changed since it was recorded")
        return super().decode(text)


def _seal(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def _unpacked(raw: bytes) -> bytes:
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(MOST_BYTES + 1) if raw.startswith(_GZIP) else raw
    except EOFError:
        raise Unfit("is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Unfit("is damaged") from None
    if len(text) > MOST_BYTES:
        raise Unfit(f"holds more than {MOST_MEGABYTES} MB, which is the limit")
    return text
