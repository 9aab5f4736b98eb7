"""UNO's options, one by one and where they meet."""

from game.logic import Move
from game.logic.content import shipped_content
from game.logic.games.matching.events import JumpedIn, PenaltyMounted
from game.logic.kernel.events import SwappedHands
from tests.positions import legal, play, refusal, sizes
from tests.uno_positions import FILLER, uno


def shouts(match, seat):
    return [(str(move), move.label) for move in match.rules.shouts(match.view(None), seat)]


def test_without_challenges_a_draw_four_needs_a_hand_without_the_colour():
    match = uno("wild-draw4 red-1 blue-1", FILLER, challenge=False)
    assert "while you hold a red card" in refusal(match, "wild-draw4 blue")


def test_without_challenges_a_draw_four_is_not_answered():
    match = uno("wild-draw4 blue-9 blue-1", FILLER, FILLER, challenge=False)
    play(match, "wild-draw4 blue")
    assert (sizes(match), match.turn) == ([2, 7, 3], 2)


def test_without_calling_nobody_calls_or_is_caught():
    match = uno("red-1 red-2", FILLER, calling=False)
    assert "without calling" in refusal(match, "call")
    play(match, "red-1")
    assert "without calling" in refusal(match, "catch")


def test_the_first_out_collects_face_values_20_an_action_and_50_a_wild():
    match = uno("red-draw2", "blue-3", "green-skip wild", first_out_wins=True)
    play(match, "red-draw2")
    assert (match.outcome.places, match.outcome.points) == ((1, 3, 2), (3 + 8 + 8 + 20 + 50, 0, 0))


def test_only_a_game_to_500_ends_the_series():
    rules = uno(FILLER, FILLER, first_out_wins=True).rules
    assert rules.ends_match([20, 500], 1) and not rules.ends_match([499, 499], 1)
    assert not uno(FILLER, FILLER).rules.ends_match([20, 500], 1)


def test_a_chain_goes_on_with_the_same_number_or_wilds_until_a_pass():
    match = uno("red-5 blue-5 green-5 blue-6 wild red-1", FILLER, chains=True)
    play(match, "red-5", "blue-5")
    assert "play a 5 or a wild" in refusal(match, "blue-6")
    assert "cannot draw" in refusal(match, "draw")
    play(match, "wild red", "green-5", "pass")
    assert (sizes(match), match.turn) == ([2, 3], 1)


def test_a_chain_begun_with_a_wild_has_no_number():
    match = uno("wild red-9 blue-5 blue-6", FILLER, chains=True)
    play(match, "wild blue")
    assert legal(match) == ["pass"]


def test_an_action_card_starts_no_chain_and_a_draw_four_ends_one():
    match = uno("red-skip blue-skip red-1", FILLER, "red-5 wild-draw4 blue-5 blue-6", chains=True)
    play(match, "red-skip", "red-5", "wild-draw4 blue")
    assert legal(match, 0)[:2] == ["accept", "challenge"]


def test_there_is_no_catching_in_mid_chain():
    match = uno("red-5 blue-5 green-1", FILLER, chains=True)
    play(match, "red-5", "blue-5")
    assert "middle of a chain" in refusal(match, Move("catch"), seat=1)
    play(match, "pass")
    assert "catch" in legal(match, 1)


def test_stacked_draw_twos_are_paid_once_as_a_sum():
    match = uno("red-draw2 red-1 red-2", "blue-draw2 wild-draw4 red-3", FILLER, stacking=True)
    play(match, "red-draw2")
    assert legal(match) == ["blue-draw2", "accept"]
    assert PenaltyMounted(2, 4) in play(match, "blue-draw2")
    play(match, "accept")
    assert (sizes(match), match.turn, match.view(None).penalty) == ([2, 2, 7], 0, 0)


def test_a_stacked_four_cannot_be_challenged():
    match = uno("wild-draw4 red-1 red-2", "wild-draw4 blue-draw2 blue-1", FILLER, stacking=True)
    play(match, "wild-draw4 blue")
    assert "challenge" in legal(match) and "blue-draw2" not in legal(match)
    play(match, "wild-draw4 green")
    assert refusal(match, "challenge") == "A stacked Wild Draw Four cannot be challenged."
    play(match, "accept")
    assert sizes(match) == [2, 2, 11]


def test_a_last_card_on_a_stack_passes_on_the_whole_sum():
    match = uno("red-draw2 red-1 red-2", "blue-draw2", stacking=True)
    play(match, "red-draw2", "blue-draw2")
    assert sizes(match) == [6, 0] and match.outcome


def test_a_last_draw_two_may_be_stacked_on_while_the_deal_goes_on():
    match = uno("red-draw2", "blue-draw2 red-1 red-2", FILLER, stacking=True)
    play(match, "red-draw2", "blue-draw2", "accept")
    assert (sizes(match), match.turn) == ([0, 2, 7], 1)


def test_a_7_swaps_hands_with_a_chosen_player():
    match = uno("red-7 red-1 red-2", FILLER, "green-1 green-2", seven_zero=True)
    assert "Choose seat 1 or 2" in refusal(match, "red-7") == refusal(match, "red-7 0")
    swap = play(match, "red-7 2")[-1]
    assert swap.seen_by(0) == SwappedHands(((0, 2), (2, 0)), (("green-1", "green-2"), (), ()))
    assert match.view(2).hand == ("red-1", "red-2")


def test_a_0_passes_every_hand_in_the_direction_of_play():
    match = uno("green-1", FILLER, "red-0 red-1 red-2", top="red-reverse", seven_zero=True)
    play(match, "red-0")
    assert sizes(match) == [3, 2, 1]


def test_a_last_7_or_0_moves_no_hands():
    match = uno("red-7", "red-0", FILLER, "green-1 green-2", seven_zero=True)
    assert "name no seat" in refusal(match, "red-7 2")
    play(match, "red-7", "red-0")
    assert sizes(match) == [0, 0, 3, 2]


def test_a_new_hand_of_one_counts_as_called():
    match = uno("red-7 red-1", "green-1", FILLER, seven_zero=True)
    play(match, "red-7 1")
    assert sorted(match.view(None).called) == [0, 1] and match.view(None).catchable is None


def test_the_twin_of_the_top_card_jumps_in_and_play_goes_on_from_there():
    match = uno(FILLER, FILLER, "red-9 blue-9 red-1", FILLER, jump_in=True)
    assert "only another red 9" in refusal(match, "blue-9", seat=2)
    assert JumpedIn(2) in match.play(2, "red-9") and match.turn == 3


def test_nobody_jumps_in_on_a_wild_or_a_waiting_penalty():
    match = uno("wild red-1 red-2", "red-draw2 red-1 red-2", "wild red-1 red-2", jump_in=True, stacking=True)
    play(match, "wild red")
    assert "on a wild" in refusal(match, Move("play", ("wild",), "red"), seat=2)
    match = uno("red-draw2 red-1 red-2", FILLER, "red-draw2 red-1 red-2", jump_in=True, stacking=True)
    play(match, "red-draw2")
    assert "penalty" in refusal(match, Move("play", ("red-draw2",)), seat=2)
    assert shouts(match, 2) == []


def test_a_jump_is_offered_blind_and_refused_to_a_seat_without_the_twin():
    match = uno(FILLER, FILLER, "red-9 red-1 red-2", jump_in=True)
    assert shouts(match, 1) == shouts(match, 2) == [("red-9", "Jump in")]
    assert refusal(match, "red-9", seat=1) == "Jumping in takes the other red 9."


def test_calls_and_catches_are_offered_from_a_spectators_view():
    match = uno("red-1 red-2", FILLER)
    play(match, "red-1")
    assert (shouts(match, 0), shouts(match, 1)) == ([("call", "UNO!")], [("catch", "Catch!")])


def test_drawing_until_playable_stops_at_the_first_card_that_fits():
    match = uno(FILLER, FILLER, stock="green-1 green-2 red-3 red-4", draw_until_playable=True)
    play(match, "draw")
    assert sizes(match) == [6, 3] and legal(match) == ["red-3", "pass"]


def test_open_hands_are_seen_by_all():
    assert uno("red-1", "blue-2", open_hands=True).view(None).open_hands == (("red-1",), ("blue-2",))


def test_free_turn_has_chains_and_open_hands_but_no_challenges_or_calls():
    options = shipped_content().presets_for("uno")["Free turn"]
    changed = dict(set(options) - set(shipped_content().presets_for("uno")["House rules"]))
    assert changed == {"chains": True, "open_hands": True, "challenge": False, "calling": False}
