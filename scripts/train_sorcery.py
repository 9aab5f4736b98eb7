"""Fits the network of Sorcery's expert to duels against itself: `python -m scripts.train_sorcery`.

It starts from `normal`'s rules of thumb. Each round plays new duels, then moves the worth of every turn
so far toward that of the best reply found to it, and a little toward how the duel went on.
"""

import argparse
import time
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.bots.network import Floats, Layers, logistic, weights_file
from game.bots.sorcery.evaluation import ODDS_PER_POINT
from game.bots.sorcery.features import NAMES, features
from game.bots.sorcery.networks import TRAINING_DECKS, learnt_evaluation, odds
from game.bots.sorcery.turns import WON, TurnSearch
from game.logic.games.sorcery import Sorcery
from game.logic.match import rules_for
from scripts.learning import Adam, activations, follow, gradients, save, untaught

HIDDEN, BATCH, RATE, DECAY = 48, 256, 1.5e-3, 0.1
TRACE = 0.55
"""How much of each later surprise is put down to a turn."""
EXPLORATION, BLUR = 0.06, 0.12
"""The share of turns that stop anywhere at all, and the noise on the rest: poor play must be learnt too."""
MOST_STEPS = 600
"""In one round."""
RULES_OF_THUMB = {
    "player root life": 5.5, "player hoard": 5.3, "player held": 1.2, "board count": 1.2, "board attack": 3.3,
    "board defence": 2.4, "board guard": 0.5, "board drain": 1, "board venom": 2, "board talent": 3,
    "ritual rite": 3,
}  # fmt: skip


class Turns(NamedTuple):
    """Turn after turn of whole duels."""

    played: Floats
    """The features where the turn stopped."""
    best: Floats
    """Those of the best place found to stop."""
    sure: Floats
    """1 where the turn could win outright, and otherwise 0."""
    result: Floats
    """For a duel's last turn, its player's score; otherwise NaN."""


@cache
def table(first: str, second: str, refill: bool) -> Sorcery:
    rules = rules_for("sorcery", 2, {"refill": refill}, [first, second])
    assert isinstance(rules, Sorcery)
    return rules


def duel(networks: list[Layers], chance: Random) -> Iterator[tuple[Floats, Floats, float, float]]:
    first = chance.choice(TRAINING_DECKS)
    second = first if chance.random() < 0.6 else chance.choice(TRAINING_DECKS)
    rules = table(first, second, chance.random() < 0.06)
    evaluate, seen = learnt_evaluation(rules, networks), features(rules).of
    state, _ = rules.start(chance.getrandbits(48), {})
    while not state.outcome:
        turn = TurnSearch(rules, evaluate, state)
        plans = turn.plans(budget=80, slack=0.15)
        best = played = plans[0].end
        if best.odds < WON:
            blur = 10 if chance.random() < EXPLORATION else BLUR
            played = max(plans, key=lambda plan: plan.odds + chance.gauss(0, blur)).end
        state = turn.finished(played.state)
        points = state.outcome.points if state.outcome else None
        result = (1 + points[turn.seat] - points[1 - turn.seat]) / 2 if points else np.nan
        yield seen(played.state, turn.seat), seen(best.state, turn.seat), best.odds >= WON, result


def targets(networks: list[Layers], turns: Turns) -> Floats:
    played, best = (np.maximum(logistic(odds(networks, rows)), turns.sure) for rows in turns[:2])
    wanted: Floats = played
    for _ in range(12):  # each pass carries the surprises one turn further back
        reply = np.roll(best + TRACE * (wanted - played), -1)
        wanted = np.where(np.isnan(turns.result), 1 - reply, turns.result)
    return wanted


def slopes(networks: list[Layers], rows: Floats, wanted: Floats) -> Layers:
    seen = [activations(layers, rows) for layers in networks]
    error = (logistic(np.sum([each[-1] for each in seen], axis=0)) - wanted) / len(rows)
    return [*chain(*map(gradients, networks, seen, [error] * len(networks)))]


def rules_of_thumb() -> Layers:
    """Much as `normal` judges. Training starts here, and the weights decay toward it."""
    sides = (name.split(" ", 1) for name in NAMES)
    points = [[RULES_OF_THUMB.get(name, 0) * (1 if side == "my" else -1)] for side, name in sides]
    return [np.array(points, "f") * ODDS_PER_POINT, np.zeros(1, "f")]


def train(rounds: int, duels: int, seed: int) -> Iterator[tuple[list[Layers], float]]:
    """After each round, the networks and how well those before foresaw the round's duels."""
    chance, noise = Random(seed), np.random.default_rng(seed)
    live = [rules_of_thumb(), untaught((len(NAMES), HIDDEN, 1), noise)]
    steady = [[layer.copy() for layer in layers] for layers in live]
    home = [*rules_of_thumb(), *map(np.zeros_like, live[1])]
    learner, turns, step = Adam([*chain(*live)]), None, 0
    for number in range(rounds):
        played = [turn for _ in range(duels) for turn in duel(steady, chance)]
        new = Turns(*(np.array(column, "f") for column in zip(*played, strict=True)))
        error = np.mean((targets(steady, new) - logistic(odds(steady, new.played)))[new.sure == 0] ** 2)
        turns = Turns(*map(np.concatenate, zip(turns, new, strict=True))) if turns else new
        rate, open_turns = RATE * (1 - 0.7 * number / rounds), np.flatnonzero(turns.sure == 0)
        for _ in range(2):
            wanted = targets(steady, turns)
            for _ in range(min(MOST_STEPS, 2 * len(open_turns) // BATCH) // 2 + 1):
                batch, step = noise.choice(open_turns, BATCH), step + 1
                learner.descend(slopes(live, turns.played[batch], wanted[batch]), rate)
                follow(learner.layers, home, rate * DECAY)
                follow([*chain(*steady)], learner.layers, max(0.006, 3 / (step + 2)))
        yield steady, float(error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--duels", type=int, default=400, help="in each round (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=weights_file("sorcery"))
    arguments = parser.parse_args()
    for number, (networks, error) in enumerate(train(arguments.rounds, arguments.duels, arguments.seed), 1):
        save(arguments.out, networks)
        print(f"Round {number}: squared error {error:.4f}, {time.process_time():.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
