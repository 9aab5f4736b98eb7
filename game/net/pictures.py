"""The images of a mod, from host to guest: messages name them by hash, and each is fetched by itself."""

import asyncio
import base64
import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import cast

import aiohttp

from game.logic.kernel.cards import Image
from game.logic.kernel.codec import dump
from game.logic.kernel.pack import ArtT, Pack
from game.net.invitation import Invitation
from game.net.limits import HEARTBEAT, MAX_PICTURE
from game.room.connection import Update
from game.storage import disk

_RETRY_SECONDS = 1
_TIMEOUT = aiohttp.ClientTimeout(sock_connect=HEARTBEAT, sock_read=2 * HEARTBEAT)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class PictureStore:
    """The host's side: the images of its tables, by hash."""

    def __init__(self) -> None:
        self._hashes: dict[str, str] = {}
        self._data: dict[str, str] = {}

    def without_images(self, pack: Pack) -> Pack:
        """The pack as it travels. The images that it names can be had from `find`."""
        faces = {
            card: replace(face, art=self._named(face.art), backdrop=self._named(face.backdrop))
            for card, face in pack.faces.items()
        }
        return replace(pack, faces=faces, back=self._named(pack.back), room=self._named(pack.room), images={})

    def find(self, key: str) -> bytes | None:
        return base64.b64decode(self._data[key]) if key in self._data else None

    def _named(self, art: ArtT) -> ArtT:
        if not isinstance(art, Image):
            return art
        if art.data not in self._hashes:
            self._hashes[art.data] = key = _hash(base64.b64decode(art.data))
            self._data[key] = art.data
        return cast(ArtT, Image(self._hashes[art.data]))


class PictureFetcher:
    """The guest's side. It asks only for the cards that its screen has been shown."""

    def __init__(self, cache: Path | None = None, store: PictureStore | None = None) -> None:
        """What is fetched is kept in the `cache` for next time. The host's own screen reads its `store`."""
        self.images: Mapping[str, str] = {}
        """The data of those that have come, by hash. It is replaced whole, never changed."""
        self._cache, self._store = cache, store
        self._missing: set[str] = set()
        self._wanted: asyncio.Queue[str] = asyncio.Queue()

    def expect(self, pack: Pack) -> None:
        """Take what is to hand already of a table's images."""
        self._missing = {key for key in pack.images if re.fullmatch("[0-9a-f]{64}", key)} - {*self.images}
        for key in list(self._missing):
            with suppress(OSError):
                if self._cache:
                    self._accept(key, (self._cache / key).read_bytes())
                elif self._store:
                    self._accept(key, self._store.find(key))
        self._want([pack.back, pack.room])

    def see(self, pack: Pack, updates: Iterable[Update]) -> None:
        if self._missing:
            words = (word for each in updates for word in (*each.view.hand, *_words_in(dump(each))))
            for face in filter(None, map(pack.faces.get, words)):
                self._want([face.backdrop, face.art])

    async def run(self, session: aiohttp.ClientSession, host: Invitation) -> None:
        """One at a time, on a connection of its own, so that moves never queue behind art."""
        while True:
            key = await self._wanted.get()
            try:
                data = await _download(session, host.url(f"pictures/{key}"))
            except (aiohttp.ClientError, OSError):
                self._wanted.put_nowait(key)
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                if data and self._accept(key, data) and self._cache:
                    with suppress(OSError):  # without a cache they are only slower to come
                        await asyncio.to_thread(disk.write, self._cache / key, data)

    def _want(self, arts: Iterable[object]) -> None:
        for art in arts:
            if isinstance(art, Image) and art.key in self._missing:
                self._missing.remove(art.key)
                self._wanted.put_nowait(art.key)

    def _accept(self, key: str, data: bytes | None) -> bool:
        if data is None or _hash(data) != key:
            return False
        self.images = {**self.images, key: base64.b64encode(data).decode()}
        self._missing.discard(key)
        return True


async def _download(session: aiohttp.ClientSession, url: str) -> bytes | None:
    """None if the host has no such picture, or none of a fit size."""
    async with session.get(url, timeout=_TIMEOUT, allow_redirects=False, auto_decompress=False) as response:
        is_fit = response.status == HTTPStatus.OK and 0 < (response.content_length or 0) <= MAX_PICTURE
        return await response.read() if is_fit else None


def _words_in(data: object) -> Iterator[str]:
    """Each game has its own fields for cards, and a card is a word."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _words_in(part)
