"""Where up to eight seats sit round a square, for the screens that are too small for an oval table."""

from game.logic.table.model import TableModel

_RINGS = {
    2: "s n",
    3: "s w e",
    4: "s w n e",
    5: "s w nw ne e",
    6: "s sw nw n ne se",
    7: "s sw w nw ne e se",
    8: "s sw w nw n ne e se",
}
"""Clockwise from the viewer, with each seat of an even number facing the one halfway round."""
ROWS = ("nw", "n", "ne"), ("w", "", "e"), ("sw", "s", "se")


def bearings(model: TableModel) -> dict[int, str]:
    """A point of the compass for each seat, if this is a table of tricks."""
    seats = [player.seat for player in model.players]
    near = seats.index(model.seat or 0)
    ring = _RINGS[len(seats)].split() if model.trick else []
    return dict(zip(seats[near:] + seats[:near], ring, strict=False))
