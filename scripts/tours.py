"""Ways through the real window to every scene, for pictures, benchmarks and the monkey."""

import random
import time
from collections.abc import Callable, Iterator
from itertools import count

from game.bots.bot import bot_for
from game.logic.content import shipped_content
from game.logic.content.slots import Spin
from game.logic.kernel.seats import Seat
from game.logic.modes.scorecard import RunKind
from game.net import Guest, Plan
from game.room.room import Room
from game.room.run_room import RunRoom
from game.scenes import routes
from game.scenes.lan.remote_play import LanPlay
from game.scenes.menu.scene import DEMO_AFTER_SECONDS
from game.scenes.run.map import RunMap
from game.scenes.slots.scene import SlotScene
from game.scenes.table.celebration import Celebration
from game.storage.parties import PartyChoices, remember_party
from scripts.pilot import FRAME, Pilot

Tour = Iterator[str]
"""Drives the window, and yields a name whenever there is a picture to take."""

BOT, MEI = "bot:normal", Seat("Mei", "🐼")


def play_on(room: Room, until: Callable[[], object] = lambda: False, level: str = "normal") -> None:
    """Let bots make everyone's moves."""
    while (seat := room.match.turn) is not None and not until():
        bot = bot_for(room.match.rules, level, room.moves_made)
        room.play(seat, bot.choose(room.match.view(seat)))


def catch_up(pilot: Pilot) -> None:
    pilot.wait(0.1)
    pilot.scene.animator.finish()
    pilot.wait_for_person()
    pilot.wait(1.5)


def president(pilot: Pilot) -> Tour:
    room = pilot.sit(
        "president", ["Mei", *[BOT] * 7], rules={"exchange": True}, wager="Scum buys lunch", seed=1
    )
    play_on(room)
    pilot.wait_until(lambda: isinstance(pilot.scene, Celebration), seconds=600)
    pilot.wait(3)
    yield "results"
    pilot.click("Next deal")
    play_on(room, lambda: room.match.turn == 0 and len(room.match.view(0).trick) > 1)
    catch_up(pilot)
    pilot.press("H")
    yield "president"
    pilot.press("ESCAPE")
    yield "pause"


def crazy_eights(pilot: Pilot) -> Tour:
    room = pilot.sit("crazy_eights", ["Mei", "Tom", BOT, "Zoë", BOT], rules={"action_cards": True}, seed=3)
    play_on(room, lambda: room.moves_made > 3 and room.match.turn == 0)
    catch_up(pilot)
    yield "hot-seat-cover"
    pilot.press("ENTER")
    yield "crazy-eights"


def uno(pilot: Pilot) -> Tour:
    room = pilot.sit("uno", ["Mei", *[BOT] * 9], rules={"stacking": True}, seed=3)
    play_on(room, lambda: room.moves_made > 12 and room.match.turn == 0)
    catch_up(pilot)
    yield "uno"
    pilot.window.go_home()
    deck = room.match.rules.pack.cards
    pilot.sit("uno", ["Mei", BOT], hands=[deck[::2][:38] + deck[-2:], deck[1:8]], stock=deck[20:60])
    catch_up(pilot)
    yield "uno-forty-cards"


def landlord(pilot: Pilot) -> Tour:
    room = pilot.sit("landlord", ["Mei", BOT, BOT], seed=8)
    room.play(0, "bid 3")
    catch_up(pilot)
    yield "landlord-twenty-cards"
    pilot.window.go_home()
    hands = [
        "2S AH AD KC QH JS JH JD 10C 8S 8D 7C 6H 5S 3D",
        "3C 4S 5H 6D 7D 8H 10S KH",
        "9S 9H 9C 4D 3S 5C 6C",
    ]
    room = pilot.sit("landlord", ["Mei", BOT, BOT], hands=hands, kitty="QS 7H 2C", first_bidder=2)
    room.play(2, "bid 3")
    room.play(2, "9 9 9 4")
    catch_up(pilot)
    pilot.drag("JS", "JH")
    pilot.click("JD")
    pilot.click("3D")
    yield "landlord"


def tricks(pilot: Pilot) -> Tour:
    game = next(game.id for game in shipped_content().games.values() if game.rules.get("nil"))
    room = pilot.sit(game, ["Mei", BOT, BOT, BOT], seed=6)
    catch_up(pilot)
    yield "bidding"
    play_on(
        room, lambda: room.moves_made > 12 and room.match.turn == 0 and room.match.view(0).trick.cards[1:]
    )
    catch_up(pilot)
    yield "tricks"


def make24(pilot: Pilot) -> Tour:
    puzzles = ["3 3 8 8", "1 5 5 5", "2 3 4 6", "4 4 7 7", "1 3 4 6"]
    room = pilot.sit("make24", ["Mei", BOT], puzzles=puzzles * 2)
    pilot.wait(1)
    pilot.click("Ready")
    pilot.wait(4)
    pilot.type("8/(3-8")
    yield "make24"
    play_on(room)
    pilot.window.settings.speed = "instant"
    pilot.wait_until(lambda: isinstance(pilot.scene, Celebration), seconds=600)
    pilot.window.settings.speed = "1x"
    pilot.wait(2)
    yield "make24-scoreboard"


def line_up_a_duel(pilot: Pilot) -> None:
    deck = ["Earth Elemental", "Bone Golem", "Novice Pyromancer", "Giant Strength", "Dark Ritual"]
    deck += [
        "Master Summoner",
        "Enrage",
        "Haste",
        "Potion Seller",
        "Silence",
        "Blizzard",
        "Banish",
        "Standstill",
    ]
    room = pilot.sit("sorcery", ["Mei", BOT], rules={"testing": True}, decks=[deck, deck])
    for side in (1, 2):
        first = f"play 1, play 1, play 1, play 1 {side} 1, play 1, draw, draw, draw, draw, draw, play 1"
        then = f"play 1 {side} 1, play 1 {side} 2, play 1, play 1 {side} 4, draw, draw, draw, end"
        for move in f"{first}, {then}".split(", "):
            room.play(side - 1, move)
    catch_up(pilot)


def sorcery(pilot: Pilot) -> Tour:
    line_up_a_duel(pilot)
    pilot.drag("piece 1", "piece 8", drop=False)
    yield "sorcery"
    pilot.press("ESCAPE", "I")
    yield "sorcery-inspect"


def play_stops(room: RunRoom, stops: int) -> None:
    for _ in range(stops):
        if room.run.card.stop and room.run.card.stop.is_spin:
            room.spin(room.run.card.scores[room.run.turn] // 4)
            room.move_on()
        elif room.run.card.stop:
            games = ("president", "crazy_eights")
            room.begin_round(random.choice([mode for mode in room.run.modes if mode.game in games]))
            play_on(room.open_table())
            room.settle()


def hit_the_jackpot(pilot: Pilot) -> None:
    window, machine, win = pilot.window, shipped_content().machine, Spin(60, (1, 1, 1), 60)
    assert machine
    window.open_scene(
        SlotScene(window, routes.Slots(machine, MEI, 145, lambda _: win, window.go_home, decided=win))
    )


def arcade_run(pilot: Pilot) -> Tour:
    window, machine = pilot.window, shipped_content().machine
    hit_the_jackpot(pilot)
    pilot.wait(5.5)
    yield "slot-machine"
    window.go_home()
    pilot.click("Arcade Run")
    yield "run-names"
    window.go_home()

    room = RunRoom.new(RunKind.GAME_NIGHT, [MEI, Seat("Tom"), Seat("Zoë")], machine, window.home, seed=3)

    play_stops(room, 6)
    window.open_scene(RunMap(window, room))
    pilot.wait(FRAME)
    yield "run-map"
    pilot.click("Pick a game")
    yield "run-choice"
    window.close_scene()
    window.close_scene()
    play_stops(room, 5)
    window.open_scene(RunMap(window, room))
    pilot.wait(3)
    yield "run-results"


def lan_party(pilot: Pilot) -> Tour:
    home = pilot.window.home
    remember_party(home, PartyChoices([MEI], bind="127.0.0.1", port="0"))
    pilot.click("LAN party")
    yield "lan-party"
    pilot.click("Host a room")

    def wait_for(news: Callable[[], object]) -> None:
        """The room keeps real time."""
        pilot.wait_until(lambda: visit.guest.wait(news, FRAME))

    pilot.wait_until(lambda: pilot.window.remote_play.is_live, seconds=100_000)
    visit = pilot.window.remote_play
    assert isinstance(visit, LanPlay)
    address, code = visit.invitations[0].address, visit.lobby.code
    visit.guest.arrange(Plan(game="landlord", timer=30))
    wait_for(lambda: visit.lobby.plan.timer)
    with Guest.join(home, address, code, [Seat("Tom")]) as tom:
        tom.ready()
        tom.say("I am the landlord tonight 😎")
        wait_for(lambda: visit.guest.chat and visit.guest.chat[-1].name)
        yield "lan-lobby"
        pilot.click("Start")
        wait_for(lambda: visit.guest.connection)
        pilot.wait(6)
        tom.say("Three points, and no regrets")
        wait_for(lambda: visit.guest.chat[-1].text.startswith("Three"))
        yield "lan-table"
    visit.end()


def workshop(pilot: Pilot) -> Tour:
    pilot.click("Workshop")
    for page in ("Gallery", "Game maker", "Card maker", "Decks", "Balance lab", "Mods"):
        pilot.click(page)
        yield f"workshop-{page.lower().replace(' ', '-')}"
    pilot.press("ESCAPE")


def play_badly(pilot: Pilot) -> None:
    room = pilot.sit("landlord", ["Mei", BOT, BOT], seed=2)
    play_on(room, level="easy")
    pilot.wait_until(lambda: isinstance(pilot.scene, Celebration), seconds=600)


def replays(pilot: Pilot) -> Tour:
    play_badly(pilot)
    pilot.window.go_home()
    pilot.click("Replays")
    yield "replays"
    pilot.click("Show")
    yield "game-chooser"
    pilot.press("ESCAPE")
    pilot.click("Enter a deal code")
    yield "deal-code"
    pilot.window.go_home()
    pilot.wait(DEMO_AFTER_SECONDS + 12, frame=0.2)
    yield "demo"


def review(pilot: Pilot) -> Tour:
    play_badly(pilot)
    pilot.wait(1)
    pilot.click("Could I have won?")
    while pilot.sees("Weighing each move"):  # other processes do it, in real time
        time.sleep(0.2)
        pilot.wait(FRAME)
    yield "replay-review"
    pilot.click("Open hands")
    yield "replay-open-hands"
    pilot.press("ESCAPE")


def lesson(pilot: Pilot) -> Tour:
    pilot.click("President")
    pilot.click("Lesson")
    script = pilot.scene.connection
    for step in count():
        if step == 4:
            yield "lesson"
        pilot.wait(1)
        if isinstance(pilot.scene, Celebration):
            break
        pilot.press("H", "ENTER")
        pilot.wait_until(lambda: not script.is_answered or isinstance(pilot.scene, Celebration))
    yield "lesson-end"


def menus(pilot: Pilot) -> Tour:
    pilot.hover("president")
    yield "menu"
    pilot.click("Landlord")
    pilot.click("match")
    yield "match-length"
    pilot.press("ESCAPE", "R")
    yield "rules"
    pilot.window.go_home()
    for door in ("President", "Saved tables", "Records", "Settings", "Credits"):
        pilot.click(door)
        yield "setup" if door == "President" else door.lower().replace(" ", "-")
        pilot.window.go_home()


TOURS = (
    president,
    crazy_eights,
    uno,
    tricks,
    make24,
    sorcery,
    arcade_run,
    review,
    replays,
    landlord,
    lan_party,
    workshop,
    menus,
    lesson,
)
