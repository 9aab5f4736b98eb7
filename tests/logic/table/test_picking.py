import pytest

from game.logic import Match
from game.logic.errors import IllegalMove
from game.logic.games.climbing import Climbing
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import Rules
from tests.models import picking_of
from tests.positions import play, position


def picked(match, *cards):
    picking = picking_of(match, match.turn)
    for card in cards:
        spare = (each for each in picking.model.hand if each.card == card and each not in picking.picked)
        picking = picking.toggled(next(spare).id)
    return picking


def cards_of(picking):
    return [piece.card for piece in picking.picked]


@pytest.fixture
def pair_to_beat():
    match = position("president", "4S 4H 3C", "9S 9H 9D KD KC 5S", "6S 7S")
    play(match, "4 4")
    return match


def test_one_card_of_a_needed_pair_calls_for_the_other(pair_to_beat):
    assert cards_of(picked(pair_to_beat, "KC").completed()) == ["KC", "KD"]
    assert cards_of(picked(pair_to_beat, "5S").completed()) == ["5S"]


def test_the_very_cards_picked_are_played_though_their_like_was_offered(pair_to_beat):
    assert picked(pair_to_beat, "9D", "9H").move.cards == ("9D", "9H")


def test_only_cards_that_lead_to_a_move_are_wanted(pair_to_beat):
    picking = picked(pair_to_beat, "KC")
    assert {piece.card for piece in picking.model.hand if piece.pick in picking.wanted} == {"KC", "KD"}


def test_picks_that_make_no_move_are_refused_by_the_rules_with_the_reason(pair_to_beat):
    with pytest.raises(IllegalMove, match="at least 2 cards"):
        pair_to_beat.play(1, picked(pair_to_beat, "5S").move)


def test_where_one_card_is_a_move_a_second_pick_replaces_the_first():
    match = position("crazy_eights", "5S 8D 5H", "9S 3D", stock="5C QH")
    assert cards_of(picked(match, "5S", "5H")) == ["5H"]


def test_a_wild_asks_for_its_suit():
    picking = picked(position("crazy_eights", "5S 8D", "9S 3D", stock="5C QH"), "8D")
    assert (picking.question.topic, picking.question.title) == ("choice", "Choose a suit")
    assert str(picking.answered("choice", "clubs").move) == "8D clubs"


def test_a_piece_that_has_left_the_table_is_no_longer_picked(pair_to_beat):
    picking = picked(pair_to_beat, "KC")
    assert cards_of(picking.of(["hand 4S 1", picking.picked[0].id])) == ["KC"]


def test_where_order_matters_cards_go_down_as_they_were_picked(pair_to_beat, monkeypatch):
    class Runs(Climbing):
        order_matters, suits_matter = True, True

        def legal_moves(self, state, seat):
            return Move("play", ("KD", "9D")), Move("play", ("9D", "KD")), Move("play", ("5S", "9S"))

        check, listed = Rules.check, Rules.listed

    usual = pair_to_beat.rules
    match = Match(Runs(usual.game, 3, usual.options, usual.pack), pair_to_beat.state)
    for order in (("KD", "9D"), ("9D", "KD")):
        assert match.checked(1, picked(match, *order).move).cards == order
    assert not picked(match, "9S", "5S").offers
    assert cards_of(picked(match, "5S").completed()) == ["5S", "9S"]
