"""The `cardcade` command. Each part is imported only when it is wanted, so that the menu opens quickly."""

import sys

INTERRUPTED, BROKEN = 130, 70


def main() -> None:
    try:
        _dispatch()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        _apologise(error)
        sys.exit(BROKEN)


def _apologise(error: Exception) -> None:
    from game.cli.leaving import UNSAVED
    from game.storage.error_log import apology, log_error
    from game.storage.home import Home

    if not (log := log_error(Home.of_user(), error)):
        raise error
    words = apology(log, is_saved=UNSAVED not in getattr(error, "__notes__", ()))
    print(f"Sorry, something went wrong: {error!a}", words, log, sep="\n", file=sys.stderr)


def _dispatch() -> None:
    if sys.argv[1:]:
        from game.cli.commands import run_command

        run_command()
    else:
        from game.cli.window import run_in_window
        from game.storage.home import Home

        sys.exit(0 if run_in_window(Home.of_user()) else 1)
