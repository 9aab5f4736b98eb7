"""The table scene: it wires the connection, the show, the turn and the cover to the window."""

import math
from collections.abc import Iterable
from functools import partial

from game.art.picture import Picture
from game.logic.events import Dealt
from game.logic.moves import DRAW
from game.logic.rulebook import rules_page
from game.logic.view import View
from game.room.connection import Connection, Update
from game.room.hot_seat import HotSeat
from game.scenes.dialogs import Page
from game.scenes.pause import Pause
from game.scenes.results import Results, results_pictures
from game.scenes.table import layout
from game.scenes.table.cover import REVEAL, Cover
from game.scenes.table.hand_input import CardSlot, Drag, card_slots, slot_id
from game.scenes.table.peek import Peek
from game.scenes.table.presenter import AnyPresenter
from game.scenes.table.show import Show
from game.scenes.table.turn import Turn
from game.ui import theme
from game.ui.actions import ARROWS, Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.controls import Button, Control, Hotspot, Tile
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.scene import Scene
from game.ui.window import Window

_LAST_LOOK, _MOMENT_TO_SHOUT = 0.7, 2.5
"""Seconds that a hand stays on show after its turn: to see a drawn card, or to call.
Neither depends on the cards in it, since the wait would tell on them."""
_BEFORE_RESULTS, _TO_READ_OPEN_HANDS = 0.9, 6
_SKIPPED_MOVES_A_FRAME = 4
_DOUBLE_CLICK = 0.35


class TableScene(Scene):
    tune = "table"

    def __init__(self, window: Window, connection: Connection, presenter: type[AnyPresenter]) -> None:
        super().__init__(window)
        self._connection, self._hot_seat = connection, HotSeat(connection)
        first = connection.receive()
        assert first, "a connection opens with an update"
        self.show = Show(window, connection, presenter, first)
        self.cover: Cover | None = None
        self._drag: Drag | None = None
        self._skipping = False
        self._revealed_at = -math.inf
        self._take(first)

    @property
    def view(self) -> View:
        """The latest, which the show may not have caught up with."""
        return self._turn.view

    def pictures(self) -> Iterable[Picture]:
        return [*self.show.pictures(), *results_pictures(self.show.presenter.accent)]

    # Time.

    def _receive(self) -> None:
        while update := self._connection.receive():
            self._take(update)

    def _take(self, update: Update) -> None:
        self._standings, self._idle, self._results_shown = update.standings, 0.0, False
        self._dealing = any(isinstance(event, Dealt) for event in update.events)
        self._turn = Turn(self.window, self._connection, self.show, update.view, self._receive)
        self.cover = None
        self.show.queue(update)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._receive()
        self._mark_hand()
        self.show.update(seconds)
        if not self.show.animator.busy:
            self._wait(seconds)

    def _mark_hand(self) -> None:
        hand, turn = self.show.hand, self._turn
        asked = (turn.is_mine or turn.builder.with_cards) and self.show.presenter.asks_for_cards(self.view)
        usable = turn.builder.is_usable if asked and not self.show.animator.busy else None
        carrying = self._drag and self._drag.moved
        pointed = int(self.focus.split()[1]) if self.focus.startswith("card ") and not carrying else None
        if (usable, pointed) != (hand.is_usable, hand.pointed):
            hand.is_usable, hand.pointed = usable, pointed
            self.show.cloth.rearrange()

    def _wait(self, seconds: float) -> None:
        """The show has caught up. Only now does the room's clock run, so animations use up nobody's time."""
        view, turn = self.view, self._turn
        if self._idle == 0 and turn.is_mine:
            self.window.audio.play("turn")
        self._idle += seconds
        self._dealing = False
        if view.outcome:
            self._skipping = False
            if not self._results_shown and self._idle > (
                _TO_READ_OPEN_HANDS if self._cards_to_read else _BEFORE_RESULTS
            ):
                self._open_results()
        elif self._hot_seat.should_cover(view):
            if self._idle > (_MOMENT_TO_SHOUT if turn.builder.plain else _LAST_LOOK):
                self._drop_cards()
                self._hot_seat.cover(view)
                self._receive()
        elif (seat := self._hot_seat.awaited(view)) is not None:
            self._hold_cover(seat, seconds)
        elif self._skipping:
            for _ in range(_SKIPPED_MOVES_A_FRAME):
                self._connection.tick(self._connection.bot_due or 0)
            self._receive()
            self.show.animator.finish()
        else:
            self._connection.tick(seconds * self._bots_pace)
            self._receive()

    @property
    def _bots_pace(self) -> float:
        """Bots keep human time while a person might beat them to it, and slower still if hands are hidden."""
        if not self._turn.shouts:
            return theme.PACES[self.window.settings.speed]
        return 1 if self.view.seat is not None else 0.5

    @property
    def _cards_to_read(self) -> bool:
        return any(self.view.open_hands)

    def _hold_cover(self, seat: int, seconds: float) -> None:
        if self.cover is None:
            recap = self._hot_seat.recap(self.view, seat)
            who, accent = self._connection.table.seats[seat], self.show.presenter.accent
            self.cover = Cover(who, recap, accent, partial(self._reveal, seat, recap))
            self.focus = REVEAL
        self.cover.age += seconds

    def _reveal(self, seat: int, recap: list[str]) -> None:
        self._hot_seat.reveal(seat)
        self._receive()
        self.show.hud.announce(" · ".join(recap[-2:]))
        self.window.audio.play("flip")
        self._revealed_at = self.age

    def _open_results(self) -> None:
        self._results_shown = True
        connection, presenter = self._connection, self.show.presenter
        self.window.open_scene(
            Results(self.window, connection.table, presenter, self.view, self._standings, self._next_deal)
        )

    def _next_deal(self) -> None:
        self._hot_seat.next_deal()
        self._receive()

    def _skip(self) -> None:
        self._skipping = True
        self.show.animator.finish()

    # Input.

    def controls(self) -> list[Control]:
        cards = card_slots(self.show.hand, self._turn.press_card) if self.view.seat is not None else []
        return [*cards, *self._hotspots(), *self._buttons()]

    def _buttons(self) -> list[Control]:
        view, accent = self.view, self.show.presenter.accent
        middle = Rect(MIDDLE, layout.BUTTONS_Y, 340, 68)
        buttons = [] if self._dealing else self._turn.controls()
        if self.cover:
            buttons += self.cover.controls()
        elif view.outcome and not self.show.animator.busy:
            buttons.append(Button("Results", Rect(1776, 800, 220, 68), self._open_results))
        elif not (
            view.outcome or self._skipping or any(view.hand_sizes[seat] for seat in self._connection.people)
        ):
            buttons.append(Button("Skip to results", middle, self._skip))
        tools = [
            ("Sort", "🔀", Action.SORT, self._sort),
            ("Log", "📜", Action.LOG, self._open_log),
            ("Rules", "📖", Action.RULES, self._open_rules),
        ]
        for row, (label, icon, action, press) in enumerate(tools):
            if action != Action.SORT or view.hand:
                rect = Rect(1786, 886 + 68 * row, 204, 56)
                buttons.append(Tile(label, rect, press, icon=icon, shortcut=action, colour=accent))
        return [*buttons, Tile("Pause", Rect(1858, 54, 62, 62), self.back, mark="pause", colour=accent)]

    def _hotspots(self) -> list[Control]:
        spots: list[Control] = []
        if DRAW in self.view.legal_moves and not self._dealing:
            rect = card_rect(self.show.presenter.stock).grown(6)
            spots.append(Hotspot("Stock", rect, partial(self._turn.send, DRAW), sound=""))
        for seat, cards in enumerate(self.view.open_hands):
            if cards and seat != self.show.near:
                x, y, _ = self.show.stage.spots[seat]
                spots.append(
                    Hotspot(f"Look at seat {seat}", Rect(x, y - 8, 256, 248), partial(self._peek, seat))
                )
        return spots

    def act(self, action: Action) -> None:
        hand, focused = self.show.hand, self.control(self.focus)
        if self._drag:
            self._drop_cards()
        if action == Action.DELETE:
            hand.picked = []
        elif action == Action.CONFIRM and focused is None and self.view.outcome:
            self._open_results()
        elif action == Action.CONFIRM and hand.picked and (focused is None or isinstance(focused, CardSlot)):
            self._turn.play(hand.picked)
        elif action in (*ARROWS, Action.CONFIRM, Action.SELECT) and focused is None and self.view.hand:
            self._turn.browse()
        elif not (isinstance(focused, CardSlot) and self._act_on_card(focused.at, action)):
            super().act(action)
        self.show.cloth.rearrange()

    def _act_on_card(self, at: int, action: Action) -> bool:
        hand = self.show.hand
        sprite, count = hand.sprites[at], len(hand.sprites)
        match action:
            case Action.LEFT | Action.RIGHT:
                self.move_focus(slot_id((at + (1 if action == Action.RIGHT else -1)) % count))
            case Action.MOVE_LEFT | Action.MOVE_RIGHT:
                to = (at + (1 if action == Action.MOVE_RIGHT else -1)) % count
                hand.shift(sprite, to)
                self.move_focus(slot_id(to))
            case Action.SELECT:
                self._turn.toggle(sprite)
            case Action.CONFIRM:
                self._turn.play([sprite])
            case _:
                return False
        return True

    def hover(self, point: Point) -> None:
        super().hover(point)
        if not self.cover and not self.control_at(point):
            self.focus = ""

    def pointer_down(self, point: Point) -> None:
        if self.age - self._revealed_at < _DOUBLE_CLICK:
            return  # the cover's button lay over the hand, and a second click would play a card
        super().pointer_down(point)
        if isinstance(slot := self.control_at(point), CardSlot):
            self._drag = Drag(self.show.hand, slot.at, point, sweeps=self.show.presenter.sweeps)

    def pointer_drag(self, point: Point) -> None:
        if self._drag:
            slot = self.control_at(point)
            self._drag.move(point, slot.at if isinstance(slot, CardSlot) else None)
            self.show.cloth.rearrange()

    def pointer_up(self, point: Point) -> None:
        drag = self._drag
        self._drop_cards()
        if drag is None:
            super().pointer_up(point)
            return
        self.let_go()
        if drag.sprite not in self.show.hand.sprites or not drag.sprite.card:
            return
        if not drag.moved:
            self._turn.press_card(drag.sprite)
        elif drag.carried and point.y < layout.HAND_TOP:
            self._turn.play(drag.carried)
        self.hover(point)

    def _drop_cards(self) -> None:
        if self._drag:
            self._drag.release()
            self._drag = None
            self.show.cloth.rearrange()

    def back(self) -> None:
        self.window.open_scene(Pause(self.window, self._connection, self.show.presenter.accent))

    def _sort(self) -> None:
        self.show.hand.switch_sort()
        self.show.hud.announce(f"Sorted by {'suit' if self.show.hand.by_suit else 'rank'}")
        self.show.cloth.rearrange()

    def _open_rules(self) -> None:
        rules, accent = self._connection.rules, self.show.presenter.accent
        self.window.open_scene(Page(self.window, rules.game.title, rules_page(rules), accent, Action.RULES))

    def _open_log(self) -> None:
        lines = [event.tell(self._connection.table.names) for event in self.view.history]
        page = Page(
            self.window, f"Deal {self._standings.deal}", {"": lines}, self.show.presenter.accent, Action.LOG
        )
        page.reader.scroll_to_end()
        self.window.open_scene(page)

    def _peek(self, seat: int) -> None:
        cards = [
            self.show.cloth.pictures[card] for card in self.show.hand.ordered(self.view.open_hands[seat])
        ]
        self.window.open_scene(Peek(self.window, self._connection.table.names[seat], cards))

    # Painting.

    def paint(self, canvas: Canvas) -> None:
        show, hand = self.show, self.show.hand
        prompt, colour = ("", theme.CREAM) if show.animator.busy else self._turn.prompt()
        pointed = hand.cards[hand.pointed : hand.pointed + 1] if hand.pointed is not None else []
        with canvas.layer(*show.stage.fireworks.offset):
            show.paint(canvas)
            show.hud.paint_info(canvas, prompt, colour, tip="".join(map(show.presenter.describe, pointed)))
            show.hud.paint_speech(canvas)
            if self.cover:
                self.cover.paint(canvas)
            self.paint_controls(canvas, self._hotspots() + self._buttons())
            if not self.cover:
                show.paint_near_hand(canvas)
        show.stage.fireworks.paint(canvas)
