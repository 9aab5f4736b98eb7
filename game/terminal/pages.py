"""Frames and lists for anything printed, and the pages of help, rules and moves."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from game.logic.descriptions.base import AnyDescription
from game.logic.kernel.rules import AnyRules
from game.logic.rules_page import EXAMPLES_HEADING, Example, rules_page
from game.logic.table.model import Offer
from game.terminal.cards import card_line

MOST_LABELLED = 20
"""More moves than this would scroll the hand away at a line each."""
FRAME = 4
"""The columns that a panel takes for itself."""


def panel(title: str, *contents: RenderableType) -> Panel:
    return Panel(Group(*contents), title=Text(title, "heading"), title_align="left", border_style="frame")


def tabulated(
    rows: Sequence[Mapping[str, Text | str]], figures: Collection[str], styles: Sequence[str] = ()
) -> Table:
    """Each row has its cells by heading. Empty columns are left out, and `figures` are set to the right."""
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    table = Table(box=None, header_style="aside", pad_edge=False, row_styles=styles)
    for heading in headings:
        table.add_column(heading, justify="right" if heading in figures else "left", overflow="fold")
    for row in rows:
        table.add_row(*(row[heading] for heading in headings))
    return table


def section(heading: str, body: RenderableType) -> Group:
    return Group(Text(heading, "heading"), Padding(body, (0, 0, 1, 2), expand=False))


def glossary(entries: Iterable[tuple[str, str]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="typed", overflow="fold")
    for term, meaning in entries:
        grid.add_row(term, meaning)
    return grid


def help_text(description: AnyDescription, inspect_forms: Mapping[str, str], *, shared: bool) -> Group:
    rules = description.rules
    marks = f"{description.typing_advice} [Bracketed] cards can be played."
    moves = f"{description.examples}\n{'The clock runs until you move.' if rules.timed else marks}"
    hint = "The expert's move, why, and your chance; ask again for the next best"
    commands = {
        "hint": "Help, at the price that the rules give" if rules.hint else hint,
        "moves": "Every move you can make now",
        "table": "The table and your hand again",
        "board, hand": "Either of those alone",
        "scores": "The score sheet, deal by deal",
        **inspect_forms,
        "rules": "The rules in force",
        "quit": "Leave; each move is saved as it is made",
    }
    if shared:
        commands["hide"] = "Cover your hand"
        commands["NAME: MOVE"] = "A move by someone else, where the rules allow one out of turn"
    return Group(section("Type a move, such as", moves), section("Or type", glossary(commands.items())))


def rules_text(rules: AnyRules) -> Group:
    page = rules_page(rules)
    examples = [section(EXAMPLES_HEADING, _examples_text(page.examples))] if page.examples else []
    return Group(*examples, *(section(title, "\n\n".join(body)) for title, body in page.sections.items()))


def _examples_text(examples: Sequence[Example]) -> Table:
    grid = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for each in examples:
        play = Text(" on ").join(card_line(side) for side in (each.play, each.before) if side)
        verdict = Text(each.verdict, "raised" if each.is_allowed else "lowered")
        grid.add_row(verdict, Text("\n").join(filter(None, (play, Text(each.caption, "aside")))))
    return grid


def moves_text(offers: Sequence[Offer]) -> RenderableType:
    if len(offers) > MOST_LABELLED:
        return Columns([Text(offer.id, "typed") for offer in offers], padding=(0, 3))
    return Padding(glossary((offer.id, offer.label) for offer in offers), (0, 0, 0, 2), expand=False)
