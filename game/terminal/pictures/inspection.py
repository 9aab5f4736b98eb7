"""`inspect`: a close look at anything in a duel that the viewer may see."""

import re
from collections.abc import Mapping, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from game.logic.english import counted
from game.logic.errors import IllegalMove
from game.logic.games.sorcery import Minion, SorceryView
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.events import Names
from game.logic.kernel.notation import SEAT, words_of
from game.logic.kernel.seat_names import named_in
from game.logic.kernel.vocabulary import KEYWORDS
from game.terminal.pictures.duel_cards import full_card, live_numbers, printed_numbers
from game.terminal.pictures.usual import panel

FORMS = {
    "inspect I": "Your minion I, with its enchantments",
    "inspect P I": "Player P's minion I",
    "inspect P r": "Player P's ritual",
    "inspect P g": "Player P's graveyard",
    "inspect hand I": "Card I of your hand",
}
_ASKED = re.compile(
    rf"(?:(?:{SEAT} )?(?P<whose>[12]|hand) )?(?P<what>[0-9]{{1,3}}|r|ritual|g|grave|graveyard)"
)
_HOW = 'Type "inspect 1" for your minion, or "inspect 2 1" for player 2\'s; "help" has the rest.'


def inspect(
    words: Sequence[str], view: SorceryView, faces: Mapping[Card, Face], names: Names
) -> RenderableType:
    """Raises IllegalMove if there is no such thing to look at."""
    whose, what = _asked(" ".join(words), names)
    if whose == "hand":
        if not what.isdecimal() or not 1 <= int(what) <= len(view.hand):
            raise IllegalMove(f"There is no card {what} in your hand.")
        face = faces[view.hand[int(what) - 1]]
        return full_card(face, *_explained(face.keywords))
    seat = int(whose) - 1 if whose else (view.turn or 0) if view.seat is None else view.seat
    if what.startswith("g"):
        return _graveyard(names[seat], [faces[card] for card in reversed(view.graveyards[seat])])
    if what.startswith("r"):
        if (ritual := view.rituals[seat]) is None:
            raise IllegalMove(f"{names[seat]} has no ritual.")
        return full_card(faces[ritual.card], Text(f"{counted(ritual.charges, 'charge')} left", "turn"))
    board = view.boards[seat]
    if not 1 <= int(what) <= len(board):
        raise IllegalMove(f"{names[seat]} has no minion {what}.")
    return _minion(board[int(what) - 1], faces)


def _asked(text: str, names: Names) -> tuple[str, str]:
    """Whose, and what. A player goes by name, or else by number."""
    named = (f"{seat + 1} {' '.join(after)}" for before, seat, after in named_in(text, names) if not before)
    spellings = " ".join(words_of(text)), *named
    readings = {(asked["whose"], asked["what"]): None for asked in map(_ASKED.fullmatch, spellings) if asked}
    if not readings:
        raise IllegalMove(_HOW)
    if len(readings) > 1:
        raise IllegalMove(f'That can be read more than one way. Say whose, as in "inspect {SEAT} 2 1".')
    return next(iter(readings))


def _minion(minion: Minion, faces: Mapping[Card, Face]) -> RenderableType:
    standing = Text.assemble(
        "\nNow ",
        live_numbers(minion),
        f" after {minion.damage} damage" * bool(minion.damage),
        f", with {counted(minion.actions, 'action')} left",
        (", and silenced" * minion.silenced, "notice"),
    )
    abilities = (
        Text.assemble((f"Ability {number}, pay {ability.cost}", "magic"), f": {ability.text}.")
        for number, ability in enumerate(minion.abilities, 1)
    )
    return Group(
        full_card(faces[minion.card], standing, *abilities, *_explained(minion.keywords)),
        *[Text("    Enchantments, oldest first", "aside")] * bool(minion.enchantments),
        *(Padding(full_card(faces[card]), (0, 0, 0, 4)) for card in minion.enchantments),
    )


def _explained(keywords: Sequence[str]) -> list[Text]:
    return [Text.assemble((word.title(), "notice"), f": {KEYWORDS[word]}") for word in keywords]


def _graveyard(owner: str, top_first: Sequence[Face]) -> RenderableType:
    if not top_first:
        return Text(f"{owner}'s graveyard is empty.", "aside")
    grid = Grid.grid(padding=(0, 2))
    for face in top_first:
        grid.add_row(Text(face.name, "type.minion"), Text(printed_numbers(face), "aside"), face.text)
    return panel(f"{owner}'s graveyard, from the top", grid)
