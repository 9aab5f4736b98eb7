"""What one member is told of the table. All that leaves the host about a deal is put together here."""

from collections.abc import Sequence
from dataclasses import replace

from game.logic.kernel.cards import Pack
from game.logic.kernel.codec import dump
from game.logic.kernel.events import Event
from game.net.dealer import Dealer
from game.net.messages import Changed, Seating, Shown, viewers
from game.net.phone import buttons, marks
from game.net.roster import Member
from game.room.connection import Update


def bulletin(dealer: Dealer, member: Member, events: Sequence[Event], pack: Pack | None) -> Changed | Shown:
    """The first has the `pack` and all the history. The rest have its new end, so their size stays level."""
    room, rules, standings = dealer.room, dealer.room.match.rules, dealer.room.series.standings
    if member.phone:
        picking = dealer.picking(next(iter(member.seats), None))
        return Shown(
            at=dealer.at,
            waited=dealer.waited,
            seconds_left=dealer.seconds_left,
            table=replace(picking.model, offers=()),
            prompt=picking.model.prompt,
            buttons=tuple(buttons(picking)),
            marks=marks(picking),
            edition=rules.pack.content_hash,
        )
    updates = tuple(
        Update(
            room.moves_made,
            tuple(event.seen_by(seat) for event in events),
            replace(room.match.view(seat), history=()),
            standings,
        )
        for seat in viewers(member.seats)
    )
    history = room.match.view(None).history
    kept = 0 if pack else len(history) - len(events)
    return Changed(
        at=dealer.at,
        waited=dealer.waited,
        seconds_left=dealer.seconds_left,
        seating=_seating(dealer, member, pack) if pack else None,
        updates=updates,
        kept=kept,
        told=history[kept:],
    )


def _seating(dealer: Dealer, member: Member, pack: Pack) -> Seating:
    table, rules = dealer.room.table, dealer.room.match.rules
    return Seating(table=table, game=rules.game, options=dump(rules.options), pack=pack, people=member.seats)
