"""The order of a pack's ranks and suits, and the ranks that can make a run."""

import math
import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeAlias

from game.logic.errors import SetupError
from game.logic.games.climbing.options import ClimbingOptions
from game.logic.kernel.cards import JOKERS, Card, Face

TWO, EIGHT = "2", "8"
"""The ranks that some rules name."""
Height: TypeAlias = tuple[bool, int, int]
"""Whether it is a trump, then its rank, then its suit. The greater beats the less."""
Span: TypeAlias = tuple[int, ...]
"""Strengths in a row."""


class Ladder:
    def __init__(self, faces: Mapping[Card, Face], options: ClimbingOptions) -> None:
        suited = max((face.strength for face in faces.values() if face.suit), default=math.inf)
        self.jokers = {f.strength for f in faces.values() if f.rank in JOKERS or f.strength > suited}
        """Their strengths. A mod's joker is a card that outranks every card of a suit."""
        self.suits = _rising_suits(faces, options.suit_order) if options.suits_rank else []
        """From low to high; empty where suits do not rank."""
        self._suit_heights = {suit: height for height, suit in enumerate(self.suits, 1)}
        self.runners = frozenset(
            card
            for card, face in faces.items()
            if self.turns_over(face) and (face.rank != TWO or options.two_in_runs)
        )
        """The cards that may be in a run."""
        self.rungs = {face.strength: face for card, face in [*faces.items()][::-1] if card in self.runners}
        """A card of each strength that may be in a run, to name it by."""
        self.stretches: list[Span] = [()]
        """The longest runs that there could be."""
        for strength in sorted({face.strength for face in faces.values()}):
            if strength in self.rungs:
                self.stretches[-1] += (strength,)
            elif self.stretches[-1]:
                self.stretches.append(())

    def turns_over(self, face: Face) -> bool:
        """In a revolution, which leaves trumps and jokers on top."""
        return not face.trump and face.strength not in self.jokers

    def rank_height(self, face: Face, upside_down: bool) -> int:
        return -face.strength if upside_down and self.turns_over(face) else face.strength

    def suit_height(self, suit: str) -> int:
        return self._suit_heights.get(suit, 0)

    def spans(self, length: int, lowest: int, highest: int) -> list[Span]:
        """Every way to have so many ranks in a row that take in these two."""
        return [
            stretch[at : at + length]
            for stretch in self.stretches
            for at in range(len(stretch) - length + 1)
            if stretch[at] <= lowest and highest <= stretch[at + length - 1]
        ]


def _rising_suits(faces: Mapping[Card, Face], written: str) -> list[str]:
    """Any that the rule leaves out come lowest, so that it serves a deck of other suits too."""
    named = dict.fromkeys(re.findall(r"\w+", written.lower()))
    dealt = dict.fromkeys(face.suit for face in faces.values() if face.suit)
    unnamed = [suit for suit in reversed(dealt) if suit not in named]
    for word in named:
        if word not in dealt and (meant := get_close_matches(word, unnamed, n=1, cutoff=0.75)):
            raise SetupError(f'suit_order has the unknown suit "{word}"; did you mean "{meant[0]}"?')
    return unnamed + [suit for suit in named if suit in dealt]
