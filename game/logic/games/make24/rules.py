"""Make 24: against the clock, make 24 from each of a few cards exactly once.

Answers are too many to list, so the legal moves hold only `skip`, and `check` judges whatever is typed.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Literal

from pydantic import Field

from game.logic.english import listed
from game.logic.errors import SetupError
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
from game.logic.games.make24.bank import SIZES, VALUES, draw_round, solution_to
from game.logic.games.make24.parser import read
from game.logic.games.make24.scoring import Answered, marks_of, points_at
from game.logic.games.make24.solver import Values
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Event
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.notation import words_of
from game.logic.kernel.options import Options
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events, Rules
from game.logic.kernel.setups import Setup
from game.logic.kernel.state import State
from game.logic.kernel.telling import Gist
from game.logic.kernel.view import Outcome, View, places_by
from game.logic.wording import refused


class Make24Options(Options):
    cards: int = Field(default=4, ge=4, le=6)
    operators: Literal["basic", "extended"] = "basic"
    difficulty: Literal["rising", "easy", "medium", "hard"] = "rising"
    bonuses: bool = True


@dataclass(slots=True, kw_only=True)
class Make24State(State):
    """The seat to move holds the question's cards, and all the rest are in the stock."""

    questions: tuple[Values, ...]
    question: int = 0
    clock: float = 0
    hints: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Make24View(View):
    options: Make24Options
    questions: int
    """In the whole round, for all seats."""
    question: int
    """How many have been done with."""
    clock: float
    """Seconds spent on this one, as of the last `advance`."""
    hints: int

    @property
    def cards(self) -> tuple[str, ...]:
        """The question on the table, whoever's it is."""
        return () if self.turn is None else self.open_hands[self.turn]

    def questions_for(self, seat: int) -> int:
        return len(range(seat, self.questions, len(self.order)))


TURNS = 5
SKIP, HINT = Move("skip", gist=Gist("make24.skip")), Move("hint", gist=Gist("make24.hint"))


def answer(expression: Expression) -> Move:
    """An answer has no verb: it is written as the expression alone."""
    return Move("", choice=written(expression), gist=Gist("make24.answer", number=TARGET))


class Hinted(Event):
    seat: int
    steps: tuple[str, ...]
    """The equations shown so far."""


class Make24(Rules[Make24Options, Make24State, Make24View]):
    seat_counts = range(1, 5)
    options_type = Make24Options
    verbs = ("skip",)
    setup_keys = ("puzzles",)
    words = frozenset({"value"})
    timed = True
    hint = HINT
    state_type, view_type = Make24State, Make24View

    def __init__(self, game: Game, seats: int, options: Make24Options, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.signs = EXTENDED if options.operators == "extended" else BASIC
        self.ranks = {face.rank: face.value for face in pack.families if face.value and face.rank.isalpha()}
        self.letters = {"T": 10} | self.ranks
        """What each capital in an answer stands for."""

    def flaws(self, face: Face) -> Iterable[str]:
        if face.value not in VALUES:
            yield f'it is never dealt, since questions use only a "value" from 1 to {VALUES[-1]}'

    def sort_key(self, face: Face) -> tuple[object, ...]:
        return face.value, face.card

    def values(self, cards: Iterable[Card]) -> Values:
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

    def _draw_round(self, dice: Dice) -> list[Values]:
        deck = Counter(self.values(self.pack.cards))
        return draw_round(dice, self.options.cards, self.options.difficulty, TURNS, self.seats, deck)

    def _fixed_puzzle(self, words: list[str]) -> Values:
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

    def check(self, view: Make24View, move: Move) -> Move | None:
        """Raises IllegalMove for a wrong answer, since reading it finds the reason."""
        if not view.legal_moves or move.verb not in ("", "hint"):
            return super().check(view, move)
        if move.verb:
            return HINT if move == HINT else None
        expression = self.read(move.choice)
        self.judge(expression, view.hand)
        return answer(expression)

    def judge(self, expression: Expression, cards: Iterable[Card]) -> None:
        """Raises IllegalMove, saying why, unless the expression answers the question."""
        held, used = Counter(self.values(cards)), Counter(numbers_in(expression))
        for value in used - held:
            if count := held[value]:
                raise refused("make24.overused", value=value, times=count, once=count == 1, twice=count == 2)
            raise refused("make24.no_card", value=spelt(value))
        if unused := list((held - used).elements()):
            raise refused("make24.unused", values=unused, several=len(unused) > 1)
        if (made := value_of(expression)) != TARGET:
            raise refused("make24.wrong", made=spelt(made), target=TARGET)

    def elapse(self, state: Make24State, seconds: float) -> Events:
        if not state.outcome:
            state.clock = round(state.clock + seconds, 6)
        yield from ()

    def resolve(self, state: Make24State, seat: int, move: Move) -> Events:
        cards = state.hands[seat]
        if move == HINT:
            state.hints += 1
            yield Hinted(seat, self.first_steps(cards, state.hints))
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

    def first_steps(self, cards: Iterable[Card], count: int) -> tuple[str, ...]:
        return tuple(map(worked, steps_of(self.solution(cards))))[:count]

    def hands_are_open(self, state: Make24State) -> bool:
        """Everyone may puzzle along. Holding the cards back until a person is ready is the screen's part."""
        return True

    def view(self, state: Make24State, seat: int | None) -> Make24View:
        own = self.own_fields(state)
        own["questions"] = len(state.questions)
        return Make24View(**self.common_view(state, seat), **own)

    def guess(self, view: Make24View, dice: Dice) -> Make24State:
        own = self.own_fields(view)
        own["questions"] = tuple(islice(cycle(self._draw_round(dice)), view.questions))
        return Make24State(**self.common_guess(view, dice), **own)
