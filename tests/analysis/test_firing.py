import pytest

from game.analysis.firing import features_of, unfired
from game.logic.content import load_content, shipped_content
from game.logic.match import rules_for

DRAW_TWO = "two: {abilities: [{when: played, do: [{draw: 2, to: next player}]}]}"


@pytest.fixture
def idle_in(tmp_path):
    def find(parent, rules="", cards="", deals=6):
        file = tmp_path / "game.yaml"
        file.write_text(f"games: {{ours: {{based_on: {parent}, rules: {{{rules}}}, cards: {{{cards}}}}}}}")
        content = load_content(file, shipped_content(), mod="mine")
        table = rules_for("mine:ours", content.game(parent).usual_seats, content=content)
        return unfired(table, features_of(table, content), deals, seed=1)

    return find


def test_stacking_fires_only_where_there_is_a_penalty_to_stack(idle_in):
    assert idle_in("crazy_eights", "stacking: on, hand_size: 5") == {"Stacking"}
    assert idle_in("crazy_eights", "stacking: on, hand_size: 5", DRAW_TWO) == set()


def test_a_power_with_nothing_to_act_on_never_fires(idle_in):
    cards = "king: {abilities: [{when: played, do: [cancel, reverse]}]}"
    assert idle_in("crazy_eights", cards=cards) == {"King: it cancels any penalty"}


def test_a_rule_that_only_changes_what_a_seat_sees_fires(idle_in):
    assert idle_in("crazy_eights", "open_hands: on, calling: on, call: Knock") == set()


def test_a_rule_of_the_next_deal_fires_in_a_match(idle_in):
    assert idle_in("president", "exchange: on", deals=1) == {"Exchange"}
    assert idle_in("president", "exchange: on", deals=2) == set()


def test_switching_a_rule_off_can_make_no_difference_too(idle_in):
    assert idle_in("crazy_eights", "cancel_whole_sum: off", deals=2) == {"Cancel the whole sum (off)"}


def test_a_power_that_its_option_switches_off_is_not_claimed():
    def powers(options):
        return {each.words for each in features_of(rules_for("crazy_eights", 3, options), shipped_content())}

    assert powers({}) == {"Rank survives", "8: wild"}
    assert "Ace: play changes direction" in powers({"action_cards": True})
