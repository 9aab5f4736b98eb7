"""A lesson's way round the duel."""

from game.logic.games.sorcery import DuelMove
from game.logic.kernel.moves import Move
from game.logic.modes.lesson import LEARNER
from game.room.connection import Connection
from game.scenes.games.sorcery import layout
from game.scenes.games.sorcery.orders import player_id
from game.scenes.games.sorcery.scene import DuelScene
from game.scenes.table.card_guide import CardGuide
from game.ui.geometry import Rect
from game.ui.window import Window


class DuelGuide(CardGuide):
    table: DuelScene
    clearing = Rect.between(304, 14, 756, 434)

    def __init__(self, window: Window, connection: Connection) -> None:
        super().__init__(DuelScene(window, connection))

    def _seat(self, seat: int) -> Rect:
        return layout.player(near=seat == LEARNER).grown(-6)

    def to_press(self, move: Move) -> list[str]:
        assert isinstance(move, DuelMove)
        if move.place is None:
            return [move.verb]
        orders = self.table.orders
        return list(orders.targets([move])) if self._is_aiming(move) else [orders.source_of(move)]

    def _is_aiming(self, move: Move) -> bool:
        has_targets = self.table.control(player_id(LEARNER))  # players can be pressed only as targets
        return bool(has_targets) and tuple(self.table.show.hand.picked_cards) == move.cards

    def hint(self, move: Move) -> None:
        if not self._is_aiming(move):
            self.put_back()
        super().hint(move)
