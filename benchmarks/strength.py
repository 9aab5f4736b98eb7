"""How often each bot level beats each one below it: `python -m benchmarks.strength [GAME]...`.

The experts think for too long to play so many games at a sitting, so `benchmarks.experts` measures them.
"""

import argparse
from collections.abc import Iterator, Mapping
from itertools import combinations

from game.analysis.simulation import simulate, summarise
from game.bots.bot import levels_of
from game.logic import SetupError
from game.logic.content import shipped_content
from game.logic.kernel.game import Game
from game.logic.match import rules_for

COLUMNS = "{:<14}{:<7}{:<18}{:<8}{:<8}{:<15}{}"


def rows(game: Game, options: Mapping[str, str], games: int, seed: int) -> Iterator[str]:
    """One side of a level, with a lower level in every other seat, at the smallest and the usual table."""
    for seats in sorted({max(2, game.seats[0]), game.usual_seats}):
        rules = rules_for(game.id, seats, options)
        for weaker, stronger in combinations((level for level in levels_of(game) if level != "expert"), 2):
            side = next(iter(rules.partnerships), (0,))
            levels = [stronger if seat in side else weaker for seat in range(seats)]
            records = summarise(levels, list(simulate(rules, levels, games, seed)))
            record, others = records[0], [each for each in records if each.bot == weaker]
            yield COLUMNS.format(
                game.id,
                seats,
                f"{stronger} v {weaker}",
                f"{record.win_rate:.3f}",
                f"{sum(other.win_rate for other in others) / len(others):.3f}",
                "{:.3f}–{:.3f}".format(*record.ci95),
                f"{record.think_ms_p99:.1f}",
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "game", nargs="*", default=list(shipped_content().games), help="all of them, unless some are named"
    )
    parser.add_argument("--games", type=int, default=1200, help="for each row (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be 1 or more")
    options = {key: value for key, _, value in (rule.partition("=") for rule in arguments.rule)}
    print(COLUMNS.format("game", "seats", "bots", "wins", "others", "95% of wins", "think ms p99"))
    try:
        for name in arguments.game:
            for row in rows(shipped_content().game(name), options, arguments.games, arguments.seed):
                print(row, flush=True)
    except SetupError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
