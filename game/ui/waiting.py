"""The progress bar that stands in for every scene while a job works on what they show."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, ClassVar, TypeVar

from game.job import Job
from game.ui import theme
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.loading import paint_wait
from game.ui.pane import Pane

T = TypeVar("T")


class Waiting(Pane):
    """Scenes are not updated, painted or given input meanwhile, so they never see work half done."""

    patience: ClassVar[float | None] = theme.PATIENCE_SECONDS

    def __init__(self, audio: Audio) -> None:
        super().__init__(audio)
        self._jobs = deque[tuple[Job[Any], Callable[[Future[Any]], object]]]()
        self._words = ""

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def has(self, task: Callable[[], object]) -> bool:
        return any(job.task == task for job, _ in self._jobs)

    def add(self, task: Callable[[], T], then: Callable[[Future[T]], object]) -> None:
        """Do the task on a thread, after any others, and then hand over its outcome on this one.

        A quick task is over before this returns, and shows no bar.
        """
        self._jobs.append((Job(task), then))
        if len(self._jobs) == 1:
            self._carry_on(self.patience)

    def afterwards(self, deed: Callable[[], object]) -> None:
        """At once, if there is nothing to wait for."""
        if self:
            self.add(lambda: None, lambda _: deed())
        else:
            deed()

    def abandon(self) -> None:
        """Let the job in hand finish, since it may be writing files, and drop the rest."""
        if self._jobs and self._jobs[0][0].is_alive():
            self._jobs[0][0].join()
        self._jobs.clear()

    def _carry_on(self, patience: float | None) -> None:
        while self._jobs:
            job, then = self._jobs[0]
            if not job.ident:
                job.start()
            job.join(patience)
            if job.is_alive():
                return
            self._jobs.popleft()
            then(job.outcome)
        self.age, self._words = 0, ""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._carry_on(0)

    def paint(self, canvas: Canvas) -> None:
        progress = self._jobs[0][0].progress
        self._words = progress.words or self._words
        paint_wait(canvas, self._words or "Loading the mods", progress.share)
