"""A beam search over the ways to finish one turn, in which moves made in another order are judged once."""

from dataclasses import dataclass, field

from game.bots.sorcery.features import features, onslaught
from game.bots.sorcery.network import Network
from game.bots.sorcery.planning import at_the_player
from game.logic.sorcery import DuelMove, Sorcery, SorceryState, Spot
from game.logic.sorcery.moves import END

WON = 1000.0
"""The odds of a position that is decided, beyond any that the network gives."""
_STEP = 0.004
"""Charged for each move, so that a plan does nothing for nothing."""


@dataclass(slots=True, eq=False)
class Position:
    """Somewhere in the turn. It is judged as if every ready minion then attacked the player."""

    state: SorceryState
    odds: float
    onward: "list[Position] | None" = field(default=None, repr=False)


class Turn:
    """Its `work` counts the moves tried, and it tries no new ones beyond the `budget`."""

    def __init__(self, rules: Sorcery, network: Network, state: SorceryState, budget: int) -> None:
        assert state.turn is not None
        self._rules, self._network, self._features = rules, network, features(rules)
        self.seat, self.budget, self.work = state.turn, budget, 0
        self._known: dict[object, Position] = {}
        self.start = self.position(state)

    def endings(self, start: Position, width: int, slack: float) -> dict[Position, float]:
        """Where the turn could stop, and how good that is. A move may lose `slack` on the way to better."""
        found, beam, depth = {start: start.odds}, [start], 0
        while beam and beam[0].odds < WON:
            depth, promising = depth + 1, []
            for position in beam:
                for onward in self._onward(position):
                    if onward not in found:
                        found[onward] = onward.odds - _STEP * depth
                        if onward.odds > position.odds - slack:
                            promising.append(onward)
            beam = sorted(promising, key=lambda position: -position.odds)[:width]
        return found

    def best(self, width: int = 1, slack: float = 0) -> Position:
        endings = self.endings(self.start, width, slack)
        return max(endings, key=endings.__getitem__)

    def moves(self, state: SorceryState) -> list[DuelMove]:
        """The plays, uses and attacks, with one for any copies of a card."""
        moves: dict[object, DuelMove] = {}
        for move in self._rules.legal_moves(state, self.seat):
            if move.verb in ("play", "use", "attack"):
                moves.setdefault((move.cards, move.aim) if move.cards else move, move)
        return list(moves.values())

    def after(self, state: SorceryState, *moves: DuelMove) -> SorceryState:
        state = state.copy()
        for move in moves:
            if state.turn == self.seat:
                self.work += 1 + len(list(self._rules.resolve(state, self.seat, move))) // 10
        return state

    def finished(self, state: SorceryState) -> SorceryState:
        """Once the ready minions have attacked the player and the turn has ended."""
        return self.after(state, *self._charge(state), END)

    def position(self, state: SorceryState) -> Position:
        boards = [
            sorted([(m.card, m.attack, m.defence, m.actions, m.keywords, m.enchantments) for m in board])
            for board in state.boards
        ]
        key = (
            *state.life, *state.magic, *map(tuple, boards), *map(len, state.decks), state.turn,
            *[tuple(sorted(hand)) for hand in state.hands], *[fallen[-2:] for fallen in state.graveyards],
            *[ritual and (ritual.card, ritual.charges) for ritual in state.rituals], state.dice.rolls,
        )  # fmt: skip
        if (position := self._known.get(key)) is None:
            position = self._known[key] = Position(state, self.odds(state))
        return position

    def odds(self, state: SorceryState) -> float:
        seat = self.seat
        if state.outcome:
            return WON * (state.outcome.points[seat] - state.outcome.points[1 - seat])
        if state.turn == seat and onslaught(state, seat)[0] >= state.life[1 - seat]:
            return WON
        # Rounded, so that one machine's way of adding up does not break a tie that another's keeps.
        return round(float(self._network.odds(self._features.of(state, seat))), 3)

    def _charge(self, state: SorceryState) -> list[DuelMove]:
        if not onslaught(state, self.seat)[0]:
            return []
        return [
            DuelMove("attack", place=place, aim=Spot(1 - self.seat, "player"))
            for place, minion in enumerate(state.boards[self.seat])
            for _ in range(min(minion.actions, 20) if minion.attack else 0)
        ]

    def _onward(self, position: Position) -> list[Position]:
        state = position.state
        if position.onward is None and state.turn == self.seat and self.work < self.budget:
            position.onward = []
            ready = {minion.id for minion in state.boards[self.seat] if minion.actions and minion.attack}
            for move in self.moves(state):
                if self.work < self.budget and not at_the_player(move):
                    after = self.after(state, move)
                    position.onward.append(self.position(after))
                    # A card that costs the seat a ready minion may be better played once that has attacked.
                    lost = move.cards and ready - {minion.id for minion in after.boards[self.seat]}
                    if lost and (charge := self._charge(state)):
                        charged = self.after(state, *charge)
                        if move in self._rules.legal_moves(charged, self.seat):
                            position.onward.append(self.position(self.after(charged, move)))
        return position.onward or []
