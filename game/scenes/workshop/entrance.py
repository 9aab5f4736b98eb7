"""Opening the Workshop."""

from pathlib import Path

from game.scenes.workshop.builder import DeckBuilder
from game.scenes.workshop.gallery import Gallery
from game.scenes.workshop.lab import BalanceLab
from game.scenes.workshop.maker import CardMaker
from game.scenes.workshop.mod_list import ModList
from game.scenes.workshop.page import Workspace
from game.ui.window import Window


def open_workshop(window: Window, dropped: Path | None = None) -> None:
    """At the gallery or, with a file to install, at the list of mods."""
    try:
        workspace = Workspace(window)
    except OSError as error:
        window.toast(f"The Workshop cannot use the mods folder: {error}")
        return
    workspace.pages += (kind(workspace) for kind in (Gallery, CardMaker, DeckBuilder, BalanceLab, ModList))
    first = workspace.pages[-1 if dropped else 0]
    first.catch_up()
    window.open_scene(first)
    if dropped:
        first.drop(dropped)
