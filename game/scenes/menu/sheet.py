"""All that the menu shows, as plain data that can be kept in the cache."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Poster(NamedTuple):
    game: str
    title: str
    blurb: str
    players: str
    accent: tuple[float, ...]
    cards: tuple[str, ...]
    """As SVG."""


class Sheet(NamedTuple):
    posters: list[Poster]
    last_game: str
    to_continue: list[str]
    """The name and summary of the run or table to continue; empty if there is none."""


def recall_sheet(file: Path) -> Sheet | None:
    with suppress(OSError, ValueError, TypeError):
        posters, *rest = json.loads(file.read_bytes())
        return Sheet(
            [Poster._make([*words, tuple(accent), tuple(cards)]) for *words, accent, cards in posters], *rest
        )
    return None


def keep_sheet(file: Path, sheet: Sheet) -> None:
    with suppress(OSError):  # without it, the next start is only slower
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(sheet), "utf-8")
