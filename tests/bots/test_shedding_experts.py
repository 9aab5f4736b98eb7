"""The experts of President, UNO and Crazy Eights."""

import subprocess
import sys
from collections import Counter, defaultdict
from random import Random
from statistics import fmean

import pytest

from game.bots.advice import advise, compare
from game.bots.bot import levels_of, strategy_for
from game.bots.matching.features import MatchingFeatures
from game.bots.network import load, weights_file
from game.logic import Match
from game.logic.kernel.chance import Dice
from scripts import train_shedding
from tests.bots.shedding_deals import odd_deal, turns
from tests.games import GAMES
from tests.logic.games.test_action_cards import every_game
from tests.positions import play, position
from tests.random_play import any_move
from tests.uno_positions import FILLER, uno


def expert(match, seat=None, seed=0):
    view = match.view(match.turn if seat is None else seat)
    return strategy_for(match.rules, view, "expert", Random(seed))


def choice(match, seat=None):
    return str(expert(match, seat).ranked()[0])


def guesses(match, count=200):
    thinker = expert(match)
    return [thinker.guess(Dice(seed)) for seed in range(count)]


def best_chance(match):
    return advise(match.rules, match.view(match.turn))[0].chance


@every_game
@pytest.mark.parametrize(
    "seed", [*range(1, 5), *(pytest.param(n, marks=pytest.mark.full) for n in range(5, 24))]
)
def test_any_table_gets_every_legal_move_ranked_from_guesses_that_fit_the_view(tmp_path, game, seed):
    match = odd_deal(tmp_path, game, seed)
    for number, seat in enumerate(turns(match, 80)):
        view, thinker = match.view(seat), expert(match, seat)
        guess = thinker.guess(Dice(number))
        assert match.rules.view(guess, seat) == view
        assert Counter(card for zone in guess.zones() for card in zone) == Counter(match.rules.pack.cards)
        if number % 9 == 0:
            assert Counter(thinker.ranked()) == Counter(view.legal_moves)
        if number == 20:
            best, worst = compare(match.rules, view, view.legal_moves[-1])
            assert 0 <= worst.chance <= best.chance <= 1


def test_a_seat_that_drew_on_a_colour_is_seldom_guessed_to_hold_it():
    match = uno("red-1 red-2 green-1 green-5", "blue-7 blue-2 blue-3")
    play(match, "red-1", "draw", "pass")
    assert fmean(any("red" in card for card in guess.hands[1]) for guess in guesses(match)) < 0.15


def test_the_card_that_a_seat_drew_and_could_not_try_may_be_anything():
    match = position("crazy_eights", "9H 10H 4S", "3D 4D 6D JD", stock="5H 3C 4C 6C 7C")
    play(match, "9H", "draw")
    hearts = Counter(sum(card.endswith("H") for card in guess.hands[1]) for guess in guesses(match))
    assert hearts[1] > 20 > hearts[2]


def test_a_seat_that_passed_on_a_low_single_is_guessed_fewer_middling_singles():
    def singles(hand):
        return sum(
            count == 1 and rank in "456789" for rank, count in Counter(card[0] for card in hand).items()
        )

    match = position("president", "3S 5S 9S KS", "4C 6C 7C 8C JC", "4D 6D 7D 8D JD")
    play(match, "3S", "pass", "4D")
    found = guesses(match)
    assert fmean(singles(guess.hands[1]) for guess in found) < 0.8 * fmean(
        singles(guess.hands[2]) for guess in found
    )


def test_in_president_it_takes_the_sure_way_out():
    assert choice(position("president", "3S 2S", "KC", "KD")) == "2S"
    assert choice(position("president", "5S 5H", "KC", "KD")) in ("5S 5H", "5H 5S")


def test_in_president_it_does_not_leave_itself_a_two_to_finish_on():
    assert (
        choice(position("president", "AS 2S", "3C 4C 5C", "3D 4D 5D", rules={"two_finish_loses": True}))
        == "2S"
    )


def test_in_uno_it_strings_its_skips_together_to_go_out():
    assert choice(uno("red-3 red-skip red-reverse", "green-1", calling=False)) != "red-3"


def test_in_uno_it_calls_and_catches():
    assert choice(uno("red-1 red-2", FILLER)) == "call"
    match = uno("red-1 red-2", FILLER, FILLER)
    play(match, "red-1")
    assert choice(match, 1) == choice(match, 2) == "catch"


def test_in_crazy_eights_it_saves_its_eight_to_finish_on():
    assert (
        choice(position("crazy_eights", "8C 9H", "3D 4D 6D JD", stock="5H 3C 4C 6C 7C 9C 10C JC QC")) == "9H"
    )


def test_the_chance_follows_who_is_nearer_to_going_out():
    many = "blue-1 blue-2 green-3 green-4 yellow-5 yellow-6 red-7 red-8"
    assert best_chance(uno("red-1 wild", many, calling=False)) > 0.75
    assert best_chance(uno(many, "wild", calling=False)) < 0.25


def test_once_first_place_is_gone_its_chance_is_nil_and_it_plays_for_the_next():
    match = position("president", "3S", "4C 2C", "KD", "KH")
    play(match, "3S")
    assert (best_chance(match), choice(match)) == (0, "2C")


def test_numpy_is_loaded_only_when_an_expert_thinks():
    script = (
        "import sys; from game.bots import make_bot; from game.logic import Match\n"
        "bot, view = make_bot('president', 'expert'), Match.new('president', 4, 1).view(0)\n"
        "bot.delay(view); assert 'numpy' not in sys.modules\n"
        "bot.choose(view); assert 'numpy' in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@every_game
def test_training_makes_networks_of_the_shipped_shape(tmp_path, monkeypatch, game):
    monkeypatch.setattr(train_shedding, "TABLES", 4)
    monkeypatch.setattr(train_shedding, "DECISIONS", train_shedding.BATCH)
    train_shedding.train(game, 1, 1, tmp_path / "weights.npz")
    made, shipped = load(tmp_path / "weights.npz"), load(weights_file(game))
    assert [[layer.shape for layer in each] for each in made] == [
        [layer.shape for layer in each] for each in shipped
    ]
    assert all(layers[1].any() for layers in made), "the biases start at nought"


@pytest.mark.full
@pytest.mark.parametrize(("game", "seats"), [("president", 4), ("uno", 2), ("crazy_eights", 2)])
def test_among_equals_deals_are_won_about_as_often_as_it_says(monkeypatch, game, seats):
    monkeypatch.setattr(levels_of(GAMES[game])["expert"], "CLOSE", 0)  # no search, so that many deals fit
    monkeypatch.setattr(levels_of(GAMES[game])["expert"], "MOST_GUESSES", 6)
    chance, bands = Random(1), defaultdict(list)
    for seed in range(1, 201):
        match, said = Match.new(game, seats, seed), []
        for seat in turns(match, 2000, ["expert"]):
            if chance.random() < 0.06:
                said.append((seat, expert(match, seat).prospects()[0].chance))
        for seat, odds in said:
            bands[min(2, int(3 * odds))].append((odds, match.outcome.places[seat] == 1))
    assert len(bands) == 3
    for band in bands.values():
        said, won = map(fmean, zip(*band, strict=True))
        assert won == pytest.approx(said, abs=0.15)


def test_a_long_deal_is_remembered_alike_whether_or_not_its_start_was_followed_before():
    match, chance = Match.new("uno", 8, 1), Random(1)
    while not match.outcome:
        match.play(*any_move(match, chance))
        afresh = MatchingFeatures(match.rules)
        afresh.watch(match.state.history)
        assert MatchingFeatures.after(match.rules, match.state.history).could_be == afresh.could_be
    assert len(match.state.history) > 128
