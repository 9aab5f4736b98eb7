"""The phone's page as a player meets it: joining, whole deals, chat, slips of the thumb and a bad network."""

import re

import pytest
from playwright.sync_api import expect

from game.bots.bot import ranked_moves
from game.logic.kernel.seats import Seat
from game.net import hosted_tables
from game.net.limits import Limits
from tests.games import GAMES, small_table
from tests.net.parties import install_pictures, on_host, position_at, room_at, until
from tests.net.phones import card
from tests.net.proxy import Proxy
from tests.net.table_checks import STILL

SCRIPT = "<script>x=1</script>"


def await_turn(host):
    """Until the bots have done all that they want to."""
    room = room_at(host)
    until(lambda: on_host(host, lambda: room.bot_due is None and room.match.turn in (0, None)))


def play_by_taps(evening, phone, game, turns):
    """With a reload after the first."""
    host = evening.host(game, seed=3, seats=small_table(game), timer=600, bots="easy")
    phone.join(host)
    phone.press("Start")
    phone.page.wait_for_selector("#table[data-at]")
    match = room_at(host).match
    for turn in range(turns):
        await_turn(host)
        if turn == 1:
            phone.page.reload()
        phone.sees(at := position_at(host))
        if match.outcome:
            break
        picking, move = host._server.clock.picking(0), ranked_moves(match.rules, match.view(0))[0]
        if picking.model.keys and not move.verb:
            phone.spell(move.choice)
        else:
            phone.make(picking, next(offer for offer in picking.model.offers if offer.move == move))
        until(lambda at=at: position_at(host) != at)
    return host


@pytest.mark.parametrize(("game", "turns"), [("make24", 1), ("sorcery", 7)])
def test_a_phone_spells_answers_and_aims_at_boards(evening, phone, game, turns):
    assert room_at(play_by_taps(evening, phone, game, turns)).moves_made >= turns


@pytest.mark.parametrize(
    "game", [pytest.param(game, marks=[pytest.mark.full] * (game != "landlord")) for game in GAMES]
)
def test_a_phone_finishes_a_deal_by_taps_and_survives_a_reload(evening, phone, game):
    host = play_by_taps(evening, phone, game, 300)
    rules = room_at(host).match.rules
    expect(phone.page.locator(".standing")).to_have_count(len(rules.partnerships) or rules.seats)
    phone.shoot(f"{game}-results")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    phone.press(f"Next {GAMES[game].deal_word}")
    until(lambda: room_at(host).series.standings.deal == 2)


def at_a_still_table(evening, phone, game, is_wanted, **limits):
    """The bots wait. All seats play by the hint until the phone's model is as wanted."""
    host = evening.host(game, limits=STILL | limits)
    proxy = evening.enter_context(Proxy(host.port))
    phone.join(host, port=proxy.port)
    phone.press("Start")
    phone.page.wait_for_selector("#table[data-at]")
    return host, proxy, play_until(phone, host, is_wanted)


def play_until(phone, host, is_wanted):
    room, clock = room_at(host), host._server.clock

    def play():
        while not is_wanted(clock.picking(0).model):
            match = room.match
            room.play(match.turn, ranked_moves(match.rules, match.view(match.turn))[0])

    on_host(host, play)
    phone.sees(clock.at)
    return clock.picking(0).model


def leads(model):
    return model.turn == 0 and all(offer.picks for offer in model.offers)


def test_a_double_tap_makes_one_move(evening, phone):
    host, _, _ = at_a_still_table(evening, phone, "uno", lambda model: model.turn == 0)
    made, point = room_at(host).moves_made, phone.point_on('#moves [value="draw"]')
    phone.page.evaluate("document.addEventListener('click', () => window.taps = (window.taps ?? 0) + 1)")
    touches = phone.page.context.new_cdp_session(phone.page)
    now = phone.page.evaluate("Date.now() / 1000")
    for delay in (0, 0.15):  # by the finger's own clock, however slow this machine is
        for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            touches.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now + delay}
            )
        until(lambda: room_at(host).moves_made > made)
        phone.sees(position_at(host))
    assert phone.page.evaluate("window.taps") == 1 and room_at(host).moves_made == made + 1


def test_a_quick_run_of_taps_lifts_cards_at_once_and_stays_within_the_limit(evening, phone):
    limit = Limits().messages_a_second
    host, _, model = at_a_still_table(evening, phone, "president", leads, messages_a_second=limit)
    first, *others = model.hand
    lifted = phone.page.evaluate(
        """async ([first, others]) => {
            const tap = selector => document.querySelector(selector).click();
            tap(first);
            const lifted = document.querySelectorAll(".picked").length;
            for (const other of [...others, ...others, ...others, ...others]) {
                tap(other);
                await new Promise(resolve => setTimeout(resolve, 5));
            }
            tap("#moves .main");
            return lifted;
        }""",
        [card(first), list(map(card, others))],
    )
    until(lambda: len(room_at(host).match.view(0).hand) == len(others))
    assert lifted == 1 and room_at(host).match.view(0).pile[-1] == first.card
    expect(phone.page.locator(".refusal")).to_have_count(0)


def test_picks_made_out_of_turn_outlast_moves_a_reload_and_a_lost_network(evening, phone):
    host, proxy, model = at_a_still_table(evening, phone, "landlord", lambda model: model.turn != 0)
    low, *_, high = model.hand
    phone.tap(card(low))
    play_until(phone, host, lambda model: model.turn == 0)
    phone.page.reload()
    phone.sees(position_at(host))
    assert phone.lifted == [low.id]
    proxy.go_down()
    expect(phone.page.locator("#trouble")).to_contain_text("out of reach")
    phone.tap(card(high))
    assert phone.lifted == [low.id, high.id]
    proxy.down = False
    expect(phone.page.locator("#trouble")).to_be_empty()
    phone.settle()
    assert phone.lifted == [low.id, high.id]


def test_picks_that_make_no_move_are_explained_and_kept(evening, phone):
    _, _, model = at_a_still_table(evening, phone, "president", leads)
    low, *_, high = model.hand
    for target in (card(low), card(high), "#moves .main"):
        phone.tap(target)
    expect(phone.page.locator(".refusal")).to_be_visible()
    assert phone.lifted == [low.id, high.id]


def test_markup_in_a_name_or_a_chat_line_stays_text(evening, phone):
    host, page = evening.host("uno", seats=10), phone.page
    other = evening.enter_context(host.join([Seat(SCRIPT)]))
    until(lambda: other.leads)
    phone.join(host, "<i>Mei</i>")
    other.say("<img src=x onerror='x=1'>")
    expect(page.locator("#seats")).to_contain_text(SCRIPT)
    phone.press("Ready")
    until(lambda: len(other.lobby.members) == 2 and not other.lobby.obstacle)
    phone.shoot("lobby")
    other.start()
    expect(page.locator("#players")).to_contain_text(SCRIPT)
    phone.shoot("ten-seats")
    phone.press("Chat")
    page.fill("#words", "hello 你好")
    phone.press("Send")
    expect(page.locator("#lines")).to_contain_text("<img src=x onerror='x=1'>")
    until(lambda: other.chat[-1].text == "hello 你好")
    phone.shoot("chat")
    phone.press("Close")
    expect(page.locator("#chat")).to_be_hidden()
    assert page.evaluate("[window.x, document.scripts.length]") == [None, 1]


def test_a_card_is_plain_and_playable_until_its_picture_has_come(evening, phone):
    host, page = (
        evening.host("sorcery", content=install_pictures(evening.home), decks=["art:all"]),
        phone.page,
    )
    page.route("**/cards/**", lambda route: route.abort())
    phone.join(host)
    phone.press("Start")
    expect(page.locator("#moves .main")).to_be_visible()
    expect(page.locator("#hand .plain").last).to_contain_text(re.compile(r"C\d+"))
    phone.tap("#hand .slot:last-child .card")
    expect(page.locator("#moves .main")).to_contain_text(re.compile(r"Play C\d+"))
    page.unroute("**/cards/**")
    page.wait_for_function("() => [...document.querySelectorAll('#hand img')].every(img => img.naturalWidth)")


def test_a_phone_without_ios_16_reads_the_log_and_is_told_what_is_unsent_or_unsaved(
    quick_retries, evening, phone, full_disk
):
    host, page = evening.host("landlord"), phone.page
    page.add_init_script(
        "for (const name of ['toReversed', 'toSorted', 'with']) delete Array.prototype[name]"
    )
    full_disk.fill()
    phone.join(host)
    phone.press("Start")
    expect(page.locator("#unsaved")).to_contain_text("cannot save")
    full_disk.empty()
    expect(page.locator("#unsaved")).to_be_hidden()
    phone.press("Log")
    expect(page.locator("#sheet p").first).to_have_text(page.locator("#latest").inner_text())
    phone.press("Close")
    phone.press("Chat")
    page.fill("#words", pasted := "long " * 100)
    phone.press("Send")
    expect(page.locator("#unsent")).to_contain_text("300 characters")
    expect(page.locator("#words")).to_have_value(pasted)


def test_a_removed_phone_stays_out_with_a_new_name_and_token(evening, phone):
    host, page = evening.host("landlord"), phone.page
    leader = evening.join(host, "Tom")
    phone.join(host)
    leader.remove(until(lambda: leader.lobby.members[1:])[0])
    expect(page.locator("#trouble")).to_contain_text("removed")
    page.evaluate("localStorage.removeItem('seat')")
    page.reload()
    page.fill("#name", "Ana")
    phone.press("Take a seat")
    expect(page.locator("#trouble")).to_contain_text("removed")


def test_a_phone_says_why_it_was_refused_and_when_the_host_has_gone(evening, phone):
    host, page = evening.host("landlord"), phone.page
    page.goto(f"http://127.0.0.1:{host.port}/#AAAA")
    page.fill("#name", "Mei")
    phone.press("Take a seat")
    expect(page.locator("#trouble")).to_contain_text("not this room's code")
    page.fill("#code", host.code.lower())
    phone.press("Take a seat")
    phone.press("Start")
    page.wait_for_selector("#hand .card")
    host.close()
    expect(page.locator("#trouble")).to_contain_text("host has closed the table")
    host.wait_closed()
    evening.host(next(hosted_tables(evening.home)), port=host.port)
    expect(page.locator("#trouble")).to_be_empty()
