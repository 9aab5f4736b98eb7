"""The one step that brings a stored match up to date, so that all other code knows only the newest format.

Every Snapshot passes through it as it is loaded, whether alone or within a table, a run or a replay.
To rename, add or drop anything that a state, an option, a card, an event or a view stores, add an Upgrade.
"""

from collections.abc import Callable
from dataclasses import dataclass

from game.logic.kernel.codec import Json
from game.logic.upgrades import version1, version2
from game.versions import upgrades_after


@dataclass(frozen=True)
class Upgrade:
    """From one version to the next, on plain data."""

    snapshot: Callable[[Json], Json]
    steps: Callable[[list[Json], Json], list[Json]] = lambda steps, opening: steps
    """For a recording's steps, given its opening snapshot as that stands before this upgrade."""


UPGRADES = [Upgrade(version1.snapshot, version1.steps), Upgrade(version2.snapshot, version2.steps)]


def newest_version() -> int:
    return 1 + len(UPGRADES)


def upgraded(snapshot: Json, steps: list[Json]) -> tuple[Json, list[Json]]:
    """A snapshot, and any steps recorded from it. Raises NotUnderstood, or another ValueError."""
    for upgrade in upgrades_after(snapshot.get("version"), UPGRADES):
        try:
            steps = upgrade.steps(steps, snapshot) if steps else steps
            snapshot = upgrade.snapshot(snapshot)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError("the data does not fit its version") from error
    return snapshot | {"version": newest_version()}, steps
