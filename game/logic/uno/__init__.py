"""UNO. Start with `rules`, which reads like the rule sheet; the other modules serve it."""

from game.logic.uno.options import UnoOptions
from game.logic.uno.rules import Uno
from game.logic.uno.state import UnoState, UnoView

__all__ = ["Uno", "UnoOptions", "UnoState", "UnoView"]
