"""A deck against the field: bots play it against every other deck of a game where each seat brings one."""

from collections.abc import Iterator
from functools import partial

from game.analysis.bouts import Bout, Study, Tally
from game.analysis.simulation import simulate
from game.bots.bot import check_level
from game.logic.content import Content
from game.logic.errors import SetupError
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.rules import AnyRules
from game.logic.match import Match, Snapshot, rules_for

USUAL_GAMES = 40
_A_BOUT = 4
"""Games between reports of progress. It is even, so that each deck goes first as often as the other."""


class BalanceRun(Study):
    def __init__(self, content: Content, rules: AnyRules, games: int, level: str, seed: int = 0) -> None:
        """The first seat's deck plays `games` against each rival. Raises SetupError."""
        game, own = rules.game, rules.pack.deck_ids[0]
        check_level(game, level)
        rivals = [each for each in content.decks_for(game.id).values() if each.id != own]
        if not rivals:
            raise SetupError(f"there is no other {game.title} deck to play against")
        self.name, self.matchups = rules.pack.deck_names[0], [Tally(rival.name) for rival in rivals]
        pairs = (
            rules_for(game.id, 2, rules.options.model_dump(), [own, each.id], content) for each in rivals
        )
        tables = [Match.dealt(pair, 0, {}).snapshot() for pair in pairs]  # which carry only the cards needed

        def bouts() -> Iterator[Bout]:
            """The rivals take turns, so that a run that is cut short has still met them all."""
            for played in range(0, games, _A_BOUT):
                for matchup, table in zip(self.matchups, tables, strict=True):
                    count = min(_A_BOUT, games - played)
                    play = partial(_duel, table, level, count, derive_seed(seed, played))
                    yield Bout(count, play, partial(_add, matchup))

        super().__init__(bouts(), games * len(rivals))

    @property
    def count(self) -> str:
        return f"{self.played:,} of {self.total:,} games"

    @property
    def overall(self) -> Tally:
        whole = Tally("The field")
        for matchup in self.matchups:
            _add(whole, matchup)
        return whole


def _duel(table: Snapshot, level: str, games: int, seed: int) -> Tally:
    results = list(simulate(table.rules(), [level] * 2, games, seed))
    return Tally("", sum(each.wins[0] for each in results), games, sum(each.is_draw for each in results))


def _add(tally: Tally, more: Tally) -> None:
    tally.wins += more.wins
    tally.games += more.games
    tally.draws += more.draws


def verdict(overall: Tally) -> str:
    """It goes by the games that somebody won."""
    return {
        1: "Stronger than the field",
        0: "Level with the field, as far as these games can tell",
        -1: "Weaker than the field",
    }[Tally(overall.name, overall.wins, overall.games - overall.draws).against(0.5)]
