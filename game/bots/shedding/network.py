"""The two small networks that a shedding game's expert has learnt. `scripts/train_shedding.py` fits them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.resources import ASSETS

Numbers: TypeAlias = NDArray[np.floating]
Layers: TypeAlias = list[Numbers]
"""Each layer's weights and then its biases."""


def activations(layers: Layers, rows: Numbers) -> list[Numbers]:
    """What goes into each layer, and last a score for each row."""
    seen = [rows]
    for at in range(0, len(layers) - 2, 2):
        seen.append(np.maximum(seen[-1] @ layers[at] + layers[at + 1], 0))
    return [*seen, seen[-1] @ layers[-2] + layers[-1]]


@dataclass(frozen=True)
class Networks:
    """Each scores rows that describe a move and the position it leaves."""

    taste: Layers
    """How much to like the move: the logarithm of how often to play it, give or take a constant."""
    odds: Layers
    """The log-odds of being the next to go out, after the move."""

    def save(self, path: Path) -> None:
        np.savez(path, *self.taste, *self.odds)


def weights_file(game: str) -> Path:
    return ASSETS / "bots" / f"{game}.npz"


@cache
def learnt(game: str) -> Networks:
    with np.load(weights_file(game)) as stored:
        # In double precision, so that machines which add in another order still agree on the move.
        layers = [stored[name].astype(np.float64) for name in stored.files]
    return Networks(layers[: len(layers) // 2], layers[len(layers) // 2 :])
