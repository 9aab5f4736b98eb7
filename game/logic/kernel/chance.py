"""Seeded randomness that is plain data and falls the same way on every machine."""

import hashlib
import random
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
SEED_BITS = 48


def derive_seed(*parts: object) -> int:
    """A seed that tells nothing of its parts or its siblings. 48 bits, so that any JSON reader keeps it."""
    return int.from_bytes(hashlib.sha256("/".join(map(str, parts)).encode()).digest()[: SEED_BITS // 8])


@dataclass(slots=True)
class Dice:
    seed: int
    rolls: int = 0

    def shuffled(self, things: list[T]) -> list[T]:
        # Python promises a stable sequence only from random(), not from shuffle().
        self.rolls += 1
        roll = random.Random(derive_seed(self.seed, self.rolls)).random
        return sorted(things, key=lambda _: roll())
