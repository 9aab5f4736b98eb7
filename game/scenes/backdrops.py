"""The room that a game is played in."""

from typing import TYPE_CHECKING

from game.ui.backdrop import Backdrop
from game.ui.theme import Colour

if TYPE_CHECKING:
    from game.logic.kernel.game import Game

_BOARDS = {"sorcery": "arena", "make24": "classroom"}
"""These engines lay their cards out for one room's board, which goes with them and suits no others."""


def backdrop_of(game: "Game") -> Backdrop:
    room = game.room
    has_card_table = isinstance(room, str) and room not in _BOARDS.values()
    table = _BOARDS.get(game.engine, room if has_card_table else "")
    return Backdrop(room, accent=Colour.of(game.colour), table=None if table == room else str(table))
