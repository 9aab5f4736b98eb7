"""The colours that a suit gives to the classes in assets/art/cards."""

from colorsys import hls_to_rgb, rgb_to_hls
from typing import NamedTuple

from game.art.cards import CREAM, INK, style_sheets
from game.art.suits import ground_and_ink, parts_of
from game.logic.kernel.suits import Suit

RED = "#d92045"


class Palette(NamedTuple):
    lit: str
    shade: str
    gleam: str
    """Those three are a pip's."""
    tint: str
    ground: str
    robe: str
    robe2: str
    trim: str


class Coat(NamedTuple):
    fur: str
    mane: str
    bib: str
    iris: str = "#4fd0ff"


_BLACK_PIP, _RED_PIP = ("#2a2160", "#120c30", "#7d74c9"), ("#e0284c", "#ad1238", "#ff9fb0")
_PALETTES = {
    ("spade", INK): Palette(*_BLACK_PIP, "#e2defa", "#6064e0", "#3a2fa8", "#241a70", "#35e0ff"),
    ("heart", RED): Palette(*_RED_PIP, "#ffdfe0", "#f7527f", "#d92045", "#9c1245", "#ffb3c7"),
    ("club", INK): Palette(*_BLACK_PIP, "#d3f0e2", "#17a08f", "#0f7470", "#0a4a56", "#a6f07a"),
    ("diamond", RED): Palette(*_RED_PIP, "#ffe5c0", "#f7822b", "#e03a28", "#a3202c", "#ffe27a"),
    ("", INK): Palette(*_BLACK_PIP, "#e2defa", "#33289a", "#8a4fe8", "#241a70", "#35e0ff"),
    ("", RED): Palette(*_RED_PIP, "#ffdfe0", "#ff8a4d", "#d92045", "#9c1245", "#8a4fe8"),
}
"""Cool for black suits and warm for red, so that a card shows its colour from across the table."""
COATS = {
    "king-spade": Coat("#c9c4e6", "#3d3470", "#fff"),
    "king-heart": Coat("#ffc56b", "#b8452b", CREAM),
    "king-club": Coat("#e0a468", "#5e3535", CREAM),
    "king-diamond": Coat("#ffcf7d", "#f7f0ff", "#fff"),
    "queen-spade": Coat("#5c538f", "#8f86f5", "#d9d3f5", "#ffd84a"),
    "queen-heart": Coat("#fffaf2", "#b8153d", "#fff"),
    "queen-club": Coat("#c4c4de", "#0f6466", "#fff", "#b4f55c"),
    "queen-diamond": Coat("#ffb866", "#8a1c4a", CREAM, "#4fe0a8"),
    "jack-spade": Coat("#9aa3d1", INK, "#fff"),
    "jack-heart": Coat("#ff8a3d", INK, CREAM),
    "jack-club": Coat("#d9642f", INK, CREAM),
    "jack-diamond": Coat("#f2bd6e", INK, "#fff"),
}


def suit_style(suit: Suit) -> str:
    return style_sheets(*(_rules(suit.symbol, ground_and_ink(suit, four)[1]) for four in (False, True)))


def ink_style(ink: str) -> str:
    """For a card with no suit."""
    return f"<style>{_rules('', ink)}</style>"


def coat_style(coat: Coat) -> str:
    return f"<style>{_fills(coat._asdict())}</style>"


def _rules(symbol: str, ink: str) -> str:
    palette = _PALETTES.get((symbol, ink)) or _mixed_from(ink)
    fills = {name: getattr(palette, name) for name in ("tint", "ground", "robe", "robe2", "trim")}
    return (
        f"{_fills(fills)}.ink{{fill:{ink};color:{ink}}}"
        f".lit{{stop-color:{palette.lit}}}.shade{{stop-color:{palette.shade}}}"
        f".gleam{{stroke:{palette.gleam}}}.robe-line{{stroke:{palette.robe}}}"
    )


def _fills(paints: dict[str, str]) -> str:
    return "".join(f".{name}{{fill:{paint}}}" for name, paint in paints.items())


def _mixed_from(ink: str) -> Palette:
    hue, depth, saturation = rgb_to_hls(*parts_of(ink))

    def toned(lightness: float, turn: float = 0) -> str:
        parts = hls_to_rgb((hue + turn) % 1, lightness, min(saturation, 0.8))
        return "#" + bytes(round(255 * part) for part in parts).hex()

    robe = min(0.46, max(0.34, depth))
    dress = toned(0.9), toned(robe + 0.12, -0.03), toned(robe), toned(0.66 * robe), toned(0.76, -0.08)
    return Palette(ink, toned(0.7 * depth), toned(0.76), *dress)
