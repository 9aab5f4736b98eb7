"""What the host serves by HTTP: a phone's page, fonts and cards, and a mod's images for a window."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from aiohttp import web

from game.art.cards import card_back
from game.art.faces import card_face
from game.art.fonts import Font, font_file
from game.art.icons import ICONS
from game.art.picture import Picture
from game.art.printer import image_file
from game.art.suits import inked_symbol
from game.art.svg import emoji
from game.logic.kernel.cards import Face, Image
from game.logic.kernel.pack import Pack
from game.logic.kernel.rivals import FACES
from game.net.messages import REACTIONS
from game.net.server import Server
from game.resources import ASSETS
from game.worker import Worker, WorkerLost

T = TypeVar("T")
_PAGE = ASSETS / "phone"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_ICONS = frozenset({*FACES, *REACTIONS, *ICONS})
_ICON_SIZE = 128
_MOST_KEPT, _MOST_AHEAD = 1024, 200
_FOR_GOOD = {"Cache-Control": "max-age=86400"}
_GUARDS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(self, server: Server, cache: Path) -> None:
        self._server, self._cache, self._worker = server, cache, Worker()
        self._files = {path.name: path for path in _PAGE.iterdir() if path.suffix in _TYPES}
        self._drawn = lru_cache(_MOST_KEPT)(self._draw)
        self._drawing_ahead: dict[str, asyncio.Task[None]] = {}

    def add_to(self, app: web.Application) -> None:
        app.router.add_get("/", self._file)
        app.router.add_get("/{name}", self._file)
        app.router.add_get("/fonts/{name}", self._font)
        app.router.add_get("/icons/{name}", self._icon)
        app.router.add_get("/cards/{edition}/{card}", self._card)
        app.router.add_get("/suits/{edition}/{name}", self._suit)
        app.router.add_get("/backs/{edition}", self._back)
        app.router.add_get("/pictures/{hash}", self._picture)
        app.on_response_prepare.append(self._guard)
        app.on_cleanup.append(self._stop_drawing)

    async def _file(self, request: web.Request) -> web.StreamResponse:
        path = _found(self._files.get(request.match_info.get("name", "index.html")))
        # The type is given because Windows often has the wrong one for scripts, and modules are strict.
        kind = f"{_TYPES[path.suffix]}; charset=utf-8"
        return web.FileResponse(path, headers={"Content-Type": kind, "Cache-Control": "no-cache"})

    async def _font(self, request: web.Request) -> web.StreamResponse:
        font = _found(Font.__members__.get(request.match_info["name"].upper()))
        return web.FileResponse(font_file(font), headers=_FOR_GOOD)

    async def _icon(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in _ICONS:
            raise web.HTTPNotFound
        return await self._image(emoji(name, _ICON_SIZE))

    async def _suit(self, request: web.Request) -> web.Response:
        suit = _found(self._pack.suits.get(request.match_info["name"]))
        return await self._image(inked_symbol(suit, _ICON_SIZE))

    @property
    def _pack(self) -> Pack:
        clock = self._server.clock
        return clock.room.match.rules.pack if clock else _found(self._server.pack_on_show)

    async def _card(self, request: web.Request) -> web.Response:
        pack = self._pack
        face = _found(pack.faces.get(request.match_info["card"]))
        if self._server.clock and pack.content_hash not in self._drawing_ahead:
            deck = [pack.faces[card] for card in dict.fromkeys(pack.cards)][:_MOST_AHEAD]
            self._drawing_ahead[pack.content_hash] = asyncio.create_task(self._draw_ahead(deck))
        return await self._face(face)

    async def _draw_ahead(self, faces: Iterable[Face]) -> None:
        """One at a time, so that a card that a phone is waiting for is never behind more than one."""
        with suppress(web.HTTPServiceUnavailable):
            for face in faces:
                await self._face(face)

    async def _face(self, face: Face) -> web.Response:
        # Small print needs more pixels, and a photograph is several times the size as a PNG.
        kind = "webp" if face.backdrop or isinstance(face.art, Image) else "png"
        return await self._image(card_face(face, 2 if face.text else 1), kind)

    async def _back(self, _: web.Request) -> web.Response:
        return await self._image(card_back(self._pack.back))

    async def _picture(self, request: web.Request) -> web.Response:
        data = _found(self._server.pictures.find(request.match_info["hash"]))
        return web.Response(body=data, headers=_FOR_GOOD)

    async def _image(self, picture: Picture, kind: str = "png") -> web.Response:
        try:
            body = await asyncio.shield(self._drawn(picture, kind))  # others may be waiting for it too
        except WorkerLost:
            self._drawn.cache_clear()
            raise web.HTTPServiceUnavailable from None  # the page asks again
        return web.Response(body=body, content_type=f"image/{kind}", headers=_FOR_GOOD)

    def _draw(self, picture: Picture, kind: str) -> asyncio.Future[bytes]:
        return asyncio.wrap_future(image_file(self._worker, self._cache, picture, kind))

    async def _guard(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_GUARDS)

    async def _stop_drawing(self, _: web.Application) -> None:
        for task in self._drawing_ahead.values():
            task.cancel()
        self._worker.stop()


def _found(thing: T | None) -> T:
    if thing is None:
        raise web.HTTPNotFound
    return thing
