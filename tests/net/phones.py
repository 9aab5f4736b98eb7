"""The phone's page in headless Chromium, by taps. Set CARDCADE_SHOTS to a folder to keep screenshots."""

import json
import math
import os
import re
import shutil
import time
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from game.logic.table.model import seat_id
from scripts.shared_art import share_art
from tests.net.parties import PATIENCE
from tests.savings import blank_image_file

QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
SIZES = (390, 844), (360, 640)
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.32, 15
expect.set_options(timeout=PATIENCE * 1000)

# Of a card that others overlap, only a strip at its top left corner shows.
POINT_ON = """selector => {
    const element = document.querySelector(selector);
    if (!element) throw new Error(`there is no ${selector}`);
    element.scrollIntoView({block: "nearest"});
    const {x, y, width, height, right} = element.getBoundingClientRect();
    const point = element.matches(".card") ? [x + 7, y + 14] : [x + width / 2, y + height / 2];
    if (x < 0 || right > innerWidth || !element.contains(document.elementFromPoint(...point)))
        throw new Error(`${selector} is out of sight`);
    return [point, element.innerText];
}"""


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium-headless-shell") or shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=[*QUIET, "--disable-component-update"]
        )


@pytest.fixture
def phone(browser, home, art_cache, monkeypatch):
    share_art(home.folder, art_cache)
    if not (is_shot := "CARDCADE_SHOTS" in os.environ):
        monkeypatch.setattr("game.net.site.image_file", blank_image_file)
    size = {"width": 360, "height": 640}
    density = 2 if is_shot else 1
    with browser.new_context(
        viewport=size, device_scale_factor=density, is_mobile=True, has_touch=True, reduced_motion="reduce"
    ) as context:
        phone = Phone(context.new_page())
        yield phone
        assert not phone.errors
        assert all(url.startswith("http://127.0.0.1:") for url in phone.fetched)


def card(piece):
    return f"#table .card[data-id={json.dumps(piece.id, ensure_ascii=False)}]"


class Phone:
    def __init__(self, page):
        self.page, self.errors, self.fetched = page, [], []
        self._shots, self._last_tap = Counter(), ((0, 0), 0)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", lambda request: self.fetched.append(request.url))

    def join(self, host, name="Mei", port=None):
        self.page.goto(f"http://127.0.0.1:{port or host.port}/#{host.code}", wait_until="domcontentloaded")
        self.page.fill("#name", name)
        self.shoot("join")
        self.press("Take a seat")
        expect(self.page.locator("#lobby")).to_be_visible()

    def press(self, label):
        button = self.page.get_by_role("button", name=label, exact=True).first
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        self._touch((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def point_on(self, selector):
        return self.page.evaluate(POINT_ON, selector)[0]

    def read(self, selector):
        """Its words. It must be in sight, or scroll into it."""
        return " ".join(self.page.evaluate(POINT_ON, selector)[1].split())

    def tap(self, selector):
        self._touch(self.point_on(selector))

    def _touch(self, point):
        """Never as the second half of a double tap."""
        place, then = self._last_tap
        if math.dist(point, place) < DOUBLE_TAP_PIXELS:
            time.sleep(max(0, then + DOUBLE_TAP_SECONDS - time.monotonic()))
        self.page.touchscreen.tap(*point)
        self._last_tap = point, time.monotonic()

    def sees(self, at):
        self.page.wait_for_selector(f'#table[data-at="{at}"]')
        self.settle()

    def settle(self):
        """Until the host has answered every tap."""
        self.page.wait_for_function("() => document.querySelector('#table').ariaBusy !== 'true'")

    @property
    def lifted(self):
        return self.page.eval_on_selector_all("#table .picked", "cards => cards.map(card => card.dataset.id)")

    def spell(self, answer):
        for key in re.findall(r"\d+|\S", answer):
            self.tap(f'#keypad [value="{key}"]')
        self.tap("#moves .answer")

    def make(self, picking, offer, *, points=True):
        """If it `points`, it taps what the move is aimed at. Otherwise it waits to be asked."""
        if not offer.picks:
            self.tap(f"#moves [value={json.dumps(offer.id)}]")
            if offer.asks_first:
                self.tap("#sheet .buttons button")
            return
        model = picking.model
        for piece in picking.toward(offer).picked:
            self.tap(card(piece))
        self.settle()
        self.shoot(f"{model.title}-picked")
        aims = {piece.pick: card(piece) for piece in model.pieces.values()}
        aims |= {seat_id(each.seat): f'#players [data-seat="{each.seat}"]' for each in model.players}
        is_aimed = points and offer.aim and offer.aim not in offer.picks
        self.tap(f"{aims[offer.aim]}.aim" if is_aimed else "#moves .main")
        self.settle()
        answers = {"action": offer.action, "choice": offer.move.choice, "aim": offer.aim}
        while topic := self.page.evaluate(
            "document.querySelector('#sheet[open] [data-topic]')?.dataset.topic"
        ):
            self.shoot(f"{model.title}-{topic}")
            self.tap(f"#sheet [value={json.dumps(answers.pop(topic))}]")
            self.settle()

    def shoot(self, name):
        self._shots[name] += 1
        if (folder := os.environ.get("CARDCADE_SHOTS")) and self._shots[name] in (1, 6):
            self.page.wait_for_function("() => [...document.images].every(image => image.complete)")
            for width, height in SIZES:
                self.page.set_viewport_size({"width": width, "height": height})
                self.page.screenshot(path=Path(folder, f"{name}-{width}.png"))
