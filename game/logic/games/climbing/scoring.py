"""The places and points of a finished climbing deal."""

from collections.abc import Sequence

from game.logic.games.climbing.options import ClimbingOptions
from game.logic.kernel.view import places_by


def final_places(places: Sequence[int], held: Sequence[int]) -> tuple[int, ...]:
    """The seats that have none yet share out the free places, by the fewest cards."""
    free = [place for place in range(1, len(places) + 1) if place not in places]
    waiting = [seat for seat, place in enumerate(places) if not place]
    among = dict(zip(waiting, places_by([held[seat] for seat in waiting]), strict=True))
    return tuple(place or free[among[seat] - 1] for seat, place in enumerate(places))


def rate(held: int, options: ClimbingOptions) -> int:
    """What each card costs a seat that is left with so many."""
    return 3 if held >= options.triple_from > 0 else 2 if held >= options.double_from > 0 else 1


def points_by_cards(places: Sequence[int], held: Sequence[int], options: ClimbingOptions) -> tuple[int, ...]:
    """The winner collects what the others owe."""
    owed = [0 if place == 1 else size * rate(size, options) for place, size in zip(places, held, strict=True)]
    return tuple(sum(owed) if place == 1 else -debt for place, debt in zip(places, owed, strict=True))
