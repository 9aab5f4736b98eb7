"""Turns a player's words into the name of a file or folder that Windows, macOS and Linux all accept."""

import re
from collections.abc import Iterator
from itertools import chain, count
from urllib.parse import quote

MAX_STEM_BYTES = 200
"""The systems allow 255, and the rest is room for suffixes such as ".json.bak"."""

_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*%\ud800-\udfff]')
"""What some system forbids in a name, and the sign that escapes it."""
_AT_AN_END = re.compile(r"^\.|[. ]\Z")
"""A first dot hides a file, and Windows drops a last dot or space."""
_DEVICE = re.compile(r"^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|\Z))", re.IGNORECASE)
"""Windows takes these for devices in every folder, whatever suffix follows."""


def file_name(text: str, suffix: str = "") -> str:
    """The text and then the suffix, changed only where it must be: "a%3Ab" for "a:b", "Nul_" for "Nul"."""
    escaped = _UNSAFE.sub(lambda found: quote(found[0], safe="", errors="surrogatepass"), text)
    stem = escaped.encode()[:MAX_STEM_BYTES].decode(errors="ignore") or "_"
    name = _AT_AN_END.sub(lambda found: f"%{ord(found[0]):02X}", stem + suffix)
    return _DEVICE.sub(r"\1_", name)


def endings(form: str) -> Iterator[str]:
    """To try after a name until it is free: none, and then the form, such as " ({})", with 2, 3 and so on."""
    return chain([""], map(form.format, count(2)))
