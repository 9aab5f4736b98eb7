"""A question's cards on the felt: dealt into their slots, then gliding into heaps as they are joined."""

from collections.abc import Collection, Sequence

from game.art.cards import CORNER
from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.games.make24.arithmetic import TARGET, Number, spelt
from game.logic.kernel.cards import Face
from game.scenes.games.make24 import layout
from game.scenes.games.make24.workings import Heap, Workings
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite
from game.ui.geometry import Rect
from game.ui.motion import Pose, overshoot

_LIFT, _FAN_DEGREES = 16, 5


class Spread:
    def __init__(self, faces: Sequence[Face], back: Picture) -> None:
        self._faces = faces
        self.workings = Workings([face.value for face in faces])
        self.slots = layout.slots(len(faces))
        self._sprites = [CardSprite(layout.STOCK, back) for _ in faces]
        self._heap_ages: dict[Heap, float] = {}
        self._age = 0.0

    @property
    def is_dealt(self) -> bool:
        return self._age >= theme.STAGGER_SECONDS * len(self._faces) + theme.FLIGHT_SECONDS

    def update(self, seconds: float, typed: Sequence[int] = (), pointed: int | None = None) -> None:
        """`typed` holds the numbers of an answer being typed, whose cards light up."""
        self._age += seconds
        workings, used = self.workings, self._cards_for(typed)
        self._heap_ages = {heap: self._heap_ages.get(heap, 0) + seconds for heap in workings.heaps.values()}
        for slot, heap in workings.heaps.items():
            rect, picked = self.slots[slot], slot == workings.picked
            for depth, at in enumerate(heap.cards):
                sprite, lit = self._sprites[at], picked or at in used
                if self._age > theme.STAGGER_SECONDS * at:
                    angle = _FAN_DEGREES * (depth - (len(heap.cards) - 1) / 2)
                    pose = Pose(
                        rect.x, rect.y - _LIFT if lit else rect.y, angle, 1.04 if slot == pointed else 1
                    )
                    travels = abs(pose.x - sprite.glide.pose.x) > _LIFT or not self.is_dealt
                    sprite.glide.send(
                        pose, theme.FLIGHT_SECONDS if travels else theme.HOVER_SECONDS, 36 if travels else 0
                    )
                    sprite.turn_to(card_face(self._faces[at]))
                sprite.halo = (theme.GOLD if picked else layout.ACCENT) if lit and not depth else None
                sprite.update(seconds)

    def _cards_for(self, numbers: Sequence[int]) -> Collection[int]:
        used: set[int] = set()
        for number in numbers:
            used.update(
                [at for at, face in enumerate(self._faces) if face.value == number and at not in used][:1]
            )
        return used

    def paint(self, canvas: Canvas) -> None:
        for rect in self.slots:
            canvas.box(rect, theme.CLOTHS[canvas.look.cloth][1].faded(0.45), CORNER)
            canvas.box(rect, theme.CREAM.faded(0.16), CORNER, outline=3)
        for slot, heap in sorted(self.workings.heaps.items(), key=lambda each: len(each[1].cards)):
            for at in heap.cards:
                self._sprites[at].paint(canvas)
            x, y, *_ = self._sprites[heap.cards[0]].glide.pose
            if len(heap.cards) > 1:
                self._paint_value(canvas, heap, x, y)
            elif self.is_dealt and self._faces[slot].rank != str(heap.value):
                canvas.pill(str(heap.value), x + 52, y - 98, theme.LABEL, edge=layout.ACCENT)
            if slot == self.workings.picked and self.workings.sign:
                canvas.disc(x + 88, y, 36, theme.INK)
                canvas.disc(x + 88, y, 32, theme.GOLD)
                canvas.text(self.workings.sign, x + 88, y, theme.HEADING, theme.INK)

    def _paint_value(self, canvas: Canvas, heap: Heap, x: float, y: float) -> None:
        """It pops up as the joined cards land, and hides their own numbers, which no longer count."""
        popped = overshoot((self._heap_ages.get(heap, 0) - theme.FLIGHT_SECONDS / 2) / theme.FLIGHT_SECONDS)
        colour = theme.GOLD
        if self.workings.finished is not None:
            colour = layout.ACCENT if heap.value == TARGET else theme.ROSE
        with canvas.layer(opacity=min(1, popped)):
            face = Rect(x, y, 178 * popped, 254 * popped)
            canvas.box(face, theme.DUSK, CORNER, to=theme.INK)
            canvas.box(face, colour, CORNER, outline=5)
            _paint_number(canvas, heap.value, x, y, colour)


def _paint_number(canvas: Canvas, number: Number, x: float, y: float, colour: theme.Colour) -> None:
    if number.denominator == 1:
        canvas.text(spelt(number), x, y, layout.NUMBER, colour, room=156)
        return
    above = canvas.text(spelt(number.numerator), x, y - 46, layout.NUMBER, colour, room=156)
    below = canvas.text(spelt(number.denominator), x, y + 48, layout.NUMBER, colour, room=156)
    canvas.box(Rect(x, y, max(above, below) + 12, 7), colour, 3)
