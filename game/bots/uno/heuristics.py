"""UNO's bots that go by rules of thumb."""

import math
from collections import Counter
from functools import cached_property

from game.bots.shedding.heuristics import SheddingStrategy
from game.logic.games.uno import Uno, UnoView
from game.logic.games.uno.events import ColourNamed
from game.logic.games.uno.moves import CALL, CATCH, CHALLENGE
from game.logic.kernel.cards import Card
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.events import Dealt, DiscardedSuit, Drew, HandsMoved, Passed, Played, TurnedUp
from game.logic.kernel.moves import DRAW, PASS, Move

AT_ONCE, LAST_RESORT, NEVER = 1000, -1000, -2000

# Seconds, from quickest to slowest. They leave a person time to call, to catch and to jump in first.
CALLING = 0.4, 0.9
CALLING_LATE = 1.0, 2.8
CATCHING = 1.2, 2.5
WAITING_FOR_A_CATCH = 2.5, 3.0
JUMPING_IN = 1.0, 2.0
WAITING_FOR_A_JUMP = 1.3, 1.9


class RandomLevel(SheddingStrategy[Uno, UnoView]):
    """Draws or passes only when it has no card to play, always calls, and never challenges."""

    def merit(self, move: Move) -> float:
        if move in (DRAW, PASS):
            return LAST_RESORT if any(other.cards for other in self.view.legal_moves) else 0
        return {CALL: AT_ONCE, CHALLENGE: NEVER}.get(move, 0)

    def delay(self) -> float:
        view = self.view
        shouts = [move for move in view.legal_moves if move in (CALL, CATCH) and self.merit(move) > NEVER]
        if CATCH in shouts:
            span = CATCHING
        elif CALL in shouts and view.catchable in (None, view.seat):
            span = CALLING if view.catchable is None else CALLING_LATE
        elif view.turn != view.seat and all(self.merit(move) <= NEVER for move in view.legal_moves):
            return math.inf
        elif view.catchable is not None:
            span = WAITING_FOR_A_CATCH
        elif view.turn != view.seat:
            span = JUMPING_IN
        elif view.options.jump_in and view.waiting in ("play", "chain"):
            span = WAITING_FOR_A_JUMP
        else:
            return super().delay()
        return self.random.uniform(*span)


class Easy(RandomLevel):
    """Plays coloured cards before wilds and names its longest colour, but its attention wanders."""

    FORGETS_TO_CALL, FORGETS_TO_CATCH, FORGETS_TO_JUMP = 0.3, 0.5, 0.5

    def merit(self, move: Move) -> float:
        if move == CALL:
            return AT_ONCE if self._needs_to_call and not self._forgets(move, self.FORGETS_TO_CALL) else NEVER
        if move == CATCH:
            return NEVER if self._forgets(move, self.FORGETS_TO_CATCH) else AT_ONCE / 2
        if self.view.turn != self.view.seat and self._forgets(move, self.FORGETS_TO_JUMP):
            return NEVER
        if move.cards or move.choice:
            return self._merit_of_play(move)
        return NEVER if move == CHALLENGE else LAST_RESORT

    def _merit_of_play(self, move: Move) -> float:
        return self._colours[move.choice] / len(self.view.hand) - 2 if move.choice else 0

    def _forgets(self, move: Move, how_often: float) -> bool:
        """Decided by the position, so `delay` and `ranked` agree and a lapse lasts until play moves on."""
        view = self.view
        return derive_seed(move.verb, view.hand, view.pile[-3:], view.stock_size) % 100 < 100 * how_often

    @property
    def _needs_to_call(self) -> bool:
        view = self.view
        if len(view.hand) == 2:
            return self.rules.seats > 1 and any(move.cards for move in view.legal_moves)
        return view.catchable == view.seat or (view.waiting == "chain" and view.turn == view.seat)

    @cached_property
    def _colours(self) -> Counter[str]:
        return Counter(self.rules.faces[card].suit for card in self.view.hand)


class Normal(Easy):
    """Saves its wilds, strings its skips together, and steers to colours that the next seat seems to lack."""

    FORGETS_TO_CALL = FORGETS_TO_CATCH = FORGETS_TO_JUMP = 0

    # What each consideration is worth. Danger counts in full when the next seat holds one card.
    KEEP_WILD = 20.0
    LENGTH = 0.5
    BLOCK = 2.0
    BLOCK_DANGER = 4.0
    ATTACK = 3.0
    ATTACK_DANGER = 4.0
    RUN = 6.0
    STRANDED = 1.0
    SWAP = 3.0
    CHAIN = 3.0
    GO_OUT = 100.0

    BLUFF_RATE = 0.2
    """How often a player who holds the colour is taken to play a wild draw anyway."""
    WORTH_A_CHALLENGE = 0.35
    LONGEST_RUN = 4

    def merit(self, move: Move) -> float:
        if move == CHALLENGE and self._chance_of_bluff() > self.WORTH_A_CHALLENGE:
            return LAST_RESORT / 2
        return super().merit(move)

    def _merit_of_play(self, move: Move) -> float:
        if not move.cards:
            return self._colours[move.choice]
        view, deck, face = self.view, self.rules.deck, self.rules.faces[move.cards[0]]
        colour, left = move.choice or face.suit or view.colour, list(self.hand_after(move))
        if face.wild and view.waiting == "chain" and not deck.wilds.issuperset(left):
            return NEVER  # passing is free, and keeps the wild
        if face.card in deck.wild_draws and not view.penalty and self._colours[view.colour]:
            return LAST_RESORT / 2  # a bluff risks more than it gains

        merit = self.LENGTH * sum(card in deck.of_colour[colour] for card in left)
        shed = len(view.hand) - 1 - len(left) + self.shed_by_trading(move, len(left))
        merit += self.SWAP * shed - (self.KEEP_WILD if face.wild else 0)
        if view.options.chains and face.card in deck.links and not face.wild:
            merit += self.CHAIN * sum(card in deck.of_rank[face.rank] for card in left)
        danger = 1 / view.hand_sizes[self.next_seat]
        if deck.penalties[face.card] or (self._still_in > 2 and self.rules.does(face.card, "skip")):
            merit += self.ATTACK + self.ATTACK_DANGER * danger
        if view.options.first_out_wins:
            merit += face.points / 100
        if not self._moves_again(face.card):
            blocks = self._chance_to_block(colour, face.card)
            return merit + (self.BLOCK + self.BLOCK_DANGER * danger) * blocks
        run = self._run(left, colour, face.card, self.LONGEST_RUN)
        return merit + (self.GO_OUT if run == len(left) else self.RUN if run else -self.STRANDED)

    def _moves_again(self, card: Card) -> bool:
        skips = self.rules.does(card, "skip") or self.rules.does(card, "reverse")
        return card in self.rules.turn_keepers or (self._still_in == 2 and skips)

    def _run(self, hand: list[Card], colour: str, top: Card, depth: int) -> int:
        """The most cards that it could play in a row, looking so many ahead, with wilds only to finish."""
        longest = 0
        for card in self.rules.deck.matching[colour, top].intersection(hand):
            rest, face, more = hand.copy(), self.rules.faces[card], 0
            rest.remove(card)
            if depth and self._moves_again(card):
                colours = self.rules.deck.colours if face.wild else [face.suit]
                more = max(self._run(rest, named, card, depth - 1) for named in colours)
            if not face.wild or more == len(rest):
                longest = max(longest, 1 + more)
        return longest

    # Reading the other hands.

    def _chance_to_block(self, colour: str, top: Card) -> float:
        """That the next seat has nothing to play on this."""
        deck, seat = self.rules.deck, self.next_seat
        answers = deck.matching[colour, top]
        if self.view.open_hands:
            return answers.isdisjoint(self.view.open_hands[seat])
        by_rank = self._share(answers - deck.of_colour[colour] - deck.wilds)
        return self._chance_to_lack(seat, colour) * (1 - by_rank) ** self.view.hand_sizes[seat]

    def _chance_of_bluff(self) -> float:
        assert self.view.attacker is not None
        lacks = self._chance_to_lack(self.view.attacker, self.view.contested)
        bluffs = (1 - lacks) * self.BLUFF_RATE
        return bluffs / (bluffs + lacks)

    def _chance_to_lack(self, seat: int, colour: str) -> float:
        if self.view.open_hands:
            return not self.rules.offers.holds_colour(self.view.open_hands[seat], colour)
        return (1 - self._share(self.rules.deck.of_colour[colour])) ** self._most_held[seat][colour]

    @cached_property
    def _most_held(self) -> list[dict[str, int]]:
        """How many of each colour each seat could hold, if a seat draws only when it lacks the colour."""
        faces, colours = self.rules.faces, self.rules.deck.colours
        most: list[dict[str, int]] = []
        colour, drawer = "", None
        for event in self.view.history:
            match event:
                case Played(seat, (card,)):
                    colour, drawer = faces[card].suit or colour, None
                    if card not in self.rules.deck.wilds:
                        most[seat][colour] = max(0, most[seat][colour] - 1)
                case Drew(seat, count, _, forced):
                    most[seat] = {each: held + count for each, held in most[seat].items()}
                    if not forced:
                        most[seat][colour], drawer = 1, seat
                case Passed(seat) if seat == drawer:
                    most[seat][colour] = 0
                case DiscardedSuit(seat, _, suit):
                    most[seat][suit] = 0
                case ColourNamed(_, named):
                    colour = named
                case HandsMoved(routes):
                    arriving = {to: most[source] for source, to in routes}
                    most = [arriving.get(seat, held) for seat, held in enumerate(most)]
                case Dealt(sizes):
                    most = [dict.fromkeys(colours, size) for size in sizes]
                case TurnedUp(card):
                    colour = faces[card].suit
        sizes = self.view.hand_sizes
        return [{each: min(held[each], sizes[at]) for each in colours} for at, held in enumerate(most)]

    def _share(self, cards: frozenset[Card]) -> float:
        """Of the unseen cards."""
        return sum(self._unseen[card] for card in cards) / max(1, self._unseen.total())

    @cached_property
    def _unseen(self) -> Counter[Card]:
        return Counter(self.rules.unseen(self.view))

    @cached_property
    def _still_in(self) -> int:
        return self.rules.seats - len(self.view.out)
