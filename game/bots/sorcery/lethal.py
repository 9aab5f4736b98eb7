"""Looking for a way to win this turn, whatever the dice do and whatever is drawn."""

import math
from collections import Counter

from game.bots.sorcery.evaluation import guarding, ready_attack
from game.bots.sorcery.turns import WON, TurnPlan, TurnSearch
from game.logic.games.sorcery import DuelMove, Sorcery, SorceryState

_WORK, _BEAM = 200, 3
_WITHIN_SIGHT = 4
"""A shortfall that is worth a search even if no single move narrows it."""


def winning_move(rules: Sorcery, start: SorceryState) -> DuelMove | None:
    """The first move of a sure win for the seat whose turn it is, if one is found."""

    def progress(state: SorceryState, seat: int) -> float:
        if state.dice.rolls != start.dice.rolls:
            return -WON
        # Guards count a little over their defence, so that wearing one down is a step forward.
        return 0.01 * state.magic[seat] - _shortfall(state, seat) - 1.1 * guarding(state.boards[1 - seat])

    search = TurnSearch(rules, progress, start)
    plans = search.plans(budget=TurnSearch.FIRST_MOVES, width=0)
    if _might_be_lethal(search, plans):
        plans = search.plans(budget=_WORK, width=_BEAM, slack=math.inf)
    return next((search.first_move(plan) for plan in plans if _surely_wins(search, plan)), None)


def _shortfall(state: SorceryState, seat: int) -> int:
    """The life that the enemy would keep if every ready minion could reach them."""
    return state.life[1 - seat] - ready_attack(state.boards[seat])


def _might_be_lethal(search: TurnSearch, plans: list[TurnPlan]) -> bool:
    """A generous bound, which spares most positions the search. Threefold, since effects may multiply."""
    start, seat = search.start, search.seat
    short, gains = _shortfall(start, seat), Counter[object]()
    for moves, end in plans:
        for move in moves[-1:]:
            gain = max(start.life[1 - seat] - end.state.life[1 - seat], short - _shortfall(end.state, seat))
            source = move.cards or move.place
            copies = start.hands[seat].count(*move.cards) if move.cards else 1
            gains[source] = max(gains[source], copies * gain)
    return short <= _WITHIN_SIGHT + 3 * gains.total()


def _surely_wins(search: TurnSearch, plan: TurnPlan) -> bool:
    """Once the ready minions have attacked the player and the turn has ended."""
    start, seat, state = search.start, search.seat, plan.end.state
    if not state.outcome and _shortfall(state, seat) > _parting_damage(search, state):
        return False
    played = Counter(card for move in plan.moves for card in move.cards)
    needs_a_draw = state.decks != start.decks and played - Counter(start.hands[seat])
    end = search.finished(state)
    return bool(
        end.outcome and end.outcome.points[seat] and end.dice.rolls == start.dice.rolls and not needs_a_draw
    )


def _parting_damage(search: TurnSearch, state: SorceryState) -> int:
    """Roughly the most that the seat's cards deal as its turn ends."""
    sources = filter(None, (*state.boards[search.seat], state.rituals[search.seat]))
    abilities = (each for source in sources for each in search.rules.index.of(source, "turn ends"))
    effects = (effect for ability in abilities for effect in ability.do)
    return sum(effect.amount * (5 if effect.per else 1) for effect in effects if effect.verb == "damage")
