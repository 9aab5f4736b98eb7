"""Fits the network of Sorcery's expert to duels against itself: `python -m scripts.train_sorcery`.

It starts from `normal`'s rules of thumb. Each round plays new duels, then moves the worth of every turn so far
toward that of the best reply found to it, and a little toward how the duel went on.
"""

import argparse
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.bots.sorcery.features import NAMES, Vector, features
from game.bots.sorcery.network import WEIGHTS, Network
from game.bots.sorcery.turns import WON, Turn
from game.logic.content import shipped_content
from game.logic.match import rules_for
from game.logic.sorcery import Sorcery

HIDDEN, BATCH, RATE, DECAY = 48, 256, 1.5e-3, 0.1
TRACE = 0.55
"""How much of each later surprise is put down to a turn."""
WHIMS, BLUR = 0.06, 0.12
"""The share of turns that stop anywhere at all, and the noise on the rest: poor play must be learnt too."""
MOST_STEPS = 600
"""In one round."""
RULES_OF_THUMB = {
    "player root life": 5.5, "player hoard": 5.3, "player held": 1.2, "board count": 1.2, "board attack": 3.3,
    "board defence": 2.4, "board guard": 0.5, "board drain": 1, "board venom": 2, "board talent": 3,
    "ritual rite": 3,
}  # fmt: skip
ODDS_PER_POINT = 0.12


class Turns(NamedTuple):
    """Turn after turn of whole duels."""

    played: Vector
    """The features where the turn stopped."""
    best: Vector
    """Those of the best place found to stop."""
    sure: Vector
    """1 where the turn could win outright, and otherwise 0."""
    result: Vector
    """For a duel's last turn, its player's score; otherwise NaN."""


@cache
def table(first: str, second: str, refill: bool) -> Sorcery:
    rules = rules_for("sorcery", 2, {"refill": refill}, [first, second])
    assert isinstance(rules, Sorcery)
    return rules


def duel(network: Network, chance: Random) -> Iterator[tuple[Vector, Vector, float, float]]:
    decks = list(shipped_content().decks_for("sorcery"))
    first = chance.choice(decks)
    rules = table(first, first if chance.random() < 0.6 else chance.choice(decks), chance.random() < 0.06)
    state, _ = rules.start(chance.getrandbits(48), {})
    while not state.outcome:
        turn = Turn(rules, network, state, budget=80)
        endings = turn.endings(turn.start, width=1, slack=0.15)
        best = played = max(endings, key=endings.__getitem__)
        if best.odds < WON:
            blur = 10 if chance.random() < WHIMS else BLUR
            played = max(endings, key=lambda ending: endings[ending] + chance.gauss(0, blur))
        state = turn.finished(played.state)
        points = state.outcome.points if state.outcome else None
        result = (1 + points[turn.seat] - points[1 - turn.seat]) / 2 if points else np.nan
        seen = features(rules).of
        yield seen(played.state, turn.seat), seen(best.state, turn.seat), best.odds >= WON, result


def chances(network: Network, rows: Vector) -> Vector:
    return 0.5 + 0.5 * np.tanh(network.odds(rows) / 2)


def targets(network: Network, turns: Turns) -> Vector:
    played, best = (np.maximum(chances(network, rows), turns.sure) for rows in (turns.played, turns.best))
    wanted = played
    for _ in range(12):  # each pass carries the surprises one turn further back
        reply = np.roll(best + TRACE * (wanted - played), -1)
        wanted = np.where(np.isnan(turns.result), 1 - reply, turns.result)
    return wanted


def gradients(network: Network, rows: Vector, wanted: Vector) -> Network:
    hidden = network.hidden(rows)
    error = (0.5 + 0.5 * np.tanh((rows @ network.direct + hidden @ network.outward) / 2) - wanted) / len(rows)
    back = np.outer(error, network.outward) * (hidden > 0)
    return Network(error @ rows, rows.T @ back, back.sum(0), error @ hidden)


def rules_of_thumb() -> Network:
    """Weights decay toward these, so a kind of card that training never met is judged as `normal` does."""
    sides = (name.split(" ", 1) for name in NAMES)
    direct = [RULES_OF_THUMB.get(name, 0) * (1 if side == "my" else -1) for side, name in sides]
    shapes = ((len(NAMES), HIDDEN), HIDDEN, HIDDEN)
    return Network(np.float32(direct) * ODDS_PER_POINT, *(np.zeros(shape, np.float32) for shape in shapes))


def train(rounds: int, duels: int, seed: int) -> Iterator[tuple[Network, float]]:
    """After each round, the network and how well the one before foresaw the round's duels."""
    chance, noise, prior = Random(seed), np.random.default_rng(seed), rules_of_thumb()
    spreads = (0, 0.05, 0, 0.03)
    live = Network(*(p + np.float32(noise.normal(0, s, p.shape)) for p, s in zip(prior, spreads, strict=True)))
    steady = Network(*map(np.copy, prior))
    means, squares = ([np.zeros_like(part) for part in prior] for _ in range(2))
    turns, step = None, 0
    for number in range(rounds):
        new = Turns(*map(np.float32, zip(*(t for _ in range(duels) for t in duel(steady, chance)), strict=True)))
        error = np.mean((targets(steady, new) - chances(steady, new.played))[new.sure == 0] ** 2)
        turns = Turns(*map(np.concatenate, zip(turns, new, strict=True))) if turns else new
        rate, open_turns = RATE * (1 - 0.7 * number / rounds), np.flatnonzero(turns.sure == 0)
        for _ in range(2):
            wanted = targets(steady, turns)
            for _ in range(min(MOST_STEPS, 2 * len(open_turns) // BATCH) // 2 + 1):
                batch, step = noise.choice(open_turns, BATCH), step + 1
                slopes = gradients(live, turns.played[batch], wanted[batch])
                for part, home, slope, mean, square, smooth in zip(
                    live, prior, slopes, means, squares, steady, strict=True
                ):  # Adam, with a running average of the weights to play by
                    mean += 0.1 * (slope - mean)
                    square += max(0.005, 1 / step) * (slope * slope - square)
                    part -= rate * (mean / (np.sqrt(square) + 1e-5) + DECAY * (part - home))
                    smooth += max(0.006, 3 / (step + 2)) * (part - smooth)
        yield steady, float(error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--duels", type=int, default=500, help="in each round (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    arguments.out.parent.mkdir(parents=True, exist_ok=True)
    for number, (network, error) in enumerate(train(arguments.rounds, arguments.duels, arguments.seed), 1):
        np.savez(arguments.out, **network._asdict())
        print(f"Round {number}: squared error {error:.4f}, {time.process_time():.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
