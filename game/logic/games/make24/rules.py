"""Make 24: against the clock, make 24 from each of a few cards exactly once.

Answers are too many to list, so the legal moves hold only `skip`, and `check` judges whatever is typed.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.logic.english import counted, listed
from game.logic.errors import IllegalMove, SetupError
from game.logic.games.make24.arithmetic import (
    BASIC,
    EXTENDED,
    TARGET,
    Expression,
    numbers_in,
    spelt,
    steps_of,
    value_of,
    worked,
    written,
)
from game.logic.games.make24.bank import SIZES, draw_round, solution_to
from game.logic.games.make24.parser import read
from game.logic.games.make24.scoring import Answered, marks_of, points_at
from game.logic.games.make24.sheet import sheet
from game.logic.games.make24.solver import Hand
from game.logic.games.make24.state import Make24Options, Make24State, Make24View
from game.logic.kernel.cards import Card, Face, Pack
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Event, Names
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.notation import words_of
from game.logic.kernel.rules import Events, Rules
from game.logic.kernel.setups import Setup
from game.logic.kernel.view import Outcome, places_by

TURNS = 5
SKIP, HINT = Move("skip", label="Skip"), Move("hint", label="Hint")


def answer(expression: Expression) -> Move:
    """An answer has no verb: it is written as the expression alone."""
    return Move("", choice=written(expression), label=f"Makes {TARGET}")


@dataclass(frozen=True, slots=True)
class Hinted(Event):
    seat: int
    steps: str

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} takes a hint, and will score 0: {self.steps}"


class Make24(Rules[Make24Options, Make24State, Make24View]):
    seat_counts = range(1, 5)
    options_type = Make24Options
    verbs = ("skip",)
    examples = "(10 - 4) * (3 + A), skip"
    setup_keys = ("puzzles",)
    timed = True
    hint = HINT
    state_type, view_type = Make24State, Make24View

    def __init__(self, game: Game, seats: int, options: Make24Options, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.signs = EXTENDED if options.operators == "extended" else BASIC
        self._ranks = {face.rank: face.value for face in pack.families if face.value and face.rank.isalpha()}
        self.letters = {"T": 10} | self._ranks
        """What each capital in an answer stands for."""

    def sort_key(self, face: Face) -> tuple[object, ...]:
        return face.value, face.card

    def values(self, cards: Iterable[Card]) -> Hand:
        return tuple(sorted(self.faces[card].value for card in cards))

    def solution(self, cards: Iterable[Card]) -> Expression:
        found = solution_to(self.values(cards), self.signs)
        assert found, "every question is solvable"
        return found

    def lay_out(self, dice: Dice, setup: Setup) -> Make24State:
        fixed = (
            [self._fixed_puzzle(words) for words in setup.lists("puzzles")] if "puzzles" in setup else None
        )
        state = Make24State(
            dice=dice,
            order=tuple(range(self.seats)),
            turn=0,
            hands=[[] for _ in range(self.seats)],
            stock=self.pack.cards,
            questions=tuple(fixed or self._draw_round(dice)),
        )
        self._ask(state)
        return state

    def _draw_round(self, dice: Dice) -> list[Hand]:
        deck = Counter(self.values(self.pack.cards))
        return draw_round(dice, self.options.cards, self.options.difficulty, TURNS, self.seats, deck)

    def _fixed_puzzle(self, words: list[str]) -> Hand:
        puzzle = f'setup "puzzles": "{" ".join(words)}"'
        if len(words) not in SIZES:
            raise SetupError(f"{puzzle} must have {listed(map(str, SIZES), 'or')} cards")
        hand = tuple(sorted(map(self.value_named, words)))
        if not solution_to(hand, self.signs):
            raise SetupError(f"{puzzle} cannot make {TARGET}")
        return hand

    def value_named(self, word: str) -> int:
        """A card's value from its number, rank or notation. Raises SetupError."""
        card = self.notation.card(word)
        for face in self.faces.values():
            is_named = word.upper() in (str(face.value), face.rank) or card == face.card
            if face.value and (is_named or self.letters.get(word.upper()) == face.value):
                return face.value
        raise SetupError(f'"{word[:20]}" is not a card in this deck')

    def _ask(self, state: Make24State) -> None:
        """Deal the next question, in whatever suits come first in a shuffled stock."""
        state.turn = seat = state.question % self.seats
        state.stock = state.dice.shuffled(state.stock)
        for value in state.questions[state.question]:
            # A fixed puzzle may hold more of a value than the deck does.
            card = next(card for card in (*state.stock, *self.faces) if self.faces[card].value == value)
            if card in state.stock:
                state.stock.remove(card)
            state.hands[seat].append(card)

    def legal_moves(self, state: Make24State, seat: int) -> tuple[Move, ...]:
        return (SKIP,) if seat == state.turn else ()

    def parse(self, text: str, hand: Sequence[Card]) -> Move:
        words = {str(SKIP): SKIP, str(HINT): HINT}
        return words.get(" ".join(words_of(text))) or Move("", choice=text)

    def read(self, text: str) -> Expression:
        """Raises IllegalMove."""
        return read(text, self.signs, self.letters)

    def check(self, state: Make24State, seat: int, move: Move) -> Move:
        if seat != state.turn or (move.verb and move != HINT):
            return super().check(state, seat, move)
        if move == HINT:
            return HINT
        expression = self.read(move.choice)
        self.judge(expression, state.hands[seat])
        return answer(expression)

    def judge(self, expression: Expression, cards: Iterable[Card]) -> None:
        """Raises IllegalMove, saying why, unless the expression answers the question."""
        held, used = Counter(self.values(cards)), Counter(numbers_in(expression))
        for value in used - held:
            times = {1: "once", 2: "twice"}.get(held[value], f"{held[value]} times")
            if held[value]:
                raise IllegalMove(f"You can use {value} only {times}.")
            raise IllegalMove(f"No card here is worth {spelt(value)}.")
        if unused := [str(value) for value in (held - used).elements()]:
            raise IllegalMove(f"The {listed(unused)} {'is' if len(unused) == 1 else 'are'} unused.")
        if (made := value_of(expression)) != TARGET:
            raise IllegalMove(f"That makes {spelt(made)}, not {TARGET}.")

    def refusal(self, state: Make24State, seat: int, move: Move) -> str:
        return f"Give an expression that makes {TARGET}, or skip."

    def elapse(self, state: Make24State, seconds: float) -> Events:
        if not state.outcome:
            state.clock = round(state.clock + seconds, 6)
        yield from ()

    def resolve(self, state: Make24State, seat: int, move: Move) -> Events:
        cards = state.hands[seat]
        if move == HINT:
            state.hints += 1
            yield Hinted(seat, self.hint_text(cards, state.hints))
            return
        skipped = move == SKIP
        base = 0 if skipped or state.hints else points_at(state.clock, len(cards))
        bonuses = marks_of(state.history, seat).bonuses_for(base) if self.options.bonuses else ()
        working = written(self.solution(cards)) if skipped else move.choice
        answered = Answered(seat, self.values(cards), working, state.clock, skipped, base, bonuses)
        history = (*state.history, answered)
        yield answered
        state.stock += cards
        state.hands[seat] = []
        state.question, state.clock, state.hints = state.question + 1, 0, 0
        if state.question < len(state.questions):
            self._ask(state)
        else:
            points = tuple(marks_of(history, at).points for at in range(self.seats))
            state.finish(Outcome(places_by([-each for each in points]), points))

    def hint_text(self, cards: Iterable[Card], steps: int) -> str:
        return ", then ".join(map(worked, list(steps_of(self.solution(cards)))[:steps]))

    def hands_are_open(self, state: Make24State) -> bool:
        """Everyone may puzzle along. Holding the cards back until a person is ready is the screen's part."""
        return True

    def view(self, state: Make24State, seat: int | None) -> Make24View:
        return Make24View(
            **self.common_view(state, seat),
            questions=len(state.questions),
            question=state.question,
            clock=state.clock,
            hints=state.hints,
        )

    def guess(self, view: Make24View, dice: Dice) -> Make24State:
        drawn = self._draw_round(dice)
        return Make24State(
            **self.common_guess(view, dice),
            questions=tuple(drawn[at % len(drawn)] for at in range(view.questions)),
            question=view.question,
            clock=view.clock,
            hints=view.hints,
        )

    def situation(self, view: Make24View, names: Names) -> str:
        return f"Make {TARGET} from {listed(map(str, self.values(view.cards)))}"

    def facts(self, view: Make24View) -> list[str]:
        streak = 0 if view.turn is None else marks_of(view.history, view.turn).streak
        return [view.progress, *[f"{streak} in a row"] * (streak > 1)]

    def roles(self, view: Make24View) -> tuple[str, ...]:
        cards = [marks_of(view.history, seat) for seat in range(self.seats)]
        return tuple(
            f"Grade {card.grade}" if view.outcome else counted(card.points, "point") for card in cards
        )

    def keys(self, view: Make24View) -> tuple[tuple[str, ...], ...]:
        numbers = tuple(map(str, self.values(view.hand)))
        return (numbers, (*self.signs, "(", ")")) if view.legal_moves else ()

    def highlights(self, view: Make24View, names: Names) -> list[str]:
        answers = (event for event in view.history if isinstance(event, Answered))
        return [f"{' '.join(map(str, each.values))}: {each.tell(names)}" for each in answers]

    def sheet(self) -> list[str]:
        return sheet(self.options, TURNS, self._ranks)
