"""The `cardcade` command, and the one place where an error becomes a message and an exit code.

For start-up time, the menu opens without the other commands, the terminal or the games.
"""

import signal
import sys

from game.cli.leaving import UNSAVED, saved_on_leaving
from game.identity import COMMAND
from game.scenes import launch
from game.storage.error_log import apology, log_error
from game.storage.home import Home

NO_WINDOW, MISTAKE, BROKEN, INTERRUPTED, TERMINATED = 1, 2, 70, 130, 143


def main() -> None:
    # Ending in good order writes the last move, covers any hand, tells the guests and stops the workers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    try:
        if sys.argv[1:]:
            from game.cli.commands import app

            app(prog_name=COMMAND)
        else:
            with saved_on_leaving(home := Home.of_user()):
                launch.run_window(home)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        sys.exit(_report(error))


def _report(error: Exception) -> int:
    from game.logic.errors import SetupError
    from game.terminal.screen import inert

    if isinstance(error, launch.NoWindow | SetupError):
        print(inert(str(error)), file=sys.stderr)
        return MISTAKE if isinstance(error, SetupError) else NO_WINDOW
    if not (log := log_error(Home.of_user(), error)):
        raise error
    words = apology(log, is_saved=UNSAVED not in getattr(error, "__notes__", ()))
    print(f"Sorry, something went wrong: {error!a}", words, log, sep="\n", file=sys.stderr)
    return BROKEN
