"""The climbing `expert` for tables that play sets alone, for which it has networks."""

from game.bots.climbing.expert import Expert
from game.bots.climbing.features import SetFeatures
from game.bots.climbing.reasons import ClimbingReasons
from game.bots.climbing.sets import SetsNormal
from game.bots.shedding import expert
from game.logic.games.climbing import Climbing, ClimbingState, ClimbingView


class TrainedExpert(expert.Expert[Climbing, ClimbingView, ClimbingState]):
    baseline, features_type, reasons = SetsNormal, SetFeatures, ClimbingReasons
    fallback = Expert
    UNLEARNT = ("give",)
    WORK = 1500
    CLOSE = 2.5
    STUDY = 1.5

    @classmethod
    def fits(cls, rules: Climbing) -> bool:
        return SetsNormal.fits(rules)

    @property
    def networks(self) -> str:
        return "president"
