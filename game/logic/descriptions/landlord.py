"""Landlord as players see it: the kitty, each seat's last play, the stake and a card counter."""

from collections import Counter
from collections.abc import Iterable

from game.logic.descriptions.base import Description
from game.logic.descriptions.log import title_of
from game.logic.english import listed, sentence_case
from game.logic.games.landlord import Landlord, LandlordView, events
from game.logic.games.landlord.combinations import (
    JOKERS,
    MOST_CARDS,
    RUN_RANKS,
    SHAPES,
    Combination,
    Kind,
    Rank,
)
from game.logic.games.landlord.holding import read
from game.logic.games.landlord.rules import BIDS
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.telling import Names
from game.logic.table.model import Fact, Role, Zone

_DOUBLERS = {"rob": "a rob", "bomb": "a bomb", "rocket": "a rocket", "spring": "a spring"}
_RUNS = {1: (Kind.STRAIGHT, "straight"), 2: (Kind.PAIR_RUN, "pair run"), 3: (Kind.PLANE, "plane")}
"""By the cards of each rank."""


class LandlordDescription(Description[Landlord, LandlordView]):
    picks_sets = True

    def situation(self, view: LandlordView, names: Names) -> str:
        if view.landlord is None:
            return self._bidding(view, names)
        if view.to_beat is None:
            return "Lead any combination"
        return f"Beat {self._title(view.to_beat.combination)} from {names[view.to_beat.seat]}"

    def _bidding(self, view: LandlordView, names: Names) -> str:
        if view.options.bidding == "points":
            lead = "Who will be landlord" if view.bidder is None else f"{names[view.bidder]} bid {view.stake}"
            return f"{lead}: {self._bids(view)}"
        if view.bidder is None:
            return "Call to be landlord, or pass"
        return f"Rob {names[view.bidder]} and double the stake, or pass"

    def _bids(self, view: LandlordView) -> str:
        return f"bid {listed((bid.choice for bid in self.rules.auction.bids(view.stake)), 'or')}, or pass"

    def _title(self, combination: Combination) -> str:
        return title_of(self.rules.ladder.gist(combination))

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
        causes = [_DOUBLERS[event.cause] for event in view.history if isinstance(event, events.Doubled)]
        reasons = f": {view.stake >> len(causes)}, doubled for {listed(causes)}"
        yield view.history[-1].tell(names) + (reasons if causes else "")

    def page_facts(self) -> dict[str, object]:
        return {
            "ladder": " ".join(face.rank for face in self.rules.ladder.faces),
            "by_points": self.rules.options.bidding == "points",
            "run_span": self._run_span,
            "most_cards": MOST_CARDS,
        }

    @property
    def _run_span(self) -> str:
        faces = self.rules.ladder.faces
        return f"{faces[RUN_RANKS[0]].name} to {faces[RUN_RANKS[-1]].name}"

    # Refusals.

    def why_not(self, view: LandlordView, move: Move) -> str:
        if view.landlord is None:
            return self._no_bid(view, move)
        if move.verb not in ("play", "pass"):
            return "The auction is over."
        if move == PASS:
            return "You lead, so you cannot pass."
        if not move.cards or move != Move("play", move.cards):
            return "Either name the cards to play, and nothing else, or pass."
        if (play := self.rules.combination(move.cards)) is None:
            return self._no_combination(self.rules.ladder.ranks(move.cards))
        assert view.to_beat, "any combination may be led"
        top = view.to_beat.combination
        if top.kind == Kind.ROCKET:
            return "Nothing beats the rocket."
        if top.kind == Kind.BOMB:
            return f"Only a higher bomb or the rocket beats {self._title(top)}."
        if play.kind != top.kind:
            return f"Follow {self._title(top)} with the same kind of play, or a bomb."
        if play.length != top.length:
            return f"Follow {self._title(top)} with one just as long: {len(top.ranks)} cards."
        return f"{sentence_case(self._title(play))} is not higher than {self._title(top)}."

    def _no_bid(self, view: LandlordView, move: Move) -> str:
        if move.verb == "play":
            return "No cards are played until the auction has found a landlord."
        if view.options.bidding == "points":
            why = f"The bid is already {view.stake}" if move in BIDS else "This auction is for points"
            return f"{why}: {self._bids(view)}."
        if view.stake:
            return "Someone has already called: rob, or pass."
        return "Nobody has called: call, or pass."

    def _no_combination(self, ranks: tuple[Rank, ...]) -> str:
        """Name the rule that stands between these cards and what they look like."""
        held = Counter(ranks)
        width = max(held.values())
        if len(ranks) > MOST_CARDS:
            return f"A play has at most {MOST_CARDS} cards."
        if read(ranks):
            return "At this table, single kickers must all differ in rank."
        if min(held.values()) == width and len(held) > 1 and width in _RUNS:
            kind, run = _RUNS[width]
            shortest = SHAPES[kind].shortest
            if max(held) - min(held) >= len(held):
                return f"Those cards make no combination: a {run} is {shortest} or more ranks in a row."
            if max(held) not in RUN_RANKS:
                return f"A {run} must stay within {self._run_span}."
            return f"A {run} needs at least {shortest} ranks in a row."
        if width < 3:
            return "Those cards make no combination: only a trio, a plane or a four carries kickers."
        if all(joker in held for joker in JOKERS):
            return "The two jokers cannot both be kickers."
        bodies = [rank for rank, count in held.items() if count >= 3]
        if len(bodies) == 1 and width == 3:
            return "A trio goes alone, or with one single, or with one pair."
        if len(bodies) == 1:
            return "Four of a rank go alone, or with two singles, or with two different pairs."
        if width > 3:
            return "Kickers cannot share a rank with the body, nor be four of a rank."
        if not any(rank + 1 in bodies and rank + 1 in RUN_RANKS for rank in bodies):
            return f"A plane is trios in a row, within {self._run_span}."
        return "A plane takes one single for each of its trios, or one pair for each, or no kickers."
