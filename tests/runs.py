"""Arcade Runs of very short deals, and playing them on."""

from game.logic.content import shipped_content
from game.logic.kernel.seats import Seat
from game.logic.modes.scorecard import RunKind
from game.logic.modes.series import Series
from game.room.run_room import RunRoom
from tests.rooms import play_on

HANDS = ["9H 9S", "4D 4C", "3D 3C 6C", "JD JC QC KC"]
"""In Crazy Eights the first seat goes out in two turns, and the others are placed in seat order."""


def shorten_deals(monkeypatch):
    """A fixture. It also fixes the secret seed of a run begun in the window."""
    new_series, new_run = Series.new, RunRoom.new

    def short(rules, seed, setup=None):
        setups = {
            "crazy_eights": {"hands": HANDS[: rules.seats], "stock": "5H 2D 7D 10D 2C 7C 10C AD AC"},
            "make24": {"puzzles": ["1 2 3 4"] * rules.seats},
        }
        return new_series(rules, seed, setup or setups.get(rules.game.id))

    monkeypatch.setattr(Series, "new", short)
    monkeypatch.setattr(RunRoom, "new", lambda *given, **named: new_run(*given, **{"seed": 3} | named))


def run_of(home, *names, machine=True, seed=3, with_mods=False):
    """A Classic run for one name, and a Game night for several."""
    kind = RunKind.CLASSIC if len(names) == 1 else RunKind.GAME_NIGHT
    machine = shipped_content().machine if machine else None
    return RunRoom.new(kind, list(map(Seat, names)), machine, home, seed=seed, with_mods=with_mods)


def begin(room, game="crazy_eights"):
    room.begin_round(next(mode for mode in room.run.modes if mode.game == game))
    return room.open_table()


def play_to(room, stop=None, bet=0):
    """Crazy Eights in every round. With no bet, everyone walks past the machine."""
    run = room.run
    while run.card.stop and str(run.card.stop) != stop:
        if run.card.stop.is_spin:
            if bet:
                room.spin(min(bet, run.card.scores[run.turn]))
            room.move_on()
        else:
            play_on(begin(room))
            room.settle()
    return room
