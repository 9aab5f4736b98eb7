"""Times random playouts by CPU time, beside RLCard's and OpenSpiel's in the same run.

Run `python -m benchmarks.playouts`, with the `bench` extra installed. Every engine picks evenly among its
legal moves, and pays for its own dealing. OpenSpiel's chance steps are timed but are not moves.
UNO is timed twice. An even pick draws so often that a deal runs to a thousand moves, whereas RLCard offers
a draw only when no card fits; so the second table has our playouts do the same.
"""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

import pyspiel
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.uno.game import UnoGame

from game.logic import Match, Move
from game.logic.kernel.rules import AnyRules
from game.logic.match import rules_for

TARGETS = {"landlord": 4, "uno": 1}
"""The least ratio of the public API's moves a second to RLCard's."""
ROUNDS = 10

Pick = Callable[[Random, Sequence[Move]], Move]


def card_if_any(chance: Random, moves: Sequence[Move]) -> Move:
    return chance.choice([move for move in moves if move.cards] or moves)


PICKS: dict[str, dict[str, Pick]] = {
    "landlord": {"any move": Random.choice},
    "uno": {"any move": Random.choice, "a card if any fits": card_if_any},
}


def through_public_api(game: str, seats: int, pick: Pick, chance: Random) -> int:
    """Like each playout here, it plays one game and returns the number of moves."""
    match, moves = Match.new(game, seats, chance.getrandbits(48)), 0
    while (seat := match.turn) is not None:
        match.play(seat, pick(chance, match.view(seat).legal_moves))
        moves += 1
    return moves


def through_rules(rules: AnyRules, pick: Pick, chance: Random) -> int:
    (state, _), moves = rules.start(chance.getrandbits(48), {}), 0
    while (seat := state.turn) is not None:
        rules.apply(state, seat, pick(chance, rules.legal_moves(state, seat)))
        moves += 1
    return moves


def through_rlcard(game: Any, moves_key: str, chance: Random) -> int:
    game.np_random.seed(chance.getrandbits(32))
    (state, _), moves = game.init_game(), 0
    while not game.is_over():
        state, _ = game.step(chance.choice(state[moves_key]))
        moves += 1
    return moves


def through_open_spiel(game: Any, chance: Random) -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        # Both games deal each remaining card with equal chance, so one even pick serves for chance steps.
        moves += not state.is_chance_node()
        state.apply_action(chance.choice(state.legal_actions()))
    return moves


@dataclass
class Engine:
    name: str
    playout: Callable[[Random], int]
    games: int = 0
    moves: int = 0
    seconds: float = 0

    def run(self, seconds: float, chance: Random) -> None:
        began = time.process_time()
        while time.process_time() - began < seconds:
            self.moves += self.playout(chance)
            self.games += 1
        self.seconds += time.process_time() - began

    @property
    def speed(self) -> float:
        return self.moves / self.seconds


def compare(game: str, seats: int, pick: Pick, rlcard: Engine, open_spiel: Engine, seconds: float) -> bool:
    """Print one game's table, and say whether it meets its target."""
    api = Engine("Public API, view included", partial(through_public_api, game, seats, pick))
    contract = Engine("Rules contract", partial(through_rules, rules_for(game, seats), pick))
    engines, chance = (api, contract, rlcard, open_spiel), Random(0)
    for _ in range(ROUNDS):  # taking turns spreads any drift in the machine's speed evenly
        for engine in engines:
            engine.run(seconds / ROUNDS, chance)
    print(f"{'':<28}{'games/s':>10}{'moves/s':>10}")
    for engine in engines:
        print(f"{engine.name:<28}{engine.games / engine.seconds:>10,.0f}{engine.speed:>10,.0f}")
    ratio, target = api.speed / rlcard.speed, TARGETS.get(game, 0)
    print(f"Public API / RLCard: {ratio:.2f}" + (f" (the target is {target})" if target else ""))
    print(f"Rules contract / OpenSpiel: {contract.speed / open_spiel.speed:.2f}")
    return ratio >= target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=4, help="of CPU time for each engine")
    seconds = parser.parse_args().seconds
    peers = {
        "landlord": (3, DoudizhuGame(), "actions", pyspiel.load_game("dou_dizhu")),
        "uno": (2, UnoGame(), "legal_actions", pyspiel.load_game("crazy_eights")),
    }
    met = True
    for game, (seats, rlcard_game, moves_key, spiel_game) in peers.items():
        for how, pick in PICKS[game].items():
            print(f"\n{game}, {seats} seats, picking {how}")
            rlcard = Engine(
                f"RLCard {type(rlcard_game).__name__}", partial(through_rlcard, rlcard_game, moves_key)
            )
            spiel = Engine(
                f"OpenSpiel {spiel_game.get_type().short_name}", partial(through_open_spiel, spiel_game)
            )
            met &= compare(game, seats, pick, rlcard, spiel, seconds)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
