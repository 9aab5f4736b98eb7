"""Draws cards in another process, as they come into sight, and keeps only the latest of them.

A card takes some 35 ms to draw, and resvg holds the interpreter's lock meanwhile, so a thread would not do.
"""

from collections import OrderedDict
from concurrent.futures import Future
from contextlib import suppress
from typing import NamedTuple

from PIL.Image import Image

from game.art.cards import HEIGHT, WIDTH, styled
from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.kernel.cards import Face
from game.worker import Worker, WorkerLost

MOST_BYTES = 48_000_000
_MOST_AT_ONCE = 3
"""Enough to keep the worker busy, and few enough to waste on cards scrolled past."""


class _Job(NamedTuple):
    face: Face
    scale: float
    density: float
    four_colours: bool

    def __hash__(self) -> int:
        return hash(self.face.card)  # all of a face takes long, for every card in sight

    def draw(self) -> Image:
        return styled(card_face(self.face), four_colours=self.four_colours).draw(self.scale * self.density)


class CardImages:
    def __init__(self) -> None:
        self.worker = Worker()
        self._kept: OrderedDict[_Job, Picture] = OrderedDict()
        self._wanted: list[_Job] = []
        self._drawing: dict[_Job, Future[Image]] = {}

    @property
    def bytes_kept(self) -> float:
        return sum(4 * WIDTH * HEIGHT * (job.scale * job.density) ** 2 for job in self._kept)

    def picture(self, face: Face, scale: float, density: float, four_colours: bool = False) -> Picture | None:
        """The card if it is drawn. If not, it will be, provided that it is still asked for by then."""
        job = _Job(face, scale, density, four_colours)
        if picture := self._kept.get(job):
            self._kept.move_to_end(job)
        else:
            self._wanted.append(job)
        return picture

    def update(self) -> None:
        for job in [job for job, result in self._drawing.items() if result.done()]:
            with suppress(WorkerLost):  # a card still in sight is asked for again
                self._keep(job, self._drawing.pop(job).result())
        for job in sorted(self._wanted, key=lambda job: -job.scale):  # a close-up goes first
            if len(self._drawing) < _MOST_AT_ONCE and job not in self._drawing and job not in self._kept:
                self._drawing[job] = self.worker.submit(job.draw)
        self._wanted.clear()

    def _keep(self, job: _Job, image: Image) -> None:
        def draw(density: float) -> Image:
            """A card that is shown small is asked for at a lower density."""
            return image.reduce(max(1, round(job.density / density)))

        self._kept[job] = Picture(job.face.card, WIDTH * job.scale, HEIGHT * job.scale, draw)
        while self.bytes_kept > MOST_BYTES:
            self._kept.popitem(last=False)
