"""What Landlord's bots do with two packs, wild cards and the stakes. Their strength is in benchmarks/."""

from collections import Counter
from random import Random

import pytest

from game.bots.advice import advise, compare
from game.bots.bot import strategy_for
from game.bots.landlord.quick_split import quick_split
from game.logic import Match
from game.logic.kernel.chance import Dice
from game.logic.match import rules_for
from tests.bots.test_landlord import FILLER, STRONG, WEAK, choice
from tests.landlord_deals import landlord_has, suited
from tests.positions import play, position

STRONG_OF_TWO = "BJ BJ RJ RJ 2 2 2 2 2 2 2 A A A A A A K K K K K K K K"
WEAK_OF_TWO = "3 3 3 4 4 5 6 6 8 8 8 9 10 10 Q Q K K K 4 9 A J 5 A"
THINKERS = ["easy", "normal", "expert"]


def dealt_to(seat, ranks, seats=3, **rules):
    """A whole deal, with the other cards shuffled."""
    own = suited(ranks)
    rest = Dice(1).shuffled(
        list((Counter(rules_for("landlord", seats).pack.cards) - Counter(own)).elements())
    )
    hands = [own if at == seat else [rest.pop() for _ in own] for at in range(seats)]
    return position("landlord", *hands, kitty=rest, rules=rules)


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(("ranks", "word"), [(STRONG_OF_TWO, "bid 3"), (WEAK_OF_TWO, "pass")])
def test_at_four_seats_a_strong_hand_bids_and_a_weak_one_passes(level, ranks, word):
    assert choice(dealt_to(0, ranks, seats=4), level) == word


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("ranks", [STRONG, WEAK])
def test_only_a_strong_hand_doubles_redoubles_and_shows(level, ranks):
    peasant, landlord = (dealt_to(seat, ranks, doubling=True, open_hand=True) for seat in (1, 0))
    play(peasant, "bid 3")
    play(landlord, "bid 3", "double", "pass")
    said = [choice(peasant, level), choice(landlord, level)]
    play(landlord, "pass")
    assert [*said, choice(landlord, level)] == (
        ["double", "redouble", "show"] if ranks == STRONG else ["pass"] * 3
    )


def test_normal_fills_a_straight_with_a_wild_card():
    match = landlord_has("3 4 6 7 8 Q K K 2", FILLER, FILLER, wild="Q")
    assert choice(match) == "3 4 6 7 8 Q"


def test_normal_wastes_no_wild_card_where_a_natural_one_will_do():
    match = landlord_has("5 5 3 4", "9 9 Q 3 4 6 7", FILLER, wild="Q")
    play(match, "5 5")
    assert choice(match) == "9 9"


def test_a_peasant_lets_either_partners_play_stand():
    match = landlord_has(FILLER, "A 5 6", "3 4 5", "2 4 7")
    play(match, "3", "A", "pass")
    assert choice(match) == "pass"


def test_a_peasant_who_sees_the_landlords_last_card_leads_just_over_it():
    match = landlord_has("3 9", "2 4 10 K", FILLER, open_hand=True)
    play(match, "show", "3", "2", "pass", "pass")
    assert choice(match) in ("10", "K")


@pytest.mark.parametrize("seats", [3, 4])
def test_a_quick_split_holds_each_card_once(seats):
    for seed in range(60):
        match = Match.new("landlord", seats, seed, {"wild_rank": True})
        play(match, "bid 3")
        ladder, view = match.rules.ladder, match.view(0)
        split = quick_split(ladder.counts(view.hand), ladder.packs, view.wild)
        stood_for = Counter(rank for each in split for rank in each.ranks)
        assert stood_for.total() == len(view.hand)
        assert {*(Counter(ladder.ranks(view.hand)) - stood_for)} <= {view.wild}


def test_a_review_weighs_a_play_that_used_more_wild_cards_than_it_had_to():
    match = landlord_has("3 4 5 6 7 Q K", FILLER, FILLER, wild="Q")
    played = match.checked(0, "3 4 Q 6 7")
    best, own = compare(match.rules, match.view(0), played)
    assert played not in match.view(0).legal_moves and own.move == played and own.chance <= best.chance


def test_a_hint_on_doubling_gives_its_reason():
    match = dealt_to(1, STRONG_OF_TWO, seats=4, doubling=True)
    play(match, "bid 3")
    assert advise(match.rules, match.view(1))[0].why.startswith("It doubles what you stand to win")


def test_no_hint_calls_a_play_unbeatable_that_an_open_hand_or_a_wild_card_beats():
    match, random = Match.new("landlord", 3, 2, {"open_hand": True, "wild_rank": True}), Random(2)
    play(match, "bid 3", "show")
    while not match.outcome:
        view = match.view(match.turn)
        move = random.choice(view.legal_moves)
        why = str(strategy_for(match.rules, view, "expert", random).reason(move))
        play(match, move)
        if "Nobody can beat" in why:
            holding, top = match.rules.caches[view.wild].holding, match.view(None).to_beat.combination
            assert not any(holding(*match.view(seat).hand).answers(top) for seat in {0, 1, 2} - {view.seat})
