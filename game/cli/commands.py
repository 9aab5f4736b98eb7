"""The list of commands."""

from typing import Annotated

import typer

from game.cli.arguments import Mute, Windowed
from game.cli.check import check
from game.cli.lan import host, join
from game.cli.leaving import saved_on_leaving
from game.cli.mods import mod
from game.cli.play import play, replay, resume
from game.cli.reference import games, rules, solve
from game.cli.simulate import balance, simulate
from game.identity import version
from game.scenes import launch
from game.storage.home import Home

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play, resume, replay, host, join, games, rules, simulate, balance, solve, check):
    app.command()(command)
app.add_typer(mod, name="mod")


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    windowed: Windowed = False,
    mute: Mute = False,
    as_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A card arcade. With no command, opens the menu."""
    if as_version:
        print(f"Cardcade {version()}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        with saved_on_leaving(home := Home.of_user()):
            launch.run_window(home, windowed=windowed, mute=mute)
    # `cardcade --mute play ...` means what `cardcade play ... --mute` does.
    context.default_map = {
        name: {"windowed": windowed, "mute": mute} for name in ("play", "resume", "replay", "host", "join")
    }
