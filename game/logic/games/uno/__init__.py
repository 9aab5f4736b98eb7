"""UNO. Start with `rules`, which reads like the rule sheet; the other modules serve it."""

from game.logic.games.uno.options import UnoOptions
from game.logic.games.uno.rules import Uno
from game.logic.games.uno.state import UnoState, UnoView

__all__ = ["Uno", "UnoOptions", "UnoState", "UnoView"]
