"""Other processes, for work that would hold up a frame or a server."""

import atexit
import math
import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, wait
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, Self, TypeVar

from pebble import CONSTS, ProcessExpired, ProcessPool

T = TypeVar("T")

_TIME_TO_START = 20.0
_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class WorkerLost(Exception):
    """The process died, would not start, or took longer than the job's patience."""


class _Job(NamedTuple):
    future: Future[Any]
    function: Callable[..., Any]
    arguments: tuple[object, ...]
    patience: float | None


class Worker:
    """Begins jobs in the order given, in processes that start when they are needed. No call waits.

    A process is spawned, so it has nothing of the window, and it ends when this one does, however that
    comes about. If it is lost, that job fails with WorkerLost and the next starts another.

    Jobs wait here, and a thread hands them to pebble one at a time. Pebble would start its process on the
    caller's thread, and kill it for a job that is cancelled.
    """

    def __init__(self, processes: int = 1) -> None:
        # For the process to inherit, since it may load numpy before it runs a line of this module.
        os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._is_stopped = False
        self._threads = [Thread(target=self._run_jobs, name="worker", daemon=True) for _ in range(processes)]
        for thread in self._threads:
            thread.start()
        atexit.register(self._end)  # Python would wait for ever for a process that started as it left

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def submit(
        self, function: Callable[..., T], *arguments: object, patience: float | None = None
    ) -> Future[T]:
        """Call a module-level function there, allowing it `patience` seconds from when it begins.

        Poll the future with `done`, or `cancel` it while it waits its turn. The arguments must not change
        meanwhile.
        """
        assert not self._is_stopped, "a stopped worker takes no jobs"
        future: Future[T] = Future()
        self._jobs.put(_Job(future, function, arguments, patience))
        return future

    def close(self) -> None:
        """Take no more jobs, and end each process once there is none left for it."""
        for _ in self._threads:
            self._jobs.put(None)

    def stop(self) -> None:
        """For good. The jobs in hand are lost, and those waiting are cancelled."""
        self._is_stopped = True
        self.close()

    def _end(self) -> None:
        self.stop()
        for thread in self._threads:
            thread.join()

    def _run_jobs(self) -> None:
        pool = _new_pool()
        while job := self._jobs.get():
            if self._is_stopped:
                job.future.cancel()
            if not job.future.set_running_or_notify_cancel():
                continue
            try:
                job.future.set_result(self._run(job, pool))
            except (ProcessExpired, BrokenExecutor, TimeoutError):
                job.future.set_exception(WorkerLost("the worker process stopped answering"))
                _end_pool(pool)  # pebble gives up for good on one whose process died between jobs
                pool = _new_pool()
            except Exception as failure:
                job.future.set_exception(failure)
        _end_pool(pool)

    def _run(self, job: _Job, pool: ProcessPool) -> object:
        deadline = time.monotonic() + _TIME_TO_START + (job.patience or math.inf)
        try:
            running = pool.schedule(job.function, job.arguments, timeout=job.patience)
        except (RuntimeError, OSError) as error:
            raise BrokenExecutor from error
        while not running.done() and pool.active and not self._is_stopped and time.monotonic() < deadline:
            wait([running], CONSTS.sleep_unit)
        return running.result(0)


def _new_pool() -> ProcessPool:
    return ProcessPool(1, initializer=_end_with_parent, context=multiprocessing.get_context("spawn"))


def _end_pool(pool: ProcessPool) -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def _end_with_parent() -> None:
    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    Thread(target=watch, daemon=True).start()
