"""Getting a window into a room by its own controls."""

from game.scenes.lan.lobby import LobbyScene
from tests.net.parties import until


def frames_until(pilot, condition):
    """The room keeps real time, which the pilot's clock cannot hurry."""
    return until(lambda: pilot.wait(0.1) or condition())


def sees(pilot, words):
    return frames_until(pilot, lambda: pilot.sees(words))


def press(pilot, name):
    frames_until(pilot, lambda: pilot.find(name))
    pilot.click(name)


def fill(pilot, field, text):
    pilot.click(field)
    pilot.type(text)


def host_a_room(pilot):
    pilot.click("LAN party")
    pilot.click("Host a room")
    frames_until(pilot, lambda: isinstance(pilot.scene, LobbyScene))
    return pilot.window.remote_play.host


def knock(pilot, port, code, *, watching=False):
    pilot.click("LAN party")
    if watching:
        pilot.click("Only watch")
    fill(pilot, "address", f"127.0.0.1:{port}")
    fill(pilot, "code", code.lower())
    pilot.click("Join")


def join(pilot, host):
    knock(pilot, host.port, host.code)
    frames_until(pilot, lambda: isinstance(pilot.scene, LobbyScene))


def at_table(pilot):
    return frames_until(pilot, lambda: hasattr(pilot.scene, "connection") and pilot.scene)


def sit_with_tom(pilot, evening, game="landlord", **plan):
    """Tom leads, with no window, and Mei has joined him."""
    host = evening.host(game, **plan)
    tom = evening.join(host, "Tom")
    join(pilot, host)
    pilot.click("Ready")
    until(lambda: len(tom.lobby.members) == 2 and not tom.lobby.obstacle)
    tom.start()
    return host, tom, at_table(pilot)
