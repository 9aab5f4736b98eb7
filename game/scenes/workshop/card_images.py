"""Draws cards in another process, as they come into sight, and keeps only the latest of them.

A shipped card has a print, which is shown at once, and drawn anew only if it is to be sharper than that.
A card takes some 35 ms to draw, and resvg holds the interpreter's lock meanwhile, so a thread would not do.
"""

from collections import OrderedDict
from concurrent.futures import Future
from contextlib import suppress
from typing import NamedTuple

from PIL.Image import Image, Resampling

from game.art import prints
from game.art.cards import HEIGHT, WIDTH, styled
from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.kernel.cards import Face
from game.worker import Worker, WorkerLost

MOST_BYTES = 48_000_000
_MOST_AT_ONCE = 3
"""Enough to keep the worker busy, and few enough to waste on cards scrolled past."""
_PRINTS_A_FRAME = 2


class _Job(NamedTuple):
    face: Face
    scale: float
    density: float
    four_colours: bool

    def __hash__(self) -> int:
        return hash(self.face.card)  # all of a face takes long, for every card in sight

    @property
    def detail(self) -> float:
        """Pixels to each unit of a card of the usual size."""
        return self.scale * self.density

    def _picture(self) -> Picture:
        return styled(card_face(self.face), four_colours=self.four_colours)

    def draw(self) -> Image:
        return self._picture().draw(self.detail)

    def read_print(self) -> Image | None:
        image = prints.read(prints.shipped_prints().get(prints.key_of(self._picture())))
        size = max(1, round(WIDTH * self.detail)), max(1, round(HEIGHT * self.detail))
        return image and image.resize(size, Resampling.BICUBIC)


class CardImages:
    def __init__(self) -> None:
        self.worker = Worker()
        self._kept: OrderedDict[_Job, Picture] = OrderedDict()
        self._wanted: list[_Job] = []
        self._drawing: dict[_Job, Future[Image]] = {}
        self._soft: set[_Job] = set()
        self._unprinted: set[_Job] = set()

    @property
    def bytes_kept(self) -> float:
        return sum(4 * WIDTH * HEIGHT * job.detail**2 for job in self._kept)

    def picture(self, face: Face, scale: float, density: float, four_colours: bool = False) -> Picture | None:
        """The card if it is drawn. If not, it will be, provided that it is still asked for by then."""
        job = _Job(face, scale, density, four_colours)
        if picture := self._kept.get(job):
            self._kept.move_to_end(job)
        if not picture or job in self._soft:
            self._wanted.append(job)
        return picture

    def update(self) -> None:
        for job in [job for job, result in self._drawing.items() if result.done()]:
            with suppress(WorkerLost):  # a card still in sight is asked for again
                self._keep(job, self._drawing.pop(job).result())
                self._soft.discard(job)
        # A card with no picture goes before one that is soft, and a close-up before the rest.
        wanted = sorted(dict.fromkeys(self._wanted), key=lambda job: (job in self._kept, -job.scale))
        unsought = [job for job in wanted if self._may_have_a_print(job)]
        for job in unsought[:_PRINTS_A_FRAME]:
            self._seek_print(job)
        for job in wanted:
            is_needed = job in self._soft or not (job in self._kept or self._may_have_a_print(job))
            if is_needed and len(self._drawing) < _MOST_AT_ONCE and job not in self._drawing:
                self._drawing[job] = self.worker.submit(job.draw)
        self._wanted.clear()

    def _may_have_a_print(self, job: _Job) -> bool:
        """A mod's card has none, and finding that out would mean composing its drawing in a frame."""
        return ":" not in job.face.card and job not in self._kept and job not in self._unprinted

    def _seek_print(self, job: _Job) -> None:
        if not (image := job.read_print()):
            self._unprinted.add(job)
            return
        self._keep(job, image)
        if job.detail > 1:
            self._soft.add(job)

    def _keep(self, job: _Job, image: Image) -> None:
        def draw(density: float) -> Image:
            """A card that is shown small is asked for at a lower density."""
            return image.reduce(max(1, round(job.density / density)))

        self._kept[job] = Picture(job.face.card, WIDTH * job.scale, HEIGHT * job.scale, draw)
        while self.bytes_kept > MOST_BYTES:
            self._soft.discard(self._kept.popitem(last=False)[0])
