"""A table of tricks on a phone."""

import pytest
from playwright.sync_api import expect

from game.logic.modes.series import Series
from tests.net.parties import on_host, position_at, room_at, until
from tests.net.table_checks import STILL, check_sight
from tests.positions import position
from tests.rooms import play_on
from tests.trick_tables import HANDS, crowd_content


def sit(evening, phone, game, **plan):
    host = evening.host(game, limits=STILL, bots="easy", **plan)
    phone.join(host)
    phone.press("Start")
    phone.page.wait_for_selector("#table[data-at]")
    return host


@pytest.fixture
def dealt(evening, phone, monkeypatch):
    """Sits the phone down to a fixed deal, at which the bots move only when they are told to."""

    def deal(game, **setup):
        match = position(game, *HANDS, **setup)
        monkeypatch.setattr(Series, "new", lambda rules, seed, setup: Series(seed, match))
        return sit(evening, phone, game)

    return deal


def make(host, phone, *moves):
    room = room_at(host)
    on_host(host, lambda: [room.play(room.match.turn, move) for move in moves])
    phone.sees(position_at(host))


def pick(phone, *cards):
    for card in cards:
        phone.tap(f'#hand [data-id="hand {card} 1"]')
    phone.settle()


def middle_of(phone, selector):
    box = phone.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_bid_is_one_tap_and_the_partner_sits_opposite(dealt, phone):
    dealt("spades")
    expect(phone.page.locator("#moves .key")).to_have_text(["Nil", "1", "2", "3"])
    phone.press("2")
    expect(phone.page.locator('.player[data-seat="0"]')).to_contain_text("Tricks 0/2")
    me, left, partner, right = (middle_of(phone, f'.player[data-seat="{seat}"]') for seat in range(4))
    assert abs(me[0] - partner[0]) < 1 and partner[1] < left[1] < me[1] and left[0] < me[0] < right[0]
    assert "With you" in phone.read('.player[data-seat="2"]')


def test_a_gift_is_counted_down_and_the_new_cards_are_marked(dealt, phone):
    host = dealt("hearts", rules={"pass_size": 2})
    pick(phone, "AS")
    expect(phone.page.locator("#moves .main:disabled")).to_have_text("Pick 1 more")
    pick(phone, "9H")
    phone.press("Give A♠ and 9♥")
    until(lambda: room_at(host).moves_made)
    make(host, phone, "give 3H 4D", "give 4H 5D", "give QH 6D")
    expect(phone.page.locator('#hand [data-tag="New"]')).to_have_text(["Queen of hearts", "6 of diamonds"])


def test_a_whole_trick_stays_in_sight_though_the_next_is_led_at_once(dealt, phone):
    host = dealt("whist", trumps="spades")
    make(host, phone, "2C", "KC", "5C")
    expect(phone.page.locator('#trick [data-tag="winning"]')).to_have_text("King of clubs")
    phone.page.clock.install()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 60"))
    make(host, phone, "7C")
    assert host._server.clock.waited < -2 * STILL["pace"]
    make(host, phone, "3H")
    assert phone.page.locator("#trick .card").count() == 4
    phone.page.clock.run_for(1500)
    expect(phone.page.locator("#trick .card")).to_have_text(["3 of hearts"])
    phone.page.clock.resume()
    phone.press("Last trick")
    assert "King of clubs Fox 5 of clubs Owl" in phone.read("#sheet")


@pytest.mark.parametrize(
    "seats", [2, pytest.param(3, marks=pytest.mark.full), pytest.param(6, marks=pytest.mark.full), 8]
)
def test_any_number_of_seats_is_all_in_sight(evening, phone, tmp_path, seats):
    options = {"partners": seats > 3}
    host = sit(evening, phone, "big:crowd", content=crowd_content(tmp_path), seats=seats, options=options)
    for phase, moves in {"bidding": seats, "playing": 3 * seats - 1}.items():
        on_host(host, lambda moves=moves: play_on(room_at(host), moves))
        phone.sees(position_at(host))
        expect(phone.page.locator("#trick")).to_have_attribute("data-gathered-by", "")
        phone.shoot(f"crowd-{seats}-{phase}")
        check_sight(phone, host._server.clock.picking(0).model, set())
