"""What every card table does, however moves are made at it: updates, the cover, the bots' clock, results."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.art.picture import Picture
from game.bots.banter import Reaction
from game.bots.thinking import THINKER
from game.logic.errors import IllegalMove
from game.logic.kernel.moves import Move
from game.room.connection import Connection, Update
from game.room.hot_seat import REST_SECONDS, Covering, HotSeat
from game.scenes.table.adviser import Adviser
from game.scenes.table.celebration import results_pictures
from game.scenes.table.cover import REVEAL, Cover
from game.scenes.table.presenter import AnyPresenter
from game.scenes.table.results import Results
from game.scenes.table.scene import TableScene
from game.scenes.table.show import Show
from game.ui import theme
from game.ui.actions import Action
from game.ui.controls import Button, Control, Tile
from game.ui.dialogs import Page, Question
from game.ui.geometry import Point, Rect
from game.ui.window import Window

_MOMENT_TO_CALL = 2.5
_BEFORE_RESULTS, _TO_READ_A_REACTION, _TO_READ_OPEN_HANDS = 0.9, 1.8, 6
_SKIPPED_MOVES_A_FRAME, _BETWEEN_GLIMPSES = 4, 0.2
"""While a deal is skipped, the table catches up with it only every so many seconds."""
_DOUBLE_CLICK = 0.35


def tool_rect(row: int) -> Rect:
    """The places for quiet buttons in the corner, counted from the bottom."""
    return Rect(1786, 1022 - 68 * row, 204, 56)


_HIDE = tool_rect(3)


class PlayScene(TableScene):
    by_pointer = False
    """Whether the last input came from the pointer, and not the keys."""

    def __init__(self, window: Window, connection: Connection, presenter: type[AnyPresenter]) -> None:
        super().__init__(window, connection, presenter.accent)
        self.hot_seat = HotSeat(connection)
        first = self.hot_seat.receive()
        assert first, "a connection opens with an update"
        self.show = Show(window, connection, presenter, first)
        self.cover: Cover | None = None
        self.skipping = False
        self._revealed_at = -math.inf
        self._chimed_for: int | None = None
        self._reaction: Reaction | None = None
        """Held until the show has reached what it is about."""
        self.adviser = Adviser(connection.rules)
        if connection.people:
            THINKER.prepare(connection.rules)
        self._take(first)

    # What a kind of table supplies.

    def view_changed(self) -> None:
        """Work out afresh what the player can do."""

    def may_be_shouted_at(self) -> bool:
        """Whether a person at this screen could act out of turn."""
        return False

    # What it can use.

    @property
    def is_my_turn(self) -> bool:
        return self.view.seat is not None and self.view.seat == self.view.turn

    @property
    def moment_has_passed(self) -> bool:
        """Whether the table has stood still for as long as a player is given to call."""
        return self._idle > _MOMENT_TO_CALL

    def lend(self, seat: int) -> None:
        """Call a person to the screen out of turn."""
        self.conceal()
        self.hot_seat.lend(seat)
        self.cover = None

    def conceal(self) -> None:
        if self.hot_seat.holder is not None or self.show.is_last_look:
            self.hot_seat.hide()
            self._receive()
            self.show.animator.finish()
            self.show.tableau.come_to_rest()

    def _give_back(self) -> None:
        self.hot_seat.hide()
        self.cover = None

    def send(self, move: Move, seat: int | None = None) -> bool:
        """Make a move for the seat on show, or another. If it is refused, say why and return False."""
        seat = self.view.seat if seat is None else seat
        if seat is None:
            return False
        self.show.animator.finish()
        try:
            self.hot_seat.send(seat, move)
        except IllegalMove as refusal:
            self.refuse(str(refusal))
            return False
        self._receive()
        return True

    def refuse(self, reason: str) -> None:
        self.adviser.dismiss()
        self.show.hud.announce(reason, theme.ROSE)
        self.window.audio.play("refuse")

    def common_buttons(self) -> list[Control]:
        accent = self.show.presenter.accent
        buttons = self.cover.controls() if self.cover else []
        if self.hot_seat.holder is not None:
            buttons.append(Tile("Hide", _HIDE, self.conceal, icon="🙈", shortcut=Action.HIDE, colour=accent))
        if self.view.outcome and not self.show.animator.busy:
            buttons.append(Button("Results", Rect(1776, 800, 220, 68), self._open_results))
        return [
            *buttons,
            *self.window.companion.controls(Rect(1640, 1022, 56, 56)),
            Tile("Log", tool_rect(1), self._open_log, icon="📜", shortcut=Action.LOG, colour=accent),
            Tile("Rules", tool_rect(0), self.open_rules, icon="📖", shortcut=Action.RULES, colour=accent),
            Tile("Pause", Rect(1858, 54, 62, 62), self.pause, mark="pause", colour=accent),
        ]

    def portrait_place(self, seat: int) -> Point:
        return Point(*self.show.stage.spots[seat][:2])

    def pictures(self) -> Iterable[Picture]:
        return [*self.show.pictures(), *results_pictures(self.show.presenter.accent)]

    def resume(self) -> None:
        super().resume()
        if self.show.follow_settings():
            self.view_changed()

    # Time.

    def _receive(self) -> None:
        while update := self.hot_seat.receive():
            self._take(update)
        for notice in self.connection.take_notices():
            self.refuse(notice)

    def _catch_up(self) -> None:
        """Go straight to the latest position, with none of the sights and sounds on the way."""
        if updates := list(iter(self.hot_seat.receive, None)):
            self._take(replace(updates[-1], events=()))
            self.show.recall(self.view.history)
            self.show.tableau.come_to_rest()

    def _take(self, update: Update) -> None:
        if isinstance(update, Covering):
            self._close_private_scenes()
            self.let_go()
            if self.is_live:  # where the next person's timer is already running
                update = replace(update, last_look=None)
        self.view = update.view
        self._standings, self._idle, self._results_shown = update.standings, 0.0, False
        self.dealing = update.is_new_deal
        self.cover = None
        self.adviser.forget()
        self._reaction = self.banter.hear(update.events, update.view) or self._reaction
        self.view_changed()
        self.show.queue(update)
        if self.hot_seat.is_lent and self.view.seat is not None:
            self.show.stage.turn = self.view.seat

    def _close_private_scenes(self) -> None:
        """Those that show a card of the hand, or ask how to play one."""
        scenes = self.window.scenes
        if self in scenes:
            at = scenes.index(self)
            scenes[at:] = [
                scene for scene in scenes[at:] if not (scene.is_private or isinstance(scene, Question))
            ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.skipping:
            self._receive()
        elif self._idle > _BETWEEN_GLIMPSES:
            self._catch_up()
        self.adviser.update()
        self.show.update(seconds)
        if not self.show.animator.busy:
            self._wait(seconds)

    def _wait(self, seconds: float) -> None:
        """The show has caught up. Only now does the room's clock run, so animations use up nobody's time."""
        view = self.view
        self._idle += seconds
        self.dealing = False
        self.voice(None if self.skipping else self._reaction)
        self._reaction = None
        if self.is_my_turn and self._chimed_for != view.seat:
            self.window.audio.play("turn")
        self._chimed_for = view.seat if self.is_my_turn else None
        if view.outcome:
            self.skipping = False
            wait = _TO_READ_A_REACTION if self.bubbles.latest else _BEFORE_RESULTS
            wait = _TO_READ_OPEN_HANDS if any(view.open_hands) else wait
            if self._idle > wait and not self._results_shown and self.is_on_top:
                self._open_results()
        elif self.hot_seat.may_call and not self.moment_has_passed:
            pass
        elif (seat := self.hot_seat.awaited) is not None:
            self.hot_seat.pass_on()
            self._hold_cover(seat, seconds)
        elif self.skipping:
            for _ in range(_SKIPPED_MOVES_A_FRAME):
                self.connection.tick(self.connection.bot_due or 0)
        elif not self.hot_seat.is_lent:
            self.hot_seat.pass_on()
            self.connection.tick(seconds * self._bots_pace)
            self._receive()

    @property
    def _bots_pace(self) -> float:
        """Bots keep human time while a person might beat them to it, and slower still if hands are hidden."""
        if not self.may_be_shouted_at():
            return theme.PACES[self.window.settings.speed]
        return 1 if self.view.seat is not None else 0.5

    def _hold_cover(self, seat: int, seconds: float) -> None:
        if self.cover is None:
            recap = self.hot_seat.recap(seat)
            who, accent = self.connection.table.seats[seat], self.show.presenter.accent
            way_out = self._give_back if self.hot_seat.is_lent else None
            self.cover = Cover(who, recap, accent, partial(self._reveal, seat, recap), way_out)
            if self.hot_seat.was_cut_short:
                self.cover.armed_after = REST_SECONDS
            self.focus = REVEAL
        self.cover.update(seconds)

    def _reveal(self, seat: int, recap: list[str]) -> None:
        self.hot_seat.reveal(seat)
        self._receive()
        self.show.hud.announce(" · ".join(recap[-2:]))
        self.window.audio.play("flip")
        self._revealed_at = self.age

    def _open_results(self) -> None:
        self._results_shown = True
        connection, presenter = self.connection, self.show.presenter
        self.window.open_scene(
            Results(
                self.window, connection, presenter, self.view, self._standings, self.payouts, self._next_deal
            )
        )

    def _next_deal(self) -> None:
        self.connection.next_deal()
        self._receive()

    # Input.

    def act(self, action: Action) -> None:
        if self.cover:
            self.cover.hear_press()
        is_too_soon = self.cover and self.focus == REVEAL and not self.control(REVEAL)
        if action == Action.CONFIRM and self.view.outcome and not self.control(self.focus):
            self._open_results()
        elif not (action == Action.CONFIRM and is_too_soon):
            super().act(action)

    def pointer_down(self, point: Point) -> None:
        if self.cover:
            self.cover.hear_press()
        self.adviser.stop_waiting()  # a hint that came now would pull the cards from under the pointer
        super().pointer_down(point)

    def control_at(self, point: Point) -> Control | None:
        # The cover's button lay over the hand, where the second half of a double click would play a card.
        return None if self.age - self._revealed_at < _DOUBLE_CLICK else super().control_at(point)

    def hover(self, point: Point) -> None:
        super().hover(point)
        if not self.cover and not self.control_at(point):
            self.focus = ""

    def _open_log(self) -> None:
        self.conceal()
        lines = [event.tell(self.connection.table.names) for event in self.view.history]
        title = f"{self.connection.rules.game.deal_word.title()} {self._standings.deal}"
        accent = self.show.presenter.accent
        page = Page(self.window, title, {"": lines}, accent, Action.LOG)
        page.reader.scroll_to_end()
        self.window.open_scene(page)
