"""Why a move is not legal in Landlord, naming the rule that stands in its way."""

from collections import Counter

from game.logic.descriptions.log import title_of
from game.logic.english import listed, plural, sentence_case
from game.logic.games.landlord import Landlord, LandlordView
from game.logic.games.landlord.auction import BIDS
from game.logic.games.landlord.combinations import (
    EXPLOSIVES,
    JOKERS,
    MOST_CARDS,
    RUN_RANKS,
    SHAPES,
    Combination,
    Kind,
    Rank,
)
from game.logic.games.landlord.holding import read
from game.logic.games.landlord.ladder import Ladder
from game.logic.games.landlord.plays import is_meant
from game.logic.games.landlord.raising import RAISES
from game.logic.kernel.moves import PASS, Move

_RUNS = {1: (Kind.STRAIGHT, "straight"), 2: (Kind.PAIR_RUN, "pair run"), 3: (Kind.PLANE, "plane")}
"""By the cards of each rank."""
_ASKED = {
    "double": "Each peasant first says whether to double: double, or pass.",
    "redouble": "The landlord first answers the double: redouble, or pass.",
    "show": "The landlord first says whether to play face up: show, or pass.",
}


def bids_in_words(rules: Landlord, view: LandlordView) -> str:
    return f"bid {listed((bid.choice for bid in rules.auction.bids(view.stake)), 'or')}, or pass"


def run_span(ladder: Ladder) -> str:
    return f"{ladder.faces[RUN_RANKS[0]].name} to {ladder.faces[RUN_RANKS[-1]].name}"


class Refusals:
    def __init__(self, rules: Landlord, view: LandlordView) -> None:
        self._rules, self._view, self._ladder = rules, view, rules.ladder
        self._plays = rules.caches[view.wild]

    def why_not(self, move: Move) -> str:
        view = self._view
        if view.asked:
            return _ASKED[view.asked]
        if move.verb in RAISES:
            return self._no_raise(move.verb)
        if view.landlord is None:
            return self._no_bid(move)
        if move.verb not in ("play", "pass"):
            return "The auction is over."
        if move == PASS:
            return "You lead, so you cannot pass."
        ranks = self._ladder.ranks(move.cards)
        if not move.cards or move != Move("play", move.cards, move.choice if view.wild in ranks else ""):
            return "Either name the cards to play, and nothing else, or pass."
        if not (readings := self._plays.readings(move.cards)):
            return self._no_combination(ranks)
        top = view.to_beat.combination if view.to_beat else None
        if ways := self._plays.ways(move.cards, top):
            return _which_reading(move, ways)
        assert top, "any combination may be led"
        why = self._too_weak(next((each for each in readings if each.kind == top.kind), readings[0]), top)
        if view.wild is not None and {*ranks} == {view.wild} and readings[0].kind not in EXPLOSIVES:
            return f"By themselves, wild cards are plain {plural(self._ladder.faces[view.wild].name)}. {why}"
        return why

    def _no_raise(self, verb: str) -> str:
        options = self._view.options
        if not (options.open_hand if verb == "show" else options.doubling):
            return f"This table is played without {'open hands' if verb == 'show' else 'doubling'}."
        return f"The time to {verb} is between the auction and the first lead."

    def _no_bid(self, move: Move) -> str:
        view = self._view
        if move.verb == "play":
            return "No cards are played until the auction has found a landlord."
        if view.options.bidding == "points":
            why = f"The bid is already {view.stake}" if move in BIDS else "This auction is for points"
            return f"{why}: {bids_in_words(self._rules, view)}."
        if view.stake:
            return "Someone has already called: rob, or pass."
        return "Nobody has called: call, or pass."

    def _too_weak(self, play: Combination, top: Combination) -> str:
        own, title = (title_of(self._ladder.gist(each)) for each in (play, top))
        if top.kind == Kind.ROCKET:
            return "Nothing beats the rocket."
        if (play.kind, top.kind) == (Kind.SOFT_BOMB, Kind.BOMB):
            return "A bomb with a wild card in it loses to any natural bomb."
        if top.kind == Kind.WILD_BOMB:
            return (
                f"Only {'more wild cards or ' if self._ladder.packs > 1 else ''}the rocket can beat {title}."
            )
        if top.kind in EXPLOSIVES:
            if play.kind == top.kind and play.extra < top.extra:
                return f"The longer bomb wins: it takes {len(top.ranks)} cards or more to beat {title}."
            stronger = "longer or higher" if self._ladder.packs > 1 else "higher"
            natural = ", any natural one" if top.kind == Kind.SOFT_BOMB else ""
            return f"Only a {stronger} bomb{natural} or the rocket beats {title}."
        if play.kind != top.kind:
            return f"Follow {title} with the same kind of play, or a bomb."
        if play.length != top.length:
            return f"Follow {title} with one just as long: {len(top.ranks)} cards."
        return f"{sentence_case(own)} is not higher than {title}."

    def _no_combination(self, ranks: tuple[Rank, ...]) -> str:
        """Name the rule that stands between these cards and what they look like."""
        held, packs = Counter(ranks), self._ladder.packs
        width = max(held.values())
        if len(ranks) > MOST_CARDS[packs]:
            return f"A play has at most {MOST_CARDS[packs]} cards."
        if packs > 1 and held.keys() == {*JOKERS}:
            return "The rocket takes all four jokers, and a pair of them is two of one colour."
        if self._view.wild in held:
            if held.keys() & {*JOKERS}:
                return "Those cards make no combination: a wild card never stands for a joker."
            return "Those cards make no combination, whatever the wild ones stand for."
        if packs > 1 and width >= 3 and (width > 3 or min(held.values()) == 1):
            return "With two packs, only a trio or a plane carries kickers, and only different pairs."
        if packs == 1 and read(ranks):
            return "At this table, single kickers must all differ in rank."
        if min(held.values()) == width and len(held) > 1 and width in _RUNS:
            return self._no_run(held, *_RUNS[width])
        if width < 3:
            carriers = "a trio or a plane" if packs > 1 else "a trio, a plane or a four"
            return f"Those cards make no combination: only {carriers} carries kickers."
        return self._no_kickers(held, width)

    def _no_run(self, held: Counter[Rank], kind: Kind, run: str) -> str:
        shortest = SHAPES[kind].shortest
        if max(held) - min(held) >= len(held):
            return f"Those cards make no combination: a {run} is {shortest} or more ranks in a row."
        if max(held) not in RUN_RANKS:
            return f"A {run} must stay within {run_span(self._ladder)}."
        return f"A {run} needs at least {shortest} ranks in a row."

    def _no_kickers(self, held: Counter[Rank], width: int) -> str:
        has_singles = self._ladder.packs == 1
        if all(joker in held for joker in JOKERS):
            return (
                "The two jokers cannot both be kickers." if has_singles else "The rocket cannot be kickers."
            )
        bodies = [rank for rank, count in held.items() if count >= 3]
        if len(bodies) == 1 and width == 3:
            return f"A trio goes alone, {'or with one single, ' if has_singles else ''}or with one pair."
        if len(bodies) == 1:
            return "Four of a rank go alone, or with two singles, or with two different pairs."
        if width > 3:
            return "Kickers cannot share a rank with the body, nor be four of a rank."
        if not any(rank + 1 in bodies and rank + 1 in RUN_RANKS for rank in bodies):
            return f"A plane is trios in a row, within {run_span(self._ladder)}."
        if has_singles:
            return "A plane takes one single for each of its trios, or one pair for each, or no kickers."
        return "A plane takes one pair for each of its trios, or no kickers."


def _which_reading(move: Move, ways: list[Move]) -> str:
    """For cards that can be played, but not as the move has it."""
    if not ways[0].choice:
        return "Those cards have only one reading, so name them and nothing else."
    endings = listed((f'"{way.choice}"' for way in ways), "or")
    if any(is_meant(way.choice, move.choice) for way in ways):
        return f"Those cards can be read more than one way. After them, type {endings}."
    return f"Those cards cannot be played as that. After them, type {endings}."
