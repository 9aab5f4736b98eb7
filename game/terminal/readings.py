"""The question that follows a typed play whose wild cards can be read in several ways."""

from dataclasses import replace

from rich.console import RenderableType
from rich.padding import Padding

from game.logic.descriptions.base import AnyDescription
from game.logic.errors import IllegalMove
from game.logic.kernel.view import View
from game.logic.table.model import TableModel
from game.terminal.pages import glossary


def readings(
    description: AnyDescription, view: View, model: TableModel, text: str
) -> tuple[str, dict[str, str]]:
    """The question, and a label for each move that the text may be. There are none if it leaves no doubt."""
    rules = description.rules
    try:
        move = rules.parse(text, view.hand)
        whole = None if move.choice or not move.cards else rules.check(view, move)
    except IllegalMove:
        whole = None
    if not (whole and whole.choice):
        return "", {}
    pieces = list(model.hand)
    picked = [pieces.pop([piece.card for piece in pieces].index(card)).id for card in whole.cards]
    question = description.picking(model).of(picked).question
    if not question or question.topic != "choice":
        return "", {}
    choices = sorted(question.answers, key=lambda choice: choice != whole.choice)
    return question.title, {str(replace(whole, choice=each)): question.answers[each] for each in choices}


def readings_text(ways: dict[str, str]) -> RenderableType:
    numbered = ((str(number), label) for number, label in enumerate(ways.values(), 1))
    return Padding(glossary(numbered), (0, 0, 0, 2), expand=False)


def reading_chosen(ways: dict[str, str], answer: str) -> str:
    """The move of that number, or the first for a bare Enter. Raises IllegalMove."""
    by_number = {str(number): move for number, move in enumerate(ways, 1)}
    if (answer or "1") not in by_number:
        raise IllegalMove(f"That is not 1 to {len(ways)}, so nothing was played.")
    return by_number[answer or "1"]
