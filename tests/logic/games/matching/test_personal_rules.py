"""Rules that one seat has and the others lack."""

import pytest

from game.logic import SetupError
from game.logic.content import ContentError, load_content, shipped_content
from tests.positions import legal, model, play, position, refusal, sizes


def with_own(rule, value, game, *hands, stock, **options):
    return position(game, *hands, rules=options | {"modifiers": [(0, rule, value)]}, stock=stock)


def test_a_rank_is_wild_for_one_seat():
    match = with_own("wild_rank", "7", "crazy_eights", "7S 9C", "7D 4C", stock="5H 6C 6D")
    assert model(match, 0).fact("wilds").label == "7s and 8s are wild"
    assert refusal(match, "7S") == "Name a suit with it, as in 7S spades."
    play(match, "7S clubs")
    assert legal(match) == ["4C", "draw"]


def test_one_seat_may_stack():
    match = with_own("stacking", True, "uno", *["red-draw2 blue-draw2 red-1"] * 2, stock="red-9 " * 9)
    play(match, "red-draw2")
    assert legal(match) == ["accept"]
    play(match, "accept", "red-1", "red-draw2")
    assert "blue-draw2" in legal(match)


def test_one_seat_may_play_several_of_a_rank():
    match = with_own("sets", True, "mau_mau", "9H 9S QC", "10S 10H QD", stock="KH AC AD")
    assert model(match, 0).picks_sets and not model(match, 1).picks_sets
    play(match, "9H 9S")
    assert refusal(match, "10S 10H") == "Play one card at a time."


def test_one_seat_need_not_call():
    match = with_own("calling", False, "mau_mau", "9H QC", "10H QD", stock="KH AC AD AS")
    assert refusal(match, "call") == "You need not call."
    play(match, "9H")
    assert refusal(match, "catch") == "There is nobody to catch."
    play(match, "10H", "catch")
    assert sizes(match) == [1, 3]


def test_one_seat_may_play_the_card_it_draws():
    match = with_own("play_drawn_card", True, "crazy_eights", "9C", "4C", stock="5H 6H 7H 9H")
    play(match, "draw", "6H", "draw")
    assert match.turn == 0


def test_one_seat_may_go_out_with_any_card():
    match = with_own("any_last_card", True, "switch", "8H 8S", "8D", stock="5H 6C 6D")
    assert "8H 8S" in legal(match)


def test_a_rule_of_the_whole_table_cannot_be_one_seats():
    with pytest.raises(SetupError, match='cannot have a "reshuffle" of its own'):
        with_own("reshuffle", True, "crazy_eights", "9C", "4C", stock="5H")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules: {wild_rank: Z}", 'wild_rank: unknown rank "Z"'),
        ("rules: {call: Only one card is left}", "the call can have 16 characters at most"),
        ("cards: {nine: {abilities: [{when: played, do: [roulette, clear]}]}}", '"roulette" cannot go with'),
    ],
)
def test_a_file_that_makes_no_sense_is_refused(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(f"games: {{mine: {{based_on: mau_mau, {text}}}}}")
    with pytest.raises(ContentError, match=message):
        load_content(tmp_path / "mine.yaml", shipped_content())
