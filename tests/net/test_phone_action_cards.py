"""Cards that ask players to pick and to look, over the wire and on a phone."""

from functools import partial

from playwright.sync_api import expect

from tests.action_cards import party_content
from tests.net.parties import agree, on_host, play_out, position_at, room_at, until
from tests.net.table_checks import STILL


def test_guests_play_out_a_deal_of_such_cards(evening, tmp_path):
    plan = {"content": party_content(tmp_path, 8), "decks": ("mod:party",), "seats": 2}
    host, players = evening.table("uno", "Mei", "Tom", **plan)
    play_out(players)
    assert agree(host, players) and any("looks at" in event.tell("AB") for event in players[0].view.history)


def test_a_phone_shows_a_peek_until_it_is_done_and_gives_cards_by_taps(evening, phone, tmp_path):
    host = evening.host("uno", content=party_content(tmp_path), decks=("mod:party",), seats=3, limits=STILL)
    phone.join(host)
    phone.press("Start")
    phone.page.wait_for_selector("#table[data-at]")
    room, peek = room_at(host), phone.page.locator('[data-zone="peek null"] .card')

    def slip_in(card, *words):
        state = room.match.state
        state.hands[0].append(card)
        state.turn, state.suit, state.waiting, room.match._views = 0, "red", "play", {}
        room.play(0, " ".join((card, *words)))

    for play, shown, taps in ((("red-spy", "1"), 7, 1), (("red-gift",), 0, 2)):
        on_host(host, partial(slip_in, *play))
        for _ in range(taps):
            phone.sees(at := position_at(host))
            expect(peek).to_have_count(shown)
            phone.shoot(play[0])
            phone.make(picking := host._server.clock.picking(0), picking.model.offers[0])
            until(lambda at=at: position_at(host) != at)
    assert room.match.view(0).hand_sizes[:2] == (5, 9)
