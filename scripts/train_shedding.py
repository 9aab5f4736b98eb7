"""Teach the expert of President, UNO or Crazy Eights by playing it against itself.

    OPENBLAS_NUM_THREADS=1 python -m scripts.train_shedding president

Each race to be the next seat out is an episode, and no other bot takes part. Two networks score each move:
`policy` learns how often to play it by clipped policy gradients (PPO), and `value` learns the chance of
winning the race after it by temporal differences.
"""

import argparse
import time
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from game.bots.bot import levels_of
from game.bots.climbing.features import SetFeatures
from game.bots.matching.features import MatchingFeatures
from game.bots.network import Floats, logistic, scores, weights_file
from game.bots.shedding.features import Features
from game.logic import Match
from game.logic.content import shipped_content
from game.logic.engines import engine_of
from game.logic.kernel.moves import Move
from scripts.learning import Adam, activations, gradients, save, untaught

FEATURES: dict[str, Any] = {
    "president": SetFeatures,
    "uno": MatchingFeatures,
    "crazy_eights": MatchingFeatures,
}
SEATS = {"president": 4, "uno": 2, "crazy_eights": 2}
"""Most deals have so many seats and the house rules."""
ROUNDS = {"president": 200, "uno": 200, "crazy_eights": 140}
VARIED = 0.15
"""The share of deals with other seats and options, which are also played on for the lower places."""
VARIED_TABLES = 120
HIDDEN = 64, 32
TABLES, DECISIONS, BATCH, EPOCHS = 96, 4096, 512, 3
"""Deals played side by side; decisions to a round and to a step; passes over each round's."""
RATE, TRACE, CLIP, CURIOSITY = 0.003, 0.7, 0.2, 0.01
"""Of learning, at first; how far results reach back; the most that a round moves a likelihood; the reward for
keeping an open mind."""


@dataclass
class Decision:
    rows: Floats
    chosen: int
    likelihood: float
    expected: float
    """The chance of winning the race, as it looked before choosing."""
    result: float = 0


@dataclass
class Deal:
    features: Features[Any, Any]
    state: Any
    to_the_end: bool
    stake: int = 1
    trails: dict[int, list[Decision]] = field(default_factory=dict)

    def play(self, move: Move) -> None:
        self.features.watch(self.features.rules.resolve(self.state, self.state.turn, move))

    def choices(self, finished: list[Decision]) -> list[Move]:
        """Play on to a real choice, or to the end and give none."""
        while True:
            places = self.features.places(self.state)
            if self.stake in places or self.state.outcome:
                for seat, trail in self.trails.items():
                    result = float(places[seat] == self.stake)
                    for decision in reversed(trail):
                        decision.result = result
                        result = TRACE * result + (1 - TRACE) * decision.expected
                    finished += trail
                if self.state.outcome or not self.to_the_end:
                    return []
                self.trails, self.stake = {}, self.features.at_stake(self.state)
            moves = self.features.candidates(self.state, self.state.turn)
            if len(moves) > 1:
                return list(moves)
            self.play(moves[0])


@cache
def table(game: str, number: int) -> Features[Any, Any]:
    """Table 0 is the usual one."""
    seats, options, random = SEATS[game], {}, Random(number)
    if number:
        about = shipped_content().game(game)
        seats = random.choice(
            [about.usual_seats, random.choice([count for count in about.seats if count > 1])]
        )
        switches = [each.key for each in engine_of(about).switches(about) if isinstance(each.default, bool)]
        # That one rule chooses between the two pairs of networks, so each learns only its own side of it.
        options = {name: random.random() < 0.4 for name in switches if name != "play_drawn_card"}
    rules = Match.new(game, seats, 1, options).rules
    if not levels_of(rules.game)["expert"].fits(rules):  # such a table is played without the networks
        return table(game, number + VARIED_TABLES)
    features: Features[Any, Any] = FEATURES[game](rules)
    return features


def deal(game: str, random: Random) -> Deal:
    varied = random.random() < VARIED
    features = table(game, random.randrange(1, VARIED_TABLES) if varied else 0).fork()
    state, events = features.rules.start(random.getrandbits(48), {})
    features.watch(events)
    return Deal(features, state, to_the_end=varied and features.rules.seats <= 4 and random.random() < 0.5)


def shares(logits: Floats, counts: Any) -> tuple[Floats, Any]:
    """The softmax within each decision's rows, and where each decision's rows start."""
    starts = np.cumsum(counts) - counts
    weights = np.exp(logits - np.repeat(np.maximum.reduceat(logits, starts), counts)) + 1e-9
    return weights / np.repeat(np.add.reduceat(weights, starts), counts), starts


def learn(batch: list[Decision], policy: Adam, value: Adam, rate: float, curiosity: float) -> None:
    rows, counts = np.concatenate([each.rows for each in batch]), np.array([len(each.rows) for each in batch])
    facts = [(each.chosen, each.likelihood, each.expected, each.result) for each in batch]
    chosen, before, expected, result = np.array(facts, np.float32).T
    seen = activations(policy.layers, rows)
    likelihoods, starts = shares(seen[-1], counts)
    chosen = starts + chosen.astype(int)
    gain, ratio = (result - expected) / np.std(result - expected), likelihoods[chosen] / before
    push = gain * ratio * np.where(gain > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    slope = -likelihoods * np.repeat(push, counts)
    slope[chosen] += push
    surprise = -np.log(likelihoods)
    entropy = np.repeat(np.add.reduceat(likelihoods * surprise, starts), counts)
    slope += curiosity * likelihoods * (surprise - entropy)
    policy.descend(gradients(policy.layers, seen, -slope.astype(np.float32)), rate)
    seen = activations(value.layers, rows[chosen])
    value.descend(gradients(value.layers, seen, logistic(seen[-1]) - result), rate)


def train(game: str, rounds: int, seed: int, path: Path) -> None:
    random = Random(seed)
    deals = [deal(game, random) for _ in range(TABLES)]
    first = deals[0]
    inputs = len(first.features.rows(first.state, first.state.turn, first.choices([]))[0])
    noise = np.random.default_rng(seed)
    policy, value = (Adam(untaught((inputs, *HIDDEN, 1), noise)) for _ in range(2))
    dealt = 0
    for done in range(rounds):
        finished: list[Decision] = []
        while len(finished) < DECISIONS:
            offers, numbers = [], []
            for at in range(TABLES):
                while not (moves := deals[at].choices(finished)):
                    deals[at], dealt = deal(game, random), dealt + 1
                offers.append(moves)
                numbers += deals[at].features.rows(deals[at].state, deals[at].state.turn, moves)
            rows = np.array(numbers, np.float32)
            likelihoods, starts = shares(scores(policy.layers, rows), np.array([*map(len, offers)]))
            chances = np.add.reduceat(likelihoods * logistic(scores(value.layers, rows)), starts)
            for each, moves, at, chance in zip(deals, offers, starts.tolist(), chances.tolist(), strict=True):
                weights = likelihoods[at : at + len(moves)].tolist()
                (chosen,) = random.choices(range(len(moves)), weights)
                decision = Decision(rows[at : at + len(moves)], chosen, weights[chosen], chance)
                each.trails.setdefault(each.state.turn, []).append(decision)
                each.play(moves[chosen])
        left = 1 - done / rounds
        for _ in range(EPOCHS):
            random.shuffle(finished)
            steps = len(finished) // BATCH
            for step in range(steps):
                learn(finished[step::steps], policy, value, RATE * (0.05 + left), CURIOSITY * (0.5 + left))
        if (done + 1) % 25 == 0 or done + 1 == rounds:
            print(f"round {done + 1}: {dealt} deals, {time.process_time():.0f} s of CPU", flush=True)
    save(path, [policy.layers, value.layers])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=FEATURES)
    parser.add_argument("--rounds", type=int, help=f"of {DECISIONS} decisions each; by default {ROUNDS}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="where to save the weights, in place of the shipped ones")
    asked = parser.parse_args()
    train(asked.game, asked.rounds or ROUNDS[asked.game], asked.seed, asked.out or weights_file(asked.game))
