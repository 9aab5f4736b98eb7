"""Trains Landlord's expert by self-play, with numpy alone: `python -m scripts.train_landlord`.

Each round plays a batch of deals. The value network, which sees every hand, learns the chance of winning
from TD(lambda) returns. The policy network, which sees one seat's view, learns how far each of its plays
moved that chance. Taking the chance away removes the luck of the deal from what the policy has to learn.
A run that is stopped carries on from its checkpoint.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from game.bots.landlord import features
from game.bots.landlord.deals import DECK, SEATS, Deals
from game.bots.landlord.networks import GAIN_SCALE, Networks, best_of_each, inputs
from game.bots.landlord.packed import Words, sizes
from game.bots.network import Floats, logistic, weights_file
from game.logic.games.landlord.combinations import RUN_RANKS
from game.logic.games.landlord.rules import HAND, KITTY
from scripts.learning import Muon, activations, follow, gradients, save, untaught

POLICY = (64 * (features.POSITION_WORDS + features.PLAY_WORDS), 256, 192, 96, 1)
VALUE = (64 * features.TABLE_WORDS, 256, 128, 64, 1)
DEALS_A_ROUND, BATCH = 512, 2048
EXPLORATION = 0.015
"""The share of plays made at random, so that the policy also learns what bad ones cost."""
AVERAGING = 0.03
"""How fast the weights that are kept follow the learner's, a round."""

# From the start of a run to its end.
STEP = (0.012, 0.0008)
TEMPERATURE = (0.025, 0.008)
LAMBDA = (0.85, 0.7)


class Learner:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self.layers = untaught(shape, np.random.default_rng(0))
        self.kept = [layer.copy() for layer in self.layers]
        self._descent = Muon(self.layers)

    def learn(self, words: Words, targets: Floats, step: float, *, chances: bool) -> float:
        """One step on one batch. Returns the mean squared error."""
        seen = activations(self.layers, inputs(words))
        error = (logistic(seen[-1]) if chances else seen[-1]) - targets
        self._descent.descend(gradients(self.layers, seen, error / len(error)), step)
        return float(np.mean(error**2))


def deal(count: int, random: np.random.Generator) -> Deals:
    """In half the deals anyone may be landlord. In the rest it is whoever has the most top cards."""
    cards = 1 << 4 * random.permuted(np.tile(DECK, (count, 1)), axis=1)
    kitty = cards[:, : KITTY[SEATS]].sum(axis=1)
    hands = cards[:, KITTY[SEATS] :].reshape(count, SEATS, HAND[SEATS]).sum(axis=2)
    strength = sizes(hands >> 4 * len(RUN_RANKS)) * (random.random((count, 1)) < 0.5)
    hands = np.take_along_axis(hands, np.argsort(random.random(hands.shape) - strength), axis=1)
    hands[:, 0] += kitty
    return Deals.dealt(hands, kitty)


def self_play(
    networks: Networks, random: np.random.Generator, temperature: float, lam: float
) -> tuple[tuple[Words, Floats], tuple[Words, Floats]]:
    """What the two networks were shown in a round, and what each should have said."""
    deals, turns, returns = deal(DEALS_A_ROUND, random), [], np.zeros(DEALS_A_ROUND, "f")
    while len(deals):
        row, play = deals.legal_plays()
        options = np.bincount(row)
        chosen, free = play[np.cumsum(options) - 1], options > 1
        shown = np.empty((0, POLICY[0] // 64), np.int64)
        if free.any():
            choosers, play, row = deals.rows(free), play[free[row]], np.cumsum(free)[row[free[row]]] - 1
            positions, plays = features.position(choosers), features.plays(choosers, row, play)
            in_earnest = (random.random(len(choosers)) > EXPLORATION)[row]
            scores = networks.gains(positions, row, plays) * in_earnest
            best = best_of_each(row, scores + temperature * random.gumbel(size=len(row)))
            chosen[free], shown = play[best], np.hstack([positions, plays[best]])
        turns.append((deals.turn == 0, deals.number, features.table(deals), free, shown))
        out = deals.play(chosen)
        returns[deals.number[out]] = turns[-1][0]
        deals = deals.rows(~out)

    for_policy, for_value = [], []
    for landlord_moves, number, tables, free, shown in reversed(turns):
        values = networks.chances(tables)
        earned = returns[number] if landlord_moves else 1 - returns[number]
        for_policy.append((shown, GAIN_SCALE * (earned - values)[free]))
        for_value.append((tables, earned))
        blend = lam * earned + (1 - lam) * values
        returns[number] = blend if landlord_moves else 1 - blend
    policy, value = (tuple(map(np.concatenate, zip(*each, strict=True))) for each in (for_policy, for_value))
    return policy, value


def train(rounds: int, checkpoint: Path, weights: Path) -> None:
    learners = [Learner(shape) for shape in (POLICY, VALUE)]
    arrays = [array for learner in learners for array in learner.layers + learner.kept]
    done = 0
    if checkpoint.exists():
        with np.load(checkpoint) as stored:
            done = int(stored["done"])
            for at, array in enumerate(arrays):
                array[...] = stored[f"arr_{at}"]
    for number in range(done + 1, rounds + 1):
        random = np.random.default_rng(number)
        step, temperature, lam = (a + (b - a) * number / rounds for a, b in (STEP, TEMPERATURE, LAMBDA))
        lessons = self_play(Networks(*(learner.layers for learner in learners)), random, temperature, lam)
        errors = []
        for learner, (words, targets), chances in zip(learners, lessons, (False, True), strict=True):
            batches = np.array_split(random.permutation(len(words)), len(words) // BATCH)
            errors.append(
                np.mean([learner.learn(words[b], targets[b], step, chances=chances) for b in batches])
            )
            follow(learner.kept, learner.layers, max(AVERAGING, 8 / (number + 7)))
        if number % 20 == 0 or number == rounds:
            draft = checkpoint.with_suffix(".draft.npz")
            np.savez(draft, *arrays, done=number)
            draft.replace(checkpoint)
            save(weights, [learner.kept for learner in learners])
            progress = f"{number * DEALS_A_ROUND:,} deals, {time.process_time() / 60:.1f} CPU-minutes"
            print(f"{progress}; squared errors: policy {errors[0]:.3f}, value {errors[1]:.4f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1400, help=f"of {DEALS_A_ROUND} deals each")
    parser.add_argument("--checkpoint", type=Path, default=Path("build/landlord-checkpoint.npz"))
    parser.add_argument("--weights", type=Path, default=weights_file("landlord"))
    arguments = parser.parse_args()
    arguments.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    train(arguments.rounds, arguments.checkpoint, arguments.weights)


if __name__ == "__main__":
    main()
