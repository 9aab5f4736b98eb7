"""The trick table's controls: bids by typing, and the last trick."""

from functools import partial

from game.logic.table.model import Player, Zone
from game.room.connection import Connection
from game.scenes.games.tricks import marks
from game.scenes.games.tricks.animator import TrickAnimator
from game.scenes.games.tricks.last_trick import LastTrick
from game.scenes.table.card_table import CardTable
from game.ui.actions import ARROWS, Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.controls import Control, Tile
from game.ui.geometry import Rect
from game.ui.window import Window


class TrickTable(CardTable):
    animator: TrickAnimator

    def __init__(self, window: Window, connection: Connection) -> None:
        super().__init__(window, connection, TrickAnimator)

    def position_changed(self) -> None:
        super().position_changed()
        self._bids = [offer for offer in self.model.offers if offer.key]
        self._digits = ""

    @property
    def is_asking(self) -> bool:
        """A bid or a gift is asked for once the last one has been shown."""
        return super().is_asking and (self.animator.layout.is_in_play or not self.animator.busy)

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
                return [*map(self._chip_area, self.shown.players)]
            case "partner":
                near, players = self.model.player(self.shown.near), self.model.players
                side = (each for each in players if near.team is not None and each.team == near.team)
                return [places.seat_area(each.seat) for each in side if each is not near]
        return super().sight(name)

    def _chip_area(self, player: Player) -> Rect:
        places = self.hud.seat_places(player, self.look)
        spot, plate = places.spot, places.rect
        return marks.chip_area(spot, plate)

    def paint_seats(self, canvas: Canvas) -> None:
        super().paint_seats(canvas)
        for player in self.shown.players:
            if tricks := self.shown.facts.get(("tricks", player.seat)):
                canvas.still(marks.paint_tricks, tricks, self._chip_area(player))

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
