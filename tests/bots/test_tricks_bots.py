"""What the bots do in games of tricks, and what the expert says of it."""

import random

import pytest

from game.bots.advice import advise, compare
from game.bots.bot import bot_for
from game.bots.tricks.inference import Hands
from game.bots.tricks.reasons import reasons_for
from game.logic import Match
from game.logic.kernel.chance import Dice
from tests.positions import play, position
from tests.random_play import any_move
from tests.trick_games import any_mix, dealt

OTHERS = ["2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC"] * 3


def choice(match, level="normal"):
    return str(bot_for(match.rules, level, 0).choose(match.view(match.turn)))


def why(match, move):
    return str(next(reasons_for(match.rules, match.view(match.turn), match.checked(match.turn, move))))


@pytest.mark.parametrize(
    ("hand", "bids"),
    [
        ("AS KS QS JS 3S AH KH 4H AD 5D 2D 3C 2C", {"bid 7", "bid 8"}),
        ("2S 3S 2H 3H 5H 8H 2D 4D 6D 7D 2C 4C 9C", {"bid 0"}),
        ("AS 3S 2H 3H 5H 8H 2D 4D 6D 7D 2C 4C 9C", {"bid 1"}),
    ],
)
def test_normal_bids_what_its_hand_is_worth_and_never_nil_with_the_top_trump(hand, bids):
    assert choice(position("spades", hand, *OTHERS)) in bids


def test_normal_gives_away_the_queen_and_the_spades_that_would_catch_her():
    match = position("hearts", "QS AS KS 2H 3H 5H 8H 2D 4D 6D 7D 2C 4C", *OTHERS)
    assert choice(match) == "give QS KS AS"
    assert why(match, choice(match)) == "It passes on cards that cost 13 points."


def test_normal_covers_its_partners_nil():
    match = position("spades", "9H 2C", "3H 3C", "QH 2H", "4H 4C")
    play(match, "bid 0", "bid 1", "bid 1", "bid 1", "9H", "3H")
    assert (choice(match), why(match, "QH")) == ("QH", "It takes the trick off your partner, who bid nil.")


def test_normal_plays_under_a_rivals_nil():
    match = position("spades", "9H 2C", "8H KH", "QH 2H", "4H 4C")
    play(match, "bid 0", "bid 1", "bid 1", "bid 1", "9H")
    assert (choice(match), why(match, "8H")) == ("8H", "It leaves the trick with a rival who bid nil.")


def test_normal_ducks_as_high_as_it_can_and_sheds_the_queen_when_it_cannot_follow():
    match = position("hearts", "2C 2D 3D 4D", "AC 10D 5D 6D", "3C 7D 9D KD", "4C QS AH 5C", passing="none")
    play(match, "2C", "AC", "3C", "4C", "10D")
    assert choice(match) == "9D"
    play(match, "9D")
    assert choice(match) == "QS"


def test_normal_draws_trumps_when_it_is_long_in_them():
    match = position("whist", "AS KS 9S 8S 5S 4S 3S AH 4H 5D 2D 3C 2C", *OTHERS, trumps="spades")
    assert choice(match) in ("AS", "KS")


def test_normal_wins_cheaply_and_leaves_its_partners_trick_alone():
    hands = "9C 2D 3D", "10C 4D 5D", "2C 6D 7D", "AC JC 3C"
    match = position("whist", *hands, trumps="none")
    play(match, "9C", "10C", "2C")
    assert (choice(match), why(match, "3C")) == ("3C", "It lets your partner's play stand.")
    match = position("whist", hands[1], hands[0], *hands[2:], trumps="none")
    play(match, "10C", "9C", "2C")
    assert (choice(match), why(match, "JC")) == ("JC", "Nobody can beat it, so the trick is yours.")


def test_normal_stops_taking_tricks_once_an_exact_bid_is_made():
    match = dealt(
        "spades", "9C 2D", "AC 2C", "3C 3D", rules={"partners": False, "bidding": "exact", "nil": False}
    )
    play(match, "bid 1", "bid 0", "bid 1", "9C")
    assert choice(match) == "2C"


def test_the_expert_guesses_hands_by_the_cards_that_it_gave_and_the_suits_that_ran_out():
    match, chance = Match.new("hearts", seed=5), random.Random(5)
    while len(match.state.pile) < 26:
        match.play(*any_move(match, chance))
    view = match.view(0)
    voids = {
        (seat, trick.cards[0][-1])
        for trick in view.tricks
        for seat, card in trick.plays(4)
        if card[-1] != trick.cards[0][-1]
    }
    kept, hands = {*view.given} - {*view.pile}, Hands(match.rules, view)
    assert kept and {seat for seat, _ in voids} - {0}
    for guess in (hands.guess(chance) for _ in range(20)):
        assert kept <= {*guess[1]} and tuple(map(len, guess)) == view.hand_sizes
        assert not [card for seat, suit in voids for card in guess[seat] if card[-1] == suit]


def test_the_shown_trump_is_guessed_in_the_dealers_hand():
    view = (match := Match.new("whist", seed=1)).view(0)
    assert all(view.shown in match.rules.guess(view, Dice(seed)).hands[3] for seed in range(10))


def test_a_review_sees_what_a_blunder_cost():
    match = position("spades", "9H 2C", "3H 3C", "QH 2H", "4H 4C")
    play(match, "bid 0", "bid 1", "bid 1", "bid 1", "9H", "3H")
    best, own = compare(match.rules, match.view(2), match.checked(2, "2H"))
    assert str(best.move) == "QH" and own.chance < best.chance - 0.1


@pytest.mark.parametrize("batch", [0, *(pytest.param(each, marks=pytest.mark.full) for each in range(1, 6))])
def test_every_level_plays_any_mix_and_a_trick_that_is_called_sure_is_won(hasty_experts, batch):
    for number in range(20):
        chance = random.Random(f"bots {batch} {number}")
        match, promised = any_mix(chance), {}
        while (seat := match.turn) is not None:
            view = match.view(seat)
            move = bot_for(match.rules, chance.choice(["easy", "normal", "expert"]), 0).choose(view)
            said = {reason.id for reason in reasons_for(match.rules, view, move) if str(reason)}
            if said & {"sure_trick", "clean_trick"}:
                promised[len(view.leaders)] = {seat}
            if said & {"ducks", "keeps_nil", "sheds_penalty"}:
                promised.setdefault(len(view.leaders), {*view.order}).discard(seat)
            assert chance.random() > 0.1 or advise(match.rules, view)[0].why
            match.play(seat, move)
        assert all(match.state.leaders[trick] in takers for trick, takers in promised.items())
