"""The expert as a teacher. All of this is slow, so a window asks for it in the worker process."""

from dataclasses import dataclass
from random import Random
from typing import Any

from game.bots.bot import ranked_moves, strategy_for
from game.bots.reasons import Reason
from game.bots.search import Expert, Prospect
from game.logic.kernel.events import WentOut
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    why: str
    chance: float


@dataclass(frozen=True, slots=True)
class Hint:
    """One legal move, as it is put to a player."""

    move: Move
    why: str
    odds: str
    """Such as "About 64% to win". Empty where there is no estimate."""
    place: int
    """Among the hints, counted from 1."""
    of: int


def odds_in_words(chance: float) -> str:
    """An estimate never promises a win, nor rules one out."""
    percent = round(100 * chance)
    wording = "odds_least" if percent < 1 else "odds_most" if percent > 99 else "odds_about"
    return str(Reason(wording, percent=percent))


def explained_hints(rules: AnyRules, view: View) -> list[Hint]:
    """Every move but giving up: those that the expert weighs, and then the rest."""
    is_open = rules.seats > 1 and not any(isinstance(event, WentOut) for event in view.history)
    weighed = {
        each.move: (each.why, odds_in_words(each.chance) if is_open else "") for each in advise(rules, view)
    }
    moves = [*weighed, *(move for move in _at_a_glance(rules, view) if move not in weighed)]
    unweighed = str(Reason("not_shortlisted")), ""
    return [Hint(move, *weighed.get(move, unweighed), at, len(moves)) for at, move in enumerate(moves, 1)]


def plain_hints(rules: AnyRules, view: View) -> list[Hint]:
    """Quick enough for when the worker is lost."""
    moves = _at_a_glance(rules, view)
    why = str(Reason("no_expert"))
    return [Hint(move, why, "", at, len(moves)) for at, move in enumerate(moves, 1)]


def advise(rules: AnyRules, view: View) -> list[Advice]:
    """The moves that the expert would weigh, its own choice first. Asking again gives the same answer."""
    expert = _expert(rules, view)
    return [_advice(expert, prospect) for prospect in expert.prospects()]


def compare(rules: AnyRules, view: View, played: Move) -> tuple[Advice, Prospect]:
    """The expert's choice, and how the legal move that was played compares, on the same guesses."""
    expert = _expert(rules, view)
    listed = rules.listed(played, view.legal_moves) or played  # a typed answer is in no list
    prospects = expert.prospects(also=listed)
    own = next(prospect for prospect in prospects if prospect.move == listed)
    return _advice(expert, prospects[0]), own._replace(move=listed)


def _advice(expert: Expert[Any, Any, Any], prospect: Prospect) -> Advice:
    move, chance = prospect
    return Advice(_labelled(expert.view, move), str(expert.reason(move)), chance)


def _at_a_glance(rules: AnyRules, view: View) -> list[Move]:
    return [_labelled(view, move) for move in ranked_moves(rules, view) if not move.resigns]


def _labelled(view: View, move: Move) -> Move:
    """The view's own copy, since a bot that makes up its moves gives them no label."""
    return next((legal for legal in view.legal_moves if legal == move), move)


def _expert(rules: AnyRules, view: View) -> Expert[Any, Any, Any]:
    expert = strategy_for(rules, view, "expert", Random(0))
    assert isinstance(expert, Expert)
    return expert
