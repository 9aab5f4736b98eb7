"""Suits and colours: what each is called, and how it looks."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

Paint: TypeAlias = Annotated[str, Field(pattern="^#[0-9a-f]{6}$")]
Frame: TypeAlias = Literal["pips", "emblem", "colour"]
LONGEST_SYMBOL = 20
SHAPES = {
    "spade": "♠♤", "heart": "♥♡", "club": "♣♧", "diamond": "♦♢", "circle": "●○o", "triangle": "▲△^",
    "cross": "✚+", "square": "■□#", "star": "★☆*", "ring": "◎", "hexagon": "⬢", "moon": "☾", "bolt": "ϟ",
}  # fmt: skip
"""The symbols that are drawn, each with its sign in text, and then other signs that may be typed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Suit:
    """A suit or a colour. Cards, moves and events know it by its name."""

    name: Annotated[str, Field(pattern=r"^\w{1,20}$")]
    colour: Paint
    symbol: Annotated[str, Field(pattern=r"^[^\p{Cc}]+$", max_length=LONGEST_SYMBOL)]
    """One of the SHAPES, or an emoji."""
    frame: Frame = "pips"
    """Its cards are like common playing cards, or have one large symbol, or are filled with its colour."""
    letter: str = ""
    """The H of 7H. Without one, a card is written as red-7."""
    four_colour: Paint | None = None
    """Its colour in the four-colour deck, if that differs."""
    place: int = 0
    """In a sorted hand."""

    @property
    def is_colour(self) -> bool:
        return self.frame == "colour"

    @property
    def kind(self) -> str:
        return "colour" if self.is_colour else "suit"

    @property
    def signs(self) -> tuple[str, ...]:
        """What stands for it in text, the usual sign first. A colour always goes by its name."""
        return () if self.is_colour else tuple(SHAPES.get(self.symbol, [self.symbol]))

    def card(self, rank: str) -> str:
        """The notation of its card of that rank."""
        return rank + self.letter if self.letter else f"{self.name}-{rank}"
