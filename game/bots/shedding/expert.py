"""The shedding games' `expert`: a network proposes moves, and close calls are tried in guessed deals."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar

from game.bots import search
from game.bots.reasons import Reason
from game.bots.shedding.effects import gain, unusual_cards
from game.bots.shedding.features import Features, RulesT, StateT
from game.bots.shedding.reasons import Reasons
from game.logic.games.shedding import ViewT
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import Move
from game.logic.kernel.view import is_draw

_POLICY, _VALUE = range(2)
"""The networks that `scripts/train_shedding.py` trains. For each move, one gives the log-odds of playing it,
and the other those of being the next seat out."""


class Expert(search.Expert[RulesT, ViewT, StateT]):
    """It races for the best place still to be had. Work is counted in moves made or weighed."""

    features_type: ClassVar[type[Features[Any, Any]]]
    reasons: ClassVar[type[Reasons[Any, Any]]]
    UNLEARNT: ClassVar[tuple[str, ...]] = ()
    """The verbs that the networks never learnt, and that are left to the baseline."""

    WIDTH = 3
    MOST_GUESSES = 40
    EVIDENCE = 1.0
    WOBBLE = 0.1

    CLOSE = 1.5
    """How near the favourite a move must come, in log-odds, to be searched."""
    LONGEST_PLAYOUT = 30
    """Moves after which a playout is evaluated at the seat's next turn, even if it has no choice there."""
    CARD = 1.0
    """In log-odds, what each card is worth that an effect gains which the networks never met."""

    @property
    def networks(self) -> str:
        """The name of its weights in assets/bots/."""
        return self.rules.game.engine

    @cached_property
    def prior(self) -> list[Move]:
        ranked = sorted(self._logits, key=lambda move: -self._logits[move])
        return ranked + [move for move in self._by_baseline if move not in ranked]

    def shortlist(self) -> list[Move]:
        for move in self._logits:
            if len(move.cards) == len(self.view.hand) and self._goes_out(move):
                return [move]
        best, *others = self.prior
        close = [move for move, logit in self._logits.items() if self._logits[best] - logit < self.CLOSE]
        return [best, *(move for move in others if move in close)][: self.WIDTH]

    def guess(self, dice: Dice) -> StateT:
        return self._features.guess(self.view, dice)

    def look_ahead(self, guess: StateT, moves: Sequence[Move]) -> list[float]:
        return [self._play_on(guess.copy(), move) for move in moves]

    def calibrated(self, chance: float) -> float:
        """First place may be gone already, and in a patience nobody else can take it."""
        return 0 if self._stake > 1 else 1 if self.rules.seats == 1 else chance

    def reason(self, move: Move) -> Reason:
        return self.reasons(self.rules, self.view, move).best()

    def _play_on(self, state: StateT, move: Move) -> float:
        """The chance at the seat's next real choice, with each seat playing by what it alone could see."""
        features, seat, made = self._features.fork(), self.seat, 0
        while True:
            features.watch(self.rules.resolve(state, seat, move))
            self.work, made = self.work + 1, made + 1
            places = features.places(state)
            if state.turn is None or places[self.seat] or self._stake in places:
                return self._takes_stake(places)
            seat = state.turn
            if state.request:  # its first answer parts with the lowest card
                move = self.rules.answers(state, seat)[0]
                continue
            moves = features.candidates(state, seat)
            move = moves[0]
            if len(moves) > 1 or (seat == self.seat and made >= self.LONGEST_PLAYOUT):
                rows = features.rows(state, seat, moves)
                logits = self._policy(state, seat, moves, rows)
                best = logits.index(max(logits))
                self.work, move = self.work + 3 + len(rows), moves[best]
                if seat == self.seat:
                    return 0.5 + 0.5 * math.tanh(self._scores(_VALUE, [rows[best]])[0] / 2)

    def _goes_out(self, move: Move) -> bool:
        after = self._table.copy()
        self.rules.apply(after, self.seat, move)
        return self._takes_stake(self._features.places(after))

    def _takes_stake(self, places: Sequence[int]) -> bool:
        return places[self.seat] == self._stake and not is_draw(places)

    @cached_property
    def _logits(self) -> dict[Move, float]:
        """Empty where the choice is the baseline's."""
        if self.view.turn != self.seat or len(self.view.legal_moves) == 1:
            return {}
        if self.rules.seats == 1 or self.view.request or self._by_baseline[0].verb in self.UNLEARNT:
            return {}
        moves = self._features.candidates(self._table, self.seat)
        logits = self._policy(
            self._table, self.seat, moves, self._features.rows(self._table, self.seat, moves)
        )
        ranked = sorted(zip(moves, logits, strict=True), key=lambda pair: pair[1])
        # A few playouts cannot tell whom an unusual card is best aimed at, so only the likeliest is kept.
        best = {(move.cards, move.choice): move for move, _ in ranked}
        is_usual = unusual_cards(self.rules).isdisjoint
        return {
            move: logit
            for move, logit in zip(moves, logits, strict=True)
            if is_usual(move.cards) or best[move.cards, move.choice] is move
        }

    @cached_property
    def _by_baseline(self) -> list[Move]:
        return self.baseline(self.rules, self.view, self.random).ranked()

    @cached_property
    def _table(self) -> StateT:
        """Any state that fits the view, for questions that the hidden cards have no part in."""
        state: StateT = self.rules.guess(self.view, Dice(0))
        return state

    @cached_property
    def _stake(self) -> int:
        return self._features.at_stake(self._table)

    @cached_property
    def _features(self) -> Features[RulesT, StateT]:
        return self.features_type.after(self.rules, self.view.history)

    def _policy(
        self, state: StateT, seat: int, moves: Sequence[Move], rows: list[list[float]]
    ) -> list[float]:
        logits = self._scores(_POLICY, rows)
        for at, move in enumerate(moves if unusual_cards(self.rules) else ()):
            logits[at] += self.CARD * gain(self.rules, state, seat, state.hands[seat], move)
        return logits

    def _scores(self, network: int, rows: list[list[float]]) -> list[float]:
        from game.bots.network import scores, trained  # numpy is slow to load, and only thinking needs it

        found: list[float] = scores(trained(self.networks)[network], rows).tolist()
        return found
