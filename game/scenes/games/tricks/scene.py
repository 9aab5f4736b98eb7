"""The trick table's controls: a pad of numbers to bid with, a button for gifts, and the last trick."""

import math
from dataclasses import replace
from functools import partial

from game.logic.table.model import Offer, Zone
from game.room.connection import Connection
from game.scenes.games.tricks import layout, marks
from game.scenes.games.tricks.animator import TrickAnimator
from game.scenes.games.tricks.last_trick import LastTrick
from game.scenes.table.buttons import PLAY, hint_button
from game.scenes.table.card_table import CardTable
from game.ui import theme
from game.ui.actions import ARROWS, Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import MIDDLE, Rect, side_by_side
from game.ui.window import Window

_KEY, _KEY_GAP = (110, 76), 12
_MOST_IN_A_ROW, _MOST_ROWS = 9, 4
_GIVE_Y = 590


class _Key(Button):
    def paint_label(self, canvas: Canvas, top: Rect) -> None:
        canvas.text(
            self.label,
            top.x,
            top.y,
            theme.TITLE if top.width > 80 else self.style,
            self.ink,
            room=top.width - 8,
        )


class TrickTable(CardTable):
    animator: TrickAnimator

    def __init__(self, window: Window, connection: Connection) -> None:
        super().__init__(window, connection, TrickAnimator)

    def position_changed(self) -> None:
        super().position_changed()
        self._bids = [offer for offer in self.model.offers if offer.key]
        self._digits = ""

    def turn_row(self) -> list[Control]:
        """Nothing lies over the trick. A bid or a gift is asked for once the last one has been shown."""
        is_in_play = self.animator.layout.is_in_play
        if not self.is_my_turn or (self.animator.busy and not is_in_play):
            return []
        button = self.play_button()
        if button and not is_in_play:
            button.rect = button.rect._replace(x=MIDDLE, y=_GIVE_Y, width=300)
        elif button:
            button = replace(button, rect=layout.PLAY) if button.id == PLAY else None
        return [*self._pad(), *filter(None, [button]), replace(hint_button(self.hint), rect=layout.HINT)]

    def _pad(self) -> list[Control]:
        if not (bids := self._bids):
            return []
        rows = min(_MOST_ROWS, math.ceil(len(bids) / _MOST_IN_A_ROW))
        across, pad = math.ceil(len(bids) / rows), layout.PAD
        width = min(_KEY[0], (pad.width + _KEY_GAP) / across - _KEY_GAP)
        height = min(_KEY[1], (pad.height + _KEY_GAP) / rows - _KEY_GAP)
        places = (
            place
            for y in (pad.top + height / 2 + (height + _KEY_GAP + 4) * row for row in range(rows))
            for place in side_by_side([width] * across, MIDDLE, y, height, _KEY_GAP)
        )
        return [self._key(offer, place) for offer, place in zip(bids, places, strict=False)]

    def _key(self, offer: Offer, place: Rect) -> Button:
        return _Key(offer.key, place, partial(self.turn.press, offer), id=offer.id, sound="")

    def folded_button(self, zone: Zone, place: Rect) -> Control:
        look = partial(self._open_last_trick, zone)
        return Tile(
            "Last trick", place, look, id=zone.id, icon="cards", shortcut=Action.INSPECT, colour=self.accent
        )

    def _open_last_trick(self, zone: Zone) -> None:
        self.window.open_scene(
            LastTrick(self.window, self.model, zone, self.shown.cards.picture, self.accent)
        )

    def sight(self, name: str) -> list[Rect]:
        places = self.animator.layout
        match name:
            case "pile":
                return [card_rect(places.slot(zone.seat or 0)) for zone in self.model.trick if zone.pieces]
            case "trumps":
                return [marks.trumps_area()]
            case "tricks":
                return [marks.chip_area(places.winnings(seat)) for seat in places.spots]
            case "partner":
                near, players = self.model.player(self.shown.near), self.model.players
                side = (each for each in players if near.team is not None and each.team == near.team)
                return [places.seat_area(each.seat) for each in side if each is not near]
        return super().sight(name)

    def type(self, text: str) -> None:
        """Digits point at a bid, and Enter makes it."""
        bids = {offer.move.choice: offer.id for offer in self._bids}
        for digits in (self._digits + text, text):
            if digits in bids:
                self.move_focus(bids[digits])
            if any(bid.startswith(digits) for bid in bids):
                self._digits = digits
                return

    def act(self, action: Action) -> None:
        is_lost = action in (*ARROWS, Action.CONFIRM, Action.SELECT) and not self.control(self.focus)
        if self._bids and is_lost:
            self.move_focus(self._bids[min(1, len(self._bids) - 1)].id)  # a slip must not bid nothing
        else:
            super().act(action)
