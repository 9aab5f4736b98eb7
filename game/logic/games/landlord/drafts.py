"""A quick way to make frozen dataclasses, for the two that every step of a playout needs: views and moves.

A frozen dataclass's constructor takes several times as long as plain assignments do. So fill in a draft,
which can be written to, and then set its `__class__` to the real one.
"""

from typing import Any


def draft_of(frozen: type) -> Any:
    """A class with the same slots, whose instances start empty."""
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"Draft{frozen.__name__}", (frozen,), {"__slots__": (), **plain})
