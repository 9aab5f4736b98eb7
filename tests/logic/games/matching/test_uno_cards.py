"""UNO's cards do what their YAML says, here and in the other shedding games."""

import pytest

from game.logic.content import ContentError, load_content, shipped_content
from tests.positions import content_with, legal, play, position, sizes
from tests.uno_positions import FILLER, uno


def test_a_challenge_follows_from_what_the_card_does(tmp_path):
    content = content_with(tmp_path, "{draw: 4, to: next player}, {skip: 1}", "{draw: 5, to: next player}")
    match = uno("wild-draw4 blue-1 blue-2", FILLER, FILLER, content=content)
    play(match, "wild-draw4 blue", "challenge")
    assert (sizes(match), match.turn) == ([2, 10, 3], 1)


def test_any_card_that_makes_the_next_seat_draw_stacks(tmp_path):
    content = content_with(
        tmp_path, "{when: played, do: [reverse]}", "{when: played, do: [reverse, {draw: 1, to: next player}]}"
    )
    match = uno("red-reverse red-1 red-2", FILLER, "blue-reverse red-1 red-2", content=content, stacking=True)
    play(match, "red-reverse", "blue-reverse")
    assert (match.turn, match.view(None).penalty) == (0, 2)


def test_crazy_eights_can_be_played_with_unos_action_cards(tmp_path):
    deck = tmp_path / "standard.yaml"
    deck.write_text("{game: crazy_eights, cards: {uno_one: 4, draw2: 2, wild: 4}}", encoding="utf-8")
    content = load_content(deck, shipped_content())
    match = position("crazy_eights", "red-draw2 wild red-1", "blue-1", stock="red-1 " * 5, content=content)
    play(match, "red-draw2")
    assert sizes(match) == [2, 3] and "wild green" in legal(match, 0)


def test_a_card_with_no_colour_must_be_wild(tmp_path):
    with pytest.raises(ContentError, match="needs colours"):
        content_with(tmp_path, "  wild:\n    wild: true\n", "  wild:\n")
