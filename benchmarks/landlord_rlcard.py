"""Plays a Landlord bot against RLCard's rule agent: each deal from both sides, with no bidding.

Run `python -m benchmarks.landlord_rlcard`, with the `bench` extra installed.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Collection

import numpy as np
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from benchmarks.landlord_oracle import landlord_rules, spell
from game.analysis.simulation import wilson_interval
from game.bots import make_bot
from game.logic import Match, Move
from game.logic.games.landlord import Landlord, LandlordView
from game.logic.kernel.chance import derive_seed

TARGET = 0.68
LANDLORD, PEASANTS = (0,), (1, 2)


def rule_agent_move(rules: Landlord, view: LandlordView, trace: list[tuple[int, str]]) -> Move:
    moves = {spell(rules, move.cards): move for move in view.legal_moves}
    seen = {
        "current_hand": spell(rules, view.hand),
        "trace": trace,
        "actions": list(moves),
        "landlord": view.landlord,
        "self": view.seat,
    }
    return moves[DouDizhuRuleAgentV1().step({"raw_obs": seen})]


def wins(rules: Landlord, level: str, seed: int, our_seats: Collection[int], thinking: list[float]) -> bool:
    """Play one deal, adding the seconds of CPU that each of our choices took to `thinking`."""
    np.random.seed(seed % 2**32)  # the rule agent draws on numpy's global source
    match, bot = Match.dealt(rules, seed, {}), make_bot("landlord", level, seed)
    match.play(LANDLORD[0], "bid 3")
    trace: list[tuple[int, str]] = []
    while (seat := match.turn) is not None:
        view = match.view(seat)
        if seat in our_seats:
            began = time.process_time()
            move = bot.choose(view)
            thinking.append(time.process_time() - began)
        else:
            move = rule_agent_move(rules, view, trace)
        trace.append((seat, spell(rules, move.cards)))
        match.play(seat, move)
    assert match.outcome
    return match.outcome.places[min(our_seats)] == 1


def report(side: str, results: list[bool]) -> float:
    rate = statistics.fmean(results)
    low, high = wilson_interval(rate, len(results))
    print(f"{side:<12} {rate:.3f}  (95%: {low:.3f} to {high:.3f}; {len(results):,} games)")
    return rate


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="tune on any other, so that this one stays fair")
    arguments = parser.parse_args()
    rules = landlord_rules()
    seeds = [derive_seed(arguments.seed, deal) for deal in range(arguments.deals)]
    thinking: list[float] = []
    as_landlord, as_peasants = (
        [wins(rules, arguments.level, seed, side, thinking) for seed in seeds]
        for side in (LANDLORD, PEASANTS)
    )
    report("As landlord", as_landlord)
    report("As peasants", as_peasants)
    rate = report("Overall", as_landlord + as_peasants)
    mean, slow = statistics.fmean(thinking), statistics.quantiles(thinking, n=100)[-1]
    print(f"A choice takes {mean * 1000:.2f} ms; p99 {slow * 1000:.1f}, longest {max(thinking) * 1000:.1f}")
    print(f"The target is {TARGET}: {'met' if rate >= TARGET else 'missed'}")
    return 0 if rate >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
