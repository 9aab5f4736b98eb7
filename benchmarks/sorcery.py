"""Sorcery's speed, its bots' strength and its decks' balance: `python -m benchmarks.sorcery [PART]...`."""

import argparse
import statistics
import time
from collections.abc import Iterator
from itertools import combinations
from random import Random

from game.analysis.simulation import GameResult, simulate, summarise, wilson_interval
from game.logic import Match
from game.logic.content import shipped_content
from game.logic.kernel.chance import derive_seed
from game.logic.match import rules_for

DECKS = list(shipped_content().decks_for("sorcery"))
PAIRS = list(combinations(DECKS, 2))


def speed(games: int, seed: int) -> Iterator[str]:
    """Random play with the default deck through the public API, a view for each move, by CPU time."""
    chance, moves, began = Random(seed), 0, time.process_time()
    for number in range(games):
        match = Match.new("sorcery", seed=derive_seed(seed, number))
        while (seat := match.turn) is not None:
            match.play(seat, chance.choice([m for m in match.view(seat).legal_moves if m.verb != "forfeit"]))
            moves += 1
    seconds = time.process_time() - began
    yield f"Random playouts: {games / seconds:.0f} a second, {moves / seconds:,.0f} moves a second"


def strength(games: int, seed: int) -> Iterator[str]:
    """Both seats play the same deck: each of the shipped ones in turn."""
    for levels in (("normal", "random"), ("normal", "easy"), ("easy", "random")):
        results = [
            result
            for deck in DECKS
            for result in simulate(
                rules_for("sorcery", 2, decks=deck),
                levels,
                max(2, games // len(DECKS)),
                derive_seed(seed, deck),
            )
        ]
        record = summarise(levels, results)[0]
        mean = 1000 * statistics.fmean(seconds for result in results for seconds in result.think_seconds[0])
        yield (
            f"{levels[0]} against {levels[1]}: {percent(record.win_rate, len(results))} "
            f"of {len(results)} duels; a choice takes {mean:.1f} ms, "
            f"and {record.think_ms_p99:.1f} ms at the 99th percentile"
        )


def balance(games: int, seed: int) -> Iterator[str]:
    """`normal` plays both decks, which take turns to start. A draw is half a win."""
    scores: dict[tuple[str, str], list[float]] = {(one, other): [] for one in DECKS for other in DECKS}
    openers = []
    for pair in PAIRS:
        for number in range(games):
            first, second = pair[::-1] if number % 2 else pair
            wins = duel(first, second, derive_seed(seed, *pair, number)).wins
            score = wins[0] / sum(wins)
            scores[first, second].append(score)
            scores[second, first].append(1 - score)
            openers.append(score)
    yield f"{'':<10}" + "".join(f"{deck:<16}" for deck in DECKS) + "the field"
    for deck in DECKS:
        row = [scores[deck, other] for other in DECKS]
        row.append([score for cell in row for score in cell])
        cells = (percent(statistics.fmean(cell), len(cell)) if cell else "" for cell in row)
        yield f"{deck:<10}" + "".join(f"{cell:<16}" for cell in cells).rstrip()
    yield f"{games} duels a pair. The first seat wins {percent(statistics.fmean(openers), len(openers))}."


def duel(first: str, second: str, seed: int) -> GameResult:
    return next(simulate(rules_for("sorcery", 2, decks=[first, second]), ["normal", "normal"], 1, seed))


def percent(rate: float, games: int) -> str:
    """With its 95% interval."""
    low, high = wilson_interval(rate, games)
    return f"{rate:.0%} ({100 * low:.0f}–{100 * high:.0f})"


PARTS = {"speed": (speed, 500), "strength": (strength, 300), "balance": (balance, 100)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="*", default=list(PARTS), help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--games", type=int, help="playouts, duels a pair of bots, or duels a pair of decks")
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    if not set(arguments.part) <= PARTS.keys() or (arguments.games is not None and arguments.games < 1):
        parser.error(f"choose parts from {', '.join(PARTS)}, and 1 or more games")
    for name in arguments.part:
        part, games = PARTS[name]
        for line in part(arguments.games or games, arguments.seed):
            print(line, flush=True)


if __name__ == "__main__":
    main()
