"""Checks our legal Landlord moves against RLCard's, in positions from random deals.

Run `python -m benchmarks.landlord_oracle`, with the `bench` extra installed.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice
from random import Random
from types import SimpleNamespace

from rlcard.games.doudizhu.judger import DoudizhuJudger
from rlcard.games.doudizhu.utils import get_gt_cards

from game.logic import Match
from game.logic.games.landlord import Landlord, LandlordView
from game.logic.kernel.cards import Card
from game.logic.match import rules_for

LETTERS = "3456789TJQKA2BR"


def landlord_rules() -> Landlord:
    rules = rules_for("landlord", 3)
    assert isinstance(rules, Landlord)
    return rules


def spell(rules: Landlord, cards: Iterable[Card]) -> str:
    """Cards as RLCard writes them."""
    return "".join(LETTERS[rank] for rank in sorted(rules.ladder.ranks(cards))) or "pass"


def rlcard_moves(rules: Landlord, view: LandlordView) -> list[str]:
    hand = spell(rules, view.hand)
    if view.to_beat is None:
        return sorted(DoudizhuJudger.playable_cards_from_hand(hand))
    cards = [SimpleNamespace(rank=letter, suit="") for letter in hand]
    top = SimpleNamespace(played_cards=spell(rules, view.to_beat.cards))
    return sorted(get_gt_cards(SimpleNamespace(current_hand=cards), top))


def clumped_deal(rules: Landlord, chance: Random) -> dict[str, object]:
    """A poor shuffle that keeps ranks together, since fair deals seldom hold long planes or several bombs."""
    drift = [rank + chance.uniform(0, 8) for rank in range(len(LETTERS))]
    cards = sorted(rules.pack.cards, key=lambda card: drift[rules.ladder.rank_of[card]] + chance.random())
    return {"hands": [cards[3:20], cards[20:37], cards[37:]], "kitty": cards[:3]}


def positions(rules: Landlord, seed: int) -> Iterator[LandlordView]:
    chance = Random(seed)
    for deal in count():
        match = Match.dealt(rules, chance.getrandbits(48), clumped_deal(rules, chance) if deal % 2 else {})
        while (seat := match.turn) is not None:
            view = match.view(seat)
            if view.landlord is not None:
                yield view
            match.play(seat, chance.choice(view.legal_moves))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rules, moves, differences = landlord_rules(), 0, 0
    faced: Counter[str] = Counter()
    for view in islice(positions(rules, arguments.seed), arguments.positions):
        ours = sorted(spell(rules, move.cards) for move in view.legal_moves)
        theirs = rlcard_moves(rules, view)
        moves += len(ours)
        faced[view.to_beat.combination.kind if view.to_beat else "a clear table"] += 1
        if ours != theirs:
            differences += 1
            print(f"{spell(rules, view.hand)} against {view.to_beat}: {sorted({*ours} ^ {*theirs})}")
    for kind, times in faced.most_common():
        print(f"{times:>7,} facing {kind}")
    print(f"{faced.total():,} positions, {moves:,} legal moves, {differences} positions differ from RLCard")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
