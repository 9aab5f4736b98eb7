"""`mod`: start a mod, or install one."""

from pathlib import Path
from typing import Annotated

import typer

from game.identity import COMMAND
from game.logic.content import ContentError
from game.storage.home import Home
from game.storage.mods import mods_of
from game.terminal.screen import inert

mod = typer.Typer(help="Start a mod, or install one.", no_args_is_help=True, rich_markup_mode=None)


@mod.command()
def new(name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Make a mod with a card and a deck to start from."""
    made = mods_of(Home.of_user()).create(name)
    print(f"Made {made.path}")
    print(f"Play it with: {COMMAND} play uno --deck {made.id}")
    print(f"Edit its cards.yaml, and find mistakes with: {COMMAND} check")


@mod.command()
def install(
    source: Annotated[str, typer.Argument(metavar="ZIP", help="A zip, a folder or an example's id.")],
) -> None:
    """Copy a mod into the mods folder."""
    mods = mods_of(Home.of_user())
    examples = {example.id: example.path for example in mods.examples()}
    added = mods.install(examples.get(source, Path(source).resolve()))
    print(inert(f"Installed {added.name} in {added.path}: {added.holds}."))
    if added.problems:
        raise ContentError(added.problems)
