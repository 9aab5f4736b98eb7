"""A lesson as a Connection: the rules judge each move, the script plays the rivals, and nothing is saved."""

from collections import deque
from collections.abc import Sequence

from game.logic.errors import IllegalMove
from game.logic.kernel.events import Event
from game.logic.kernel.moves import Move
from game.logic.kernel.rivals import RIVALS_BY_NAME
from game.logic.kernel.seats import Seat, Table, introduce
from game.logic.modes.lesson import LEARNER, Cue, Lesson, LessonStep
from game.logic.modes.series import Series
from game.room.connection import NearConnection, Purpose

RIVAL_SECONDS = 1.1
"""Slower than a bot, so that a newcomer can follow each move."""
READ_FIRST = "Read what the coach says, then press Next."


class LessonConnection(NearConnection):
    purpose: Purpose = "learn"
    waited = 0.0
    """No clock runs against a learner."""

    def __init__(self, lesson: Lesson, learner: Seat) -> None:
        if learner.name.strip() in RIVALS_BY_NAME:  # the script calls the rivals by those names
            learner = Seat(avatar=learner.avatar)
        rivals = introduce([Seat(bot="lesson")] * (lesson.rules.seats - 1))
        if any(rival.avatar == learner.avatar for rival in rivals):
            learner = Seat(learner.name)
        seats = introduce([learner, *rivals])
        super().__init__(Table(seats, "A lesson", id=""), lesson.rules, (LEARNER,))
        self.lesson = lesson
        self.at = 0
        """The step in hand."""
        self.is_answered = False
        """Whether the learner has done their part of it."""
        self._match = lesson.deal()
        self._cues: deque[Cue] = deque()
        self._due, self._nudge = RIVAL_SECONDS, ""
        self._tell(self._match.opening)

    # What the coach uses.

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.at]

    @property
    def wanted(self) -> Move | None:
        """The move that a hint gives, while one is awaited."""
        return self.step.play[0].move(self._match, LEARNER) if self._awaits_a_move else None

    @property
    def is_played_out(self) -> bool:
        """Whether every move of this step has been made."""
        return self.is_answered and not self._cues

    @property
    def is_last_step(self) -> bool:
        return self.at == len(self.lesson.steps) - 1

    def answer(self) -> None:
        """The learner has read the step, or made its move."""
        self.is_answered, self._cues = True, deque(self.step.then)

    def next_step(self) -> None:
        self.at, self.is_answered = self.at + 1, False

    def take_nudge(self) -> str:
        """What the coach has to say about a legal move that was not made."""
        nudge, self._nudge = self._nudge, ""
        return nudge

    # What the table uses.

    @property
    def bot_due(self) -> float | None:
        return self._due if self._cues else None

    def look(self, seat: int | None) -> None:
        self._tell(())

    def send(self, seat: int, move: Move | str) -> None:
        """A legal move that is not the lesson's changes nothing, and leaves a nudge."""
        move = self._match.checked(LEARNER, move)
        if not self._awaits_a_move:
            raise IllegalMove("One moment." if self.is_answered else READ_FIRST)
        if any(self._is_as_good(move, cue) for cue in self.step.play):
            self._tell(self._match.play(LEARNER, move))
            self.answer()
        else:
            self._nudge = self.step.nudge

    def tick(self, seconds: float) -> None:
        if self._cues and self._match.turn is not None:
            self._due -= seconds
            if self._due <= 0:
                self._due = RIVAL_SECONDS
                self._tell(self._match.play(self._match.turn, self._cues.popleft().text))

    def next_deal(self) -> None:
        raise IllegalMove("A lesson has only one deal.")

    @property
    def _awaits_a_move(self) -> bool:
        return bool(self.step.play) and not self.is_answered

    def _is_as_good(self, move: Move, cue: Cue) -> bool:
        wanted = cue.move(self._match, LEARNER)
        # A move with no verb is an answer to a question, and the rules let only right ones through.
        if not (move.verb or wanted.verb):
            return True
        rules, legal = self._match.rules, self._match.view(LEARNER).legal_moves
        return move.cards == wanted.cards and rules.listed(move, legal) == rules.listed(wanted, legal)

    def _tell(self, events: Sequence[Event]) -> None:
        seen = [event.seen_by(LEARNER) for event in events]
        self.post(seen, self._match.view(LEARNER), Series(0, self._match).standings)
