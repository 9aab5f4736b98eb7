"""A question's cards on the board: dealt into their slots, then gliding into heaps as they are joined."""

from collections.abc import Collection, Sequence

from game.art.cards import CORNER, WIDTH
from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.games.make24.arithmetic import TARGET, Number, spelt
from game.logic.kernel.cards import Face
from game.scenes.games.make24 import chalk, layout
from game.scenes.games.make24.workings import Heap, Workings
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite
from game.ui.geometry import Rect
from game.ui.motion import Pose, overshoot

_LIFT, _FAN_DEGREES = 10, 5
_TILTS = -3, 2, -2, 3
_MAGNETS = theme.RED, theme.GOLD, theme.CYAN, theme.GREEN, theme.VIOLET, theme.ORANGE


class Spread:
    def __init__(self, faces: Sequence[Face], back: Picture) -> None:
        self._faces = faces
        self.workings = Workings([face.value for face in faces])
        self.slots = layout.slots(len(faces))
        self._sprites = [CardSprite(layout.STOCK, back) for _ in faces]
        self._heap_ages: dict[Heap, float] = {}
        self._age, self._scale = 0.0, self.slots[0].width / WIDTH
        self._used: Collection[int] = ()

    @property
    def is_dealt(self) -> bool:
        return self._age >= theme.STAGGER_SECONDS * len(self._faces) + theme.FLIGHT_SECONDS

    def update(self, seconds: float, typed: Sequence[int] = (), pointed: int | None = None) -> None:
        """`typed` holds the numbers of an answer being typed, whose cards are ticked."""
        self._age += seconds
        workings, self._used = self.workings, self._cards_for(typed)
        self._heap_ages = {heap: self._heap_ages.get(heap, 0) + seconds for heap in workings.heaps.values()}
        for slot, heap in workings.heaps.items():
            rect, picked = self.slots[slot], slot == workings.picked
            for depth, at in enumerate(heap.cards):
                sprite = self._sprites[at]
                if self._age > theme.STAGGER_SECONDS * at:
                    angle = _TILTS[slot % len(_TILTS)] + _FAN_DEGREES * (depth - (len(heap.cards) - 1) / 2)
                    scale = self._scale * (1.05 if picked or slot == pointed else 1)
                    pose = Pose(rect.x, rect.y - _LIFT if picked else rect.y, angle, scale)
                    travels = abs(pose.x - sprite.glide.pose.x) > _LIFT or not self.is_dealt
                    sprite.glide.send(
                        pose, theme.FLIGHT_SECONDS if travels else theme.HOVER_SECONDS, 36 if travels else 0
                    )
                    sprite.turn_to(card_face(self._faces[at]))
                sprite.halo = theme.GOLD if picked and not depth else None
                sprite.update(seconds)

    def _cards_for(self, numbers: Sequence[int]) -> Collection[int]:
        used: set[int] = set()
        for number in numbers:
            used.update(
                [at for at, face in enumerate(self._faces) if face.value == number and at not in used][:1]
            )
        return used

    def paint(self, canvas: Canvas) -> None:
        for slot, rect in enumerate(self.slots):
            if slot not in self.workings.heaps:
                canvas.box(rect, chalk.WHITE.faded(0.2), CORNER, outline=3)
        for slot, heap in sorted(self.workings.heaps.items(), key=lambda each: len(each[1].cards)):
            for at in heap.cards:
                self._sprites[at].paint(canvas)
            x, y, *_ = self._sprites[heap.cards[0]].glide.pose
            with canvas.layer(x, y, scale=self._scale):
                self._paint_marks(canvas, slot, heap)

    def _paint_marks(self, canvas: Canvas, slot: int, heap: Heap) -> None:
        """About the middle of its card."""
        if len(heap.cards) > 1:
            self._paint_value(canvas, heap)
        elif self.is_dealt and self._faces[slot].rank != str(heap.value):
            canvas.pill(str(heap.value), -50, 104, theme.TITLE, edge=layout.ACCENT)
        if self.is_dealt:
            canvas.picture(chalk.prop("magnet"), 0, -130, tint=_MAGNETS[slot])
        if slot in self._used:
            canvas.picture(chalk.prop("used"), 80, 112)
        if slot == self.workings.picked and self.workings.sign:
            canvas.panel(Rect(78, 0, 64, 64), theme.GOLD, 32, theme.GOLD)
            canvas.text(self.workings.sign, 78, 0, theme.HEADING, theme.INK)

    def _paint_value(self, canvas: Canvas, heap: Heap) -> None:
        """It pops up as the joined cards land, and hides their own numbers, which no longer count."""
        popped = overshoot((self._heap_ages.get(heap, 0) - theme.FLIGHT_SECONDS / 2) / theme.FLIGHT_SECONDS)
        colour = theme.GOLD
        if self.workings.finished is not None:
            colour = layout.ACCENT if heap.value == TARGET else theme.ROSE
        with canvas.layer(opacity=min(1, popped)):
            face = Rect(0, 0, 178 * popped, 254 * popped)
            canvas.box(face, theme.DUSK, CORNER, to=theme.INK)
            canvas.box(face, colour, CORNER, outline=5)
            _paint_number(canvas, heap.value, colour)


def _paint_number(canvas: Canvas, number: Number, colour: theme.Colour) -> None:
    if number.denominator == 1:
        canvas.text(spelt(number), 0, 0, layout.NUMBER, colour, room=156)
        return
    above = canvas.text(spelt(number.numerator), 0, -46, layout.NUMBER, colour, room=156)
    below = canvas.text(spelt(number.denominator), 0, 48, layout.NUMBER, colour, room=156)
    canvas.box(Rect(0, 0, max(above, below) + 12, 7), colour, 3)
