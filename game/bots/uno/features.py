"""What is UNO's own in following a deal."""

from collections.abc import Sequence

from game.bots.shedding.matching import MatchingFeatures
from game.logic.games.uno import Uno
from game.logic.games.uno.state import UnoState
from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move

BELIEVED = 4
"""A bluff is tried only with at most this many cards left, when lacking a colour is easy to believe."""


class UnoFeatures(MatchingFeatures[Uno, UnoState]):
    def to_match(self, state: UnoState) -> tuple[str, str]:
        return state.colour, self.rules.faces[state.pile[-1]].rank

    def to_match_after(self, card: Card, named: str, rank_before: str) -> tuple[str, str]:
        face = self.rules.faces[card]
        return named or face.suit, face.rank

    def passed_over(self, wild: Card) -> int:
        options = self.rules.options
        if options.chains or (options.stacking and self.rules.faces[wild].rank == self._rank):
            return 0  # it may have had no other way to go on
        return (
            self.suits.get(self._suit, 0) if wild in self.rules.deck.wild_draws else super().passed_over(wild)
        )

    def encores(self, rivals: int) -> int:
        return super().encores(rivals) | (self.reverses if rivals == 1 else 0)

    def places(self, state: UnoState) -> Sequence[int]:
        if state.outcome:
            return state.outcome.places
        places = [0] * self.rules.seats
        for place, seat in enumerate(state.out, 1):
            places[seat] = place
        return places

    def candidates(self, state: UnoState, seat: int) -> Sequence[Move]:
        """Calls, catches and challenges are left to the baseline."""
        hand, plays, rest = state.hands[seat], [], []
        for move in self.rules.legal_moves(state, seat):
            if move.cards:
                plays.append(move)
            elif move.verb not in ("call", "catch", "challenge"):
                rest.append(move)
        wild_draws = self.rules.deck.wild_draws
        exposed = len(hand) - 1 > BELIEVED or self.rules.options.open_hands
        if exposed and state.waiting in ("play", "drawn", "chain") and not wild_draws.isdisjoint(hand):
            bluffing = self.rules.deck.holds_colour(hand, state.colour)
            plays = [play for play in plays if not (bluffing and play.cards[0] in wild_draws)]
        return plays + rest if self.may_hold_back(state, seat, plays) or not plays else plays

    def own_numbers(self, state: UnoState, seat: int) -> list[float]:
        options = self.rules.options
        return [
            options.chains, options.stacking, options.seven_zero, options.draw_until_playable,
            state.waiting in ("drawn", "chain"), min(state.penalty, 8) / 4,
        ]  # fmt: skip
