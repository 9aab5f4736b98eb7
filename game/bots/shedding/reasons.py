"""One true thing in favour of a move. What a card does is found by playing it, which serves mods too."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic

from game.bots.reasons import Reason
from game.bots.shedding.effects import unusual_cards
from game.bots.shedding.features import RulesT, StateT
from game.logic.games.shedding import SheddingView
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import DrawnCardActs, Drew, HandsMoved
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
        if self.view.request:
            return Reason("parts_with" if self.move.cards else "only_move")
        return next(self._for_play() if self.move.verb == "play" else self.without_a_play())

    @abstractmethod
    def without_a_play(self) -> Iterator[Reason]:
        """The most telling first. Only that one is used, so each may assume that none before it applies."""

    @abstractmethod
    def for_plain_play(self) -> Iterator[Reason]:
        """The same, for a play that leaves the seat the rest of its hand and draws nobody a card."""

    def _for_play(self) -> Iterator[Reason]:
        held, played, left = len(self.view.hand), len(self.move.cards), len(self.left)
        is_chancy = any(isinstance(event, DrawnCardActs) for event in self.events)
        if is_chancy or self.after.request or not unusual_cards(self.rules).isdisjoint(self.move.cards):
            acts = self.rules.steps_of(self.view, self.seat, self.view.hand, self.move)
            yield Reason("for_its_effect") if acts else Reason("sheds", played=played, left=left)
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
