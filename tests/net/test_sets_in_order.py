"""Where a set's last card lies on top, a phone keeps the order that it was tapped in."""

from game.logic.modes.series import Series
from tests.net.parties import until
from tests.net.phones import card
from tests.net.table_checks import STILL
from tests.positions import position


def test_a_set_goes_down_as_tapped(phone, evening, monkeypatch):
    match = position("switch", "5H 5C 5D 9S 9C", "4C 6S 7S", stock="9H 3D 4D 6D")
    monkeypatch.setattr(Series, "new", lambda rules, seed, setup: Series(seed, match))
    host = evening.host("switch", limits=STILL, seats=2)
    phone.join(host)
    evening.join(host, "Tom").ready()
    until(lambda: not host._server.roster.obstacle)
    phone.press("Start")
    phone.sees(until(lambda: host._server.clock).at)
    hand = {piece.card: piece for piece in host._server.clock.picking(0).model.hand}
    for each in ("5H", "5D", "5C"):
        phone.tap(card(hand[each]))
    phone.settle()
    phone.shoot("set-in-order")
    phone.tap("#moves .main")
    assert until(lambda: match.state.pile[1:]) == ["5H", "5D", "5C"]
