"""`mod`: start, install, list, export and remove mods."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.cells import cell_len, set_cell_size

from game.identity import command_line
from game.logic.content import ContentError
from game.logic.english import counted
from game.storage import mod_sharing
from game.storage.home import Home
from game.storage.mod_files import mods_in
from game.storage.mods import EXAMPLES, Mod, mods_of
from game.terminal.screen import Screen

mod = typer.Typer(help="Start, install, share and remove mods.", no_args_is_help=True, rich_markup_mode=None)
Installed = Annotated[str, typer.Argument(metavar="NAME", help="A mod's id or name.")]


@mod.command()
def new(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    game: Annotated[
        str | None, typer.Option(metavar="ID", help="Start a game of your own, based on this one.")
    ] = None,
) -> None:
    """Make a mod with a card and a deck, or a game, to start from."""
    mods, screen = mods_of(Home.of_user()), Screen(sys.stdout)
    made = mods.create(name, game=mods.content.game(game) if game else None)
    screen.say_unbroken(f"Made {made.path}")
    if made.problems:
        raise ContentError(made.problems)
    # In full, since the short id may be that of a shipped game or deck, or of another mod's.
    ids = mods.content.games if game else mods.content.decks
    [own] = (each for each in ids if each.startswith(f"{made.id}:"))
    words, file = ([own], "games.yaml") if game else (["uno", "--deck", own], "cards.yaml")
    screen.say_unbroken(f"Play it with: {command_line('play', *words)}")
    screen.say_unbroken(f"Edit its {file}, and find mistakes with: {command_line('check')}")


@mod.command()
def install(
    source: Annotated[str, typer.Argument(metavar="ZIP", help="A zip, a folder or an example's id.")],
) -> None:
    """Install a mod, or update one and keep your edits."""
    path, examples = Path(source).resolve(), {each.name: each for each in mods_in(EXAMPLES)}
    report = mod_sharing.install(
        mods_of(Home.of_user()), path if path.exists() else examples.get(source, path)
    )
    _tell(report)
    if report.mod.problems:
        raise ContentError(report.mod.problems)
    for warning in report.mod.warnings:
        Screen(sys.stdout).say_unbroken(f"Warning: {report.mod.locate(warning)}", "notice")


@mod.command("list")
def list_mods() -> None:
    """List the installed mods, in load order."""
    mods, screen = mods_of(Home.of_user()), Screen(sys.stdout)
    if not mods.installed:
        Screen(sys.stderr).say_unbroken(f"No mods are installed. They go in {mods.folder}")
    rows = [(each.id, each.name, each.state, _holdings(each)) for each in mods.installed]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        screen.say_unbroken("  ".join(map(set_cell_size, row, widths)).rstrip())


@mod.command()
def export(name: Installed) -> None:
    """Write a mod as a zip, to pass on."""
    mods = mods_of(Home.of_user())
    Screen(sys.stdout).say_unbroken(f"Exported as {mod_sharing.export(mods, mods.named(name))}")


@mod.command()
def remove(name: Installed) -> None:
    """Move a mod out of the mods folder, to where it can be got back."""
    mods = mods_of(Home.of_user())
    _tell(mod_sharing.remove(mods, mods.named(name)))


def _holdings(listed: Mod) -> str:
    mistakes = f"{counted(len(listed.problems), 'mistake')} (see {command_line('check')})"
    return mistakes if listed.problems else listed.holds


def _tell(report: mod_sharing.Report) -> None:
    screen = Screen(sys.stdout)
    for sentence in (report.headline, *report.notes):
        screen.say_unbroken(sentence)
