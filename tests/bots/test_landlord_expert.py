"""Landlord's expert, and the arrays that it thinks in, held against the real rules."""

import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from random import Random
from statistics import fmean

import numpy as np
import pytest

from game.bots import make_bot
from game.bots.advice import advise
from game.bots.bot import strategy_for
from game.bots.landlord.deals import DECK, PLAYS, Deals
from game.bots.landlord.endgame import Endgame, TooDeep
from game.bots.landlord.packed import fewest_plays, holds, pack
from game.bots.network import load
from game.logic import Match
from scripts.train_landlord import train
from tests.bots.test_landlord import STRONG, WEAK, after, choice
from tests.landlord_deals import suited
from tests.positions import position

SPELT_DECK = [*["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"] * 4, "BJ", "RJ"]


def at_random(seed):
    """Each position of a deal, from the first lead on, and the move then made."""
    match, random = Match.new("landlord", 3, seed), Random(seed)
    match.play(match.turn, "bid 3")
    while not match.outcome:
        move = random.choice(match.view(match.turn).legal_moves)
        yield match, move
        match.play(match.turn, move)


def packed(match, cards):
    return pack(match.rules.ladder.ranks(cards))


def hands_of(match):
    return tuple(tuple(sorted(match.rules.ladder.ranks(match.view(seat).hand))) for seat in range(3))


@pytest.mark.parametrize("seed", range(8))
def test_the_arrays_allow_just_the_plays_that_the_rules_do(seed):
    deals = None
    for match, move in at_random(seed):
        view = match.view(match.turn)
        if deals is None:
            hands = np.roll([[pack(hand) for hand in hands_of(match)]], -view.landlord, axis=1)
            deals = Deals.dealt(hands, np.array([packed(match, view.kitty)]))
        allowed = set(PLAYS.cards[deals.legal_plays()[1]].tolist())
        assert allowed == {packed(match, each.cards) for each in view.legal_moves}
        out = deals.play(np.array([PLAYS.index[packed(match, move.cards)]]))
        assert out[0] == (len(move.cards) == len(view.hand))


def test_the_count_of_plays_to_empty_a_hand_can_be_reached_and_is_nearly_always_the_fewest():
    @cache
    def truly(hand):
        plays = PLAYS.cards[1:][holds(np.array(hand), PLAYS.cards[1:])].tolist()
        return 1 + min(truly(hand - cards) for cards in plays) if hand else 0

    random = Random(1)
    hands = [pack(random.sample(DECK[:32], 9)) for _ in range(60)]
    excess = Counter(fewest_plays(np.array(hands))[0] - [truly(hand) for hand in hands])
    assert min(excess) == 0 and excess[0] >= 54


def landlord_wins_by_the_rules(rules, state):
    if state.outcome:
        return state.outcome.places[state.landlord] == 1
    results = []
    for move in rules.view(state, state.turn).legal_moves:
        rules.apply(following := state.copy(), state.turn, move)
        results.append(landlord_wins_by_the_rules(rules, following))
    return any(results) if state.turn == state.landlord else all(results)


def test_the_endgame_agrees_with_trying_every_move_by_the_rules():
    small = [" ".join(hand) for size in (2, 3) for hand in combinations_with_replacement("3579", size)]
    random, verdicts = Random(2), []
    while len(verdicts) < 12:
        hands = random.sample(small, 3)
        if max(Counter(" ".join(hands).split()).values()) > 4:
            continue
        match = after(hands)
        verdicts.append(Endgame(0, False, 10_000).landlord_wins(hands_of(match), 0, None, 0))
        assert verdicts[-1] == landlord_wins_by_the_rules(match.rules, match.state)
    assert set(verdicts) == {True, False}


def test_an_endgame_that_is_too_big_gives_up():
    match, _ = next(at_random(1))
    with pytest.raises(TooDeep):
        Endgame(0, False, 50).landlord_wins(hands_of(match), 0, None, 0)


@pytest.mark.parametrize(("ranks", "word"), [(STRONG, "bid 3"), (WEAK, "pass")])
def test_the_expert_bids_on_a_strong_hand_and_passes_on_a_weak_one(ranks, word):
    rest = Counter(SPELT_DECK) - Counter(ranks.split())
    Random(1).shuffle(rest := list(rest.elements()))
    cards = suited(" ".join([ranks, *rest]))
    match = position("landlord", cards[:17], cards[17:34], cards[34:51], kitty=cards[51:])
    assert choice(match, "expert") == word


@pytest.mark.parametrize("seed", range(4))
def test_a_seat_that_can_go_out_does_and_is_told_so(seed):
    *_, (match, move) = ((Match.from_json(match.to_json()), move) for match, move in at_random(seed))
    best = advise(match.rules, match.view(match.turn))[0]
    assert len(best.move.cards) == len(move.cards) and best.chance > 0.95 and "wins the deal" in best.why


def test_peasants_are_not_told_that_they_are_favourites_against_a_hand_worth_a_bid():
    chances = []
    for seed in range(6):
        match, bot = Match.new("landlord", 3, seed), make_bot("landlord", "normal", seed=1)
        while (view := match.view(match.turn)).landlord in (None, view.seat):
            match.play(view.seat, bot.choose(view))
        chances.append(advise(match.rules, view)[0].chance)
    assert 0.15 < fmean(chances) < 0.45  # they win about three such deals in ten


@pytest.mark.parametrize("seed", range(6))
def test_every_reason_is_true(seed):
    for match, move in at_random(seed):
        view, rules = match.view(match.turn), match.rules
        why = str(strategy_for(rules, view, "expert", Random(0)).reason(move))
        others = [seat for seat in range(3) if seat != view.seat]
        partner = [seat for seat in others if view.landlord not in (seat, view.seat)]
        played = rules.caches[None].combination(move.cards)
        sizes = [view.hand_sizes[seat] for seat in others if seat not in partner]
        assert len(why) <= 90
        if "Nobody can beat" in why:
            assert not any(
                rules.caches[None].holding(*match.view(seat).hand).answers(played) for seat in others
            )
        assert "Nothing in your hand" not in why or len(view.legal_moves) == 1
        assert "partner's play is on top" not in why or [view.to_beat.seat] == partner
        assert "partner has one card" not in why or view.hand_sizes[partner[0]] == 1
        assert "rival is down to one" not in why or 1 in sizes
        assert "empties your hand" not in why or len(move.cards) == len(view.hand)
        assert "your lowest" not in why or min(played.ranks) == hands_of(match)[view.seat][0]


def test_training_that_is_stopped_carries_on_from_its_checkpoint(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("scripts.train_landlord.DEALS_A_ROUND", 8)
    monkeypatch.setattr("scripts.train_landlord.BATCH", 64)
    files = tmp_path / "checkpoint.npz", tmp_path / "weights.npz"
    train(1, *files)
    first = load(files[1])
    train(2, *files)
    assert re.findall(r"(\d+) deals", capsys.readouterr().out) == ["8", "16"]
    for before, now in zip(first, load(files[1]), strict=True):
        assert 0 < np.abs(now[0] - before[0]).mean() < 0.1 * np.abs(before[0]).mean()
