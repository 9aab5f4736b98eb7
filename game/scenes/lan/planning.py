"""The leader's choices for a room: the game, the bots, the turn timer, and the options and decks."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from game.bots.bot import levels_of
from game.logic.engines import engine_of
from game.logic.errors import SetupError
from game.net import Guest, Lobby, Plan
from game.scenes.lan.roll import paint_seat
from game.scenes.setup.scene import SetupScene
from game.storage.mods import installed_content
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.window import Window

_TIMERS = 0, 15, 30, 45, 60, 120
USE = "Use these"


def timer_label(seconds: int) -> str:
    return f"{seconds} s a turn" if seconds else "No timer"


class Planner:
    def __init__(self, window: Window, guest: Guest, lobby: Lobby) -> None:
        self._window, self._guest, self._lobby = window, guest, lobby
        self._plan = lobby.plan

    def _with(self, **changes: object) -> Plan:
        return self._plan.model_copy(update=changes)

    def _ask(self, title: str, plans: Mapping[str, Plan], note: str = "") -> None:
        answers = [
            Tile(
                label,
                UNPLACED._replace(width=300),
                partial(self._guest.arrange, plan),
                chosen=plan == self._plan,
            )
            for label, plan in plans.items()
        ]
        self._window.open_scene(Question(self._window, title, answers, theme.CYAN, across=3, note=note))

    def ask_game(self) -> None:
        plans = {
            about.title: self._plan
            if game == self._plan.game
            else self._with(game=game, options={}, decks=(), seats=0, bots="normal")
            for game, about in installed_content(self._window.home).games.items()
        }
        self._ask("Which game?", plans)

    def ask_bots(self) -> None:
        levels = levels_of(installed_content(self._window.home).game(self._plan.game))
        self._ask(
            "Who fills the empty seats?", {f"{each.title()} bots": self._with(bots=each) for each in levels}
        )

    def ask_timer(self) -> None:
        note = "A player who runs out passes or draws. Where they must choose, a bot chooses."
        self._ask("Turn timer", {timer_label(each): self._with(timer=each) for each in _TIMERS}, note)

    def resize(self, by: int) -> None:
        self._guest.arrange(self._with(seats=len(self._lobby.seats) + by))

    def open_options(self) -> None:
        self._window.open_scene(PlanScene(self._window, self._guest, self._lobby))


class PlanScene(SetupScene):
    """Table setup, with the room's seats in place of its own."""

    def __init__(self, window: Window, guest: Guest, lobby: Lobby) -> None:
        super().__init__(window, lobby.game)
        self._guest, self._lobby = guest, lobby
        draft, plan = self._draft, lobby.plan
        draft.seats[:], draft.options = lobby.seats, engine_of(draft.game).read_options(plan.options)
        draft.name, draft.wager = plan.name, plan.wager
        for at, deck in enumerate(islice(cycle(plan.decks or [draft.game.deck]), len(draft.decks))):
            draft.set_deck(at, deck if deck in self._decks else draft.game.deck)

    @property
    def _mode(self) -> str:
        return "As they stand in the lobby"

    def controls(self) -> list[Control]:
        return [replace(each, label=USE) if each.press == self._deal else each for each in super().controls()]

    def _seat_controls(self) -> list[Control]:
        return []

    def _deal(self) -> None:
        draft = self._draft
        try:
            self._rules()
        except SetupError as error:
            self._refuse(error)
            return
        changes = {"options": draft.options.model_dump(), "decks": tuple(draft.decks)}
        self._guest.arrange(
            self._lobby.plan.model_copy(update=changes | {"name": draft.name, "wager": draft.wager})
        )
        self.back()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for at, seat in enumerate(self._lobby.seats):
            paint_seat(canvas, self._lobby, seat, self._seat_row(at))
