"""One true sentence in favour of a move. What a card does is found by playing it, which serves mods too."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic

from game.bots.shedding.features import RulesT, StateT
from game.logic.english import counted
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

    def best(self) -> str:
        return next(self._for_play() if self.move.verb == "play" else self.without_a_play())

    @abstractmethod
    def without_a_play(self) -> Iterator[str]:
        """The most telling first. Only that one is used, so each may assume that none before it applies."""

    @abstractmethod
    def for_plain_play(self) -> Iterator[str]:
        """The same, for a play that leaves the seat the rest of its hand and draws nobody a card."""

    def _for_play(self) -> Iterator[str]:
        held, played, left = len(self.view.hand), len(self.move.cards), len(self.left)
        takes_cards = any(
            isinstance(event, HandsMoved) or (isinstance(event, Drew) and event.seat == self.seat)
            for event in self.events
        )
        if takes_cards and self.rules.suits_discarded(self.move):  # how many go depends on the hidden cards
            yield "It changes your hand."
        if not left:
            yield "It empties your hand."
        if left < held - played:
            yield f"It takes you from {held} cards down to {left}."
        draws = [event for event in self.events if isinstance(event, Drew) and event.seat != self.seat]
        if drawn := sum(event.count for event in draws):
            rivals = "a rival" if len({event.seat for event in draws}) == 1 else "your rivals"
            yield f"It makes {rivals} draw {counted(drawn, 'card')}."
        if takes_cards:
            yield f"It changes your hand, leaving you {counted(left, 'card')}."
        yield from self.for_plain_play()
        yield f"It sheds {counted(played, 'card')}, leaving you {left}."


class MatchingReasons(Reasons[RulesT, StateT]):
    """For the games where a card must match the pile."""

    SUIT = "suit"

    @abstractmethod
    def suit_after(self) -> str:
        """The suit that the next card must match; empty if any will do."""

    def without_a_play(self) -> Iterator[str]:
        playable = [self.rules.faces[card] for move in self.view.legal_moves for card in move.cards]
        if not playable:
            yield "Nothing in your hand can be played now."
        if all(face.wild for face in playable):
            yield "Only a wild card could be played, and that will keep."
        yield "It keeps the cards that you could play for later."

    def for_plain_play(self) -> Iterator[str]:
        faces, turn = self.rules.faces, self.after.turn
        face, suit = faces[self.move.cards[0]], self.suit_after()
        if turn == self.seat and self.rules.seats > 1:
            yield "The turn stays with you."
        if turn != self.seat and any(isinstance(event, Skipped) for event in self.events):
            yield "It costs a rival their turn."
        if suit and turn is not None and turn != self.seat and self._last_drew_on(turn) == suit:
            yield f"It leaves the pile on {suit}, where the next player last chose to draw."
        plain = [faces[card].suit for card in self.left if not faces[card].wild]
        if suit and (more := plain.count(suit)):
            yield f"It leaves the pile on {suit}, and you hold {more} more of that {self.SUIT}."
        if not face.wild and len(plain) < len(self.left):
            yield "It sheds a card without spending your wild."
        if suit and suit == face.suit and not face.wild:
            yield f"It rids your hand of {suit}."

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
