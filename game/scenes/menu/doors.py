"""Where the menu leads, and what it says of the games and the saves."""

from pathlib import Path

from game.logic.kernel.rulebook import rules_page
from game.logic.match import rules_for
from game.scenes import routes
from game.scenes.menu.credits import CREDITS
from game.scenes.menu.posters import poster_of
from game.scenes.menu.sheet import Sheet
from game.storage.choices import last_choices
from game.storage.mods import installed_content
from game.storage.recordings import SUFFIX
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
        # A replay's name may have gained an ending on the way, or lost one in being unpacked.
        is_replay = SUFFIX in file.name.lower() or file.suffix.lower() in (".gz", ".json")
        self._window.go(routes.Replay(file) if is_replay else routes.Workshop(file))

    def open(self, door: str, game: str) -> None:
        window, content = self._window, installed_content(self._window.home)
        about = content.games[game]
        match door:
            case "Rules":
                page = rules_page(rules_for(game, about.usual_seats, content=content))
                window.open_scene(Page(window, about.title, page, Colour.of(about.colour), Action.RULES))
            case "Arcade Run":
                window.go(routes.NewRun())
            case "Continue" if self._last:
                window.go(routes.Resume(self._last))
            case "Slot machine":
                window.go(routes.PracticeSlots())
            case "LAN party":
                window.go(routes.Lan(game))
            case "Workshop":
                window.go(routes.Workshop())
            case "Records":
                window.go(routes.Records())
            case "Saved tables":
                window.go(routes.SavedTables())
            case "Replays":
                window.go(routes.Replays())
            case "Settings":
                window.go(routes.Settings())
            case "Credits":
                window.open_scene(Page(window, "Credits", CREDITS, theme.PINK))
            case "Quit":
                window.quit()
            case _ if door in content.games:
                window.go(routes.Setup(door))


def _caption(last: SavedRun | SavedTable | None) -> list[str]:
    if isinstance(last, SavedRun):
        return [f"Arcade Run · {last.run.card.kind}", last.run.card.summary]
    return [last.table.name, last.summary] if last else []
