"""The two networks that `scripts/train_landlord.py` trains by self-play.

The player sees what one seat knows, and scores each play by how much it changes the side's chance. The
judge sees every hand and gives that chance, so at a real table it is only ever shown guesses.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.bots.landlord import features
from game.bots.landlord.deals import Deals
from game.bots.landlord.packed import Numbers, Words
from game.resources import ASSETS

Floats: TypeAlias = NDArray[np.float32]
Layers: TypeAlias = list[Floats]
"""Weights and biases by turns."""

WEIGHTS = ASSETS / "bots" / "landlord.npz"
GAIN_SCALE = 8
"""The player's output is a gain in chance times this, to keep it near 1."""


def inputs(words: Words) -> Floats:
    octets = words.astype("<i8").view(np.uint8)
    return np.unpackbits(octets, axis=1, bitorder="little").astype(np.float32)


def activations(layers: Layers, first: Floats) -> list[Floats]:
    """Every layer's output, given the first one's weighted sums. The last is a single column."""
    found = [first + layers[1]]
    for weights, biases in zip(layers[2::2], layers[3::2], strict=True):
        found.append(np.maximum(found[-1], 0, out=found[-1]) @ weights + biases)
    return found


def logistic(odds: Floats) -> Floats:
    chance: Floats = 0.5 + 0.5 * np.tanh(odds / 2)
    return chance


def best_of_each(row: Numbers, scores: Floats) -> Numbers:
    """Where each row's highest score is. The rows must count up from 0."""
    highest = np.maximum.reduceat(scores, np.flatnonzero(np.diff(row, prepend=-1)))
    best, found = np.empty(len(highest), np.int64), np.flatnonzero(scores == highest[row])
    best[row[found]] = found
    return best


@dataclass
class Networks:
    player: Layers
    judge: Layers

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> Self:
        with np.load(path) as stored:
            arrays = [stored[name].astype(np.float32) for name in stored.files]
        return cls(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *(array.astype(np.float16) for array in self.player + self.judge))

    def gains(self, positions: Words, row: Numbers, plays: Words) -> Floats:
        """A position's share of the first layer is worked out once, for all its plays."""
        of_position, of_play = np.split(self.player[0], [64 * features.POSITION_WORDS])
        first = (inputs(positions) @ of_position)[row] + inputs(plays) @ of_play
        return activations(self.player, first)[-1][:, 0] / GAIN_SCALE

    def chances(self, tables: Words) -> Floats:
        """For the side of the seat to move."""
        return logistic(activations(self.judge, inputs(tables) @ self.judge[0])[-1][:, 0])

    def choose(self, deals: Deals) -> Numbers:
        """The player's best play in each deal."""
        row, play = deals.legal_plays()
        gains = self.gains(features.position(deals), row, features.plays(deals, row, play))
        return play[best_of_each(row, gains)]
