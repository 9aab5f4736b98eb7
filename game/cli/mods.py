"""`mod`: start a mod, or install one."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from game.identity import command_line
from game.logic.content import ContentError
from game.storage.home import Home
from game.storage.mods import mods_of
from game.terminal.screen import Screen

mod = typer.Typer(help="Start a mod, or install one.", no_args_is_help=True, rich_markup_mode=None)


@mod.command()
def new(name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Make a mod with a card and a deck to start from."""
    mods, screen = mods_of(Home.of_user()), Screen(sys.stdout)
    made = mods.create(name)
    screen.say_unbroken(f"Made {made.path}")
    if made.problems:
        raise ContentError(made.problems)
    # In full, since the short id may be that of a shipped deck, or of another mod's.
    [deck] = (deck for deck in mods.content.decks if deck.startswith(f"{made.id}:"))
    screen.say_unbroken(f"Play it with: {command_line('play', 'uno', '--deck', deck)}")
    screen.say_unbroken(f"Edit its cards.yaml, and find mistakes with: {command_line('check')}")


@mod.command()
def install(
    source: Annotated[str, typer.Argument(metavar="ZIP", help="A zip, a folder or an example's id.")],
) -> None:
    """Copy a mod into the mods folder."""
    mods = mods_of(Home.of_user())
    examples = {example.id: example.path for example in mods.examples()}
    added = mods.install(examples.get(source, Path(source).resolve()))
    Screen(sys.stdout).say_unbroken(f"Installed {added.name} in {added.path}: {added.holds}.")
    if added.problems:
        raise ContentError(added.problems)
