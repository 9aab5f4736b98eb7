"""How long a deal takes at the table, and how often it has a knock-out: `python -m benchmarks.knock_outs`.

`normal` bots play every seat. The time is that of one person among bots: each bot's own delay, a few
seconds for each of the person's moves, and the animations.
"""

import argparse
from random import Random
from statistics import fmean, quantiles

from game.bots.bot import bot_for
from game.logic import Match
from game.logic.games.matching import events
from game.logic.kernel import events as common
from game.logic.kernel.events import Event
from game.logic.kernel.rules import AnyRules
from game.logic.match import rules_for
from game.room.room import first_to_act

THINKING = 4.0
"""Seconds that the person takes over a move."""
SHOWN_FOR: dict[type[Event], float] = {
    common.Dealt: 2.0, common.Played: 0.4, common.Passed: 0.15, common.Skipped: 0.5, common.Reversed: 0.5,
    common.Refilled: 0.7, common.SwappedHands: 1.0, common.PassedHands: 1.0, common.DiscardedSuit: 1.15,
    events.PenaltyMounted: 0.4, events.CalledOut: 0.35, events.RouletteBegan: 0.95, events.ShuffledHands: 1.6,
    events.KnockedOut: 1.25,
}  # fmt: skip
"""Seconds, as the animators have them at the usual speed."""


def shown_for(event: Event) -> float:
    if isinstance(event, common.Drew):
        return 0.25 * event.count
    seconds = SHOWN_FOR.get(type(event), 0.6)
    if isinstance(event, common.Played):
        seconds += (0.35 if event.choice else 0) + (0.95 if event.kind else 0)
    return seconds


def played(rules: AnyRules, seed: int) -> tuple[float, int, bool]:
    """A deal's minutes and moves, and whether anyone was knocked out."""
    match = Match.dealt(rules, seed, {"first": seed % rules.seats})
    bots = {seat: bot_for(rules, "normal", seed + seat) for seat in range(rules.seats)}
    seconds, moves = sum(map(shown_for, match.opening)), 0
    while quickest := first_to_act(match, bots):
        delay, seat = quickest
        happened = match.play(seat, bots[seat].choose(match.view(seat)))
        seconds += (delay if seat else THINKING) + sum(map(shown_for, happened))
        moves += 1
    return seconds / 60, moves, bool(match.view(None).knocked_out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="last_stand")
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--deck", help="a deck's id or file, to try other counts")
    asked = parser.parse_args()
    if asked.deals < 2:
        parser.error("--deals must be 2 or more")
    rules, chance = rules_for(asked.game, asked.seats, decks=asked.deck), Random(2026)
    deals = [played(rules, chance.getrandbits(48)) for _ in range(asked.deals)]
    minutes, moves, knock_outs = zip(*deals, strict=True)
    print(f"{len(rules.pack.cards)} cards, {asked.seats} seats, {asked.deals} deals")
    print(f"Moves: {fmean(moves):.0f} on average")
    print(
        f"Minutes: {fmean(minutes):.1f} on average, and {quantiles(minutes, n=10)[-1]:.1f} or less in 9 of 10"
    )
    print(f"Under ten minutes: {fmean(each < 10 for each in minutes):.0%}")
    print(f"With a knock-out: {fmean(knock_outs):.0%}")


if __name__ == "__main__":
    main()
