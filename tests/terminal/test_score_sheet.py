"""A match at the terminal: where it stands, its score sheet, its winner and the rematch."""

import re

import pytest

from tests.rooms import last_deal_of, play_on
from tests.terminal.playing import piped, typed


def final_deal(**how):
    return last_deal_of("Mei", "bot:easy", "bot:easy", earlier=[(0, -4, 9)], **how)


def test_the_board_tells_where_the_match_stands_and_scores_shows_the_sheet():
    shown = typed(final_deal(deals=5), "scores")
    assert "President · deal 2 of 5" in shown and "Score sheet · Deal 2 of 5" in shown
    assert re.search(r"1 +0 +−4 +\+9", shown) and re.search(r"Total +0 +−4 +9", shown)


def test_the_end_of_a_match_names_its_winner_under_the_sheet():
    shown = typed(final_deal(), "3")
    assert re.search(r"2 +\+2 +\+1 +0.*Total +2 +−3 +9.*final results.*Owl wins the game", shown, re.S)
    assert re.search(r"1st +Owl +Scum +0 +9", shown)
    assert "Next deal?" not in shown


@pytest.mark.parametrize(("answer", "is_over"), [("", True), ("no", True), ("yes", False)])
def test_a_rematch_is_offered_and_enter_declines_it(answer, is_over):
    room = final_deal()
    shown = typed(room, "3", answer)
    assert "Rematch? [y/N]" in shown and room.series.standings.over == is_over
    assert ("deal 1 of 2" in shown) != is_over


def test_piped_input_ends_with_the_match():
    room = final_deal()
    assert "Rematch?" not in piped(room, "3\nyes\nyes\n") and room.series.standings.over


@pytest.mark.parametrize("columns", [40, 80])
def test_sixty_deals_among_eight_long_names_fit_the_terminal(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    names = [f"Wolfeschlegelstein {at}" for at in range(8)]
    room = play_on(last_deal_of(*names, earlier=[range(-100, -92)] * 59))
    results, sheet = typed(room, "scores").split("Rematch?")[:2]
    assert 'Type "scores" for the earlier ones.' in results
    assert sheet.count("−100") == 59 and all(f"−{5893 - 58 * at}" in sheet for at in range(8))
    assert max(map(len, sheet.splitlines()[1:])) <= columns
