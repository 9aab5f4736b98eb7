"""What one member is told of the table. All that a window or a terminal learns of a deal is put here."""

from collections.abc import Sequence
from dataclasses import replace

from game.logic.kernel.codec import dump
from game.logic.kernel.events import Event
from game.logic.kernel.pack import Pack
from game.net.clock import TableClock
from game.net.messages import Changed, Seating, Shown, viewers
from game.net.phone import shown
from game.net.roster import Member
from game.room.connection import Update


def table_report(
    clock: TableClock, member: Member, events: Sequence[Event], pack: Pack | None
) -> Changed | Shown:
    """The first has the `pack` and all the history. The rest have its new end, so their size stays level."""
    if member.phone:
        return shown(clock, next(iter(member.seats), None))
    room, standings = clock.room, clock.room.series.standings
    updates = tuple(
        Update(
            tuple(event.seen_by(seat) for event in events),
            replace(room.match.view(seat), history=()),
            standings,
        )
        for seat in viewers(member.seats)
    )
    history = room.match.view(None).history
    kept = 0 if pack else len(history) - len(events)
    return Changed(
        at=clock.at,
        waited=clock.waited,
        seconds_left=clock.seconds_left,
        seating=_seating(clock, member, pack) if pack else None,
        updates=updates,
        kept=kept,
        told=history[kept:],
    )


def _seating(clock: TableClock, member: Member, pack: Pack) -> Seating:
    table, rules = clock.room.table, clock.room.match.rules
    return Seating(table=table, game=rules.game, options=dump(rules.options), pack=pack, people=member.seats)
