"""What each side keeps on disk so that seats can be had back: the host its roster, a guest its secret."""

import hmac
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.logic.codec import dump, load
from game.logic.table import Table
from game.net.roster import Roster, new_token
from game.storage.formats import Format
from game.storage.home import Home
from game.storage.tables import SavedTable, roster_file, saved_tables


@dataclass(frozen=True)
class _Secret:
    key: str


_ROSTER = Format[Roster]("roster", dump, partial(load, Roster))
_SECRET = Format[_Secret]("secret", dump, partial(load, _Secret))


def save_roster(home: Home, table: Table, roster: Roster) -> None:
    home.write(roster_file(table), _ROSTER, roster)


def load_roster(home: Home, table: Table) -> Roster | None:
    return home.read(roster_file(table), _ROSTER)


def hosted_tables(home: Home) -> Iterator[SavedTable]:
    """The saved tables that `Host` can reopen, the last played first."""
    return (saved for saved in saved_tables(home) if load_roster(home, saved.table))


def token_for(home: Home, code: str, names: Iterable[str]) -> str:
    """The same whenever these people join this room from this computer, and no use in any other room."""
    secret = home.read("lan/secret.json", _SECRET)
    if secret is None:
        secret = _Secret(new_token())
        home.write("lan/secret.json", _SECRET, secret)
    return hmac.digest(secret.key.encode(), ascii([code, *names]).encode(), "sha256").hex()[:32]
