"""The ways that a seat leaves a deal of a matching game, and that the deal ends."""

from game.logic.games.matching import scoring
from game.logic.games.matching.effects import MatchingEffects, lapse_call
from game.logic.games.matching.events import KnockedOut
from game.logic.games.matching.penalties import lift_penalty
from game.logic.games.matching.state import MatchingState
from game.logic.kernel.events import WentOut
from game.logic.kernel.rules import Events


def go_out(rules: MatchingEffects, state: MatchingState, seat: int) -> WentOut:
    is_over = rules.next_out_ends_deal(state)
    state.out += (seat,)
    _leave(state, seat)
    if is_over:
        finish(rules, state)
    return WentOut(seat, len(state.out))


def knock_outs(rules: MatchingEffects, state: MatchingState) -> Events:
    """Each hand that has reached the limit goes under the pile, until one seat is left."""
    for seat, hand in enumerate(state.hands):
        if len(hand) >= rules.hand_limit and not state.outcome:
            yield _knock_out(rules, state, seat)
            if rules.still_in(state) == 1:
                finish(rules, state)


def _knock_out(rules: MatchingEffects, state: MatchingState, seat: int) -> KnockedOut:
    cards = rules.hand_of(state, seat)
    rules.put_under_the_pile(state, seat, cards)
    state.knocked_out += (seat,)
    state.forfeited += scoring.total(rules, cards)
    _leave(state, seat)
    move_on_if_gone(rules, state)
    return KnockedOut(seat, cards)


def _leave(state: MatchingState, seat: int) -> None:
    lapse_call(state, seat)
    if state.catchable == seat:
        state.catchable = None
    if state.attacker == seat:  # there is nobody left to challenge
        state.contested, state.bluffed = "", False


def move_on_if_gone(rules: MatchingEffects, state: MatchingState) -> None:
    """If the seat with the turn has left the deal, whatever it owed lapses."""
    if state.turn is not None and not state.hands[state.turn]:
        lift_penalty(state)
        state.turn, state.drawn, state.chain = rules.following(state), "", ""


def finish(rules: MatchingEffects, state: MatchingState) -> None:
    lift_penalty(state)
    state.suit = state.rank = state.drawn = state.chain = ""
    state.finish(scoring.outcome(rules, state))
