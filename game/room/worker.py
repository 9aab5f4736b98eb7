"""A second process, for work that would hold up the frame."""

import multiprocessing
import signal
from multiprocessing.pool import Pool


def start_worker() -> Pool:
    """It is spawned, not forked, so it has nothing of the window. Ctrl+C is left to the parent."""
    return multiprocessing.get_context("spawn").Pool(1, signal.signal, (signal.SIGINT, signal.SIG_IGN))
