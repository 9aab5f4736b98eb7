"""The two networks that `scripts/train_shedding.py` trains for each engine. They score an eye's rows."""

from functools import cache

import numpy as np

from game.bots.network import load, logistic, scores, weights_file


class Networks:
    def __init__(self, engine: str) -> None:
        self._taste, self._odds = load(weights_file(engine))

    def likings(self, rows: list[list[float]]) -> list[float]:
        """For each move, the logarithm of how often to play it, give or take a constant."""
        likings: list[float] = scores(self._taste, np.array(rows, float)).tolist()
        return likings

    def chance(self, row: list[float]) -> float:
        """Of being the next to go out, after the move."""
        return float(logistic(scores(self._odds, np.array([row], float)))[0])


learnt = cache(Networks)
