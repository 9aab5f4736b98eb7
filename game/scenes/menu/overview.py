"""All that the menu shows of the games and the saves, and the copy in the cache that it starts from."""

import json
from contextlib import suppress
from typing import NamedTuple

from game.scenes import routes
from game.scenes.poster import Poster, poster_of
from game.storage import disk
from game.storage.home import Home

_CACHED = "cache/overview.json"


class Overview(NamedTuple):
    posters: list[Poster]
    last_game: str
    to_continue: list[str]
    """The name and summary of the run or table to continue; empty if there is none."""
    resume: routes.Resume | None = None
    """The way to it, which the cache does not keep."""


def cached_overview(home: Home) -> Overview | None:
    with suppress(OSError, ValueError, TypeError):
        posters, last_game, to_continue = json.loads((home.folder / _CACHED).read_bytes())
        if posters := [Poster._make([*words, tuple(cards)]) for *words, cards in posters]:
            return Overview(posters, last_game, to_continue)
    return None


def read_overview(home: Home) -> Overview:
    """Raises ContentError if the cards have a mistake."""
    # For start-up time: these load the games.
    from game.storage.choices import last_choices
    from game.storage.mods import installed_content
    from game.storage.runs import SavedRun, last_played

    last, content = last_played(home), installed_content(home)
    posters = [poster_of(game, content) for game in content.games]
    last_game = next(game for game in (*last_choices(home), *content.games) if game in content.games)
    if isinstance(last, SavedRun):
        to_continue = [f"Arcade Run · {last.run.card.kind}", last.run.card.summary]
    else:
        to_continue = [last.table.name, last.summary] if last else []
    with suppress(OSError):  # without it, the next start is only slower
        disk.write(home.folder / _CACHED, json.dumps([posters, last_game, to_continue]).encode())
    return Overview(posters, last_game, to_continue, routes.Resume(last) if last else None)
