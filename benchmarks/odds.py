"""Whether the hints' odds come true: `python -m benchmarks.odds [GAME]...`.

`normal` bots play every seat. At a few moments of each deal the seat to move takes the hint, in a copy of the
deal that they then play out.
"""

import argparse
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

from game.bots.advice import advise
from game.bots.bot import bot_for
from game.logic.content import shipped_content
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.events import WentOut
from game.logic.kernel.rules import AnyRules
from game.logic.match import Match, rules_for
from game.room.room import first_to_act

BANDS = (0.1, 0.3, 0.5, 0.7, 0.9)
HINTS_A_DEAL = 3


def play_out(match: Match, seed: int) -> Iterator[Match]:
    """Yields a copy of each position on the way."""
    rules = match.rules
    bots = {seat: bot_for(rules, "normal", derive_seed(seed, seat)) for seat in range(rules.seats)}
    while quickest := first_to_act(match, bots):
        yield Match(rules, match.state.copy())
        delay, seat = quickest
        move = bots[seat].choose(match.view(seat))
        match.advance(delay)
        match.play(seat, move)


def forecasts(rules: AnyRules, seed: int) -> Iterator[tuple[float, bool]]:
    """What a hint said, and whether its seat then came first."""
    positions = [
        match
        for match in play_out(Match.dealt(rules, seed, {}), seed)
        if not any(isinstance(event, WentOut) for event in match.view(None).history)
    ]
    for match in Random(seed).sample(positions, min(HINTS_A_DEAL, len(positions))):
        seat = match.turn
        assert seat is not None
        hint = advise(rules, match.view(seat))[0]
        match.play(seat, hint.move)
        list(play_out(match, seed))
        assert match.outcome
        yield hint.chance, match.outcome.places[seat] == 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "game", nargs="*", default=[game for game in shipped_content().games if game != "make24"]
    )
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="tune on any other, so that this one stays fair")
    arguments = parser.parse_args()
    for game in arguments.game:
        rules, bands = rules_for(game, shipped_content().games[game].usual_seats), defaultdict(list)
        for deal in range(arguments.deals):
            for chance, won in forecasts(rules, derive_seed(arguments.seed, deal)):
                bands[bisect(BANDS, chance)].append((chance, won))
        print(f"{game}, {rules.seats} seats")
        for band in sorted(bands):
            said, won = map(fmean, zip(*bands[band], strict=True))
            print(f"  said {said:4.0%}, won {won:4.0%} of {len(bands[band])}", flush=True)


if __name__ == "__main__":
    main()
