"""What all stored data shares: it has a version, and is read whole or not at all."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class NotUnderstood(ValueError):
    """Sound data that this Cardcade would misread. The message finishes a sentence about the file."""

    def __init__(self, message: str = "is from a newer Cardcade. Update to open it") -> None:
        super().__init__(message)

    @classmethod
    def holding(cls, unknown: object) -> "NotUnderstood":
        return cls(f"holds {str(unknown)[:40]!a}, which may be from a newer Cardcade")


def upgrades_after(version: object, upgrades: Sequence[T]) -> Sequence[T]:
    """Those that data of this version still needs, where the first leads from 1 to 2. Raises ValueError."""
    if not isinstance(version, int) or version < 1:
        raise ValueError("the data has no version")
    if version > 1 + len(upgrades):
        raise NotUnderstood
    return upgrades[version - 1 :]
