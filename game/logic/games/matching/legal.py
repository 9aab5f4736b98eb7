"""What a seat may do in a matching game, in its turn and out of it."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, permutations

from game.logic.games.matching.effects import MatchingEffects
from game.logic.games.matching.moves import CATCH, CHALLENGE, accepting, calling, jumping_in, naming
from game.logic.games.matching.options import LARGEST_SET
from game.logic.games.matching.penalties import Penalties
from game.logic.games.matching.state import MatchingState, Public
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.moves import DRAW, PASS, Move

_NONE: frozenset[Card] = frozenset()


class LegalMoves:
    def __init__(self, rules: MatchingEffects, penalties: Penalties) -> None:
        self._rules, self._penalties, self._kinds, self._faces = rules, penalties, rules.kinds, rules.faces
        self._call = calling(rules.options.call_words)
        self._no_bluffs = rules.options.last_resort_draws and not rules.options.challenge
        self._has_bars = any(rules.kinds.barred_on.values())
        self._plain_plays = [
            {card: rules.kinds.plays((card,), False) for card in self._faces.keys() - wilds - rules.choosers}
            for wilds in rules.wilds_of
        ]
        """By seat, the cards that have nothing to name or aim at."""
        self._fitting_cards = cache(self._fitting)

    def _fitting(self, seat: int, suit: str, rank: str) -> frozenset[Card]:
        kinds = self._kinds
        if not suit:
            return frozenset(self._faces)
        return kinds.of_suit[suit] | kinds.of_rank[rank] | self._rules.wilds_of[seat]

    def matches(self, table: Public, seat: int) -> frozenset[Card]:
        """The cards that are asked for, before any is barred."""
        match table.waiting:
            case "play" | "lead":
                return self._fitting_cards(seat, table.suit, table.rank)
            case "drawn":
                fits = table.drawn in self._fitting_cards(seat, table.suit, table.rank)
                return frozenset([table.drawn]) if fits else _NONE
            case "chain":
                return self._kinds.of_rank[table.chain] | self._rules.wilds_of[seat]
            case "answer":
                return self._penalties.answers[seat][table.threat]
        return _NONE

    def barred_by_top(self, table: Public) -> frozenset[Card]:
        is_cleared = table.swept == len(table.pile)
        return _NONE if is_cleared else self._kinds.barred_on[self._faces[table.pile[-1]].family]

    def barred_as_last(self, seat: int) -> frozenset[Card]:
        return _NONE if self._rules.seat_options[seat].any_last_card else self._kinds.not_last

    def playable(self, table: Public, seat: int, hand: Sequence[Card]) -> frozenset[Card]:
        """The cards that the seat with the turn may begin a play with, if it holds them."""
        cards = self.matches(table, seat)
        if self._has_bars:
            cards -= self.barred_by_top(table)
        if len(hand) == 1:
            cards -= self.barred_as_last(seat)
        if self._no_bluffs and self._kinds.holds_suit(hand, table.suit):
            cards -= self._kinds.wild_draws
        if table.penalty and (unsure := cards & self._rules.varying):
            cards -= {card for card in unsure if not self._penalties.would_answer(table, seat, hand, card)}
        return cards

    def in_turn(self, state: MatchingState, seat: int, hand: Sequence[Card]) -> tuple[Move, ...]:
        """The plays come first, in the order of the hand, in which twins must lie together."""
        playable, plain = self.playable(state, seat, hand), self._plain_plays[seat]
        has_sets = self._rules.seat_options[seat].sets and state.waiting != "drawn"
        plays: tuple[Move, ...] = ()
        before = ""
        for card in hand:
            if card in playable and card != before:
                plays += plain.get(card) or self._ways(state, seat, (card,))
                if has_sets:
                    for cards in self._sets(seat, hand, card):
                        plays += self._ways(state, seat, cards)
                before = card
        moves = plays + self._others(state, plays)
        may_shout = len(hand) <= 2 or state.catchable is not None
        return moves + self.calls(state, seat, len(hand)) if may_shout else moves

    def _others(self, state: MatchingState, plays: Sequence[Move]) -> tuple[Move, ...]:
        match state.waiting:
            case "play":
                return (DRAW,)
            case "drawn" | "pass" | "chain":
                return (PASS,)
            case "lead":
                return () if plays else (DRAW,)
            case "answer":
                accept = accepting(state.penalty)
                return (accept, CHALLENGE) if state.contested else (accept,)
        return tuple(map(naming, self._kinds.suits))

    def _sets(self, seat: int, hand: Sequence[Card], first: Card) -> Iterator[Cards]:
        """Each order in which others of its rank may follow a card."""
        kinds, faces = self._kinds, self._faces
        if first in kinds.loners:
            return
        others = [card for card in hand if card in kinds.of_rank[faces[first].rank]]
        others.remove(first)
        others = self._rules.at_most(LARGEST_SET - 1, (card for card in others if card not in kinds.loners))
        for count in range(1, min(len(others) + 1, LARGEST_SET)):
            for rest in dict.fromkeys(permutations(others, count)):
                cards = (first, *rest)
                is_barred = any(
                    over in kinds.barred_on[faces[under].family] for under, over in pairwise(cards)
                )
                if not (is_barred or (len(cards) == len(hand) and cards[-1] in self.barred_as_last(seat))):
                    yield cards

    def _ways(self, state: MatchingState, seat: int, cards: Cards) -> tuple[Move, ...]:
        rules = self._rules
        names_suit = cards[-1] in rules.wilds_of[seat] and self._suit_matters(state, seat, cards)
        plays = self._kinds.plays(cards, names_suit)
        return (
            plays if rules.choosers.isdisjoint(cards) else rules.aimed(state, seat, state.hands[seat], plays)
        )

    def _suit_matters(self, state: MatchingState, seat: int, cards: Cards) -> bool:
        """Whether anyone will have to match the suit that a wild names."""
        rules, wild = self._rules, cards[-1]
        if not rules.varying.isdisjoint(cards):
            return True
        if len(state.hands[seat]) == len(cards):
            acts = rules.options.last_card_acts and rules.seats > 1
            needing = self._kinds.gains_cards | (self._kinds.suit_users - rules.discards)
            return (acts and not needing.isdisjoint(rules.acting(cards))) or not rules.next_out_ends_deal(
                state
            )
        if state.penalty or wild in self._kinds.suit_users or wild in self._penalties.answerable:
            return True
        return wild not in rules.clears and wild not in rules.roulettes

    def out_of_turn(self, state: MatchingState, seat: int) -> tuple[Move, ...]:
        hand = state.hands[seat]
        moves = self.calls(state, seat, len(hand))
        if self._rules.seat_options[seat].jump_in and state.pile[-1] in hand:
            moves += self.jumps(state, seat, hand)
        return moves

    def calls(self, table: Public, seat: int, held: int) -> tuple[Move, ...]:
        """Calling and catching, neither of which uses a turn."""
        moves: tuple[Move, ...] = ()
        if (held == 1 or (held == 2 and seat == table.turn)) and seat not in table.called:
            moves += (self._call,) if self._rules.seat_options[seat].calling else ()
        if table.catchable is not None and table.catchable != seat and held:
            moves += (CATCH,)
        return moves

    def jumps(self, table: Public, seat: int, hand: Sequence[Card] | None = None) -> tuple[Move, ...]:
        """The ways the seat could jump in, if it held the twin of the top card.

        Without its `hand`, they include all that any hand of that size might have.
        """
        rules, top, held = self._rules, table.pile[-1], table.hand_sizes[seat]
        if not rules.seat_options[seat].jump_in or seat == table.turn or not held:
            return ()
        if table.penalty or table.waiting == "roulette" or table.swept == len(table.pile):
            return ()
        if top in rules.wilds or top in self.barred_by_top(table):
            return ()
        if held == 1 and top in self.barred_as_last(seat):
            return ()
        jump = jumping_in(top)
        if top not in rules.choosers:
            return (jump,)
        if hand is None and top in rules.varying:
            return (jump, *(jump.aimed_at(other, swaps=False) for other in sorted(rules.others(table, seat))))
        return rules.aimed(table, seat, hand or [top] * held, [jump])
