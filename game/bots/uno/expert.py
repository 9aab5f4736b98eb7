"""UNO's `expert`."""

from collections.abc import Iterator

from game.bots.shedding import expert
from game.bots.shedding.reasons import MatchingReasons
from game.bots.uno.features import UnoEye
from game.bots.uno.heuristics import Normal
from game.logic.english import counted
from game.logic.games.uno import Uno, UnoView
from game.logic.games.uno.options import CATCH_COST, CHALLENGE_COST
from game.logic.games.uno.state import UnoState


class UnoReasons(MatchingReasons[Uno, UnoState]):
    SUIT = "colour"
    view: UnoView

    def suit_after(self) -> str:
        return "" if self.after.waiting == "lead" else self.after.colour

    def without_a_play(self) -> Iterator[str]:
        view, named = self.view, self.move.choice
        match self.move.verb:
            case "call":
                yield f"With one card and no call, you could be caught and draw {CATCH_COST}."
            case "catch":
                yield f"A rival has one card and has not called, which costs them {CATCH_COST}."
            case "challenge":
                yield f"If they held a {view.contested} card, they draw the {view.penalty} instead of you."
            case "accept" if view.contested:
                yield f"A challenge that failed would cost you {CHALLENGE_COST} more cards."
            case "colour":
                held = sum(card in self.rules.deck.of_colour[named] for card in view.hand)
                yield f"You hold {counted(held, f'{named} card')}."
            case "pass" if view.waiting == "drawn" and not any(move.cards for move in view.legal_moves):
                yield "The card that you drew cannot be played."
        yield from super().without_a_play()

    def for_plain_play(self) -> Iterator[str]:
        if self.after.penalty:
            yield f"It threatens the next player with {counted(self.after.penalty, 'card')} to draw."
        if self.view.turn != self.seat:
            yield "Jumping in sheds a card out of turn."
        yield from super().for_plain_play()


class Expert(expert.Expert[Uno, UnoView, UnoState]):
    instinct, eye_type, reasons = Normal, UnoEye, UnoReasons
    REFLEXES = "call", "catch", "challenge"
    WORK = 1200
