"""What one seat may know of a deal. A view is an allow-list: what is not copied into it cannot leak."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import Field

from game.logic.english import ordinal
from game.logic.kernel.cards import Cards
from game.logic.kernel.codec import AnyOfFamily, Tagged
from game.logic.kernel.history import SeenHistory
from game.logic.kernel.moves import Move
from game.logic.kernel.options import Options

Points: TypeAlias = tuple[int, ...]
"""By seat."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a deal ended, with one entry for each seat. A place is 1 + the seats ahead, so ties share one."""

    places: tuple[int, ...]
    points: tuple[int, ...]


def places_by(lowest_first: Sequence[float]) -> tuple[int, ...]:
    return tuple(1 + sum(other < own for other in lowest_first) for own in lowest_first)


@dataclass(frozen=True, slots=True)
class Standings:
    deal: int
    """The number of the deal on the table, from 1."""
    tally: tuple[int, ...]
    """Points so far, this deal's included once it is over."""
    over: bool
    """Whether the series has been won, so that there is no next deal."""
    scores: Annotated[tuple[Points, ...] | None, Field(exclude_if=lambda scores: scores is None)] = None
    """Of each finished deal. None for a deal that is no part of a match, such as a round of a run."""

    @property
    def decides_match(self) -> bool:
        """Whether this deal has ended a match of several."""
        return self.over and self.deal > 1

    @property
    def places(self) -> tuple[int, ...]:
        return places_by([-points for points in self.tally])


def is_draw(places: Sequence[int]) -> bool:
    """A tie of everyone. Partners who share first place ahead of a rival have won."""
    return len(places) > 1 and all(place == 1 for place in places)


def winners_of(places: Sequence[int]) -> list[int]:
    """The seats in first place, unless it is a draw."""
    return [] if is_draw(places) else [seat for seat, place in enumerate(places) if place == 1]


def finish_of(places: Sequence[int], seat: int) -> str:
    """As results put it: "2nd", or "Draw"."""
    return "Draw" if is_draw(places) else ordinal(places[seat])


@dataclass(frozen=True)
class View(Tagged):
    """A frozen dataclass's constructor makes a call for each field, which costs more than a move does.

    So a view has no slots, and an engine whose moves are cheap may fill in a new one's dict as pickle does.
    """

    game: str
    options: Options
    deck_ids: tuple[str, ...]
    seat: int | None
    """Whose view this is; None for a spectator."""
    turn: int | None
    order: tuple[int, ...]
    """The seats as they sit round the table."""
    hand: Cards
    hand_sizes: tuple[int, ...]
    open_hands: tuple[Cards, ...]
    """By seat, the cards of each hand that the rules have face up. Empty while no hand is."""
    stock_size: int
    pile: Cards
    """The played cards, oldest first."""
    legal_moves: tuple[Move, ...]
    history: SeenHistory
    """The deal so far, as a spectator saw it."""
    outcome: Outcome | None

    def to_json(self) -> str:
        return json.dumps(self.to_data(), ensure_ascii=False)


AnyView: TypeAlias = Annotated[View, AnyOfFamily]
