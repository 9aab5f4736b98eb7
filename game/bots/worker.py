"""A second process, for work that would hold up the frame."""

import json
import multiprocessing
import os
import signal
import traceback
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from multiprocessing.connection import Connection as Pipe
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue
from threading import Thread, Timer
from typing import Any, NamedTuple, Self, TypeVar

from game.logic.engines import rules_with
from game.logic.kernel.cards import Pack
from game.logic.kernel.codec import Json, dump, load
from game.logic.kernel.game import Game
from game.logic.kernel.rules import AnyRules, Rules

T = TypeVar("T")

_RULES_KEPT = 4
_TIME_TO_START = 20.0
_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class WorkerLost(Exception):
    """The process died, would not start, or took longer than the job's patience."""


class _Job(NamedTuple):
    future: Future[Any]
    function: Callable[..., Any]
    arguments: tuple[object, ...]
    patience: float | None


@dataclass(frozen=True)
class _NewRules:
    game: Game
    seats: int
    options: Json
    pack: Pack


class _Briefing(NamedTuple):
    """Stands in for Rules among a job's arguments."""

    kept_at: int = -1
    new: str = ""
    """Their JSON, if the process does not have them yet."""


class Worker:
    """Does jobs one at a time, in the order given. No call waits: a thread does all the talking.

    The process is spawned, so it has nothing of the window, and it ends when this one does, however that
    comes about. If it is lost, that job fails with WorkerLost and the next starts another.
    """

    def __init__(self) -> None:
        # For the process to inherit, since it may load numpy before it runs a line of this module.
        os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._process: BaseProcess | None = None
        self._pipe: Pipe | None = None
        self._kept: deque[AnyRules] = deque(maxlen=_RULES_KEPT)
        self._is_stopped = False
        Thread(target=self._run_jobs, name="worker", daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def submit(
        self, function: Callable[..., T], *arguments: object, patience: float | None = None
    ) -> Future[T]:
        """Call a module-level function there, allowing it `patience` seconds from when it begins.

        Poll the future with `done`, or `cancel` it while it waits its turn. The arguments must not change
        meanwhile. Any that are Rules cross as JSON, once, and are kept there for later jobs.
        """
        assert not self._is_stopped, "a stopped worker takes no jobs"
        future: Future[T] = Future()
        self._jobs.put(_Job(future, function, arguments, patience))
        return future

    def stop(self) -> None:
        """For good. The job in hand is lost, and those waiting are cancelled."""
        self._is_stopped = True
        with suppress(Empty):
            while job := self._jobs.get_nowait():
                job.future.cancel()
        self._jobs.put(None)
        self._kill()

    def _kill(self) -> None:
        if process := self._process:
            process.kill()

    def _run_jobs(self) -> None:
        while job := self._jobs.get():
            if job.future.set_running_or_notify_cancel():
                try:
                    job.future.set_result(self._run(job))
                except Exception as failure:
                    job.future.set_exception(failure)
        self._bury()

    def _run(self, job: _Job) -> object:
        try:
            if not self._process:
                self._spawn()
            if self._is_stopped:
                raise EOFError
            kept = self._kept.copy()
            arguments = [_brief(each, kept) if isinstance(each, Rules) else each for each in job.arguments]
            result, failure = self._ask(job.function, arguments, job.patience)
            self._kept = kept  # only now, since a job that cannot be sent tells the process nothing
        except (EOFError, OSError) as error:
            self._bury()
            raise WorkerLost("the worker process stopped answering") from error
        if failure:
            raise failure
        return result

    def _ask(self, function: object, arguments: list[object], patience: float | None) -> Any:
        assert self._pipe
        watchdog = Timer(patience or 0, self._kill)
        watchdog.daemon = True
        if patience is not None:
            watchdog.start()
        try:
            self._pipe.send((function, arguments))
            return self._pipe.recv()
        finally:
            watchdog.cancel()

    def _spawn(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        with far_end:
            process = context.Process(target=_serve, args=(far_end,), daemon=True)
            process.start()
        self._process = process
        self._ask(os.getpid, [], _TIME_TO_START)

    def _bury(self) -> None:
        self._kill()
        if self._process:
            self._process.join()
        if self._pipe:
            self._pipe.close()
        self._process = self._pipe = None
        self._kept.clear()


@cache
def shared_worker() -> Worker:
    """For the short jobs of bots and hints. Long work takes a Worker of its own, which it can stop."""
    return Worker()


def _brief(rules: AnyRules, kept: deque[AnyRules]) -> _Briefing:
    if rules in kept:
        return _Briefing(kept.index(rules))
    kept.append(rules)
    return _Briefing(
        new=json.dumps(dump(_NewRules(rules.game, rules.seats, dump(rules.options), rules.pack)))
    )


# The rest runs in the worker process.


def _serve(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    Thread(target=_end_with_parent, daemon=True).start()
    kept: deque[AnyRules] = deque(maxlen=_RULES_KEPT)
    with suppress(EOFError, OSError):
        while True:
            function, sent = pipe.recv()
            arguments = [_recall(each, kept) if isinstance(each, _Briefing) else each for each in sent]
            try:
                answer = function(*arguments), None
            except Exception as failure:
                failure.add_note(f"In the worker process:\n{traceback.format_exc()}")
                pipe.send((None, failure))
            else:
                pipe.send(answer)


def _recall(briefing: _Briefing, kept: deque[AnyRules]) -> AnyRules:
    if briefing.new:
        new = load(_NewRules, json.loads(briefing.new))
        kept.append(rules_with(new.game, new.seats, new.options, new.pack))
    return kept[briefing.kept_at]


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
