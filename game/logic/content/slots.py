"""The slot machine: three reels, of which the second and third sometimes copy the one before."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from game.logic.errors import IllegalMove

REELS = 3


@dataclass(frozen=True, slots=True)
class Symbol:
    art: str
    weight: int = 1


@dataclass(frozen=True, slots=True)
class Spin:
    bet: int
    """0 for a free spin."""
    reels: tuple[int, ...]
    """The number on each reel, from 1: a symbol's place on the machine."""
    change: int
    """What it did to the score."""


@dataclass(frozen=True, slots=True)
class Machine:
    symbols: tuple[Symbol, ...]
    copy_percent: int
    pays: int
    """Three alike return the bet this many times over, the bet itself included."""
    free_spin: int
    """The bet that the house puts up for a player with no points."""

    @property
    def odds(self) -> Fraction:
        """The true chance of three alike."""
        copy, total = Fraction(self.copy_percent, 100), sum(symbol.weight for symbol in self.symbols)
        rolls = (Fraction(symbol.weight, total) for symbol in self.symbols)
        return sum((roll * (copy + (1 - copy) * roll) ** (REELS - 1) for roll in rolls), Fraction())

    def spin(self, score: int, bet: int, seed: int) -> Spin:
        """With no points, the bet must be 0 and the spin is free. Raises IllegalMove."""
        if not (1 <= bet <= score or (bet == 0 and score <= 0)):
            raise IllegalMove(f"Bet from 1 to {score}." if score > 0 else "You have no points to bet.")
        roll = Random(seed).random
        strip = [number for number, symbol in enumerate(self.symbols, 1) for _ in range(symbol.weight)]
        reels: list[int] = []
        for _ in range(REELS):
            copies = reels and roll() * 100 < self.copy_percent
            reels.append(reels[-1] if copies else strip[int(roll() * len(strip))])
        won = len(set(reels)) == 1
        return Spin(bet, tuple(reels), (bet or self.free_spin) * (self.pays - 1) if won else -bet)
