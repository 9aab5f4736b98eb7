"""Make 24 in the terminal, where the cards are a question and nobody holds or sheds them."""

from collections.abc import Sequence

from rich.console import RenderableType

from game.logic.kernel.cards import Card
from game.logic.kernel.view import View
from game.terminal.pictures.usual import Pictures


class Make24Pictures(Pictures[View]):
    advice = "The clock runs until you move."
    counts_cards = False

    def hand_lines(self, view: View, new: Sequence[Card]) -> list[RenderableType]:
        return [self.cards(view.hand), *self.other_moves(view, "Or type ")]
