"""The table for games whose moves are cards picked from the hand."""

from collections.abc import Sequence
from functools import partial

from game.logic.kernel.moves import Move
from game.scenes.table.animated import AnimatedTable
from game.scenes.table.buttons import PICK, PLAY, PLAY_SIZE, Placeholder, hint_button, offer_button
from game.scenes.table.hand_input import CardSlot, Drag, card_slots, pointed_card, slot_id
from game.scenes.table.hint_panels import paint_hint_bar
from game.scenes.table.layout import BUTTONS_Y, HAND_TOP
from game.scenes.table.shouts import Shouts, shout_id
from game.ui import theme
from game.ui.actions import ARROWS, Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect
from game.ui.controls import Button, Control, Hotspot
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.layout import row
from game.ui.theme import Colour


class CardTable(AnimatedTable):
    _drag: Drag | None = None

    def position_changed(self) -> None:
        super().position_changed()
        self._shouts = Shouts(self)
        if self.model.seat is None:
            self._drop_cards()

    def may_be_shouted_at(self) -> bool:
        return bool(self._shouts.moves)

    def update(self, seconds: float) -> None:
        is_asked = self.model.playable is not None and not self.animator.busy
        pointed = None if self._drag and self._drag.moved else pointed_card(self.focus)
        self.shown.mark_hand(self.turn.usable if is_asked else None, pointed)
        super().update(seconds)

    # Hints and lessons.

    def presses_toward(self, move: Move) -> list[str]:
        if not move.cards:
            return [shout_id(move.verb) if move.verb in self._shouts.moves else str(move)]
        picking, pieces = self.turn.picking, self.turn.pieces()
        toggles = picking.toggles_toward(self.offer_of(move))
        places = [pieces.index(piece) for piece in toggles if piece in pieces]
        return [*map(slot_id, places if self.model.picks_in_order else sorted(places))] or [PLAY]

    # Controls.

    def controls(self) -> list[Control]:
        cards = card_slots(self.shown.hand, self._press_card) if self.model.seat is not None else []
        return [] if self.is_watched else [*cards, *self._buttons()]

    def _buttons(self) -> list[Control]:
        model, buttons = self.model, self.zone_controls()
        if not (self.dealing or self.animator.is_last_look):
            buttons += [*self._stock(), *self.turn_row(), *self._shouts.controls()]
        is_playing = any(model.player(seat).cards for seat in self.connection.people)
        if not (model.results or self.skipping or self.is_live or is_playing):
            buttons.append(Button("Skip to results", Rect(MIDDLE, BUTTONS_Y, 340, 68), self._skip, id="skip"))
        return buttons + self.common_buttons(
            self.tool("sort", "Sort", self._sort, Action.SORT) if model.hand else None
        )

    def _stock(self) -> list[Control]:
        draws = (offer for offer in self.model.offers if not offer.picks and offer.move.verb == "draw")
        rect = card_rect(self.shown.layout.stock).grown(6)
        return [
            Hotspot("Stock", rect, partial(self.turn.press, offer), id="stock", sound="") for offer in draws
        ]

    def turn_row(self) -> list[Control]:
        """Play keeps its place while nothing is picked, so that the others stay put."""
        if not self.is_my_turn:
            return []
        turn, offers = self.turn, self.model.offers
        plain = [offer for offer in offers if not (offer.picks or offer.is_shout)]
        buttons: list[Control] = [
            offer_button(offer, partial(turn.press, offer), self.model.suits.get(offer.move.choice))
            for offer in plain
        ]
        line = row(*buttons, self.play_button(), hint_button(self.hint), gap=26)
        return line.controls_at(MIDDLE, BUTTONS_Y, room=1340)

    def play_button(self) -> Control | None:
        """Or what stands in its place until there is something to play."""
        turn = self.turn
        if not (label := next((each.action_label for each in self.model.offers if each.picks), "")):
            return None
        if turn.picking.to_go:
            return Placeholder(turn.picking.label, PLAY_SIZE, self._browse, id=PICK, sound="")
        if self.shown.hand.picked:
            return Button(label, PLAY_SIZE, lambda: turn.commit(turn.picking), id=PLAY, sound="")
        label = "Pick cards" if self.model.picks_sets else "Pick a card"
        return Placeholder(label, PLAY_SIZE, self._browse, id=PICK, sound="")

    def _skip(self) -> None:
        self.skipping = True
        self.animator.finish()
        self.shown.cards.come_to_rest()

    def _sort(self) -> None:
        self.adviser.dismiss()
        self.shown.hand.switch_sort()
        self.shown.announce(f"Sorted by {'suit' if self.shown.hand.by_suit else 'rank'}")
        self.shown.cards.rearrange()

    # Picking.

    def _browse(self) -> None:
        """Point at the first card that can be played."""
        usable = (at for at, card in enumerate(self.shown.hand.cards) if card in self.turn.usable)
        self.move_focus(slot_id(next(usable, 0)))

    def _can_play(self, sprite: CardSprite) -> bool:
        return self.is_my_turn or sprite.card in self.turn.usable

    def _press_card(self, sprite: CardSprite) -> None:
        if self.model.picks_sets or not self._can_play(sprite):
            self._toggle(sprite)
        else:
            self._play([sprite])

    def _toggle(self, sprite: CardSprite) -> None:
        for piece in self.turn.of([sprite]).picked:
            self.turn.show(self.turn.picking.toggled(piece.id))
        self.window.audio.play("select", pitch=1 + 0.04 * len(self.shown.hand.picked))

    def _play(self, sprites: Sequence[CardSprite]) -> None:
        """Play these cards: with the rest of the picked ones, or with those that they clearly call for."""
        picked = self.shown.hand.picked if self.model.picks_sets else []
        picking = self.turn.of([*picked, *(sprite for sprite in sprites if sprite not in picked)])
        self.turn.show(picking := picking if picked else picking.completed())
        if picking.picked and self._can_play(sprites[0]) and not picking.to_go:
            self.turn.commit(picking)

    # Keys and the pointer.

    def other_actions(self) -> dict[Action, str]:
        return {Action.DELETE: "Put cards back"} if self.shown.hand.picked else {}

    def act(self, action: Action) -> None:
        hand, focused = self.shown.hand, self.control(self.focus)
        self._drop_cards()
        if action == Action.DELETE:
            self.turn.put_back()
        elif self.model.results:
            super().act(action)
        elif action == Action.CONFIRM and isinstance(focused, CardSlot) and self.turn.picking.to_go:
            self._toggle(hand.sprites[focused.at])
        elif action == Action.CONFIRM and hand.picked and (focused is None or isinstance(focused, CardSlot)):
            self._play(hand.picked)
        elif action in (*ARROWS, Action.CONFIRM, Action.SELECT) and focused is None and self.model.hand:
            self._browse()
        elif not (isinstance(focused, CardSlot) and self._act_on_card(focused.at, action)):
            super().act(action)
        self.shown.cards.rearrange()

    def _act_on_card(self, at: int, action: Action) -> bool:
        hand = self.shown.hand
        sprite, count = hand.sprites[at], len(hand.sprites)
        match action:
            case Action.LEFT | Action.RIGHT:
                self.move_focus(slot_id((at + (1 if action == Action.RIGHT else -1)) % count))
            case Action.MOVE_LEFT | Action.MOVE_RIGHT:
                to = (at + (1 if action == Action.MOVE_RIGHT else -1)) % count
                hand.shift(sprite, to)
                self.move_focus(slot_id(to))
            case Action.SELECT:
                self._toggle(sprite)
            case Action.CONFIRM:
                self._play([sprite])
            case _:
                return False
        return True

    def pointer_down(self, point: Point) -> None:
        super().pointer_down(point)
        if isinstance(slot := self.control_at(point), CardSlot):
            self._drag = Drag(self.shown.hand, slot.at, point, sweeps=self.shown.layout.sweeps)

    def pointer_drag(self, point: Point) -> None:
        if self._drag:
            slot = self.control_at(point)
            self._drag.move(point, slot.at if isinstance(slot, CardSlot) else None)
            self.shown.cards.rearrange()

    def pointer_up(self, point: Point) -> None:
        drag = self._drag
        self._drop_cards()
        if drag is None:
            super().pointer_up(point)
            return
        self.let_go()
        if drag.sprite not in self.shown.hand.sprites or not drag.sprite.card:
            return
        if not drag.moved:
            self._press_card(drag.sprite)
        elif drag.carried and point.y < HAND_TOP:
            hand = self.shown.hand
            as_picked = hand.picked if drag.sprite in hand.picked else drag.carried
            self._play([sprite for sprite in as_picked if sprite in hand.sprites])
        self.hover(point)

    def _drop_cards(self) -> None:
        if self._drag:
            self._drag.release()
            self._drag = None
            self.shown.cards.rearrange()

    # Painting.

    def _prompt(self) -> tuple[str, Colour]:
        model, picking = self.model, self.turn.picking
        if self.animator.busy or model.turn is None:
            return "", theme.CREAM
        if self.hot_seat.is_lent and model.seat is None:
            return "Someone wants to jump in", theme.CREAM
        if self.hot_seat.is_lent:
            words = "Jump in with your twin" if self.turn.usable else "You have no twin to jump in with"
            return f"{words} · Hide gives the screen back", theme.GOLD
        if self.is_my_turn and picking.picked and len(picking.offers) == 1:
            return picking.label, theme.GOLD
        if self.is_my_turn and picking.picked and not (picking.offers or picking.to_go) and self.turn.usable:
            return f"That is no play yet · {model.situation}", theme.ROSE
        return model.prompt, theme.GREEN if self.is_my_turn else theme.CREAM

    def paint_table(self, canvas: Canvas) -> None:
        info_y = self.shown.layout.info_y
        if self.adviser.is_showing:
            paint_hint_bar(canvas, self.adviser, self.connection.table.names, info_y, self.shown.time)
        elif self.skipping:
            canvas.pill("Skipping to the results…", MIDDLE, info_y, theme.STRONG, theme.CREAM)
        elif not (self.is_watched and self.turn.hinted):  # a replay's note then lies where the prompt would
            self.hud.paint_info(
                canvas, *self._prompt(), tip=piece.tip if (piece := self.piece_at(self.focus)) else ""
            )
        self.hud.paint_speech(canvas)
        self.paint_front(canvas, self._buttons)
