"""Landlord's table: the kitty, each seat's last play, the stakes, the wild cards and a card counter."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.logic.descriptions.base import Description
from game.logic.descriptions.landlord import examples, stakes
from game.logic.descriptions.landlord.refusals import Refusals, bids_in_words, run_span
from game.logic.descriptions.landlord.wild_cards import WILD, WildPicking, as_wild, wilds_last
from game.logic.descriptions.log import title_of
from game.logic.english import plural
from game.logic.games.landlord import Landlord, LandlordView
from game.logic.games.landlord.combinations import DOUBLING_BOMB, MOST_CARDS
from game.logic.games.landlord.raising import stakes_of
from game.logic.games.landlord.rules import HAND, KITTY
from game.logic.kernel.moves import Move
from game.logic.kernel.seats import Table
from game.logic.kernel.telling import Names
from game.logic.kernel.view import Standings
from game.logic.table.model import (
    Fact,
    Illustration,
    Offer,
    Piece,
    Player,
    Role,
    Score,
    TableModel,
    Topic,
    Zone,
)
from game.logic.table.picking import FollowUp, Picking

_OWN_STAKE = "own stake"
_QUESTIONS = {
    "double": "Double your own stake, or pass",
    "redouble": "Redouble those who doubled, or pass",
    "show": "Show your hand to double the stake, or pass",
}


class LandlordDescription(Description[Landlord, LandlordView]):
    picks_sets = True

    def situation(self, view: LandlordView, names: Names) -> str:
        if view.landlord is None:
            return self._bidding(view, names)
        if view.asked:
            return _QUESTIONS[view.asked]
        if view.to_beat is None:
            return "Lead any combination"
        title = title_of(self.rules.ladder.gist(view.to_beat.combination))
        return f"Beat {title} from {names[view.to_beat.seat]}"

    def _bidding(self, view: LandlordView, names: Names) -> str:
        if view.options.bidding == "points":
            lead = "Who will be landlord" if view.bidder is None else f"{names[view.bidder]} bid {view.stake}"
            return f"{lead}: {bids_in_words(self.rules, view)}"
        if view.bidder is None:
            return "Call to be landlord, or pass"
        return f"Rob {names[view.bidder]} and double the stake, or pass"

    def why_not(self, view: LandlordView, move: Move) -> str:
        return Refusals(self.rules, view).why_not(move)

    # Cards.

    def zones(self, view: LandlordView, names: Names) -> Iterable[Zone]:
        """Four seats' cards overflow a small screen, so there the play to beat comes first."""
        zones, top = self._zones(view, names), view.to_beat
        return (
            sorted(zones, key=lambda zone: zone.seat != top.seat) if top and self.rules.seats > 3 else zones
        )

    def _zones(self, view: LandlordView, names: Names) -> Iterator[Zone]:
        kitty = self.zone("kitty", "Kitty", view.kitty, face_down=0 if view.kitty else view.stock_size)
        yield replace(kitty, pieces=self._marked(view, kitty.pieces))
        for seat, move in enumerate(view.last_plays):
            is_shown = move and move.cards and seat != view.turn  # its own last play has been beaten
            pieces = self._laid_out(view, seat, move) if move and is_shown else ()
            yield Zone("front", f"{names[seat]} played", pieces, seat=seat)

    def _laid_out(self, view: LandlordView, seat: int, move: Move) -> tuple[Piece, ...]:
        """A play as people lay it out: the body from high to low, and then its kickers."""
        rank_of, order = self.rules.ladder.rank_of, self.rules.rank_order
        play = self.rules.caches[view.wild].combination(move.cards, move.choice)
        assert play
        naturals = Counter(rank_of[card] for card in move.cards if rank_of[card] != view.wild)
        lacking = (Counter(play.ranks) - naturals).elements()
        places = []
        for piece in self.pieces(f"front {seat}", sorted(move.cards, key=order.__getitem__, reverse=True)):
            is_wild = rank_of[piece.card] == view.wild
            rank = next(lacking) if is_wild else rank_of[piece.card]
            place = rank in play.body, play.ranks.count(rank), rank, not is_wild
            stands_for = None if rank == view.wild else self.rules.ladder.faces[rank]
            places.append((place, as_wild(piece, stands_for) if is_wild else piece))
        return tuple(piece for _, piece in sorted(places, key=lambda each: each[0], reverse=True))

    def hand(self, view: LandlordView) -> tuple[Piece, ...]:
        return wilds_last(self._marked(view, super().hand(view)))

    def _open_hands(self, view: LandlordView, names: Names) -> Iterator[Zone]:
        for zone in super()._open_hands(view, names):
            yield replace(zone, pieces=wilds_last(self._marked(view, zone.pieces)))

    def _marked(self, view: LandlordView, pieces: Sequence[Piece]) -> tuple[Piece, ...]:
        rank_of = self.rules.ladder.rank_of
        return tuple(as_wild(piece) if rank_of[piece.card] == view.wild else piece for piece in pieces)

    def picking(self, model: TableModel) -> Picking:
        return WildPicking(model, self, rules=self.rules)

    def question(self, model: TableModel, topic: Topic, offers: dict[str, Offer]) -> FollowUp:
        return FollowUp(topic, "Play them as what?", {key: offer.label for key, offer in offers.items()})

    # Facts.

    def facts(self, view: LandlordView) -> Iterable[Fact]:
        ladder = self.rules.ladder
        if view.stake:
            yield Fact("stake", "Stake", f"×{view.stake}")
        if view.wild is not None:
            yield Fact(WILD, "Wild", plural(ladder.faces[view.wild].name))
        if view.is_shown and not view.outcome:
            yield Fact("shown", "Open hand")
        if view.hand and not view.outcome:
            unseen = zip(ladder.faces, ladder.counts(self.rules.unseen(view)), strict=True)
            yield Fact("counter", "Unseen", counts=tuple((face.rank, count) for face, count in unseen)[::-1])

    def seat_facts(self, view: LandlordView, seat: int) -> Iterable[Fact]:
        """With two peasants and no doubling, the table's stake tells all."""
        if view.landlord is not None and not view.outcome and (view.options.doubling or self.rules.seats > 3):
            yield Fact(_OWN_STAKE, "Stake", str(stakes_of(view)[seat]))

    def _players(self, view: LandlordView, table: Table, standings: Standings) -> Iterator[Player]:
        """A plate has no room for both a stake and the partners, whom their role gives away."""
        for player in super()._players(view, table, standings):
            stake = tuple(fact for fact in player.facts if fact.id == _OWN_STAKE)
            yield replace(player, facts=stake if stake or self.rules.seats > 3 else player.facts)

    def role(self, view: LandlordView, seat: int) -> Role:
        if view.landlord is None:
            return Role()
        return Role("landlord", "Landlord") if seat == view.landlord else Role("peasant", "Peasant")

    def says(self, view: LandlordView, seat: int) -> str:
        if view.asked and seat in view.doubled:
            return "Redouble" if seat == view.landlord else "Double"
        move = (view.said if view.landlord is None else view.last_plays)[seat]
        return move.label if move and not move.cards and seat != view.turn else ""

    def notes(self, view: LandlordView, names: Names) -> Iterable[str]:
        yield view.history[-1].tell(names) + stakes.how_it_grew(view)

    def scores(self, view: LandlordView, seat: int) -> Iterable[Score]:
        return stakes.itemised(view, seat)

    # The rules page.

    def page_facts(self) -> dict[str, object]:
        rules, packs = self.rules, self.rules.ladder.packs
        return {
            "ladder": " ".join(face.rank for face in rules.ladder.faces),
            "by_points": rules.options.bidding == "points",
            "two_packs": packs > 1,
            "hand": HAND[rules.seats],
            "kitty": KITTY[rules.seats],
            "run_span": run_span(rules.ladder),
            "most_cards": MOST_CARDS[packs],
            "doubling_bomb": DOUBLING_BOMB[packs],
        }

    def illustrations(self) -> Iterable[Illustration]:
        return examples.illustrations(self.rules)
