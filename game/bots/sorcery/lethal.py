"""Looking for a way to win this turn, whatever the dice do."""

from game.bots.sorcery.evaluation import guarding, ready_attack
from game.bots.sorcery.planning import Line, Planner
from game.logic.games.sorcery import DuelMove, Spot
from game.logic.games.sorcery.moves import END

LETHAL_WORK = 90
_WITHIN_SIGHT = 4
"""A shortfall that is worth a search even if no single move narrows it."""


class Hunt:
    def __init__(self, planner: Planner) -> None:
        self._planner, self._seat, self._enemy = planner, planner.seat, 1 - planner.seat

    def lethal(self) -> DuelMove | None:
        """The first move of a winning line, if one is found."""
        planner = self._planner
        if finished := self._finish(planner.start):
            return finished.first
        if not self._might_be_lethal():
            return None
        # Attacks come last in any other line, which is too late if the attackers are to be spent as well.
        all_in = self._all_in(planner.start)
        lines = [*planner.first_lines, all_in] if all_in.first else planner.first_lines
        for _, line in planner.best_first(lines, self._progress, until=planner.work + LETHAL_WORK):
            if finished := self._finish(line):
                return finished.first
        return None

    def _finish(self, line: Line) -> Line | None:
        """The line carried on by attacking the player and ending the turn, if that wins."""
        state = line.state
        if state.turn == self._seat and line.certain:
            blocked = guarding(state.boards[self._enemy])
            if (state.life[self._enemy] if blocked else self._shortfall(line)) > self._parting_damage(line):
                return None
            line = self._all_in(line)
            if line.state.turn == self._seat:
                line = self._planner.after(line, END)
        outcome = line.state.outcome
        return line if line.certain and outcome and outcome.points[self._seat] else None

    def _all_in(self, line: Line) -> Line:
        while line.state.turn == self._seat and not guarding(line.state.boards[self._enemy]):
            board = line.state.boards[self._seat]
            place = next((at for at, minion in enumerate(board) if minion.actions and minion.attack), None)
            if place is None:
                break
            line = self._planner.after(line, DuelMove("attack", place=place, aim=Spot(self._enemy, "player")))
        return line

    def _parting_damage(self, line: Line) -> int:
        """Roughly the most that the seat's cards deal as its turn ends."""
        state, book = line.state, self._planner.rules.book
        sources = filter(None, (*state.boards[self._seat], state.rituals[self._seat]))
        effects = (
            effect for source in sources for each in book.of(source, "turn ends") for effect in each.do
        )
        return sum(effect.amount * (5 if effect.per else 1) for effect in effects if effect.verb == "damage")

    def _shortfall(self, line: Line) -> int:
        """The life that the enemy would keep if every ready minion could reach them."""
        return line.state.life[self._enemy] - ready_attack(line.state.boards[self._seat])

    def _progress(self, line: Line) -> float:
        # Guards count a little over their defence, so that wearing one down is a step forward.
        short = self._shortfall(line) + 1.1 * guarding(line.state.boards[self._enemy])
        return 0.01 * line.state.magic[self._seat] - short

    def _might_be_lethal(self) -> bool:
        """A generous bound, which spares most positions the search. Threefold, since effects may multiply."""
        start = self._planner.start
        short, hand = self._shortfall(start), start.state.hands[self._seat]
        gains: dict[object, int] = {}
        for line in self._planner.first_lines:
            assert line.first
            dealt = start.state.life[self._enemy] - line.state.life[self._enemy]
            gain = max(dealt, short - self._shortfall(line))
            source = line.first.cards or line.first.place
            copies = hand.count(line.first.cards[0]) if line.first.cards else 1
            gains[source] = max(gains.get(source, 0), copies * gain)
        return short <= _WITHIN_SIGHT + 3 * sum(gains.values())
