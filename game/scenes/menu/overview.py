"""All that the menu shows of the games and the saves, and the copy in the cache that it starts from."""

import json
from contextlib import suppress
from typing import NamedTuple

from game.scenes import routes
from game.scenes.poster import Poster, installed_posters
from game.storage import disk
from game.storage.home import Home

_CACHED = "cache/overview.json"


class Overview(NamedTuple):
    posters: list[Poster]
    """The last played first."""
    to_continue: list[str]
    """The name and summary of the run or table to continue; empty if there is none."""
    resume: routes.Resume | None = None
    """The way to it, which the cache does not keep."""


def cached_overview(home: Home) -> Overview | None:
    with suppress(OSError, ValueError, TypeError):
        posters, to_continue = json.loads((home.folder / _CACHED).read_bytes())
        if posters := [*map(Poster.from_cache, posters)]:
            return Overview(posters, to_continue)
    return None


def read_overview(home: Home) -> Overview:
    """Raises ContentError if the cards have a mistake."""
    # For start-up time: these load the games.
    from game.storage.mods import installed_content
    from game.storage.runs import SavedRun, last_played

    last, posters = last_played(home), installed_posters(home, installed_content(home))
    if isinstance(last, SavedRun):
        to_continue = [f"Arcade Run · {last.run.card.title}", last.run.card.summary]
    else:
        to_continue = [last.table.name, last.summary] if last else []
    with suppress(OSError):  # without it, the next start is only slower
        disk.write(home.folder / _CACHED, json.dumps([posters, to_continue]).encode())
    return Overview(posters, to_continue, routes.Resume(last) if last else None)
