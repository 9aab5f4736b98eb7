"""A lesson's way round a card table."""

from abc import abstractmethod
from collections import Counter

from game.logic.kernel.moves import Move
from game.logic.modes.lesson import LEARNER
from game.room.connection import Connection
from game.scenes.table.buttons import PLAY
from game.scenes.table.card_table import CardTable
from game.scenes.table.guide import Guide, around
from game.scenes.table.hand_input import slot_id
from game.scenes.table.play import PlayScene
from game.scenes.table.presenter import AnyPresenter
from game.scenes.table.tableau import Zone, hand_of
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.window import Window


class CardGuide(Guide):
    def __init__(self, table: PlayScene) -> None:
        self.table: PlayScene = table

    @property
    def is_still(self) -> bool:
        return not self.table.show.animator.busy

    def sight(self, name: str) -> list[Rect]:
        show = self.table.show
        seats = {"player": [LEARNER], "rivals": [seat for seat in show.stage.spots if seat != LEARNER]}
        if name in seats:
            return [self._seat(seat) for seat in seats[name]]
        zone = hand_of(LEARNER) if name == "hand" else Zone(name)
        return around([card_rect(sprite.glide.goal) for sprite in show.tableau.zones.get(zone, ())])

    @abstractmethod
    def _seat(self, seat: int) -> Rect: ...

    def drop_refusal(self) -> None:
        if (show := self.table.show).hud.shows_a_refusal:
            show.hud.announce(show.log[-1])

    def put_back(self) -> None:
        self.table.view_changed()
        self.table.show.hand.picked = []
        self.table.show.tableau.rearrange()


class TableGuide(CardGuide):
    clearing = Rect.between(444, 14, 1600, 254)

    def __init__(self, window: Window, connection: Connection, presenter: type[AnyPresenter]) -> None:
        super().__init__(CardTable(window, connection, presenter))
        self.table.show.presenter.make_way_for_coach()

    @property
    def is_still(self) -> bool:
        """A banner flies over the coach, who waits for it to go."""
        return super().is_still and not self.table.show.stage.fireworks.has_banner

    def _seat(self, seat: int) -> Rect:
        x, y = self.table.portrait_place(seat)
        return Rect(x, y - 4, 250, 240)

    def to_press(self, move: Move) -> list[str]:
        if not move.cards:
            return [f"shout {move.verb}" if self.table.control(f"shout {move.verb}") else str(move)]
        hand, lacking, slots = self.table.show.hand, Counter(move.cards), []
        for at, sprite in enumerate(hand.sprites):
            is_wanted = lacking[sprite.card or ""] > 0
            lacking[sprite.card or ""] -= 1
            if is_wanted != (sprite in hand.picked):
                slots.append(slot_id(at))
        return slots or [PLAY]

    def hint(self, move: Move) -> None:
        show = self.table.show
        show.hand.pick(move.cards)
        show.tableau.rearrange()
        super().hint(move)

    def is_stray(self, control: Control) -> bool:
        hand = self.table.show.hand
        return any(control.id == slot_id(at) for at, each in enumerate(hand.sprites) if each in hand.picked)

    def paint_banners(self, canvas: Canvas) -> None:
        if (fireworks := self.table.show.stage.fireworks).has_banner:
            fireworks.paint(canvas)
