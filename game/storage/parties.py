"""What was last chosen for a LAN party, so that a guest who restarts is one press from their seat."""

from dataclasses import dataclass, field
from functools import partial

from game.logic.kernel.codec import dump, load
from game.logic.kernel.seats import Seat, introduce
from game.storage.formats import Format
from game.storage.home import Home
from game.storage.records import load_records

BIG_SCREEN = Seat("Big screen")
"""What a host who only shows the table is called, which leaves their own name free for their phone."""


@dataclass
class PartyChoices:
    people: list[Seat] = field(default_factory=list)
    """At this screen. The token that holds their seats is made from their names and the code."""
    watching: bool = False
    address: str = ""
    code: str = ""
    bind: str = ""
    """Where to listen when hosting. This and the port are as typed, and empty for the usual."""
    port: str = ""


PARTY = Format[PartyChoices]("party", dump, partial(load, PartyChoices))


def last_party(home: Home) -> PartyChoices:
    return home.read("party.json", PARTY) or PartyChoices()


def usual_people(home: Home) -> list[Seat]:
    """Those at the last party, or else whoever last played here."""
    return list(last_party(home).people or load_records(home).people[:1] or introduce([Seat()]))


def remember_party(home: Home, choices: PartyChoices) -> None:
    home.write("party.json", PARTY, choices)
