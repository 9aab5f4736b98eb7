"""The shedding games' `expert`: a network proposes moves, and close calls are tried in guessed deals."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from game.bots import search
from game.bots.shedding.features import Eye, RulesT, StateT
from game.bots.shedding.reasons import Reasons
from game.logic.games.shedding import ViewT
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import Move
from game.logic.kernel.view import is_draw

if TYPE_CHECKING:
    from game.bots.shedding.networks import Networks


@lru_cache(8)
def _fresh_eye(kind: type[Eye[Any, Any]], rules: Any) -> Eye[Any, Any]:
    return kind(rules)


class Expert(search.Expert[RulesT, ViewT, StateT]):
    """It races for the best place still to be had. Work is counted in moves made or weighed."""

    eye_type: ClassVar[type[Eye[Any, Any]]]
    reasons: ClassVar[type[Reasons[Any, Any]]]
    REFLEXES: ClassVar[tuple[str, ...]] = ()
    """The verbs that the networks never learnt, and that are left to the instinct."""

    WIDTH = 3
    MOST_GUESSES = 40
    EVIDENCE = 1.0
    WOBBLE = 0.1

    CLOSE = 1.5
    """How near the favourite a move must come, in liking, to be searched."""
    LONGEST_LINE = 30
    """Moves after which a line is judged at the seat's next turn, even if it has no choice there."""

    @cached_property
    def by_instinct(self) -> list[Move]:
        liked = sorted(self._likings, key=lambda move: -self._likings[move])
        return liked + [move for move in self._by_habit if move not in liked]

    def shortlist(self) -> list[Move]:
        for move in self._likings:
            if len(move.cards) == len(self.view.hand) and self._goes_out(move):
                return [move]
        best = self.by_instinct[0]
        close = [move for move, liking in self._likings.items() if self._likings[best] - liking < self.CLOSE]
        return [move for move in self.by_instinct if move == best or move in close][: self.WIDTH]

    def guess(self, dice: Dice) -> StateT:
        return self._eye.guess(self.view, dice)

    def look_ahead(self, guess: StateT, moves: Sequence[Move]) -> list[float]:
        return [self._play_on(guess.copy(), move) for move in moves]

    def calibrated(self, chance: float) -> float:
        """First place may be gone already, and in a patience nobody else can take it."""
        return 0 if self._stake > 1 else 1 if self.rules.seats == 1 else chance

    def why(self, move: Move) -> str:
        return self.reasons(self.rules, self.view, move).best()

    def _play_on(self, state: StateT, move: Move) -> float:
        """The chance at the seat's next real choice, with each seat playing by what it alone could see."""
        eye, seat, made = self._eye.twin(), self.seat, 0
        while True:
            eye.watch(self.rules.resolve(state, seat, move))
            self.work, made = self.work + 1, made + 1
            places = eye.places(state)
            if state.turn is None or places[self.seat] or self._stake in places:
                return self._takes_stake(places)
            seat = state.turn
            moves = eye.candidates(state, seat)
            move = moves[0]
            if len(moves) > 1 or (seat == self.seat and made >= self.LONGEST_LINE):
                rows = eye.rows(state, seat, moves)
                likings = self._networks.likings(rows)
                best = likings.index(max(likings))
                self.work, move = self.work + 3 + len(rows), moves[best]
                if seat == self.seat:
                    return self._networks.chance(rows[best])

    def _goes_out(self, move: Move) -> bool:
        after = self._table.copy()
        self.rules.apply(after, self.seat, move)
        return self._takes_stake(self._eye.places(after))

    def _takes_stake(self, places: Sequence[int]) -> bool:
        return places[self.seat] == self._stake and not is_draw(places)

    @cached_property
    def _likings(self) -> dict[Move, float]:
        """Empty where the choice is the instinct's."""
        if self.view.turn != self.seat or len(self.view.legal_moves) == 1:
            return {}
        if self.rules.seats == 1 or self._by_habit[0].verb in self.REFLEXES:
            return {}
        moves = self._eye.candidates(self._table, self.seat)
        return dict(
            zip(moves, self._networks.likings(self._eye.rows(self._table, self.seat, moves)), strict=True)
        )

    @cached_property
    def _by_habit(self) -> list[Move]:
        return self.instinct(self.rules, self.view, self.random).ranked()

    @cached_property
    def _table(self) -> StateT:
        """Any state that fits the view, for questions that the hidden cards have no part in."""
        state: StateT = self.rules.guess(self.view, Dice(0))
        return state

    @cached_property
    def _stake(self) -> int:
        return self._eye.at_stake(self._table)

    @cached_property
    def _eye(self) -> Eye[RulesT, StateT]:
        eye = _fresh_eye(self.eye_type, self.rules).twin()
        eye.watch(self.view.history)
        return eye

    @cached_property
    def _networks(self) -> "Networks":
        from game.bots.shedding.networks import learnt  # only a process that thinks need load numpy

        return learnt(self.rules.game.engine)
