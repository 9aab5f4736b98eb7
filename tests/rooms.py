"""Laying a table in a Room, and playing it on."""

from game.bots.bot import ranked_moves
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.storage.tables import TABLE


def room_of(game, *seats, home=None, seed=1, rules=None, name="", **setup):
    """Each seat is a person's name, or "bot:LEVEL"."""
    seats = tuple(Seat(bot=seat[4:]) if seat.startswith("bot:") else Seat(seat) for seat in seats)
    return Room.new(rules_for(game, len(seats), rules), Table(seats, name), home, seed, setup)


def last_deal_of(*seats, earlier=(), deals=None, home=None):
    """President after deals with those points, in a match that this one ends unless more `deals` are set.

    Each seat holds one card, and they go out in order.
    """
    hands = [f"{rank}S" for rank in range(3, 3 + len(seats))]
    room = room_of("president", *seats, home=home, rules={"deals": deals or len(earlier) + 1}, hands=hands)
    room.series.scores = tuple(earlier)
    return room


def play_on(room, moves=1000):
    """So many moves, or to the end of the deal. People follow the hint."""
    for _ in range(moves):
        match = room.match
        if match.outcome:
            break
        if room.bot_due is None:
            room.play(match.turn, ranked_moves(match.rules, match.view(match.turn))[0])
        else:
            room.tick(room.bot_due)
    return room


def saved_tables(home):
    """Each read whole and left unclaimed, the last played first."""
    return filter(None, (home.read(name, TABLE) for name in home.names_in("tables")))
