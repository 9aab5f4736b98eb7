"""Sorts a pack into the kinds of card that the rules speak of, going only by what each card does."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from game.logic.games.shedding.table import (
    BY_SUIT,
    DISCARDING,
    GIVING,
    HAND_MOVES,
    LOOKING,
    TAKING,
    gains_cards,
)
from game.logic.kernel.cards import Card, Cards, Effect
from game.logic.kernel.events import Played
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.telling import Gist

CANCELS = ("cancel", "cancel own rank")
OWN_EFFECTS = frozenset({*CANCELS, "skip everyone", "shuffle hands", "roulette", "draw until colour"})
"""Those that no other engine has."""
LINKS = frozenset({*HAND_MOVES, *GIVING, *TAKING, *DISCARDING, *LOOKING})
"""The effects after which a chain may go on, since they leave the order of play alone."""


def is_penalty(effect: Effect) -> bool:
    return effect.verb == "draw" and effect.to == "next player"


class CardKinds:
    """Worked out once for a table, so that listing moves is a matter of looking things up."""

    def __init__(self, pack: Pack, effects: Mapping[Card, tuple[Effect, ...]]) -> None:
        self._faces = faces = pack.faces
        verbs = {card: {effect.verb for effect in effects[card]} for card in faces}

        def doing(*wanted: str) -> frozenset[Card]:
            return frozenset(card for card in faces if not verbs[card].isdisjoint(wanted))

        self.suits = tuple(dict.fromkeys(face.suit for face in faces.values() if face.suit))
        self.penalties = {card: sum(e.amount for e in effects[card] if is_penalty(e)) for card in faces}
        """How many cards each makes the next seat draw."""
        self.threats = frozenset(card for card in faces if self.penalties[card])
        self.wild_draws = frozenset(card for card in self.threats if faces[card].wild)
        """The cards that are honest only from a hand without the suit in force."""
        self.gains_cards = frozenset(card for card in faces if any(map(gains_cards, effects[card])))
        self.cancels_any, self.cancels_own = map(doing, CANCELS)
        self.skipping_reverses = doing("reverse") - doing("skip") - self.threats
        """Those that may skip between two players, since nothing else on them says who is next."""
        self.suit_users = doing(*BY_SUIT)
        self.roulettes, self.shuffles = doing("roulette"), doing("shuffle hands")
        self.loners = doing(*HAND_MOVES) | self.shuffles | self.roulettes
        """The cards that go down alone, since doing theirs twice would undo it or waste it."""
        self.links = frozenset(card for card in faces if verbs[card] <= LINKS)
        self.not_last = frozenset(card for card in faces if faces[card].not_last)
        self.barred_on = {
            family: frozenset(card for card in faces if family in faces[card].not_on)
            for family in {face.family for face in faces.values()}
        }

        plain = [face for face in faces.values() if not face.wild]
        self.of_suit = {"": frozenset[Card]()} | {
            suit: frozenset(face.card for face in plain if face.suit == suit) for suit in self.suits
        }
        self.of_rank = {
            rank: frozenset(face.card for face in faces.values() if face.rank == rank)
            for rank in {"", *(face.rank for face in faces.values())}
        }

        copies = Counter(pack.cards)
        has_twins = any(copies[face.card] > 1 for face in plain)
        self._gist_keys = {
            card: "matching.twin" if has_twins or copies[card] > 1 else "matching.card" for card in faces
        }
        # Moves and events are frozen, and making them is much of a move's cost.
        self.plays, self.played = cache(self._plays), cache(self._played)

    def holds_suit(self, hand: Iterable[Card], suit: str) -> bool:
        return not self.of_suit[suit].isdisjoint(hand)

    def _gist(self, cards: Cards) -> Gist:
        top = self._faces[cards[-1]]
        key = self._gist_keys[top.card] if len(cards) == 1 else "matching.set"
        return Gist(key, (top.name,), top.suit, len(cards) if cards[1:] else 0)

    def _plays(self, cards: Cards, names_suit: bool) -> tuple[Move, ...]:
        choices = self.suits if names_suit and self.suits else ("",)
        return tuple(Move("play", cards, choice, gist=self._gist(cards)) for choice in choices)

    def _played(self, seat: int, cards: Cards, named: str) -> Played:
        kind = "wild draw" if cards[-1] in self.wild_draws else ""
        return Played(seat, cards, self._gist(cards), named, kind)
