"""Checks our Hearts against OpenSpiel's: whose turn it is, every legal move and the score, in random deals.

Run `python -m benchmarks.hearts_oracle`, with the `bench` extra installed. With `--variants` it also checks
each of our options that OpenSpiel has a parameter for.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations
from random import Random
from typing import Any

import pyspiel

from game.logic import Match
from game.logic.games.tricks import TricksView
from game.logic.games.tricks.events import ShotMoon

CARDS = [rank + suit for rank in (*map(str, range(2, 11)), *"JQKA") for suit in "CDHS"]
"""By OpenSpiel's number."""
PASSING = ("none", "left", "across", "right")
ALL_POINTS = 26
"""OpenSpiel adds this to each score."""
VARIANTS = {
    "clean_first_trick": "no_pts_on_first_trick",
    "penalty_suit_waits": "must_break_hearts",
    "any_penalty_breaks": "qs_breaks_hearts",
    "penalty_hand_leads": "can_lead_hearts_instead_of_qs",
}


def hands_for(deal: int, chance: Random) -> list[list[str]]:
    """Two deals in three are shuffled poorly, since fair ones seldom force a penalty or shoot the moon."""
    drift = {suit: chance.random() for suit in "CDHS"}
    drift_of = {card: drift["H" if card == "QS" else card[-1]] for card in CARDS}
    shuffles = (
        lambda card: chance.random(),
        lambda card: drift_of[card] + chance.random() / 6,
        lambda card: CARDS.index(card) + chance.random() * 40,
    )
    cards = sorted(CARDS, key=shuffles[deal % 3])
    return chance.sample([cards[at : at + 13] for at in range(0, 52, 13)], 4)


def legal_in(theirs: Any, view: TricksView) -> set[frozenset[str]]:
    """OpenSpiel gives three cards one at a time, and any three will do."""
    cards = [CARDS[action] for action in theirs.legal_actions()]
    return set(map(frozenset, combinations(cards, 3 if view.phase == "giving" else 1)))


def rare_cases(view: TricksView) -> Iterator[str]:
    """Those of a hand that has nothing but penalties."""
    if view.phase == "playing" and all(card == "QS" or card.endswith("H") for card in view.hand):
        if not view.tricks:
            yield "first tricks with only penalties"
        elif not (view.trick.cards or view.broken):
            yield f"unbroken leads with {'hearts and the queen' if 'QS' in view.hand else 'only hearts'}"


def differences(ours: Match, theirs: Any, chance: Random, met: Counter[str]) -> Iterator[str]:
    while (seat := ours.turn) is not None:
        view = ours.view(seat)
        own, other = {frozenset(move.cards) for move in view.legal_moves}, legal_in(theirs, view)
        if seat != theirs.current_player() or own != other:
            disputed = sorted(map(sorted, own ^ other))
            yield f"seat {seat} or {theirs.current_player()}, holding {view.hand}: {disputed}"
            return
        met.update({"positions": 1, "legal moves": len(own)})
        met.update(rare_cases(view))
        move = chance.choice(view.legal_moves)
        met["moons"] += any(isinstance(event, ShotMoon) for event in ours.play(seat, move))
        for card in move.cards:
            theirs.apply_action(CARDS.index(card))
    assert ours.outcome
    if [points + ALL_POINTS for points in ours.outcome.points] != theirs.returns():
        yield f"points {ours.outcome.points}, and returns {theirs.returns()}"


def check(deals: int, seed: int, options: Mapping[str, bool]) -> int:
    """Print what was met, and return how many deals differ."""
    game = pyspiel.load_game("hearts", {VARIANTS[key]: value for key, value in options.items()})
    chance, met, differing = Random(seed), Counter[str](), 0
    for deal in range(deals):
        hands, passing, theirs = hands_for(deal, chance), chance.randrange(4), game.new_initial_state()
        theirs.apply_action(passing)
        for round_of_cards in zip(*hands, strict=True):
            for card in round_of_cards:
                theirs.apply_action(CARDS.index(card))
        ours = Match.new(
            "hearts", seed=deal, rules=options, setup={"hands": hands, "passing": PASSING[passing]}
        )
        for difference in differences(ours, theirs, chance, met):
            differing += 1
            print(f"deal {deal}: {difference}")
    print(f"{dict(options) or 'default rules'}: " + ", ".join(f"{n:,} {what}" for what, n in met.items()))
    print(f"{differing} of {deals:,} deals differ from OpenSpiel")
    return differing


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--variants", action="store_true")
    arguments = parser.parse_args()
    usual = Match.new("hearts").rules.options
    variants = [{key: not getattr(usual, key)} for key in VARIANTS if arguments.variants]
    return 1 if sum(check(arguments.deals, arguments.seed, each) for each in ({}, *variants)) else 0


if __name__ == "__main__":
    sys.exit(main())
