"""Landlord's four seats and options: how strong and quick its bots are, and what the worst hands cost.

Run `python -m benchmarks.landlord_variants`. Times are CPU times. A level plays every seat of the same deals
in turn, and `par` is how often the seats of its rivals' level win when it is not there.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import fmean

from game.analysis.simulation import p99, simulate, wilson_interval
from game.bots.bot import bot_for
from game.logic import Match
from game.logic.engines import description_of
from game.logic.kernel.codec import dump
from game.logic.kernel.seats import Seat, Table
from game.logic.kernel.view import Standings
from game.logic.match import rules_for
from game.net.limits import MAX_REPORT

SLOWEST = 0.5
RAISES = {"doubling": True, "open_hand": True}
VARIANTS: dict[str, tuple[int, dict[str, bool]]] = {
    "raises": (3, RAISES),
    "wild": (3, {"wild_rank": True}),
    "four": (4, {}),
    "all": (4, RAISES | {"wild_rank": True}),
}
WORST_HANDS = {
    "pairs": "3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 J J Q Q K K A A 3" + " 2" * 8,
    "trios": "3 3 3 4 4 4 5 5 5 6 6 7 7 8 8 9 9 10 10 J J Q Q K K" + " 2" * 8,
    "jokers": "3 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 J J Q Q BJ BJ RJ RJ" + " 2" * 8,
    "halves": "3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 8 8 8 9 10 J Q K A BJ" + " 2" * 8,
}
"""Of 33 cards, where 2s are wild."""


def contest(variant: str, level: str, rivals: str, deals: int, seed: int) -> bool:
    """Print a row, and say whether the level thinks quickly enough."""
    seats, options = VARIANTS[variant]
    rules = rules_for("landlord", seats, options)
    games = list(simulate(rules, [level, *[rivals] * (seats - 1)], deals * seats, seed, time.process_time))
    par = fmean(fmean(next(simulate(rules, [rivals] * seats, 1, seed + deal)).wins) for deal in range(deals))
    rate, thinking = fmean(game.wins[0] for game in games), [s for g in games for s in g.think_seconds[0]]
    low, high = wilson_interval(rate, len(games))
    print(
        f"{variant:<8}{level} among {rivals}: {rate:.3f} of {len(games)} ({low:.3f}–{high:.3f}), "
        f"par {par:.3f}; p99 {p99(thinking) * 1000:.0f} ms, most {max(thinking) * 1000:.0f} ms",
        flush=True,
    )
    return p99(thinking) < SLOWEST


def timed(work: Callable[[], object]) -> str:
    began = time.process_time()
    work()
    return f"{(time.process_time() - began) * 1000:.0f} ms"


def worst_lead(name: str) -> bool:
    """Print what the hand's lead costs, and say whether its view fits in a message."""
    ranks = WORST_HANDS[name].split()
    hand = [r if r in ("BJ", "RJ") else r + "SHCD"[ranks[:at].count(r) % 4] for at, r in enumerate(ranks)]
    dealt = Match.new("landlord", 4, 0).state.hands
    setup = {"hands": [hand, *dealt[1:]], "wild": "2S"}
    match = Match.new("landlord", 4, 0, {"wild_rank": True}, setup=setup)
    match.play(0, "bid 3")
    listing, view, description = timed(lambda: match.view(0)), match.view(0), description_of(match.rules)
    seated = view, Table(tuple(Seat(name) for name in "ABCD")), Standings(1, (0,) * 4, over=False)
    describing, model = timed(lambda: description.describe(*seated)), description.describe(*seated)
    picking = timed(lambda: description.picking(model).of([each.id for each in model.hand[:3]]).wanted)
    thoughts = {level: partial(bot_for(match.rules, level, 0).choose, view) for level in ("normal", "expert")}
    levels = [f"{level} {timed(thought)}" for level, thought in thoughts.items()]
    size, for_phone = len(view.to_json()), len(json.dumps(dump(model) | {"offers": []}))
    print(
        f"{name:<8}{len(view.legal_moves)} moves in {listing}, model {describing}, picking {picking}, "
        f"{', '.join(levels)}; view {size // 1000} kB, phone's table {for_phone // 1000} kB"
    )
    return size < MAX_REPORT


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="for `normal` among `random` bots")
    parser.add_argument("--expert-deals", type=int, default=25, help="for `expert` among `normal` bots")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    met = [worst_lead(name) for name in WORST_HANDS]
    for level, rivals, deals in (
        ("normal", "random", arguments.deals),
        ("expert", "normal", arguments.expert_deals),
    ):
        met += [contest(variant, level, rivals, deals, arguments.seed) for variant in VARIANTS if deals]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
