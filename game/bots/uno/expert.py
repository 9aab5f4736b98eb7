"""UNO's `expert` and its reasons."""

from collections.abc import Iterator

from game.bots.reasons import Reason
from game.bots.shedding import expert
from game.bots.shedding.reasons import MatchingReasons
from game.bots.uno.features import UnoFeatures
from game.bots.uno.heuristics import Normal
from game.logic.games.uno import Uno, UnoView
from game.logic.games.uno.options import CATCH_COST, CHALLENGE_COST
from game.logic.games.uno.state import UnoState


class UnoReasons(MatchingReasons[Uno, UnoState]):
    MORE_OF_SUIT = "more_of_colour"
    view: UnoView

    def suit_after(self) -> str:
        return "" if self.after.waiting == "lead" else self.after.colour

    def without_a_play(self) -> Iterator[Reason]:
        view, named = self.view, self.move.choice
        match self.move.verb:
            case "call":
                yield Reason("calls", cost=CATCH_COST)
            case "catch":
                yield Reason("catches", cost=CATCH_COST)
            case "challenge":
                yield Reason("challenges", colour=view.contested, penalty=view.penalty)
            case "accept" if view.contested:
                yield Reason("accepts", cost=CHALLENGE_COST)
            case "colour":
                held = sum(card in self.rules.deck.of_colour[named] for card in view.hand)
                yield Reason("names_colour", held=held, colour=named)
            case "pass" if view.waiting == "drawn" and not any(move.cards for move in view.legal_moves):
                yield Reason("drawn_card_misfits")
        yield from super().without_a_play()

    def for_plain_play(self) -> Iterator[Reason]:
        if self.after.penalty:
            yield Reason("threatens_draw", penalty=self.after.penalty)
        if self.view.turn != self.seat:
            yield Reason("jumps_in")
        yield from super().for_plain_play()


class Expert(expert.Expert[Uno, UnoView, UnoState]):
    baseline, features_type, reasons = Normal, UnoFeatures, UnoReasons
    UNLEARNT = "call", "catch", "challenge"
    WORK = 1200
