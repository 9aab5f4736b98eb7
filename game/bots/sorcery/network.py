"""The small network that judges a position. scripts/train_sorcery.py fits it to duels against itself."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from game.bots.sorcery.features import Vector
from game.resources import ASSETS

WEIGHTS = ASSETS / "bots" / "sorcery.npz"


class Network(NamedTuple):
    direct: Vector
    """From each feature straight to the answer."""
    inward: Vector
    bias: Vector
    outward: Vector

    def hidden(self, features: Vector) -> Vector:
        active: Vector = np.maximum(features @ self.inward + self.bias, 0)
        return active

    def odds(self, features: Vector) -> Vector:
        """For each row of features, the logarithm of the odds on a win."""
        return features @ self.direct + self.hidden(features) @ self.outward


def chance_at(odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(odds / 2)


@cache
def trained() -> Network:
    with np.load(WEIGHTS) as arrays:
        return Network(**arrays)
