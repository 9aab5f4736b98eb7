"""The bots that can play any engine, knowing only its rules: they try each move in guessed deals."""

from collections.abc import Sequence

from game.bots import search
from game.bots.strategy import Levels, Strategy
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.state import State
from game.logic.kernel.view import View, winners_of


class Expert(search.Expert[AnyRules, View, State]):
    """Work is counted in moves made. An engine may name a better `baseline`, and a better `playout_move`."""

    baseline = Strategy
    WIDTH = 16
    WORK = 16_000
    STUDY = 0.5
    EVIDENCE = 0

    LONGEST_PLAYOUT = 300
    """Careless play may never end a deal. After so many moves it counts as anyone's."""

    def shortlist(self) -> list[Move]:
        return [move for move in super().shortlist() if not move.resigns] or self.prior[:1]

    def look_ahead(self, guess: State, moves: Sequence[Move]) -> list[float]:
        return [self._play_out(guess.copy(), move) for move in moves]

    def playout_move(self, state: State, seat: int) -> Move:
        """Any that plays a card, since a deal in which seats draw and pass at random goes nowhere."""
        moves = self.rules.legal_moves(state, seat)
        plays = [move for move in moves if move.cards] or [move for move in moves if not move.resigns]
        return self.random.choice(plays or moves)

    def _play_out(self, state: State, move: Move) -> float:
        seat = self.seat
        for _ in range(self.LONGEST_PLAYOUT):
            self.rules.apply(state, seat, move)
            self.work += 1
            if state.turn is None:
                break
            seat, move = state.turn, self.playout_move(state, state.turn)
        if not state.outcome:
            return 1 / self.rules.seats
        won, points = self.seat in winners_of(state.outcome.places), state.outcome.points
        if self.is_studying:
            return won
        # A series is won on points, so they are worth playing for even where first place is out of reach.
        return (won + (points[self.seat] - min(points)) / (max(points) - min(points) or 1)) / 2


class Normal(Expert):
    """About a tenth of a second at most, since it stands in for the expert when the worker is lost."""

    WORK = 2000


class Easy(Expert):
    WORK = 150
    MOST_GUESSES = ROUND = 2


LEVELS: Levels = {"random": Strategy, "easy": Easy, "normal": Normal, "expert": Expert}
