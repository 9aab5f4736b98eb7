"""A Room over TCP. A `Host` serves one; every screen at it, the host's own too, is a `Guest`."""

from game.net.guest import Guest, Status
from game.net.host import Host
from game.net.invitation import Invitation
from game.net.limits import PORT
from game.net.messages import REACTIONS, ChatLine, Lobby, Plan, Presence
from game.net.remote import RemoteConnection
from game.net.saved_seats import hosted_tables

__all__ = [
    "PORT",
    "REACTIONS",
    "ChatLine",
    "Guest",
    "Host",
    "Invitation",
    "Lobby",
    "Plan",
    "Presence",
    "RemoteConnection",
    "Status",
    "hosted_tables",
]
