"""Finished deals, recorded in a home."""

from game.bots.bot import bot_for
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.storage.replays import open_replay, replay_file
from tests.games import GAMES
from tests.rooms import room_of

THROWN_AWAY = {"hands": ["3S 4S", "9H", "KD"], "kitty": "5S 6S 7S", "first_bidder": 0}
"""A Landlord deal in which the first seat can go out at once, with a straight."""


def play_out(room):
    while (seat := room.match.turn) is not None:
        room.play(seat, bot_for(room.match.rules, "easy", room.moves_made).choose(room.match.view(seat)))
    return room


def file_of(room, home):
    return replay_file(home, room.table, room.series.standings.deal)


def recorded(game, home, seed=1):
    """The file of a whole deal between Mei and bots."""
    seats = (Seat("Mei"), *[Seat(bot="easy")] * (GAMES[game].usual_seats - 1))
    room = Room.new(rules_for(game, len(seats)), Table(seats), home, seed, keep=lambda _: None)
    return file_of(play_out(room), home)


def throw_it_away(room):
    for seat, move in ((0, "bid 3"), (0, "3"), (1, "9")):
        room.play(seat, move)
    return room


def blundered(home):
    """The file of that deal, with Mei leading a lone 3 instead."""
    room = room_of("landlord", "Mei", "bot:easy", "bot:easy", home=home, **THROWN_AWAY)
    return file_of(throw_it_away(room), home)


def replay_of(game, home, seed=1):
    return open_replay(recorded(game, home, seed))


def files_in(home):
    """All that the player has saved, without the caches."""
    found = (path for path in home.folder.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in found if path.relative_to(home.folder).parts[0] != "cache"}
