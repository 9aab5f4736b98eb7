"""How strong and how quick each expert is: `python -m benchmarks.experts [ROW]...`.

Stop it at any time and run it again to carry on. Finished deals are kept in benchmarks/results/, and count
for as long as the row's code, cards and weights stay the same. `rlcard` needs the `bench` extra.
"""

import argparse
import inspect
import sys
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean, variance
from typing import NamedTuple

from benchmarks.ledger import ROOT, Ledger, fingerprint, sources
from game.analysis.simulation import p99, simulate, wilson_interval
from game.logic.content import shipped_content
from game.logic.engines import engine_of
from game.logic.games.landlord import Landlord
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.rules import AnyRules
from game.logic.match import rules_for
from game.resources import ASSETS
from game.room.room import first_to_act

RESULTS = ROOT / "benchmarks" / "results"
SLOWEST_MS = 500
"""At the 99th percentile."""
_ENOUGH_DEALS = 30
"""With fewer, their spread says too little, and each counts as a single game."""
COLUMNS = "{:<14}{:<7}{:<7}{:<7}{:<13}{:<7}{:<8}{:<8}{:<9}{:<12}{}"
HEADINGS = (
    "row",
    "deals",
    "games",
    "wins",
    "95%",
    "par",
    "target",
    "p99 ms",
    "most ms",
    "CPU s/game",
    "verdict",
)


class Deal(NamedTuple):
    """The same cards, played from each seat or side."""

    wins: list[bool]
    par: float
    """The share of those games that an equal of the rivals would win."""
    think_ms: list[float]


@dataclass(frozen=True)
class Row:
    """One expert and any partner, with `normal` in every other seat."""

    game: str
    seats: int
    deals: int
    target: float | None = None
    """Without one, it is enough that the interval clears par."""

    @cached_property
    def tables(self) -> list[AnyRules]:
        """Deal after deal goes round these. Where seats bring decks, they all bring the same one."""
        usual = rules_for(self.game, self.seats)
        if not engine_of(usual.game).own_decks:
            return [usual]
        return [rules_for(self.game, self.seats, decks=d) for d in shipped_content().decks_for(self.game)]

    def play(self, number: int, seed: int) -> Deal:
        rules = self.tables[number % len(self.tables)]
        sides = rules.partnerships or [(seat,) for seat in range(self.seats)]
        levels = ["expert" if seat in sides[0] else "normal" for seat in range(self.seats)]
        games = list(simulate(rules, levels, len(sides), seed, time.process_time))
        thinking = [seconds for game in games for seconds in game.think_seconds[0]]
        return Deal([game.wins[0] for game in games], self.par(rules, seed), _in_ms(thinking))

    def par(self, rules: AnyRules, seed: int) -> float:
        return 1 / (len(rules.partnerships) or self.seats)

    def files(self) -> set[Path]:
        """The code that plays the row, and the data that the game's bots and rules read."""
        bots, engine = ROOT / "game" / "bots", self.tables[0].game.engine
        data = [*ASSETS.rglob(f"{self.game}*"), *ASSETS.rglob(f"{self.game}/*"), *bots.glob(f"{engine}/*")]
        code = sources([f"game.bots.{engine}", f"game.logic.games.{engine}", "game.analysis.simulation"])
        return {*code, bots / "bot.py", *(path for path in data if path.is_file() and path.suffix != ".py")}

    def fingerprint(self) -> str:
        cards = [(rules.pack.decks, rules.faces) for rules in self.tables]
        methods = [inspect.getsource(each) for each in (first_to_act, type(self).play, type(self).par)]
        return fingerprint(self.files(), [self.seats, self.tables[0].options, cards, *methods])


class TeamRow(Row):
    def par(self, rules: AnyRules, seed: int) -> float:
        """One seat may win or two, so par is what `normal` makes of the same cards."""
        return fmean(next(simulate(rules, ["normal"] * self.seats, 1, seed)).wins)


class RuleAgentRow(Row):
    """Landlord against RLCard's rule agent, from both sides and with no bidding."""

    def play(self, number: int, seed: int) -> Deal:
        from benchmarks.landlord_rlcard import LANDLORD, PEASANTS, wins  # the other rows need no RLCard

        rules, thinking = self.tables[0], list[float]()
        assert isinstance(rules, Landlord)
        won = [wins(rules, "expert", seed, side, thinking) for side in (LANDLORD, PEASANTS)]
        return Deal(won, 0.5, _in_ms(thinking))

    def files(self) -> set[Path]:
        return super().files() | sources(["benchmarks.landlord_rlcard"])


ROWS = {
    "rlcard": RuleAgentRow("landlord", 3, 2000, 0.82),
    "president": Row("president", 4, 1000, 0.35),
    "daifugo": Row("daifugo", 4, 300),
    "big_two": Row("big_two", 4, 300),
    "tien_len": Row("tien_len", 4, 300),
    "uno": Row("uno", 2, 1000, 0.53),
    "crazy_eights": Row("crazy_eights", 2, 1000, 0.53),
    "hearts": TeamRow("hearts", 4, 150),
    "spades": Row("spades", 4, 200),
    "whist": Row("whist", 4, 200),
    "sorcery": Row("sorcery", 2, 300, 0.65),
    "landlord": TeamRow("landlord", 3, 300),
    "make24": Row("make24", 2, 300),
}


def _in_ms(seconds: list[float]) -> list[float]:
    return [round(1000 * each, 2) for each in seconds]


def measure(name: str, deals: int, seed: int, folder: Path = RESULTS) -> list[tuple[Deal, float]]:
    """Each deal with the seconds of CPU that it took, playing only those that the ledger lacks."""
    row = ROWS[name]
    ledger = Ledger(folder / f"{name}-seed{seed}-{row.fingerprint()}.jsonl")
    for number in range(deals):
        if number not in ledger.deals:
            if sys.stderr.isatty():
                print(f"{name}: deal {number + 1} of {deals}", end="\r", file=sys.stderr)
            began = time.process_time()
            deal = row.play(number, derive_seed(seed, number))
            ledger.add(number, (deal, round(time.process_time() - began, 3)))
    return [(Deal(*deal), seconds) for deal, seconds in map(ledger.deals.__getitem__, range(deals))]


def interval(deals: list[Deal]) -> tuple[float, float]:
    """Games on the same cards are not independent, so the width comes from how whole deals vary about par."""
    wins = [won for deal in deals for won in deal.wins]
    rate, edges = fmean(wins), [fmean(deal.wins) - deal.par for deal in deals]
    spread = variance(edges) if len(deals) >= _ENOUGH_DEALS and 0 < rate < 1 else 0
    return wilson_interval(rate, round(len(deals) * rate * (1 - rate) / spread) if spread else len(deals))


def report(name: str, results: list[tuple[Deal, float]]) -> tuple[str, bool]:
    """The row's line, and whether it meets its target, clears par and is quick enough."""
    target, deals = ROWS[name].target, [deal for deal, _ in results]
    wins = [won for deal in deals for won in deal.wins]
    thinking = [ms for deal in deals for ms in deal.think_ms]
    rate, par = fmean(wins), fmean(deal.par for deal in deals)
    low, high = interval(deals)
    checks = {"target": rate >= (target or 0), "par": low > par, "time": p99(thinking) <= SLOWEST_MS}
    missed = [what for what, met in checks.items() if not met]
    line = COLUMNS.format(
        name,
        len(deals),
        len(wins),
        f"{rate:.3f}",
        f"{low:.3f}–{high:.3f}",
        f"{par:.3f}",
        target or "par",
        f"{p99(thinking):.0f}",
        f"{max(thinking, default=0):.0f}",
        f"{sum(seconds for _, seconds in results) / len(wins):.2f}",
        f"missed: {', '.join(missed)}" if missed else "met",
    )
    return line, not missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("row", nargs="*", default=list(ROWS), help=f"any of {', '.join(ROWS)}")
    parser.add_argument("--deals", type=int, help="for each row, in place of its own number")
    parser.add_argument("--seed", type=int, default=0, help="tune on any other, so that this one stays fair")
    arguments = parser.parse_args()
    if not set(arguments.row) <= ROWS.keys() or (arguments.deals is not None and arguments.deals < 1):
        parser.error(f"choose rows from {', '.join(ROWS)}, and 1 or more deals")
    print(COLUMNS.format(*HEADINGS), flush=True)
    all_met = True
    for name in arguments.row:
        try:
            line, met = report(name, measure(name, arguments.deals or ROWS[name].deals, arguments.seed))
        except KeyboardInterrupt:
            print("\nStopped. The same command carries on from here.", file=sys.stderr)
            return 130
        print(line, flush=True)
        all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
