"""Prints cards in another process, as they come into sight, and keeps only the latest of them.

A card takes some 35 ms to draw, and resvg holds the interpreter's lock meanwhile, so a thread would not do.
"""

from collections import OrderedDict
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from PIL.Image import Image

from game.art.cards import HEIGHT, WIDTH
from game.art.faces import card_face
from game.art.picture import Picture
from game.art.styles import styled
from game.logic.kernel.cards import Face
from game.worker import Worker, WorkerLost

MOST_BYTES = 48_000_000
_IN_HAND = 3
"""Orders given at a time: enough to keep the worker busy, and few enough to waste on cards scrolled past."""


class _Order(NamedTuple):
    face: Face
    scale: float
    density: float
    four_colours: bool

    def __hash__(self) -> int:
        return hash(self.face.card)  # all of a face takes long, for every card in sight

    @property
    def size(self) -> int:
        """In bytes."""
        return round(4 * WIDTH * HEIGHT * (self.scale * self.density) ** 2)

    def draw(self) -> Image:
        in_suit_colours = styled(card_face(self.face), four_colours=self.four_colours)
        return in_suit_colours.draw(self.scale * self.density)


class Printer:
    def __init__(self) -> None:
        self.bytes_kept = 0
        self._kept: OrderedDict[_Order, Picture] = OrderedDict()
        self._wanted: list[_Order] = []
        self._printing: dict[_Order, Future[Image]] = {}

    @cached_property
    def _worker(self) -> Worker:
        return Worker()

    def picture(
        self, face: Face, scale: float, density: float, *, four_colours: bool = False
    ) -> Picture | None:
        """The card if it is printed. If not, it will be, provided that it is still asked for by then."""
        order = _Order(face, scale, density, four_colours)
        if picture := self._kept.get(order):
            self._kept.move_to_end(order)
        else:
            self._wanted.append(order)
        return picture

    def update(self) -> None:
        for order in [order for order, result in self._printing.items() if result.done()]:
            with suppress(WorkerLost):  # a card still in sight is ordered again
                self._keep(order, self._printing.pop(order).result())
        for order in sorted(self._wanted, key=lambda order: -order.scale):  # a close-up goes first
            if len(self._printing) < _IN_HAND and order not in self._printing and order not in self._kept:
                self._printing[order] = self._worker.submit(order.draw)
        self._wanted.clear()

    def close(self) -> None:
        if "_worker" in vars(self):
            self._worker.stop()

    def _keep(self, order: _Order, image: Image) -> None:
        self._kept[order] = Picture(
            order.face.card, WIDTH * order.scale, HEIGHT * order.scale, lambda _: image
        )
        self.bytes_kept += order.size
        while self.bytes_kept > MOST_BYTES:
            self.bytes_kept -= self._kept.popitem(last=False)[0].size
