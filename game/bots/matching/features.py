"""A matching game in numbers: how a hand will run out, and what the next seat can answer."""

from collections.abc import Sequence

from game.bots.matching.inference import Inference
from game.logic.games.matching import Matching, MatchingState
from game.logic.kernel.moves import Move

LONGEST_RUN = 4
"""How many plays in a row are looked for, after the first."""
NEARLY_OUT = 2
"""While the next seat holds no more cards than this, it can pay to draw rather than change the pile."""
NEARLY_DRY = 2
"""With no more stock than this, drawing is a way to end the deal."""
BELIEVED = 4
"""A bluff is tried only with at most this many cards left, when lacking a suit is easy to believe."""
UNLEARNT = "call", "catch", "challenge"


def networks_for(rules: Matching) -> str:
    """There are two pairs, named for the games that they learnt on. What a draw is worth parts them."""
    return "uno" if rules.options.play_drawn_card else "crazy_eights"


class MatchingFeatures(Inference):
    def __init__(self, rules: Matching) -> None:
        super().__init__(rules)
        self.penalties = {
            card: sum(effect.amount for effect in effects if effect.verb == "draw" and effect.to != "you")
            for card, effects in rules.effects.items()
        }
        self.attacks = self.every(card for card, count in self.penalties.items() if count)
        self.skips = self.every(rules.doing("skip"))
        self.reverses = self.every(rules.doing("reverse"))
        self.keepers = self.every(rules.turn_keepers)
        self._trades = self.every(rules.swaps | rules.passes | rules.kinds.shuffles)
        self._face_at = [
            face for face in rules.faces.values() for _ in range(self.copies[face.card].bit_count())
        ]

    def places(self, state: MatchingState) -> Sequence[int]:
        if state.outcome:
            return state.outcome.places
        places = [0] * self.rules.seats
        for place, seat in enumerate(state.out, 1):
            places[seat] = place
        for below, seat in enumerate(state.knocked_out):
            places[seat] = self.rules.seats - below
        return places

    def candidates(self, state: MatchingState, seat: int) -> Sequence[Move]:
        """Calls, catches and challenges are left to the baseline."""
        rules, hand = self.rules, state.hands[seat]
        moves = [move for move in rules.legal_moves(state, seat) if move.verb not in UNLEARNT]
        if state.waiting == "roulette":
            unseen = self.deck & ~self.joined(0, (*hand, *state.pile))
            return [max(moves, key=lambda move: (unseen & self.suits[move.choice]).bit_count())]
        plays, rest = [move for move in moves if move.cards], [move for move in moves if not move.cards]
        if rules.seat_options[seat].sets:  # of the orders of a set, only its top card is worth a thought
            alike = ((frozenset(play.cards), len(play.cards), play.cards[-1], play.choice) for play in plays)
            plays = list({(key, play.target): play for key, play in zip(alike, plays, strict=True)}.values())
        is_exposed = len(hand) - 1 > BELIEVED or rules.options.open_hands
        may_bluff = rules.options.challenge and not state.penalty
        if is_exposed and may_bluff and rules.kinds.holds_suit(hand, state.suit):
            plays = [play for play in plays if play.cards[0] not in rules.kinds.wild_draws]
        may_end = rules.options.empty_stock_ends and self._draws_left(state) <= NEARLY_DRY
        return plays + rest if not plays or may_end or self.may_hold_back(state, seat, plays) else plays

    def _own_numbers(self, state: MatchingState) -> list[float]:
        """What only one pair of networks is told."""
        options = self.rules.options
        if networks_for(self.rules) == "uno":
            return [
                options.chains, options.stacking, options.seven_zero, options.draw_until_playable,
                state.waiting in ("drawn", "chain"), min(state.penalty, 8) / 4,
            ]  # fmt: skip
        left = self._draws_left(state)
        return [
            options.draw_until_playable, options.action_cards, min(left, 40) / 20, 2 / (1 + left), left <= 1,
        ]  # fmt: skip

    def _draws_left(self, state: MatchingState) -> int:
        return len(state.stock) + self.rules.spent_cards(state)

    def encores(self, rivals: int) -> int:
        """The cards after which their player moves again."""
        if rivals > 1:
            return self.keepers
        return self.keepers | self.skips | (self.reverses if self.rules.options.reverse_skips else 0)

    def may_hold_back(self, state: MatchingState, seat: int, plays: Sequence[Move]) -> bool:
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
            after = self.deck if face.card in self.rules.wilds else self.matching(face.suit, face.rank)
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

    def rows(self, state: MatchingState, seat: int, moves: Sequence[Move]) -> list[list[float]]:
        rules, size = self.rules, len(state.hands[seat])
        hand = self.joined(0, state.hands[seat])
        unseen = self.deck & ~self.joined(hand, state.pile)
        others = self.round_from(state, seat)
        sizes = [len(state.hands[other]) for other in others]
        encores, fewest, total = self.encores(len(others)), min(sizes), unseen.bit_count() or 1
        suit_now, rank_now = state.suit, state.rank
        shown = state.hands[others[0]] if rules.hands_are_open(state) else ()
        lacks = self.lacking(others[0], unseen, shown)
        no_wild = lacks(self.wilds)
        table = [
            *self._own_numbers(state),
            1 / len(sizes), 1 / sizes[0], 1 / sizes[-1], 1 / fewest, sizes[0] == 1, sizes[0] == 2,
            min(sizes[0], 15) / 5, min(fewest, 15) / 5, no_wild, lacks(encores | self.attacks),
        ]  # fmt: skip
        rows, shapes = [], {}
        for move in moves:
            played, penalty, left, count = 0, 0, hand, size
            suit, rank = move.choice or suit_now, rank_now
            if move.cards:
                card = move.cards[-1]
                played, penalty = self.copies[card], sum(self.penalties[each] for each in move.cards)
                suit, rank = rules.to_match_after(seat, card, move.choice, rank_now)
                for each in move.cards:
                    own = left & self.copies[each]
                    left, count = left ^ own & -own, count - 1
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
