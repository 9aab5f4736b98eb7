"""Times random playouts by CPU time, beside RLCard's and OpenSpiel's in the same run.

Run `python -m benchmarks.playouts`, with the `bench` extra installed. Every engine picks evenly among its
legal moves, and pays for its own dealing. OpenSpiel's chance steps are timed but are not moves.
UNO is timed twice. An even pick draws so often that a deal runs to a thousand moves, whereas RLCard offers
a draw only when no card fits; so the second table has our playouts do the same.
OpenSpiel has no game of the climbing engine's, so those stand beside its nearest, Dou Dizhu. Its Hearts gives
one card in a move, where ours lists all 286 gifts of three and makes one.
"""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, NamedTuple

import pyspiel
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.uno.game import UnoGame

from game.logic import Match, Move
from game.logic.english import unknown
from game.logic.kernel.rules import AnyRules
from game.logic.match import rules_for

ROUNDS = 10

Pick = Callable[[Random, Sequence[Move]], Move]


def card_if_any(chance: Random, moves: Sequence[Move]) -> Move:
    return chance.choice([move for move in moves if move.cards] or moves)


class Contest(NamedTuple):
    """One table of figures: a game of ours, and its nearest peers."""

    game: str
    seats: int
    open_spiel: str
    rlcard: tuple[type, str] | None = None
    """Its game, and the key of the legal moves in a state."""
    pick: Pick = Random.choice
    target: float = 0
    """The least ratio of the public API's moves a second to RLCard's."""


CONTESTS = (
    Contest("landlord", 3, "dou_dizhu", (DoudizhuGame, "actions"), target=4),
    Contest("uno", 2, "crazy_eights", (UnoGame, "legal_actions"), target=1),
    Contest("uno", 2, "crazy_eights", (UnoGame, "legal_actions"), card_if_any, target=1),
    Contest("crazy_eights", 5, "crazy_eights"),
    Contest("president", 3, "dou_dizhu"),
    Contest("big_two", 4, "dou_dizhu"),
    Contest("hearts", 4, "hearts"),
    Contest("spades", 4, "spades"),
)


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
        # Each game's chance outcomes are equally likely, so one even pick serves for those too.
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


def compare(contest: Contest, seconds: float) -> bool:
    """Print one game's table, and say whether it meets its target."""
    game, seats, peer, in_rlcard, pick, target = contest
    rules = rules_for(game, seats)
    api = Engine("Public API, view included", partial(through_public_api, game, seats, pick))
    contract = Engine("Rules contract", partial(through_rules, rules, pick))
    open_spiel = Engine(f"OpenSpiel {peer}", partial(through_open_spiel, pyspiel.load_game(peer)))
    rlcards = [
        Engine(f"RLCard {kind.__name__}", partial(through_rlcard, kind(), moves_key))
        for kind, moves_key in filter(None, [in_rlcard])
    ]
    engines, chance = (api, contract, *rlcards, open_spiel), Random(0)
    for _ in range(ROUNDS):  # taking turns spreads any drift in the machine's speed evenly
        for engine in engines:
            engine.run(seconds / ROUNDS, chance)
    how = "a card if any fits" if pick is card_if_any else "any move"
    print(f"\n{game} ({rules.game.engine} engine), {seats} seats, picking {how}")
    print(f"{'':<28}{'games/s':>10}{'moves/s':>10}")
    for engine in engines:
        print(f"{engine.name:<28}{engine.games / engine.seconds:>10,.0f}{engine.speed:>10,.0f}")
    for rlcard in rlcards:
        print(f"Public API / RLCard: {api.speed / rlcard.speed:.2f} (the target is {target})")
    print(f"Rules contract / OpenSpiel: {contract.speed / open_spiel.speed:.2f}")
    return all(api.speed >= target * rlcard.speed for rlcard in rlcards)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", help="all of them, unless some are named")
    parser.add_argument("--seconds", type=float, default=4, help="of CPU time for each engine")
    arguments = parser.parse_args()
    for game in {*arguments.game} - {each.game for each in CONTESTS}:
        parser.error(unknown("game", game, {each.game for each in CONTESTS}))
    wanted = [each for each in CONTESTS if each.game in arguments.game or not arguments.game]
    met = [compare(contest, arguments.seconds) for contest in wanted]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
