"""A penalty that waits for an answer: it is stacked on, cancelled, challenged or paid.

What a card says after its draw waits with it, so that its effects keep their order.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from game.logic.games.matching.effects import MatchingEffects
from game.logic.games.matching.events import Challenged, DrewNothing, PenaltyCancelled, penalty_mounted
from game.logic.games.matching.kinds import CANCELS, is_penalty
from game.logic.games.matching.options import CHALLENGE_COST
from game.logic.games.matching.state import Deferred, MatchingState, Public
from game.logic.games.shedding.rules import Agenda
from game.logic.games.shedding.state import Step
from game.logic.games.shedding.steps import ENDINGS, SETTLE, ending, with_ending
from game.logic.games.shedding.table import TURN_KEEPERS
from game.logic.kernel.cards import Card, Cards, Effect
from game.logic.kernel.events import Event
from game.logic.kernel.moves import Move

MOUNT, THREATEN, COLLECT = "mount", "threaten", "collect"
"""The steps that add to a penalty, put it to the next seat, and have that seat pay it with no say."""
PENALTY_STEPS = frozenset({MOUNT, THREATEN, COLLECT, *CANCELS})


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
        self._usual_rest = cache(self._turn_effects)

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

    def would_answer(self, table: Public, seat: int, hand: Sequence[Card], card: Card) -> bool:
        """For one of the `answers` that has conditions, which may not hold."""
        steps = self._rules.steps_of(table, seat, hand, Move("play", (card,)))
        stacks = card in self.stacks_on(seat, table.threat) and any(is_penalty(step.effect) for step in steps)
        return stacks or any(
            self._cancels(step, table.threat) for step in self._cancelling(seat, card, steps)
        )

    # Playing cards.

    def is_made_by(self, state: MatchingState, cards: Cards, *, is_last: bool) -> bool:
        """Whether the cards of a play add up to one. Otherwise each of their effects simply happens."""
        if self._kinds.threats.isdisjoint(cards) or self._rules.seats == 1:
            return False
        return len(cards) > 1 or (
            cards[0] in self.answerable and not (is_last and self._is_final(state, cards[0]))
        )

    def _is_final(self, state: MatchingState, card: Card) -> bool:
        """A last card is simply accepted if it is wild, or if it ends the deal."""
        return card in self._kinds.wild_draws or self._rules.next_out_ends_deal(state)

    def arranged(self, seat: int, cards: Cards, parts: Sequence[Sequence[Step]]) -> list[Step]:
        """The draws of all the cards make one penalty, which stands where the last card has its own."""
        split = [self._round_the_draw(card, part) for card, part in zip(cards, parts, strict=True)]
        threats = [at for at, (_, draws, _) in enumerate(split) if draws]
        steps, rest = list[Step](), list[Step]()
        for at, (card, (before, draws, after)) in enumerate(zip(cards, split, strict=True)):
            steps += [*self._cancelling(seat, card, parts[at]), *before]
            if draws:
                count = sum(step.effect.amount for step in draws if is_penalty(step.effect))
                steps.append(Step(seat, Effect(MOUNT, count), card))
            if threats and at == threats[-1]:
                rest = [*(step for step in draws if step.effect.verb == "skip"), *after]
            else:
                steps += _without_skips(after)
        has_a_say = not threats or any(cards[at] in self.answerable for at in threats)
        threat = cards[threats[-1]] if threats else ""
        return [*steps, Step(seat, Effect(THREATEN if has_a_say else COLLECT), threat), *rest]

    def _round_the_draw(self, card: Card, part: Sequence[Step]) -> tuple[list[Step], list[Step], list[Step]]:
        """Before, in and after a card's last run of draws for the next player, skips and all."""
        steps = [step for step in part if step.effect.verb not in CANCELS]
        draws = [at for at, step in enumerate(steps) if is_penalty(step.effect)]
        if not draws or card not in self._kinds.threats:
            return steps, [], []
        apart = [at for at, step in enumerate(steps) if at not in draws and step.effect.verb != "skip"]
        start = max((at + 1 for at in apart if at < draws[-1]), default=0)
        end = min((at for at in apart if at > draws[-1]), default=len(steps))
        return steps[:start], steps[start:end], steps[end:]

    def _cancelling(self, seat: int, card: Card, steps: Sequence[Step]) -> Iterator[Step]:
        """The one step, if any, by which a card may cancel."""
        verbs, rules = {step.effect.verb for step in steps}, self._rules
        if rules.seat_options[seat].wilds_cancel and card in rules.wilds_of[seat] - self._kinds.threats:
            verbs.add("cancel")
        yield from [Step(seat, Effect(verb), card) for verb in CANCELS if verb in verbs][:1]

    def open_to_challenge(self, state: MatchingState, seat: int, card: Card, suit_before: str) -> None:
        is_open = self._options.challenge and card in self._kinds.wild_draws and not state.penalty
        state.contested = suit_before if is_open else ""
        state.bluffed = self._kinds.holds_suit(state.hands[seat], state.contested)

    def take_step(self, state: MatchingState, step: Step, agenda: Agenda) -> list[Event]:
        """One of the `PENALTY_STEPS`."""
        if step.effect.verb == MOUNT:
            state.penalty, state.threat = state.penalty + step.effect.amount, step.card
            return []
        if step.effect.verb in CANCELS:
            return (
                [self._cancel(state, step.seat)]
                if state.penalty and self._cancels(step, state.threat)
                else []
            )
        if state.penalty:
            return self._threaten(state, step, agenda)
        lift_penalty(state)
        for skip in [each for each in agenda if each.effect.verb == "skip"]:  # of a draw that was cancelled
            agenda.remove(skip)
        return []

    def _threaten(self, state: MatchingState, step: Step, agenda: Agenda) -> list[Event]:
        """There is no say if the play has emptied another hand, or is a last card with more to do."""
        rules, seat, rest = self._rules, step.seat, tuple(agenda)
        assert state.turn is not None
        victim = rules.next_player(state, seat)
        is_usual = not step.card or (state.turn == seat and rest == self._usual_rest(seat, step.card))
        is_final = step.card and not state.hands[seat] and (self._is_final(state, step.card) or not is_usual)
        is_upset = rules.empties_others and not all(state.hands[at] for at in rules.others(state, seat))
        if step.effect.verb == COLLECT or is_final or is_upset:
            return self._collect(state, victim, state.penalty)
        if not state.hands[seat]:  # a last card cannot be challenged
            state.contested, state.bluffed = "", False
        state.deferred = None if is_usual else Deferred(state.turn, rest)
        state.waiting, state.turn, state.attacker = "answer", seat, seat
        agenda.clear()
        agenda.append(ending(seat))
        return [penalty_mounted(victim, state.penalty)]

    def _turn_effects(self, seat: int, threat: Card) -> tuple[Step, ...]:
        """All that most cards do after their draw, which a state therefore need not store."""
        effects = (each for each in self._rules.effects[threat] if each.verb in ("skip", *TURN_KEEPERS))
        return with_ending(seat, (Step(seat, effect, threat) for effect in effects))

    def _cancels(self, step: Step, threat: Card) -> bool:
        faces = self._rules.faces
        return step.effect.verb == "cancel" or faces[step.card].rank == faces[threat].rank

    def _cancel(self, state: MatchingState, seat: int) -> PenaltyCancelled:
        count = state.penalty
        if not self._options.cancel_whole_sum:
            count = min(count, self._kinds.penalties[state.threat])
        state.penalty -= count
        if not state.penalty:
            lift_penalty(state)
        return PenaltyCancelled(seat, count)

    # Answering.

    def accept(self, state: MatchingState, seat: int, extra: int = 0) -> list[Event]:
        """The card's skip counts from the seat that passed the penalty on."""
        assert state.attacker is not None
        if deferred := state.deferred:
            state.turn, rest = deferred.turn, deferred.steps
        else:
            state.turn, rest = state.attacker, self._usual_rest(state.attacker, state.threat)
        events = self._go_on(state, self._collect(state, seat, state.penalty + extra), rest)
        state.catchable = None
        return events

    def challenge(self, state: MatchingState, seat: int) -> list[Event]:
        accused, penalty = state.attacker, state.penalty
        assert accused is not None
        challenged = Challenged(seat, accused, state.contested, state.bluffed)
        if not state.bluffed:
            return [challenged, *self.accept(state, seat, CHALLENGE_COST)]
        rest = [*release_deferred(state), ending(accused, SETTLE)]
        lift_penalty(state)
        return [challenged, *self._go_on(state, self._rules.draw(state, accused, penalty, forced=True), rest)]

    def _collect(self, state: MatchingState, seat: int, count: int) -> list[Event]:
        lift_penalty(state)
        return self._rules.draw(state, seat, count, forced=True) or [DrewNothing(seat)]

    def _go_on(self, state: MatchingState, draws: list[Event], rest: Sequence[Step]) -> list[Event]:
        rules = self._rules
        shown, first = rules.set_off_by_drawing(state, draws) if rules.acts_when_drawn else ([], [])
        return draws + shown + rules.carry_out(state, (*first, *rest))


def release_deferred(state: MatchingState) -> list[Step]:
    """What a card still does when its penalty is not accepted: all but saying whose turn it is."""
    deferred, state.deferred = state.deferred, None
    steps = _without_skips(deferred.steps) if deferred else []
    return [step for step in steps if step.effect.verb not in ENDINGS]


def _without_skips(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.effect.verb != "skip"]


def lift_penalty(state: MatchingState) -> None:
    state.waiting, state.penalty, state.threat, state.attacker = "play", 0, "", None
    state.contested, state.bluffed, state.catchable, state.deferred = "", False, None, None
