"""The rules page in the window."""

import pytest

from game.logic.match import rules_for
from game.logic.rules_page import rules_page

PAGE = rules_page(rules_for("landlord", 3))


@pytest.mark.parametrize(
    "path", [["Landlord", "Rules"], ["Landlord", "Deal", "Rules"], ["Landlord", "Deal", "pause"]]
)
def test_examples_are_pictured_with_their_cards_and_marks(pilot, path):
    for step in path:
        beneath = pilot.shown().count("tick")
        pilot.click(step)
    shown = pilot.shown()
    assert set(PAGE.faces) <= set(shown)
    assert (
        shown.count("tick") - beneath == sum(each.is_allowed for each in PAGE.examples) and "cross" in shown
    )


def test_turning_the_pages_skips_no_line(pilot):
    pilot.window.settings.text_size = "largest"
    pilot.click("Landlord")
    pilot.click("Rules")
    read = set()
    for _ in range(12):
        read.update(" ".join(pilot.shown()).split())
        pilot.press("PAGEDOWN")
    texts = [
        *(each.caption for each in PAGE.examples),
        *(text for each in PAGE.sections.values() for text in each),
    ]
    assert set(" ".join(texts).split()) <= read
