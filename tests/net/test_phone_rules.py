"""The rules page on a phone."""

from playwright.sync_api import expect

from game.logic.match import rules_for
from game.logic.rules_page import rules_page


def test_the_lobby_pictures_the_planned_games_examples_and_says_how_the_match_ends(evening, phone):
    examples = rules_page(rules_for("landlord", 3)).examples
    phone.join(evening.host("landlord", options={"deals": 3}))
    expect(phone.page.locator("#plan")).to_contain_text("Match: 3 deals")
    phone.tap("#open-rules")
    expect(phone.page.locator(".example")).to_have_count(len(examples))
    expect(phone.page.locator(".example.allowed")).to_have_count(sum(each.is_allowed for each in examples))
    expect(phone.page.locator("#sheet")).to_contain_text("The match ends after 3 deals")
    expect(phone.page.locator(".example img").first).not_to_have_js_property("naturalWidth", 0)
