"""What a player may ask to read: the help, the rules and the legal moves."""

from collections.abc import Iterable, Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from game.logic.kernel.moves import Move
from game.logic.kernel.rulebook import rules_page
from game.logic.kernel.rules import AnyRules
from game.terminal.pictures.usual import AnyPictures

MOST_LABELLED = 20
"""More moves than this would scroll the hand away at a line each."""


def section(heading: str, body: RenderableType) -> Group:
    return Group(Text(heading, "heading"), Padding(body, (0, 0, 1, 2), expand=False))


def glossary(entries: Iterable[tuple[str, str]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="typed", overflow="fold")
    for term, meaning in entries:
        grid.add_row(term, meaning)
    return grid


def help_text(pictures: AnyPictures, *, shared: bool) -> Group:
    rules = pictures.rules
    moves = f"{rules.examples}\n{pictures.advice}"
    hint = "The expert's move, why, and your chance; ask again for the next best"
    commands = {
        "hint": "Help, at the price that the rules give" if rules.hint else hint,
        "moves": "Every move you can make now",
        "table": "The table and your hand again",
        "board, hand": "Either of those alone",
        **pictures.commands,
        "rules": "The rules in force",
        "quit": "Leave; each move is saved as it is made",
    }
    if shared:
        commands["hide"] = "Cover your hand"
        commands["NAME: MOVE"] = "A move by someone else, where the rules allow one out of turn"
    return Group(section("Type a move, such as", moves), section("Or type", glossary(commands.items())))


def rules_text(rules: AnyRules) -> Group:
    return Group(*(section(title, "\n\n".join(body)) for title, body in rules_page(rules).items()))


def moves_text(moves: Sequence[Move]) -> RenderableType:
    if len(moves) > MOST_LABELLED:
        return Columns([Text(str(move), "typed") for move in moves], padding=(0, 3))
    return Padding(glossary((str(move), move.label) for move in moves), (0, 0, 0, 2), expand=False)
