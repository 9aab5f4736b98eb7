"""Playing a fixed deal at a terminal that is only a pair of strings."""

import io

from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.connection import LocalConnection
from game.room.room import Room
from game.storage.home import Home
from game.terminal.game_loop import GameLoop
from game.terminal.inputs import TypedInput, input_from
from game.terminal.screen import Screen

ERASE = "\x1b[H\x1b[2J\x1b[3J"


class TypedAhead(TypedInput):
    """A keyboard whose lines are all known already, so it has no need to wait."""

    def wait(self, seconds):
        pass

    def forget_presses(self, rest=0):
        pass


def room_with(game, seats, *hands, wager="", options=None, home=None, **setup):
    """`game` is an id or a Rules. Among the `seats`, "bot" is a normal bot."""
    seats = tuple(Seat(bot="normal") if name == "bot" else Seat(name) for name in seats.split(","))
    rules = rules_for(game, len(seats), options) if isinstance(game, str) else game
    return Room.new(rules, Table(seats, wager=wager), home, 1, {"hands": hands, **setup} if hands else None)


def typed(room, *lines, home=None):
    """All that is printed when these lines are typed at a keyboard."""
    keys = io.StringIO("".join(f"{line}\n" for line in lines))
    return _sit(room, lambda screen: TypedAhead(keys, screen), home)


def piped(room, script, home=None, encoding="utf-8"):
    """All that is printed when this text, or these bytes, are piped in."""
    pipe = io.TextIOWrapper(io.BytesIO(script.encode() if isinstance(script, str) else script))
    return _sit(room, lambda screen: input_from(pipe, screen), home, encoding)


def moves_made(room):
    return [event.tell(room.table.names) for event in room.match.view(None).history]


def _sit(room, make_input, home=None, encoding="utf-8"):
    output = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
    screen = Screen(output)
    GameLoop(LocalConnection(room, patient=True), home or Home.of_user(), screen, make_input(screen)).play()
    output.flush()
    return output.buffer.getvalue().decode(encoding)
