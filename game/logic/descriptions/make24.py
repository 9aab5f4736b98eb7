"""Make 24 as players see it, where the cards are a question and nobody holds or sheds them."""

from collections.abc import Iterable, Sequence

from game.logic.descriptions.base import Description
from game.logic.descriptions.log import logged
from game.logic.english import counted, listed
from game.logic.games.make24 import Make24, Make24View, scoring
from game.logic.games.make24.arithmetic import TARGET
from game.logic.games.make24.rules import TURNS, Hinted
from game.logic.games.make24.scoring import marks_of
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Names, in_words
from game.logic.kernel.view import Standings
from game.logic.table.model import Fact, Role, Score, Zone

BONUS_NAMES = {"quick": "Quick", "streak": "Streak", "quick_streak": "Quick streak"}


def clock_text(seconds: float) -> str:
    """Rounded down, so that an answer in under 5 seconds never reads as 5.0."""
    return f"{seconds * 10 // 1 / 10:.1f} s"


def _hint(steps: Iterable[str]) -> str:
    return ", then ".join(steps)


class Make24Description(Description[Make24, Make24View]):
    has_hands = False

    def situation(self, view: Make24View, names: Names) -> str:
        return f"Make {TARGET} from {listed(map(str, self.rules.values(view.cards)))}"

    def zones(self, view: Make24View, names: Names) -> Iterable[Zone]:
        yield self.zone("question", "", view.cards)

    def facts(self, view: Make24View) -> Iterable[Fact]:
        if view.turn is None:
            return
        number = view.question // self.rules.seats + 1
        yield Fact("question", "Question", f"{number} of {view.questions_for(view.turn)}")
        if (streak := marks_of(view.history, view.turn).streak) > 1:
            yield Fact("streak", f"{streak} in a row")
        if view.hints:
            yield Fact("hint", "Hint:", _hint(self.rules.first_steps(view.cards, view.hints)))

    def seat_facts(self, view: Make24View, seat: int) -> Iterable[Fact]:
        if not view.outcome:
            yield Fact("points", "Points", str(marks_of(view.history, seat).points))

    def role(self, view: Make24View, seat: int) -> Role:
        return Role("graded", f"Grade {marks_of(view.history, seat).grade}") if view.outcome else Role()

    def keys(self, view: Make24View) -> tuple[tuple[str, ...], ...]:
        numbers = tuple(map(str, self.rules.values(view.hand)))
        return (numbers, (*self.rules.signs, "(", ")")) if view.legal_moves else ()

    def scores(self, view: Make24View, seat: int) -> Iterable[Score]:
        for answer in marks_of(view.history, seat).answers:
            time = "Skipped" if answer.skipped else clock_text(answer.seconds)
            bonuses = tuple((BONUS_NAMES[bonus], points) for bonus, points in answer.bonuses)
            yield Score(", ".join(map(str, answer.values)), answer.working, time, answer.points, bonuses)

    def headline(self, view: Make24View, winners: Sequence[str], standings: Standings) -> str:
        points = counted(max(marks_of(view.history, seat).points for seat in view.order), "point")
        verb = "scores" if self.rules.seats == 1 else "wins with" if len(winners) == 1 else "tie on"
        outcome = f"{listed(winners)} {verb} {points}" if winners else f"A draw, at {points} each"
        return f"Last round: {outcome}" if standings.decides_match else outcome

    def why_not(self, view: Make24View, move: Move) -> str:
        return f"Give an expression that makes {TARGET}, or skip."

    def page_facts(self) -> dict[str, object]:
        allowance = scoring.time_allowance(self.rules.options.cards)
        letters = sorted(self.rules.ranks.items(), key=lambda each: each[1])
        return {
            "turns": TURNS,
            "target": TARGET,
            "worth": [f"{letter} is {value}" for letter, value in letters],
            "extended": self.rules.options.operators == "extended",
            "times": ", ".join(
                f"{won} under {limit * allowance:g} s" for limit, won in scoring.POINTS.items()
            ),
            "slowest": scoring.SLOWEST_POINTS,
            "bonus": scoring.BONUSES,
            "quick": scoring.QUICK_POINTS,
            "grades": ", ".join(f"{grade} {least}" for least, grade in scoring.GRADES.items()),
        }


@in_words.register
def _tell(event: Hinted | scoring.Answered, names: Names) -> str:
    if isinstance(event, Hinted):
        return logged(event, names, hint=_hint(event.steps))
    extras = "".join(f", {BONUS_NAMES[bonus].lower()} +{points}" for bonus, points in event.bonuses)
    return logged(event, names, time=clock_text(event.seconds), extras=extras)
