"""The rules and fine points of Mau-Mau, Switch, Whot and Last Stand, and the options that turn them."""

from collections import Counter

import pytest

from game.logic import Match
from game.logic.content import load_content, shipped_content
from game.logic.engines import description_of
from game.logic.modes.series import Series
from tests.positions import legal, model, play, position, refusal, sizes

GAMES = ["mau_mau", "switch", "whot", "last_stand"]
DULL = {"mau_mau": "10C", "switch": "6C", "whot": "crosses-13", "last_stand": "yellow-8"}


def dealing(game):
    def deal(*hands, top, stock=f"{DULL[game]} " * 30, **options):
        return position(game, *hands, rules={"calling": False} | options, stock=f"{top} {stock}")

    return deal


mau_mau, switch, whot, last_stand = map(dealing, GAMES)


def table(match):
    return sizes(match), match.turn


# All four.


@pytest.mark.parametrize(
    ("game", "seats", "each"), [("mau_mau", 5, 5), ("switch", 6, 7), ("whot", 6, 6), ("last_stand", 6, 7)]
)
def test_the_smallest_and_largest_tables_are_dealt(game, seats, each):
    assert shipped_content().game(game).seats == range(2, seats + 1)
    assert sizes(Match.new(game, seats, 1)) == [each] * seats


@pytest.mark.parametrize(
    ("game", "hand", "top"),
    [("mau_mau", "9H 9S", "7H"), ("switch", "9H 9S", "2H"), ("whot", "stars-3 stars-4", "stars-2")],
)
def test_the_opening_card_has_no_effect(game, hand, top):
    match = dealing(game)(hand, hand, top=top)
    assert table(match) == ([2, 2], 0) and hand.split()[0] in legal(match)


def test_anything_follows_an_opening_wild_that_has_no_suit():
    assert legal(whot("stars-3 circles-4", "stars-4", top="whot")) == ["circles-4", "stars-3", "draw"]
    assert table(last_stand("red-1", "red-2", top="wild-draw10")) == ([1, 1], 0)


def test_only_the_card_just_drawn_may_be_played_and_otherwise_the_seat_passes():
    match = switch("5H 5D 9C", "4D", top="9H", stock="5S 6C")
    assert "before you pass" in refusal(match, "pass")
    play(match, "draw")
    assert legal(match) == ["pass"]
    match = switch("5S 5D 9C", "4D", top="9H", stock="5H 6C")
    play(match, "draw")
    assert legal(match) == ["5H", "pass"] and "only the card you drew" in refusal(match, "5H 5D")


@pytest.mark.parametrize(("game", "words"), [("mau_mau", "Mau"), ("switch", "Last card")])
def test_each_game_has_its_own_call_which_may_be_typed(game, words):
    match = dealing(game)("9H 9S", "10H 10S", top="QH", calling=True)
    assert f"{words}!" in [offer.label for offer in model(match, 0).offers]
    assert play(match, f"{words.upper()}!")[0].tell("AB") == f"A calls {words}!"
    play(match, "9H", "10H")
    assert match.play(0, "catch")[0].tell("AB") == f"A catches B, who did not call {words}"
    assert sizes(match) == [1, 3]


def test_the_first_out_wins_and_collects_face_values_20_an_action_and_50_a_wild():
    match = mau_mau("9H", "7S 8S", "JD 9C 10C", top="QH")
    play(match, "9H")
    assert (match.outcome.places, match.outcome.points) == ((1, 2, 3), (20 + 20 + 50 + 9 + 10, 0, 0))
    assert match.rules.target == 500


def test_the_pile_refills_the_stock():
    match = mau_mau("9H 9S", "QS QC", top="QH", stock="AD")
    play(match, "9H", "draw")
    assert match.state.stock == ["QH"] and not match.outcome


@pytest.mark.parametrize("game", [*GAMES, "crazy_eights", "uno"])
def test_the_first_seat_moves_on_by_one_each_deal(game):
    series, firsts = Series.new(Match.new(game, 3, rules={"deals": 9}).rules, 1), []
    for _ in range(4):
        match = series.match
        firsts.append(match.view(None).first)
        assert match.turn == firsts[-1] or match.rules.options.opening_card_acts
        while not match.outcome:
            play(match, legal(match)[0])
        series.next_deal()
    assert firsts == [0, 1, 2, 0]


def test_an_opening_card_acts_on_whoever_is_first():
    match = position("uno", "red-1", "red-2", "red-3", stock="red-draw2 red-4 red-5 red-6", first=1)
    assert table(match) == ([1, 3, 1], 2)


# Mau-Mau.


def test_mau_maus_pack_runs_from_7_to_ace():
    ranks = Counter(card[:-1] for card in Match.new("mau_mau").rules.pack.cards)
    assert ranks == dict.fromkeys(["7", "8", "9", "10", "J", "Q", "K", "A"], 4)


def test_a_7_is_answered_with_a_7_and_accepting_the_sum_ends_the_turn():
    match = mau_mau("7H 9C", "7S 9H", "JD 9S", top="QH")
    play(match, "7H")
    assert refusal(match, "9H") == "First answer the 7: accept and draw 2 or stack a 7."
    play(match, "7S")
    assert legal(match) == ["accept"]
    play(match, "accept")
    assert table(match) == ([1, 1, 6], 0)


def test_as_options_a_jack_answers_a_7_and_accepting_keeps_the_turn():
    match = mau_mau("7H 9C", "JD 9H", top="QH", wilds_cancel=True)
    play(match, "7H", "JD clubs")
    assert table(match) == ([1, 1], 0) and legal(match) == ["9C", "draw"]
    match = mau_mau("7H 9C", "JD 9H", top="QH", play_after_penalty=True)
    play(match, "7H", "accept")
    assert table(match) == ([1, 4], 1) and "9H" in legal(match)


def test_an_8_skips():
    match = mau_mau("8H 9C", "9H", "9S", top="QH")
    play(match, "8H")
    assert match.turn == 2


def test_a_jack_is_wild_but_not_on_a_jack():
    match = mau_mau("JS 9C", "JC QC QH", top="QH")
    play(match, "JS clubs")
    assert refusal(match, "JC hearts") == "The Jack of clubs may not go on a Jack."
    assert legal(match) == ["QC", "draw"]


def test_a_last_7_still_makes_the_next_seat_draw_the_sum():
    match = mau_mau("7H 9C", "7S", "7D 9S", top="QH")
    play(match, "7H", "7S")
    assert sizes(match) == [1, 0, 6] and match.outcome.places[1] == 1


def test_the_sketch_of_a_file_loads_as_people_write_it(tmp_path):
    (tmp_path / "mine.yaml").write_text("""games:
      mine:
        engine: matching
        seats: 2-5
        deck: short_32
        rules: {hand_size: 5, stacking: same, calling: on, call: Mau, first_out_wins: on}
        options: [hand_size, stacking, calling]
        cards:
          seven: {abilities: [{when: played, do: [{draw: 2, to: next player}, {skip: 1}]}]}
          jack: {wild: true, not_on: jack}
    """)
    content = load_content(tmp_path / "mine.yaml", shipped_content())
    match = position("mine", "7H 9C", "7S JD", stock="QH 9S", content=content)
    play(match, "7H")
    assert legal(match) == ["7S", "accept", "call", "catch"]


# Switch.


def test_several_of_a_rank_go_down_in_the_order_given_if_the_first_fits():
    match = switch("5H 5D 5C 9C", "4D 4C 9S", top="9H")
    assert refusal(match, "5D 5H") == "The first card must fit: begin with the 5 of hearts."
    assert refusal(match, "5H 9C") == "Cards that go down together must be of one rank."
    assert play(match, "5H 5D 5C")[0].tell("AB") == "A plays three 5s with clubs on top"
    assert match.state.pile == ["9H", "5H", "5D", "5C"] and "4C" in legal(match) and "4D" not in legal(match)


def test_a_set_is_picked_in_order():
    match = switch("5H 5D 5C 9C", "4D", top="9H")
    shown = model(match, 0)
    assert shown.picks_sets and shown.picks_in_order
    assert {("5H", "5C", "5D"), ("5H", "5D", "5C")} <= {offer.picks for offer in shown.offers}


def test_a_hand_of_many_packs_has_a_short_list_of_sets():
    match = switch("5H 5D 5C 5S " * 6, "4D", top="5H")
    assert len(legal(match)) == 4 + 4**2 + 4**3 + 4**4 + 1
    assert refusal(match, "5H 5D 5C 5S 5H") == "No more than 4 cards go down together."


def test_each_card_of_a_set_acts_or_as_an_option_only_the_top_one():
    for options, turn, penalty in (({}, 3, 4), ({"each_card_acts": False}, 2, 2)):
        hands = ["8H 8S 2H 2S 9C", "4D", "4C", "4S"]
        eights, twos = (switch(*hands, top="9H", **options) for _ in range(2))
        play(eights, "8H 8S")
        play(twos, "2H 2S")
        assert (eights.turn, twos.view(None).penalty) == (turn, penalty)


def test_without_stacking_a_set_of_2s_falls_on_one_seat():
    match = switch("2H 2S 9C", "4D", "4C", top="9H", stacking=False)
    play(match, "2H 2S")
    assert table(match) == ([1, 5, 1], 2)


def test_2s_and_black_jacks_stack_but_do_not_mix():
    match = switch("2S JS 9C", "2D JC JH 9D", "9S 3D", top="9S")
    play(match, "2S")
    assert legal(match) == ["2D", "accept"]
    play(match, "2D", "accept")
    assert table(match) == ([2, 3, 6], 0)
    match = switch("2S JS 9C", "2S JC 9D", "9S 3D", top="9S")
    play(match, "JS")
    assert legal(match) == ["JC", "accept"]
    assert model(match, 1).situation == "Jack from A: accept and draw 5, stack or cancel"
    play(match, "JC", "accept")
    assert table(match) == ([2, 2, 12], 0)


def test_as_an_option_2s_and_black_jacks_mix():
    match = switch("2S 9C", "JC 9D", "9S", top="9S", stack_on="any")
    play(match, "2S", "JC")
    assert match.view(None).penalty == 7


@pytest.mark.parametrize(("options", "left"), [({}, 0), ({"cancel_whole_sum": False}, 5)])
def test_a_red_jack_cancels_the_whole_sum_or_as_an_option_one_jack(options, left):
    match = switch("JS 9C", "JC 9D", "JH 3C", top="9S", **options)
    play(match, "JS", "JC", "JH")
    assert table(match) == ([1, 1, 1], 0) and match.view(None).penalty == left


def test_a_red_jack_and_then_a_black_one_cancel_and_attack_afresh():
    match = switch("JS 9C", "JH JC 9D", "3C", top="9S")
    play(match, "JS", "JH JC")
    assert (match.view(None).penalty, match.turn) == (5, 2)


def test_a_red_jack_may_be_a_last_card_even_in_answer():
    match = switch("JS 9C", "JH", top="9S")
    play(match, "JS", "JH")
    assert sizes(match) == [1, 0] and match.outcome.places == (2, 1)


def test_a_king_reverses_and_at_two_seats_skips():
    match = switch("KH 9C", "4D", "4C", top="9H")
    play(match, "KH")
    assert match.turn == 2
    for options, turn in (({}, 0), ({"reverse_skips": False}, 1)):
        match = switch("KH 9C", "4D", top="9H", **options)
        play(match, "KH")
        assert match.turn == turn


def test_an_ace_is_wild_and_a_set_of_them_names_one_suit():
    match = switch("AS AC 9C", "4D 4C", top="9H")
    play(match, "AS AC diamonds")
    assert legal(match) == ["4D", "4D 4C", "draw"]


@pytest.mark.parametrize("card", ["2S", "JS", "8S", "KS", "AS"])
def test_no_power_card_may_be_last_unless_that_is_switched_on(card):
    match = switch(card, "4D", top="9S")
    assert legal(match) == ["draw"] and refusal(match, card).endswith("may not be your last card.")
    assert card in legal(switch(card, "4D", top="9S", any_last_card=True))


def test_a_set_may_not_end_a_hand_with_a_barred_card():
    assert legal(switch("8S 8H", "4D", top="9S")) == ["8S", "draw"]
    match = switch("JS JH", "4D", top="JD")
    assert "JS JH" in legal(match) and refusal(match, "JH JS").endswith("may not be your last card.")


def test_a_seat_whose_only_answer_is_a_barred_last_card_accepts():
    match = switch("2S 9C", "2D", top="9S")
    play(match, "2S")
    assert legal(match) == ["accept"]


# Whot.


def test_whots_pack_has_five_shapes_of_uneven_length_and_five_whots():
    rules = Match.new("whot").rules
    numbers = {
        suit: sorted(int(face.rank) for face in rules.faces.values() if face.suit == suit)
        for suit in rules.suits
    }
    assert numbers["circles"] == numbers["triangles"] == [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14]
    assert numbers["crosses"] == numbers["squares"] == [1, 2, 3, 5, 7, 10, 11, 13, 14]
    assert numbers["stars"] == [1, 2, 3, 4, 5, 7, 8]
    assert (len(rules.pack.cards), rules.pack.cards.count("whot"), rules.faces["whot"].points) == (54, 5, 20)


@pytest.mark.parametrize(
    ("moves", "after"),
    [
        (["circles-1"], ([1, 1, 1], 0)),
        (["circles-2", "accept"], ([1, 3, 1], 2)),
        (["circles-5", "accept"], ([1, 4, 1], 2)),
        (["circles-8"], ([1, 1, 1], 2)),
        (["circles-14"], ([1, 2, 2], 1)),
    ],
)
def test_whots_action_cards(moves, after):
    match = whot(f"{moves[0]} stars-3", "stars-4", "stars-7", top="circles-10")
    play(match, *moves)
    assert table(match) == after


def test_2s_stack_on_2s_and_5s_on_5s_and_a_whot_cancels_neither_unless_that_is_on():
    for number in "25":
        match = whot(f"circles-{number} stars-3", "stars-2 stars-5 whot", top="circles-10")
        play(match, f"circles-{number}")
        assert legal(match) == [f"stars-{number}", "accept"]
    match = whot("circles-5 stars-3", "stars-2 whot", top="circles-10", wilds_cancel=True)
    play(match, "circles-5", "whot stars")
    assert table(match) == ([1, 1], 0)


@pytest.mark.parametrize("card", ["circles-1", "circles-2", "circles-5", "circles-8", "circles-14", "whot"])
def test_in_whot_any_card_may_be_last_unless_that_is_switched_off(card):
    match = whot(card, "stars-3", top="circles-10")
    play(match, card)
    assert match.outcome.places == (1, 2)
    assert legal(whot(card, "stars-3", top="circles-10", any_last_card=False)) == ["draw"]


def test_a_stock_that_runs_out_ends_the_deal_at_once_and_the_lowest_total_wins_with_stars_double():
    match = whot("circles-3 circles-4", "stars-7", "whot", top="squares-10", stock="squares-3")
    assert play(match, "draw")[-1].tell("ABC") == "The stock has run out: the lowest total wins"
    assert (match.outcome.places, match.outcome.points) == ((1, 2, 3), (14 + 20, 0, 0))
    assert model(match).results.notes == (
        "The stock ran out, and the totals were 10 for A, 14 for B and 20 for C.",
    )


def test_a_penalty_that_empties_the_stock_ends_the_deal_and_equal_totals_share_the_place():
    match = whot("circles-5 stars-4", "whot", "triangles-8", top="circles-10", stock="squares-10")
    play(match, "circles-5", "accept")
    assert (match.outcome.places, match.outcome.points) == ((1, 3, 1), (15, 0, 15))


def test_as_an_option_whots_pile_refills_the_stock():
    match = whot("circles-3 stars-4", "stars-7", top="circles-10", stock="squares-10", reshuffle=True)
    play(match, "circles-3", "draw")
    assert not match.outcome and match.state.stock == ["circles-10"]


# Last Stand.

DRAWS = "red-draw2 wild-draw4 wild-reverse-draw4 wild-draw6 wild-draw10"


def test_any_draw_stacks_on_an_equal_or_smaller_one_and_none_is_challenged():
    match = last_stand("wild-draw4 red-1", f"{DRAWS} wild red-2", "red-3", top="red-9")
    play(match, "wild-draw4 red")
    assert {move.split()[0] for move in legal(match)} == {*DRAWS.split()[1:], "accept"}
    assert refusal(match, "challenge") == "This table plays without challenges."
    play(match, "wild-draw10 blue", "accept")
    assert table(match) == ([1, 6, 15], 0)


def test_a_reversing_draw_four_sends_the_sum_back():
    match = last_stand("red-draw2 red-1", "wild-reverse-draw4 red-2", "red-3", top="red-9")
    play(match, "red-draw2", "wild-reverse-draw4 blue", "accept")
    assert table(match) == ([7, 1, 1], 2)


def test_at_two_seats_a_reversing_draw_four_hits_the_rival():
    match = last_stand("wild-reverse-draw4 red-2", "red-3", top="red-9")
    play(match, "wild-reverse-draw4 blue", "accept")
    assert table(match) == ([1, 5], 0)


def test_skip_everyone_gives_the_turn_back():
    match = last_stand("red-skip-everyone red-1", "red-2", "red-3", top="red-9")
    assert play(match, "red-skip-everyone")[-1].tell("ABC") == "Everyone else is skipped: A plays again"
    assert match.turn == 0


def test_discard_colour_takes_the_rest_of_its_colour_with_it():
    match = last_stand("red-discard-colour red-1 red-draw2 blue-1", "red-2", top="red-9")
    play(match, "red-discard-colour")
    assert match.view(0).hand == ("blue-1",) and table(match) == ([1, 1], 1)


def test_shuffle_hands_deals_all_cards_out_evenly_from_the_next_seat():
    hands = "wild-shuffle red-1 red-2 red-3 red-4 red-5", "blue-1", "green-1"
    match = last_stand(*hands, top="red-9")
    event = play(match, "wild-shuffle red")[-1]
    assert table(match) == ([2, 3, 2], 1) and not any(event.seen_by(None).hands)
    assert sorted(card for hand in match.state.hands for card in hand) == sorted(" ".join(hands).split()[1:])


def test_the_roulettes_victim_names_a_colour_draws_until_it_comes_and_loses_the_turn():
    stock = "red-1 wild green-2 blue-3 blue-4"
    match = last_stand("wild-roulette red-1", "red-2", "blue-1 red-3", top="red-9", stock=stock)
    play(match, "wild-roulette")
    assert refusal(match, "red-2") == "First name the colour, as in colour red."
    play(match, "colour blue")
    assert table(match) == ([1, 5, 2], 2) and legal(match) == ["blue-1", "draw"]


def test_a_roulette_stops_when_there_is_nothing_left_to_draw():
    match = last_stand("wild-roulette red-1", "red-2", top="red-9", stock="red-3")
    play(match, "wild-roulette", "colour blue")
    assert table(match) == ([1, 3], 0)


def test_drawing_goes_on_until_a_card_fits():
    match = last_stand("blue-1", "red-2", top="red-9", stock="blue-2 blue-3 red-4 red-5")
    play(match, "draw")
    assert sizes(match) == [4, 1] and legal(match) == ["red-4", "pass"]


def test_a_7_swaps_hands_and_a_0_passes_them():
    match = last_stand("red-7 red-1 red-2", "red-3", "red-0 red-4 red-5 red-6", top="red-9")
    play(match, "red-7 2")
    assert sizes(match) == [4, 1, 2]
    match = last_stand("red-0 red-1 red-2", "red-3", "red-4 red-5 red-6", top="red-9")
    play(match, "red-0")
    assert sizes(match) == [3, 2, 1]


def test_at_25_cards_the_hand_goes_under_the_pile_and_its_debt_lapses():
    match = last_stand("wild-draw10 red-1", "blue-1 " * 22, "red-3 red-4", top="red-9")
    events = play(match, "wild-draw10 red", "accept")
    assert events[-1].tell("ABC") == "B is knocked out with 25 cards"
    view = match.view(None)
    assert table(match) == ([1, 0, 2], 2) and (view.penalty, view.stock_size) == (0, 27)
    assert view.pile[25:] == ("red-9", "wild-draw10") and model(match).player(1).role.title == "Knocked out"
    play(match, "red-3", "red-1")
    assert (match.outcome.places, match.outcome.points) == ((1, 3, 2), (22 + 3 * 8 + 4, 0, 0))


def test_24_cards_are_safe():
    match = last_stand("red-draw2 red-1", "blue-1 " * 22, top="red-9")
    play(match, "red-draw2", "accept")
    assert table(match) == ([1, 24], 0)


def test_a_seat_can_draw_itself_out_and_the_last_one_standing_wins():
    match = last_stand("blue-1 " * 23, "green-1 " * 24, "red-1 red-2", top="red-9")
    play(match, "draw")
    assert table(match) == ([0, 24, 2], 1) and refusal(match, "draw", 0) == "You are out of this deal."
    play(match, "draw")
    assert match.outcome.places == (3, 2, 1)


def test_nobody_is_knocked_out_by_the_deal_itself():
    match = Match.new("last_stand", 2, 1, {"hand_size": 20, "knock_out_at": 10})
    assert model(match).fact("limit").text == "Out at 21"


# Crazy Eights, with the engine's other options.


def test_in_crazy_eights_2s_can_stack_and_a_last_card_can_need_a_call():
    rules = {"action_cards": True, "stacking": True, "calling": True}
    match = position("crazy_eights", "2H 9C", "2S 9D 4D", rules=rules, stock="5H " + "6C " * 9)
    play(match, "2H", "catch", "2S", "accept")
    assert sizes(match) == [7, 2]
    assert sizes(Match.new("crazy_eights", 3, rules={"hand_size": 5})) == [5, 5, 5]


def test_a_draw_that_finds_no_card_is_told():
    match = position("mau_mau", "9S 10S", "KD QD", stock="AH")
    assert [event.tell("AB") for event in match.play(0, "draw")] == ["A finds nothing to draw"]


def test_the_way_to_a_set_is_pointed_out_in_its_order():
    match = position("switch", "5S 5H 5C 9D", "KD QD", stock="5D 3C")
    start = description_of(match.rules).picking(model(match, 0))
    offer = next(offer for offer in start.model.offers if offer.id == "5C 5H 5S")
    astray = start.of(["hand 5C 1", "hand 5S 1"])
    assert [piece.card for piece in start.toggles_toward(offer)] == ["5C", "5H", "5S"]
    assert [piece.card for piece in astray.toggles_toward(offer)] == ["5S", "5H", "5S"]
