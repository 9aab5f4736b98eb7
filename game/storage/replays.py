"""Replay files: finding the player's own, and opening one from anywhere without touching it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from game.logic.english import counted, who_won
from game.logic.errors import SetupError
from game.logic.kernel.events import Event, WentOut
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Table, introduce
from game.logic.kernel.view import Outcome, View, winners_of
from game.logic.match import Match
from game.logic.modes.deal_code import Deal
from game.storage.file_names import file_name
from game.storage.home import Home
from game.storage.recordings import FOLDER, REPLAY, SUFFIX, Recording
from game.storage.sealed import Unfit
from game.versions import NotUnderstood

_RULES_CHANGED = (
    "The rules have changed since this deal was played. It can be watched, but not reviewed or played again."
)


@dataclass(frozen=True, eq=False)
class Replay:
    """A finished deal, ready to watch."""

    recording: Recording
    rules: AnyRules
    """For reading cards and views. Watching makes no move with them."""
    frames: list[tuple[list[Event], View]]

    @classmethod
    def of(cls, recording: Recording) -> "Replay":
        """Raises NotUnderstood, or another ValueError if the recording does not hang together."""
        rules = recording.opening.rules()
        table = replace(recording.table, seats=introduce(recording.table.seats))
        replay = cls(replace(recording, table=table), rules, list(recording.frames()))
        if not (replay.frames and replay.frames[-1][1].outcome and all(replay._checks())):
            raise ValueError("the replay does not fit its own cards and seats")
        return replay

    def _checks(self) -> Iterator[bool]:
        seats, known = list(range(self.rules.seats)), self.rules.faces.keys()
        yield len(self.table.seats) == len(seats) == len(self.outcome.places) == len(self.outcome.points)
        yield known >= set(self.rules.pack.cards)
        for _, view in self.frames:
            yield sorted(view.order) == seats and view.turn in (None, *seats)
            yield len(view.open_hands) == len(seats) and view.hand_sizes == tuple(map(len, view.open_hands))
            yield all(known >= set(cards) for cards in (view.pile, *view.open_hands))

    def rerun(self) -> Iterator[Match]:
        """One match under today's rules, as dealt and after each move. Raises SetupError once it differs."""
        steps = self.recording.steps
        # What a view has gained since, and new wording in its history, change no rule.
        facts = steps[0].changes.keys() - {"is", "history"}
        try:
            match = Match.restore(self.recording.opening)
            for step, (_, recorded) in zip(steps, self.frames, strict=True):
                if step.seat is not None:
                    match.advance(step.seconds)
                    match.play(step.seat, step.move)
                shown = replace(match.view(None), open_hands=match.rules.all_hands(match.state))
                if any(getattr(shown, fact) != getattr(recorded, fact) for fact in facts):
                    raise ValueError("the table differs")
                yield match
        except ValueError as difference:
            raise SetupError(_RULES_CHANGED) from difference

    @property
    def table(self) -> Table:
        return self.recording.table

    @property
    def moves(self) -> int:
        return len(self.frames) - 1

    @property
    def outcome(self) -> Outcome:
        outcome = self.frames[-1][1].outcome
        assert outcome
        return outcome

    @cached_property
    def decided_at(self) -> int:
        """How many moves it took to settle first place. Some games play on for the others."""
        gone = (at for at, (events, _) in enumerate(self.frames) for event in events if _is_first_out(event))
        return next(gone, self.moves)

    @property
    def result(self) -> str:
        if self.rules.seats == 1:
            return f"{self.table.names[0]} scored {counted(self.outcome.points[0], 'point')}"
        return who_won([self.table.names[seat] for seat in winners_of(self.outcome.places)])

    @property
    def code(self) -> str | None:
        """The deal code, unless the cards were laid out by hand."""
        match self.recording.opening.state, self.recording.setup:
            case {"dice": {"seed": int(seed)}}, dict(setup):
                return Deal(self.rules, seed, setup).code
        return None

    @property
    def player(self) -> int:
        return self.player_among(self.table.people)

    def player_among(self, people: Sequence[int]) -> int:
        """Whose deal it is taken to be: the person who did worst, having most to learn from it."""
        return max(people or self.table.people, key=self.outcome.places.__getitem__, default=0)


def _is_first_out(event: Event) -> bool:
    return isinstance(event, WentOut) and event.place == 1


def open_replay(file: Path) -> Replay:
    """Raises SetupError."""
    try:
        with file.open("rb") as stream:
            return Replay.of(REPLAY.read(stream))
    except OSError as error:
        trouble = f"cannot be read: {error.strerror}"
    except (NotUnderstood, Unfit) as reason:
        trouble = str(reason)
    except (ValueError, RecursionError):
        trouble = "is damaged"
    raise SetupError(f'"{file.name or file}" {trouble}.')


def replay_files(home: Home, game: str = "") -> list[Path]:
    """Of one game or all, newest first. It goes by their names alone, so that none is read."""
    files = (home.folder / FOLDER).glob(f"*-{file_name(game)}-*{SUFFIX}" if game else f"*{SUFFIX}")
    return sorted(files, key=lambda file: file.name, reverse=True)


def replayed_games(home: Home) -> list[str]:
    """The id of each game that has a replay, going by the files' names."""
    named = (re.match(r"[\d-]{18}([\w%]+)-", file.name) for file in replay_files(home))
    return list(dict.fromkeys(unquote(found[1]) for found in named if found))


def replay_file(home: Home, table: Table, deal: int) -> Path | None:
    """None for a deal that was recorded on another computer, or not at all."""
    return next((file for file in replay_files(home) if file.stem.endswith(f"-{table.id}-{deal}")), None)


def delete_replay(home: Home, file: Path) -> None:
    home.delete(f"{FOLDER}/{file.name}")
