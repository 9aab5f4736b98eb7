"""The expert as a teacher. All of this is slow, so a window asks for it in the worker process."""

from dataclasses import dataclass
from random import Random
from typing import Any

from game.bots.bot import LEVELS
from game.bots.search import Expert, Prospect
from game.logic.moves import Move
from game.logic.rules import AnyRules
from game.logic.view import View


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    why: str
    chance: float


def advise(rules: AnyRules, view: View) -> list[Advice]:
    """The moves that the expert would weigh, its own choice first. Asking again gives the same answer."""
    expert = _expert(rules, view)
    return [Advice(move, expert.why(move), chance) for move, chance in expert.prospects()]


def appraise(rules: AnyRules, view: View, played: Move) -> tuple[Advice, Prospect]:
    """The expert's choice, and how the legal move that was played compares, on the same guesses."""
    expert = _expert(rules, view)
    alike = (move for move in view.legal_moves if rules.likeness(move) == rules.likeness(played))
    twin = next(alike, played)  # a typed answer is in no list
    prospects = expert.prospects(also=twin)
    best = prospects[0]
    own = next(prospect for prospect in prospects if prospect.move == twin)
    return Advice(best.move, expert.why(best.move), best.chance), own


def _expert(rules: AnyRules, view: View) -> Expert[Any, Any, Any]:
    expert = LEVELS[rules.game.id]["expert"](rules, view, Random(0))
    assert isinstance(expert, Expert)
    return expert
