"""Tricks, stakes, what each seat sees, and the decks that Landlord accepts."""

from dataclasses import FrozenInstanceError, replace
from random import Random

import pytest

from game.logic import Match, SetupError
from game.logic.content import load_content, shipped_content
from game.logic.content.problems import ContentError
from game.logic.games.landlord import Doubled, LandlordView, Sprang
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Cleared
from tests.positions import content_with, how_to_play, legal, model, play, position, refusal


def landlord_leads(*hands, **more):
    """Seat 0 is landlord at a stake of 3."""
    match = position("landlord", *hands, **more)
    play(match, "bid 3")
    return match


def test_a_play_is_followed_in_kind_and_length_at_a_higher_rank():
    match = landlord_leads("4S 5S 6S 7S 8S 2S", "3H 4H 5H 6H 7H 8H 9H 9D 10H", "3D")
    assert refusal(match, "pass") == "You lead, so you cannot pass."
    play(match, "4 5 6 7 8")
    assert legal(match) == ["5H 6H 7H 8H 9H", "6H 7H 8H 9H 10H", "pass"]
    assert "is not higher than a straight from 4 to 8" in refusal(match, "4 5 6 7 8")
    assert "just as long: 5 cards" in refusal(match, "5 6 7 8 9 10")
    assert "the same kind of play" in refusal(match, "9 9")


def test_a_play_is_ranked_by_its_body_not_its_kickers():
    match = landlord_leads("5S 5H 5D RJ 3S", "4S 4H 4D 6S 6H 6D 3H", "3D")
    play(match, "5 5 5 RJ")
    assert legal(match) == ["3H 6S 6H 6D", "4S 6S 6H 6D", "pass"]


def test_any_cards_of_a_rank_will_do():
    match = landlord_leads("9S 9H 9D 3S", "4S", "5S")
    assert legal(match).count("9S 9H") == 1 and "9H 9D" not in legal(match)
    play(match, "9d 9h")
    assert match.view(0).hand == ("3S", "9S")


def test_a_bomb_beats_all_but_a_higher_bomb_and_the_rocket():
    match = landlord_leads("2S 2H BJ RJ 3S", "5S 5H 5C 5D 3H", "4S 4H 4C 4D 6S 6H 6C 6D 3D")
    assert play(match, "2 2", "5 5 5 5")[-1] == Doubled(6, "bomb")
    assert refusal(match, "4 4 4 4") == "Only a higher bomb or the rocket beats a bomb of 5s."
    assert play(match, "6 6 6 6", "RJ BJ", "pass")[-2] == Doubled(24, "rocket")
    assert refusal(match, "4 4 4 4") == "Nothing beats the rocket."
    assert [fact.text for fact in model(match).facts] == ["Stake ×24"]


def test_four_with_kickers_is_no_bomb():
    match = landlord_leads("KS KH KC KD 4S 5S 6S", "3S 3H 3C 3D 7S", "8S")
    play(match, "K K K K 4 5")
    assert match.view(1).stake == 3 and legal(match) == ["3S 3H 3C 3D", "pass"]


def test_a_passer_may_play_later_and_two_passes_clear_the_table():
    match = landlord_leads("3S 4S", "5S 9S", "6S 7S")
    play(match, "3", "pass", "6", "pass")
    view = match.view(None)
    assert [move.label for move in view.last_plays] == ["Pass", "Pass", "Single 6"]
    assert (view.to_beat.seat, view.to_beat.cards) == (2, ("6S",))
    assert model(match).situation == "Beat a single 6 from C"
    assert play(match, "9", "pass", "pass")[-1] == Cleared(1)
    assert (match.view(0).to_beat, match.view(0).last_plays) == (None, (None, None, None))


def test_either_peasant_out_wins_for_both_and_all_hands_are_shown():
    match = landlord_leads("3S 6S 7S", "4S 5S", "8S")
    play(match, "3", "4", "pass", "6", "pass")
    assert match.view(1).open_hands == ()
    play(match, "8")
    assert (match.outcome.places, match.outcome.points) == ((3, 1, 1), (-6, 3, 3))
    assert match.view(None).open_hands == (("7S",), ("5S",), ())


def test_one_play_by_a_peasant_prevents_a_spring():
    match = landlord_leads("3S 6S", "4S 5S", "8S 9S")
    play(match, "3", "4", "pass", "6")
    assert (match.outcome.places, match.outcome.points) == ((1, 2, 2), (6, -3, -3))


@pytest.mark.parametrize(
    ("moves", "landlord_won", "points"),
    [(("3", "pass", "pass", "6"), True, (12, -6, -6)), (("3", "4"), False, (-12, 6, 6))],
)
def test_a_spring_doubles_the_stake_unless_it_is_switched_off(moves, landlord_won, points):
    match = landlord_leads("3S 6S", "4S", "8S")
    assert play(match, *moves)[-3:-1] == [Sprang(landlord_won), Doubled(6, "spring")]
    assert match.outcome.points == points
    match = landlord_leads("3S 6S", "4S", "8S", rules={"spring": False})
    play(match, *moves)
    assert match.outcome.points == tuple(each // 2 for each in points)


def test_the_counter_shows_what_the_other_two_hold():
    match, chance = Match.new("landlord", seed=3), Random(3)
    play(match, "bid 3")
    for _ in range(12):
        play(match, chance.choice(match.view(match.turn).legal_moves))
    others = [match.rules.faces[card].rank for seat in (0, 2) for card in match.view(seat).hand]
    ranks = ["RJ", "BJ", "2", "A", "K", "Q", "J", *map(str, range(10, 2, -1))]
    assert model(match, 1).fact("counter").counts == tuple((rank, others.count(rank)) for rank in ranks)


def test_a_guess_leaves_the_unplayed_kitty_with_the_landlord():
    match = Match.new("landlord", seed=3)
    play(match, "pass", "bid 3")
    played, *kept = match.view(0).kitty
    play(match, played)
    for seed in range(10):
        hand = match.rules.guess(match.view(0), Dice(seed)).hands[1]
        assert set(kept) <= set(hand) and played not in hand


def test_the_quick_view_is_the_plain_one_and_is_frozen():
    match, chance = Match.new("landlord", seed=5), Random(5)
    while True:
        public = match.rules.own_fields(match.state)
        for seat in (None, 0, 1, 2):
            assert match.view(seat) == LandlordView(**match.rules.common_view(match.state, seat), **public)
        if match.outcome:
            break
        move = chance.choice(match.view(match.turn).legal_moves)
        assert move == replace(move)
        play(match, move)
    with pytest.raises(FrozenInstanceError):
        match.view(0).stake = 99


def test_the_rules_page_follows_the_options():
    def page(**rules):
        return how_to_play(Match.new("landlord", seed=1, rules=rules))

    assert "Bid 1, 2 or 3" in page() and "rob" in page(bidding="call")
    assert "spring" in page() and "spring" not in page(spring=False)
    assert "may repeat" in page() and "may repeat" not in page(distinct_kickers=True)


def test_ranks_follow_the_strengths_in_the_card_file(tmp_path):
    content = content_with(tmp_path, "strength: 15", "strength: 1")
    match = landlord_leads("2S 3S 4S 5S 6S 9S", "10S JS QS KS AS", "7S", content=content)
    play(match, "2 3 4 5 6")
    assert refusal(match, "10 J Q K A") == "A straight must stay within 2 to King."


def test_a_card_without_a_strength_is_refused(tmp_path):
    with pytest.raises(ContentError, match="red_joker: needs a strength to be played in Landlord"):
        content_with(tmp_path, "    strength: 17\n", "")


@pytest.mark.parametrize(
    ("change", "why"),
    [({"red_joker": 0}, "this deck has 14 strengths"), ({"king": 2}, "8 cards as strong as the King")],
)
def test_a_deck_of_the_wrong_shape_is_refused(tmp_path, change, why):
    counts = {**shipped_content().decks["landlord"].counts, **change}
    (tmp_path / "odd.yaml").write_text(f"game: landlord\ncards: {counts}\n", encoding="utf-8")
    with pytest.raises(SetupError, match=why):
        Match.new("landlord", decks="odd", content=load_content(tmp_path / "odd.yaml", shipped_content()))


def test_the_end_names_the_winning_side_and_explains_the_stake():
    match = position("landlord", "BJ RJ", "4S 5S", "6S 7S", kitty="9S")
    play(match, "bid 3", "BJ RJ", "pass", "pass", "9")
    assert list(model(match).results.notes) == [
        "The landlord wins, at a stake of 12: 3, doubled for a rocket and a spring"
    ]
