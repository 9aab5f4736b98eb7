"""The one place that builds screens: it turns a route into its scene.

Each route imports its own screen, for start-up time: a click that comes as the menu shows waits for that
screen alone. The menu imports the rest on a thread.
"""

import json
from pathlib import Path

from game.logic.match import rules_for
from game.logic.rules_page import rules_page
from game.resources import ASSETS
from game.room.connection import LocalConnection
from game.room.room import Room
from game.scenes import routes
from game.scenes.forms import refusal_toasted
from game.storage.choices import remember_playing
from game.storage.mods import installed_content
from game.storage.recordings import SUFFIX
from game.storage.replays import open_replay
from game.storage.runs import SavedRun
from game.ui import theme
from game.ui.dialogs import Page
from game.ui.route import Route
from game.ui.scene import Scene
from game.ui.window import Window


def go(window: Window, route: Route) -> Scene | None:
    """Open the route's scene, or tell the player why it will not open."""
    scene = None
    with refusal_toasted(window):
        scene = _build(window, route)
    if scene:
        window.open_scene(scene)
    return scene


def _build(window: Window, route: Route) -> Scene | None:
    match route:
        case routes.Settings():
            from game.scenes.settings import SettingsScene

            return SettingsScene(window)
        case routes.Records():
            from game.scenes.records import RecordsScene

            return RecordsScene(window)
        case routes.SavedTables():
            from game.scenes.saved_tables import SavedTables

            return SavedTables(window)
        case routes.Replays():
            from game.scenes.replay.replays import Replays

            return Replays(window)
        case routes.Credits():
            return Page(window, "Credits", json.loads((ASSETS / "credits.json").read_bytes()), theme.PINK)
        case routes.Rules(game):
            from game.scenes.rules_sheet import RulesOverlay

            about = (content := installed_content(window.home)).game(game)
            page = rules_page(rules_for(game, about.usual_seats, content=content))
            return RulesOverlay(window, about, page)
        case routes.Demo(games):
            from game.scenes.menu.demo import Demo

            return Demo(window, games)
        case routes.NewRun(game_night):
            from game.scenes.run.entry import NameEntry

            return NameEntry(window, game_night=game_night)
        case routes.Setup(game):
            from game.scenes.setup.scene import SetupScene

            return SetupScene(window, installed_content(window.home).game(game))
        case routes.RoomSetup():
            from game.scenes.setup.room import RoomSetup

            return RoomSetup(window, route)
        case routes.Play(at, pays):
            from game.scenes.games.tables import table_scene

            table = table_scene(window, LocalConnection(at) if isinstance(at, Room) else at)
            if table.connection.purpose == "play" and table.connection.table.id:  # a trial has none
                remember_playing(window.home, table.connection.rules.game.id)
            if pays:
                table.pays = pays
            return table
        case routes.Resume(saved):
            from game.room.run_room import RunRoom
            from game.scenes.run.map import RunMap
            from game.scenes.saved_tables import resume_table

            if isinstance(saved, SavedRun):
                return RunMap(window, RunRoom.resume(saved, window.home))
            resume_table(window, saved)
        case routes.Replay(replay, seat, review):
            from game.scenes.replay.viewer import Viewer

            viewer = Viewer(window, open_replay(replay) if isinstance(replay, Path) else replay, seat)
            if review:
                viewer.review()
            return viewer
        case routes.Lesson(lesson, learner, play):
            from game.scenes.lesson.scene import LessonScene

            return LessonScene(window, lesson, learner, play)
        case routes.Slots():
            from game.scenes.slots.scene import SlotScene

            return SlotScene(window, route)
        case routes.PracticeSlots():
            from game.scenes.slots.scene import practice_machine

            if installed := installed_content(window.home).machine:
                return practice_machine(window, installed)
        case routes.GameMaker():
            from game.scenes.workshop.entrance import open_game_maker

            open_game_maker(window, route)
        case routes.Workshop():
            from game.scenes.workshop.entrance import open_workshop

            open_workshop(window)
        case routes.Dropped(file):
            from game.scenes.workshop.entrance import open_workshop

            # A replay's name may have gained an ending on the way, or lost one in being unpacked.
            if SUFFIX in file.name.lower() or file.suffix.lower() in (".gz", ".json"):
                return _build(window, routes.Replay(file))
            open_workshop(window, file)
        case routes.Lan(reopen, guest, host):
            from game.scenes.lan.entrance import Entrance

            entrance = Entrance(window)
            if reopen:
                entrance.host(reopen)
            if guest:
                entrance.await_answer(guest, host)
            return entrance
        case _:
            raise TypeError(f"no screen shows {route}")
    return None
