"""Landlord as players see it: the kitty, each seat's last play, the stake and a card counter."""

from collections import Counter
from collections.abc import Iterable

from game.logic.descriptions.base import Description
from game.logic.english import listed, with_article
from game.logic.games.landlord import Doubled, Landlord, LandlordView
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.events import Names
from game.logic.table.model import Fact, Role, Zone


class LandlordDescription(Description[Landlord, LandlordView]):
    picks_sets = True

    def situation(self, view: LandlordView, names: Names) -> str:
        if view.landlord is None:
            return self.rules.auction.situation(view, names)
        if view.to_beat is None:
            return "Lead any combination"
        return f"Beat {self.rules.ladder.title(view.to_beat.combination)} from {names[view.to_beat.seat]}"

    def zones(self, view: LandlordView, names: Names) -> Iterable[Zone]:
        yield self.zone("kitty", "Kitty", view.kitty, face_down=0 if view.kitty else view.stock_size)
        for seat, move in enumerate(view.last_plays):
            cards = move.cards if move and seat != view.turn else ()  # its own last play has been beaten
            yield self.zone("front", f"{names[seat]} played", self.body_first(cards), seat)

    def body_first(self, cards: Cards) -> list[Card]:
        """A play as people lay it out: the body from high to low, and then its kickers."""
        kind_of, order = self.rules.kind_of, self.rules.rank_order
        alike = Counter(map(kind_of, cards))
        return sorted(cards, key=lambda card: (alike[kind_of(card)], order[card]), reverse=True)

    def facts(self, view: LandlordView) -> Iterable[Fact]:
        if view.stake:
            yield Fact("stake", "Stake", f"×{view.stake}")
        if view.hand and not view.outcome:
            ladder = self.rules.ladder
            unseen = zip(ladder.faces, ladder.counts(self.rules.unseen(view)), strict=True)
            yield Fact("counter", "Unseen", counts=tuple((face.rank, count) for face, count in unseen)[::-1])

    def role(self, view: LandlordView, seat: int) -> Role:
        if view.landlord is None:
            return Role()
        return Role("landlord", "Landlord") if seat == view.landlord else Role("peasant", "Peasant")

    def says(self, view: LandlordView, seat: int) -> str:
        move = (view.said if view.landlord is None else view.last_plays)[seat]
        return move.label if move and not move.cards and seat != view.turn else ""

    def notes(self, view: LandlordView, names: Names) -> Iterable[str]:
        causes = [event.cause for event in view.history if isinstance(event, Doubled)]
        reasons = f": {view.stake >> len(causes)}, doubled for {listed(map(with_article, causes))}"
        yield view.history[-1].tell(names) + (reasons if causes else "")
