"""A lesson's way round Make 24's table."""

from collections import Counter

from game.logic.games.make24 import Make24
from game.logic.games.make24.arithmetic import steps_of, value_of
from game.logic.kernel.moves import Move
from game.room.connection import Connection
from game.scenes.games.make24 import layout
from game.scenes.games.make24.attempt import ENTRY, card_id
from game.scenes.games.make24.scene import Make24Scene
from game.scenes.table.guide import Guide, around
from game.ui.geometry import Rect
from game.ui.window import Window


class _CoachedMake24(Make24Scene):
    @property
    def is_on_top(self) -> bool:
        """No clock runs, so a question may show under the coach. The farewell stands for the scoreboard."""
        return self.spread is not None


class Make24Guide(Guide):
    clearing = Rect.between(14, 258, 470, 664)

    def __init__(self, window: Window, connection: Connection) -> None:
        assert isinstance(connection.rules, Make24)
        self._rules = connection.rules
        self.table: Make24Scene = _CoachedMake24(window, connection)

    @property
    def is_still(self) -> bool:
        return self.table.spread is None or self.table.control(ENTRY) is not None

    def sight(self, name: str) -> list[Rect]:
        cards = self.table.spread.slots if self.table.spread else []
        return {"hand": around(cards), "clock": [layout.METER.grown(-8)]}.get(name, [])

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
