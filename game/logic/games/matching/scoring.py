"""Places and points at the end of a deal of a matching game."""

from collections.abc import Iterable

from game.logic.games.matching.effects import MatchingEffects
from game.logic.games.matching.state import MatchingState
from game.logic.kernel.cards import Card
from game.logic.kernel.view import Outcome, places_by

PRIZE, PRIZE_FOR_FEWEST = 100, 40
"""Two seats play for half of each."""
LEAST_PRIZE_WITH_RESHUFFLES = 10
PATIENCE_COST = 2


def outcome(rules: MatchingEffects, state: MatchingState) -> Outcome:
    options = rules.options
    if rules.seats == 1:
        return Outcome((1,), (prize(rules, state.cards_drawn) if state.out else 0,))
    places = _places(rules, state)
    if not options.first_out_wins:
        return rules.outcome_by_place(places)
    winners = places.count(1)
    if options.penalty_scoring:
        losing = (card for seat, hand in enumerate(state.hands) if places[seat] > 1 for card in hand)
        points = (total(rules, losing) + state.forfeited) // winners
    elif state.out:
        points = prize(rules, state.cards_drawn)
    else:
        points = PRIZE_FOR_FEWEST // (2 if rules.seats == 2 else 1) // min(winners, 2)
    return Outcome(places, tuple(points if place == 1 else 0 for place in places))


def prize(rules: MatchingEffects, drawn: int) -> int:
    """What going out is worth once so many cards have been drawn, where the others' cards are not scored."""
    if rules.seats == 1:
        return max(0, PRIZE - PATIENCE_COST * drawn)
    points = PRIZE // 2 - drawn // 2 if rules.seats == 2 else PRIZE - drawn
    return max(points, LEAST_PRIZE_WITH_RESHUFFLES if rules.options.reshuffle else 0)


def total(rules: MatchingEffects, cards: Iterable[Card]) -> int:
    return sum(rules.faces[card].points for card in cards)


def _places(rules: MatchingEffects, state: MatchingState) -> tuple[int, ...]:
    """Those who went out, in order; the rest by their hands; then those knocked out, latest first."""
    by_total = rules.options.lowest_total_wins and not (state.out and rules.options.first_out_wins)
    held = [total(rules, hand) if by_total else len(hand) for hand in state.hands]
    ahead = {seat: at - len(state.out) for at, seat in enumerate(state.out)}
    behind = {seat: max(held) + len(state.knocked_out) - at for at, seat in enumerate(state.knocked_out)}
    return places_by([(ahead | behind).get(seat, own) for seat, own in enumerate(held)])
