"""How the expert judges a position. scripts/train_sorcery.py fits the networks to duels against itself."""

from collections.abc import Sequence
from functools import cache

from game.bots.network import Floats, Layers, load, scores, weights_file
from game.bots.sorcery.features import features
from game.bots.sorcery.turns import Judge
from game.logic.sorcery import Sorcery

WEIGHTS = weights_file("sorcery")


@cache
def trained() -> list[Layers]:
    return load(WEIGHTS)


def odds(networks: Sequence[Layers], rows: Floats) -> Floats:
    """The logarithm of the odds on a win: one network weighs each feature alone, and one corrects it."""
    plain, subtle = networks
    return scores(plain, rows) + scores(subtle, rows)


def judge(rules: Sorcery, networks: Sequence[Layers]) -> Judge:
    seen = features(rules).of
    # Rounded, so that one machine's way of adding up does not break a tie that another's keeps.
    return lambda state, seat: round(float(odds(networks, seen(state, seat))), 3)
