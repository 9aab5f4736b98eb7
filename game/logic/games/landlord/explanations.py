"""Landlord in a player's words: why cards cannot be played, and the rules page."""

from collections import Counter

from game.logic.english import sentence_case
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
from game.logic.games.landlord.state import LandlordOptions

_RUNS = {1: Kind.STRAIGHT, 2: Kind.PAIR_RUN, 3: Kind.PLANE}


def why_no_combination(ladder: Ladder, ranks: tuple[Rank, ...]) -> str:
    """Name the rule that stands between these cards and what they look like."""
    held = Counter(ranks)
    widths = set(held.values())
    if len(ranks) > MOST_CARDS:
        return f"A play has at most {MOST_CARDS} cards."
    if read(ranks):
        return "At this table, single kickers must all differ in rank."
    if len(widths) == 1 and len(held) > 1 and (run := _RUNS.get(max(widths))):
        shortest = SHAPES[run].shortest
        if max(held) - min(held) >= len(held):
            return f"Those cards make no combination: a {run} is {shortest} or more ranks in a row."
        if max(held) not in RUN_RANKS:
            return f"A {run} must stay within {_run_span(ladder)}."
        return f"A {run} needs at least {shortest} ranks in a row."
    if max(widths) < 3:
        return "Those cards make no combination: only a trio, a plane or a four carries kickers."
    if all(joker in held for joker in JOKERS):
        return "The two jokers cannot both be kickers."
    return _why_not_kickers(ladder, held)


def _why_not_kickers(ladder: Ladder, held: Counter[Rank]) -> str:
    wide = sorted(rank for rank, count in held.items() if count >= 3)
    has_four = max(held.values()) >= 4
    if len(wide) == 1:
        if has_four:
            return "Four of a rank go alone, or with two singles, or with two different pairs."
        return "A trio goes alone, or with one single, or with one pair."
    if has_four:
        return "Kickers cannot share a rank with the body, nor be four of a rank."
    if not any(rank + 1 in wide and rank + 1 in RUN_RANKS for rank in wide):
        return f"A plane is trios in a row, within {_run_span(ladder)}."
    return "A plane takes one single for each of its trios, or one pair for each, or no kickers."


def why_it_does_not_beat(ladder: Ladder, play: Combination, top: Combination) -> str:
    if top.kind == Kind.ROCKET:
        return "Nothing beats the rocket."
    if top.kind in EXPLOSIVES:
        return f"Only a higher bomb or the rocket beats {ladder.title(top)}."
    if play.kind != top.kind:
        return f"Follow {ladder.title(top)} with the same kind of play, or a bomb."
    if play.length != top.length:
        return f"Follow {ladder.title(top)} with one just as long: {len(top.ranks)} cards."
    return f"{sentence_case(ladder.title(play))} is not higher than {ladder.title(top)}."


def rule_sheet(ladder: Ladder, options: LandlordOptions, bidding: str) -> list[str]:
    singles = (
        "Single kickers differ in rank too, and are never both jokers."
        if options.distinct_kickers
        else "Single kickers may repeat, but never include both jokers, four of a rank, "
        "or a trio that would lengthen the plane."
    )
    spring = ", and once more for a spring: the peasants never played, or the landlord played only once"
    return [
        "One landlord plays against two peasants, and the first player out wins for their side. "
        "Each is dealt 17 cards, and three lie in the kitty. "
        f"From low to high they run {' '.join(face.rank for face in ladder.faces)}. "
        "BJ and RJ are the black and red jokers. Suits do not matter.",
        bidding,
        "If all three pass, the cards are dealt again; the third time in a row, the first bidder is "
        "landlord at 1. After each deal or redeal, the next seat bids first.",
        "The landlord shows the kitty, takes it and leads. Follow with the same kind and length at a higher "
        "rank, or pass; a passer may play later. Two passes clear the table, and the leader may not pass.",
        "Play a single, a pair or a trio; a straight of five or more; a run of three or more pairs; "
        f"or a plane of two or more trios in a row. Runs stay within {_run_span(ladder)}, "
        f"and a play has at most {MOST_CARDS} cards.",
        "A trio may carry a single or a pair as a kicker, and a plane one single for each trio or one pair "
        "for each. Four of a rank may carry two singles or two pairs, and is then no bomb. Kickers do not "
        f"count toward a play's rank, and never share one with its body. Pair kickers differ. {singles}",
        "Four of a rank is a bomb, which beats all but a higher bomb and the rocket. "
        "The two jokers are the rocket, which beats all.",
        f"The stake doubles for each bomb and rocket{spring if options.spring else ''}. "
        "Each peasant wins or pays the stake, and the landlord twice it. All hands are shown at the end.",
    ]


def _run_span(ladder: Ladder) -> str:
    return f"{ladder.faces[RUN_RANKS[0]].name} to {ladder.faces[RUN_RANKS[-1]].name}"
