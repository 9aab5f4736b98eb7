"""The busiest moment of every scene, as a player brings it about."""

from collections.abc import Callable
from functools import partial
from itertools import count, cycle

from benchmarks.stopwatch import Stopwatch
from game.logic.content import shipped_content
from game.logic.games.make24.arithmetic import written
from game.logic.kernel.seats import Seat
from game.logic.match import rules_of
from game.logic.modes.scorecard import RunKind
from game.net import Guest, Plan
from game.room.room import Room
from game.room.run_room import RunRoom
from game.scenes.games.make24.scene import Make24Table
from game.scenes.lan.remote_play import LanPlay
from game.scenes.menu.demo import Demo
from game.scenes.run.map import RunMap
from game.scenes.table.animated import AnimatedTable
from game.scenes.table.celebration import Celebration
from game.storage.parties import PartyChoices, remember_party
from game.ui.dialogs import Question
from game.ui.geometry import MIDDLE, Point
from scripts.tours import BOT, MEI, hit_the_jackpot, play_on, play_stops

FRAMES = 300
"""The fewest for a scene, so that three lie beyond the 99th percentile."""
PHYSICS = ", with physics"
_LATE = 40
"""Moves into a deal, by when the pile and the save have grown."""


def play_along(pilot: Stopwatch) -> None:
    """Whatever a person must press to keep a deal going. They take a hint for every move."""
    scene = pilot.scene
    if isinstance(scene, Make24Table):
        if scene.focus == "ready":
            pilot.wait(0.5)
            pilot.press("ENTER")
        elif scene.view.turn == 0 and scene.spread and pilot.find("Skip"):
            for letter in written(rules_of(scene.view).solution(scene.view.cards)):
                pilot.type(letter)
                pilot.wait(0.1)
            pilot.press("ENTER")
        elif scene.focus == "hurry":
            pilot.wait(1)
            pilot.press("ENTER")
    elif isinstance(scene, Question):
        pilot.press("ENTER")
    elif isinstance(scene, AnimatedTable) and scene.is_my_turn and not scene.animator.busy:
        if not scene.adviser.is_showing:
            pilot.press("H")
        elif scene.adviser.hint:
            pilot.wait(0.3)
            pilot.press("ENTER")


def browse(pilot: Stopwatch, name: str, door: str = "") -> None:
    """Go in, and run the focus over everything there."""
    with pilot.timing(name):
        if door:
            pilot.click(door)
        pilot.repeat(FRAMES, partial(pilot.press, "TAB"), pause=0.1)


def sit_at_a_full_table(pilot: Stopwatch, game: str, seed: int = 1) -> Room:
    return pilot.sit(game, ["Mei", *[BOT] * (shipped_content().games[game].seats[-1] - 1)], seed=seed)


def skip_to(pilot: Stopwatch, room: Room, moves: int) -> None:
    play_on(room, lambda: room.moves_made >= moves)
    pilot.wait(0)
    pilot.scene.animator.finish()


def menu(pilot: Stopwatch) -> None:
    browse(pilot, "Menu")


def setup(pilot: Stopwatch) -> None:
    with pilot.timing("Setup, 10 seats"):
        pilot.click("UNO")
        while pilot.find("add"):
            pilot.click("add")
            pilot.wait(0.2)
    browse(pilot, "Setup, 10 seats")
    pilot.window.go_home()
    pilot.click("Sorcery")
    browse(pilot, "Setup: choice of deck", "deck 0")


def table(game: str, pilot: Stopwatch) -> None:
    about = shipped_content().games[game]
    name, seed = f"{about.title}, {about.seats[-1]} seats", 0
    while len(pilot.costs[f"{name}: dealing"]) < FRAMES:
        if seed:
            pilot.window.go_home()
        with pilot.timing(f"{name}: dealing"):
            room, scene = sit_at_a_full_table(pilot, game, seed := seed + 1), pilot.scene
            while isinstance(scene, AnimatedTable) and scene.animator.busy:
                pilot.wait(0)
            while isinstance(scene, Make24Table) and not (scene.spread and scene.spread.is_dealt):
                play_along(pilot) if scene.focus == "ready" else pilot.wait(0)
            pilot.wait(0.3)  # the last cards land
    with pilot.timing(f"{name}: play"):
        pilot.repeat(FRAMES, partial(play_along, pilot))
    if isinstance(scene, AnimatedTable):
        skip_to(pilot, room, _LATE)
    with pilot.timing(f"{name}: play"):
        pilot.repeat(FRAMES * 3 // 2, partial(play_along, pilot))


def hints(pilot: Stopwatch) -> None:
    room = pilot.sit("landlord", ["Mei", BOT, BOT], seed=8)
    room.play(0, "bid 3")
    skip_to(pilot, room, 0)
    with pilot.timing("Hints, one after another"):
        pilot.repeat(FRAMES, partial(pilot.press, "H"), pause=0.4)


def overlays(pilot: Stopwatch) -> None:
    skip_to(pilot, sit_at_a_full_table(pilot, "uno"), _LATE)
    browse(pilot, "Pause, over ten seats", "Pause")
    pilot.press("ESCAPE")
    with pilot.timing("Log, over ten seats"):
        pilot.click("Log")
        pilot.repeat(FRAMES, partial(pilot.wheel, Point(MIDDLE, 600), -1), pause=0.4)


def skipping(pilot: Stopwatch) -> None:
    seeds = count()
    while len(pilot.costs[name := "Skip to results"]) < FRAMES:
        room = pilot.sit("president", [BOT] * 8, seed=next(seeds))
        pilot.wait_until(lambda: pilot.find(name))
        with pilot.timing(name):
            pilot.click(name)
            while not room.match.outcome:
                pilot.wait(0)
        pilot.window.go_home()


def close_ups(pilot: Stopwatch) -> None:
    skip_to(pilot, sit_at_a_full_table(pilot, "sorcery", seed=5), 24)
    browse(pilot, "Sorcery: close-ups")


def results(pilot: Stopwatch) -> None:
    for game, name in (("president", "Results"), ("make24", "Make 24's results")):
        play_on(sit_at_a_full_table(pilot, game))
        pilot.window.settings.speed = "instant"
        pilot.wait_until(lambda: isinstance(pilot.scene, Celebration), seconds=600)
        pilot.window.settings.speed = "1x"
        with pilot.timing(name + PHYSICS):
            pilot.wait(5)
        pilot.window.go_home()


def slots(pilot: Stopwatch) -> None:
    with pilot.timing("Slot machine" + PHYSICS):
        hit_the_jackpot(pilot)
        pilot.wait(8)


def run(pilot: Stopwatch) -> None:
    window, machine = pilot.window, shipped_content().machine
    assert machine
    browse(pilot, "Run's names", "Arcade Run")
    window.go_home()
    players = [MEI, Seat("Tom"), Seat("Zoë"), Seat("Kofi")]
    room = RunRoom.new(RunKind.GAME_NIGHT, players, machine, window.home, seed=3)
    play_stops(room, 6)
    with pilot.timing("Run map"):
        window.open_scene(RunMap(window, room))
    browse(pilot, "Run map")
    browse(pilot, "Run's choice of game", "Pick a game")
    window.close_scene()
    window.close_scene()
    while room.run.card.stop:
        play_stops(room, 1)
    with pilot.timing("Run's finale" + PHYSICS):
        window.open_scene(RunMap(window, room))
        pilot.wait(6)


def workshop(pilot: Stopwatch) -> None:
    notches = cycle([1] * 25 + [-1] * 25)
    with pilot.timing("Workshop: gallery"):
        pilot.click("Workshop")
        pilot.repeat(FRAMES, lambda: pilot.wheel(Point(MIDDLE, 600), next(notches)), pause=0.1)
    with pilot.timing("Workshop: game maker"):
        pilot.click("Game maker")
        pilot.repeat(FRAMES, partial(pilot.click, "Stacking"), pause=1)
    with pilot.timing("Workshop: card maker"):
        pilot.click("Card maker")
        pilot.repeat(FRAMES, partial(pilot.click, "Surprise"), pause=1)
    with pilot.timing("Workshop: choice of picture"):
        pilot.click("Picture")
        pilot.repeat(FRAMES, lambda: pilot.wheel(Point(MIDDLE, 600), next(notches)), pause=0.1)
    pilot.press("ESCAPE")
    browse(pilot, "Workshop: decks", "Decks")
    with pilot.timing("Workshop: balance lab"):
        pilot.click("Balance lab")
        pilot.click("Play the field")
        pilot.wait(5)
    if pilot.find("Stop"):
        pilot.click("Stop")
    browse(pilot, "Workshop: mods", "Mods")
    pilot.scene.leave()


def lan(pilot: Stopwatch) -> None:
    remember_party(pilot.window.home, PartyChoices([MEI], bind="127.0.0.1", port="0"))
    browse(pilot, "LAN party", "LAN party")
    pilot.click("Host a room")
    pilot.wait_until(lambda: pilot.window.remote_play.is_live, seconds=100_000)
    visit = pilot.window.remote_play
    assert isinstance(visit, LanPlay)
    visit.guest.arrange(Plan(game="uno", seats=10, timer=30))
    address, lines = visit.invitations[0].address, (f"Line number {each}" for each in range(1000))
    with Guest.join(pilot.window.home, address, visit.lobby.code, [Seat("Tom"), Seat("Zoë")]) as friends:
        friends.ready()
        with pilot.timing("LAN lobby, with chat"):
            pilot.repeat(FRAMES, lambda: friends.say(next(lines)), pause=1.25)
        with pilot.timing("LAN table"):
            pilot.click("Start")
            pilot.repeat(FRAMES, partial(play_along, pilot))
    visit.end()


def lesson(pilot: Stopwatch) -> None:
    pilot.click("President")
    with pilot.timing("Lesson"):
        pilot.click("Lesson")
        pilot.repeat(2 * FRAMES, partial(pilot.press, "H", "ENTER"), pause=0.8)


def demo(pilot: Stopwatch) -> None:
    pilot.wait_until(lambda: isinstance(pilot.scene, Demo))
    with pilot.timing("Demo"):
        pilot.wait(12)


def replays(pilot: Stopwatch) -> None:
    for seed in range(8):
        play_on(pilot.sit("landlord", ["Mei", BOT, BOT], seed=seed), level="easy")
        pilot.window.go_home()
    browse(pilot, "Replays", "Replays")
    with pilot.timing("Replay: playing"):
        pilot.click("replay 0")
        pilot.click("play")
        pilot.wait(10)
    with pilot.timing("Replay: scrubbing"):
        bar = pilot.point_of("timeline")
        pilot.drag(bar._replace(x=bar.x + 500), bar._replace(x=bar.x - 500), steps=FRAMES // 2)
    with pilot.timing("Review: weighing"):
        pilot.click("review")
        while pilot.scene.is_weighing:
            pilot.wait(0)
    browse(pilot, "Review")


def pages(pilot: Stopwatch) -> None:
    for door in ("Settings", "Records", "Saved tables"):
        browse(pilot, door, door)
        pilot.window.go_home()
    with pilot.timing("Rules"):
        pilot.click("Rules")
        pilot.repeat(FRAMES, partial(pilot.wheel, Point(MIDDLE, 600), 1), pause=0.4)


def thinking(pilot: Stopwatch) -> None:
    """The same deal played by each level, and those of its frames that an expert thought in."""
    for level in ("normal", "expert"):
        room = pilot.sit("landlord", [f"bot:{level}"] * 3, first_bidder=0)
        room.play(0, "bid 3")  # straight to the tricks, where the thinking is longest
        skip_to(pilot, room, 0)
        with pilot.timing(f"Landlord, three {level} bots") as costs:
            while len(costs) < 2 * FRAMES and not room.match.outcome:
                was_thinking = room.is_thinking
                pilot.wait(0)
                if level == "expert" and was_thinking:
                    pilot.costs["Those in which an expert thinks"].append(costs[-1])
        pilot.window.go_home()


MOMENTS: dict[str, Callable[[Stopwatch], None]] = {
    **{each.__name__: each for each in (menu, setup)},
    **{game: partial(table, game) for game in shipped_content().games},
    **{each.__name__: each for each in (hints, thinking, close_ups, overlays, skipping, results, slots)},
    **{each.__name__: each for each in (run, workshop, lan, lesson, replays, demo, pages)},
}
