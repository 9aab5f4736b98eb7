"""All that the menu shows of the games and the saves, and the copy in the cache that it starts from."""

import json
from contextlib import suppress
from typing import NamedTuple

from game.scenes import routes
from game.scenes.menu.stands import game_stands
from game.scenes.poster import Poster, installed_posters
from game.storage import disk
from game.storage.home import Home

_CACHED = "cache/overview.json"


class Unfinished(NamedTuple):
    """The run or table to continue."""

    name: str
    summary: str
    avatar: str
    """Of whoever leads."""


class Overview(NamedTuple):
    posters: list[Poster]
    """The last played first."""
    best: dict[str, int]
    """The high score of each kind of run that has one."""
    unfinished: Unfinished | None
    resume: routes.Resume | None = None
    """The way to it, which the cache does not keep."""


def cached_overview(home: Home) -> Overview | None:
    with suppress(OSError, ValueError, TypeError):
        posters, best, unfinished = json.loads((home.folder / _CACHED).read_bytes())
        if posters := [*map(Poster.from_cache, posters)]:
            return Overview(posters, dict(best), Unfinished._make(unfinished) if unfinished else None)
    return None


def read_overview(home: Home) -> Overview:
    """Raises ContentError if the cards have a mistake."""
    # For start-up time: these load the games.
    from game.storage.mods import installed_content
    from game.storage.records import load_records
    from game.storage.runs import SavedRun, last_played

    last, posters = last_played(home), installed_posters(home, installed_content(home))
    best = {kind.value: table[0].score for kind, table in load_records(home).high_scores.items() if table}
    unfinished = None
    if isinstance(last, SavedRun):
        card = last.run.card
        unfinished = Unfinished(f"Arcade Run · {card.title}", card.summary, card.leaders[0].avatar)
    elif last:
        seats, places = last.table.seats, last.standings.places
        leader = min(range(len(seats)), key=lambda at: (places[at], seats[at].bot is not None))
        unfinished = Unfinished(last.table.name, last.summary, seats[leader].avatar)
    # The first frame shows no art but that of the cabinets, and has less to read without the rest.
    slim = [each if each.game in game_stands() else each._replace(cards=(), room="") for each in posters]
    with suppress(OSError):  # without it, the next start is only slower
        disk.write(home.folder / _CACHED, json.dumps([slim, best, unfinished]).encode())
    return Overview(posters, best, unfinished, routes.Resume(last) if last else None)
