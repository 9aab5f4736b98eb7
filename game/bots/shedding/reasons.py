"""One true thing in favour of a move. What a card does is found by playing it, which serves mods too."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic

from game.bots.reasons import Reason
from game.bots.shedding.features import RulesT, StateT
from game.logic.games.shedding import SheddingView
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Cleared, Drew, HandsMoved, Played, Skipped
from game.logic.kernel.moves import Move


class Reasons(ABC, Generic[RulesT, StateT]):
    def __init__(self, rules: RulesT, view: SheddingView, move: Move) -> None:
        assert view.seat is not None
        self.rules, self.view, self.move, self.seat = rules, view, move, view.seat
        self.after: StateT = rules.guess(view, Dice(0))
        """The table once the move is made. Its hidden cards are made up, so nothing may rest on them."""
        self.events = rules.apply(self.after, self.seat, move)
        self.left = self.after.hands[self.seat]

    def best(self) -> Reason:
        return next(self._for_play() if self.move.verb == "play" else self.without_a_play())

    @abstractmethod
    def without_a_play(self) -> Iterator[Reason]:
        """The most telling first. Only that one is used, so each may assume that none before it applies."""

    @abstractmethod
    def for_plain_play(self) -> Iterator[Reason]:
        """The same, for a play that leaves the seat the rest of its hand and draws nobody a card."""

    def _for_play(self) -> Iterator[Reason]:
        held, played, left = len(self.view.hand), len(self.move.cards), len(self.left)
        takes_cards = any(
            isinstance(event, HandsMoved) or (isinstance(event, Drew) and event.seat == self.seat)
            for event in self.events
        )
        if takes_cards and self.rules.suits_discarded(self.move):  # how many go depends on the hidden cards
            yield Reason("changes_hand")
        if not left:
            yield Reason("empties_hand")
        if left < held - played:
            yield Reason("shrinks_hand", held=held, left=left)
        draws = [event for event in self.events if isinstance(event, Drew) and event.seat != self.seat]
        if drawn := sum(event.count for event in draws):
            is_one = len({event.seat for event in draws}) == 1
            yield Reason("rival_draws" if is_one else "rivals_draw", drawn=drawn)
        if takes_cards:
            yield Reason("changes_hand_to", left=left)
        yield from self.for_plain_play()
        yield Reason("sheds", played=played, left=left)


class MatchingReasons(Reasons[RulesT, StateT]):
    """For the games where a card must match the pile."""

    MORE_OF_SUIT = "more_of_suit"

    @abstractmethod
    def suit_after(self) -> str:
        """The suit that the next card must match; empty if any will do."""

    def without_a_play(self) -> Iterator[Reason]:
        playable = [self.rules.faces[card] for move in self.view.legal_moves for card in move.cards]
        if not playable:
            yield Reason("cannot_match")
        if all(face.wild for face in playable):
            yield Reason("only_wilds")
        yield Reason("keeps_matches")

    def for_plain_play(self) -> Iterator[Reason]:
        faces, turn = self.rules.faces, self.after.turn
        face, suit = faces[self.move.cards[0]], self.suit_after()
        if turn == self.seat and self.rules.seats > 1:
            yield Reason("keeps_turn")
        if turn != self.seat and any(isinstance(event, Skipped) for event in self.events):
            yield Reason("skips_rival")
        if suit and turn is not None and turn != self.seat and self._last_drew_on(turn) == suit:
            yield Reason("rival_drew_on_suit", suit=suit)
        plain = [faces[card].suit for card in self.left if not faces[card].wild]
        if suit and (more := plain.count(suit)):
            yield Reason(self.MORE_OF_SUIT, suit=suit, more=more)
        if not face.wild and len(plain) < len(self.left):
            yield Reason("saves_wild")
        if suit and suit == face.suit and not face.wild:
            yield Reason("last_of_suit", suit=suit)

    def _last_drew_on(self, seat: int) -> str:
        """The suit on which a seat last chose to draw, unless it has since played it or changed hands."""
        suit = drew_on = ""
        for event in self.view.history:
            match event:
                case Played(player, (card,), choice=named):
                    suit = named or self.rules.faces[card].suit
                    if player == seat and suit == drew_on:
                        drew_on = ""
                case Cleared():
                    suit = ""
                case HandsMoved():
                    drew_on = ""
                case Drew(drawer, forced=False) if drawer == seat:
                    drew_on = suit
        return drew_on
