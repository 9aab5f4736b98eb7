"""The leader's choices for a room: the game, the bots, the turn timer, and the options and decks."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from game.bots.bot import levels_of
from game.net import Guest, Lobby
from game.scenes import routes
from game.scenes.lan.seats import paint_seat
from game.storage.mods import installed_content
from game.ui import theme
from game.ui.controls import Control, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.geometry import Rect
from game.ui.window import Window

_TIMERS = 0, 15, 30, 45, 60, 120
_ANSWER = UNPLACED._replace(width=300)


def timer_label(seconds: int) -> str:
    return f"{seconds} s a turn" if seconds else "No timer"


@dataclass
class Arranger:
    window: Window
    guest: Guest
    lobby: Lobby

    def controls(self, area: Rect, accent: theme.Colour) -> list[Control]:
        plan, (game, options, bots, timer) = self.lobby.plan, area.columns(4, 10)
        set_up = partial(self.window.go, routes.RoomSetup(self.lobby, self.arrange, paint_seat))
        return [
            Tile("Change game", game, self._ask_game, id="game", colour=accent),
            Tile("Options", options, set_up, id="options", colour=accent),
            Tile(f"{plan.bots.title()} bots", bots, self._ask_bots, id="bots", colour=accent),
            Tile(timer_label(plan.timer), timer, self._ask_timer, id="timer", colour=accent),
        ]

    def arrange(self, **changes: object) -> None:
        if changes.get("game", self.lobby.plan.game) != self.lobby.plan.game:
            changes |= {"options": {}, "decks": (), "seats": 0, "bots": "normal"}
        self.guest.arrange(self.lobby.plan.model_copy(update=changes))

    def _ask(self, title: str, key: str, labels: Mapping[object, str], note: str = "") -> None:
        now = getattr(self.lobby.plan, key)
        answers = [
            Tile(label, _ANSWER, partial(self.arrange, **{key: each}), id=f"{key} {each}", chosen=each == now)
            for each, label in labels.items()
        ]
        self.window.open_scene(Question(self.window, title, answers, theme.CYAN, across=3, note=note))

    def _ask_game(self) -> None:
        games = installed_content(self.window.home).games.values()
        self._ask("Which game?", "game", {game.id: game.title for game in games})

    def _ask_bots(self) -> None:
        levels = levels_of(self.lobby.game)
        self._ask("Who fills the empty seats?", "bots", {each: f"{each.title()} bots" for each in levels})

    def _ask_timer(self) -> None:
        note = "A player who runs out passes or draws. Where they must choose, a bot chooses."
        self._ask("Turn timer", "timer", {each: timer_label(each) for each in _TIMERS}, note)
