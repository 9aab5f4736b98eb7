"""Holding up the worker's thinking, and killing it."""

import os
import pickle
import signal
import time
from concurrent.futures import Future
from contextlib import contextmanager

from game.bots.thinking import THINKER


class HeldWorker:
    """Takes jobs as a Worker does, begins each at once, and ends none until `finish`."""

    def __init__(self):
        self._jobs = []

    def submit(self, function, *arguments, patience=None):
        future = Future()
        future.set_running_or_notify_cancel()
        self._jobs.append((future, function, arguments))
        return future

    def finish(self):
        jobs, self._jobs = self._jobs, []
        for future, function, arguments in jobs:
            future.set_result(function(*pickle.loads(pickle.dumps(arguments))))


class PromptWorker(HeldWorker):
    """Does each job in this process as it is given, so that a test's patches hold for it."""

    def __init__(self, processes=1):
        super().__init__()

    def submit(self, function, *arguments, patience=None):
        future = super().submit(function, *arguments)
        self.finish()
        return future

    def close(self):
        pass

    stop = close


@contextmanager
def jammed_then_killed(worker):
    """The real worker is deep in a thought throughout, and is killed in it at the end."""
    pid = worker.submit(os.getpid).result()
    THINKER.submit(time.sleep, 600)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGTERM)


def kill(worker):
    """A real worker's process. Its next job is the first to find out."""
    os.kill(worker.submit(os.getpid).result(), signal.SIGTERM)
