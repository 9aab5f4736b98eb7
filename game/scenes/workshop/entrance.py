"""Opening the Workshop."""

from pathlib import Path

from game.logic.errors import SetupError
from game.scenes import routes
from game.scenes.workshop.builder import DeckBuilder
from game.scenes.workshop.gallery import Gallery
from game.scenes.workshop.game_maker.draft import GameDraft
from game.scenes.workshop.game_maker.page import GameMaker
from game.scenes.workshop.lab import BalanceLab
from game.scenes.workshop.maker import CardMaker
from game.scenes.workshop.mod_list import ModList
from game.scenes.workshop.page import P, Workspace
from game.storage.mods import installed_content
from game.ui.window import Window

_PAGES = Gallery, GameMaker, CardMaker, DeckBuilder, BalanceLab, ModList


def open_workshop(window: Window, dropped: Path | None = None) -> None:
    """At the gallery or, with a file to install, at the list of mods."""
    if dropped:
        _open(window, ModList).drop(dropped)
    else:
        _open(window, Gallery)


def open_game_maker(window: Window, table: routes.GameMaker) -> None:
    content = installed_content(window.home)
    draft = GameDraft.of_table(content, table.game, table.options, table.deck, table.seats)
    maker = _open(window, GameMaker)
    maker.begin(draft)
    maker.focus = "name"


def _open(window: Window, kind: type[P]) -> P:
    """Raises SetupError."""
    try:
        workspace = Workspace(window)
    except OSError as error:
        raise SetupError(f"the Workshop cannot use the mods folder: {error}") from None
    workspace.pages += (each(workspace) for each in _PAGES)
    first = next(page for page in workspace.pages if isinstance(page, kind))
    first.catch_up()
    window.open_scene(first)
    return first
