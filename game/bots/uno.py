"""UNO's bots: what is its own in following a deal, the quick levels' heuristics, and the expert's reasons."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from game.bots.reasons import Reason
from game.bots.shedding import expert
from game.bots.shedding.heuristics import SheddingStrategy
from game.bots.shedding.matching import MatchingFeatures
from game.bots.shedding.reasons import MatchingReasons
from game.bots.strategy import Levels
from game.logic.games.uno import Uno, UnoView
from game.logic.games.uno.moves import CALL, CATCH, CHALLENGE
from game.logic.games.uno.options import CATCH_COST, CHALLENGE_COST
from game.logic.games.uno.state import UnoState
from game.logic.kernel.cards import Card
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.events import Played
from game.logic.kernel.moves import DRAW, PASS, Move

BELIEVED = 4
"""A bluff is tried only with at most this many cards left, when lacking a colour is easy to believe."""


class UnoFeatures(MatchingFeatures[Uno, UnoState]):
    def to_match(self, state: UnoState) -> tuple[str, str]:
        return state.colour, self.rules.faces[state.pile[-1]].rank

    def to_match_after(self, card: Card, named: str, rank_before: str) -> tuple[str, str]:
        face = self.rules.faces[card]
        return named or face.suit, face.rank

    def passed_over(self, wild: Card) -> int:
        options = self.rules.options
        if options.chains or (options.stacking and self.rules.faces[wild].rank == self._rank):
            return 0  # it may have had no other way to go on
        return (
            self.suits.get(self._suit, 0) if wild in self.rules.deck.wild_draws else super().passed_over(wild)
        )

    def encores(self, rivals: int) -> int:
        return super().encores(rivals) | (self.reverses if rivals == 1 else 0)

    def places(self, state: UnoState) -> Sequence[int]:
        if state.outcome:
            return state.outcome.places
        places = [0] * self.rules.seats
        for place, seat in enumerate(state.out, 1):
            places[seat] = place
        return places

    def candidates(self, state: UnoState, seat: int) -> Sequence[Move]:
        """Calls, catches and challenges are left to the baseline."""
        hand, plays, rest = state.hands[seat], [], []
        for move in self.rules.legal_moves(state, seat):
            if move.cards:
                plays.append(move)
            elif move.verb not in ("call", "catch", "challenge"):
                rest.append(move)
        wild_draws = self.rules.deck.wild_draws
        exposed = len(hand) - 1 > BELIEVED or self.rules.options.open_hands
        if exposed and state.waiting in ("play", "drawn", "chain") and not wild_draws.isdisjoint(hand):
            bluffing = self.rules.deck.holds_colour(hand, state.colour)
            plays = [play for play in plays if not (bluffing and play.cards[0] in wild_draws)]
        return plays + rest if self.may_hold_back(state, seat, plays) or not plays else plays

    def own_numbers(self, state: UnoState, seat: int) -> list[float]:
        options = self.rules.options
        return [
            options.chains, options.stacking, options.seven_zero, options.draw_until_playable,
            state.waiting in ("drawn", "chain"), min(state.penalty, 8) / 4,
        ]  # fmt: skip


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


class UnoReasons(MatchingReasons[Uno, UnoState]):
    MORE_OF_SUIT = "more_of_colour"
    view: UnoView

    def suit_after(self) -> str:
        return "" if self.after.waiting == "lead" else self.after.colour

    def without_a_play(self) -> Iterator[Reason]:
        view, named = self.view, self.move.choice
        match self.move.verb:
            case "call":
                yield Reason("calls", cost=CATCH_COST)
            case "catch":
                yield Reason("catches", cost=CATCH_COST)
            case "challenge":
                yield Reason("challenges", colour=view.contested, penalty=view.penalty)
            case "accept" if view.contested:
                yield Reason("accepts", cost=CHALLENGE_COST)
            case "colour":
                held = sum(card in self.rules.deck.of_colour[named] for card in view.hand)
                yield Reason("names_colour", held=held, colour=named)
            case "pass" if view.waiting == "drawn" and not any(move.cards for move in view.legal_moves):
                yield Reason("drawn_card_misfits")
        yield from super().without_a_play()

    def for_plain_play(self) -> Iterator[Reason]:
        if self.after.penalty:
            yield Reason("threatens_draw", penalty=self.after.penalty)
        if self.view.turn != self.seat:
            yield Reason("jumps_in")
        yield from super().for_plain_play()


class Expert(expert.Expert[Uno, UnoView, UnoState]):
    baseline, features_type, reasons = Normal, UnoFeatures, UnoReasons
    UNLEARNT = "call", "catch", "challenge"
    WORK = 1200


LEVELS: Levels = {"random": RandomLevel, "easy": Easy, "normal": Normal, "expert": Expert}
