"""The one way from picks to a move, for the mouse, the keys, a controller and a finger alike."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol, Self, get_args

from game.logic.kernel.moves import Move
from game.logic.table.model import Offer, Piece, TableModel, Topic


@dataclass(frozen=True, slots=True)
class FollowUp:
    """What is still to be chosen before the picks are a move."""

    topic: Topic
    title: str
    answers: dict[str, str]
    """A label for each action's id, each choice or each aim. The aim "" is at nothing."""


class Asker(Protocol):
    """What picking needs of a game's description."""

    def question(self, model: TableModel, topic: Topic, offers: dict[str, Offer]) -> FollowUp: ...

    def attempt(self, model: TableModel, picked: Sequence[Piece], near: Offer | None, aim: str) -> Move: ...


@dataclass(frozen=True)
class Picking:
    """A move in the making: pick pieces, answer each `question`, and then send the `move`."""

    model: TableModel
    asker: Asker
    picked: tuple[Piece, ...] = ()
    """In the order that they were picked."""
    answers: tuple[tuple[Topic, str], ...] = ()

    def of(self, piece_ids: Sequence[str]) -> Self:
        """With these picked, less any that have left the table."""
        pieces = self.model.pieces
        picked = tuple(pieces[each] for each in dict.fromkeys(piece_ids) if each in pieces)
        return replace(self, picked=picked, answers=())

    def toggled(self, piece_id: str) -> Self:
        others = [piece.id for piece in self.picked if piece.id != piece_id]
        if len(others) < len(self.picked):
            return self.of(others)
        return self.of([*others, piece_id] if self.model.picks_sets else [piece_id])

    def answered(self, topic: Topic, answer: str) -> Self:
        return replace(self, answers=(*self.answers, (topic, answer)))

    def completed(self) -> Self:
        """With the fewest other cards that make a move of the picks, if there is just one way to."""
        ways = {lacking if self.model.picks_in_order else tuple(sorted(lacking)) for _, lacking in self._open}
        fewest = [way for way in ways if len(way) == min(map(len, ways))]
        picked = list(self.picked)
        for pick in fewest[0] if len(fewest) == 1 else ():
            picked += [piece for piece in self.model.hand if piece.pick == pick and piece not in picked][:1]
        return replace(self, picked=tuple(picked))

    def toward(self, offer: Offer) -> Self:
        """With the pieces that an offer takes, as for a hint. Those already picked are kept if they fit."""
        spare, picked = [*self.picked, *self.model.pieces.values()], list[Piece]()
        for at, pick in enumerate(offer.picks):
            fitting = [piece for piece in spare if piece.pick == pick and piece not in picked]
            picked += sorted(fitting, key=lambda piece: piece.card not in offer.move.cards[at : at + 1])[:1]
        return replace(self, picked=tuple(picked), answers=())

    def toggles_toward(self, offer: Offer) -> list[Piece]:
        """The pieces to put back, and then those to pick."""
        wanted = self.toward(offer).picked
        kept = [piece for piece in self.picked if piece in wanted]
        while self.model.picks_in_order and tuple(kept) != wanted[: len(kept)]:
            kept.pop()
        return [piece for piece in (*self.picked, *wanted) if piece not in kept]

    @cached_property
    def usable(self) -> frozenset[str]:
        """The picks that are part of any offer."""
        return frozenset(pick for offer in self.model.offers for pick in offer.picks)

    @cached_property
    def wanted(self) -> frozenset[str]:
        """The picks that would lead on from these towards a move."""
        if not (self.model.picks_sets and self.picked and self._open):
            return self.usable
        taken = 1 if self.model.picks_in_order else None
        return frozenset(pick for _, lacking in self._open for pick in lacking[:taken])

    @cached_property
    def offers(self) -> list[Offer]:
        """Those that are just these picks, and fit the answers."""
        return [offer for offer in self._whole if self._fits(offer, self.answers)]

    @property
    def aims(self) -> frozenset[str]:
        """What the picks can be aimed at."""
        return frozenset(offer.aim for offer in self.offers if offer.aim)

    @property
    def to_go(self) -> int:
        """How many more cards to pick, where there is nothing to do but pick a fixed number of several."""
        return max(0, self._fixed_size - len(self.picked))

    @cached_property
    def _fixed_size(self) -> int:
        sizes = {len(offer.picks) for offer in self.model.offers}
        return max(sizes) if len(sizes) == 1 and sizes != {1} else 0

    @property
    def label(self) -> str:
        """For the button that makes the move or asks the question. Empty while no offer takes picks."""
        if len(self.offers) > 1 and (question := self.question):
            return question.title
        if self.offers:
            return self.offers[0].label
        if self.to_go:
            return f"Pick {self.to_go} {'more' if self.picked else 'cards'}"
        return next((offer.move.verb.title() for offer in self.model.offers if offer.picks), "")

    @property
    def question(self) -> FollowUp | None:
        for topic in get_args(Topic):
            ways = {offer.answer(topic): offer for offer in self.offers}
            is_unconfirmed = topic == "action" and topic not in dict(self.answers)
            if len(ways) > 1 or (is_unconfirmed and any(offer.asks_first for offer in ways.values())):
                return self.asker.question(self.model, topic, ways)
        return None

    @property
    def move(self) -> Move:
        """Picks that fit no offer make a move all the same, so that the rules can say what is wrong."""
        if self.offers:
            move = self.offers[0].move
            return replace(move, cards=tuple(piece.card for piece in self.picked)) if move.cards else move
        near = next((offer for offer in self._whole if self._fits(offer, self.answers[:-1])), None)
        return self.asker.attempt(self.model, self.picked, near, dict(self.answers).get("aim", ""))

    @property
    def _whole(self) -> list[Offer]:
        return [offer for offer, lacking in self._open if not lacking]

    @cached_property
    def _open(self) -> list[tuple[Offer, tuple[str, ...]]]:
        """Each offer that the picks are on the way to, with the picks that it lacks."""
        picks = tuple(piece.pick for piece in self.picked)
        offers = [offer for offer in self.model.offers if offer.picks and set(picks) <= set(offer.picks)]
        if self.model.picks_in_order:
            count = len(picks)
            return [(offer, offer.picks[count:]) for offer in offers if offer.picks[:count] == picks]
        have = Counter(picks)
        needs = ((offer, Counter(offer.picks)) for offer in offers)
        return [(offer, tuple((need - have).elements())) for offer, need in needs if have <= need]

    @staticmethod
    def _fits(offer: Offer, answers: Sequence[tuple[Topic, str]]) -> bool:
        return all(offer.answer(topic) == answer for topic, answer in answers)
