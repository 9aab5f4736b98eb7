"""A duel's own parts on a phone: the mulligan, a minion's place, and the marks on minions."""

from playwright.sync_api import expect

from tests.net.parties import position_at, room_at, until
from tests.net.table_checks import STILL
from tests.net.test_phone import play_until


def make(phone, host, is_wanted):
    picking, at = host._server.clock.picking(0), position_at(host)
    phone.make(picking, next(offer for offer in picking.model.offers if is_wanted(offer)), points=False)
    until(lambda: position_at(host) != at)


def is_placing(offer):
    return "left of" in offer.label


def marks(model):
    return {mark for zone in model.zones for piece in zone.pieces for mark in piece.marks}


def test_a_phone_takes_a_mulligan_places_a_minion_and_shows_frost_and_shields(evening, phone):
    host = evening.host("sorcery", seed=1, limits=STILL, options={"mulligan": True}, decks=("glacier",) * 2)
    phone.join(host)
    phone.press("Start")
    phone.page.wait_for_selector("#table[data-at]")
    kept = room_at(host).match.view(0).hand[2:]
    make(phone, host, lambda offer: offer.id == "swap 1 2")
    assert room_at(host).match.view(0).hand[:3] == kept

    play_until(phone, host, lambda model: any(map(is_placing, model.offers)))
    make(phone, host, is_placing)
    assert room_at(host).match.view(0).boards[0][0].name in ("Huddling Penguin", "Mitten Knitter")

    play_until(phone, host, lambda model: marks(model) >= {"frozen", "shield"})
    for mark in ("frozen", "shield"):
        expect(phone.page.locator(f'.card[data-marks~="{mark}"] img[src$="/{mark}"]').first).to_be_visible()
    phone.shoot("sorcery-marks")
