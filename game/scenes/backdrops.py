"""The room that a game is played in."""

from typing import TYPE_CHECKING

from game.ui.backdrop import Backdrop
from game.ui.theme import Colour

if TYPE_CHECKING:
    from game.logic.content import Content
    from game.logic.kernel.cards import Art
    from game.logic.kernel.game import Game

_BOARDS = {"sorcery": "arena", "make24": "classroom"}
"""These engines lay their cards out for one room's board, which goes with them and suits no others."""
_STAND_IN = "parlour"


def backdrop_of(game: "Game") -> Backdrop:
    room = game.room
    has_card_table = isinstance(room, str) and room not in _BOARDS.values()
    table = _BOARDS.get(game.engine, room if has_card_table else "")
    return Backdrop(room, accent=Colour.of(game.colour), table=None if table == room else str(table))


def room_at_hand(game: "Game", content: "Content") -> "Art":
    """A lobby or a list of tables has only the key of a room's picture, so it shows the installed game's."""
    if isinstance(game.room, str) or game.room.data:
        return game.room
    installed = content.games.get(game.id)
    return installed.room if installed else _STAND_IN
