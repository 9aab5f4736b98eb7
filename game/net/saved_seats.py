"""What each side keeps on disk so that seats can be had back: the host its roster, a guest its secret."""

import hmac
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.logic.errors import SetupError
from game.logic.kernel.codec import dump, load
from game.logic.kernel.seats import Table
from game.net.roster import Roster, new_token
from game.storage.formats import Format
from game.storage.home import Home
from game.storage.tables import ListedTable, listed_tables, roster_file


@dataclass(frozen=True)
class _Secret:
    key: str


_ROSTER = Format[Roster]("roster", dump, partial(load, Roster))
_SECRET = Format[_Secret]("secret", dump, partial(load, _Secret))
_SECRET_FILE = "lan/secret.json"


def save_roster(home: Home, table: Table, roster: Roster) -> None:
    home.write(roster_file(table), _ROSTER, roster)


def load_roster(home: Home, table: Table) -> Roster:
    """Raises SetupError."""
    if roster := home.read(roster_file(table), _ROSTER):
        return roster
    raise SetupError("That table was not played over the network. Resume it from the menu instead.")


def save_removals(home: Home, roster: Roster) -> None:
    """With each table that the room has had, since any of them may be reopened."""
    for name in set(home.names_in("lan")) - {_SECRET_FILE}:
        if (saved := home.read(name, _ROSTER)) and saved.host_token == roster.host_token:
            saved.removed = [*dict.fromkeys(saved.removed + roster.removed)]
            home.write(name, _ROSTER, saved)


def hosted_tables(home: Home) -> Iterator[ListedTable]:
    """The saved tables that `Host` can reopen, the last played first."""
    return (saved for saved in listed_tables(home) if home.read(roster_file(saved.table), _ROSTER))


def token_for(home: Home, code: str, names: Iterable[str] = ()) -> str:
    """The same whenever these people join this room from this computer, and no use in any other room.

    With no names, it stands for the computer itself.
    """
    secret = home.read(_SECRET_FILE, _SECRET)
    if secret is None:
        secret = _Secret(new_token())
        home.write(_SECRET_FILE, _SECRET, secret)
    return hmac.digest(secret.key.encode(), ascii([code, *names]).encode(), "sha256").hex()[:32]
