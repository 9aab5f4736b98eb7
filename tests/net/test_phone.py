"""The phone's page in headless Chromium, by taps. Set CARDCADE_SHOTS to a folder to keep screenshots."""

import os
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from game.bots.bot import ranked_moves
from game.logic.kernel.seats import Seat
from game.net import hosted_tables
from scripts.shared_art import share_art
from tests.games import GAMES
from tests.net.parties import PATIENCE, install_pictures, position_at, room_at, until

QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
SCRIPT = "<script>x=1</script>"
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=[*QUIET, "--disable-component-update"]
        )


@pytest.fixture
def phone(browser, home, art_cache):
    share_art(home.folder, art_cache)
    size = {"width": 360, "height": 640}
    density = 2 if "CARDCADE_SHOTS" in os.environ else 1
    with browser.new_context(
        viewport=size, device_scale_factor=density, is_mobile=True, has_touch=True, reduced_motion="reduce"
    ) as context:
        phone = Phone(context.new_page())
        yield phone
        assert not phone.errors
        assert all(url.startswith("http://127.0.0.1:") for url in phone.fetched)


class Phone:
    def __init__(self, page):
        self.page, self.errors, self.fetched = page, [], []
        self._shots = Counter()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", lambda request: self.fetched.append(request.url))

    def join(self, host, name="Mei"):
        self.page.goto(host.invitations[0].link)
        self.page.fill("#name", name)
        self.shoot("join")
        self.press("Take a seat")
        expect(self.page.locator("#lobby")).to_be_visible()

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).first.tap()

    def tap(self, selector, strip=False):
        """A finger, on whatever is uppermost there. Of a card that others overlap, only a strip shows."""
        box = self.page.evaluate(
            """selector => {
                const element = document.querySelector(selector);
                element.scrollIntoView({block: "nearest"});
                return element.getBoundingClientRect().toJSON();
            }""",
            selector,
        )
        across, down = (12, 24) if strip else (box["width"] / 2, box["height"] / 2)
        self.page.touchscreen.tap(box["x"] + across, box["y"] + down)

    def sees(self, at):
        self.page.wait_for_selector(f'#table[data-at="{at}"]')

    def make(self, rules, view, move):
        grip = rules.grip(view, move)
        if rules.keys(view) and not move.verb:
            for key in re.findall(r"\d+|\S", move.choice):
                self.tap(f'#keypad [value="{key}"]')
            self.tap("#moves .main")
        elif grip.picks:
            self.pick_and_aim(rules, view, move, grip)
        else:
            self.tap(f'#moves [value="{move}"]')

    def pick_and_aim(self, rules, view, move, grip):
        for card in move.cards:
            self.tap(f'#hand [data-card="{card}"]:not(.picked)', strip=True)
        if not move.cards:
            self.tap(f'#rows [data-key^="felt {grip.picks[0]} "]', strip=True)
        self.shoot(f"{rules.game.id}-picked")
        rivals = {
            (other.label, rules.grip(view, other))
            for other in view.legal_moves
            if rules.grip(view, other).picks == grip.picks
        }
        aimed = f'#rows .aim[data-key^="felt {grip.aim} "], #players .aim[data-seat="{grip.aim[5:]}"]'
        if grip.aim and grip.aim not in grip.picks:
            rivals = [rival for rival in rivals if rival[1] == grip]
            self.tap(aimed, strip=True)
        else:
            self.tap("#moves .main")
        if len(rivals) > 1:
            self.shoot(f"{rules.game.id}-question")
            self.tap("#sheet .buttons button")

    def shoot(self, name):
        self._shots[name] += 1
        if (folder := os.environ.get("CARDCADE_SHOTS")) and self._shots[name] in (1, 6):
            self.page.wait_for_function("() => [...document.images].every(image => image.complete)")
            self.page.screenshot(path=Path(folder, f"{name}.png"))


def await_turn(host):
    """Until the bots have done all that they want to. Asked on the host's thread, between its moves."""
    answers = []

    def settled():
        room = room_at(host)
        host._thread.call(lambda: answers.append(room.bot_due is None and room.match.turn in (0, None)))
        return until(lambda: answers) and answers.pop()

    until(settled)


def play_by_taps(evening, phone, game, turns):
    """With a reload after the first."""
    host = evening.host(game, seed=3, seats=min(3, GAMES[game].usual_seats), timer=600, bots="easy")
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
        if turn in (0, 4):
            phone.shoot(f"{game}-{turn}")
        phone.make(match.rules, view := match.view(0), ranked_moves(match.rules, view)[0])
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
    expect(phone.page.locator(".standing")).to_have_count(room_at(host).match.rules.seats)
    phone.shoot(f"{game}-results")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    phone.press(f"Next {GAMES[game].deal_word}")
    until(lambda: room_at(host).series.standings.deal == 2)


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
    evening, phone, full_disk
):
    host, page = evening.host("landlord", limits={"retry_seconds": 0.01}), phone.page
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
