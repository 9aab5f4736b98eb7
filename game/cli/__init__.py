"""The `cardcade` command. Each part is imported only when it is wanted, so that the menu opens quickly."""

import sys

INTERRUPTED = 130


def main() -> None:
    try:
        _dispatch()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _dispatch() -> None:
    if sys.argv[1:]:
        from game.cli.commands import run_command

        run_command()
    else:
        from game.cli.window import open_window
        from game.storage.home import Home

        sys.exit(0 if open_window(Home.of_user()) else 1)
