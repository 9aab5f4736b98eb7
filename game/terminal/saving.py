"""What the terminal says of saving while no game's prompt is there to say it."""

import time

from game.storage.home import Home
from game.terminal.screen import Screen

_LOOK_SECONDS = 0.1


class SaveWatch:
    def __init__(self, home: Home, screen: Screen) -> None:
        self._home, self._screen = home, screen
        self._told: str | None = None

    def tell(self) -> None:
        """Whatever is new. Call it often."""
        if (trouble := self._home.trouble) != self._told:
            self._told = trouble
            if trouble:
                self._screen.say(f"{trouble} Play goes on, and Cardcade keeps trying.", "refusal")
        for notice in self._home.take_notices():
            self._screen.say(notice, "notice")

    def hold_on(self) -> None:
        """After Ctrl-C, until all is saved or it is pressed again."""
        if not self._home.retry():
            advice = "Cardcade keeps trying: put that right, or press Ctrl-C again to quit and lose it."
            self._screen.say(f"{self._home.trouble} {advice}", "refusal")
            while self._home.trouble:
                time.sleep(_LOOK_SECONDS)

    def finish(self) -> bool:
        """Try once more, and say whether all is saved."""
        if not (is_saved := self._home.retry()):
            self._screen.say(f"{self._home.trouble} What was not saved is lost.", "refusal")
        return is_saved
