"""The kind of small network that the experts evaluate with. `scripts/learning.py` fits them."""

from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from game.resources import ASSETS

Floats: TypeAlias = NDArray[np.floating]
Layers: TypeAlias = list[Floats]
"""Weights and biases by turns. The last layer is one unit wide."""


def onward(layers: Layers, sums: Floats) -> list[Floats]:
    """From the first layer's weighted sums: what goes into each later layer, and last the scores."""
    found = [sums + layers[1]]
    for weights, biases in zip(layers[2::2], layers[3::2], strict=True):
        found.append(np.maximum(found[-1], 0, out=found[-1]) @ weights + biases)
    return [*found[:-1], found[-1][..., 0]]


def scores(layers: Layers, rows: ArrayLike) -> Floats:
    return onward(layers, np.asarray(rows) @ layers[0])[-1]


def logistic(odds: Floats) -> Floats:
    chance: Floats = 0.5 + 0.5 * np.tanh(odds / 2)
    return chance


def weights_file(engine: str) -> Path:
    return ASSETS / "bots" / f"{engine}.npz"


@cache
def trained(engine: str, precision: DTypeLike = np.float64) -> list[Layers]:
    return load(weights_file(engine), precision)


def load(path: Path, precision: DTypeLike = np.float64) -> list[Layers]:
    """Double precision makes machines that add in another order agree on the move; single is quicker."""
    networks: list[Layers] = [[]]
    with np.load(path) as stored:
        for name in stored.files:
            networks[-1].append(stored[name].astype(precision))
            if networks[-1][-1].shape == (1,):
                networks.append([])
    return networks[:-1]
