"""What Landlord's bots do in set positions. Their strength is measured in benchmarks/."""

import pytest

from game.bots import make_bot
from game.bots.bot import ranked_moves
from game.bots.landlord.splitting import Odds, Splitter
from game.logic import Match
from game.logic.descriptions.log import named
from tests.landlord_deals import table
from tests.positions import play

STRONG = "3 4 5 6 7 8 K K K A A 2 2 2 2 BJ RJ"
FAIR = "4 5 6 7 8 9 9 9 3 J J Q Q K 5 2 2"
WEAK = "3 3 4 5 6 6 8 8 9 10 10 Q Q K 4 9 A"
FILLER = "3 4 5 6 8 9 10 J"
"""For a seat whose cards do not matter."""


def after(hands, *moves):
    """Seat 0 is the landlord, so seat 1 plays before its partner and seat 2 before the landlord."""
    match = table(*hands)
    play(match, "bid 3", *moves)
    return match


def choice(match, level="normal"):
    move = make_bot("landlord", level, seed=1).choose(match.view(match.turn))
    return " ".join(match.rules.faces[card].rank for card in move.cards) or str(move)


def test_normal_bids_by_the_strength_of_its_hand():
    bids = [choice(table(hand, WEAK, WEAK)) for hand in (STRONG, FAIR, WEAK)]
    assert bids[0] == "bid 3" and bids[1] in ("bid 1", "bid 2") and bids[2] == "pass"


def test_normal_is_not_pushed_beyond_what_its_hand_is_worth():
    match = table(WEAK, FAIR, WEAK)
    play(match, "bid 2")
    assert choice(match) == "pass"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_strong_hand_calls_and_robs_and_a_weak_one_does_not(level):
    match = table(STRONG, WEAK, STRONG, rules={"bidding": "call"})
    for expected in ("call", "pass", "rob"):
        assert choice(match, level) == expected
        play(match, expected)


def test_normal_breaks_its_hand_into_combinations():
    match = after(["3 4 5 6 7 7 9 9 9 10 10 10 Q K K K K BJ RJ", WEAK, WEAK])
    ladder, view = match.rules.ladder, match.view(0)
    splitter = Splitter(Odds(ladder.counts(match.rules.unseen(view)), [17, 17]))
    assert sorted(
        named(ladder.gist(play), "label") for play in splitter.combinations(tuple(ladder.counts(view.hand)))
    ) == [
        "Bomb of Kings",
        "Plane from 9 to 10 with singles",
        "Rocket",
        "Straight from 3 to 7",
    ]


def test_normal_answers_with_a_loose_card_and_keeps_its_straight():
    assert choice(after([FILLER, "5 6 7 8 9 Q 3 3", FILLER], "4")) == "Q"


def test_normal_does_not_split_a_bomb_for_a_small_card():
    assert choice(after([WEAK, "3 4 4 5 9 9 9 9", FILLER], "6")) == "pass"


def test_normal_sheds_its_lowest_loose_card_as_a_kicker():
    assert choice(after(["5 5 5 6 8 9 J Q", "9 9 9 4 J K 2", FILLER], "5 5 5 6")) == "4 9 9 9"


def test_normal_plays_its_sure_winner_first_and_runs_out():
    assert choice(after(["4 RJ", FILLER, FILLER])) == "RJ"


@pytest.mark.parametrize(("lead", "answer"), [("3", "Q"), ("3 3", "Q Q"), ("3 3 3", "5 5 5")])
def test_a_peasant_lets_its_partners_strong_play_stand(lead, answer):
    hands = ["3 3 3 4 6 8 9 J", "5 5 5 Q Q 4 7", "4 6 K K K A 2 2"]
    assert choice(after(hands, lead, answer)) == "pass"


@pytest.mark.parametrize(("lead", "answer", "over"), [("3", "5", "8"), ("3 3", "5 5", "9 9")])
def test_a_peasant_overtakes_its_partners_small_single_or_pair(lead, answer, over):
    assert choice(after([WEAK, "5 5 7 Q", "4 4 8 9 9 2"], lead, answer)) == over


def test_a_peasant_spends_no_top_card_or_bomb_on_its_partner():
    assert choice(after([FILLER, "5 7 Q", "3 4 9 9 9 9 2"], "3", "5")) == "pass"


def test_a_peasant_overtakes_its_partner_to_go_out():
    assert choice(after([FILLER, "A 5", "2"], "3", "A")) == "2"


def test_a_peasant_feeds_a_partner_who_has_one_card():
    hands = [FILLER, "2 4 4 7 8 9 10 J K"]
    assert choice(after([*hands, "Q"], "3", "2", "pass", "pass")) == "4"
    assert choice(after([*hands, FILLER], "3", "2", "pass", "pass")) != "4"


def test_a_peasant_leads_no_single_to_a_landlord_who_has_one_card():
    assert choice(after(["3 9", FILLER, "2 4 6 K K"], "3", "pass", "2", "pass", "pass")) == "K K"


def test_a_peasant_with_only_singles_leads_its_highest_to_that_landlord():
    assert choice(after(["3 9", FILLER, "2 4 6 K"], "3", "pass", "2", "pass", "pass")) == "K"


def test_a_peasant_blocks_that_landlord_with_its_highest_card_even_over_its_partner():
    assert choice(after(["3 9", FILLER, "6 7 Q 2"], "3", "4")) == "2"


def test_easy_plays_over_its_partner():
    assert choice(after([FILLER, "A 5", "2 4"], "3", "A"), "easy") == "2"


def test_hints_offer_every_move_once_with_the_costly_ones_last():
    match = after([WEAK, "3 7 K 9 9 9 9 4", FILLER], "6")
    ranked = [str(move) for move in ranked_moves(match.rules, match.view(1))]
    assert sorted(ranked) == sorted(map(str, match.view(1).legal_moves))
    assert ranked[:2] == ["7S", "KS"] and ranked[-1] == "9S"


def test_a_hands_plan_holds_each_card_once_in_real_combinations():
    for seed in range(40):
        match = Match.new("landlord", seed=seed)
        play(match, "bid 3")
        ladder, view = match.rules.ladder, match.view(0)
        splitter = Splitter(Odds(ladder.counts(match.rules.unseen(view)), [17, 17]))
        plan = [each.ranks for each in splitter.combinations(tuple(ladder.counts(view.hand)))]
        assert sorted(rank for ranks in plan for rank in ranks) == list(ladder.ranks(view.hand))
        assert set(plan) <= {ladder.ranks(move.cards) for move in view.legal_moves}
