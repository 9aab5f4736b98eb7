"""Sorcery's `expert`: it plans a few whole turns, and tries each against the reply of many guessed hands."""

import math
from collections.abc import Sequence
from functools import cached_property

from game.bots import search
from game.bots.reasons import Reason
from game.bots.sorcery.heuristics import Normal
from game.bots.sorcery.mulligan import mulligan_reason
from game.bots.sorcery.reasons import reasons_for
from game.bots.sorcery.turns import Evaluate, TurnPlan, TurnSearch, winning_move
from game.logic.games.sorcery import DuelMove, Sorcery, SorceryState, SorceryView
from game.logic.games.sorcery.moves import END, KEEP
from game.logic.games.sorcery.options import FULL_BOARD, MOST_MOVES
from game.logic.games.sorcery.state import is_mulligan
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import Move

_PLAN_WORK, _REPLY_WORK = 300, 45
_BEAM, _SLACK, _REPLY_SLACK = 4, 0.8, 0.15
_WORTH_A_LOOK = 0.6
"""How far a plan's odds may trail those of the best one that needs no luck."""
_HELD_BACK, _REDEALS = 0.4, 4
"""How likely a player is to keep a minion that they could afford, and how often a guess is drawn again."""


class Expert(search.Expert[Sorcery, SorceryView, SorceryState]):
    """Work is counted in moves tried. A move stands for the best plan that begins with it."""

    baseline = Normal
    WORK = 600
    STUDY = 1.5
    MOST_GUESSES = 40
    ROUND = 4
    WOBBLE = 0.04
    EVIDENCE = 0.3
    NOISE = 0.5

    def prospects(self, also: Move | None = None) -> list[search.Prospect]:
        if is_mulligan(self.view):
            return super().prospects(also)
        # The shortlist holds plans that differ, but another first move may be as good a road to the best one.
        choice, *others = self._decided
        for move in dict.fromkeys((*others, also)):
            if isinstance(move, DuelMove) and move != choice:
                self._plans[move] = self._plan_from(move)
        found = (
            each if self._plans[each.move] else each._replace(chance=1) for each in super().prospects(also)
        )
        return sorted(found, key=lambda prospect: -prospect.chance)

    def reason(self, move: Move) -> Reason:
        assert isinstance(move, DuelMove)
        if move.verb in ("keep", "swap"):
            return mulligan_reason(self.rules, self.view, move)
        return next(reasons_for(self.rules, self.view, move, self._wins(move)))

    def shortlist(self) -> list[Move]:
        return self.prior[:1] if is_mulligan(self.view) else list(self._plans)

    def guess(self, dice: Dice) -> SorceryState:
        """Seldom a hand with minions in it that the other player could have played, and did not."""
        enemy, view, faces = 1 - self.seat, self.view, self.rules.faces
        had_the_chance = view.turns[enemy] and len(view.boards[enemy]) < FULL_BOARD
        for _ in range(_REDEALS):
            state = self.rules.guess(view, dice)
            self.work += 1
            held = (faces[card] for card in state.hands[enemy])
            kept = sum(face.type == "minion" and face.cost <= view.magic[enemy] for face in held)
            if not had_the_chance or self.random.random() < _HELD_BACK**kept:
                break
            dice = Dice(self.random.getrandbits(48))
        return state

    def look_ahead(self, guess: SorceryState, moves: Sequence[Move]) -> list[float]:
        if is_mulligan(self.view):
            return [self._after_mulligan(guess, move) for move in moves]
        plans = (self._plans[move] for move in moves)
        return [self._after_reply(self._follow(plan, guess)) if plan else 1 for plan in plans]

    def calibrated(self, chance: float) -> float:
        """Fitted to duels between `normal` bots. Real replies are seldom the best ones."""
        odds = 1.7 * math.pow(chance / (1 - chance), 1.2)
        return odds / (1 + odds)

    # Planning the turn, on one guess.

    @cached_property
    def _evaluate(self) -> Evaluate:
        from game.bots.sorcery.networks import evaluation_for  # numpy is slow to load

        return evaluation_for(self.rules, self.view)

    @cached_property
    def _turn(self) -> TurnSearch:
        return TurnSearch(self.rules, self._evaluate, self.guess(Dice(self.random.getrandbits(48))))

    @cached_property
    def _plans(self) -> dict[Move, TurnPlan | None]:
        """The best few, each under its first move. A sure win needs none."""
        turn = self._turn
        if self.view.moves_made >= MOST_MOVES:  # a turn must end even at a table that sets no limit
            return {END: turn.plans(END, budget=_PLAN_WORK)[0]}
        if self._winning:
            return {self._winning: None}
        plans = turn.plans(budget=_PLAN_WORK, width=_BEAM, slack=_SLACK)
        safest = next(plan for plan in plans if _no_luck(turn.start, plan.end.state))
        firsts: dict[Move, TurnPlan | None] = {}
        for plan in plans:
            if len(firsts) < self.WIDTH and plan.odds >= safest.odds - _WORTH_A_LOOK:
                firsts.setdefault(turn.first_move(plan), plan)
        return firsts

    def _plan_from(self, move: DuelMove) -> TurnPlan | None:
        if self._wins(move):
            return None
        return self._turn.plans(move, budget=_PLAN_WORK // 2, width=_BEAM, slack=_SLACK)[0]

    @cached_property
    def _winning(self) -> DuelMove | None:
        return winning_move(self.rules, self._turn.start)

    def _wins(self, move: DuelMove) -> bool:
        """Whether the duel is then sure to be won this turn."""
        if self._winning in (None, move):
            return bool(self._winning)
        state = self._turn.after(self._turn.start, move)
        if not _no_luck(self._turn.start, state):
            return False
        if state.outcome:
            return bool(state.outcome.points[self.seat])
        return state.turn == self.seat and bool(winning_move(self.rules, state))

    # Trying a plan in another guess.

    def _follow(self, plan: TurnPlan, guess: SorceryState) -> SorceryState:
        """To the end of the turn. After a draw or a roll of the dice, the rest is planned afresh."""
        turn, state = TurnSearch(self.rules, self._evaluate, guess), guess
        for move in plan.moves:
            state = turn.after(state, move)
            if state.turn == self.seat and not _no_luck(guess, state):
                state = self._offhand(state).end.state
                break
        state = turn.finished(state)
        self.work += turn.work
        return state

    def _after_mulligan(self, guess: SorceryState, move: Move) -> float:
        """As the other player's first turn leaves it. The other player is taken to keep their hand."""
        state = guess.copy()
        self.rules.resolve(state, self.seat, move)
        if state.turn is not None and is_mulligan(state):
            self.rules.resolve(state, state.turn, KEEP)
        if state.turn == self.seat:
            state = self._follow(self._offhand(state), state)
        return self._after_reply(state)

    def _after_reply(self, state: SorceryState) -> float:
        if state.outcome:
            return state.outcome.points[self.seat]
        return 0.5 - 0.5 * math.tanh(self._offhand(state).end.odds / 2)

    def _offhand(self, state: SorceryState) -> TurnPlan:
        turn = TurnSearch(self.rules, self._evaluate, state)
        plan = turn.plans(budget=_REPLY_WORK, slack=_REPLY_SLACK)[0]
        self.work += 1 + turn.work
        return plan


def _no_luck(before: SorceryState, after: SorceryState) -> bool:
    return after.dice.rolls == before.dice.rolls and after.decks == before.decks
