"""UNO's house rules, sentence by sentence."""

from collections import Counter

import pytest

from game.logic import Match, Move, SetupError
from game.logic.games.matching.events import Challenged, Stalled
from game.logic.kernel.events import Played, Refilled, Skipped
from game.logic.kernel.telling import Gist
from tests.positions import legal, model, play, refusal, roles, sizes
from tests.uno_positions import FILLER, NAMES, uno


def test_the_deck_has_108_cards():
    counts = Counter(Match.new("uno", seed=1).rules.pack.cards)
    assert counts.total() == 108
    assert [counts[card] for card in ("red-0", "blue-9", "green-skip", "wild", "wild-draw4")] == [
        1,
        2,
        2,
        4,
        4,
    ]


def test_the_deal_must_leave_21_cards():
    assert Match.new("uno", 10, 1, {"hand_size": 8}).opening[0].sizes == (8,) * 10
    assert Match.new("uno", 4, 1, {"hand_size": 21}).opening[0].sizes == (21,) * 4
    with pytest.raises(SetupError, match="8 hands of 11"):
        Match.new("uno", 8, 1, {"hand_size": 11})


def test_a_card_matches_by_colour_number_or_symbol():
    match = uno("red-skip blue-9 blue-skip green-1", "green-skip green-9", FILLER, top="red-9")
    assert legal(match) == ["red-skip", "blue-9", "draw"]
    assert refusal(match, "green-1") == "The green 1 does not fit: play red, a 9 or a wild."
    assert legal(uno(FILLER, "green-skip green-9 blue-1", top="red-skip")) == ["green-skip", "draw"]


def test_a_wild_names_the_colour_in_force():
    match = uno("wild red-1 red-2", "green-1 red-3 red-4")
    assert "Name a colour" in refusal(match, "wild")
    assert "Only a wild" in refusal(match, "red-1 green")
    assert play(match, "wild green")[0].tell(NAMES) == "Ann plays a Wild and names green"
    assert match.view(None).suit == "green" and legal(match) == ["green-1", "draw"]


def test_after_a_draw_only_that_card_may_be_played():
    match = uno("red-1 red-2", FILLER, stock="red-5 red-6")
    play(match, "draw")
    assert legal(match) == ["red-5", "pass"]
    assert "only the card you drew" in refusal(match, "red-1")
    assert "only once" in refusal(match, "draw")
    assert [match.view(seat).drawn for seat in (0, 1, None)] == ["red-5", "", ""]


def test_a_drawn_card_that_does_not_fit_leaves_a_pass():
    match = uno(FILLER, FILLER)
    assert "draw before you pass" in refusal(match, "pass")
    play(match, "draw")
    assert legal(match) == ["pass"]
    play(match, "pass")
    assert match.turn == 1


def test_skip_skips():
    match = uno("red-skip red-1 red-2", FILLER, FILLER)
    assert Skipped(1) in play(match, "red-skip") and match.turn == 2


def test_reverse_turns_the_order_round():
    match = uno("red-reverse red-1 red-2", FILLER, FILLER)
    play(match, "red-reverse")
    assert (match.turn, match.view(None).direction) == (2, -1)


def test_reverse_skips_once_only_two_hold_cards():
    match = uno("red-1", "red-reverse red-2 red-3", FILLER)
    play(match, "red-1", "red-reverse")
    assert match.turn == 1


def test_a_last_reverse_skips_neither_of_the_two_left():
    match = uno("red-reverse", FILLER, FILLER)
    play(match, "red-reverse")
    assert match.turn == 2


def test_draw_two_costs_the_next_seat_two_cards_and_its_turn():
    match = uno("red-draw2 red-1 red-2", "blue-draw2", FILLER)
    play(match, "red-draw2")
    assert (sizes(match), match.turn) == ([2, 3, 3], 2)


def test_an_accepted_draw_four_costs_four_cards_and_the_turn():
    match = uno("wild-draw4 red-1 red-2", FILLER, FILLER)
    played = play(match, "wild-draw4 blue")[0]
    assert played == Played(
        0, ("wild-draw4",), Gist("matching.twin", ("Wild Draw Four",)), "blue", "wild draw"
    )
    assert [move.label for move in match.view(1).legal_moves] == ["Draw 4", "Challenge"]
    assert "First answer" in refusal(match, "blue-1")
    play(match, "accept")
    assert (sizes(match), match.turn, match.view(None).penalty) == ([2, 7, 3], 2, 0)


def test_a_bluffer_who_is_challenged_draws_four_and_the_named_colour_stands():
    match = uno("wild-draw4 red-1 red-2", FILLER, FILLER)
    assert Challenged(1, 0, "red", guilty=True) in play(match, "wild-draw4 blue", "challenge")
    assert (sizes(match), match.turn, match.view(None).suit) == ([6, 3, 3], 1, "blue")


def test_a_wrong_challenge_costs_six_even_if_a_number_or_a_wild_would_have_fitted():
    match = uno("wild-draw4 blue-9 wild", FILLER, FILLER)
    assert Challenged(1, 0, "red", guilty=False) in play(match, "wild-draw4 blue", "challenge")
    assert (sizes(match), match.turn) == ([2, 9, 3], 2)


def test_cards_drawn_for_a_catch_do_not_make_a_draw_four_a_bluff():
    match = uno("wild-draw4 blue-9", FILLER, stock="red-1 " * 9)
    play(match, "wild-draw4 blue", "catch", "challenge")
    assert sizes(match) == [3, 9]


def test_a_last_draw_four_is_simply_accepted():
    match = uno("wild-draw4", FILLER, FILLER)
    play(match, "wild-draw4 blue")
    assert (sizes(match), match.turn) == ([0, 7, 3], 2)


def test_a_last_card_takes_effect_even_as_the_deal_ends():
    match = uno("red-draw2", FILLER)
    play(match, "red-draw2")
    assert sizes(match) == [0, 5] and match.outcome.places == (1, 2)


def test_a_call_needs_two_cards_on_your_turn_or_one_at_any_time():
    match = uno("red-1 red-2", "red-3 red-4", "red-5", FILLER)
    assert ["call" in legal(match, seat) for seat in range(4)] == [True, False, True, False]
    assert "two cards on your turn" in refusal(match, Move("call"), seat=1)
    play(match, "call")
    assert match.turn == 0 and "already" in refusal(match, "call")


def test_any_other_seat_may_catch_without_using_a_turn():
    match = uno("red-1 red-2", FILLER, FILLER)
    play(match, "red-1")
    assert match.view(None).catchable == 0 and "yourself" in refusal(match, "catch", seat=0)
    match.play(2, "catch")
    assert (sizes(match), match.turn) == ([3, 3, 3], 1)
    assert "nobody to catch" in refusal(match, "catch")


def test_a_late_call_still_beats_a_later_catch():
    match = uno("red-1 red-2", FILLER)
    play(match, "red-1")
    match.play(0, "call")
    assert match.view(None).called == (0,) and "catch" not in legal(match)


@pytest.mark.parametrize(
    ("card", "reply"), [("red-1", "blue-1"), ("red-1", "draw"), ("wild-draw4 red", "accept")]
)
def test_the_chance_to_catch_ends_with_the_next_play_draw_or_answer(card, reply):
    match = uno(f"{card.split()[0]} green-2", FILLER, FILLER)
    play(match, card)
    assert legal(match, 2) == ["catch"]
    play(match, reply)
    assert "catch" not in legal(match, 2)


def test_the_cards_of_its_own_draw_two_do_not_save_an_uncalled_seat():
    match = uno("red-draw2 red-2", FILLER, FILLER)
    play(match, "red-draw2")
    assert legal(match, 1) == ["catch"]


def test_a_call_lapses_when_its_seat_draws():
    match = uno("red-1 red-2", FILLER)
    play(match, "call", "draw")
    assert match.view(None).called == ()


@pytest.mark.parametrize(
    ("top", "turn", "direction", "held"),
    [("red-skip", 1, 1, 3), ("red-draw2", 1, 1, 5), ("red-reverse", 3, -1, 3), ("red-4", 0, 1, 3)],
)
def test_the_opening_card_acts(top, turn, direction, held):
    view = uno(*[FILLER] * 4, top=top).view(None)
    assert (view.turn, view.direction, view.hand_sizes[0]) == (turn, direction, held)


def test_on_an_opening_reverse_the_last_of_two_seats_starts():
    assert uno(FILLER, FILLER, top="red-reverse").turn == 1


def test_on_an_opening_wild_seat_0_names_the_colour_and_then_plays():
    match = uno(FILLER, FILLER, top="wild")
    assert "name the colour" in refusal(match, "blue-1")
    match.play(0, Move("colour", choice="blue"))
    assert legal(match, 0) == [*FILLER.split(), "draw"]


def test_an_opening_draw_four_goes_under_the_stock():
    match = uno(FILLER, FILLER, top="wild-draw4", stock="red-9 green-1")
    assert (match.state.pile, match.state.stock) == (["red-9"], ["wild-draw4", "green-1"])
    with pytest.raises(SetupError, match="open the pile"):
        uno(FILLER, FILLER, top="wild-draw4", stock="")


def test_an_empty_stock_is_refilled_from_the_pile_but_its_top_card():
    match = uno("red-1 red-2 red-3", "green-5", stock="")
    assert Refilled(1) in play(match, "red-1", "draw")
    assert match.view(1).hand == ("red-9", "green-5") and match.view(1).pile == ("red-1",)


def test_with_nothing_to_draw_a_round_of_passes_ends_the_deal_by_cards_left():
    match = uno(FILLER, "green-1", "green-2", stock="")
    play(match, "draw", "pass", "draw", "pass", "draw")
    assert Stalled(too_long=False) in play(match, "pass")
    assert (match.outcome.places, match.outcome.points) == ((3, 1, 1), (0, 2, 2))


def test_the_deal_ends_after_2000_moves():
    match = uno("red-1", FILLER, "green-1 green-2")
    match.state.moves_made = 1998
    assert Stalled(too_long=True) in play(match, "red-1", "draw")
    assert match.outcome.places == (1, 3, 2)


def test_play_goes_on_until_one_seat_is_left():
    match = uno("red-1 red-2", "red-3", FILLER, calling=False)
    play(match, "red-1", "red-3")
    assert roles(match) == ("", "1st", "")
    play(match, "blue-3", "draw", "pass", "blue-1", "draw", "pass", "blue-2")
    assert (match.outcome.places, match.outcome.points) == ((3, 1, 2), (0, 2, 1))


def test_a_patience_scores_100_less_2_a_card_drawn_and_actions_do_nothing():
    match = uno("red-skip red-draw2 wild-draw4", top="red-draw2", stock="red-reverse red-1")
    play(match, "draw", "red-reverse", "wild-draw4 red", "red-draw2", "red-skip")
    assert match.outcome.points == (98,)


def test_a_patience_that_stalls_scores_nothing():
    match = uno(FILLER, stock="")
    play(match, "draw", "pass")
    assert match.outcome.points == (0,)


def test_the_situation_says_what_is_wanted():
    match = uno("wild-draw4 red-1 red-2", FILLER)
    assert model(match, 0, NAMES).situation == "Play red, a 9 or a wild"
    play(match, "wild-draw4 blue")
    assert model(match, 1, NAMES).situation == (
        "Wild Draw Four from Ann: accept and draw 4 or challenge, if you think they held red"
    )
