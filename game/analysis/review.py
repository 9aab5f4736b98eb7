"""One seat's moves in a finished deal, each weighed by the expert on what the seat could see at the time."""

import os
import time
from collections.abc import Sequence
from typing import NamedTuple

from game.bots.advice import Advice, compare
from game.bots.thinking import SentRules
from game.logic.errors import SetupError
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View
from game.logic.match import Match
from game.storage.replays import Replay
from game.worker import Worker

SECONDS = 13
"""After this long a review makes do with the moves that it has weighed."""
NOTICEABLE = 0.03
"""The least cost worth a mark. The expert has already taken the luck of its guesses off each."""
_MOST_MARKED, _MOST_WORKERS, _PATIENCE = 3, 4, 30
_FULL_CHART = 24
"""Forced moves cost nothing, so they are weighed only to bring the chart up to this many points."""


class Decision(NamedTuple):
    at: int
    """How many moves had been made."""
    view: View
    played: Move


class Finding(NamedTuple):
    at: int
    played: Move
    chance: float
    """Of winning, after the move that was played."""
    best: Advice

    @property
    def cost(self) -> float:
        return self.best.chance - self.chance


def decisions(replay: Replay, seat: int) -> list[Decision]:
    """The seat's moves on its turns, while first place was open. Raises SetupError."""
    found, steps = [], replay.recording.steps
    for at, match in enumerate(replay.rerun()):
        if at == replay.decided_at:
            break
        if match.turn == seat and steps[at + 1].seat == seat:
            then = Match(match.rules, match.state.copy())
            then.advance(steps[at + 1].seconds)  # against a clock, thinking has already had its price
            found.append(Decision(at, then.view(seat), then.checked(seat, steps[at + 1].move)))
    return found


def worth_weighing(made: Sequence[Decision]) -> list[Decision]:
    """Real choices and then forced moves, in an order that covers the whole deal wherever it is cut off."""
    forced = [each for each in made if each.view.legal_moves == (each.played,)]
    chosen = [each for each in made if each.view.legal_moves != (each.played,)]
    return _coarse_to_fine(chosen) + _coarse_to_fine(forced)[: max(0, _FULL_CHART - len(chosen))]


def _coarse_to_fine(made: list[Decision]) -> list[Decision]:
    """The last, and then each that halves a gap: counting back from the end, with the bits reversed."""
    return [made[-1 - back] for back in sorted(range(len(made)), key=lambda back: f"{back:016b}"[::-1])]


def weigh(rules: AnyRules, decision: Decision) -> Finding:
    """Slow, so a window asks for it in a worker process."""
    best, own = compare(rules, decision.view, decision.played)
    return Finding(decision.at, own.move, own.chance, best)


def costliest(findings: Sequence[Finding]) -> list[Finding]:
    """The worst first."""
    costly = (finding for finding in findings if finding.cost > NOTICEABLE)
    return sorted(costly, key=lambda finding: -finding.cost)[:_MOST_MARKED]


class Review:
    """It begins at once, in processes of its own, each of which ends when no move is left for it."""

    def __init__(self, replay: Replay, seat: int, known: Sequence[Finding] = ()) -> None:
        """`known` is what an earlier review found before its time ran out. Raises SetupError."""
        self._began, self._known = time.monotonic(), known
        made = decisions(replay, seat)
        if not made:
            name = replay.table.names[seat]
            raise SetupError(f"The deal was won before {name} had a turn, so there is nothing to review.")
        weighed = {finding.at for finding in known}
        self.turns, wanted = len(made), [each for each in worth_weighing(made) if each.at not in weighed]
        self.is_whole = False
        """Whether it had reached every move worth weighing when it finished."""
        self._worker, rules = Worker(min(_MOST_WORKERS, os.cpu_count() or 1)), SentRules(replay.rules)
        self._jobs = [self._worker.submit(weigh, rules, each, patience=_PATIENCE) for each in wanted]
        self._worker.close()

    @property
    def progress(self) -> float:
        """From 0 to 1, when it is time to `finish`. However slow the machine, it waits for one move."""
        done = sum(job.done() for job in self._jobs) / len(self._jobs)
        return max(done, min((time.monotonic() - self._began) / SECONDS, 1 if done else 0.95))

    def finish(self) -> list[Finding]:
        """Stop, and give the moves in order, less any that the expert failed at or never reached."""
        done = [job for job in self._jobs if job.done() and not job.cancelled()]
        self._worker.stop()
        found = [job.result() for job in done if not job.exception()]
        self.is_whole = len(found) == len(self._jobs)
        return sorted([*self._known, *found], key=lambda finding: finding.at)
