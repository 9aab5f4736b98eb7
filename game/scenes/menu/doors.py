"""Where the menu leads, and what it says of the games and the saves."""

from game.art.faces import card_face
from game.logic.content import shipped_content
from game.logic.games import GAMES
from game.logic.match import rules_for
from game.logic.rulebook import rules_page
from game.logic.rules import Game
from game.scenes.cabinets import CABINETS
from game.scenes.dialogs import Page
from game.scenes.menu.credits import CREDITS
from game.scenes.menu.sheet import Poster, Sheet
from game.scenes.saved_tables import SavedTables
from game.scenes.settings import SettingsScene
from game.scenes.setup.scene import SetupScene
from game.scenes.sitting import resume_table
from game.storage.choices import last_choices
from game.storage.tables import saved_tables
from game.ui import theme
from game.ui.actions import Action
from game.ui.window import Window


class Doors:
    def __init__(self, window: Window) -> None:
        """Raises ContentError if the cards have a mistake."""
        self._window = window
        self._last = next(
            (saved for saved in saved_tables(window.home) if not saved.series.standings.over), None
        )
        self.sheet = Sheet(
            posters=[_poster(rules.game) for rules in GAMES.values()],
            last_game=next(game for game in (*last_choices(window.home), *GAMES) if game in GAMES),
            last_table=[self._last.table.name, self._last.summary] if self._last else [],
        )

    def open(self, door: str, game: str) -> None:
        window, about = self._window, GAMES[game].game
        match door:
            case "Rules":
                page = rules_page(rules_for(game, about.usual_seats))
                window.open_scene(Page(window, about.title, page, CABINETS[game].accent, Action.RULES))
            case "Continue" if self._last:
                resume_table(window, self._last)
            case "Saved tables":
                window.open_scene(SavedTables(window))
            case "Settings":
                window.open_scene(SettingsScene(window))
            case "Credits":
                window.open_scene(Page(window, "Credits", CREDITS, theme.PINK))
            case "Quit":
                window.on_close()
            case _ if door in GAMES:
                window.open_scene(SetupScene(window, GAMES[door].game))


def _poster(game: Game) -> Poster:
    cabinet, faces = CABINETS[game.id], shipped_content().pack(game.id, (game.deck,)).faces
    shown = [faces[card] for card in cabinet.showcase if card in faces] or list(faces.values())[:3]
    cards = [card_face(face).recipe for face in shown]
    return Poster(game.id, game.title, game.blurb, game.players, list(cabinet.accent), cards)
