"""The list of commands, and the one place where a player's mistake becomes a message."""

import sys
from typing import Annotated

import typer

from game.cli.arguments import Mute, Windowed
from game.cli.balance import balance
from game.cli.check import check
from game.cli.host import host
from game.cli.join import join
from game.cli.mod import mod
from game.cli.play import play, resume
from game.cli.replay import replay
from game.cli.rules import rules
from game.cli.simulate import simulate
from game.cli.solve import solve
from game.cli.window import run_in_window
from game.identity import COMMAND, version
from game.logic.errors import SetupError
from game.storage.home import Home
from game.terminal.screen import inert

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play, resume, replay, host, join, rules, simulate, balance, solve, check):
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
    if context.invoked_subcommand is None and not run_in_window(Home.of_user(), windowed=windowed, mute=mute):
        raise typer.Exit(1)
    # `cardcade --mute play ...` means what `cardcade play ... --mute` does.
    context.default_map = {
        name: {"windowed": windowed, "mute": mute} for name in ("play", "resume", "replay", "host", "join")
    }


def run_command() -> None:
    try:
        app(prog_name=COMMAND)
    except SetupError as mistake:
        print(inert(str(mistake)), file=sys.stderr)
        sys.exit(2)
