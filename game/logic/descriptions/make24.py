"""Make 24 as players see it, where the cards are a question and nobody holds or sheds them."""

from collections.abc import Iterable, Sequence

from game.logic.descriptions.base import Description
from game.logic.descriptions.log import logged
from game.logic.english import counted, listed
from game.logic.games.make24 import Make24, Make24View, scoring
from game.logic.games.make24.arithmetic import TARGET, written
from game.logic.games.make24.rules import TURNS, Hinted
from game.logic.games.make24.scoring import marks_of
from game.logic.kernel.cards import Cards
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Names, in_words
from game.logic.kernel.view import Standings
from game.logic.table.model import Clincher, Fact, Illustration, Role, Score, Zone

BONUS_NAMES = {"quick": "Quick", "streak": "Streak", "quick_streak": "Quick streak"}
_EXAMPLES = {
    "Use every card once": (2, 3, 4, 6, 7, 9),
    "Letters count as numbers": (1, 11, 12, 13, 2, 5),
    "Any value on the way is fine": (3, 3, 8, 8, 5, 6),
}
_TWO_WOULD_DO = (3, 8, 5, 6, 2, 9)
"""Like the examples, it makes 24 with its first four values, or five, or all."""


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

    def clincher(self, view: Make24View, winners: Sequence[int], names: Names) -> Clincher | None:
        """An answer keeps only its values, so no cards are shown."""
        answers = [each for seat in winners for each in marks_of(view.history, seat).answers if each.points]
        best = max(answers, key=lambda each: (each.points, -each.seconds), default=None)
        if not best:
            return None
        text = f"{best.working} = {TARGET}, in {clock_text(best.seconds)}"
        return Clincher("The best sum", text, ())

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

    def illustrations(self) -> Iterable[Illustration]:
        """Those that the deck has the cards for."""
        for lesson, values in _EXAMPLES.items():
            if cards := self._cards_worth(values):
                yield Illustration(f"{lesson}: {written(self.rules.solution(cards))}", (), cards)
        if cards := self._cards_worth(_TWO_WOULD_DO):
            answer = " × ".join(map(str, _TWO_WOULD_DO[:2]))
            yield Illustration(f"No card may be left out: {answer}", (), cards, is_allowed=False)

    def _cards_worth(self, values: Sequence[int]) -> Cards:
        """As many as a question has, of assorted suits; none if the deck lacks any."""
        cards = []
        for at, value in enumerate(values[: self.rules.options.cards]):
            if not (alike := [card for card in self.rules.pack.cards if self.faces[card].value == value]):
                return ()
            cards.append(alike[at % len(alike)])
        return tuple(cards)


@in_words.register
def _tell(event: Hinted | scoring.Answered, names: Names) -> str:
    if isinstance(event, Hinted):
        return logged(event, names, hint=_hint(event.steps))
    extras = "".join(f", {BONUS_NAMES[bonus].lower()} +{points}" for bonus, points in event.bonuses)
    return logged(event, names, time=clock_text(event.seconds), extras=extras)
