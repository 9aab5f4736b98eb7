"""The matching games' `expert`."""

from game.bots.matching import features
from game.bots.matching.heuristics import Normal
from game.bots.matching.reasons import MatchingReasons
from game.bots.shedding import expert
from game.logic.games.matching import Matching, MatchingState, MatchingView


class Expert(expert.Expert[Matching, MatchingView, MatchingState]):
    baseline, features_type, reasons = Normal, features.MatchingFeatures, MatchingReasons
    UNLEARNT = features.UNLEARNT
    WORK = 1200

    @property
    def networks(self) -> str:
        return features.networks_for(self.rules)
