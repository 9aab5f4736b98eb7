"""A match as players follow it: how far it has got, and the points of each deal."""

from collections.abc import Callable, Iterable, Sequence

from game.logic.english import listed, sentence_case, unsigned
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.telling import Names
from game.logic.kernel.view import Standings, places_by, winners_of
from game.logic.table.model import ScoreColumn, ScoreSheet


def sides_of(rules: AnyRules, shared: Callable[[int], object]) -> list[tuple[int, ...]]:
    """All the seats, with partners next to each other: in one group, if what is `shared` is equal."""
    sides: list[tuple[int, ...]] = []
    for seat in range(rules.seats):
        partners = next((side for side in rules.partnerships if seat in side), (seat,))
        if seat == min(partners):
            is_shared = all(shared(partner) == shared(seat) for partner in partners)
            sides += [tuple(partners)] if is_shared else [(partner,) for partner in partners]
    return sides


def places_among(sides: Sequence[Sequence[int]], places: Sequence[int]) -> tuple[int, ...]:
    """By seat, with each side counted once: behind two partners comes second, and not third."""
    ranks = places_by([places[side[0]] for side in sides])
    by_seat = {seat: rank for side, rank in zip(sides, ranks, strict=True) for seat in side}
    return tuple(by_seat[seat] for seat in range(len(places)))


def name_of(side: Iterable[int], names: Names) -> str:
    return listed(names[seat] for seat in side)


def score_sheet(rules: AnyRules, names: Names, standings: Standings) -> ScoreSheet | None:
    if (scores := standings.scores) is None:
        return None
    sides = sides_of(rules, lambda seat: [points[seat] for points in scores])
    leaders, word = winners_of(standings.places), sentence_case(rules.game.deal_word)
    length = f" of {rules.options.deals}" if rules.options.deals else ""
    return ScoreSheet(
        progress=f"{word} {standings.deal}{length}",
        goal=_goal(rules),
        columns=tuple(
            ScoreColumn(side, name_of(side, names), standings.tally[side[0]], side[0] in leaders)
            for side in sides
        ),
        rows=tuple(tuple(points[side[0]] for side in sides) for points in scores),
    )


def _goal(rules: AnyRules) -> str:
    if not rules.target:
        return ""
    return f"{'Ends at' if rules.counts_down else 'Game to'} {unsigned(rules.target)}"
