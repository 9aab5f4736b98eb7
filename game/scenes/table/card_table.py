"""The table for games whose moves are cards picked from the hand."""

from functools import partial

from game.logic.kernel.moves import DRAW
from game.scenes.table import layout
from game.scenes.table.hand_input import CardSlot, Drag, card_slots, pointed_card, slot_id
from game.scenes.table.hint_panels import paint_hint_bar
from game.scenes.table.peek import Peek
from game.scenes.table.play import PlayScene, tool_rect
from game.scenes.table.turn import Turn
from game.ui import theme
from game.ui.actions import ARROWS, Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.controls import Button, Control, Hotspot, Tile
from game.ui.geometry import MIDDLE, Point, Rect


class CardTable(PlayScene):
    _drag: Drag | None = None

    def view_changed(self) -> None:
        self._turn = Turn(self)
        if self.view.seat is None:
            self._drop_cards()

    def may_be_shouted_at(self) -> bool:
        return bool(self._turn.shouts)

    def update(self, seconds: float) -> None:
        turn, show = self._turn, self.show
        asked = (self.is_my_turn or turn.builder.with_cards) and show.presenter.asks_for_cards(self.view)
        show.mark_hand(
            turn.builder.is_usable if asked and not show.animator.busy else None,
            None if self._drag and self._drag.moved else pointed_card(self.focus),
        )
        super().update(seconds)

    def controls(self) -> list[Control]:
        cards = card_slots(self.show.hand, self._turn.press_card) if self.view.seat is not None else []
        return [*cards, *self._hotspots(), *self._buttons()]

    def _buttons(self) -> list[Control]:
        view, accent = self.view, self.show.presenter.accent
        buttons = [] if self.dealing or self.show.is_last_look else self._turn.controls()
        is_playing = any(view.hand_sizes[seat] for seat in self.connection.people)
        if not (view.outcome or self.skipping or self.is_live or is_playing):
            buttons.append(Button("Skip to results", Rect(MIDDLE, layout.BUTTONS_Y, 340, 68), self._skip))
        if view.hand:
            buttons.append(
                Tile("Sort", tool_rect(2), self._sort, icon="🔀", shortcut=Action.SORT, colour=accent)
            )
        return buttons + self.common_buttons()

    def _hotspots(self) -> list[Control]:
        spots: list[Control] = []
        if DRAW in self.view.legal_moves and not self.dealing:
            rect = card_rect(self.show.presenter.stock).grown(6)
            spots.append(Hotspot("Stock", rect, partial(self._turn.send, DRAW), sound=""))
        for seat, cards in enumerate(self.view.open_hands):
            if cards and seat != self.show.near:
                x, y, _ = self.show.stage.spots[seat]
                spots.append(
                    Hotspot(f"Look at seat {seat}", Rect(x, y - 8, 256, 248), partial(self._peek, seat))
                )
        return spots

    def other_actions(self) -> dict[Action, str]:
        return {Action.DELETE: "Put cards back"} if self.show.hand.picked else {}

    def act(self, action: Action) -> None:
        hand, focused = self.show.hand, self.control(self.focus)
        self._drop_cards()
        if action == Action.DELETE:
            hand.picked = []
        elif self.view.outcome:
            super().act(action)
        elif action == Action.CONFIRM and hand.picked and (focused is None or isinstance(focused, CardSlot)):
            self._turn.play(hand.picked)
        elif action in (*ARROWS, Action.CONFIRM, Action.SELECT) and focused is None and self.view.hand:
            self._turn.browse()
        elif not (isinstance(focused, CardSlot) and self._act_on_card(focused.at, action)):
            super().act(action)
        self.show.tableau.rearrange()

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

    def pointer_down(self, point: Point) -> None:
        super().pointer_down(point)
        if isinstance(slot := self.control_at(point), CardSlot):
            self._drag = Drag(self.show.hand, slot.at, point, sweeps=self.show.presenter.sweeps)

    def pointer_drag(self, point: Point) -> None:
        if self._drag:
            slot = self.control_at(point)
            self._drag.move(point, slot.at if isinstance(slot, CardSlot) else None)
            self.show.tableau.rearrange()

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
            self.show.tableau.rearrange()

    def _skip(self) -> None:
        self.skipping = True
        self.show.animator.finish()

    def _sort(self) -> None:
        self.adviser.dismiss()
        self.show.hand.switch_sort()
        self.show.hud.announce(f"Sorted by {'suit' if self.show.hand.by_suit else 'rank'}")
        self.show.tableau.rearrange()

    def _peek(self, seat: int) -> None:
        cards = [
            self.show.tableau.picture(card) for card in self.show.hand.ordered(self.view.open_hands[seat])
        ]
        self.window.open_scene(Peek(self.window, self.connection.table.names[seat], cards))

    def paint(self, canvas: Canvas) -> None:
        show, hand = self.show, self.show.hand
        prompt, colour = ("", theme.CREAM) if show.animator.busy else self._turn.prompt()
        pointed = hand.cards[hand.pointed : hand.pointed + 1] if hand.pointed is not None else []
        with canvas.layer(*show.stage.fireworks.offset):
            show.paint(canvas)
            if self.adviser.is_showing:
                paint_hint_bar(
                    canvas, self.adviser, self.connection.table.names, show.presenter.info_y, show.stage.time
                )
            elif self.skipping:
                canvas.pill(
                    "Skipping to the results…", MIDDLE, show.presenter.info_y, theme.STRONG, theme.CREAM
                )
            else:
                show.hud.paint_info(
                    canvas, prompt, colour, tip="".join(map(show.presenter.describe, pointed))
                )
            show.hud.paint_speech(canvas)
            if self.cover:
                self.cover.paint(canvas)
            self.paint_controls(canvas, self._hotspots() + self._buttons())
            if not self.cover:
                show.paint_near_hand(canvas)
        show.stage.fireworks.paint(canvas)
        self.paint_bubbles(canvas)
