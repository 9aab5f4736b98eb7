"""Clicks, keys, drags and sweeps on the hand."""

import math
from collections.abc import Callable
from functools import partial

from game.scenes.table.hand import PICK_LIFT, Hand
from game.ui.card_sprite import CardSprite, card_rect
from game.ui.controls import Control
from game.ui.geometry import Point

DRAG_AFTER = 14
_LIFT_TO_CARRY = 70


class CardSlot(Control):
    """A card's place at rest. It stays still while the card rises, so the pointer never loses it."""

    at: int
    angle: float
    is_picked: bool = False

    def holds(self, point: Point) -> bool:
        return self.rect.holds(point, self.angle)


def slot_id(at: int) -> str:
    return f"card {at}"


def pointed_card(control_id: str) -> int | None:
    """The place in the hand that a control's id stands for, if it is a card's."""
    return int(control_id.split()[1]) if control_id.startswith("card ") else None


def card_slots(hand: Hand, press: Callable[[CardSprite], None]) -> list[Control]:
    slots: list[Control] = []
    picked = hand.picked
    for at, (sprite, pose) in enumerate(zip(hand.sprites, hand.layout(len(hand.sprites)), strict=True)):
        if sprite.card:
            rect, lift = card_rect(pose), PICK_LIFT * pose.scale if sprite in picked else 0
            rect = rect._replace(y=rect.y - lift / 2, height=rect.height + lift)
            slots.append(
                CardSlot(
                    sprite.card,
                    rect,
                    partial(press, sprite),
                    id=slot_id(at),
                    sound="",
                    at=at,
                    angle=pose.angle,
                    is_picked=sprite in picked,
                )
            )
    return slots


class Drag:
    """A press on a card. It stays a click until it moves; then it sweeps along the hand or carries cards."""

    def __init__(self, hand: Hand, at: int, start: Point, *, sweeps: bool) -> None:
        self._hand, self._at, self._sweeps = hand, at, sweeps
        self.sprite = hand.sprites[at]
        self._start = self._last = start
        self._picked_before = hand.picked.copy()
        self.moved = False
        self.carried: list[CardSprite] = []

    def move(self, point: Point, over: int | None) -> None:
        """`over` is the place in the hand that the pointer is on."""
        hand = self._hand
        self.moved = self.moved or math.dist(point, self._start) > DRAG_AFTER
        if not self.moved or self.sprite not in hand.sprites:
            return
        lifted = self._start.y - point.y > _LIFT_TO_CARRY and over in (None, self._at)
        if not self.carried and (lifted or not self._sweeps):
            if self.sprite not in hand.picked:
                hand.picked = self._picked_before.copy()
            together = hand.picked if self.sprite in hand.picked else [self.sprite]
            self.carried = [sprite for sprite in hand.sprites if sprite in together]
        if self.carried:
            hand.carry(self.carried, point, point.x - self._last.x)
            if len(self.carried) == 1 and over is not None and hand.sprites[over] is not self.sprite:
                hand.shift(self.sprite, over)
        elif over is not None:
            swept = hand.sprites[min(over, self._at) : max(over, self._at) + 1]
            kept = [sprite for sprite in self._picked_before if sprite not in swept]
            hand.picked = kept if self.sprite in self._picked_before else kept + swept
        self._last = point

    def release(self) -> None:
        for sprite in self.carried:
            sprite.held = False
