"""Gradient descent for the networks of `game/bots/network.py`, as every training script uses it."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.bots.network import Floats, Layers, onward


def untaught(shape: Sequence[int], random: np.random.Generator) -> Layers:
    """`shape` is each layer's width, from the inputs down to 1."""
    layers: Layers = []
    for rows, columns in pairwise(shape):
        spread = (2 / rows) ** 0.5 if columns > 1 else 0.01
        layers += [random.normal(0, spread, (rows, columns)).astype("f"), np.zeros(columns, "f")]
    return layers


def activations(layers: Layers, rows: Floats) -> list[Floats]:
    """What goes into each layer, and last a score for each row."""
    return [rows, *onward(layers, rows @ layers[0])]


def gradients(layers: Layers, seen: list[Floats], slope: Floats) -> Layers:
    """Of a loss, given the activations `seen` and how the loss rises with each row's score."""
    found: Layers = []
    slope = slope[:, None]
    for at, below in reversed(list(enumerate(seen[:-1]))):
        found[:0] = below.T @ slope, slope.sum(axis=0)
        if at:
            slope = (slope @ layers[2 * at].T) * (below > 0)
    return found


def follow(kept: Layers, live: Layers, share: float) -> None:
    """Move a running average of the weights, which plays more steadily than the latest do."""
    for average, layer in zip(kept, live, strict=True):
        average += share * (layer - average)


def save(path: Path, networks: Sequence[Layers]) -> None:
    np.savez_compressed(path, *(array.astype(np.float16) for layers in networks for array in layers))


class Adam:
    """For small networks over measurements of every scale."""

    def __init__(self, layers: Layers) -> None:
        self.layers, self._steps = layers, 0
        self._means, self._squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))

    def descend(self, slopes: Layers, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for layer, slope, mean, square in zip(self.layers, slopes, self._means, self._squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope + 1e-12 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-5)


class Muon:
    """For wide networks and big batches: momentum, with each weight matrix's step orthogonalised."""

    def __init__(self, layers: Layers) -> None:
        self.layers = layers
        self._momenta = [np.zeros_like(layer) for layer in layers]

    def descend(self, slopes: Layers, rate: float) -> None:
        for layer, slope, momentum in zip(self.layers, slopes, self._momenta, strict=True):
            momentum *= 0.9
            momentum += slope
            way = momentum / (np.linalg.norm(momentum) + 1e-12)
            if layer.ndim == 2 and layer.shape[1] > 1:
                for _ in range(4):  # Newton-Schulz steps, which push every singular value towards 1
                    square = way.T @ way
                    way = 3.4445 * way + way @ (2.0315 * square @ square - 4.775 * square)
                layer *= 1 - 0.02 * rate
            layer -= rate * way
