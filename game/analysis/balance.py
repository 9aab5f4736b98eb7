"""A deck against the field: bots play it against every other deck, in a process of their own."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.analysis.simulation import simulate, wilson_interval
from game.bots.bot import check_level
from game.logic.content import Content
from game.logic.errors import SetupError
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.game import Game
from game.logic.match import Match, Snapshot, rules_for
from game.worker import Worker, WorkerLost

_A_BOUT = 4
"""Games between reports of progress. It is even, so that each deck goes first as often as the other."""


def lab_game(content: Content) -> Game:
    """The one whose decks are weighed, which must be a game where each seat brings its own."""
    return content.duels[0]


@dataclass
class Matchup:
    rival: str
    wins: int = 0
    games: int = 0
    draws: int = 0

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0

    @property
    def ci95(self) -> tuple[float, float]:
        return wilson_interval(self.win_rate, self.games) if self.games else (0, 1)


class _Bout(NamedTuple):
    table: Snapshot
    """Which carries only the cards that these two decks need."""
    level: str
    games: int
    seed: int

    def wins_and_draws(self) -> tuple[int, int]:
        results = list(simulate(Match.restore(self.table).rules, [self.level] * 2, self.games, self.seed))
        return sum(result.wins[0] for result in results), sum(result.is_draw for result in results)


class BalanceRun:
    """It starts at once. `games` are played against each rival, and a draw is no win and no loss."""

    def __init__(self, content: Content, deck: str, games: int, level: str, seed: int = 0) -> None:
        """Raises SetupError."""
        game = lab_game(content)
        check_level(game, level)
        own = rules_for(game.id, 2, decks=deck, content=content).pack
        rivals = [each for each in content.decks_for(game.id).values() if each.id != own.deck_ids[0]]
        if not rivals:
            raise SetupError(f"there is no other {game.title} deck to play against")
        self.name, self.total = own.deck_names[0], games * len(rivals)
        self.matchups = [Matchup(rival.name) for rival in rivals]
        tables = [
            Match.new(game.id, 2, 0, decks=[own.deck_ids[0], rival.id], content=content).snapshot()
            for rival in rivals
        ]
        # The rivals take turns, so that a run that is cut short has still met them all.
        bouts = [
            (matchup, _Bout(table, level, min(_A_BOUT, games - played), derive_seed(seed, played)))
            for played in range(0, games, _A_BOUT)
            for matchup, table in zip(self.matchups, tables, strict=True)
        ]
        self._worker = Worker()
        self._to_come = deque((each, bout, self._worker.submit(bout.wins_and_draws)) for each, bout in bouts)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def is_running(self) -> bool:
        return bool(self._to_come)

    @property
    def overall(self) -> Matchup:
        counts = ((each.wins, each.games, each.draws) for each in self.matchups)
        return Matchup("The field", *map(sum, zip(*counts, strict=True)))

    def collect(self, patience: float | None = None) -> Iterator[int]:
        """Tally the bouts as they end, telling how many games each had, until one takes too long to come."""
        while self._to_come:
            matchup, bout, result = self._to_come[0]
            try:
                wins, draws = result.result(patience)
            except TimeoutError:
                return
            except WorkerLost:
                self._to_come.popleft()
                self.total -= bout.games
                continue
            self._to_come.popleft()
            matchup.wins += wins
            matchup.draws += draws
            matchup.games += bout.games
            yield bout.games
        self.stop()

    def stop(self) -> None:
        """The games already tallied stand."""
        self._to_come.clear()
        self._worker.stop()


def verdict(overall: Matchup) -> str:
    """It goes by the games that somebody won."""
    low, high = Matchup(overall.rival, overall.wins, overall.games - overall.draws).ci95
    if low > 0.5:
        return "Stronger than the field"
    return "Weaker than the field" if high < 0.5 else "Level with the field, as far as these games can tell"
