"""Tricks taken against tricks bid, for each seat and for each pair of partners."""

from collections.abc import Iterator, Sequence
from typing import Literal

from game.logic.descriptions.score_sheet import name_of
from game.logic.english import counted, signed
from game.logic.games.tricks import Tricks, TricksView
from game.logic.kernel.telling import Names
from game.logic.table.model import Fact


def of_seat(rules: Tricks, view: TricksView, seat: int) -> Iterator[Fact]:
    taken, bid = view.taken(seat), view.bids[seat] if view.bids else None
    if bid == 0 and view.options.nil:
        yield Fact("tricks", "Tricks", f"{taken}/nil", mood="bad" if taken else "")
    elif bid is not None:
        yield Fact("tricks", "Tricks", f"{taken}/{bid}", mood=_mood(view, taken, bid))
    elif view.phase == "playing":
        yield Fact("tricks", "Tricks", str(taken))
    if any(rules.deck.points.values()) and view.phase == "playing":
        cards = (card for trick in view.tricks if trick.taker == seat for card in trick.cards)
        yield Fact("points", "This deal", signed(sum(rules.deck.points[card] for card in cards)))
    if not rules.partnerships and (bags := _bags(rules, view, seat)):
        yield Fact("bags", "Bags", str(bags))


def of_sides(rules: Tricks, view: TricksView, names: Names) -> Iterator[Fact]:
    taken = [view.taken(seat) for seat in range(rules.seats)]
    for at, side in enumerate(rules.partnerships):
        bags = _bags(rules, view, at)
        value, mood = _standing(rules, view, side, taken)
        note = counted(bags, "bag") if bags else ""
        yield Fact(f"side {at}", name_of(side, names), value, mood=mood, seats=side, note=note)


def _standing(
    rules: Tricks, view: TricksView, side: Sequence[int], taken: Sequence[int]
) -> tuple[str, Literal["", "good", "bad"]]:
    if not view.bids:
        return counted(sum(taken[seat] for seat in side), "trick"), ""
    if any(view.bids[seat] is None for seat in side):
        return "to bid", ""
    bid, counting, _, _ = rules.scoring.contract(side, view.bids, taken)
    return ("both nil", "") if bid is None else (f"{counting} of {bid}", _mood(view, counting, bid))


def _mood(view: TricksView, taken: int, bid: int) -> Literal["", "good", "bad"]:
    left = max(view.hand_sizes)
    if taken + left < bid or (taken > bid and view.options.bidding == "exact"):
        return "bad"
    return "good" if taken >= bid and view.leaders else ""


def _bags(rules: Tricks, view: TricksView, side: int) -> int:
    """Its tricks over from earlier deals, where those count against it."""
    return view.bags[side] if view.bids and view.options.bags else 0
