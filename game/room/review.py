""" "Could I have won?": one seat's moves, each weighed by the expert on what the seat could see at the time."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from game.bots.advice import Advice, appraise
from game.logic.errors import SetupError
from game.logic.moves import Move
from game.logic.rules import AnyRules
from game.logic.view import View
from game.room.retry import rerun
from game.room.worker import Worker
from game.storage.replays import Replay

T = TypeVar("T")

MOST_WEIGHED = 32
"""Bounds the time that a review takes, however long the deal."""
NOISE = 0.08
"""A difference in chance this small may be no more than the luck of the expert's guesses."""
_MOST_MARKED = 3
_PATIENCE = 30


class Decision(NamedTuple):
    at: int
    """How many moves had been made."""
    view: View
    played: Move


class Finding(NamedTuple):
    at: int
    played: Move
    chance: float
    """Of first place, after the move that was played."""
    best: Advice

    @property
    def cost(self) -> float:
        return self.best.chance - self.chance


def decisions(replay: Replay, seat: int) -> list[Decision]:
    """Every move that the seat made on its turn. Raises SetupError if the rules have changed."""
    found, steps = [], replay.recording.steps
    for at, match in enumerate(rerun(replay)):
        if match.turn == seat and steps[at + 1].seat == seat:
            found.append(Decision(at, match.view(seat), match.checked(seat, steps[at + 1].move)))
    return found


def worth_weighing(made: Sequence[Decision]) -> list[Decision]:
    """Real choices first and then forced moves, each spread evenly over the deal if not all fit."""
    forced = [each for each in made if each.view.legal_moves == (each.played,)]
    chosen = _spread([each for each in made if each.view.legal_moves != (each.played,)], MOST_WEIGHED)
    return sorted(chosen + _spread(forced, MOST_WEIGHED - len(chosen)), key=lambda each: each.at)


def weigh(rules: AnyRules, decision: Decision) -> Finding:
    """Slow, so a window asks for it in a worker process."""
    best, own = appraise(rules, decision.view, decision.played)
    return Finding(decision.at, own.move, own.chance, best)


def costliest(findings: Sequence[Finding]) -> list[Finding]:
    """The worst first."""
    costly = (finding for finding in findings if finding.cost > NOISE)
    return sorted(costly, key=lambda finding: -finding.cost)[:_MOST_MARKED]


class Review:
    """It begins at once, in a process of its own, which ends when the work does."""

    def __init__(self, replay: Replay, seat: int) -> None:
        """Raises SetupError."""
        made = decisions(replay, seat)
        if not made:
            raise SetupError(f"{replay.table.names[seat]} never had a turn, so there is nothing to review.")
        self.turns = len(made)
        self._worker = worker = Worker()
        self._jobs = [
            worker.submit(weigh, replay.rules, each, patience=_PATIENCE) for each in worth_weighing(made)
        ]
        self._jobs[-1].add_done_callback(lambda _: worker.stop())

    @property
    def progress(self) -> float:
        return sum(job.done() for job in self._jobs) / len(self._jobs)

    def findings(self) -> list[Finding]:
        """Waits for the work to end. A position that the expert failed at is left out."""
        return [job.result() for job in self._jobs if not job.exception()]

    def stop(self) -> None:
        self._worker.stop()


def _spread(things: list[T], most: int) -> list[T]:
    if len(things) <= most:
        return things
    return [things[at * (len(things) - 1) // max(1, most - 1)] for at in range(most)]
