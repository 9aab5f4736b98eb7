"""What games with action cards show alike: the direction of play, and cards that are held up to be read."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import Any, ClassVar

from game.art.drawings import Frame
from game.art.picture import Picture
from game.art.svg import part
from game.logic.games.shedding import SheddingRules
from game.logic.kernel import events
from game.logic.kernel.cards import Cards
from game.logic.kernel.events import Event
from game.logic.table.model import TableModel
from game.scenes.table.animator import Animator, Script
from game.scenes.table.cards import HELD_UP, hand_of
from game.scenes.table.hud import light_of, suit_in_force
from game.scenes.table.layout import CENTRE, around, held_up
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect, paint_sprites
from game.ui.geometry import Rect
from game.ui.motion import Pose

_ARROW = Frame(-524, -184, 250, 326)
_TO_READ_A_CARD, _TO_READ_A_HAND = 1.8, 2.5
_HEADING, _NARROWEST = 44, 620


def arrow() -> Picture:
    return part("table", _ARROW, ("way",))


class SheddingAnimator(Animator):
    rules: SheddingRules[Any, Any, Any]
    banners: ClassVar[tuple[str, ...]] = ("REVERSE", "SWAP!", "PASS HANDS!")
    _caption = ""
    """Of the cards that are held up."""

    @cached_property
    def _can_reverse(self) -> bool:
        return self.rules.seats > 2 and bool(self.rules.doing("reverse"))

    def pictures(self) -> Iterator[Picture]:
        yield from (*super().pictures(), arrow())

    def paint_marks(self, canvas: Canvas) -> None:
        """Two arrows round the piles, in the colour in force."""
        if not self._can_reverse or self.shown.turn is None:
            return
        way = -1 if ("reversed", None) in self.shown.facts else 1
        tint = light_of(suit_in_force(self.shown)) or self.accent
        (across, down), nudge = _ARROW.middle, 4 * math.sin(2.4 * self.shown.time)
        with canvas.ambient():
            for side in (1, -1):
                x, y = CENTRE.x + side * way * across, CENTRE.y + side * (down + nudge)
                canvas.picture(arrow(), x, y, angle=90 - 90 * side + 1e-6, squeeze=way, tint=tint)

    def paint_over(self, canvas: Canvas) -> None:
        if sprites := self.cards.zones.get(HELD_UP):
            [cards] = around([card_rect(pose) for pose in held_up(len(sprites))])
            width, height = max(_NARROWEST, cards.width + 40), cards.height + _HEADING + 20
            panel = Rect(cards.x, cards.y - _HEADING / 2 + 4, width, height)
            canvas.panel(panel, self.accent, glow=0.6)
            canvas.text(self._caption, panel.x, panel.top + 28, theme.STRONG, theme.CREAM, room=width - 40)
            paint_sprites(canvas, sprites)

    def settle(self, model: TableModel) -> None:
        if zone := model.zone(*HELD_UP):
            self._caption = zone.title
        else:
            self.cards.zones.pop(HELD_UP, None)
        super().settle(model)

    def perform(self, event: Event) -> Script:
        self.cards.zones.pop(HELD_UP, None)  # a peek is over once anything else happens
        match event:
            case events.Peeked():
                yield from self._peek(event)
            case events.Revealed(seat, cards):
                yield from self._hold_up(seat, cards, event.tell(self.names), _TO_READ_A_HAND)
            case events.DrawnCardActs(seat, card):
                self.shown.say(seat, "Oh!")
                yield from self._hold_up(seat, (card,), event.tell(self.names), _TO_READ_A_CARD)
            case events.MustMissTurns(seat):
                self.shown.say(seat, "Must wait")
                self.audio.play("whoosh")
                yield 0.7
            case _:
                yield from super().perform(event)

    def _peek(self, event: events.Peeked) -> Script:
        """The cards stay up for whoever looks until they are done."""
        self.shown.say(event.seat, "Let me see…")
        self.audio.play("flip")
        if zone := self.shown.model.zone(*HELD_UP):
            self._caption = zone.title
            source = (
                self.layout.stock if event.at is None else Pose(*self.layout.spots[event.at][:2], scale=0.4)
            )
            for piece in zone.pieces:
                self.cards.deal(source, HELD_UP, piece.card)
        yield 0.7

    def _hold_up(self, seat: int, cards: Cards, caption: str, seconds: float) -> Script:
        """For everyone to read, and then back to the hand that they came from."""
        model, self._caption = self.shown.model, caption
        self.cards.move(hand_of(seat), HELD_UP, cards)
        self.audio.play("flip")
        yield seconds * theme.PACES[self.shown.settings.speed] ** 0.5
        self.cards.move(
            HELD_UP, hand_of(seat), cards, face_up=bool(seat == model.seat or model.zone("hand", seat))
        )
        yield 0.3
