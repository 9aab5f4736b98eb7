"""Where the menu leads, and what it says of the games and the saves."""

from pathlib import Path

from game.logic.kernel.rulebook import rules_page
from game.logic.match import rules_for
from game.scenes.menu.credits import CREDITS
from game.scenes.menu.posters import poster_of
from game.scenes.menu.sheet import Sheet
from game.scenes.records.scene import RecordsScene
from game.scenes.replay.shelf import Replays, is_replay
from game.scenes.replay.viewer import watch_file
from game.scenes.run.entry import NameEntry
from game.scenes.run.map import resume_run
from game.scenes.saved_tables import SavedTables
from game.scenes.settings.scene import SettingsScene
from game.scenes.setup.scene import SetupScene
from game.scenes.sitting import resume_table
from game.scenes.slots.scene import practice_machine
from game.storage.choices import last_choices
from game.storage.mods import installed_content
from game.storage.runs import SavedRun, last_played
from game.storage.tables import SavedTable
from game.ui import theme
from game.ui.actions import Action
from game.ui.dialogs import Page
from game.ui.theme import Colour
from game.ui.window import Window


class Doors:
    def __init__(self, window: Window) -> None:
        """Raises ContentError if the cards have a mistake."""
        self._window = window
        self._last = last_played(window.home)
        content = installed_content(window.home)
        self.sheet = Sheet(
            posters=[poster_of(game, content) for game in content.games],
            last_game=next(
                game for game in (*last_choices(window.home), *content.games) if game in content.games
            ),
            to_continue=_caption(self._last),
        )

    def drop(self, file: Path) -> None:
        if is_replay(file):
            watch_file(self._window, file)
        else:
            self._open_workshop(file)

    def _open_workshop(self, dropped: Path | None = None) -> None:
        from game.scenes.workshop.entrance import open_workshop  # slow to import, and most evenings unused

        open_workshop(self._window, dropped)

    def open(self, door: str, game: str) -> None:
        window, content = self._window, installed_content(self._window.home)
        about = content.games[game]
        match door:
            case "Rules":
                page = rules_page(rules_for(game, about.usual_seats, content=content))
                window.open_scene(Page(window, about.title, page, Colour.of(about.colour), Action.RULES))
            case "Arcade Run":
                window.open_scene(NameEntry(window))
            case "Continue" if isinstance(self._last, SavedRun):
                resume_run(window, self._last)
            case "Continue" if isinstance(self._last, SavedTable):
                resume_table(window, self._last)
            case "Slot machine" if machine := content.machine:
                window.open_scene(practice_machine(window, machine))
            case "LAN party":
                from game.scenes.lan.entrance import Entrance  # only now, since it loads a web server

                window.open_scene(Entrance(window, game, content))
            case "Workshop":
                self._open_workshop()
            case "Records":
                window.open_scene(RecordsScene(window))
            case "Saved tables":
                window.open_scene(SavedTables(window))
            case "Replays":
                window.open_scene(Replays(window))
            case "Settings":
                window.open_scene(SettingsScene(window))
            case "Credits":
                window.open_scene(Page(window, "Credits", CREDITS, theme.PINK))
            case "Quit":
                window.quit()
            case _ if door in content.games:
                window.open_scene(SetupScene(window, content.games[door]))


def _caption(last: SavedRun | SavedTable | None) -> list[str]:
    if isinstance(last, SavedRun):
        return [f"Arcade Run · {last.run.card.kind}", last.run.card.summary]
    return [last.table.name, last.summary] if last else []
