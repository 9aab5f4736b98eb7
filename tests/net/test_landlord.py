"""Landlord's fullest table on a phone: four seats, 33 cards, doubling, an open hand and wild cards."""

import pytest
from playwright.sync_api import expect

from game.bots.bot import ranked_moves
from tests.net.parties import on_host, position_at, room_at, until
from tests.net.table_checks import STILL

RULES = {"doubling": True, "open_hand": True, "wild_rank": True}


@pytest.mark.full
def test_a_phone_redoubles_shows_and_is_asked_how_to_read_its_wild_cards(evening, phone):
    host = evening.host("landlord", seats=4, seed=2, options=RULES, limits=STILL)
    phone.join(host, "Wilhelmina Wormwoode")
    phone.press("Start")
    phone.page.wait_for_selector("#table[data-at]")
    room, clock = room_at(host), host._server.clock

    def tap(is_wanted):
        phone.sees(at := position_at(host))
        picking = clock.picking(0)
        offer = next(offer for offer in picking.model.offers if is_wanted(picking, offer))
        phone.make(picking, offer)
        until(lambda: position_at(host) != at)
        return offer.move

    def tap_button(label):
        tap(lambda _, offer: offer.label == label)

    tap_button("Bid 3")
    on_host(host, lambda: [room.play(seat, "double") for seat in (1, 2, 3)])
    tap_button("Redouble")
    tap_button("Show hand")
    move = tap(lambda picking, offer: offer.move.choice and picking.toward(offer).question)
    assert room.match.view(0).last_plays[0].choice == move.choice and room.match.view(1).open_hands[0]
    phone.sees(position_at(host))
    expect(phone.page.locator('[data-zone="front 0"] .note').first).to_contain_text("★")
    phone.shoot("Landlord-played")

    def play_out():
        while (seat := room.match.turn) is not None:
            room.play(seat, ranked_moves(room.match.rules, room.match.view(seat))[0])

    on_host(host, play_out)
    expect(phone.page.locator(".standing")).to_have_count(4)
    phone.shoot("Landlord-results")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
