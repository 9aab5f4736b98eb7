"""Sitting down to a deal that has been played before: in the middle of its replay, or from its code."""

import secrets
from dataclasses import replace

from game.logic.kernel.seats import Seat, Table, introduce
from game.logic.modes.deal_code import Deal
from game.logic.modes.series import Series
from game.room.room import Room
from game.storage.home import Home
from game.storage.records import discount_first_deal
from game.storage.replays import Replay
from game.storage.tables import SavedTable

_STAND_IN = "normal"


def take_over(replay: Replay, seat: int, at: int) -> Room:
    """The player in that seat after `at` moves, among bots. Nothing is written. Raises SetupError."""
    match = next(match for moves, match in enumerate(replay.rerun()) if moves == at)
    match.opening = () if at else replay.frames[0][0]
    original = replay.table
    player = seat if seat in original.people else replay.player
    seats = [replace(each, bot=each.bot or _STAND_IN) for each in original.seats]
    seats[player] = seats[seat]
    seats[seat] = original.seats[player] if original.people else Seat()
    table = Table(introduce(seats), "A retry", id="")
    recording = replace(replay.recording, table=table, steps=replay.recording.steps[: at + 1])
    return Room(SavedTable(table, Series(secrets.randbits(128), match, deals=1), recording), None)


def among_bots(deal: Deal, who: Seat, seat: int = 0) -> tuple[Seat, ...]:
    return tuple(who if at == seat else Seat(bot=_STAND_IN) for at in range(deal.rules.seats))


def table_for(deal: Deal, table: Table, home: Home) -> Room:
    """A new table whose first deal is that one. Raises SetupError."""
    room = Room.laid(table, Series(secrets.randbits(128), deal.dealt()), home)
    discount_first_deal(home, room.table)
    return room
