"""A penalty that waits for an answer: it is stacked on, cancelled, challenged or paid."""

from game.logic.games.matching.effects import MatchingEffects
from game.logic.games.matching.events import Challenged, DrewNothing, PenaltyCancelled, penalty_mounted
from game.logic.games.matching.kinds import is_penalty
from game.logic.games.matching.options import CHALLENGE_COST
from game.logic.games.matching.state import MatchingState
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import Events


class Penalties:
    def __init__(self, rules: MatchingEffects) -> None:
        self._rules, self._options, self._kinds = rules, rules.options, rules.kinds
        threats = self._kinds.threats if rules.seats > 1 else ()
        self.answers = [
            {threat: self.stacks_on(seat, threat) | self.cancellers(seat, threat) for threat in threats}
            for seat in range(rules.seats)
        ]
        """By seat and by the card that threatens it, what it may play."""
        self.answerable = frozenset(
            threat
            for threat in threats
            if any(own[threat] for own in self.answers)
            or (self._options.challenge and threat in self._kinds.wild_draws)
        )
        """The cards about which the next seat has a say. It never depends on what that seat holds."""

    def stacks_on(self, seat: int, threat: Card) -> frozenset[Card]:
        kinds = self._kinds
        if not self._rules.seat_options[seat].stacking:
            return frozenset()
        if self._options.stack_on == "same":
            return kinds.threats & kinds.of_rank[self._rules.faces[threat].rank]
        least = kinds.penalties[threat] if self._options.stack_on == "smaller" else 0
        return frozenset(card for card in kinds.threats if kinds.penalties[card] >= least)

    def cancellers(self, seat: int, threat: Card) -> frozenset[Card]:
        rules, kinds = self._rules, self._kinds
        wilds = rules.wilds_of[seat] - kinds.threats if rules.seat_options[seat].wilds_cancel else ()
        return kinds.cancels_any.union(kinds.cancels_own & kinds.of_rank[rules.faces[threat].rank], wilds)

    def is_made_by(self, state: MatchingState, seat: int, cards: Cards) -> bool:
        """Whether cards just played add up to one. Otherwise each of their effects simply happens."""
        if self._kinds.threats.isdisjoint(cards) or self._rules.seats == 1:
            return False
        return len(cards) > 1 or self._waits(state, seat, cards)

    def play(self, state: MatchingState, seat: int, move: Move, suit_before: str) -> Events:
        """The drawing and its skip wait for the answer. Whatever else the cards do, they do now."""
        rules, kinds, cards = self._rules, self._kinds, self._rules.acting(move.cards)
        waits = self._waits(state, seat, cards) or kinds.threats.isdisjoint(cards)
        is_open = self._options.challenge and cards[0] in kinds.wild_draws and not state.penalty
        state.contested = suit_before if is_open else ""
        state.bluffed = kinds.holds_suit(state.hands[seat], state.contested)
        for card in cards:
            if state.penalty and card in self.cancellers(seat, state.threat):
                yield self._cancel(state, seat)
            for effect in rules.effects[card]:
                if card not in kinds.threats or not (effect.verb == "skip" or is_penalty(effect)):
                    yield from rules.act(state, seat, effect, move)
            if card in kinds.threats:
                state.penalty, state.threat = state.penalty + kinds.penalties[card], card
        if not state.penalty:
            return
        if not state.hands[seat]:  # a last card cannot be challenged
            state.contested, state.bluffed = "", False
        state.waiting, state.turn, state.attacker = "answer", seat, seat
        if waits:
            yield penalty_mounted(rules.following(state), state.penalty)
        else:
            yield from self._collect(state, rules.following(state), state.penalty)

    def accept(self, state: MatchingState, seat: int, extra: int = 0) -> Events:
        rules, attacker, threat = self._rules, state.attacker, state.threat
        assert attacker is not None
        yield from self._collect(state, seat, state.penalty + extra)
        state.turn = rules.following(state)
        if threat in rules.turn_keepers and state.hands[attacker]:
            yield from rules.keep_turn(state, attacker, (threat,))

    def challenge(self, state: MatchingState, seat: int) -> Events:
        accused, penalty = state.attacker, state.penalty
        assert accused is not None
        yield Challenged(seat, accused, state.contested, state.bluffed)
        if state.bluffed:
            lift_penalty(state)
            yield from self._rules.draw(state, accused, penalty, forced=True)
        else:
            yield from self.accept(state, seat, CHALLENGE_COST)

    def _waits(self, state: MatchingState, seat: int, cards: Cards) -> bool:
        """A last card is simply accepted if it is wild, or if it ends the deal."""
        if self.answerable.isdisjoint(cards):
            return False
        is_final = cards[-1] in self._kinds.wild_draws or self._rules.next_out_ends_deal(state)
        return bool(state.hands[seat]) or not is_final

    def _cancel(self, state: MatchingState, seat: int) -> PenaltyCancelled:
        count = state.penalty
        if not self._options.cancel_whole_sum:
            count = min(count, self._kinds.penalties[state.threat])
        state.penalty -= count
        if not state.penalty:
            lift_penalty(state)
        return PenaltyCancelled(seat, count)

    def _collect(self, state: MatchingState, seat: int, count: int) -> Events:
        """The card's skip counts from the seat that passed the penalty on."""
        rules, threat, state.turn = self._rules, state.threat, state.attacker
        lift_penalty(state)
        yield from rules.draw(state, seat, count, forced=True) or [DrewNothing(seat)]
        for effect in rules.effects[threat]:
            if effect.verb == "skip":
                yield from rules.take_effect(state, seat, effect)


def lift_penalty(state: MatchingState) -> None:
    state.waiting, state.penalty, state.threat, state.attacker = "play", 0, "", None
    state.contested, state.bluffed, state.catchable = "", False, None
