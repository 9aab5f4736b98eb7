"""The room that a game is played in."""

from typing import TYPE_CHECKING

from game.ui.backdrop import Backdrop

if TYPE_CHECKING:
    from game.logic.kernel.game import Game

_ROOMS = {
    "landlord": "teahouse",
    "make24": "classroom",
    "sorcery": "arena",
    "climbing": "palace",
    "uno": "rooftop",
}


def backdrop_of(game: "Game") -> Backdrop:
    return Backdrop(_ROOMS.get(game.id) or _ROOMS.get(game.engine, "diner"))
