"""UNO's bots that go by rules of thumb."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from game.bots.shedding.heuristics import SheddingStrategy
from game.bots.uno.features import UnoFeatures
from game.logic.games.uno import Uno, UnoView
from game.logic.games.uno.moves import CALL, CATCH, CHALLENGE
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.events import Played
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

    def merit(self, move: Move) -> float:
        if move == CHALLENGE and self._chance_of_bluff() > self.WORTH_A_CHALLENGE:
            return LAST_RESORT / 2
        return super().merit(move)

    def _merit_of_play(self, move: Move) -> float:
        if not move.cards:
            return self._colours[move.choice]
        view, deck, face = self.view, self.rules.deck, self.rules.faces[move.cards[0]]
        colour, left = move.choice or face.suit or view.colour, self.hand_after(move)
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
        features = self._features
        encores, fits = features.encores(self._still_in - 1), features.matching(colour, face.rank)
        if not features.copies[face.card] & encores:
            return merit + (self.BLOCK + self.BLOCK_DANGER * danger) * self._next_lacks(fits)
        held = features.joined(0, left)
        if features.run(held, fits, encores) == len(left):
            return merit + self.GO_OUT
        return merit + (self.RUN if held & fits else -self.STRANDED)

    def _chance_of_bluff(self) -> float:
        history = self.view.history
        *_, (at, wild) = ((at, event) for at, event in enumerate(history) if isinstance(event, Played))
        # With no colour named, the wild is not taken to show that its player lacked the one in force.
        features = UnoFeatures.after(self.rules, [*history[:at], replace(wild, choice="")])
        lacks = features.lacking_in(self.view, wild.seat)(features.suits[self.view.contested])
        bluffs = (1 - lacks) * self.BLUFF_RATE
        return bluffs / (bluffs + lacks)

    @cached_property
    def _features(self) -> UnoFeatures:
        return UnoFeatures.after(self.rules, self.view.history)

    @cached_property
    def _next_lacks(self) -> Callable[[int], float]:
        return self._features.lacking_in(self.view, self.next_seat)

    @cached_property
    def _still_in(self) -> int:
        return self.rules.seats - len(self.view.out)
