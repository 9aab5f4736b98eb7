"""Crazy Eights' `expert`."""

from game.bots.crazy_eights.features import CrazyEightsEye
from game.bots.crazy_eights.heuristics import Normal
from game.bots.shedding import expert
from game.bots.shedding.reasons import MatchingReasons
from game.logic.games.crazy_eights import CrazyEights, CrazyEightsState, CrazyEightsView


class CrazyEightsReasons(MatchingReasons[CrazyEights, CrazyEightsState]):
    def suit_after(self) -> str:
        return self.after.suit


class Expert(expert.Expert[CrazyEights, CrazyEightsView, CrazyEightsState]):
    instinct, eye_type, reasons = Normal, CrazyEightsEye, CrazyEightsReasons
    WORK = 1200
