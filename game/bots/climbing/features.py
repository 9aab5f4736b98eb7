"""A position in numbers, where only sets are played: those that a move leaves, and how each may fare."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.bots.shedding.features import Features
from game.logic.games.climbing import Climbing, ClimbingState, ClimbingView
from game.logic.games.climbing.plays import BOMB
from game.logic.games.climbing.state import Revolted
from game.logic.games.shedding import SheddingView
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Cleared, Event, HandsMoved, Passed, Played
from game.logic.kernel.moves import Move
from game.logic.kernel.state import with_entry

BANDS = 6
"""A set is counted by its size and by which of so many bands of height it lies in."""
BOMBS, CLEARERS, WILDS = range(3 * BANDS, 3 * BANDS + 3)
"""Where the other sets are counted."""
MOST_ALIKE = 8
"""More unseen cards of a rank than this count as this many."""
NEVER_PASSED = (math.inf,) * BOMB
SHUFFLES = 3
"""A guess is the likeliest of so many deals."""
SAVED_RUNGS = 2
"""A pass tells nothing of so many ranks at the top, which players hold back."""


@lru_cache(4096)
def _safety(sizes: tuple[int, ...], unseen: int) -> list[list[float]]:
    """The log-chance that none of these hands holds [so many] cards of a rank with [so many] unseen."""

    def safe(needed: int, alike: int) -> float:
        pool = max(unseen, alike, *sizes)
        held = sum(
            math.comb(size, count) * math.comb(pool - size, alike - count)
            for size in sizes
            for count in range(needed, alike + 1)
        )
        return math.log(max(1e-3, 1 - held / math.comb(pool, alike)))

    return [[safe(needed, alike) for alike in range(MOST_ALIKE + 1)] for needed in range(BOMB + 2)]


class Held(NamedTuple):
    """Cards of one rank."""

    kind: int
    """Where it is counted."""
    plays: int
    """How many plays it makes: cards that clear the pile are worth a play each."""
    height: float
    """The share of the unseen cards that rank lower."""
    holds: float
    """The chance that no other hand has a set to beat it, trumps aside."""


class SetFeatures(Features[Climbing, ClimbingState]):
    def __init__(self, rules: Climbing) -> None:
        super().__init__(rules)
        self.rungs = self._ladder(upside_down=False), self._ladder(upside_down=True)
        self.trumps = frozenset(card for card, face in rules.faces.items() if face.trump)
        self.wilds = rules.wilds
        self._wild_rung = self.rungs[0][min(self.wilds)] if self.wilds else -1
        self._top_rung = max(self.rungs[0].values())
        self._deck = [self._count(rules.pack.cards, rungs) for rungs in self.rungs]
        self._clearing = [{rungs[card] for card in rules.clears | self.trumps} for rungs in self.rungs]
        self._trump_rungs = {self.rungs[0][card] for card in self.trumps}
        options = rules.options
        self._options = [options.same_count, options.pass_locks, options.equal_skips, options.revolution]

        self.passed_on: tuple[tuple[float, ...], ...] = (NEVER_PASSED,) * rules.seats
        """For each seat and size of set, the lowest rung that it has let stand."""
        self._top: Cards = ()
        self._upside_down = False

    def _ladder(self, upside_down: bool) -> dict[Card, int]:
        """Each card's rung, counting up from the weakest. Wilds share the top one."""
        heights = {
            card: (face.wild, () if face.wild else self.rules.shapes[0].read((card,), "", upside_down).height)
            for card, face in self.rules.faces.items()
        }
        ladder = sorted(set(heights.values()))
        return {card: ladder.index(height) for card, height in heights.items()}

    def _count(self, cards: Iterable[Card], rungs: dict[Card, int]) -> list[int]:
        counts = [0] * (self._top_rung + 1)
        for card in cards:
            counts[rungs[card]] += 1
        return counts

    def watch(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case Passed() if self._top:
                    lowest, size = list(self.passed_on[event.seat]), len(self._top) - 1
                    lowest[size] = min(lowest[size], self.rungs[self._upside_down][self._top[0]])
                    self.passed_on = with_entry(self.passed_on, event.seat, tuple(lowest))
                case Played():
                    self._top = event.cards
                case Cleared():
                    self._top = ()
                case Revolted() | HandsMoved():
                    self._upside_down ^= isinstance(event, Revolted)
                    self.passed_on = (NEVER_PASSED,) * self.rules.seats

    def guess(self, view: SheddingView, dice: Dice) -> ClimbingState:
        assert isinstance(view, ClimbingView)
        deals = (self.rules.guess(view, dice) for _ in range(SHUFFLES))
        return min(deals, key=self._missed_answers)

    def _missed_answers(self, state: ClimbingState) -> int:
        """How many times a seat has passed with a middling set in hand that was just the size to play."""
        rungs, missed = self.rungs[state.upside_down], 0
        worth_saving = self._top_rung - SAVED_RUNGS
        for hand, lowest in zip(state.hands, self.passed_on, strict=True):
            sets = enumerate(self._count(hand, rungs))
            missed += sum(0 < size < BOMB and lowest[size - 1] < rung <= worth_saving for rung, size in sets)
        return missed

    def places(self, state: ClimbingState) -> Sequence[int]:
        return state.places

    def candidates(self, state: ClimbingState, seat: int) -> Sequence[Move]:
        if state.debts:
            return [Move("give", tuple(self.rules.in_order(state.hands[seat])[: state.debts[0].count]))]
        return self.rules.legal_moves(state, seat)

    def rows(self, state: ClimbingState, seat: int, moves: Sequence[Move]) -> list[list[float]]:
        rules, rungs, hand = self.rules, self.rungs[state.upside_down], state.hands[seat]
        clearing = self._clearing[state.upside_down]
        own, gone = self._count(hand, rungs), self._count(state.pile, rungs)
        unseen = [
            0 if (count := dealt - mine - played) < 0 else count if count < MOST_ALIKE else MOST_ALIKE
            for dealt, mine, played in zip(self._deck[state.upside_down], own, gone, strict=True)
        ]
        others = self.round_from(state, seat)
        sizes = [len(state.hands[other]) for other in others]
        ascending = sorted(sizes)
        safety = _safety(tuple(ascending), sum(unseen))
        trumps = sum([unseen[rung] for rung in self._trump_rungs])
        for rung in self._trump_rungs:
            unseen[rung] = 0
        lower = [0, *accumulate(unseen)]
        safe_below = [[0, *accumulate(map(each.__getitem__, unseen))] for each in safety[1:]]
        same_count, equal_beats = rules.options.same_count, rules.options.equal_skips

        def rate(rung: int, size: int) -> Held:
            height = lower[rung] / (lower[-1] or 1)
            if rung == self._wild_rung:
                return Held(WILDS, size, 1, 1)
            if rung in clearing:
                return Held(CLEARERS, size, height, 1)
            size = min(size, BOMB)
            same, more = safe_below[size - 1], safe_below[BOMB - 1 if same_count and size < BOMB else size]
            split = rung + 1 - equal_beats
            holds = math.exp(same[-1] - same[split] + more[split])
            band = int(height * (BANDS - 1.001)) + (lower[rung + 1] == lower[-1])
            return Held(BOMBS if size == BOMB else (size - 1) * BANDS + band, 1, height, holds)

        sets = {rung: rate(rung, size) for rung, size in enumerate(own) if size}
        top = state.trick[-1] if state.trick else ()
        on_top = rate(rungs[top[0]], len(top)) if top else Held(0, 0, 0, 0)
        owner = others.index(state.last_player) if state.last_player in others else -1
        shortest = others[sizes.index(ascending[0])]
        table = [
            *self._options,
            1 / len(sizes),
            1 / sizes[0],
            1 / sizes[-1],
            1 / ascending[0],
            1 / ascending[len(sizes) > 1],
            ascending[0] == 2,
            min(ascending[0], 16) / 8,
            min(sum(sizes) / len(sizes), 16) / 8,
            min(trumps, 6) / 3,
            not trumps,
            not top,
            len(top) / 2,
            on_top.height,
            on_top.holds,
            1 / sizes[owner] if owner >= 0 else 0,
            owner == 0,
            owner == len(sizes) - 1,
            len(state.passed) / len(sizes),
            shortest in state.passed or shortest in state.locked,
        ]

        rows = []
        for move in moves:
            cards, left = move.cards, sets.copy()
            size = len(cards)
            played, broken, declined, declined_by_shortest = Held(0, 0, 0, 0), False, 0.0, False
            if cards:
                rung = rungs[cards[0]]
                played = rate(rung, size)
                wilds = sum([card in self.wilds for card in cards]) if self.wilds else 0
                for spent, count in ((self._wild_rung, wilds), (rung, size - wilds)):
                    if count and own[spent] > count:
                        left[spent], broken = rate(spent, own[spent] - count), spent not in clearing
                    elif count:
                        del left[spent]
                declined = sum([self.passed_on[other][size - 1] <= rung for other in others]) / len(others)
                declined_by_shortest = self.passed_on[shortest][size - 1] <= rung
            kinds, risks, heights = [0.0] * (WILDS + 1), [], 0.0
            for kind, plays, height, holds in left.values():
                kinds[kind] += plays / 2
                if kind < CLEARERS:
                    risks.append(1 - holds)
                    heights += height
            weak, count = len(risks), len(hand) - size
            worst, second, third, *_ = *sorted(risks, reverse=True), 0, 0, 0
            clears = played.kind == CLEARERS or (size > 0 and cards[0] in rules.turn_keepers)
            traded = self.traded_for(state, seat, move) if rules.swaps or rules.passes else 0
            ends_on_trump = self._trump_rungs.issuperset(left or [rungs[cards[0]]])
            rows.append([
                *table, *kinds,
                not size, size == 1, size == 2, size == 3, size == BOMB, clears, broken,
                played.height, played.holds, declined, declined_by_shortest,
                size == ascending[0], size > ascending[0], size > ascending[-1],
                not count, min(count, 20) / 8, 1 / (1 + count), weak / 4, weak <= 1, weak == 2,
                sum(risks) / 3, worst, second, third, played.holds * (1 - second),
                heights / (weak or 1),
                heights - weak / 2 if size == BOMB and rules.options.revolution else 0,
                ends_on_trump and rules.options.two_finish_loses,
                max(-2, min(2, (count - traded) / 4)) if traded else 0,
            ])  # fmt: skip
        return rows
