"""Finding a lesson's way round each kind of table: where things lie, and what to press next for a move."""

from abc import ABC, abstractmethod
from collections import Counter

from game.logic.lesson import LEARNER
from game.logic.make24 import Make24
from game.logic.make24.arithmetic import steps_of, value_of
from game.logic.moves import Move
from game.logic.sorcery import DuelMove
from game.room.connection import Connection
from game.scenes.cabinets import CABINETS
from game.scenes.duel import layout as duel_layout
from game.scenes.duel.orders import player_id
from game.scenes.duel.scene import DuelScene
from game.scenes.game_scene import GameScene
from game.scenes.make24 import layout as make24_layout
from game.scenes.make24.attempt import ENTRY, card_id
from game.scenes.make24.scene import Make24Scene
from game.scenes.presenters.landlord import KITTY
from game.scenes.table.buttons import PLAY
from game.scenes.table.cloth import PILE, hand_of
from game.scenes.table.hand_input import slot_id
from game.scenes.table.play import PlayScene
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.window import Window


class Guide(ABC):
    table: GameScene
    clearings: tuple[Rect, ...]
    """Where the coach may stand, the best place first."""

    @property
    @abstractmethod
    def is_still(self) -> bool:
        """Whether the last move has been shown."""

    @abstractmethod
    def sight(self, name: str) -> list[Rect]:
        """Where one of a step's sights is; nowhere, if this table has none."""

    @abstractmethod
    def to_press(self, move: Move) -> list[str]:
        """The ids of the controls that bring the move nearer, from where the learner has got to."""

    def hint(self, move: Move) -> None:
        self.table.focus = next(iter(self.to_press(move)), "")

    @abstractmethod
    def put_back(self) -> None:
        """Let go of whatever was picked for a move that was not made."""

    def is_stray(self, control: Control) -> bool:
        """Whether a control that is to be pressed is a card to put back."""
        return False

    def paint_banners(self, canvas: Canvas) -> None:
        """Again, for a table whose banners fly where the coach stands."""
        return


class _CardGuide(Guide):
    def __init__(self, table: PlayScene) -> None:
        self.table: PlayScene = table

    @property
    def is_still(self) -> bool:
        return not self.table.show.animator.busy

    def sight(self, name: str) -> list[Rect]:
        show = self.table.show
        if zone := {"hand": hand_of(LEARNER), "pile": PILE, "kitty": KITTY}.get(name):
            return _around([card_rect(sprite.glide.goal) for sprite in show.cloth.zones.get(zone, ())])
        wanted = {"player": [LEARNER], "rivals": [seat for seat in show.stage.spots if seat != LEARNER]}
        return [self._seat(seat) for seat in wanted.get(name, ())]

    @abstractmethod
    def _seat(self, seat: int) -> Rect: ...

    def put_back(self) -> None:
        self.table.view_changed()
        self.table.show.hand.picked = []
        self.table.show.cloth.rearrange()


class TableGuide(_CardGuide):
    clearings = (Rect.between(430, 14, 1600, 254), Rect.between(375, 164, 1545, 404))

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
        show.cloth.rearrange()
        super().hint(move)

    def is_stray(self, control: Control) -> bool:
        hand = self.table.show.hand
        return any(control.id == slot_id(at) for at, each in enumerate(hand.sprites) if each in hand.picked)

    def paint_banners(self, canvas: Canvas) -> None:
        if (fireworks := self.table.show.stage.fireworks).has_banner:
            fireworks.paint(canvas)


class DuelGuide(_CardGuide):
    table: DuelScene
    clearings = (Rect.between(304, 14, 756, 434),)

    def _seat(self, seat: int) -> Rect:
        return duel_layout.player(near=seat == LEARNER).grown(-6)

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


class _CoachedMake24(Make24Scene):
    @property
    def is_on_top(self) -> bool:
        """No clock runs, so a question may show under the coach. The farewell stands for the scoreboard."""
        return self.spread is not None


class Make24Guide(Guide):
    clearings = (Rect.between(14, 258, 470, 664),)

    def __init__(self, window: Window, connection: Connection) -> None:
        assert isinstance(connection.rules, Make24)
        self._rules = connection.rules
        self.table: Make24Scene = _CoachedMake24(window, connection)

    @property
    def is_still(self) -> bool:
        return self.table.spread is None or self.table.control(ENTRY) is not None

    def sight(self, name: str) -> list[Rect]:
        cards = self.table.spread.slots if self.table.spread else []
        return {"hand": _around(cards), "clock": [make24_layout.METER.grown(-8)]}.get(name, [])

    def to_press(self, move: Move) -> list[str]:
        if not self.table.spread:
            return []
        workings = self.table.spread.workings
        steps = list(steps_of(self._rules.read(move.choice)))
        made = [value_of(each) for heap in workings.heaps.values() for each in steps_of(heap.expression)]
        if workings.finished or Counter(made) != Counter(map(value_of, steps[: workings.joins])):
            return ["Undo"]
        step = steps[workings.joins]

        def holding(value: object, but: int | None = None) -> list[int]:
            return [slot for slot, heap in workings.heaps.items() if heap.value == value and slot != but]

        lefts, rights = holding(value_of(step.left)), holding(value_of(step.right), but=workings.picked)
        if workings.picked not in lefts:
            return [card_id(lefts[0])] if lefts and not workings.sign else ["Undo"]
        if workings.sign != step.sign:
            return [step.sign]
        return [card_id(rights[0])] if rights else ["Undo"]

    def put_back(self) -> None:
        if self.table.spread:
            self.table.spread.workings.start_over()


def guide_for(window: Window, connection: Connection) -> Guide:
    if isinstance(connection.rules, Make24):
        return Make24Guide(window, connection)
    table = CABINETS[connection.rules.game.id].scene(window, connection)
    assert isinstance(table, PlayScene)
    return DuelGuide(table) if isinstance(table, DuelScene) else TableGuide(table)


def _around(rects: list[Rect]) -> list[Rect]:
    if not rects:
        return []
    left, top = min(rect.left for rect in rects), min(rect.top for rect in rects)
    return [Rect.between(left, top, max(rect.right for rect in rects), max(rect.bottom for rect in rects))]
