"""Hosting on loopback, and guests who play by the hint."""

import time
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import count
from random import Random

from PIL import Image as Pillow

from game.bots.bot import ranked_moves
from game.logic.errors import IllegalMove
from game.logic.kernel.seats import Seat
from game.net import Guest, Host, Plan, Status
from game.net.limits import Limits
from game.storage.home import Home
from game.storage.mods import installed_content

QUICK = Limits(pace=0, beat_seconds=0.002, messages_a_second=100_000)
PICTURES = 20
PATIENCE = 60
"""Only a broken test waits this long."""
FEWEST_TRIES = 500


def until(condition):
    """Gives up only when both time and tries have run out, so that a stalled machine fails no test."""
    end, tries = time.monotonic() + PATIENCE, count()
    while not (result := condition()):
        if next(tries) >= FEWEST_TRIES and time.monotonic() > end:
            raise AssertionError("it never happened")
        time.sleep(0.002)
    return result


def room_at(host):
    """The host's own truth, which no client can reach."""
    return host._server.clock.room


def position_at(host):
    return host._server.clock.at


def on_host(host, action):
    """Done on the host's thread, between its moves."""
    done = Future()

    def act():
        try:
            done.set_result(action())
        except Exception as error:
            done.set_exception(error)

    host._thread.call(act)
    return done.result(PATIENCE)


class Evening(ExitStack):
    def __init__(self, home):
        super().__init__()
        self.home = home

    def other_home(self, name):
        """As on another computer."""
        return Home(self.home.folder / "elsewhere" / name)

    def host(self, table, *, seed=1, port=0, content=None, limits=None, **plan):
        table = Plan(game=table, **plan) if isinstance(table, str) else table
        limits = replace(QUICK, **limits or {})
        host = Host(self.home, table, bind="127.0.0.1", port=port, seed=seed, content=content, limits=limits)
        return self.enter_context(host)

    def knock(self, host, *names, code=None, port=None, home=None, **manner):
        """A guest who has been let in or turned away."""
        address, people = f"127.0.0.1:{port or host.port}", [Seat(name) for name in names]
        guest = self.enter_context(
            Guest.join(home or self.home, address, code or host.code, people, **manner)
        )
        guest.wait(lambda: guest.lobby, PATIENCE)
        return guest

    def join(self, host, *names, **manner):
        guest = self.knock(host, *names, **manner)
        assert guest.status != Status.ENDED, guest.problem
        return guest

    def table(self, game, *names, **plan):
        """A started game, with a guest for each name."""
        host = self.host(game, **plan)
        return host, start([self.join(host, name) for name in names])


def start(guests):
    leader = guests[0]
    for guest in guests[1:]:
        guest.ready()
    # The leader's lobby may be an old one, in which they were ready for another game.
    until(lambda: all(guest.lobby.me.ready or guest.lobby.me.watching for guest in guests[1:]))
    until(lambda: len(leader.lobby.members) >= len(guests) and not leader.lobby.obstacle)
    leader.start()
    return [Player(guest) for guest in guests]


class Player:
    def __init__(self, guest):
        self.guest, self.connection = guest, until(lambda: guest.connection)
        self.updates = []
        self._answered = None

    @property
    def view(self):
        while update := self.connection.receive():
            self.updates.append(update)
        return self.updates[-1].view

    def act(self):
        view, connection = self.view, self.connection
        if connection.take_notices():
            self._answered = None
        if view.turn in connection.people and view.seat != view.turn:
            connection.look(view.turn)
        elif view.turn in connection.people and self._answered != len(self.updates):
            with suppress(IllegalMove):  # the line is down
                connection.send(view.turn, ranked_moves(connection.rules, view)[0])
                self._answered = len(self.updates)

    def notice(self):
        return until(self.guest.take_notices)[-1]


def play_out(players):
    def is_over():
        for player in players:
            player.act()
        return all(player.view.outcome for player in players)

    until(is_over)


def agree(host, players):
    return all(player.view == room_at(host).match.view(player.view.seat) for player in players)


def on_turn(players):
    return until(lambda: next((each for each in players if each.view.turn in each.connection.people), None))


def install_pictures(home, side=16, spare=0):
    """A Sorcery deck, `art:all`, with a picture on each card, and so many cards that no deck holds."""
    (mod := home.folder / "mods" / "art").mkdir(parents=True, exist_ok=True)
    minion = "type: minion, cost: 1, attack: 1, defence: 1"
    for at in range(PICTURES):
        Pillow.frombytes("RGBA", (side, side), Random(at).randbytes(4 * side**2)).save(mod / f"{at}.png")
    cards = [f"  c{at}: {{{minion}, art: {at}.png}}\n" for at in range(PICTURES)]
    cards += [f"  spare{at}: {{{minion}}}\n" for at in range(spare)]
    (mod / "cards.yaml").write_text("cards:\n" + "".join(cards))
    (mod / "decks").mkdir(exist_ok=True)
    (mod / "decks" / "all.yaml").write_text(
        "game: sorcery\ncards:\n" + "".join(f"  c{at}: 1\n" for at in range(PICTURES))
    )
    return installed_content(home)
