"""A kind of file made to be passed on: compressed, and sealed with a checksum that shows any edit."""

import gzip
import hashlib
import io
import json
import zlib
from dataclasses import dataclass
from typing import BinaryIO

from pydantic_core import to_json

from game.storage.formats import Format, Json, T

MOST_BYTES, MOST_GROWTH = 64 * 2**20, 4
"""A file may unpack to so many bytes, or to so many times its own size if that is more."""
_GZIP = b"\x1f\x8b"


class Unfit(ValueError):
    """Its message finishes a sentence that begins with the file's name."""


@dataclass(frozen=True)
class Sealed(Format[T]):
    """Gzipped JSON, which opens just as well if someone has unpacked it."""

    def bytes_of(self, data: Json) -> bytes:
        text = to_json(self.document(data) | {"seal": _seal(data)})
        packed = gzip.compress(text, 6, mtime=0)
        return packed if len(text) <= _limit(len(packed)) else gzip.compress(text, 0, mtime=0)

    def decode(self, raw: bytes, images: Json | None = None) -> T:
        return self.read(io.BytesIO(raw))

    def read(self, stream: BinaryIO) -> T:
        """Raises NotUnderstood, or another ValueError, which is Unfit if the cause is known."""
        return super().decode(self._unpacked(stream))

    def parse(self, raw: bytes, images: Json) -> object:
        try:
            document = json.loads(raw)
        except (ValueError, RecursionError):
            if f'"cardcade {self.name}"'.encode() in raw:
                raise Unfit("is damaged or cut short") from None
            document = None
        if not isinstance(document, dict) or document.get("format") != f"cardcade {self.name}":
            raise Unfit(f"is not a Cardcade {self.name}" if raw else "is empty")
        is_known = document.get("version") in range(1, self.version + 1)
        if is_known and document.get("seal") != _seal(document.get("data")):
            raise Unfit("has been changed since it was recorded")
        return document

    def _unpacked(self, stream: BinaryIO) -> bytes:
        limit = _limit(stream.seek(0, io.SEEK_END))
        stream.seek(0)
        source = gzip.GzipFile(fileobj=stream) if stream.read(2) == _GZIP else stream
        stream.seek(0)
        try:
            text = source.read(MOST_BYTES + 1)
            if len(text) > MOST_BYTES:
                if f'"cardcade {self.name}"'.encode() not in text[:100]:
                    raise Unfit(f"is not a Cardcade {self.name}")
                text += source.read(limit - MOST_BYTES)
        except EOFError:
            raise Unfit("is cut short") from None
        except (gzip.BadGzipFile, zlib.error):
            raise Unfit("is damaged") from None
        if len(text) > limit:
            raise Unfit(
                f"unpacks to more than {limit // 2**20} MB, which is the limit for a file of its size"
            )
        return text


def _seal(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def _limit(size: int) -> int:
    return max(MOST_BYTES, MOST_GROWTH * size)
