"""The table for games whose moves are cards picked from the hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.logic.kernel.moves import Move
from game.logic.kernel.suits import Suit
from game.logic.table.model import WAYS_OUT, Offer
from game.scenes.table.animated import AnimatedTable
from game.scenes.table.buttons import (
    LOWER_ROW,
    MAIN_ROW,
    MOST_IN_THE_CORNER,
    PICK,
    PLAY,
    Placeholder,
    PlayButton,
    hint_button,
    in_the_corner,
    name_of_play,
    offer_button,
    on_a_pad,
)
from game.scenes.table.hand_input import CardSlot, Drag, card_slots, pointed_card, slot_id
from game.scenes.table.hint_panels import paint_hint_bar
from game.scenes.table.layout import HAND_TOP, around
from game.scenes.table.shouts import Shouts, shout_id
from game.ui import theme
from game.ui.actions import ARROWS, Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect
from game.ui.controls import Button, Control, Hotspot
from game.ui.geometry import Point, Rect
from game.ui.theme import Colour

_ANSWER_WIDTH, _KEY_WIDTH = 300, 104
_ROOM_FOR_A_NOTE = max(theme.TEXT_SCALES.values())
"""A replay's note keeps its size over a smaller table, and so needs all the room that there is."""


class CardTable(AnimatedTable):
    _drag: Drag | None = None
    _text_scale = 1.0

    def position_changed(self) -> None:
        super().position_changed()
        self._shouts = Shouts(self)
        self._few, self._many = self._sort_offers()
        if self.model.seat is None:
            self._drop_cards()

    def may_be_shouted_at(self) -> bool:
        return bool(self._shouts.moves)

    @property
    def _has_note(self) -> bool:
        """Whether a replay's note lies where the prompt would."""
        return self.is_watched and self.turn.hinted is not None

    def update(self, seconds: float) -> None:
        text_scale = _ROOM_FOR_A_NOTE if self._has_note else self.look.text_scale
        if text_scale != self._text_scale:
            self._text_scale = text_scale
            self.shown.layout.make_room(text_scale)
            self.shown.cards.rearrange()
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
        model, buttons = self.model, [each for each in self.zone_controls() if not self._is_under_pad(each)]
        if not (self.dealing or self.animator.is_last_look):
            buttons += [*self._stock(), *self.turn_row(), *self._shouts.controls()]
        is_playing = any(model.player(seat).cards for seat in self.connection.people)
        if not (model.results or self.skipping or self.is_live or is_playing):
            buttons.append(Button("Skip to results", MAIN_ROW, self._skip, id="skip"))
        return buttons + self.common_buttons(
            self.tool("sort", "Sort", self._sort, Action.SORT) if model.hand else None
        )

    def _stock(self) -> list[Control]:
        draws = (offer for offer in self.model.offers if not offer.picks and offer.move.verb == "draw")
        rect = card_rect(self.shown.layout.stock).grown(6)
        return [
            Hotspot("Stock", rect, partial(self.turn.press, offer), id="stock", sound="") for offer in draws
        ]

    def _sort_offers(self) -> tuple[list[Offer], list[Offer]]:
        """Of those that take no cards: the few for the corner, and any that are many enough for a pad."""
        plain = [offer for offer in self.model.offers if not (offer.picks or offer.is_shout)]
        ways_out = [offer for offer in plain if offer.move.verb in WAYS_OUT]
        answers = [offer for offer in plain if offer not in ways_out]
        has_many = len(answers) >= MOST_IN_THE_CORNER or any(each.key or self._suit(each) for each in answers)
        return (ways_out, answers) if has_many else (answers + ways_out, [])

    @property
    def is_asking(self) -> bool:
        """Whether the turn's buttons show."""
        return self.is_my_turn and not (self.dealing or self.animator.is_last_look or self.is_watched)

    def _pad(self) -> list[Control]:
        if not (self._many and self.is_asking):
            return []
        width = _KEY_WIDTH if all(offer.key for offer in self._many) else _ANSWER_WIDTH
        return on_a_pad([*map(self._button, self._many)], width)

    def _pad_plate(self) -> list[Rect]:
        return around([key.rect.grown(22).moved(0, 4) for key in self._pad()])

    def _is_under_pad(self, control: Control) -> bool:
        return any(plate.holds(Point(*control.rect[:2])) for plate in self._pad_plate())

    def turn_row(self) -> list[Control]:
        """Hint keeps its place all through a turn, and so does Pass beside a place for Play."""
        if not self.is_asking:
            return []
        few, play = self._few, self.play_button()
        is_beside_hint = len(few) > 1 or (play is not None and self.model.picks_sets)
        main, lower = (few[:-1], few[-1:]) if is_beside_hint else (few, [])
        corner = in_the_corner(
            [*map(self._button, main), *filter(None, [play])],
            [*map(self._button, lower), hint_button(self.hint)],
        )
        return [*self._pad(), *corner]

    def _suit(self, offer: Offer) -> Suit | None:
        return self.model.suits.get(offer.move.choice)

    def _button(self, offer: Offer) -> Button:
        button = offer_button(offer, partial(self.turn.press, offer), self._suit(offer))
        return replace(button, label=offer.key, style=theme.TITLE) if offer.key else button

    def play_button(self) -> Control | None:
        """Or, where cards must be picked first, what stands in its place until they are."""
        turn, picking = self.turn, self.turn.picking
        if not (label := next((each.action_label for each in self.model.offers if each.picks), "")):
            return None
        if picking.to_go:
            return Placeholder(picking.label, MAIN_ROW, self._browse, id=PICK, sound="")
        if self.shown.hand.picked:
            play = name_of_play(picking.offers[0]) if len(picking.offers) == 1 else ""
            commit = partial(turn.commit, picking)
            return PlayButton(label, MAIN_ROW, commit, id=PLAY, sound="", key="Enter", play=play)
        return (
            Placeholder("Pick cards", MAIN_ROW, self._browse, id=PICK, sound="")
            if self.model.picks_sets
            else None
        )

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
        elif (action in (*ARROWS, Action.CONFIRM, Action.SELECT) and focused is None and self.model.hand) or (
            action == Action.DOWN and focused and focused.rect.y == LOWER_ROW.y and self.model.hand
        ):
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
            case Action.UP | Action.DOWN if buttons := self.turn_row():
                self.move_focus(buttons[0].id)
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
        return (model.situation, theme.GOLD) if self.is_my_turn else (model.prompt, theme.CREAM)

    def paint_table(self, canvas: Canvas) -> None:
        self.hud.paint_speech(canvas, self.speech_place, self.bubbles)
        if self.adviser.is_showing:
            paint_hint_bar(
                canvas,
                self.adviser,
                self.connection.table.names,
                self.shown.layout.prompt_place,
                self.shown.time,
            )
        elif self.skipping:
            self.hud.paint_line(canvas, "Skipping to the results…", theme.CREAM)
        elif not self._has_note:
            self.hud.paint_info(
                canvas, *self._prompt(), tip=piece.tip if (piece := self.piece_at(self.focus)) else ""
            )
        for plate in self._pad_plate():
            canvas.panel(plate, self.accent, 28)
        self.paint_front(canvas, self._buttons)
