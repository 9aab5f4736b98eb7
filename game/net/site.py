"""What the host serves by HTTP: a phone's page, fonts and cards, and a mod's images for a window."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from aiohttp import web

from game.art.cards import card_back
from game.art.faces import card_face
from game.art.fonts import Font, font_file
from game.art.icons import ICONS
from game.art.picture import Picture, Studio
from game.art.svg import emoji, symbol
from game.logic.kernel.cards import COLOURS, SUITS, Image
from game.logic.kernel.rivals import FACES
from game.net.messages import REACTIONS
from game.net.party import Party
from game.resources import ASSETS

_PAGE = ASSETS / "phone"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_ICONS = frozenset({*FACES, *REACTIONS, *ICONS})
_ICON_SIZE = 128
_FOR_GOOD = {"Cache-Control": "max-age=86400"}
_GUARDS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(self, party: Party, studio: Studio) -> None:
        self._party, self._studio = party, studio
        self._files = {path.name: path for path in _PAGE.iterdir() if path.suffix in _TYPES}
        self._painter = ThreadPoolExecutor(1)
        self._encoded = lru_cache(maxsize=1024)(self._encode)

    def add_to(self, app: web.Application) -> None:
        app.router.add_get("/", self._file)
        app.router.add_get("/{name}", self._file)
        app.router.add_get("/fonts/{name}", self._font)
        app.router.add_get("/icons/{name}", self._icon)
        app.router.add_get("/cards/{edition}/{card}", self._card)
        app.router.add_get("/backs/{edition}", self._back)
        app.router.add_get("/pictures/{hash}", self._picture)
        app.on_response_prepare.append(self._guard)
        app.on_cleanup.append(self._stop_painting)

    async def _file(self, request: web.Request) -> web.StreamResponse:
        path = self._files.get(request.match_info.get("name", "index.html"))
        if path is None:
            raise web.HTTPNotFound
        # The type is given because Windows often has the wrong one for scripts, and modules are strict.
        kind = f"{_TYPES[path.suffix]}; charset=utf-8"
        return web.FileResponse(path, headers={"Content-Type": kind, "Cache-Control": "no-cache"})

    async def _font(self, request: web.Request) -> web.StreamResponse:
        font = Font.__members__.get(request.match_info["name"].upper())
        if font is None:
            raise web.HTTPNotFound
        return web.FileResponse(font_file(font), headers=_FOR_GOOD)

    async def _icon(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in (*_ICONS, *SUITS, *COLOURS):
            raise web.HTTPNotFound
        return await self._image((emoji if name in _ICONS else symbol)(name, _ICON_SIZE))

    async def _card(self, request: web.Request) -> web.Response:
        dealer = self._party.dealer
        face = dealer.room.match.rules.faces.get(request.match_info["card"]) if dealer else None
        if face is None:
            raise web.HTTPNotFound
        # Small print needs more pixels, and a photograph is several times the size as a PNG.
        kind = "webp" if face.backdrop or isinstance(face.art, Image) else "png"
        return await self._image(card_face(face, 2 if face.text else 1), kind)

    async def _back(self, _: web.Request) -> web.Response:
        if (dealer := self._party.dealer) is None:
            raise web.HTTPNotFound
        return await self._image(card_back(dealer.room.match.rules.pack.back))

    async def _picture(self, request: web.Request) -> web.Response:
        if (data := self._party.gallery.find(request.match_info["hash"])) is None:
            raise web.HTTPNotFound
        return web.Response(body=data, headers=_FOR_GOOD)

    async def _image(self, picture: Picture, kind: str = "png") -> web.Response:
        body = await asyncio.get_running_loop().run_in_executor(self._painter, self._encoded, picture, kind)
        return web.Response(body=body, content_type=f"image/{kind}", headers=_FOR_GOOD)

    def _encode(self, picture: Picture, kind: str) -> bytes:
        file = io.BytesIO()
        self._studio.image(picture, 1).save(file, kind, compress_level=3, quality=88)
        return file.getvalue()

    async def _guard(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_GUARDS)

    async def _stop_painting(self, _: web.Application) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)
