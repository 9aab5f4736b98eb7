"""The record of one deal: enough to rerun its moves, and enough to watch it without any rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.logic.kernel.codec import Json, dump, load
from game.logic.kernel.events import Event
from game.logic.kernel.seats import Table
from game.logic.kernel.view import View
from game.logic.match import Match, Snapshot
from game.logic.upgrades import upgraded
from game.storage.file_names import file_name
from game.storage.home import Home
from game.storage.sealed import Sealed

FOLDER, SUFFIX = "replays", ".replay"


@dataclass(frozen=True, slots=True)
class RecordedMove:
    seat: int | None
    """Who moved; None for the deal itself."""
    move: str
    seconds: float
    """How far the match was advanced before the move."""
    events: list[Json]
    """With their secrets in."""
    changes: Json
    """The fields of the all-seeing view that differ from the step before."""
    face_up: bool = False
    """Whether the rules then had every hand open to all."""
    stand_in: bool = False
    """Whether a bot moved for a person who had left the table."""


@dataclass
class Recording:
    table: Table
    deal: int
    began: datetime
    opening: Snapshot
    steps: list[RecordedMove]
    waited: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0
    """Seconds that a person has already spent on the next move, in a timed game."""
    setup: Json | None = None
    """What the cards were dealt from, beside the seed, if that is known."""

    @model_validator(mode="before")
    @classmethod
    def _brought_up_to_date(cls, data: object) -> object:
        match data:
            case {"opening": dict(opening), "steps": list(steps), **rest}:
                opening, steps = upgraded(opening, steps)
                return {**rest, "opening": opening, "steps": steps}
        return data

    def __post_init__(self) -> None:
        self._view: Json = {key: value for step in self.steps for key, value in step.changes.items()}

    @classmethod
    def begin(cls, table: Table, deal: int, match: Match) -> Self:
        recording = cls(table, deal, datetime.now(UTC), match.snapshot(), [], setup=match.setup)
        recording.add(match, match.opening)
        return recording

    def add(
        self,
        match: Match,
        events: Sequence[Event],
        seat: int | None = None,
        move: str = "",
        seconds: float = 0,
        stand_in: bool = False,
    ) -> None:
        # The history is left out because the steps' events add up to it.
        view = replace(match.view(None), open_hands=match.rules.all_hands(match.state), history=()).to_data()
        changes = {
            key: value for key, value in view.items() if key not in self._view or self._view[key] != value
        }
        self._view, self.waited = view, 0
        told, face_up = [event.to_data() for event in events], match.rules.hands_are_open(match.state)
        self.steps.append(RecordedMove(seat, move, seconds, told, changes, face_up, stand_in))

    @property
    def played_by_people(self) -> tuple[int, ...]:
        """The people's seats, but for any where a stand-in made the last move or most of them."""

        def is_own(seat: int) -> bool:
            stood_in = [step.stand_in for step in self.steps if step.seat == seat]
            return not any(stood_in[-1:]) and 2 * sum(stood_in) <= len(stood_in)

        return tuple(filter(is_own, self.table.people))

    def frames(self) -> Iterator[tuple[list[Event], View]]:
        """Each step's events, and the table after it with all hands open."""
        view: Json = {}
        history: tuple[Event, ...] = ()
        for step in self.steps:
            events = [Event.from_data(event) for event in step.events]
            history += tuple(event.seen_by(None) for event in events)
            view |= step.changes
            yield events, replace(View.from_data(view), history=history)


REPLAY = Sealed[Recording]("replay", dump, partial(load, Recording))


def save_replay(home: Home, recording: Recording) -> None:
    name = (
        f"{recording.began:%Y-%m-%d-%H%M%S}-{recording.opening.game.id}-{recording.table.id}-{recording.deal}"
    )
    home.write(f"{FOLDER}/{file_name(name, SUFFIX)}", REPLAY, recording)
