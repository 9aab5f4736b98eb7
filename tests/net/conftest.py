import errno
import os
import threading

import pytest

from game.storage import disk
from tests.net.parties import Evening


@pytest.fixture
def evening(home):
    with Evening(home) as evening:
        yield evening


@pytest.fixture
def full_disk(home, monkeypatch):
    """While it is set, the host can save no table."""
    is_full, replace = threading.Event(), disk.replace

    def refuse(path, data):
        if is_full.is_set() and path.parent == home.folder / "tables":
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        replace(path, data)

    monkeypatch.setattr(disk, "replace", refuse)
    return is_full
