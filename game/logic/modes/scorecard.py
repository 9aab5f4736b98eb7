"""The scorecard of an Arcade Run: its route, and what each stop on it has paid so far."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from functools import cached_property
from itertools import accumulate

from game.logic.content.slots import Machine, Spin
from game.logic.english import counted
from game.logic.kernel.seats import Seat
from game.logic.kernel.view import places_by
from game.logic.match import Match, Snapshot

ROUNDS = 5
SPIN_AFTER = (2, 4)


class RunKind(Enum):
    CLASSIC = "classic"
    GAME_NIGHT = "game_night"

    def __str__(self) -> str:
        return "Classic" if self is RunKind.CLASSIC else "Game night"

    @property
    def most_people(self) -> int:
        return 1 if self is RunKind.CLASSIC else 4


@dataclass(frozen=True, slots=True)
class Stop:
    """A place on the route."""

    number: int
    """Rounds and spins each count from 1."""
    is_spin: bool = False

    def __str__(self) -> str:
        return f"{'Spin' if self.is_spin else 'Round'} {self.number}"


@dataclass(frozen=True, eq=False)
class Round:
    seats: tuple[Seat, ...]
    ending: Snapshot
    """The finished deal, from which all that is told of it is worked out."""
    points: tuple[int, ...]
    """One entry for each person."""

    @property
    def game(self) -> str:
        return self.ending.game.id

    @cached_property
    def match(self) -> Match:
        """Raises ValueError."""
        return Match.restore(self.ending)


@dataclass(frozen=True, slots=True)
class NotedRound:
    """A round from a run of version 1, which kept only these words of it."""

    game: str
    mode: str
    details: tuple[str, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Spins:
    spins: tuple[Spin | None, ...]
    """One entry for each person who has had their turn: None if they walked on."""

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(spin.change if spin else 0 for spin in self.spins)


@dataclass
class Scorecard:
    kind: RunKind
    people: tuple[Seat, ...]
    machine: Machine | None
    """The one it began with, whatever becomes of the YAML or the setting; None for a run without spins."""
    began: datetime
    entries: list[Round | NotedRound | Spins] = field(default_factory=list)
    """One for each stop reached."""
    with_mods: bool | None = None
    """Such a run sets no high score. None for one that was saved before runs said so."""

    @property
    def title(self) -> str:
        return f"{self.kind} with mods" if self.with_mods else str(self.kind)

    @property
    def route(self) -> list[Stop]:
        stops = []
        for number in range(1, ROUNDS + 1):
            stops.append(Stop(number))
            if self.machine and number in SPIN_AFTER:
                stops.append(Stop(SPIN_AFTER.index(number) + 1, is_spin=True))
        return stops

    @property
    def passed(self) -> int:
        """How many stops everyone is done with."""
        return sum(len(entry.points) == len(self.people) for entry in self.entries)

    @property
    def stop(self) -> Stop | None:
        """Where the run stands; None once it is over."""
        return next(iter(self.route[self.passed :]), None)

    def points_of(self, person: int) -> list[int]:
        return [entry.points[person] for entry in self.entries if person < len(entry.points)]

    def climb_of(self, person: int) -> list[int]:
        """Their score at the start and after each stop."""
        return list(accumulate(self.points_of(person), initial=0))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(self.points_of(person)) for person in range(len(self.people)))

    @property
    def places(self) -> tuple[int, ...]:
        return places_by([-score for score in self.scores])

    @property
    def leaders(self) -> list[Seat]:
        return [seat for seat, place in zip(self.people, self.places, strict=True) if place == 1]

    @property
    def summary(self) -> str:
        """Such as "Round 3 · Mei has 120 points"."""
        first, *tied = self.leaders
        who = f"{1 + len(tied)} tied on" if tied else f"{first.name} has"
        return f"{self.stop or 'Finished'} · {who} {counted(max(self.scores), 'point')}"
