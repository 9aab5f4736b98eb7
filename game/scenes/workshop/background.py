"""Work that follows from an edit, done on a thread so that the frame of the edit does not wait for it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.job import Job
from game.ui.waiting import Waiting

T = TypeVar("T")


class Background(Generic[T]):
    """Only the latest task counts. Its result is handed to `then`, on the window's thread."""

    def __init__(self, then: Callable[[T], object]) -> None:
        self._then = then
        self._job: Job[T] | None = None
        self._next: Callable[[], T] | None = None

    def ask(self, task: Callable[[], T]) -> None:
        self._next = task
        if Waiting.patience is None:  # frames wait for every job, however long
            self.finish()

    def update(self) -> None:
        if (job := self._job) and not job.is_alive():
            self._job = None
            if not self._next:
                self._then(job.outcome.result())
        if self._next and not self._job:
            self._job, self._next = Job(self._next, daemon=True), None
            self._job.start()

    def finish(self) -> None:
        """Wait for the result, before acting on it."""
        while self._job or self._next:
            if self._job:
                self._job.join()
            self.update()
