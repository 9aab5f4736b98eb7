"""Random deals of every game under random rules: `python -m benchmarks.soak [GAME]... [--deals N]`.

A table draws its seats, its rules and its seats' modifiers, and plays two deals by random moves. After each
move no card may be lost or made, the seat to move must have a move, and no event may show a seat a card that
it may not see. After every tenth, what is hidden from one seat is dealt again, which must leave its view as
it was. A run that is stopped carries on where it was, unless the rules or the cards have changed.
"""

import argparse
import math
import os
import sys
import traceback
from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import as_completed
from pathlib import Path
from random import Random
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from benchmarks.ledger import ROOT, Ledger, fingerprint
from game.logic import Match
from game.logic.english import unknown
from game.worker import Worker, WorkerLost
from tests.fair_play import Referee, check_the_end, check_view
from tests.games import GAMES
from tests.random_play import any_move, mixed_rules, until_the_end

RESULTS = ROOT / "benchmarks" / "results" / "soak"
DECIDED_BY = "game/logic/**/*.py", "content/**/*.yaml", "tests/*_play.py", "benchmarks/soak.py"
DEALS_A_TABLE, TABLES_A_BATCH, MOVES_A_VIEW = 2, 25, 10
PATIENCE = 600
"""Seconds for a batch, after which one of its moves is taken to be endless."""
COLUMNS = "{:<14}{:>8}{:>12}{:>9}{:>8}"


class Batch(NamedTuple):
    lengths: Sequence[int]
    """The moves of each deal that ended without a fault."""
    faults: Sequence[tuple[str, str]]
    """The tables' numbers, as `--repeat` takes them, and what went wrong."""


def play_table(game: str, number: int) -> list[int]:
    """The lengths of its deals. The second is dealt with what the first hands on, such as titles."""
    chance = Random(f"soak {game} {number}")
    rules, setup, lengths = mixed_rules(game, chance.choice(GAMES[game].seats), chance), {}, []
    try:
        for _ in range(DEALS_A_TABLE):
            match = Match.dealt(rules, chance.getrandbits(32), setup)
            lengths.append(play_deal(match, chance))
            setup = rules.next_setup(match.state)
    except Exception as fault:
        fault.add_note(f"Deal {len(lengths) + 1} for {rules.seats} seats, from {setup}: {rules.options!r}")
        raise
    return lengths


def play_deal(match: Match, chance: Random) -> int:
    referee, offset, moves = Referee(match), chance.randrange(MOVES_A_VIEW), 0
    for moves in until_the_end(match):
        if moves % MOVES_A_VIEW == offset:
            check_view(match, chance)
        referee.play(*any_move(match, chance))
    check_view(match, chance)
    check_the_end(match)
    return moves + 1


def tables_of(batch: int) -> range:
    return range(batch * TABLES_A_BATCH, (batch + 1) * TABLES_A_BATCH)


def play_batch(game: str, batch: int) -> Batch:
    lengths, faults = [], []
    for number in tables_of(batch):
        try:
            lengths += play_table(game, number)
        except Exception as fault:
            faults.append((str(number), traceback.format_exception_only(fault)[0].strip()))
    return Batch(lengths, faults)


def soak(games: Sequence[str], deals: int, jobs: int, folder: Path = RESULTS) -> dict[str, list[Batch]]:
    """The deals are shared among the games, and rounded up to whole batches."""
    batches = range(math.ceil(deals / (len(games) * TABLES_A_BATCH * DEALS_A_TABLE)))
    code = fingerprint(path for pattern in DECIDED_BY for path in ROOT.glob(pattern))
    ledgers = {game: Ledger(folder / f"{game}-{code}.jsonl") for game in games}
    missing = [(game, batch) for batch in batches for game in games if batch not in ledgers[game].deals]
    lost = defaultdict(list)
    with Worker(jobs) as worker:
        given = {worker.submit(play_batch, *each, patience=PATIENCE): each for each in missing}
        for job in track(as_completed(given), "Dealing", len(given), console=Console(stderr=True)):
            game, batch = given[job]
            try:
                ledgers[game].add(batch, job.result())
            except WorkerLost as error:  # not kept, since the machine may be to blame
                lost[game].append(Batch([], [(" ".join(map(str, tables_of(batch))), str(error))]))
    return {
        game: [Batch(*ledger.deals[batch]) for batch in batches if batch in ledger.deals] + lost[game]
        for game, ledger in ledgers.items()
    }


def row(name: str, batches: Sequence[Batch]) -> str:
    lengths = [length for batch in batches for length in batch.lengths]
    counts = len(lengths), sum(lengths), max(lengths, default=0), sum(len(batch.faults) for batch in batches)
    return COLUMNS.format(name, *(f"{count:,}" for count in counts))


def report(results: dict[str, list[Batch]]) -> Iterable[str]:
    for game, batches in results.items():
        for tables, fault in (each for batch in batches for each in batch.faults):
            yield f"{fault}\n    python -m benchmarks.soak {game} --repeat {tables}"
    yield COLUMNS.format("game", "deals", "moves", "longest", "faults")
    yield from (row(game, batches) for game, batches in results.items())
    yield row("all", [batch for batches in results.values() for batch in batches])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", nargs="*", default=list(GAMES), help="all of them, unless some are named")
    parser.add_argument("--deals", type=int, default=100_000, help="in all (default: %(default)s)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes (default: one a core)")
    parser.add_argument("--repeat", type=int, nargs="+", metavar="TABLE", help="play only these, and raise")
    arguments = parser.parse_args()
    games = list(dict.fromkeys(arguments.game))
    for game in (game for game in games if game not in GAMES):
        parser.error(unknown("game", game, GAMES))
    if min(arguments.deals, arguments.jobs) < 1:
        parser.error("--deals and --jobs must be 1 or more")
    if arguments.repeat:
        for game, number in ((game, number) for game in games for number in arguments.repeat):
            print(f"{game} {number}: deals of {play_table(game, number)} moves, and no fault", flush=True)
        return
    results = soak(games, arguments.deals, arguments.jobs)
    print(*report(results), sep="\n")
    sys.exit(any(batch.faults for batches in results.values() for batch in batches))


if __name__ == "__main__":
    main()
