"""A match's table model, with seats called P0, P1 and so on."""

from game.logic.engines import description_of
from game.logic.kernel.seats import Seat, Table
from game.logic.modes.series import Series


def model_of(match, seat):
    table = Table(tuple(Seat(f"P{at}") for at in range(match.rules.seats)), id="")
    return description_of(match.rules).describe(match.view(seat), table, Series(0, match).standings)


def picking_of(match, seat):
    return description_of(match.rules).picking(model_of(match, seat))
