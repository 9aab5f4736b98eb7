"""The two networks that `scripts/train_landlord.py` trains by self-play.

The player sees what one seat knows, and scores each play by how much it changes the side's chance. The
judge sees every hand and gives that chance, so at a real table it is only ever shown guesses.
"""

from typing import NamedTuple

import numpy as np

from game.bots.landlord import features
from game.bots.landlord.deals import Deals
from game.bots.landlord.packed import Numbers, Words
from game.bots.network import Floats, Layers, logistic, onward, scores

GAIN_SCALE = 8
"""The player's output is a gain in chance times this, to keep it near 1."""


def inputs(words: Words) -> Floats:
    octets = words.astype("<i8").view(np.uint8)
    return np.unpackbits(octets, axis=1, bitorder="little").astype(np.float32)


def best_of_each(row: Numbers, merits: Floats) -> Numbers:
    """Where each row's highest merit is. The rows must count up from 0."""
    highest = np.maximum.reduceat(merits, np.flatnonzero(np.diff(row, prepend=-1)))
    best, found = np.empty(len(highest), np.int64), np.flatnonzero(merits == highest[row])
    best[row[found]] = found
    return best


class Networks(NamedTuple):
    player: Layers
    judge: Layers

    def gains(self, positions: Words, row: Numbers, plays: Words) -> Floats:
        """A position's share of the first layer is worked out once, for all its plays."""
        of_position, of_play = np.split(self.player[0], [64 * features.POSITION_WORDS])
        first = (inputs(positions) @ of_position)[row] + inputs(plays) @ of_play
        return onward(self.player, first)[-1] / GAIN_SCALE

    def chances(self, tables: Words) -> Floats:
        """For the side of the seat to move."""
        return logistic(scores(self.judge, inputs(tables)))

    def choose(self, deals: Deals) -> Numbers:
        """The player's best play in each deal."""
        row, play = deals.legal_plays()
        gains = self.gains(features.position(deals), row, features.plays(deals, row, play))
        return play[best_of_each(row, gains)]
