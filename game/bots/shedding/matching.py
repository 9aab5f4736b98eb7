"""UNO and Crazy Eights in numbers: how a hand will run out, and what the next seat can answer."""

from abc import abstractmethod
from collections.abc import Sequence

from game.bots.shedding.features import RulesT, StateT
from game.bots.shedding.inference import Inference
from game.logic.kernel.moves import Move

LONGEST_RUN = 4
"""How many plays in a row are looked for, after the first."""
NEARLY_OUT = 2
"""While the next seat holds no more cards than this, it can pay to draw rather than change the pile."""


class MatchingFeatures(Inference[RulesT, StateT]):
    def __init__(self, rules: RulesT) -> None:
        super().__init__(rules)
        self.penalties = {
            card: sum(effect.amount for effect in effects if effect.verb == "draw" and effect.to != "you")
            for card, effects in rules.effects.items()
        }
        self.attacks = self.every(card for card, count in self.penalties.items() if count)
        self.skips = self.every(card for card in rules.faces if rules.does(card, "skip"))
        self.reverses = self.every(card for card in rules.faces if rules.does(card, "reverse"))
        self.keepers = self.every(rules.turn_keepers)
        self._trades = self.every(rules.swaps | rules.passes)
        self._face_at = [
            face for face in rules.faces.values() for _ in range(self.copies[face.card].bit_count())
        ]

    @abstractmethod
    def to_match(self, state: StateT) -> tuple[str, str]:
        """The suit and rank in force."""

    @abstractmethod
    def own_numbers(self, state: StateT, seat: int) -> list[float]:
        """What only this game has to tell: its options, and the like."""

    def encores(self, rivals: int) -> int:
        """The cards after which their player moves again."""
        return self.keepers | self.skips if rivals == 1 else self.keepers

    def may_hold_back(self, state: StateT, seat: int, plays: Sequence[Move]) -> bool:
        """Whether playing nothing is worth a thought: to save a wild, or leave the next seat stuck."""
        if len(state.hands[seat]) == 1:
            return not plays
        if all(self.copies[play.cards[0]] & (self.wilds | self._trades) for play in plays):
            return True
        return len(state.hands[self.rules.following(state)]) <= NEARLY_OUT

    def run(self, hand: int, fits: int, encores: int, depth: int = LONGEST_RUN) -> int:
        """The most cards that could be played in a row."""
        options = hand & (fits | self.wilds)
        longest = int(options > 0)
        options &= encores if depth else 0
        while options:
            face = self._face_at[options.bit_length() - 1]
            rest = hand ^ 1 << options.bit_length() - 1
            after = self.deck if face.wild else self.matching(face.suit, face.rank)
            longest = max(longest, 1 + self.run(rest, after, encores, depth - 1))
            if longest > depth:
                break
            options &= ~self.copies[face.card]
        return longest

    def _shape(self, hand: int, encores: int) -> tuple[list[float], int, int]:
        """A hand's numbers whatever the pile, the cards it could answer, and its cards that change suit."""
        plain, answers, bridges = hand & ~self.wilds, 0, 0
        lengths, slow_suits = [0, 0], 0
        for suit in self.suits.values():
            if held := plain & suit:
                answers |= suit
                lengths.append(held.bit_count())
                slow_suits += held & ~encores > 0
        rest = plain
        while rest:
            face = self._face_at[rest.bit_length() - 1]
            rank = self.ranks[face.rank]
            answers |= rank
            if rest & rank & ~self.suits[face.suit]:
                bridges |= rest & rank
            rest &= ~rank
        lengths.sort()
        wilds, slow = (hand & self.wilds).bit_count(), (plain & ~encores).bit_count()
        numbers = [
            min(wilds, 4) / 2, wilds > 0, min((hand & self.wilds & self.attacks).bit_count(), 2),
            min((plain & self.attacks).bit_count(), 4) / 2,
            min((plain & (self.skips | self.reverses | self.keepers)).bit_count(), 6) / 2,
            min(slow, 15) / 5, 1 / (1 + slow), not plain, slow <= wilds,
            (len(lengths) - 2) / 2, slow_suits / 2, min(lengths[-1], 9) / 3, min(lengths[-2], 6) / 3,
            lengths.count(1) / 2, min(bridges.bit_count(), 9) / 3,
            min((bridges & encores).bit_count(), 4) / 2,
        ]  # fmt: skip
        return numbers, answers, bridges

    def rows(self, state: StateT, seat: int, moves: Sequence[Move]) -> list[list[float]]:
        rules, size = self.rules, len(state.hands[seat])
        hand = self.joined(0, state.hands[seat])
        unseen = self.deck & ~self.joined(hand, state.pile)
        others = self.round_from(state, seat)
        sizes = [len(state.hands[other]) for other in others]
        encores, fewest, total = self.encores(len(others)), min(sizes), unseen.bit_count() or 1
        suit_now, rank_now = self.to_match(state)
        shown = state.hands[others[0]] if rules.hands_are_open(state) else ()
        lacks = self.lacking(others[0], unseen, shown)
        no_wild = lacks(self.wilds)
        table = [
            *self.own_numbers(state, seat),
            1 / len(sizes), 1 / sizes[0], 1 / sizes[-1], 1 / fewest, sizes[0] == 1, sizes[0] == 2,
            min(sizes[0], 15) / 5, min(fewest, 15) / 5, no_wild, lacks(encores | self.attacks),
        ]  # fmt: skip
        rows, shapes = [], {}
        for move in moves:
            played, penalty, left, count = 0, 0, hand, size
            suit, rank = move.choice or suit_now, rank_now
            if move.cards:
                card = move.cards[0]
                played, penalty, own = self.copies[card], self.penalties[card], hand & self.copies[card]
                suit, rank = self.to_match_after(card, move.choice, rank_now)
                left, count = hand ^ own & -own, size - 1
                if card in rules.discards:
                    discarded = left & self.suits.get(suit, 0)
                    left, count = left ^ discarded, count - discarded.bit_count()
            traded = self.traded_for(state, seat, move) if played & self._trades else 0
            if left not in shapes:
                shapes[left] = self._shape(left, encores)
            shape, answers, bridges = shapes[left]
            of_suit, fits = self.suits.get(suit, 0), self.matching(suit, rank)
            again = played & encores > 0
            run = self.run(left, fits, encores)
            no_match, no_suit = lacks(fits), lacks(of_suit)
            stuck, replies = 0 if again else no_match * no_wild, unseen & fits
            rows.append([
                *table, *shape,
                not played, played & self.wilds > 0, again, min(penalty, 6) / 2, played & self.skips > 0,
                played & self.reverses > 0, traded > 0,
                max(-2, min(2, (count - traded) / 3)) if traded else 0,
                min(count, 15) / 5, 1 / (1 + count), count == 1, max(-2, min(2, (fewest - count) / 2)),
                min((left & of_suit).bit_count(), 9) / 3, left & of_suit > 0, left & of_suit & encores > 0,
                left & fits & ~of_suit > 0, left & of_suit & ~bridges > 0, bridges & of_suit > 0,
                run / 2, run >= count, again and run >= count, again and not left & fits,
                (unseen & answers).bit_count() / total,
                (replies & answers).bit_count() / (replies.bit_count() or 1),
                4 * (unseen & of_suit).bit_count() / total, 10 * (replies & ~of_suit).bit_count() / total,
                no_match, no_suit, stuck, stuck / sizes[0],
                suit == self.chose[others[0]], suit == suit_now,
            ])  # fmt: skip
        return rows
