"""Games in which a card must match the pile. Start with `rules`, which reads like the rule sheet."""

from game.logic.games.matching.options import MatchingOptions
from game.logic.games.matching.rules import Matching
from game.logic.games.matching.state import MatchingState, MatchingView

__all__ = ["Matching", "MatchingOptions", "MatchingState", "MatchingView"]
