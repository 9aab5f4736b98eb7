"""A lesson: a fixed deal and a coach's script, read from YAML and rehearsed by the real rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.logic.content import shipped_content
from game.logic.content.nodes import Node
from game.logic.content.problems import ContentError, Place, Problem
from game.logic.engines import engine_of
from game.logic.errors import IllegalMove, SetupError
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.match import Match, rules_for
from game.resources import CONTENT

LEARNER = 0
SIGHTS = ("hand", "pile", "kitty", "rivals", "player", "clock", "trumps", "tricks", "partner")
"""What a step may point out, beside whatever its move needs."""
MOST_LETTERS, MOST_STEPS = 170, 14
"""What the coach's panel has room for."""


@dataclass(frozen=True)
class Cue:
    """A move as it is typed."""

    text: str
    place: Place

    def move(self, match: Match, seat: int) -> Move:
        """Raises ContentError."""
        try:
            return match.checked(seat, self.text)
        except IllegalMove as refusal:
            raise ContentError([self.place.problem(f'"{self.text}" is refused: {refusal}')]) from None


@dataclass(frozen=True)
class LessonStep:
    say: str
    show: tuple[str, ...]
    play: tuple[Cue, ...]
    """The learner's moves, of which a hint gives the first. With none, the step is only to be read."""
    unaided: bool
    """Whether the move is pointed out only on request."""
    nudge: str
    then: tuple[Cue, ...]
    """What the other seats do next, each move by whoever has the turn."""


@dataclass(frozen=True)
class Lesson:
    rules: AnyRules
    setup: Mapping[str, object]
    steps: tuple[LessonStep, ...]
    farewell: str

    def deal(self) -> Match:
        return Match.dealt(self.rules, 0, self.setup)


def lesson_file(game: str) -> Path:
    return CONTENT / "lessons" / f"{game}.yaml"


def read_lesson(game: str, data: bytes) -> Lesson:
    """It is played with the shipped cards, whatever mods are on. Raises ContentError."""
    problems: list[Problem] = []
    root = Node.parse(f"lessons/{game}.yaml", data, problems)
    fields = root.fields(("seats", "rules", "setup", "steps", "farewell"))
    root.require("a lesson", fields, "seats", "setup", "steps", "farewell")
    about = shipped_content().game(game)
    engine = engine_of(about)
    seats = fields["seats"].number("seats", about.seats[0], about.seats[-1])
    options = fields["rules"].options(about)
    setup = {key: _plain(node) for key, node in fields["setup"].fields(engine.setup_keys).items()}
    steps = tuple(map(_read_step, fields["steps"].entries()))
    if len(steps) > MOST_STEPS:
        fields["steps"].complain(f"a lesson has {MOST_STEPS} steps at most")
    farewell = _speech(fields["farewell"])
    if problems:
        raise ContentError(problems)
    lesson = Lesson(rules_for(about.id, seats, options), setup, steps, farewell)
    try:
        lesson.deal()
    except SetupError as mistake:
        raise ContentError([fields["setup"].place.problem(str(mistake))]) from None
    for detour in (None, *(cue for step in steps for cue in step.play[1:])):
        outcome = _rehearse(lesson, detour).outcome
        if not outcome or outcome.places[LEARNER] != 1:
            place = (detour or fields["steps"]).place
            raise ContentError([place.problem("the steps must end the deal, with the learner first")])
    return lesson


def _plain(node: Node) -> object:
    if node.is_list:
        return [_plain(entry) for entry in node.entries()]
    text = node.text()
    return int(text) if text.isdecimal() and len(text) < 3 else text


def _speech(node: Node) -> str:
    if len(text := node.text()) > MOST_LETTERS:
        node.complain(f"the coach has room for {MOST_LETTERS} characters, and this has {len(text)}")
    return text


def _read_step(node: Node) -> LessonStep:
    fields = node.fields(("say", "show", "play", "unaided", "nudge", "then"))
    node.require("this step", fields, *(("say", "nudge") if "play" in fields else ("say",)))
    play, then = (
        tuple(Cue(cue.text(), cue.place) for cue in fields[key].entries()) for key in ("play", "then")
    )
    show = tuple(each.word(SIGHTS, "sight") for each in fields["show"].entries())
    unaided = fields["unaided"].switch("unaided")
    return LessonStep(_speech(fields["say"]), show, play, unaided, _speech(fields["nudge"]), then)


def _rehearse(lesson: Lesson, detour: Cue | None) -> Match:
    """Play each step's first move, or the detour where a step has it. Raises ContentError."""
    match = lesson.deal()
    for step in lesson.steps:
        for cue in [detour] if detour and detour in step.play else step.play[:1]:
            match.play(LEARNER, cue.move(match, LEARNER))
        for cue in step.then:
            if match.turn is None or match.turn == LEARNER:
                raise ContentError([cue.place.problem(f'no other seat has the turn to play "{cue.text}"')])
            match.play(match.turn, cue.move(match, match.turn))
    return match
