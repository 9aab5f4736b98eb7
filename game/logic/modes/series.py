"""Deal after deal at one table, with the running tally."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from game.logic.errors import IllegalMove
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import Standings
from game.logic.match import Match


@dataclass
class Series:
    seed: int
    """Secret: each deal's seed derives from it, and tells nothing of the next."""
    match: Match
    scores: tuple[tuple[int, ...], ...] = ()
    """The points of each earlier deal."""
    deals: int | None = None
    """How many deals it lasts whatever the rules say, as in a run. None for a match, which they end."""

    @classmethod
    def new(cls, rules: AnyRules, seed: int, setup: Mapping[str, object] | None = None) -> Self:
        return cls(seed, Match.dealt(rules, derive_seed(seed, 1), setup or {}))

    @property
    def standings(self) -> Standings:
        rules, outcome = self.match.rules, self.match.outcome
        scores = [*self.scores, outcome.points if outcome else (0,) * rules.seats]
        tally = tuple(map(sum, zip(*scores, strict=True)))
        over = outcome is not None and (len(scores) == self.deals or rules.ends_match(tally, len(scores)))
        finished = tuple(scores) if outcome else self.scores
        return Standings(len(scores), tally, over, finished if self.deals is None else None)

    def rematch(self) -> Self:
        """Another series under the same rules, from nothing. Raises IllegalMove."""
        if self.deals is not None:
            raise IllegalMove("The game is over.")
        return self.new(self.match.rules, derive_seed(self.seed, "rematch"))

    def next_deal(self) -> None:
        last = self.match
        if last.outcome is None:
            raise IllegalMove("This deal is not over yet.")
        if self.standings.over:
            raise IllegalMove("The game is over.")
        self.scores += (last.outcome.points,)
        seed = derive_seed(self.seed, len(self.scores) + 1)
        self.match = Match.dealt(last.rules, seed, last.rules.next_setup(last.state))
