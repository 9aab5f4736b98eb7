"""A player's own picture as a card's art or a game's room, and the file that keeps it in a mod."""

import base64
import hashlib
import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image as Pillow
from PIL import ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from game.logic.content.artwork import KEPT_SIZE, MAX_SIDE, BadImage, shrunk
from game.logic.content.sources import readable, spelling
from game.logic.errors import SetupError
from game.logic.kernel.cards import Image
from game.storage.file_names import endings, file_name

_MOST_BYTES = 100_000_000
_JPEG, _PNG = b"\xff\xd8\xff", b"\x89PNG"
_TAGS = {"exif", "xmp", "photoshop", "comment", "XML:com.adobe.xmp", "Raw profile type exif"}


def read_photo(file: Path, size: tuple[int, int] = KEPT_SIZE) -> Image:
    """Upright, within that size, and without a camera's notes of where it was. Raises SetupError."""
    name = f"“{readable(file.name)}”"
    try:
        if file.stat().st_size > _MOST_BYTES:
            raise SetupError(f"{name} is over the limit of 100 MB for a picture.")
        data = file.read_bytes() if file.is_file() else b""
        if not data.startswith((_JPEG, _PNG)):
            raise SetupError(f"{name} is not a PNG or JPEG. Save it as one, and drop that.")
        kept = shrunk(_within_the_limit(data, size), size)
    except OSError as error:
        raise SetupError(f"{name} could not be read: {error.strerror}.") from None
    except BadImage as fault:
        raise SetupError(f"{name} {fault}.") from None
    return photo_of(kept)


def photo_of(data: bytes) -> Image:
    return Image(hashlib.sha256(data).hexdigest()[:24], base64.b64encode(data).decode())


def _within_the_limit(data: bytes, size: tuple[int, int]) -> bytes:
    """A phone takes larger photos than a mod may hold. Raises BadImage."""
    is_jpeg, scaled = data.startswith(_JPEG), BytesIO()
    try:
        with warnings.catch_warnings(action="ignore"):
            # A JPEG is scaled as it is decoded, so it can do without the cap on pixels that `open` has.
            photo = JpegImageFile(BytesIO(data)) if is_jpeg else Pillow.open(BytesIO(data), formats=["PNG"])
            if max(photo.size) <= MAX_SIDE:
                return data
            photo.draft(None, (max(size),) * 2)
            photo.thumbnail((2 * max(size),) * 2, reducing_gap=None)
            photo.save(scaled, photo.format, exif=photo.info.get("exif", b""), quality=95)
    except Pillow.DecompressionBombError:
        raise BadImage("has too many pixels; scale it down") from None
    except Exception:  # Pillow has no one error for a broken file
        raise BadImage("is not a whole PNG or JPEG; save it again as one") from None
    return scaled.getvalue()


def without_tags(data: bytes) -> bytes:
    """A photo, upright and without a camera's notes of where it was. Any other file is left as it is."""
    if not data.startswith((_JPEG, _PNG)):
        return data
    # A picture that Pillow cannot read is one that the game reports as a mistake.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        photo = Pillow.open(BytesIO(data), formats=["PNG", "JPEG"])
        photo.load()  # a PNG's tags may come after its pixels
        if not _TAGS.isdisjoint(photo.info):
            with suppress(Exception):  # odd tags must go all the same
                ImageOps.exif_transpose(photo, in_place=True)
            colours = photo.info.get("icc_profile")
            photo.info = {key: value for key, value in photo.info.items() if key == "transparency"}
            photo.save(
                clean := BytesIO(),
                "PNG" if data.startswith(_PNG) else "JPEG",
                quality=92,
                icc_profile=colours,
            )
            return clean.getvalue()
    return data


def photo_bytes(image: Image) -> bytes:
    return base64.b64decode(image.data)


def photo_name(image: Image, stem: str, folder: Path | None) -> str:
    """One that no other file in the folder has, in any letter case, unless that file is this very picture."""
    data = photo_bytes(image)
    taken = {spelling(file.name): file for file in (folder.glob("*") if folder else ())}

    def is_free(name: str) -> bool:
        file = taken.get(spelling(name))
        return not file or (file.name == name and file.is_file() and file.read_bytes() == data)

    suffix = ".png" if data.startswith(_PNG) else ".jpg"
    return next(filter(is_free, (file_name(stem, ending + suffix) for ending in endings("_{}"))))
